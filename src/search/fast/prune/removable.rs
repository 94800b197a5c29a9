//! Decides which cells of one word are dead ends or corners, for all 64 at once.

use crate::search::fast::bits::{fill_left, fill_right};

/// A word of the bitmap, with the words before and after it.
#[derive(Clone, Copy)]
pub struct WordInRow {
    before: u64,
    open: u64,
    after: u64,
}

impl WordInRow {
    /// For an `index` that is neither the first nor the last.
    #[inline(always)]
    pub fn inside(words: &[u64], index: usize) -> WordInRow {
        WordInRow { before: words[index - 1], open: words[index], after: words[index + 1] }
    }

    /// A word outside `words` counts as all wall.
    #[inline(always)]
    pub fn anywhere(words: &[u64], index: usize) -> WordInRow {
        WordInRow {
            before: words.get(index.wrapping_sub(1)).copied().unwrap_or(0),
            open: words.get(index).copied().unwrap_or(0),
            after: words.get(index + 1).copied().unwrap_or(0),
        }
    }

    /// Bit `i` tells whether the cell to the left of cell `i` is open.
    #[inline(always)]
    fn open_to_left(self) -> u64 {
        self.open << 1 | self.before >> 63
    }

    /// Bit `i` tells whether the cell to the right of cell `i` is open.
    #[inline(always)]
    fn open_to_right(self) -> u64 {
        self.open >> 1 | self.after << 63
    }
}

/// A word, and the eight words round it.
pub struct Surroundings {
    pub above: WordInRow,
    pub own: WordInRow,
    pub below: WordInRow,
}

impl Surroundings {
    /// The cells of the middle word that can be removed. The cells in `kept` never are. `corners`
    /// is all ones if corners may be removed too, and else 0.
    #[inline(always)]
    pub fn removable(&self, kept: u64, corners: u64) -> u64 {
        let up = self.above.open;
        let down = self.below.open;
        let left = self.own.open_to_left();
        let right = self.own.open_to_right();

        // A route that turns in a cell, say from the left to above, can pass the diagonal cell
        // between those two instead, if it is open.
        let bypass_up_left = self.above.open_to_left() & corners;
        let bypass_down_left = self.below.open_to_left() & corners;
        let bypass_up_right = self.above.open_to_right() & corners;
        let bypass_down_right = self.below.open_to_right() & corners;

        // A cell is needed if a route goes straight down through it, or turns in it with no bypass.
        let vertical_links = up & down;
        let left_turns = left & ((up & !bypass_up_left) | (down & !bypass_down_left));
        let right_turns = right & ((up & !bypass_up_right) | (down & !bypass_down_right));
        let candidates = self.own.open & !vertical_links & !kept;

        // A cell with a wall on its left can go, unless a route turns there to the right. It is
        // then a wall for the next cell, so a whole run goes at once.
        // The same holds from the right.
        let from_left = candidates & !right_turns;
        let from_right = candidates & !left_turns;
        fill_right(from_left & !left, from_left) | fill_left(from_right & !right, from_right)
    }
}
