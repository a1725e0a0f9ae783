//! Formats results for a student (the failure report) and for a teacher (the class table).

pub mod excerpt;
pub mod failure;
pub mod hints;
pub mod table;
