//! Cells, coordinates and the flat visited array.

mod bitmap;
mod direction;
mod point;
mod route;
mod size;
mod visited;

pub use bitmap::Grid;
pub use direction::Direction;
pub use point::Point;
pub use route::Route;
pub use size::Size;
pub use visited::{Cell, Visited};

/// One question for a search. The starts and the goals lie inside the grid, but may be walls.
/// Each list is in reading order, and has no cell twice.
#[derive(Clone, Debug, PartialEq)]
pub struct Maze {
    pub grid: Grid,
    pub starts: Vec<Point>,
    /// The nearest one counts.
    pub goals: Vec<Point>,
}

impl Maze {
    pub fn is_goal(&self, point: Point) -> bool {
        self.goals.binary_search(&point).is_ok()
    }

    /// The starts worth setting out from: the open ones.
    pub fn open_starts(&self) -> impl Iterator<Item = Point> {
        self.starts.iter().copied().filter(|&start| self.grid.is_open(start))
    }
}
