//! After the halves have met, this keeps the search from the goal on the shortest routes.
//!
//! On a shortest route, a cell's moves from the start and to the goal add up to the route's length.
//! Only one bit of the moves from the start is stored, so some other cells pass the test too. That
//! costs a little time and changes no answer.

use super::trace::DistanceBits;
use crate::search::fast::slots;

pub struct Guide<'a> {
    /// The distances that the search from the start has stored. The halves have met, so these
    /// cover the rest of the way for the search from the goal.
    pub from_start: DistanceBits<'a>,
    /// The moves of a shortest route.
    pub length: usize,
}

impl Guide<'_> {
    /// Returns those of `cells`, which are `moves` from the goal, that may be on a shortest route.
    #[inline(always)]
    pub fn filter<'c>(&self, cells: &'c mut [u32], moves: usize) -> &'c mut [u32] {
        let moves_from_start = self.length.saturating_sub(moves);
        let mut kept = 0;
        for index in 0..cells.len() {
            let cell = cells[index];
            let may_be_on_route = self.from_start.may_be_at(cell, moves_from_start);
            slots::push_if(may_be_on_route, cell, cells, &mut kept);
        }
        &mut cells[..kept]
    }
}
