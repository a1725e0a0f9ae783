//! Draws mazes, replays searches, and reads mazes that users have drawn.

pub mod canvas;
pub mod drawn;
pub mod layout;
pub mod replay;

use mazes::error::{Error, Result};

/// The maximum number of cells in a picture.
pub const MAX_DRAWN_CELLS: usize = 10_000_000;

pub fn check_picture_size(cell_count: usize) -> Result<()> {
    if cell_count > MAX_DRAWN_CELLS {
        return Err(Error::BadInput(format!(
            "too large to draw: {cell_count} cells; the limit is {MAX_DRAWN_CELLS}"
        )));
    }
    Ok(())
}
