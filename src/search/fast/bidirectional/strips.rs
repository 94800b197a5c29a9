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

use crate::grid::{Direction, Grid, Point};
use crate::support::parallel;

/// This many words make a block. Targets are looked up by block, and a vertical corridor is checked
/// a block at a time.
pub const BLOCK: usize = 256;
/// Rows copied together, so that both the reads and the writes use whole cache lines.
const TILE_ROWS: usize = 64;

/// The bits of `Strips::neighbourhood`. The lowest three are in the order in which a word has them.
pub const LEFT: usize = 0b00001;
pub const HERE: usize = 0b00010;
pub const RIGHT: usize = 0b00100;
pub const UP: usize = 0b01000;
pub const DOWN: usize = 0b10000;

/// The grid's words by strips, twice: each half of the search clears bits in a copy of its own. The
/// second copy reuses the memory of the grid.
pub fn rearrange(grid: Grid, two_threads: bool) -> [Vec<u64>; 2] {
    let (stride, height) = (grid.stride(), grid.size().rows + 2);
    if stride == 1 {
        return [grid.words().to_vec(), grid.into_words()];
    }
    let mut words = vec![0; stride * height];
    // A row has `stride` words, so we want `words[strip * height + row] = grid[row * stride + strip]`.
    // Each thread fills half of the words, in pieces that are each within one strip.
    let fill = |half: &mut [u64], half_start: usize| {
        let wanted = half_start..half_start + half.len();
        for top in (0..height).step_by(TILE_ROWS) {
            for strip in wanted.start / height..wanted.end.div_ceil(height) {
                let start = (strip * height + top).max(wanted.start);
                let end = (strip * height + height.min(top + TILE_ROWS)).min(wanted.end);
                if start < end {
                    let rows =
                        grid.words()[(start - strip * height) * stride..].chunks_exact(stride);
                    for (word, row) in
                        half[start - half_start..end - half_start].iter_mut().zip(rows)
                    {
                        *word = row[strip];
                    }
                }
            }
        }
    };
    let middle = words.len() / 2;
    let (left, right) = words.split_at_mut(middle);
    parallel::both(two_threads, || fill(left, 0), || fill(right, middle));
    let mut copy = grid.into_words();
    copy.copy_from_slice(&words);
    [words, copy]
}

pub struct Strips<'a> {
    pub words: &'a mut [u64],
    /// The number of words per strip, with the rows of wall above and below.
    pub height: usize,
}

impl Strips<'_> {
    pub fn cell_at(&self, point: Point) -> u32 {
        ((point.col / 64 * self.height + point.row + 1) * 64 + point.col % 64) as u32
    }

    /// A step left from the first column gives cell 0, which is a wall.
    #[inline(always)]
    pub fn neighbour(&self, cell: u32, direction: Direction) -> u32 {
        // The same row of the next strip is `height` words on, and bit 63 becomes bit 0.
        let to_next_strip = 64 * self.height as u32 - 63;
        match (direction, cell % 64) {
            (Direction::Up, _) => cell - 64,
            (Direction::Down, _) => cell + 64,
            (Direction::Left, 0) => cell.saturating_sub(to_next_strip),
            (Direction::Left, _) => cell - 1,
            (Direction::Right, 63) => cell + to_next_strip,
            (Direction::Right, _) => cell + 1,
        }
    }

    /// Five bits, from the lowest: whether the cells left, here, right, up and down are open.
    #[inline(always)]
    pub fn neighbourhood(&self, cell: u32) -> usize {
        let (word, bit) = (cell as usize / 64, cell % 64);
        let &[above, own, below] = &self.words[word - 1..word + 2] else { return 0 };
        // At either edge of the word, one neighbour is in another strip.
        let left_here_right = match bit {
            0 => own << 1 | u64::from(self.is_open(self.neighbour(cell, Direction::Left))),
            63 => own >> 62 | u64::from(self.is_open(self.neighbour(cell, Direction::Right))) << 2,
            _ => own >> (bit - 1),
        };
        ((left_here_right & 0b111) | ((above >> bit) & 1) << 3 | ((below >> bit) & 1) << 4) as usize
    }

    /// Returns the neighbourhood of a cell that is not at the edge of its strip, and visits all of it.
    #[inline(always)]
    pub fn visit_neighbours(&mut self, cell: u32) -> usize {
        let (word, left_bit) = (cell as usize / 64, (cell - 1) % 64);
        let [above, own, below] = &mut self.words[word - 1..word + 2] else { return 0 };
        let (column, across) = (0b010 << left_bit, 0b111 << left_bit);
        let open = ((*own >> left_bit) & 0b111)
            | ((*above >> left_bit) & 0b010) << 2
            | ((*below >> left_bit) & 0b010) << 3;
        (*above, *own, *below) = (*above & !column, *own & !across, *below & !column);
        open as usize
    }

    #[inline(always)]
    pub fn reopen(&mut self, cell: u32) {
        self.words[cell as usize / 64] |= 1 << (cell % 64);
    }

    #[inline(always)]
    pub fn is_open(&self, cell: u32) -> bool {
        self.words[cell as usize / 64] >> (cell % 64) & 1 != 0
    }

    #[inline(always)]
    pub fn visit(&mut self, cell: u32) {
        self.words[cell as usize / 64] &= !(1 << (cell % 64));
    }
}
