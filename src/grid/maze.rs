//! A maze as a search sees it. It knows nothing of characters, or of how the input was laid out.

use super::{Grid, Point, Rules, Sides, Size, Step};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Maze {
    /// The rows of the first layer, then those of the second, and so on.
    pub grid: Grid,
    pub layers: usize,
    /// The starts and the goals are each in reading order, with no cell twice. They may be walls.
    pub starts: Vec<Point>,
    /// A search looks for the nearest one.
    pub goals: Vec<Point>,
    /// In the order that breaks ties.
    pub steps: Vec<Step>,
    /// A cell that is more moves away than this is not reached.
    pub limit: usize,
    /// For `{regions R,GB}`, one grid in which only the `R` are open, and one for the `G` and `B`.
    pub groups: Vec<Grid>,
    /// `None` if there are only walls and open cells.
    pub rules: Option<Box<Rules>>,
}

impl Maze {
    pub const NO_LIMIT: usize = usize::MAX;

    /// A bare grid: no limit, and no ends or steps yet.
    pub fn new(grid: Grid, layers: usize) -> Maze {
        Maze { grid, layers, limit: Maze::NO_LIMIT, ..Maze::default() }
    }

    pub fn layer_size(&self) -> Size {
        self.grid.size().layer(self.layers)
    }

    pub fn sides(&self) -> Sides {
        Sides::new(self.layers, self.layer_size())
    }

    /// Whether its steps are up, down, left and right, in any order. It then has one layer.
    pub fn has_usual_steps(&self) -> bool {
        Step::are_usual(&self.steps)
    }

    pub fn is_goal(&self, point: Point) -> bool {
        self.goals.binary_search(&point).is_ok()
    }

    /// The starts that are not walls.
    pub fn open_starts(&self) -> impl Iterator<Item = Point> {
        self.starts.iter().copied().filter(|&start| self.grid.is_open(start))
    }

    /// Whether a search that has reached this many cells has reached every open one. Starting on
    /// a wall is a failure, even if there is no open cell to reach.
    pub fn reaches_all(&self, reached: usize) -> bool {
        reached == self.grid.open_cells() && (reached > 0 || self.starts.is_empty())
    }
}
