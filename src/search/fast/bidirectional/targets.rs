//! The cells that one half of the search is heading for: the frontier of the other half.

use super::strips::BLOCK;

/// A cell, and its moves from the start or from the goal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance {
    pub cell: u32,
    pub moves: u32,
}

pub struct Targets {
    sorted: Vec<Distance>,
    /// For each block of the bitmap, whether it holds a target.
    blocks: Vec<bool>,
    pub fewest_moves: u32,
}

impl Targets {
    /// `words` is the length of the bitmap.
    pub fn new(mut sorted: Vec<Distance>, words: usize) -> Targets {
        sorted.sort_unstable();
        let mut blocks = vec![false; words / BLOCK + 1];
        for target in &sorted {
            blocks[target.cell as usize / 64 / BLOCK] = true;
        }
        let fewest_moves = sorted.iter().map(|target| target.moves).min().unwrap_or(0);
        Targets { sorted, blocks, fewest_moves }
    }

    pub fn blocks(&self) -> TargetBlocks<'_> {
        TargetBlocks(&self.blocks)
    }

    /// The fewest moves to the other end from any of `cells` that is a target.
    #[cold]
    pub fn fewest_moves_from(&self, cells: &[u32]) -> Option<u32> {
        let moves_from = |&cell| {
            let target = self.sorted.get(self.sorted.partition_point(|it| it.cell < cell))?;
            (target.cell == cell).then_some(target.moves)
        };
        cells.iter().filter(|&&cell| self.blocks().is_near(cell)).filter_map(moves_from).min()
    }
}

/// A quick test that rules out nearly every cell, without a binary search among the targets.
#[derive(Clone, Copy)]
pub struct TargetBlocks<'a>(&'a [bool]);

impl TargetBlocks<'_> {
    #[inline(always)]
    pub fn is_near(self, cell: u32) -> bool {
        self.0[cell as usize / 64 / BLOCK]
    }
}
