//! Watches a search and paints it. For an animation, it also keeps what changes in each frame.
//!
//! Time passes in ticks: one step of DFS, one whole level of BFS, or one cell of the route.

use super::picture::{Picture, REGION_NAMES, Tile};
use crate::grid::{Indexing, Maze, Point, Step};
use crate::search::{Algorithm, Observer};

/// The cells that change from one moment to the next, in reading order.
pub type Frame = Vec<(Point, Tile)>;

#[derive(Default)]
pub struct Painter {
    picture: Picture,
    indexing: Indexing,
    /// The number of different cells that the search has entered.
    pub explored: usize,
    pub ticks: usize,
    /// `None` for a still picture, which needs no frames.
    ticks_per_frame: Option<usize>,
    frames: Vec<Frame>,
    /// The cells that have changed since the last frame.
    changed: Vec<Point>,
    /// Whether a tick is a whole level of BFS: all the cells at one distance from the start.
    is_one_tick_per_level: bool,
    /// The number of cells in the queue or on the stack.
    active: usize,
    /// How many of the active cells belong to the current level of BFS.
    left_in_level: usize,
    /// The number of regions that the search has begun.
    regions: usize,
}

impl Painter {
    pub fn new(maze: &Maze, marks: &[(Point, char)], algorithm: Algorithm) -> Painter {
        Painter {
            picture: Picture::of(maze, marks),
            indexing: Indexing::of(maze),
            is_one_tick_per_level: matches!(algorithm, Algorithm::Auto | Algorithm::Bfs),
            left_in_level: maze.open_starts().count(),
            ..Painter::default()
        }
    }

    /// Starts to record frames.
    pub fn keep_frames(&mut self, ticks_per_frame: usize) {
        self.end_frame();
        self.ticks = 0;
        self.ticks_per_frame = Some(ticks_per_frame.max(1));
    }

    /// The search is over, so no cell is active any more.
    pub fn end_search(&mut self) {
        for point in self.picture.size.points() {
            if self.picture.tile(point) == Tile::Active {
                self.paint(point, Tile::Explored);
            }
        }
    }

    /// Paints a route, from its start to its goal.
    pub fn walk(&mut self, route: impl Iterator<Item = Point>, maze: &Maze) {
        let mut route = route.peekable();
        while let Some(point) = route.next() {
            let step = route.peek().and_then(|&next| step_between(point, next, maze));
            self.paint(self.picture.position_of(point), Tile::Route(step));
            self.tick();
        }
    }

    pub fn into_picture(self) -> Picture {
        self.picture
    }

    pub fn into_frames(mut self) -> Vec<Frame> {
        self.end_frame();
        self.frames
    }

    /// Where the cell with this index in the visited array is in the picture.
    fn position_of(&self, cell: usize) -> Point {
        self.picture.position_of(self.indexing.point_of(cell))
    }

    fn paint(&mut self, point: Point, tile: Tile) {
        self.picture.paint(point, tile);
        if self.ticks_per_frame.is_some() {
            self.changed.push(point);
        }
    }

    fn tick(&mut self) {
        self.ticks += 1;
        if let Some(ticks_per_frame) = self.ticks_per_frame
            && self.ticks.is_multiple_of(ticks_per_frame)
        {
            self.end_frame();
        }
    }

    fn end_frame(&mut self) {
        if self.changed.is_empty() {
            return;
        }
        // A cell may have changed several times, and only its last tile shows.
        self.changed.sort_unstable();
        self.changed.dedup();
        let frame = self.changed.iter().map(|&point| (point, self.picture.tile(point))).collect();
        self.frames.push(frame);
        self.changed.clear();
    }

    /// The tile of a cell that the search has finished with.
    fn finished_tile(&self) -> Tile {
        if self.regions == 0 {
            return Tile::Explored;
        }
        let number = (self.regions - 1) % REGION_NAMES.len();
        Tile::Region(number as u8)
    }
}

/// `None` if no step leads there, as when the route goes through a portal.
fn step_between(from: Point, to: Point, maze: &Maze) -> Option<Step> {
    let layer_rows = maze.layer_size().rows;
    maze.steps.iter().copied().find(|step| step.after(from, layer_rows) == to)
}

impl Observer for Painter {
    fn enter(&mut self, cell: usize) {
        let point = self.position_of(cell);
        if matches!(self.picture.tile(point), Tile::Open | Tile::Mark(_)) {
            self.explored += 1;
        }
        self.active += 1;
        self.paint(point, Tile::Active);
        if !self.is_one_tick_per_level {
            self.tick();
        }
    }

    fn leave(&mut self, cell: usize) {
        self.active -= 1;
        self.left_in_level = self.left_in_level.saturating_sub(1);
        self.paint(self.position_of(cell), self.finished_tile());
        // When a level is done, the queue holds exactly the next level.
        if !self.is_one_tick_per_level || self.left_in_level == 0 {
            self.left_in_level = self.active;
            self.tick();
        }
    }

    fn begin_region(&mut self) {
        self.regions += 1;
        self.active = 0;
        self.left_in_level = 1;
    }
}
