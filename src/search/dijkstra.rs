//! Dijkstra's algorithm over states: the search for a maze that has rules.
//!
//! It differs from `bfs.rs` in two ways. Moves have costs, so the queue hands out the cheapest
//! arrival, and not the oldest. And what lies ahead depends on more than the cell, so what is marked
//! as visited is a state:
//!
//! ```text
//!   a . S A G      The route goes left for the key `a`, and comes back through the same cells to
//!                  the door `A`. With the key in hand, they are new states.
//! ```

use super::terrain::{Terrain, Tile};
use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    pub cell: usize,
    /// One bit for each key that is held.
    pub keys: usize,
    pub breaks_left: u32,
}

/// One way of reaching a state.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub state: State,
    pub cost: u64,
    /// The number of the visit that it came from, to trace a route back. A start has none.
    pub parent: Option<u32>,
}

/// Visits each state by its cheapest arrival, cheapest first, until `stop` returns true. Returns
/// the arrival at which it stopped.
pub fn search(
    terrain: &Terrain,
    starts: &[Arrival],
    mut stop: impl FnMut(Arrival) -> bool,
) -> Option<Arrival> {
    let mut visited = VisitedStates::new(terrain);
    // A priority queue: the arrivals that are waiting, in one list for each cost.
    let mut queue: BTreeMap<u64, Vec<Arrival>> = BTreeMap::new();
    for &start in starts {
        queue.entry(start.cost).or_default().push(start);
    }

    let mut visits = 0;
    while let Some((_, cheapest)) = queue.pop_first() {
        for here in cheapest {
            if !visited.insert(here.state) {
                continue;
            }
            if stop(here) {
                return Some(here);
            }
            let mut try_to_enter = |cell, visited: &VisitedStates| {
                if let Some(next) = enter(terrain, here, cell)
                    && !visited.contains(next.state)
                {
                    let next = Arrival { parent: Some(visits), ..next };
                    queue.entry(next.cost).or_default().push(next);
                }
            };
            for cell in terrain.neighbours(here.state.cell) {
                try_to_enter(cell, &visited);
            }
            // Only the first jump between the cells of one letter can be of use. So the letter is
            // visited like one more cell, and many such cells take only linear time.
            if let Tile::Jump(letter) = terrain.tiles[here.state.cell]
                && visited.insert(State { cell: terrain.index_of_letter(letter), ..here.state })
            {
                for &cell in terrain.cells_with(letter) {
                    try_to_enter(cell, &visited);
                }
            }
            visits += 1;
        }
    }
    None
}

/// The rules. Returns where a move from `here` onto `cell` ends, or `None` if it may not be made.
#[inline(always)]
pub fn enter(terrain: &Terrain, here: Arrival, cell: usize) -> Option<Arrival> {
    let mut next = State { cell, ..here.state };
    match terrain.tiles[cell] {
        Tile::Floor | Tile::Jump(_) => {}
        Tile::Outside => return None,
        Tile::Wall if next.breaks_left == 0 => return None,
        Tile::Wall => next.breaks_left -= 1,
        Tile::Key(key) => next.keys |= 1 << key,
        Tile::Door(key) if next.keys & 1 << key == 0 => return None,
        Tile::Door(_) => {}
        Tile::Portal(letter) => next.cell = terrain.twin_of(cell, letter),
    }
    let cost = here.cost + terrain.cost_of_move(here.state.cell, cell);
    if cost > terrain.limit || terrain.is_burning(cell, cost) || terrain.is_burning(next.cell, cost)
    {
        return None;
    }
    Some(Arrival { state: next, cost, ..here })
}

/// The flat visited array. To come back later with fewer breaks left gains nothing. So one entry
/// serves each cell and set of keys, and says how many breaks would make a new visit worthwhile.
struct VisitedStates {
    breaks_needed: Vec<u32>,
    cells: usize,
}

impl VisitedStates {
    fn new(terrain: &Terrain) -> VisitedStates {
        let cells = terrain.cells_and_letters();
        VisitedStates { breaks_needed: vec![0; cells << terrain.key_count], cells }
    }

    fn contains(&self, state: State) -> bool {
        state.breaks_left < self.breaks_needed[state.keys * self.cells + state.cell]
    }

    /// Returns whether the state is new.
    fn insert(&mut self, state: State) -> bool {
        let is_new = !self.contains(state);
        if is_new {
            self.breaks_needed[state.keys * self.cells + state.cell] = state.breaks_left + 1;
        }
        is_new
    }
}
