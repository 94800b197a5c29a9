//! What each cell looks like at one moment.
//!
//! A tile is what the search has done to a cell. The starts and goals are kept apart from the
//! tiles, because they must still show when the route or the search passes over them.

use crate::grid::{Maze, Point, Size, Step};
use crate::problem::Role;

/// Later tiles are painted over earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tile {
    Open,
    Wall,
    /// A cell that a rule names, with its character.
    Mark(u8),
    /// In the empty line between two layers.
    Gap,
    Explored,
    /// In the region with this number. The numbers wrap round when `REGION_NAMES` runs out.
    Region(u8),
    /// In BFS's queue or on DFS's stack.
    Active,
    /// On the route, which goes on by this step unless it ends or jumps here.
    Route(Option<Step>),
}

/// The digits and letters that label regions. A letter with another meaning, such as `S`, is
/// left out.
pub const REGION_NAMES: &[u8] = b"123456789ABCDEFHJKLMNPQRTUVWXYZabcdefhijkmnpqrtuvwxyz";

#[derive(Default)]
pub struct Picture {
    pub size: Size,
    layer_rows: usize,
    tiles: Vec<Tile>,
    /// In reading order.
    pub ends: Vec<(Point, Role)>,
}

impl Picture {
    /// The walls, the starts and the goals.
    pub fn of(maze: &Maze, marks: &[(Point, char)]) -> Picture {
        let size = Picture::size_for(maze);
        let mut picture = Picture {
            size,
            layer_rows: maze.layer_size().rows,
            tiles: vec![Tile::Gap; size.cells()],
            ends: Vec::new(),
        };
        picture.paint_grid(maze);
        picture.paint_marks(marks);
        picture.add_ends(maze);
        picture
    }

    fn paint_grid(&mut self, maze: &Maze) {
        for point in maze.grid.size().points() {
            let tile = if maze.grid.is_open(point) { Tile::Open } else { Tile::Wall };
            self.paint(self.position_of(point), tile);
        }
    }

    /// Shows the characters that a rule names, such as keys and doors.
    fn paint_marks(&mut self, marks: &[(Point, char)]) {
        for &(point, symbol) in marks {
            let byte = if symbol.is_ascii_graphic() { symbol as u8 } else { b'?' };
            self.paint(self.position_of(point), Tile::Mark(byte));
        }
    }

    /// A cell has one role at most: a mark hides a goal, and a goal hides a start.
    fn add_ends(&mut self, maze: &Maze) {
        for &goal in &maze.goals {
            let position = self.position_of(goal);
            if !matches!(self.tile(position), Tile::Mark(_)) {
                self.ends.push((position, Role::Goal));
            }
        }
        for &start in &maze.starts {
            if !maze.is_goal(start) {
                self.ends.push((self.position_of(start), Role::Start));
            }
        }
        self.ends.sort_unstable_by_key(|&(position, _)| position);
    }

    /// The layers stand one below the other, with a line between them.
    pub fn size_for(maze: &Maze) -> Size {
        let size = maze.grid.size();
        let gaps = maze.layers - 1;
        Size { rows: size.rows + gaps, cols: size.cols }
    }

    /// Where a cell of the maze is in the picture.
    pub fn position_of(&self, point: Point) -> Point {
        let gaps_above = point.row / self.layer_rows;
        Point { row: point.row + gaps_above, col: point.col }
    }

    pub fn tile(&self, point: Point) -> Tile {
        self.tiles[self.size.index_of(point)]
    }

    pub fn paint(&mut self, point: Point, tile: Tile) {
        self.tiles[self.size.index_of(point)] = tile;
    }

    pub fn role(&self, point: Point) -> Option<Role> {
        let index = self.ends.binary_search_by_key(&point, |&(end, _)| end).ok()?;
        let (_, role) = self.ends[index];
        Some(role)
    }
}
