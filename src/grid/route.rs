//! A way through a maze, at a byte a move.

use super::{Direction, Point};
use std::iter;

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub start: Point,
    pub steps: Vec<Direction>,
}

impl Route {
    pub fn moves(&self) -> usize {
        self.steps.len()
    }

    /// Every cell, both ends included.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        let mut here = self.start;
        iter::once(self.start).chain(self.steps.iter().map(move |&step| {
            here = here.toward(step);
            here
        }))
    }
}
