//! The observer that turns a search into tiles and frames.

use super::picture::{Picture, REGION_NAMES, Tile};
use crate::error::Result;
use crate::grid::{Maze, Point};
use crate::search::{Algorithm, Observer};
use std::collections::BTreeMap;

/// The cells that change from one moment to the next.
pub type Frame = BTreeMap<Point, Tile>;

/// Gathers beats into frames.
#[derive(Default)]
pub struct Reel {
    pub frames: Vec<Frame>,
    pub frame: Frame,
    beats: usize,
    pub beats_a_frame: usize,
}

impl Reel {
    pub fn beat(&mut self) {
        self.beats += 1;
        if self.beats >= self.beats_a_frame {
            self.cut();
        }
    }

    pub fn cut(&mut self) {
        self.beats = 0;
        if !self.frame.is_empty() {
            self.frames.push(std::mem::take(&mut self.frame));
        }
    }
}

/// Watches a search. A beat is one step of DFS, or one whole round of BFS.
pub struct Camera {
    pub picture: Picture,
    pub reel: Option<Reel>,
    by_rounds: bool,
    pub explored: usize,
    active: usize,
    left_in_round: usize,
    pub beats: usize,
    regions: usize,
}

impl Camera {
    pub fn new(maze: &Maze, algorithm: Algorithm, reel: Option<Reel>) -> Result<Camera> {
        Ok(Camera {
            picture: Picture::of(maze)?,
            reel,
            by_rounds: matches!(algorithm, Algorithm::Auto | Algorithm::Bfs),
            explored: 0,
            active: 0,
            left_in_round: maze.open_starts().count(),
            beats: 0,
            regions: 0,
        })
    }

    fn paint(&mut self, point: Point, tile: Tile) {
        self.picture.paint(point, tile);
        if let Some(reel) = &mut self.reel {
            reel.frame.insert(point, tile);
        }
    }

    fn beat(&mut self) {
        self.beats += 1;
        self.reel.iter_mut().for_each(Reel::beat);
    }

    /// The search is over, so no cell is active any more.
    pub fn settle(&mut self) {
        for point in self.picture.size.points() {
            if self.picture.tile(point) == Tile::Active {
                self.paint(point, Tile::Explored);
            }
        }
    }
}

impl Observer for Camera {
    fn reach(&mut self, point: impl FnOnce() -> Point) {
        let point = self.picture.place_of(point());
        self.explored += usize::from(self.picture.tile(point) == Tile::Open);
        self.active += 1;
        self.paint(point, Tile::Active);
        if !self.by_rounds {
            self.beat();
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
            self.beat();
        }
    }
}
