//! The maze at one bit per cell: 1 is open. Column `c` is bit `c % 64` of a row's word `c / 64`.
//!
//! ```text
//!            00000000     a row of walls above and below,
//!   ..#      11000000     and at least one wall bit after each row,
//!   #..      01100000     so no step from an open cell leaves the array
//!            00000000
//! ```

use super::{Point, Size};

/// A growing grid first reserves this many words. They cost nothing until they are used, and most
/// grids then never have to be copied to a larger block.
const FIRST_WORDS: usize = 1 << 15;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grid {
    size: Size,
    stride: usize,
    words: Vec<u64>,
}

impl Grid {
    /// A grid that owns no memory yet: `rows_mut` adds rows as they arrive.
    pub fn growing(size: Size) -> Grid {
        Grid { size, stride: size.cols / 64 + 1, words: Vec::new() }
    }

    /// Becomes what `growing` returns, but keeps its memory for the new rows.
    pub fn restart(&mut self, size: Size) {
        self.words.clear();
        *self = Grid { words: std::mem::take(&mut self.words), ..Grid::growing(size) };
    }

    /// A grid with no open cell.
    pub fn walls(size: Size) -> Grid {
        let mut grid = Grid::growing(size);
        grid.expect_all_rows();
        grid
    }

    pub fn from_fn(size: Size, mut is_open: impl FnMut(Point) -> bool) -> Grid {
        let mut grid = Grid::walls(size);
        for point in size.points() {
            grid.set(point, is_open(point));
        }
        grid
    }

    /// A grid with no walls.
    pub fn open(size: Size) -> Grid {
        let mut grid = Grid::growing(size);
        let stride = grid.stride;
        for row in grid.rows_mut(0, size.rows).chunks_mut(stride) {
            row.fill(!0);
            row[stride - 1] = (1 << (size.cols % 64)) - 1;
        }
        grid
    }

    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[(row + 1) * self.stride..][..self.stride]
    }

    /// The words of `count` rows from `first` on. New rows are all wall.
    #[inline(always)]
    pub fn rows_mut(&mut self, first: usize, count: usize) -> &mut [u64] {
        let end = (first + count + 1) * self.stride;
        let needed = end + self.stride;
        if needed > self.words.capacity() {
            let whole = (self.size.rows + 2) * self.stride;
            self.words.reserve_exact(whole.min(FIRST_WORDS.max(2 * needed)) - self.words.len());
        }
        self.words.resize(needed.max(self.words.len()), 0);
        &mut self.words[(first + 1) * self.stride..end]
    }

    /// Allocates every row at once. `rows_mut` allocates gradually, in case the header is wrong.
    pub fn expect_all_rows(&mut self) {
        let whole = (self.size.rows + 2) * self.stride;
        if self.words.len() < whole {
            let mut words = vec![0; whole];
            words[..self.words.len()].copy_from_slice(&self.words);
            self.words = words;
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn open_cells(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The number of words per row.
    pub fn stride(&self) -> usize {
        self.stride
    }

    pub fn words(&self) -> &[u64] {
        &self.words
    }

    pub fn into_words(self) -> Vec<u64> {
        self.words
    }

    pub fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    /// The index of `point` when the bitmap is seen as one long row of bits.
    pub fn bit_of(&self, point: Point) -> usize {
        (point.row + 1) * self.stride * 64 + point.col
    }

    #[inline(always)]
    pub fn is_open(&self, point: Point) -> bool {
        let bit = self.bit_of(point);
        self.words[bit / 64] >> (bit % 64) & 1 != 0
    }

    pub fn set(&mut self, point: Point, open: bool) {
        let bit = self.bit_of(point);
        self.words[bit / 64] &= !(1 << (bit % 64));
        self.words[bit / 64] |= u64::from(open) << (bit % 64);
    }
}
