//! Breadth-first search: a shortest route, in time proportional to the cells.
//!
//! ```text
//!   . . . #        0 1 2 #      The queue hands out cells in the order they came: all those
//!   # . # .        # 2 # 6      1 move from a start, then all those 2 moves away, and so on.
//!   . . . .        4 3 4 5      So the first way found to a cell is a shortest one.
//! ```
//!
//! Each cell remembers the step that entered it, and those steps lead back to a start.

use super::Observer;
use crate::error::Result;
use crate::grid::{Cell, Direction, Maze, Route, Visited};
use crate::memory;
use std::collections::VecDeque;

pub fn search(maze: &Maze, observer: &mut impl Observer) -> Result<Option<Route>> {
    let mut visited = Visited::new(&maze.grid)?;

    let mut queue = VecDeque::new();
    queue.try_reserve(maze.starts.len())?;
    for start in maze.open_starts() {
        let cell = visited.index_of(start);
        visited[cell] = Cell::Start;
        queue.push_back(cell);
        observer.reach(start);
    }

    while let Some(cell) = queue.pop_front() {
        if maze.is_goal(visited.point_of(cell)) {
            return trace_back(&visited, cell).map(Some);
        }
        queue.try_reserve(Direction::ALL.len())?;
        for direction in Direction::ALL {
            let next = visited.neighbour(cell, direction);
            if visited[next] == Cell::Unvisited {
                visited[next] = Cell::Entered(direction);
                queue.push_back(next);
                observer.reach(visited.point_of(next));
            }
        }
        observer.leave(visited.point_of(cell));
    }
    Ok(None)
}

fn trace_back(visited: &Visited, mut cell: usize) -> Result<Route> {
    let mut steps = Vec::new();
    while let Cell::Entered(direction) = visited[cell] {
        memory::push(&mut steps, direction)?;
        cell = visited.neighbour(cell, direction.opposite());
    }
    steps.reverse();
    Ok(Route { start: visited.point_of(cell), steps })
}
