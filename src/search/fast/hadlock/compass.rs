//! Which steps lead toward a target, for whole words at a time.

use super::patch::Patch;
use crate::grid::{Grid, Point};
use crate::search::fast::bits::{fill_left, fill_right};

#[derive(Clone, Copy)]
pub struct Compass {
    pub target: Patch,
    pub stride: u32,
}

impl Compass {
    pub fn toward(grid: &Grid, target: Point) -> Compass {
        Compass { target: Patch::at(grid, target), stride: grid.stride() as u32 }
    }

    /// The shift that brings `patch` a row nearer: 0 if it is in the target's row.
    #[inline(always)]
    pub fn row_nearer(self, patch: Patch) -> i32 {
        let own_row = patch.word - patch.word_in_row;
        let target_row = self.target.word - self.target.word_in_row;
        if own_row < target_row {
            self.stride as i32
        } else if own_row > target_row {
            -(self.stride as i32)
        } else {
            0
        }
    }

    /// The cells of `open` that `patch` reaches by sliding along its word toward the target.
    #[inline(always)]
    pub fn slide(self, patch: Patch, open: u64) -> Patch {
        let seeds = patch.bits & open;
        let bits = if patch.word_in_row < self.target.word_in_row {
            fill_right(seeds, open)
        } else if patch.word_in_row > self.target.word_in_row {
            fill_left(seeds, open)
        } else {
            let before = self.target.bits - 1;
            let (left, right) = (before | self.target.bits, !before);
            fill_right(seeds & left, open & left) | fill_left(seeds & right, open & right)
        };
        Patch { bits, ..patch }
    }
}
