//! Cells, coordinates and the flat visited array.

mod bitmap;
mod maze;
mod point;
mod route;
mod rules;
mod sides;
mod size;
mod step;
mod visited;

pub use bitmap::Grid;
pub use maze::Maze;
pub use point::{Direction, Point};
pub use route::Route;
pub use rules::{Breaks, Costs, Key, Portal, Rules};
pub use sides::Sides;
pub use size::Size;
pub use step::{Delta, Step};
pub use visited::{CELLS_OF_BYTE, Indexing, START, UNVISITED, Visited, WALL};
