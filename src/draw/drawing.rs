//! A search as a picture, and the frames that change it if it is animated.
//!
//! For an animation the search runs twice. The first run counts its ticks, so that the second can
//! put several in a frame when there are too many to show one by one.

use super::painter::{Frame, Painter};
use super::picture::Picture;
use crate::grid::{Maze, Route};
use crate::search::{Algorithm, Findings, Question, Target};
use crate::support::wording::counted;
use std::time::Duration;

const LONGEST_ANIMATION: Duration = Duration::from_secs(13);
const SLOWEST_FRAME: Duration = Duration::from_millis(300);
const MAX_FRAMES: usize = 325;
const MAX_FRAMES_WITH_A_DELAY: usize = 5000;

/// What to show.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub algorithm: Algorithm,
    pub question: Question,
    pub explored: bool,
    pub animate: bool,
    pub delay: Option<Duration>,
    /// Whether the caption counts moves and not cells.
    pub counts_moves: bool,
    pub no_route: &'a str,
}

impl Plan<'_> {
    pub const STILL: Plan<'static> = Plan {
        algorithm: Algorithm::Bfs,
        question: Question::LENGTH,
        explored: false,
        animate: false,
        delay: None,
        counts_moves: false,
        no_route: "No route",
    };
}

pub struct Drawing {
    /// For a still drawing, this is the only picture.
    pub first_picture: Picture,
    pub frames: Vec<Frame>,
    pub delay: Duration,
    pub has_route: bool,
    pub caption: String,
}

impl Drawing {
    pub fn of(maze: &Maze, plan: Plan<'_>) -> Drawing {
        // Distances are shown as the cells that are reached.
        let reached = plan.question.reached || plan.question.distances;
        let question = Question { route: true, reached, distances: false, ..plan.question };
        let mut painter = Painter::new(maze, plan.algorithm);
        let findings = plan.algorithm.watch(question, maze, &mut painter);
        // A goal such as `border` would hide the route, and the cells that it avoids.
        if let (Some(&goal), [_, _, ..]) = (findings.trail.last(), &maze.goals[..]) {
            return Drawing::of(&Maze { goals: vec![goal], ..maze.clone() }, plan);
        }
        let caption = caption(&findings, painter.explored, plan);
        let has_route = findings.route.is_some() || !findings.trail.is_empty();
        let shows_search = plan.explored || !has_route || !question.is_about_one_route();

        // An animation shows the search, and then walks along the route. Each part gets half of the
        // frames, so that a long search leaves enough for the walk.
        let parts = if shows_search && has_route { 2 } else { 1 };
        let max_frames = if plan.delay.is_some() { MAX_FRAMES_WITH_A_DELAY } else { MAX_FRAMES };
        let frames_per_part = max_frames / parts;
        let ticks = painter.ticks;
        if plan.animate || !shows_search {
            painter = Painter::new(maze, plan.algorithm);
        }
        if plan.animate && shows_search {
            painter.keep_frames(ticks.div_ceil(frames_per_part));
            plan.algorithm.watch(question, maze, &mut painter);
        }
        painter.end_search();
        let route =
            || findings.route.iter().flat_map(Route::points).chain(findings.trail.iter().copied());
        if plan.animate && has_route {
            painter.keep_frames(route().count().div_ceil(frames_per_part));
        }
        painter.walk(route(), maze);

        let (last, frames) = painter.finish();
        let first_picture = if plan.animate { Picture::of(maze) } else { last };
        let usual_delay = SLOWEST_FRAME.min(LONGEST_ANIMATION / frames.len().max(1) as u32);
        let delay = plan.delay.unwrap_or(usual_delay);
        Drawing { first_picture, frames, delay, has_route, caption }
    }
}

fn caption(findings: &Findings, explored: usize, plan: Plan<'_>) -> String {
    let question = plan.question;
    let has_costs = !findings.trail.is_empty() && findings.trail.len() != findings.cells();
    let outcome = match findings.moves {
        Some(moves) if plan.counts_moves => format!("Success! {}", counted(moves, "move")),
        Some(_) if has_costs => format!("Success! a cost of {}", findings.cells()),
        Some(_) => format!("Success! {}", counted(findings.cells(), "cell")),
        None => format!("Failed! {}", plan.no_route),
    };
    let mut parts = if question.target == Target::Nothing { Vec::new() } else { vec![outcome] };
    if question.goals {
        parts.push(counted(findings.goals, "goal"));
    }
    if question.needs_whole_search() {
        parts.push(format!("{} reached", counted(findings.reached, "cell")));
    }
    if question.regions {
        parts.push(counted(findings.regions.count, "region"));
        parts.push(format!("the largest of {}", counted(findings.regions.largest, "cell")));
    }
    if question.is_about_one_route() {
        parts.push(format!("{explored} explored"));
    }
    parts.join(", ")
}
