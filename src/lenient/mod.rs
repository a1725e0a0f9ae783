//! Reads input as people save, paste or type it. A bundle contains none of this.
//!
//! Data flows down this table, and each module takes its context as arguments.
//!
//! | Module | Converts |
//! |---|---|
//! | `source` | files or a terminal to bytes |
//! | `lexer`, `names`, `header` | bytes to tokens and headings, with pure functions |
//! | `tokenizer` | everything between two data tokens to one `Gap` |
//! | `row` | cells and gaps to a `Row` |
//! | `sized`, `unsized_grid` | rows to a grid, with or without a given size |
//! | `infer` | the layout of the rows to a size or an ambiguity, with a pure function |
//! | `errors` | an unexpected token to a located message |
//!
//! Regular lines go through the block parsers of `reader`, as they do in a bundle. All other input
//! takes linear time and has no fast path.
#![allow(missing_docs)]

mod errors;
pub mod header;
mod infer;
pub mod lexer;
mod names;
mod row;
mod sized;
mod source;
mod tokenizer;
mod unsized_grid;

pub use self::source::Source;
pub(crate) use self::tokenizer::Tokenizer;
pub(crate) use self::unsized_grid::read_optionally_sized;
