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

/// One question for a search. The starts and the goal lie inside the grid, but may be walls.
/// The starts are in reading order, and none occurs twice.
#[derive(Clone, Debug, PartialEq)]
pub struct Maze {
    pub grid: Grid,
    pub starts: Vec<Point>,
    pub goal: Point,
}

impl Maze {
    /// The starts worth setting out from: the open ones.
    pub fn open_starts(&self) -> impl Iterator<Item = Point> {
        self.starts.iter().copied().filter(|&start| self.grid.is_open(start))
    }
}
