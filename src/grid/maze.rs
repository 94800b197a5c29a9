//! One case of a problem. The reader, the generator, the searches and the shrinker all share it.

use super::{Grid, Point, Rules, Size, Step};
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Maze {
    // What the input says. This is enough to write the case out again.
    /// The rows of the first layer, then those of the second, and so on.
    pub grid: Grid,
    pub layers: usize,
    /// The cells that have a character of their own, such as `S`, in reading order. Any other cell
    /// is plain floor or wall, and costs only its bit in the grid.
    pub symbols: Vec<(Point, char)>,
    /// The input's coordinates, counted from 0, if it has any.
    pub given_start: Point,
    pub given_goal: Point,
    /// A cell that is more moves away than this is not reached.
    pub limit: usize,
    /// The input's other numbers, in order.
    pub numbers: Vec<i64>,
    /// If the cells are numbers, those numbers in reading order. The reader keeps them only for a
    /// rule that weighs them.
    pub values: Vec<i64>,

    // What that means in the problem at hand. `Format::interpret` fills these in.
    /// These two lists are in reading order, with no cell twice. Their cells may be walls.
    pub starts: Vec<Point>,
    /// A search looks for the nearest one.
    pub goals: Vec<Point>,
    /// In the order that breaks ties.
    pub steps: Vec<Step>,
    /// `None` for a plain maze.
    pub rules: Option<Arc<Rules>>,
}

impl Maze {
    /// A bare grid: no symbols, no limit, and no ends or steps yet.
    pub fn new(grid: Grid, layers: usize) -> Maze {
        Maze { grid, layers, limit: usize::MAX, ..Maze::default() }
    }

    pub fn layer_size(&self) -> Size {
        self.grid.size().layer(self.layers)
    }

    /// Whether it has one layer, and its steps are up, down, left and right, in any order.
    pub fn is_plain(&self) -> bool {
        self.steps.len() == 4 && self.steps.iter().all(|step| step.direction().is_some())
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

    /// Moves the symbols and the coordinates, to follow a change to the grid.
    pub fn move_points(&mut self, moved: impl Fn(Point) -> Point) {
        for (point, _) in &mut self.symbols {
            *point = moved(*point);
        }
        self.given_start = moved(self.given_start);
        self.given_goal = moved(self.given_goal);
    }

    /// The cells that hold `symbol`, in reading order.
    pub fn cells_with(&self, symbol: char) -> impl Iterator<Item = Point> {
        self.symbols.iter().filter(move |&&(_, own)| own == symbol).map(|&(point, _)| point)
    }
}
