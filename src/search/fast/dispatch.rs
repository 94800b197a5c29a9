//! Decides which search answers a question.
//!
//! | Search               | What it can do                                                      |
//! |----------------------|---------------------------------------------------------------------|
//! | stages (see `mod.rs`) | one length or route to one goal, by the four straight steps        |
//! | `narrow`             | one length between two cells of a small maze, by those steps        |
//! | `flood`              | count cells or regions, by those steps or with the diagonals too    |
//! | `levels`             | lengths and counts, also for a knight or layers; no route or region |
//! | `queue`              | everything                                                          |

use super::narrow::{LARGEST, Narrow};
use super::queue::TunedBfs;
use super::{Query, Tuning, flood, levels, shortest_length, shortest_route};
use crate::grid::{Maze, Step};
use crate::search::{Findings, Question, Target, explore};
use crate::support::vector::Backend;
use std::mem::take;

/// Up to these sizes, preparing the stages takes longer than they save.
const SMALL_FOR_LENGTH: usize = 160 * 160;
const SMALL_FOR_ROUTE: usize = 64 * 64;

pub fn answer(question: Question, maze: &mut Maze) -> Findings {
    if suits_narrow(question, maze)
        && let Some(narrow) = Narrow::new(Backend::fastest())
    {
        let size = maze.grid.size();
        // Each row is one word, and the first word is the wall above the maze.
        let rows = &maze.grid.words()[1..=size.rows];
        return length_within(
            maze.limit,
            narrow.length(rows, size.cols, maze.starts[0], maze.goals[0]),
        );
    }

    if suits_stages(question, maze) {
        return answer_by_stages(question, maze);
    }

    if suits_flood(question, maze) {
        let diagonals = maze.steps == Step::KING;
        // A flood fill does not count moves, so it cannot stop at a limit.
        if !question.regions && maze.limit == usize::MAX {
            let reached = flood::reached(&mut maze.grid, &maze.starts, diagonals);
            return Findings { reached, ..Findings::default() };
        }
        if !question.reached && !question.sizes {
            let regions = flood::regions(&mut maze.grid, diagonals);
            return Findings { regions, ..Findings::default() };
        }
    }

    let suits_levels = !question.route && !question.distances && !question.regions;
    if suits_levels && let Some(steps) = levels::StepSet::of(maze) {
        return levels::answer(question, maze, steps, Backend::fastest(), levels::FREE_PASSES);
    }

    explore::answer(question, maze, &mut TunedBfs::default())
}

fn suits_narrow(question: Question, maze: &Maze) -> bool {
    let has_two_ends = maze.starts.len() == 1 && maze.goals.len() == 1;
    let is_small = LARGEST.contains(maze.grid.size().bottom_right());
    is_small
        && has_two_ends
        && question.is_about_one_route()
        && !question.route
        && maze.has_usual_steps()
}

fn suits_stages(question: Question, maze: &Maze) -> bool {
    let small = if question.route { SMALL_FOR_ROUTE } else { SMALL_FOR_LENGTH };
    if maze.grid.size().cells() <= small {
        return false;
    }
    if maze.goals.len() != 1 || !question.is_about_one_route() || !maze.has_usual_steps() {
        return false;
    }
    if question.route {
        // Of several shortest routes, the stages find the first in the order UDLR, from one start.
        return maze.starts.len() == 1 && maze.steps == Step::STRAIGHT;
    }
    true
}

fn suits_flood(question: Question, maze: &Maze) -> bool {
    let only_counts_cells =
        question.target == Target::Nothing && !question.distances && !question.goals;
    only_counts_cells && maze.layers == 1 && (maze.steps == Step::KING || maze.has_usual_steps())
}

/// The stages work in the maze's own bitmap, so they take it out of `maze`.
fn answer_by_stages(question: Question, maze: &mut Maze) -> Findings {
    let tuning = Tuning::for_size(maze.grid.size());
    let grid = take(&mut maze.grid);
    let starts = take(&mut maze.starts);
    let Some(query) = Query::new(grid, starts, maze.goals[0]) else {
        // The goal or every start is a wall.
        return Findings::default();
    };
    if question.route {
        let route = shortest_route(query, tuning);
        Findings::of_route(route.filter(|route| route.moves() <= maze.limit))
    } else {
        length_within(maze.limit, shortest_length(query, tuning))
    }
}

/// A goal that is more than `limit` moves away counts as not reached.
fn length_within(limit: usize, moves: Option<usize>) -> Findings {
    Findings { moves: moves.filter(|&moves| moves <= limit), ..Findings::default() }
}
