//! The resources that one run may use.

use std::fmt;
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct ResourceLimits {
    /// CPU time.
    pub seconds: f64,
    /// Resident memory, in units of 2²⁰ bytes.
    pub megabytes: u64,
}

impl ResourceLimits {
    /// For problems whose real limits are unknown.
    pub const DEFAULT: ResourceLimits = ResourceLimits { seconds: 2.0, megabytes: 256 };
    pub const CSES: ResourceLimits = ResourceLimits { seconds: 1.0, megabytes: 512 };

    /// Returns the stack size in bytes. It is capped, because each new thread reserves as much.
    pub fn get_stack_size(&self) -> u64 {
        self.megabytes.min(1024) << 20
    }

    pub fn get_cpu_time(&self) -> Duration {
        Duration::from_secs_f64(self.seconds)
    }

    /// Returns how long a run may sleep, or wait for anything other than a CPU.
    pub fn get_idle_time(&self) -> Duration {
        3 * self.get_cpu_time() + Duration::from_secs(2)
    }
}

impl fmt::Display for ResourceLimits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} s, {} MB", self.seconds, self.megabytes)
    }
}
