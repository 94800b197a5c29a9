//! Depth-first search: the first route found, which need not be shortest.
//!
//! Step to the first unvisited neighbour, and back out when there is none. The stack of steps is
//! the route so far. No cell is entered twice, so the time is proportional to the cells.

use super::Observer;
use crate::grid::{Maze, Route, START, UNVISITED, Visited};
use crate::support::error::Result;
use crate::support::memory;

pub fn search(maze: &Maze, observer: &mut impl Observer) -> Result<Option<Route>> {
    let mut visited = Visited::new(maze)?;
    let (places, is_goal) = (visited.places, visited.test_for(&maze.goals)?);
    for start in maze.open_starts() {
        visited.cells[places.index_of(start)] = START;
    }

    for start in maze.open_starts() {
        let mut cell = places.index_of(start);
        let mut steps = Vec::new();
        observer.reach(|| start);
        loop {
            if is_goal(cell) {
                return Route::new(maze, start, steps).map(Some);
            }
            let is_new = |&step: &usize| visited.cells[visited.neighbour(cell, step)] == UNVISITED;
            if let Some(step) = (0..maze.steps.len()).find(is_new) {
                memory::push(&mut steps, maze.steps[step])?;
                cell = visited.neighbour(cell, step);
                visited.cells[cell] = step as u8;
                observer.reach(|| places.point_of(cell));
            } else {
                observer.leave(|| places.point_of(cell));
                let Some(_) = steps.pop() else { break };
                cell = cell.wrapping_add_signed(-visited.offsets[usize::from(visited.cells[cell])]);
            }
        }
    }
    Ok(None)
}
