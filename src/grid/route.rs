//! A way through a maze. It is run-length encoded, since very long routes are mostly straight.

use super::{Point, Step};
use std::iter;

#[derive(Clone, Debug)]
pub struct Route {
    pub start: Point,
    layer_rows: usize,
    /// Each step, and how many times in a row it is taken.
    runs: Vec<(Step, u8)>,
    moves: usize,
}

impl Route {
    /// A route with no steps yet, in a maze whose layers have `layer_rows` rows each.
    pub fn at(start: Point, layer_rows: usize) -> Route {
        Route { start, layer_rows, runs: Vec::new(), moves: 0 }
    }

    /// The route through these cells. `None` if there are none, or one is not a step from the last.
    pub fn through(cells: &[Point], steps: &[Step], layer_rows: usize) -> Option<Route> {
        let mut route = Route::at(*cells.first()?, layer_rows);
        for pair in cells.windows(2) {
            let step = steps.iter().find(|step| step.after(pair[0], layer_rows) == pair[1])?;
            route.add(*step, 1);
        }
        Some(route)
    }

    /// Lengthens the last run if it has the same step and its count still fits in a byte.
    /// Otherwise a new run begins.
    #[inline(always)]
    pub fn add(&mut self, step: Step, times: u8) {
        self.moves += usize::from(times);
        match self.runs.last_mut() {
            Some((last, count)) if *last == step && *count <= u8::MAX - times => *count += times,
            _ => self.runs.push((step, times)),
        }
    }

    pub fn moves(&self) -> usize {
        self.moves
    }

    pub fn runs(&self) -> &[(Step, u8)] {
        &self.runs
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.runs.iter().flat_map(|&(step, times)| iter::repeat_n(step, times.into()))
    }

    /// Every cell, both ends included.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        let mut here = self.start;
        iter::once(self.start).chain(self.steps().map(move |step| {
            here = step.after(here, self.layer_rows);
            here
        }))
    }
}
