//! A search as a picture, and the frames that change it if it is animated.
//!
//! For an animation the search runs twice. The first run counts its ticks, so that the second can
//! put several in a frame when there are too many to show one by one.

use super::caption::caption;
use super::painter::{Frame, Painter};
use super::picture::Picture;
use crate::grid::{Maze, Point, Route};
use crate::problem::Group;
use crate::search::{Algorithm, Findings, Question};
use std::time::Duration;

/// The help promises 15 seconds in all, and an SVG holds its last frame for 2.
const LONGEST_ANIMATION: Duration = Duration::from_secs(13);
/// A small maze has few frames, and would crawl if they had to fill `LONGEST_ANIMATION`.
const SLOWEST_FRAME: Duration = Duration::from_millis(300);
/// 25 frames a second for 13 seconds.
const MAX_FRAMES: usize = 325;
/// A user who chooses the delay also chooses to wait, so this only bounds the size of the output.
const MAX_FRAMES_WITH_A_DELAY: usize = 5000;

/// What to show.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub algorithm: Algorithm,
    pub question: Question,
    /// Whether to show the cells that the search visited, even if there is a route to show.
    pub explored: bool,
    pub animate: bool,
    /// The time between two frames, if the user has chosen it.
    pub delay: Option<Duration>,
    /// Whether the caption counts moves and not cells.
    pub counts_moves: bool,
    /// What the caption says after "Failed!".
    pub no_route: &'a str,
    /// The cells that show their own character, such as keys and doors.
    pub marks: &'a [(Point, char)],
    /// The groups of characters whose regions the caption counts.
    pub groups: &'a [Group],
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
        marks: &[],
        groups: &[],
    };

    /// A picture always needs the route, and it shows distances as the cells that are reached.
    fn question_to_search(self) -> Question {
        let reached = self.question.reached || self.question.distances;
        Question { route: true, reached, distances: false, ..self.question }
    }

    /// If there is no route, or the question is about more than a route, the search is the point.
    fn shows_search(self, findings: &Findings) -> bool {
        self.explored || !has_route(findings) || !self.question_to_search().is_about_one_route()
    }

    fn max_frames(self) -> usize {
        if self.delay.is_some() { MAX_FRAMES_WITH_A_DELAY } else { MAX_FRAMES }
    }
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
        let mut painter = Painter::new(maze, plan.marks, plan.algorithm);
        let mut findings = plan.algorithm.watch(plan.question_to_search(), maze, &mut painter);
        findings.regions_of_groups = plan.algorithm.regions_of_groups(maze);

        // Under a rule, a goal such as `border` would hide the route and the cells that it avoids.
        // So we draw the maze with only the goal that was reached.
        if maze.goals.len() > 1
            && let Some(&goal) = findings.trail.last()
        {
            let maze_with_one_goal = Maze { goals: vec![goal], ..maze.clone() };
            return Drawing::of(&maze_with_one_goal, plan);
        }

        let caption = caption(&findings, painter.explored, plan);
        let first_picture;
        let frames;
        if plan.animate {
            first_picture = Picture::of(maze, plan.marks);
            frames = animation(maze, plan, &findings, painter.ticks);
        } else {
            first_picture = still(maze, plan, &findings, painter);
            frames = Vec::new();
        }
        let delay = plan.delay.unwrap_or(usual_delay(frames.len()));
        Drawing { first_picture, frames, delay, has_route: has_route(&findings), caption }
    }
}

/// `painter` has watched the search that led to `findings`.
fn still(maze: &Maze, plan: Plan<'_>, findings: &Findings, mut painter: Painter) -> Picture {
    if !plan.shows_search(findings) {
        painter = Painter::new(maze, plan.marks, plan.algorithm);
    }
    painter.end_search();
    painter.walk(route_cells(findings), maze);
    painter.into_picture()
}

/// Shows the search, which takes `search_ticks`, and then walks along the route.
fn animation(maze: &Maze, plan: Plan<'_>, findings: &Findings, search_ticks: usize) -> Vec<Frame> {
    // Each part gets half of the frames, so that a long search leaves enough for the walk.
    let parts = if plan.shows_search(findings) && has_route(findings) { 2 } else { 1 };
    let frames_per_part = plan.max_frames() / parts;

    let mut painter = Painter::new(maze, plan.marks, plan.algorithm);
    if plan.shows_search(findings) {
        painter.keep_frames(search_ticks.div_ceil(frames_per_part));
        plan.algorithm.watch(plan.question_to_search(), maze, &mut painter);
        painter.end_search();
    }
    if has_route(findings) {
        let walk_ticks = route_cells(findings).count();
        painter.keep_frames(walk_ticks.div_ceil(frames_per_part));
        painter.walk(route_cells(findings), maze);
    }
    painter.into_frames()
}

fn usual_delay(frames: usize) -> Duration {
    let share = LONGEST_ANIMATION / frames.max(1) as u32;
    share.min(SLOWEST_FRAME)
}

fn has_route(findings: &Findings) -> bool {
    findings.route.is_some() || !findings.trail.is_empty()
}

/// From the start to the goal. Under a rule a search gives a `trail`, and perhaps the same cells
/// as a `route` too, which is then left out.
fn route_cells(findings: &Findings) -> impl Iterator<Item = Point> {
    let route = if findings.trail.is_empty() { findings.route.as_ref() } else { None };
    route.into_iter().flat_map(Route::points).chain(findings.trail.iter().copied())
}
