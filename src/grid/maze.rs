//! One case of a problem: where one may walk, how, and between which cells.

use super::{Grid, Point, Size, Step};

/// The starts and the goals lie inside the grid, but may be walls. Each list is in reading order,
/// and has no cell twice.
#[derive(Clone, Debug, PartialEq)]
pub struct Maze {
    /// The rows of the first layer, then those of the second, and so on.
    pub grid: Grid,
    pub layers: usize,
    pub starts: Vec<Point>,
    /// The nearest one counts.
    pub goals: Vec<Point>,
    /// In the order that breaks ties.
    pub steps: Vec<Step>,
    /// A cell that is more moves away than this is not reached.
    pub limit: usize,
}

impl Maze {
    pub fn layer_size(&self) -> Size {
        self.grid.size().layer(self.layers)
    }

    /// Whether it is flat, and walked by all of up, down, left and right and nothing else.
    pub fn is_plain(&self) -> bool {
        self.steps.len() == 4 && Step::STRAIGHT.iter().all(|step| self.steps.contains(step))
    }

    pub fn is_goal(&self, point: Point) -> bool {
        self.goals.binary_search(&point).is_ok()
    }

    /// The starts worth setting out from: the open ones.
    pub fn open_starts(&self) -> impl Iterator<Item = Point> {
        self.starts.iter().copied().filter(|&start| self.grid.is_open(start))
    }
}
