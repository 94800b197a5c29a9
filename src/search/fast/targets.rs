//! The cells at which walkers have arrived: the edge of what the goal's wave visited.

use crate::error::Result;
use crate::system;

pub struct Targets {
    /// Each cell and its moves to the goal, in order.
    cells: Vec<(usize, usize)>,
    /// A bit for each word of the strips, set if it holds a target.
    watched: Vec<u64>,
}

impl Targets {
    pub fn new(mut cells: Vec<(usize, usize)>, words: usize) -> Result<Targets> {
        cells.sort_unstable();
        let mut watched: Vec<u64> = system::zeroed_words(words / 64 + 1)?;
        for (cell, _) in &cells {
            watched[cell / 64 / 64] |= 1 << (cell / 64 % 64);
        }
        Ok(Targets { cells, watched })
    }

    #[inline(always)]
    pub fn watches(&self, word: usize) -> bool {
        self.watched[word / 64] >> (word % 64) & 1 != 0
    }

    /// Whether any word of `first..=last` holds a target.
    pub fn watches_any(&self, first: usize, last: usize) -> bool {
        self.first_from(first * 64).is_some_and(|(cell, _): (usize, usize)| cell / 64 <= last)
    }

    pub fn moves_to_goal(&self, cell: usize) -> Option<usize> {
        let (found, moves): (usize, usize) =
            self.watches(cell / 64).then(|| self.first_from(cell))??;
        (found == cell).then_some(moves)
    }

    fn first_from(&self, first: usize) -> Option<(usize, usize)> {
        self.cells
            .get(self.cells.partition_point(|&(cell, _): &(usize, usize)| cell < first))
            .copied()
    }
}
