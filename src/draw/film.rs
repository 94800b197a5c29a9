//! A search as a picture and the frames that change it. A still is a film with no frames.
//!
//! The search runs twice. The rehearsal counts its beats, so that the recording can put several in
//! a frame when there are too many to show one by one.

use super::camera::{Camera, Frame, Reel};
use super::picture::Picture;
use crate::error::Result;
use crate::grid::Maze;
use crate::search::{Algorithm, Findings, Question, Target};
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
    pub question: Question,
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
        question: Question::LENGTH,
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
        // Distances are shown as the cells that are reached.
        let reached = script.question.reached || script.question.distances;
        let question = Question { route: true, reached, distances: false, ..script.question };
        let findings = script.algorithm.examine(question, maze, &mut rehearsal)?;
        let caption = caption(&findings, rehearsal.explored, script);
        let has_route = findings.route.is_some();
        let shows_search = script.explored || !has_route || !question.is_of_one_route();
        let tiles =
            findings.route.map_or(Ok(Vec::new()), |route| rehearsal.picture.tiles_of(&route))?;
        let walk = || tiles.iter().copied();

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
            script.algorithm.examine(question, maze, &mut camera)?;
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

fn caption(findings: &Findings, explored: usize, script: Script<'_>) -> String {
    let question = script.question;
    let mut parts = Vec::new();
    match findings.moves {
        _ if question.target == Target::Nothing => {}
        Some(moves) if script.counts_moves => {
            parts.push(format!("Success! {}", counted(moves, "move")))
        }
        Some(moves) => parts.push(format!("Success! {}", counted(moves + 1, "cell"))),
        None => parts.push(format!("Failed! {}", script.no_route)),
    }
    if question.goals {
        parts.push(counted(findings.goals, "goal"));
    }
    if question.needs_flood() {
        parts.push(format!("{} reached", counted(findings.reached, "cell")));
    }
    if question.regions {
        let regions = findings.regions;
        parts.push(format!(
            "{}, the largest of {}",
            counted(regions.count, "region"),
            counted(regions.largest, "cell")
        ));
    }
    if question.is_of_one_route() {
        parts.push(format!("{explored} explored"));
    }
    parts.join(", ")
}
