//! Lets `maze draw` watch a search.
//!
//! The depth-first searches report each of their steps. `bfs.rs` does not need to: the cells that
//! it is about to queue are exactly the unvisited neighbours of the cell that `stop` is given.

use super::bfs::{self, Visit};
use super::explore::BreadthFirst;
use crate::grid::{UNVISITED, Visited};

/// A cell is given by its index in the visited array.
pub trait Observer {
    /// The cell joins the queue or the stack.
    fn enter(&mut self, _cell: usize) {}
    /// The search is done with the cell.
    fn leave(&mut self, _cell: usize) {}
    /// The cells that follow belong to a new region.
    fn begin_region(&mut self) {}
}

/// Ignores everything, so its calls compile to nothing.
pub struct Unobserved;

impl Observer for Unobserved {}

/// The search of `bfs.rs`, reported to an observer.
pub struct Textbook<'a, O: Observer> {
    pub observer: &'a mut O,
}

impl<O: Observer> BreadthFirst for Textbook<'_, O> {
    fn search(
        &mut self,
        visited: &mut Visited,
        starts: &[usize],
        limit: usize,
        mut stop: impl FnMut(Visit) -> bool,
    ) -> Option<Visit> {
        let observer = &mut *self.observer;
        for &start in starts {
            observer.enter(start);
        }
        bfs::search(visited, starts, limit, |visit, visited| {
            if stop(visit) {
                return true;
            }
            if visit.moves < limit {
                for next in visited.neighbours(visit.cell) {
                    if visited.cells.get(next) == Some(&UNVISITED) {
                        observer.enter(next);
                    }
                }
                observer.leave(visit.cell);
            }
            false
        })
    }

    fn begin_region(&mut self) {
        self.observer.begin_region();
    }
}
