//! A search as a picture and the frames that change it. A still is a film with no frames.
//!
//! The search runs twice. The rehearsal counts its beats, so that the recording can put several in
//! a frame when there are too many to show one by one.

use super::camera::{Camera, Frame, Reel};
use super::picture::{Picture, tiles_of};
use crate::error::Result;
use crate::grid::{Maze, Route};
use crate::search::Algorithm;
use crate::wording::counted;
use std::time::Duration;

const LONGEST_FILM: Duration = Duration::from_secs(13);
const SLOWEST_FRAME: Duration = Duration::from_millis(300);
const MOST_FRAMES: usize = 325;
const MOST_FRAMES_WITH_A_DELAY: usize = 5000;

/// What to show.
#[derive(Clone, Copy)]
pub struct Script<'a> {
    pub algorithm: Algorithm,
    pub explored: bool,
    pub animate: bool,
    pub delay: Option<Duration>,
    /// Whether the caption counts moves and not cells.
    pub counts_moves: bool,
    pub no_route: &'a str,
}

impl Script<'_> {
    pub const STILL: Script<'static> = Script {
        algorithm: Algorithm::Bfs,
        explored: false,
        animate: false,
        delay: None,
        counts_moves: false,
        no_route: "No route",
    };
}

pub struct Film {
    pub opening: Picture,
    pub frames: Vec<Frame>,
    pub delay: Duration,
    pub has_route: bool,
    pub caption: String,
}

impl Film {
    pub fn shoot(maze: &Maze, script: Script<'_>) -> Result<Film> {
        let mut rehearsal = Camera::new(maze, script.algorithm, None)?;
        let route = script.algorithm.route(maze, &mut rehearsal)?;
        let caption = caption(route.as_ref(), rehearsal.explored, script);
        let has_route = route.is_some();
        let shows_search = script.explored || !has_route;
        let walk = || route.iter().flat_map(tiles_of);

        if !script.animate {
            rehearsal.settle();
            let mut opening = if shows_search { rehearsal.picture } else { Picture::of(maze)? };
            walk().for_each(|(point, tile)| opening.paint(point, tile));
            return Ok(Film {
                opening,
                frames: Vec::new(),
                delay: Duration::ZERO,
                has_route,
                caption,
            });
        }

        // The search and the walk share the frames equally, so a long search cannot rush the walk.
        let acts = usize::from(shows_search) + usize::from(has_route);
        let frames_an_act = script.delay.map_or(MOST_FRAMES, |_| MOST_FRAMES_WITH_A_DELAY) / acts;
        let mut reel = Reel::default();
        if shows_search {
            reel.beats_a_frame = rehearsal.beats.div_ceil(frames_an_act);
            let mut camera = Camera::new(maze, script.algorithm, Some(reel))?;
            script.algorithm.route(maze, &mut camera)?;
            camera.settle();
            reel = camera.reel.unwrap_or_default();
            reel.cut();
        }
        reel.beats_a_frame = walk().count().div_ceil(frames_an_act);
        for (point, tile) in walk() {
            reel.frame.insert(point, tile);
            reel.beat();
        }
        reel.cut();
        let unhurried = SLOWEST_FRAME.min(LONGEST_FILM / reel.frames.len().max(1) as u32);
        let delay = script.delay.unwrap_or(unhurried);
        Ok(Film { opening: Picture::of(maze)?, frames: reel.frames, delay, has_route, caption })
    }
}

fn caption(route: Option<&Route>, explored: usize, script: Script<'_>) -> String {
    let outcome = match route {
        Some(route) if script.counts_moves => {
            format!("Success! {}", counted(route.moves(), "move"))
        }
        Some(route) => format!("Success! {}", counted(route.moves() + 1, "cell")),
        None => format!("Failed! {}", script.no_route),
    };
    format!("{outcome}, {explored} explored")
}
