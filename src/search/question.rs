//! What can be asked of a maze, and what comes back.

use crate::grid::{Places, Point, Route, Size};

/// Where a search must get to, for there to be an answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    NearestGoal,
    /// Every open cell. The length is that to the farthest.
    All,
    Nothing,
}

/// What is wanted, besides a length. A search is quicker for each thing that it need not find.
#[derive(Clone, Copy)]
pub struct Question {
    pub target: Target,
    pub route: bool,
    pub open_cells: bool,
    pub reached: bool,
    pub goals: bool,
    pub distances: bool,
    pub regions: bool,
}

impl Question {
    pub const LENGTH: Question = Question {
        target: Target::NearestGoal,
        route: false,
        open_cells: false,
        reached: false,
        goals: false,
        distances: false,
        regions: false,
    };

    /// Whether the search must go on after the nearest goal.
    pub fn needs_flood(self) -> bool {
        self.reached || self.goals || self.distances || self.target == Target::All
    }

    /// Whether a way to a goal answers all of it.
    pub fn is_of_one_route(self) -> bool {
        !self.needs_flood() && !self.regions && self.target == Target::NearestGoal
    }
}

/// What was not asked for may be missing.
#[derive(Default)]
pub struct Findings {
    /// `None` if the target was not reached.
    pub moves: Option<usize>,
    pub route: Option<Route>,
    pub open_cells: usize,
    pub reached: usize,
    pub goals: usize,
    pub distances: Option<Distances>,
    pub regions: Regions,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Regions {
    pub count: usize,
    /// In cells.
    pub largest: usize,
}

/// The moves to each cell, laid out as the visited array is.
pub struct Distances {
    pub(super) moves: Vec<u32>,
    pub(super) places: Places,
    pub size: Size,
}

impl Distances {
    /// For a wall, or a cell that was not reached.
    pub const NONE: u32 = u32::MAX;

    pub fn row(&self, row: usize) -> &[u32] {
        &self.moves[self.places.index_of(Point { row, col: 0 })..][..self.size.cols]
    }
}
