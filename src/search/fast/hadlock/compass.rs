//! Knows which steps lead toward the target, for a whole word at a time.

use super::masks::WordMask;
use crate::grid::{Grid, Point};
use crate::search::fast::bits::{fill_left, fill_right};

#[derive(Clone, Copy)]
pub struct Compass {
    target: WordMask,
    pub stride: u32,
}

impl Compass {
    pub fn toward(grid: &Grid, target: Point) -> Compass {
        Compass { target: WordMask::at(grid, target), stride: grid.stride() as u32 }
    }

    /// The shift that brings `mask` a row nearer: 0 if it is in the target's row.
    #[inline(always)]
    pub fn row_nearer(self, mask: WordMask) -> i32 {
        let own_row = mask.first_word_of_row();
        let target_row = self.target.first_word_of_row();
        if own_row < target_row {
            self.stride as i32
        } else if own_row > target_row {
            -(self.stride as i32)
        } else {
            0
        }
    }

    /// Whether the target's column is in a word further left than `mask`.
    #[inline(always)]
    pub fn points_left(self, mask: WordMask) -> bool {
        mask.word_in_row > self.target.word_in_row
    }

    #[inline(always)]
    pub fn points_right(self, mask: WordMask) -> bool {
        mask.word_in_row < self.target.word_in_row
    }

    /// The cells of `open` that `mask` reaches by sliding along its word toward the target.
    #[inline(always)]
    pub fn slide(self, mask: WordMask, open: u64) -> WordMask {
        let seeds = mask.bits & open;
        let bits = if self.points_right(mask) {
            fill_right(seeds, open)
        } else if self.points_left(mask) {
            fill_left(seeds, open)
        } else {
            // The target's column is in this word, so cells slide to it from both sides.
            let left_of_target = self.target.bits - 1;
            let up_to_target = left_of_target | self.target.bits;
            let from_target_on = !left_of_target;
            let from_left = fill_right(seeds & up_to_target, open & up_to_target);
            let from_right = fill_left(seeds & from_target_on, open & from_target_on);
            from_left | from_right
        };
        mask.with_bits(bits)
    }
}
