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
use crate::grid::{Maze, Point, Route, Visited, WALL};
use crate::support::error::{Error, Result};

const MAX_CELLS: usize = 10_000;

pub fn search(maze: &Maze, observer: &mut impl Observer) -> Result<Option<Route>> {
    let size = maze.grid.size();
    if size.cells() > MAX_CELLS {
        let cause = format!("dfs-shortest takes at most 10,000 cells, and this is {size}");
        return Err(Error::new(cause).hint("--algo bfs finds a shortest route in any maze"));
    }
    let visited = Visited::new(maze)?;
    let (places, layer_rows) = (visited.places, maze.layer_size().rows);
    let mut fewest_moves = vec![usize::MAX; visited.cells.len()];
    for start in maze.open_starts() {
        fewest_moves[places.index_of(start)] = 0;
    }
    let dash = |point: Point| match maze.goals[..] {
        [goal] if maze.is_plain() => point.manhattan(goal),
        _ => 0,
    };

    let (mut best, mut to_beat) = (None, maze.limit.saturating_add(1));
    for start in maze.open_starts() {
        let mut here = start;
        let mut steps = Vec::new();
        observer.reach(|| start);
        loop {
            if maze.is_goal(here) && steps.len() < to_beat {
                (best, to_beat) = (Some(Route::new(maze, start, steps.clone())?), steps.len());
            }
            // A step that was tried and undone fails the first rule, so none is tried twice.
            let (cell, moves) = (places.index_of(here), steps.len() + 1);
            let is_promising = |&step: &usize| {
                let next = visited.neighbour(cell, step);
                visited.cells[next] != WALL
                    && moves < fewest_moves[next]
                    && moves + dash(maze.steps[step].after(here, layer_rows)) < to_beat
            };
            if let Some(step) = (0..maze.steps.len()).find(is_promising) {
                steps.push(maze.steps[step]);
                here = maze.steps[step].after(here, layer_rows);
                fewest_moves[visited.neighbour(cell, step)] = moves;
                observer.reach(|| here);
            } else {
                observer.leave(|| here);
                let Some(last) = steps.pop() else { break };
                here = last.opposite().after(here, layer_rows);
            }
        }
    }
    Ok(best)
}
