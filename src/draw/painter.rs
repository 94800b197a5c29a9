//! Watches a search and paints it. For an animation, it also keeps what changes in each frame.
//!
//! Time passes in ticks: one step of DFS, one whole round of BFS, or one cell of the route.

use super::picture::{Picture, REGION_NAMES, Tile};
use crate::grid::{Maze, Point, Route};
use crate::search::{Algorithm, Observer};
use crate::support::error::{Error, Result};
use crate::support::memory;

/// The cells that change from one moment to the next, in reading order.
pub type Frame = Vec<(Point, Tile)>;

pub struct Painter {
    pub picture: Picture,
    pub explored: usize,
    pub ticks: usize,
    /// `None` keeps no frames.
    ticks_a_frame: Option<usize>,
    frames: Vec<Frame>,
    /// The cells that have changed since the last frame.
    changed: Vec<Point>,
    /// An observer cannot return an error, so this waits for `finish`.
    is_out_of_memory: bool,
    by_rounds: bool,
    /// The cells in the queue or on the stack, and how many of them belong to this round.
    active: usize,
    left_in_round: usize,
    regions: usize,
}

impl Painter {
    pub fn new(maze: &Maze, algorithm: Algorithm) -> Result<Painter> {
        Ok(Painter {
            picture: Picture::of(maze)?,
            explored: 0,
            ticks: 0,
            ticks_a_frame: None,
            frames: Vec::new(),
            changed: Vec::new(),
            is_out_of_memory: false,
            by_rounds: matches!(algorithm, Algorithm::Auto | Algorithm::Bfs),
            active: 0,
            left_in_round: maze.open_starts().count(),
            regions: 0,
        })
    }

    /// From now on, so many ticks make a frame.
    pub fn keep_frames(&mut self, ticks_a_frame: usize) {
        self.end_frame();
        (self.ticks, self.ticks_a_frame) = (0, Some(ticks_a_frame.max(1)));
    }

    /// The search is over, so no cell is active any more.
    pub fn settle(&mut self) {
        for point in self.picture.size.points() {
            if self.picture.tile(point) == Tile::Active {
                self.paint(point, Tile::Explored);
            }
        }
    }

    pub fn walk(&mut self, route: &Route) {
        for (point, step) in route.points().zip(route.steps().map(Some).chain([None])) {
            self.paint(self.picture.place_of(point), Tile::Route(step));
            self.tick();
        }
    }

    /// The last picture, and the frames that led to it.
    pub fn finish(mut self) -> Result<(Picture, Vec<Frame>)> {
        self.end_frame();
        if self.is_out_of_memory {
            Err(Error::OutOfMemory)
        } else {
            Ok((self.picture, self.frames))
        }
    }

    fn paint(&mut self, point: Point, tile: Tile) {
        self.picture.paint(point, tile);
        if self.ticks_a_frame.is_some() && !self.is_out_of_memory {
            self.is_out_of_memory = memory::push(&mut self.changed, point).is_err();
        }
    }

    fn tick(&mut self) {
        self.ticks += 1;
        if self.ticks_a_frame.is_some_and(|ticks| self.ticks.is_multiple_of(ticks)) {
            self.end_frame();
        }
    }

    fn end_frame(&mut self) {
        if !self.changed.is_empty() {
            self.changed.sort_unstable();
            self.changed.dedup();
            let frame = memory::collect(
                self.changed.drain(..).map(|point| (point, self.picture.tile(point))),
            );
            self.is_out_of_memory |=
                frame.and_then(|frame| memory::push(&mut self.frames, frame)).is_err();
        }
    }
}

impl Observer for Painter {
    fn reach(&mut self, point: impl FnOnce() -> Point) {
        let point = self.picture.place_of(point());
        self.explored += usize::from(self.picture.tile(point) == Tile::Open);
        self.active += 1;
        self.paint(point, Tile::Active);
        if !self.by_rounds {
            self.tick();
        }
    }

    fn begin_region(&mut self) {
        (self.regions, self.active, self.left_in_round) = (self.regions + 1, 0, 1);
    }

    fn leave(&mut self, point: impl FnOnce() -> Point) {
        self.active -= 1;
        self.left_in_round = self.left_in_round.saturating_sub(1);
        let region = self.regions.checked_sub(1).map(|number| (number % REGION_NAMES.len()) as u8);
        self.paint(self.picture.place_of(point()), region.map_or(Tile::Explored, Tile::Region));
        if !self.by_rounds || self.left_in_round == 0 {
            self.left_in_round = self.active;
            self.tick();
        }
    }
}
