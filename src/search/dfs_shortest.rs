//! Backtracking that keeps the best route so far (branch and bound).
//!
//! Trying every route takes exponential time, so two rules prune the search. It enters a cell only
//!
//! 1. in fewer moves than ever before, and
//! 2. if a route from there could beat the best one, supposing that no walls were in its way.
//!
//! A cell can still be entered once per length, so the time grows with the square of the cells.
//! Ties go to the route tried first, which from one start is the route that BFS finds.

use super::Observer;
use crate::grid::{Maze, Point, Route, START, Visited, WALL};

pub fn search(maze: &Maze, observer: &mut impl Observer) -> Option<Route> {
    let mut visited = Visited::new(maze);
    let starts = visited.indexes_of(maze.open_starts());
    let goals = visited.indexing.set_of(&maze.goals);
    let mut fewest_moves = vec![usize::MAX; visited.cells.len()];
    for &start in &starts {
        visited.cells[start] = START;
        fewest_moves[start] = 0;
    }

    let mut best = None;
    let mut moves_to_beat = maze.limit.saturating_add(1);
    for start in starts {
        let mut cell = start;
        let mut moves = 0;
        observer.enter(cell);
        loop {
            if goals.contains(cell) && moves < moves_to_beat {
                best = Some(visited.route_to(cell, maze));
                moves_to_beat = moves;
            }
            // A step that was tried and undone fails the first rule, so none is tried twice.
            let is_promising = |next: usize| {
                visited.cells[next] != WALL
                    && moves + 1 < fewest_moves[next]
                    && moves + 1 + least_moves_left(maze, visited.indexing.point_of(next))
                        < moves_to_beat
            };
            let next_step =
                visited.neighbours(cell).enumerate().find(|&(_, next)| is_promising(next));
            if let Some((step, next)) = next_step {
                cell = next;
                moves += 1;
                visited.cells[cell] = step as u8;
                fewest_moves[cell] = moves;
                observer.enter(cell);
            } else {
                observer.leave(cell);
                if cell == start {
                    break;
                }
                cell = visited.parent(cell);
                moves -= 1;
            }
        }
    }
    best
}

/// The Manhattan distance is a lower bound only for one goal and the four straight steps.
fn least_moves_left(maze: &Maze, here: Point) -> usize {
    match maze.goals[..] {
        [goal] if maze.has_usual_steps() => here.manhattan(goal),
        _ => 0,
    }
}
