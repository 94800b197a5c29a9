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
use super::crowded::Crowded;
use crate::grid::{Maze, Point, Route, START, UNVISITED, Visited};
use crate::support::error::Result;
use crate::support::memory;
use std::collections::VecDeque;

pub struct Bfs {
    pub visited: Visited,
    queue: VecDeque<usize>,
    crowded: Crowded,
}

/// A cell of the visited array, and the moves to it.
pub type Arrival = (usize, usize);

impl Bfs {
    pub fn new(
        maze: &Maze,
        starts: impl Iterator<Item = Point>,
        observer: &mut impl Observer,
    ) -> Result<Bfs> {
        let mut bfs = Bfs {
            visited: Visited::new(maze)?,
            queue: VecDeque::new(),
            crowded: Crowded::default(),
        };
        for start in starts {
            bfs.set_out(bfs.visited.places.index_of(start), observer)?;
        }
        Ok(bfs)
    }

    pub fn set_out(&mut self, cell: usize, observer: &mut impl Observer) -> Result<()> {
        self.visited.cells[cell] = START;
        self.queue.try_reserve(1)?;
        self.queue.push_back(cell);
        observer.reach(|| self.visited.places.point_of(cell));
        Ok(())
    }

    /// Shows `is_last` each cell that is within `limit` moves, the nearest first, until it says yes.
    pub fn run(
        &mut self,
        limit: usize,
        observer: &mut impl Observer,
        is_last: impl FnMut(Arrival) -> bool,
    ) -> Result<Option<Arrival>> {
        // The compiler unrolls a loop whose length it knows, and most mazes have four steps.
        match self.visited.offsets[..] {
            [a, b, c, d] => self.run_by(&[a, b, c, d], limit, observer, is_last),
            _ => self.run_by(&self.visited.offsets.clone(), limit, observer, is_last),
        }
    }

    #[inline(always)]
    fn run_by<O: Observer>(
        &mut self,
        offsets: &[isize],
        limit: usize,
        observer: &mut O,
        mut is_last: impl FnMut(Arrival) -> bool,
    ) -> Result<Option<Arrival>> {
        let Bfs { visited, queue, crowded } = self;

        let (cells, places) = (&mut visited.cells[..], visited.places);
        let mut moves = 0;
        // In one round, the cells that are `moves` away make way for those one move further.
        while moves < limit && !queue.is_empty() {
            queue.try_reserve(queue.len() * offsets.len())?;
            if !O::IS_WATCHING && crowded.suits(queue.len()) {
                if let Some(&cell) = queue.iter().find(|&&cell| is_last((cell, moves))) {
                    return Ok(Some((cell, moves)));
                }
                crowded.round(cells, offsets, queue)?;
            } else {
                for _ in 0..queue.len() {
                    let Some(cell) = queue.pop_front() else { break };
                    if is_last((cell, moves)) {
                        return Ok(Some((cell, moves)));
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
            }
            moves += 1;
        }
        // Any that are left are just at the limit.
        Ok(queue.drain(..).map(|cell| (cell, moves)).find(|&arrival| is_last(arrival)))
    }

    /// Undoes the step that entered each cell, back to a start.
    pub fn route_to(&self, (mut cell, moves): Arrival, maze: &Maze) -> Result<Route> {
        let mut steps = memory::filled(maze.steps[0], moves)?;
        for step in steps.iter_mut().rev() {
            let place = usize::from(self.visited.cells[cell]);
            *step = maze.steps[place];
            cell = cell.wrapping_add_signed(-self.visited.offsets[place]);
        }
        Route::new(maze, self.visited.places.point_of(cell), steps)
    }
}

/// The moves to the nearest goal, and the way there if that is wanted.
pub fn search(
    maze: &Maze,
    wants_route: bool,
    observer: &mut impl Observer,
) -> Result<Option<(usize, Option<Route>)>> {
    let mut bfs = Bfs::new(maze, maze.open_starts(), observer)?;
    let is_goal = bfs.visited.test_for(&maze.goals)?;
    let Some(arrival) = bfs.run(maze.limit, observer, |(cell, _)| is_goal(cell))? else {
        return Ok(None);
    };
    Ok(Some((arrival.1, wants_route.then(|| bfs.route_to(arrival, maze)).transpose()?)))
}
