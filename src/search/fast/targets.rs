//! The cells that a walk is heading for: the edge of what the other end has visited.

use super::strips::BLOCK;
use crate::error::Result;
use crate::memory;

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
        let mut watched: Vec<bool> = memory::filled(false, words / BLOCK + 1)?;
        leads.iter().for_each(|lead: &Lead| watched[lead.cell as usize / 64 / BLOCK] = true);
        let fewest_moves: u32 = leads.iter().map(|lead: &Lead| lead.moves).min().unwrap_or(0);
        Ok(Targets { leads, watched, fewest_moves })
    }

    #[inline(always)]
    pub fn are_near(&self, cell: u32) -> bool {
        self.watched[cell as usize / 64 / BLOCK]
    }

    /// The moves from `cell` to the other end, if it is a target.
    pub fn moves_from(&self, cell: u32) -> Option<u32> {
        let place: usize = self.leads.partition_point(|lead: &Lead| lead.cell < cell);
        self.leads.get(place).filter(|lead: &&Lead| lead.cell == cell).map(|lead: &Lead| lead.moves)
    }
}
