//! The bitmap rearranged for BFS: in strips 64 cells wide, each stored from top to bottom.
//!
//! ```text
//!   words by rows    0 1 2        words by strips    0 3 6
//!                    3 4 5                           1 4 7
//!                    6 7 8                           2 5 8
//! ```
//!
//! A cache line now holds 64x8 cells instead of 512x1, so a winding route stays in it for longer.
//! A cell's number is 64 times its word's index, plus the index of its bit in that word.

use crate::grid::{Direction, Point};
use crate::support::bits::is_set;

/// This many words make a block. Targets are looked up by block, and a vertical corridor is checked
/// a block at a time.
pub const BLOCK: usize = 256;

/// The bits of `Strips::neighbourhood`. The lowest three are in the order in which a word has them.
pub const LEFT: usize = 0b00001;
pub const HERE: usize = 0b00010;
pub const RIGHT: usize = 0b00100;
pub const UP: usize = 0b01000;
pub const DOWN: usize = 0b10000;

/// The index of the word that holds `cell`.
#[inline(always)]
pub fn word_of(cell: u32) -> usize {
    cell as usize / 64
}

/// The index of the bit of `cell` in its word.
#[inline(always)]
pub fn bit_of(cell: u32) -> u32 {
    cell % 64
}

/// Whether the cell to the left or to the right is in another strip.
#[inline(always)]
pub fn is_at_edge(cell: u32) -> bool {
    !(1..63).contains(&bit_of(cell))
}

pub struct Strips<'a> {
    pub words: &'a mut [u64],
    /// The number of words per strip, with the rows of wall above and below.
    pub height: usize,
}

impl Strips<'_> {
    pub fn cell_at(&self, point: Point) -> u32 {
        let strip = point.col / 64;
        let word = strip * self.height + point.row + 1;
        (word * 64 + point.col % 64) as u32
    }

    /// A step left from the first column gives cell 0, which is a wall.
    #[inline(always)]
    pub fn neighbour(&self, cell: u32, direction: Direction) -> u32 {
        // The same row of the next strip is `height` words on, and bit 63 becomes bit 0.
        let to_next_strip = 64 * self.height as u32 - 63;
        match direction {
            Direction::Up => cell - 64,
            Direction::Down => cell + 64,
            Direction::Left if bit_of(cell) == 0 => cell.saturating_sub(to_next_strip),
            Direction::Left => cell - 1,
            Direction::Right if bit_of(cell) == 63 => cell + to_next_strip,
            Direction::Right => cell + 1,
        }
    }

    /// Five bits, from the lowest: whether the cells left, here, right, up and down are open.
    #[inline(always)]
    pub fn neighbourhood(&self, cell: u32) -> usize {
        let word = word_of(cell);
        let bit = bit_of(cell);
        // The slice always has three words. One slice needs one bounds check, not three.
        let &[above, own, below] = &self.words[word - 1..word + 2] else { return 0 };
        // At either edge of the word, one neighbour is in another strip.
        let left_here_right = match bit {
            0 => {
                let left = u64::from(self.is_open(self.neighbour(cell, Direction::Left)));
                own << 1 | left
            }
            63 => {
                let right = u64::from(self.is_open(self.neighbour(cell, Direction::Right)));
                own >> 62 | right << 2
            }
            _ => own >> (bit - 1),
        };
        let up = (above >> bit) & 1;
        let down = (below >> bit) & 1;
        ((left_here_right & 0b111) | up << 3 | down << 4) as usize
    }

    /// Returns the neighbourhood of a cell that is not at the edge of its strip,
    /// and visits all of it.
    #[inline(always)]
    pub fn visit_neighbours(&mut self, cell: u32) -> usize {
        let word = word_of(cell);
        let left_bit = bit_of(cell - 1);
        let [above, own, below] = &mut self.words[word - 1..word + 2] else { return 0 };
        // After a shift by `left_bit`, 0b010 is the cell's column,
        // and 0b111 adds the two beside it.
        let left_here_right = (*own >> left_bit) & 0b111;
        let up = ((*above >> left_bit) & 0b010) << 2;
        let down = ((*below >> left_bit) & 0b010) << 3;
        *above &= !(0b010 << left_bit);
        *own &= !(0b111 << left_bit);
        *below &= !(0b010 << left_bit);
        (left_here_right | up | down) as usize
    }

    #[inline(always)]
    pub fn reopen(&mut self, cell: u32) {
        self.words[word_of(cell)] |= 1 << bit_of(cell);
    }

    #[inline(always)]
    pub fn is_open(&self, cell: u32) -> bool {
        is_set(self.words[word_of(cell)], bit_of(cell) as usize)
    }

    #[inline(always)]
    pub fn visit(&mut self, cell: u32) {
        self.words[word_of(cell)] &= !(1 << bit_of(cell));
    }
}
