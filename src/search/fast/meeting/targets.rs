//! The cells that a walk is heading for: the edge of what the other end has visited.

use super::strips::BLOCK;
use crate::support::error::Result;
use crate::support::memory;

/// A cell, and the moves of some way between it and one end of the route.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lead {
    pub cell: u32,
    pub moves: u32,
}

pub struct Targets {
    /// In order.
    leads: Vec<Lead>,
    /// For each block of the strips, whether it holds a target.
    watched: Vec<bool>,
    pub fewest_moves: u32,
}

impl Targets {
    pub fn new(mut leads: Vec<Lead>, words: usize) -> Result<Targets> {
        leads.sort_unstable();
        let mut watched = memory::filled(false, words / BLOCK + 1)?;
        leads.iter().for_each(|lead| watched[lead.cell as usize / 64 / BLOCK] = true);
        let fewest_moves = leads.iter().map(|lead| lead.moves).min().unwrap_or(0);
        Ok(Targets { leads, watched, fewest_moves })
    }

    pub fn watch(&self) -> Watch<'_> {
        Watch(&self.watched)
    }

    /// The fewest moves to the other end from any of `cells` that is a target.
    #[cold]
    pub fn fewest_moves_from(&self, cells: &[u32]) -> Option<u32> {
        let moves_from = |&cell| {
            let lead = self.leads.get(self.leads.partition_point(|lead| lead.cell < cell))?;
            (lead.cell == cell).then_some(lead.moves)
        };
        cells.iter().filter(|&&cell| self.watch().is_near(cell)).filter_map(moves_from).min()
    }
}

/// The quick test that spares nearly every cell the search among the targets.
#[derive(Clone, Copy)]
pub struct Watch<'a>(&'a [bool]);

impl Watch<'_> {
    #[inline(always)]
    pub fn is_near(self, cell: u32) -> bool {
        self.0[cell as usize / 64 / BLOCK]
    }
}
