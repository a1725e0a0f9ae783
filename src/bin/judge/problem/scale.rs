//! The shapes and sizes in which a problem's inputs can be generated.

use crate::generator::graphs::GRAPH_SHAPES;
use crate::generator::shapes::SHAPES;

/// The number of dungeons or queries in one input.
#[derive(Clone, Copy)]
pub struct CountRange {
    /// The maximum in the statement.
    pub statement_max: usize,
    /// Returns the maximum that can be generated at a size.
    pub get_generator_max: fn(usize) -> usize,
}

pub struct Scale {
    pub common_shapes: &'static [&'static str],
    pub extra_shapes: &'static [&'static str],
    /// The size when only a shape is requested.
    pub default_size: usize,
    pub statement_max_size: usize,
    pub generator_max_size: usize,
    /// `None` if the problem has no `--count`.
    pub count: Option<CountRange>,
}

impl Scale {
    pub const fn for_grids(max_side: usize) -> Scale {
        Scale {
            common_shapes: SHAPES,
            extra_shapes: &[],
            default_size: if max_side < 10 { max_side } else { 10 },
            statement_max_size: max_side,
            generator_max_size: 10_000,
            count: None,
        }
    }

    pub const fn for_cubes(
        max_side: usize,
        max_count: usize,
        get_generator_max: fn(usize) -> usize,
    ) -> Scale {
        let count = Some(CountRange { statement_max: max_count, get_generator_max });
        Scale { default_size: 5, generator_max_size: 464, count, ..Scale::for_grids(max_side) }
    }

    pub const fn for_graphs(max_edges: usize) -> Scale {
        Scale {
            common_shapes: GRAPH_SHAPES,
            default_size: 40,
            generator_max_size: 9_999_999,
            ..Scale::for_grids(max_edges)
        }
    }

    pub const fn with_shapes(self, extra_shapes: &'static [&'static str]) -> Scale {
        Scale { extra_shapes, ..self }
    }

    /// Returns the names that `--shape` accepts.
    pub fn list_shapes(&self) -> Vec<&'static str> {
        [self.common_shapes, self.extra_shapes].concat()
    }

    pub fn is_graph(&self) -> bool {
        self.common_shapes == GRAPH_SHAPES
    }
}
