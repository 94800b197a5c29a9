//! One search from many starts that each have a price, in a maze with fire or a limit.
//!
//! The price of a start is part of a route's total, but it is not time that passes. So an arrival
//! has two measures, and the better total need not be the earlier one:
//!
//! ```text
//!   price 1, time 8: total  9      With a limit of 10, this one has only 2 moves left,
//!   price 9, time 3: total 12      and this one has 7. So both must go on.
//! ```
//!
//! This is Dijkstra's algorithm by the total, in which a state is visited again by an arrival that
//! is earlier than all before it. The known name for such arrivals is the Pareto front.

use super::dijkstra::{self, Arrival, State};
use super::priority_queue::CheapestFirst;
use super::terrain::{Terrain, Tile};

/// An arrival, whose `cost` is its time, and the price of the start that it came from.
#[derive(Clone, Copy)]
pub struct Paid {
    pub arrival: Arrival,
    pub price: u64,
}

impl Paid {
    pub fn total(self) -> u64 {
        self.price + self.arrival.cost
    }
}

/// Visits the arrivals with the least total first, until `stop` returns true.
pub fn search(
    terrain: &Terrain,
    starts: &[Paid],
    mut stop: impl FnMut(Arrival) -> bool,
) -> Option<Paid> {
    let mut front = Front::new(terrain);
    let mut queue = CheapestFirst::new();
    for &start in starts {
        queue.push(start.total(), start);
    }

    let mut visits = 0;
    while let Some(paid) = queue.pop() {
        let here = paid.arrival;
        if !front.insert(here.state, here.cost) {
            continue;
        }
        if stop(here) {
            return Some(paid);
        }
        // As in `dijkstra.rs`, a group of jumps is visited like one more cell.
        let mut offsets = &terrain.offsets;
        let with_jumps;
        if terrain.tiles[here.state.cell] == Tile::Jump {
            let group = State { cell: terrain.index_of_group(here.state.cell), ..here.state };
            if front.insert(group, here.cost) {
                with_jumps = terrain.offsets_with_jumps(here.state.cell);
                offsets = &with_jumps;
            }
        }
        for &offset in offsets {
            let cell = here.state.cell.wrapping_add_signed(offset);
            if let Some(state) = dijkstra::enter(terrain, here.state, cell)
                && let Some(cost) = dijkstra::cost_after(terrain, here, cell, state)
                && !front.has_as_good(state, cost)
            {
                let arrival = Arrival { state, cost, parent: Some(visits) };
                let next = Paid { arrival, price: paid.price };
                queue.push(next.total(), next);
            }
        }
        visits += 1;
    }
    None
}

/// The visits so far: a linked list for each cell and set of keys, the newest first.
struct Front {
    /// For each cell and set of keys, where its list begins in `visits`.
    newest: Vec<u32>,
    visits: Vec<Visit>,
    cells: usize,
}

#[derive(Clone, Copy, Default)]
struct Visit {
    time: u64,
    breaks_left: u32,
    /// The index of the next visit in the list.
    older: u32,
}

/// `visits[0]` is never used, so this index can end a list.
const END_OF_LIST: u32 = 0;

impl Front {
    fn new(terrain: &Terrain) -> Front {
        let cells = terrain.cells_and_groups();
        let newest = vec![END_OF_LIST; cells << terrain.key_count];
        Front { newest, visits: vec![Visit::default()], cells }
    }

    fn index_of(&self, state: State) -> usize {
        state.keys as usize * self.cells + state.cell
    }

    /// Whether some visit was no later, and had no fewer breaks left. Its total was no higher
    /// either, since the least totals leave the queue first.
    fn has_as_good(&self, state: State, time: u64) -> bool {
        let mut next = self.newest[self.index_of(state)];
        while next != END_OF_LIST {
            let visit = self.visits[next as usize];
            if visit.time <= time && visit.breaks_left >= state.breaks_left {
                return true;
            }
            next = visit.older;
        }
        false
    }

    /// Returns whether the visit is worth making.
    fn insert(&mut self, state: State, time: u64) -> bool {
        if self.has_as_good(state, time) {
            return false;
        }
        let index = self.index_of(state);
        self.visits.push(Visit { time, breaks_left: state.breaks_left, older: self.newest[index] });
        self.newest[index] = (self.visits.len() - 1) as u32;
        true
    }
}
