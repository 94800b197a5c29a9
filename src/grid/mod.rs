//! Cells, coordinates and the flat visited array.

mod bitmap;
mod direction;
mod maze;
mod point;
mod route;
mod size;
mod step;
mod visited;

pub use bitmap::Grid;
pub use direction::Direction;
pub use maze::Maze;
pub use point::Point;
pub use route::Route;
pub use size::Size;
pub use step::Step;
pub use visited::{Places, START, UNVISITED, Visited, WALL};
