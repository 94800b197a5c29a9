//! Breadth-first search: a shortest route, in time proportional to the cells.

use crate::error::Result;
use crate::grid::{Cell, Direction, Maze, Visited};
use std::collections::VecDeque;

pub fn search(maze: &Maze) -> Result<Option<usize>> {
    let mut visited: Visited = Visited::new(&maze.grid)?;
    let goal: usize = visited.index_of(maze.goal);

    let mut queue: VecDeque<usize> = VecDeque::new();
    for start in maze.open_starts() {
        let cell: usize = visited.index_of(start);
        visited[cell] = Cell::Start;
        queue.push_back(cell);
    }

    let mut moves: usize = 0;
    while !queue.is_empty() {
        for _ in 0..queue.len() {
            let Some(cell) = queue.pop_front() else { break };
            if cell == goal {
                return Ok(Some(moves));
            }
            queue.try_reserve(Direction::ALL.len())?;
            for direction in Direction::ALL {
                let next: usize = visited.neighbour(cell, direction);
                if visited[next] == Cell::Unvisited {
                    visited[next] = Cell::Entered(direction);
                    queue.push_back(next);
                }
            }
        }
        moves += 1;
    }
    Ok(None)
}
