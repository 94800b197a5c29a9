//! What each cell looks like at one moment.

use crate::error::Result;
use crate::grid::{Direction, Maze, Point, Route, Size};
use crate::memory;

/// Later tiles are painted over earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tile {
    Open,
    Wall,
    Explored,
    /// In BFS's queue or on DFS's stack.
    Active,
    /// On the route, which goes on in this direction unless it ends here.
    Route(Option<Direction>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Start,
    Goal,
}

pub struct Picture {
    pub size: Size,
    tiles: Vec<Tile>,
    /// In reading order.
    ends: Vec<(Point, Role)>,
}

impl Picture {
    /// The walls, the starts and the goal.
    pub fn of(maze: &Maze) -> Result<Picture> {
        let size = maze.grid.size();
        let mut tiles = memory::filled(Tile::Wall, size.cells())?;
        for point in size.points().filter(|&point| maze.grid.is_open(point)) {
            tiles[size.index_of(point)] = Tile::Open;
        }
        let goals = maze.goals.iter().map(|&goal| (goal, Role::Goal));
        let starts = maze.starts.iter().filter(|&&start| !maze.is_goal(start));
        let mut ends = memory::collect(goals.chain(starts.map(|&start| (start, Role::Start))))?;
        ends.sort_unstable_by_key(|&(point, _)| point);
        Ok(Picture { size, tiles, ends })
    }

    pub fn without_ends(self) -> Picture {
        Picture { ends: Vec::new(), ..self }
    }

    pub fn tile(&self, point: Point) -> Tile {
        self.tiles[self.size.index_of(point)]
    }

    pub fn paint(&mut self, point: Point, tile: Tile) {
        self.tiles[self.size.index_of(point)] = tile;
    }

    pub fn ends(&self) -> &[(Point, Role)] {
        &self.ends
    }

    pub fn role(&self, point: Point) -> Option<Role> {
        let place = self.ends.binary_search_by_key(&point, |&(end, _)| end).ok()?;
        Some(self.ends[place].1)
    }
}

/// The tiles of a route, from its start.
pub fn tiles_of(route: &Route) -> impl Iterator<Item = (Point, Tile)> {
    route.points().zip(route.steps.iter().copied().map(Some).chain([None]).map(Tile::Route))
}
