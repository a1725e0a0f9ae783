//! The 26 moves, and successor pruning by the canonical ordering of jump point search.
//!
//! In open space, every permutation of a path's moves has the same length. The canonical ordering
//! keeps one of them, with the most diagonal moves first. The natural successors of a move are that
//! move and its components. A forced successor is a turn that an obstacle prevented at the parent.
//! In two dimensions, after a move from `p` to `x`:
//!
//! ```text
//! . . .     # o o     . o o
//! p x o     p x o     . x o      o  successor
//! . . .     . . .     p . .
//! ```

/// The `x`, `y` and `z` of a voxel, or the sides of a box.
pub type Voxel = [u32; 3];

/// A subset of the 3x3x3 voxels around a centre. Bit `9 * z + 3 * y + x` represents a voxel, and
/// is also the index of the move from the centre to it.
pub type Neighbourhood = u32;

/// For each axis, the face with the lowest coordinate. An octal digit is a row.
pub const LOW_FACES: [Neighbourhood; 3] = [0o111_111_111, 0o007_007_007, 0o000_000_777];
/// For each axis, the difference between the bit indices of adjacent voxels.
pub const AXIS_STRIDES: [u32; 3] = [1, 3, 9];
/// The index of the centre.
pub const NO_MOVE: u8 = 13;
/// The moves along one, two and three axes.
pub const MOVES_BY_AXIS_COUNT: [Neighbourhood; 3] = [0o020_252_020, 0o252_505_252, 0o505_000_505];
const ALL_VOXELS: Neighbourhood = (1 << 27) - 1;

#[derive(Clone, Copy)]
pub struct Move {
    offset: [i32; 3],
    pub axis_count: usize,
    /// The moves along any subset of its axes, which form its bounding box.
    components: Neighbourhood,
    /// The parent, and the parent's neighbours along the axes that this move does not change.
    behind: Neighbourhood,
}

pub static MOVES: [Move; 27] = {
    let initial = Move { offset: [0; 3], axis_count: 0, components: u32::MAX, behind: u32::MAX };
    let mut moves = [initial; 27];
    let mut iteration = 0;
    while iteration < 27 * 3 {
        let (index, axis) = (iteration / 3, iteration % 3);
        let face = LOW_FACES[axis];
        let stride = AXIS_STRIDES[axis];
        let layer = index as u32 / stride % 3;
        moves[index].offset[axis] = layer as i32 - 1;
        moves[index].components &= face << stride | face << (layer * stride);
        if layer != 1 {
            moves[index].axis_count += 1;
            moves[index].behind &= face << ((2 - layer) * stride);
        }
        iteration += 1;
    }
    moves
};

impl Move {
    /// Returns the voxel that this move reaches from `voxel`.
    #[inline]
    pub fn apply_to(&self, voxel: Voxel) -> Voxel {
        let add_offset = |axis: usize| voxel[axis].wrapping_add_signed(self.offset[axis]);
        [add_offset(0), add_offset(1), add_offset(2)]
    }
}

/// Returns the index of the opposite move.
#[inline]
pub fn reverse_move(index: u8) -> u8 {
    2 * NO_MOVE - index
}

/// Returns the moves whose bounding box contains a `blocked` voxel. Along each axis in turn, a
/// blocked voxel in the middle layer blocks both outer layers:
///
/// ```text
/// . # .      # # #
/// . x .  ->  . x .
/// # . .      # . .
/// ```
#[inline]
fn get_illegal_moves(mut blocked: Neighbourhood) -> Neighbourhood {
    for axis in 0..3 {
        let stride = AXIS_STRIDES[axis];
        let middle = blocked & LOW_FACES[axis] << stride;
        blocked |= middle << stride | middle >> stride;
    }
    blocked
}

/// Returns the moves to expand at a voxel that `last_move` reached, given its `blocked` neighbours.
#[inline]
pub fn get_canonical_successors(last_move: u8, blocked: Neighbourhood) -> Neighbourhood {
    let Move { components, behind, .. } = MOVES[usize::from(last_move)];
    let illegal = get_illegal_moves(blocked);
    // Each illegal move behind forces a turn. The product shifts a copy of `components` to each.
    let forced = (u64::from(illegal & behind) * u64::from(components)) >> reverse_move(last_move);
    let successors = if last_move == NO_MOVE { ALL_VOXELS } else { components | forced as u32 };
    successors & !illegal & !(1 << NO_MOVE)
}
