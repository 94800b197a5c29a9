//! What can be asked of a maze, and what comes back.

use crate::grid::{Grid, Indexing, Point, Route, Step};

/// What a search must reach in order to succeed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    NearestGoal,
    /// Every open cell. The length is then the distance to the farthest one.
    All,
    /// The problem has no goal, as when it only counts regions.
    Nothing,
}

/// Which of the `Findings` are wanted, besides a length. Asking for less makes a search quicker.
#[derive(Clone, Copy, Debug)]
pub struct Question {
    pub target: Target,
    pub route: bool,
    pub open_cells: bool,
    pub reached: bool,
    pub goals: bool,
    pub distances: bool,
    pub regions: bool,
    pub sizes: bool,
    pub regions_of_groups: bool,
    /// Whether the answer counts the start too. Under a rule, that can change the best route.
    pub pays_for_start: bool,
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
        sizes: false,
        regions_of_groups: false,
        pays_for_start: false,
    };

    pub const ROUTE: Question = Question { route: true, ..Question::LENGTH };

    pub const REGIONS: Question =
        Question { target: Target::Nothing, regions: true, ..Question::LENGTH };

    /// Whether the search must go on after the nearest goal.
    pub fn needs_whole_search(self) -> bool {
        self.reached || self.goals || self.distances || self.target == Target::All
    }

    /// Whether one route to a goal answers the whole question.
    pub fn is_about_one_route(self) -> bool {
        let counts_regions = self.regions || self.regions_of_groups;
        !self.needs_whole_search() && !counts_regions && self.target == Target::NearestGoal
    }
}

/// The results of a search. A field that was not asked for may be left at its default.
#[derive(Default)]
pub struct Findings {
    /// `None` if the target was not reached.
    pub moves: Option<usize>,
    pub route: Option<Route>,
    /// Under a rule, the least cost of a route with its start cell included. It is not always
    /// `moves + 1`, since the start may cost more or less than 1.
    pub cost_with_start: Option<usize>,
    /// Under a rule a route may jump, so it is a list of cells. If it does not, `route` has it too.
    pub trail: Vec<Point>,
    pub open_cells: usize,
    /// The number of cells that can be reached, the starts included.
    pub reached: usize,
    /// The number of goals that can be reached.
    pub goals: usize,
    pub distances: Option<Distances>,
    pub regions: Regions,
    /// The number of cells in each region, the smallest first.
    pub sizes: Vec<usize>,
    /// The number of regions in each of the maze's `groups`.
    pub regions_of_groups: Vec<usize>,
}

impl Findings {
    /// The length with both ends included.
    pub fn cells(&self) -> usize {
        self.cost_with_start.unwrap_or(self.moves.unwrap_or(0) + 1)
    }

    pub fn of_route(route: Option<Route>) -> Findings {
        Findings { moves: route.as_ref().map(Route::moves), route, ..Findings::default() }
    }
}

/// The connected components of the open cells.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Regions {
    pub count: usize,
    /// The number of cells in the largest one.
    pub largest: usize,
}

/// The moves to each cell, laid out as the visited array is.
pub struct Distances {
    pub(super) moves: Vec<u32>,
    pub(super) indexing: Indexing,
    /// It tells a wall from an open cell that was not reached.
    pub grid: Grid,
}

impl Distances {
    /// For a wall, or a cell that was not reached.
    pub const NONE: u32 = u32::MAX;

    pub fn at(&self, point: Point) -> u32 {
        self.moves[self.indexing.index_of(point)]
    }

    /// The distance of the cell from which `step` leads to `point`.
    pub fn before(&self, point: Point, step: Step) -> u32 {
        let cell = self.indexing.index_of(point);
        self.moves[cell.wrapping_add_signed(-self.indexing.offset_of(step))]
    }

    pub fn row(&self, row: usize) -> &[u32] {
        let first = self.indexing.index_of(Point { row, col: 0 });
        &self.moves[first..first + self.grid.size().cols]
    }
}
