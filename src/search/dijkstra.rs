//! Dijkstra's algorithm over states: the search for a maze that has rules.
//!
//! It differs from `bfs.rs` in two ways. Moves have costs, so the queue hands out the cheapest
//! arrival, and not the oldest. And what lies ahead depends on more than the cell, so what is
//! marked as visited is a state:
//!
//! ```text
//!   a . S A G      The route goes left for the key `a`, and comes back through the same cells to
//!                  the door `A`. With the key in hand, they are new states.
//! ```

use super::priority_queue::CheapestFirst;
use super::terrain::{Terrain, Tile};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    pub cell: usize,
    /// One bit for each key that is held.
    pub keys: u32,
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
    // As in BFS, a state is marked when it joins the queue. That is safe because entering a cell
    // costs the same from every side. A climb does not, so there it is marked when it leaves.
    let marks_on_leaving = terrain.is_climb;
    let mut visited = VisitedStates::new(terrain);
    let mut queue = CheapestFirst::new();
    for &start in starts {
        if marks_on_leaving || visited.insert(start.state) {
            queue.push(start.cost, start);
        }
    }

    let mut visits = 0;
    while let Some(here) = queue.pop() {
        if marks_on_leaving && !visited.insert(here.state) {
            continue;
        }
        if stop(here) {
            return Some(here);
        }
        // Only the first jump between the cells of one group can be of use. So the group is
        // visited like one more cell, and many such cells take only linear time.
        let mut offsets = &terrain.offsets;
        let with_jumps;
        if terrain.tiles[here.state.cell] == Tile::Jump
            && visited.insert(State { cell: terrain.index_of_group(here.state.cell), ..here.state })
        {
            with_jumps = terrain.offsets_with_jumps(here.state.cell);
            offsets = &with_jumps;
        }
        for &offset in offsets {
            let cell = here.state.cell.wrapping_add_signed(offset);
            if let Some(state) = enter(terrain, here.state, cell)
                && !visited.contains(state)
                && let Some(cost) = cost_after(terrain, here, cell, state)
            {
                if !marks_on_leaving {
                    visited.insert(state);
                }
                queue.push(cost, Arrival { state, cost, parent: Some(visits) });
            }
        }
        visits += 1;
    }
    None
}

/// The state after a move onto `cell`, or `None` if the way is shut.
#[inline(always)]
pub fn enter(terrain: &Terrain, state: State, cell: usize) -> Option<State> {
    let next = State { cell, ..state };
    let tile = terrain.tiles[cell];
    // Nearly every cell is floor or wall. They come first in `Tile`, so one quick test finds both.
    if tile <= Tile::Wall {
        let breaks_needed = if tile == Tile::Wall { 1 } else { 0 };
        let breaks_left = state.breaks_left.checked_sub(breaks_needed)?;
        return Some(State { breaks_left, ..next });
    }
    match tile {
        Tile::Key => Some(State { keys: state.keys | terrain.key_for(cell), ..next }),
        Tile::Door if state.keys & terrain.key_for(cell) != 0 => Some(next),
        Tile::Portal => Some(State { cell: terrain.twin_of(cell), ..next }),
        Tile::Jump => Some(next),
        _ => None,
    }
}

/// The total cost after a move onto `cell` that ends in `next`, or `None` if it comes too late.
#[inline(always)]
pub fn cost_after(terrain: &Terrain, here: Arrival, cell: usize, next: State) -> Option<u64> {
    let cost = here.cost + terrain.cost_of_move(here.state.cell, cell);
    let is_burnt = terrain.is_burning(cell, cost) || terrain.is_burning(next.cell, cost);
    if is_burnt || cost > terrain.limit { None } else { Some(cost) }
}

/// The flat visited array. To come back later with fewer breaks left gains nothing. So one entry
/// serves each cell and set of keys, and says how many breaks would make a new visit worthwhile.
struct VisitedStates {
    breaks_to_revisit: Vec<u32>,
    cells: usize,
}

impl VisitedStates {
    fn new(terrain: &Terrain) -> VisitedStates {
        let cells = terrain.cells_and_groups();
        VisitedStates { breaks_to_revisit: vec![0; cells << terrain.key_count], cells }
    }

    fn index_of(&self, state: State) -> usize {
        state.keys as usize * self.cells + state.cell
    }

    fn contains(&self, state: State) -> bool {
        state.breaks_left < self.breaks_to_revisit[self.index_of(state)]
    }

    /// Returns whether the state is new.
    fn insert(&mut self, state: State) -> bool {
        let is_new = !self.contains(state);
        if is_new {
            let index = self.index_of(state);
            self.breaks_to_revisit[index] = state.breaks_left + 1;
        }
        is_new
    }
}
