//! Depth-first search: the first route found, which need not be shortest.
//!
//! Step to the first unvisited neighbour, and go back when there is none. No cell is entered twice,
//! so the time is proportional to the number of cells. No stack is needed to go back, since the
//! visited array stores the step that entered each cell.

use super::Observer;
use crate::grid::{Maze, Route, START, UNVISITED, Visited};

pub fn search(maze: &Maze, observer: &mut impl Observer) -> Option<Route> {
    let mut visited = Visited::new(maze);
    let starts = visited.indexes_of(maze.open_starts());
    let goals = visited.indexing.set_of(&maze.goals);
    for &start in &starts {
        visited.cells[start] = START;
    }

    for start in starts {
        let mut cell = start;
        observer.enter(cell);
        loop {
            if goals.contains(cell) {
                return Some(visited.route_to(cell, maze));
            }
            let next_step = visited
                .neighbours(cell)
                .enumerate()
                .find(|&(_, next)| visited.cells[next] == UNVISITED);
            if let Some((step, next)) = next_step {
                visited.cells[next] = step as u8;
                cell = next;
                observer.enter(cell);
            } else {
                observer.leave(cell);
                if cell == start {
                    break;
                }
                cell = visited.parent(cell);
            }
        }
    }
    None
}
