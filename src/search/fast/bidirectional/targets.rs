//! The cells that one half of the search is heading for: the frontier of the other half.

use super::strips::{BLOCK, bit_of, word_of};
use crate::support::bits::is_set;

/// A cell, and its moves from the start or from the goal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance {
    pub cell: u32,
    pub moves: u32,
}

pub struct Targets {
    sorted: Vec<Distance>,
    /// For each block of the bitmap, a bit for each of its 64 columns that holds a target.
    columns: Vec<u64>,
    pub fewest_moves: u32,
}

impl Targets {
    /// `words` is the length of the bitmap.
    pub fn new(mut targets: Vec<Distance>, words: usize) -> Targets {
        targets.sort_unstable();
        let mut columns = vec![0; words / BLOCK + 1];
        for target in &targets {
            columns[block_of(target.cell)] |= 1 << bit_of(target.cell);
        }
        let fewest_moves = targets.iter().map(|target| target.moves).min().unwrap_or(0);
        Targets { sorted: targets, columns, fewest_moves }
    }

    pub fn blocks(&self) -> TargetBlocks<'_> {
        TargetBlocks { columns: &self.columns }
    }

    /// The fewest moves to the other end from any of `cells` that is a target.
    #[cold]
    pub fn fewest_moves_from(&self, cells: &[u32]) -> Option<u32> {
        cells.iter().filter_map(|&cell| self.moves_from(cell)).min()
    }

    /// `None` if `cell` is not a target. If it is listed twice, the fewer moves come first.
    fn moves_from(&self, cell: u32) -> Option<u32> {
        if !self.blocks().may_hold(cell) {
            return None;
        }
        let index = self.sorted.partition_point(|target| target.cell < cell);
        let target = self.sorted.get(index)?;
        if target.cell == cell { Some(target.moves) } else { None }
    }
}

/// A quick test that rules out nearly every cell, without a binary search among the targets.
#[derive(Clone, Copy)]
pub struct TargetBlocks<'a> {
    columns: &'a [u64],
}

impl TargetBlocks<'_> {
    /// Whether `cell` is in the same block as a target.
    #[inline(always)]
    pub fn is_near(self, cell: u32) -> bool {
        self.columns[block_of(cell)] != 0
    }

    /// Whether `cell` is in the same block as a target, and in the same column too.
    #[inline(always)]
    pub fn may_hold(self, cell: u32) -> bool {
        is_set(self.columns[block_of(cell)], bit_of(cell) as usize)
    }
}

#[inline(always)]
fn block_of(cell: u32) -> usize {
    word_of(cell) / BLOCK
}
