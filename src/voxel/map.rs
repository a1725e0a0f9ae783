//! A voxel map, stored as a bitset.

use super::moves::{AXIS_STRIDES, LOW_FACES, Neighbourhood, Voxel};
use crate::bits::iter_bits;
use std::convert::TryInto;

/// A box of free and blocked voxels.
pub struct Voxels {
    size: Voxel,
    /// Bit `index + 1` is set if voxel `index` is blocked, so that every voxel has a bit before
    /// it. Empty if no voxel is blocked.
    blocked: Vec<u8>,
}

impl Voxels {
    /// Creates a map in which only `blocked` is blocked. Only their memory pages are touched.
    pub fn new(size: Voxel, blocked: &[Voxel]) -> Voxels {
        let mut map = Voxels { size, blocked: Vec::new() };
        blocked.iter().for_each(|&voxel| map.block_voxel(voxel));
        map
    }

    /// Returns the length of each side.
    pub fn size(&self) -> Voxel {
        self.size
    }

    /// Returns the blocked voxels, ordered by `z`, `y` and `x`.
    pub fn iter_blocked(&self) -> impl Iterator<Item = Voxel> + '_ {
        let bytes = (0..).zip(&self.blocked).filter(|&(_, &byte)| byte != 0);
        bytes.flat_map(move |(index, &byte)| {
            iter_bits(byte.into()).map(move |bit| self.to_voxel(8 * index + bit - 1))
        })
    }

    /// Returns whether `voxel`, which must be inside the map, is free.
    pub fn is_free(&self, voxel: Voxel) -> bool {
        self.get_row_bits(self.to_index(voxel)) & 0b010 == 0
    }

    #[inline]
    pub(super) fn block_voxel(&mut self, voxel: Voxel) {
        if self.blocked.is_empty() {
            let volume: usize = self.size.iter().map(|&side| side as usize).product();
            self.blocked = vec![0; volume / 8 + 3];
        }
        let bit = self.to_index(voxel) as usize + 1;
        self.blocked[bit / 8] |= 1 << (bit % 8);
    }

    /// Returns the linear index of a voxel, in which `x` varies fastest.
    #[inline]
    pub(super) fn to_index(&self, [x, y, z]: Voxel) -> u32 {
        (z * self.size[1] + y) * self.size[0] + x
    }

    #[inline]
    pub(super) fn to_voxel(&self, index: u32) -> Voxel {
        let row = index / self.size[0];
        [index % self.size[0], row % self.size[1], row / self.size[1]]
    }

    /// Returns the bits of voxels `index - 1` to `index + 1`. Bits outside the map are arbitrary.
    #[inline]
    fn get_row_bits(&self, index: u32) -> u32 {
        let offset = index as usize / 8;
        let bytes = self.blocked.get(offset..offset + 2).and_then(|bytes| bytes.try_into().ok());
        u32::from(bytes.map_or(0, u16::from_le_bytes)) >> (index % 8) & 7
    }

    /// Returns the neighbours of `voxel` that are blocked or outside the map. `index` is its index.
    #[inline]
    pub(super) fn get_blocked_neighbours(&self, voxel: Voxel, index: u32) -> Neighbourhood {
        let row_len = self.size[0];
        let layer_len = row_len * self.size[1];
        let first_row = index.wrapping_sub(row_len + layer_len);
        let mut blocked = self.get_outside_neighbours(voxel);
        for z in 0..3 {
            for y in 0..3 {
                let row = first_row.wrapping_add(z * layer_len).wrapping_add(y * row_len);
                blocked |= self.get_row_bits(row) << (9 * z + 3 * y);
            }
        }
        blocked
    }

    #[inline]
    fn get_outside_neighbours(&self, voxel: Voxel) -> Neighbourhood {
        let mut outside = 0;
        for axis in 0..3 {
            if voxel[axis] == 0 {
                outside |= LOW_FACES[axis];
            }
            if voxel[axis] + 1 == self.size[axis] {
                outside |= LOW_FACES[axis] << (2 * AXIS_STRIDES[axis]);
            }
        }
        outside
    }
}
