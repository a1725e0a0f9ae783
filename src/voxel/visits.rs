//! The search state of each visited voxel, in a page table.
//!
//! A map may have a billion voxels, of which a query visits a few thousand. So a page is allocated
//! on first access. Pages run along the longest side of the map, because a path that crosses them
//! needs a new page at each step.

use super::moves::Voxel;

const PAGE_LEN: usize = 128;
const MOVE_BITS: u32 = 5;

/// The length and the last move of the shortest known path to a voxel.
#[derive(Clone, Copy)]
pub struct Visit(u64);

impl Visit {
    const UNVISITED: Visit = Visit(u64::MAX);

    #[inline]
    pub fn new(length: u64, last_move: u8) -> Visit {
        Visit(length << MOVE_BITS | u64::from(last_move))
    }

    #[inline]
    pub fn get_length(self) -> u64 {
        self.0 >> MOVE_BITS
    }

    #[inline]
    pub fn get_last_move(self) -> u8 {
        (self.0 % (1 << MOVE_BITS)) as u8
    }
}

#[derive(Default)]
pub struct VisitTable {
    /// For each axis, the difference between the indices of adjacent voxels.
    strides: [u32; 3],
    /// For each page of the map: 1 + its index in `pages`, or 0 if it is not allocated.
    page_table: Vec<u32>,
    pages: Vec<[Visit; PAGE_LEN]>,
    /// For each of `pages`, its index in `page_table`.
    page_numbers: Vec<u32>,
}

impl VisitTable {
    /// Removes all visits in time linear in their number, and prepares for a map of this size.
    pub fn reset(&mut self, [x, y, z]: Voxel) {
        self.strides = match x.max(y).max(z) {
            longest if longest == x => [1, x, x * y],
            longest if longest == y => [y, 1, x * y],
            _ => [z, z * x, 1],
        };
        for page_number in self.page_numbers.drain(..) {
            self.page_table[page_number as usize] = 0;
        }
        self.pages.clear();
        let page_count = ((x * y * z) as usize).div_ceil(PAGE_LEN);
        if self.page_table.len() < page_count {
            self.page_table = vec![0; page_count];
        }
    }

    /// Returns the visit of a voxel. An unvisited voxel has the maximum length.
    #[inline]
    pub fn get_mut(&mut self, [x, y, z]: Voxel) -> &mut Visit {
        let index = (x * self.strides[0] + y * self.strides[1] + z * self.strides[2]) as usize;
        let page_number = index / PAGE_LEN;
        if self.page_table[page_number] == 0 {
            self.allocate_page(page_number);
        }
        &mut self.pages[self.page_table[page_number] as usize - 1][index % PAGE_LEN]
    }

    #[cold]
    fn allocate_page(&mut self, page_number: usize) {
        self.pages.push([Visit::UNVISITED; PAGE_LEN]);
        self.page_numbers.push(page_number as u32);
        self.page_table[page_number] = self.pages.len() as u32;
    }
}
