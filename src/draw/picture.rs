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

/// The digits and letters that label regions. Those with another meaning, such as `S`, are left out.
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
    pub fn of(maze: &Maze) -> Picture {
        let size = Picture::size_for(maze);
        let tiles = vec![Tile::Gap; size.cells()];
        let mut picture =
            Picture { size, layer_rows: maze.layer_size().rows, tiles, ends: Vec::new() };
        for point in maze.grid.size().points() {
            let tile = if maze.grid.is_open(point) { Tile::Open } else { Tile::Wall };
            picture.paint(picture.position_of(point), tile);
        }
        for &(point, symbol) in &maze.symbols {
            if maze.rules.as_ref().is_some_and(|rules| rules.names(symbol)) {
                let byte = if symbol.is_ascii_graphic() { symbol as u8 } else { b'?' };
                picture.paint(picture.position_of(point), Tile::Mark(byte));
            }
        }
        let has_mark = |cell| matches!(picture.tile(picture.position_of(cell)), Tile::Mark(_));
        let goals = maze.goals.iter().filter(|&&it| !has_mark(it)).map(|&goal| (goal, Role::Goal));
        let starts = maze.starts.iter().filter(|&&start| !maze.is_goal(start));
        let ends = goals.chain(starts.map(|&start| (start, Role::Start)));
        picture.ends = ends.map(|(point, role)| (picture.position_of(point), role)).collect();
        picture.ends.sort_unstable_by_key(|&(point, _)| point);
        picture
    }

    /// The layers stand one below the other, with a line between them.
    pub fn size_for(maze: &Maze) -> Size {
        Size { rows: maze.grid.size().rows + maze.layers - 1, ..maze.grid.size() }
    }

    /// Where a cell of the maze is in the picture.
    pub fn position_of(&self, point: Point) -> Point {
        Point { row: point.row + point.row / self.layer_rows, ..point }
    }

    pub fn tile(&self, point: Point) -> Tile {
        self.tiles[self.size.index_of(point)]
    }

    pub fn paint(&mut self, point: Point, tile: Tile) {
        self.tiles[self.size.index_of(point)] = tile;
    }

    pub fn role(&self, point: Point) -> Option<Role> {
        let index = self.ends.binary_search_by_key(&point, |&(end, _)| end).ok()?;
        Some(self.ends[index].1)
    }
}
