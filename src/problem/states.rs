//! Keeps a search to a number of states that it can finish.
//!
//! There is a state for each cell, set of keys and number of breaks left. But if a case allows more
//! breaks than its best route uses, the search need not count them at all.

use crate::grid::{Breaks, Grid, Maze, Rules};
use crate::search::{Algorithm, Question};
use crate::support::error::{Error, Result};

const MAX_STATES: usize = 1 << 28;

/// Refuses a maze with too many states, unless its breaks can go uncounted. `maze` has its ends
/// and steps, but not yet `grid` and `rules`.
pub fn limit_states(maze: &Maze, grid: &Grid, rules: &mut Rules) -> Result<()> {
    let Breaks::AtMost(breaks) = rules.breaks else { return Ok(()) };
    let cells = grid.size().cells();
    let keys = rules.keys.len();
    let states_without_breaks = cells.saturating_mul(2_usize.saturating_pow(keys as u32));
    if states_without_breaks.saturating_mul(breaks + 1) <= MAX_STATES {
        return Ok(());
    }
    if states_without_breaks <= MAX_STATES {
        rules.breaks = Breaks::Unlimited;
        let unlimited =
            Maze { grid: grid.clone(), rules: Some(Box::new(rules.clone())), ..maze.clone() };
        if best_routes_need_at_most(breaks, &unlimited) {
            return Ok(());
        }
    }
    let parts = format!("{cells} cells, {keys} keys and {breaks} breaks");
    Err(Error::new(parts + " are over the limit of 2^28 states"))
}

/// `{moves}` and `{cells}` may come from different routes, so this looks at both.
fn best_routes_need_at_most(breaks: usize, maze: &Maze) -> bool {
    for pays_for_start in [false, true] {
        let question = Question { pays_for_start, ..Question::ROUTE };
        let trail = Algorithm::Auto.ask(question, &mut maze.clone()).trail;
        if trail.iter().filter(|&&cell| !maze.grid.is_open(cell)).count() > breaks {
            return false;
        }
    }
    true
}
