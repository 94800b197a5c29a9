//! Backtracking that keeps the best route so far.
//!
//! Trying every route takes exponential time, so two rules prune the search. It enters a cell only
//!
//! - in fewer moves than ever before, and
//! - if a straight dash from there to a goal would beat the best route.
//!
//! A cell can still be entered once for each length, so the time grows with the square of the cells.
//! Ties go to the route tried first, which from one start is the route that BFS finds.

use super::Observer;
use crate::error::{Error, Result};
use crate::grid::{Cell, Direction, Maze, Route, Visited};

const MAX_CELLS: usize = 10_000;

pub fn search(maze: &Maze, observer: &mut impl Observer) -> Result<Option<Route>> {
    let size = maze.grid.size();
    if size.cells() > MAX_CELLS {
        let cause = format!("dfs-shortest takes at most 10,000 cells, and this is {size}");
        return Err(Error::new(cause).hint("--algo bfs finds a shortest route in any maze"));
    }
    let cells = Visited::new(&maze.grid)?;
    let mut fewest_moves = vec![usize::MAX; cells.len()];
    for start in maze.open_starts() {
        fewest_moves[cells.index_of(start)] = 0;
    }

    let mut best = None;
    for start in maze.open_starts() {
        let mut here = start;
        let mut steps = Vec::new();
        observer.reach(start);
        loop {
            if maze.is_goal(here) {
                best = Some(Route { start, steps: steps.clone() });
            }
            // A step that was tried and undone fails the first rule, so none is tried twice.
            let (moves, to_beat) =
                (steps.len() + 1, best.as_ref().map_or(usize::MAX, Route::moves));
            let is_promising = |&way: &Direction| {
                let next = cells.neighbour(cells.index_of(here), way);
                cells[next] != Cell::Wall
                    && moves < fewest_moves[next]
                    && maze
                        .goals
                        .iter()
                        .any(|&goal| moves + here.toward(way).manhattan(goal) < to_beat)
            };
            if let Some(direction) = Direction::ALL.into_iter().find(is_promising) {
                steps.push(direction);
                here = here.toward(direction);
                fewest_moves[cells.index_of(here)] = moves;
                observer.reach(here);
            } else {
                observer.leave(here);
                let Some(last) = steps.pop() else { break };
                here = here.toward(last.opposite());
            }
        }
    }
    Ok(best)
}
