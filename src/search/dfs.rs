//! Depth-first search: the first route found, which need not be shortest.
//!
//! Step to the first unvisited neighbour, and back out when there is none. The stack of steps is
//! the route so far. No cell is entered twice, so the time is proportional to the cells.

use super::Observer;
use crate::error::Result;
use crate::grid::{Cell, Direction, Maze, Route, Visited};
use crate::memory;

pub fn search(maze: &Maze, observer: &mut impl Observer) -> Result<Option<Route>> {
    let mut visited = Visited::new(&maze.grid)?;
    for start in maze.open_starts() {
        let cell = visited.index_of(start);
        visited[cell] = Cell::Start;
    }

    for start in maze.open_starts() {
        let mut cell = visited.index_of(start);
        let mut steps = Vec::new();
        observer.reach(start);
        loop {
            if maze.is_goal(visited.point_of(cell)) {
                return Ok(Some(Route { start, steps }));
            }
            let is_new =
                |&way: &Direction| visited[visited.neighbour(cell, way)] == Cell::Unvisited;
            if let Some(direction) = Direction::ALL.into_iter().find(is_new) {
                memory::push(&mut steps, direction)?;
                cell = visited.neighbour(cell, direction);
                visited[cell] = Cell::Entered(direction);
                observer.reach(visited.point_of(cell));
            } else {
                observer.leave(visited.point_of(cell));
                let Some(last) = steps.pop() else { break };
                cell = visited.neighbour(cell, last.opposite());
            }
        }
    }
    Ok(None)
}
