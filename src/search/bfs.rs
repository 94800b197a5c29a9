//! Breadth-first search: every cell at its fewest moves, in time proportional to the cells.
//!
//! ```text
//!   . . . #        0 1 2 #      The queue hands out cells in the order they came: all those
//!   # . # .        # 2 # 6      1 move from a start, then all those 2 moves away, and so on.
//!   . . . .        4 3 4 5      So the first way found to a cell is a shortest one.
//! ```
//!
//! Each cell remembers the step that entered it, and those steps lead back to a start.
//! `survey.rs` reads the answers to other questions off this same search.

use super::Observer;
use crate::error::Result;
use crate::grid::{Maze, Route, START, UNVISITED, Visited};
use crate::memory;
use std::collections::VecDeque;

pub struct Bfs {
    pub visited: Visited,
    queue: VecDeque<usize>,
}

/// A shortest route to the nearest goal.
pub fn search(maze: &Maze, observer: &mut impl Observer) -> Result<Option<Route>> {
    let mut bfs = Bfs::new(maze)?;
    for start in maze.open_starts() {
        bfs.set_out(bfs.visited.places.index_of(start), observer)?;
    }
    let is_goal = bfs.visited.test_for(&maze.goals)?;
    let goal = bfs.run(maze.limit, observer, |cell, _| is_goal(cell))?;
    goal.map(|goal| bfs.route_to(goal, maze)).transpose()
}

impl Bfs {
    pub fn new(maze: &Maze) -> Result<Bfs> {
        Ok(Bfs { visited: Visited::new(maze)?, queue: VecDeque::new() })
    }

    pub fn set_out(&mut self, cell: usize, observer: &mut impl Observer) -> Result<()> {
        self.visited.cells[cell] = START;
        self.queue.try_reserve(1)?;
        self.queue.push_back(cell);
        observer.reach(|| self.visited.places.point_of(cell));
        Ok(())
    }

    /// Shows `is_last` each cell and its moves, the nearest first, up to `limit` moves.
    /// Returns the cell to which it says yes.
    pub fn run(
        &mut self,
        limit: usize,
        observer: &mut impl Observer,
        mut is_last: impl FnMut(usize, usize) -> bool,
    ) -> Result<Option<usize>> {
        let Bfs { visited: Visited { cells, offsets, places }, queue } = self;
        let mut moves = 0;
        while !queue.is_empty() {
            let offsets = if moves < limit { &offsets[..] } else { &[] };
            queue.try_reserve(queue.len() * offsets.len())?;
            // One round: the cells that are `moves` away make way for those one further.
            for _ in 0..queue.len() {
                let Some(cell) = queue.pop_front() else { break };
                if is_last(cell, moves) {
                    return Ok(Some(cell));
                }
                for (step, &offset) in offsets.iter().enumerate() {
                    let next = cell.wrapping_add_signed(offset);
                    if cells[next] == UNVISITED {
                        cells[next] = step as u8;
                        queue.push_back(next);
                        observer.reach(|| places.point_of(next));
                    }
                }
                observer.leave(|| places.point_of(cell));
            }
            moves += 1;
        }
        Ok(None)
    }

    /// Undoes the step that entered each cell, back to a start.
    pub fn route_to(&self, mut cell: usize, maze: &Maze) -> Result<Route> {
        let mut steps = Vec::new();
        while self.visited.cells[cell] != START {
            let step = usize::from(self.visited.cells[cell]);
            memory::push(&mut steps, maze.steps[step])?;
            cell = cell.wrapping_add_signed(-self.visited.offsets[step]);
        }
        Route::new(maze, self.visited.places.point_of(cell), steps.into_iter().rev())
    }
}
