//! Decides which search answers a question.
//!
//! | Search               | What it can do                                                      |
//! |----------------------|---------------------------------------------------------------------|
//! | stages (see `mod.rs`) | one length or route to one goal, by the four straight steps        |
//! | `narrow`             | one length between two cells of a small maze, by those steps        |
//! | `flood`              | count cells or regions, by those steps or with the diagonals too    |
//! | `levels`             | lengths and counts, also for a knight or layers; no route or region |
//! | `queue`              | everything                                                          |

use super::queue::TunedBfs;
use super::{Query, Tuning, flood, levels, shortest_length, shortest_route};
use crate::grid::{Maze, Step};
use crate::search::{Findings, Question, Target, explore};
use crate::support::vector::Backend;
use std::mem::take;

/// Up to these sizes, preparing the stages takes longer than they save.
const SMALL_FOR_LENGTH: usize = 160 * 160;
const SMALL_FOR_ROUTE: usize = 64 * 64;

/// Only the test for a small maze is inlined, since an input may have many thousands of those.
#[inline(always)]
pub fn answer(question: Question, maze: &mut Maze) -> Findings {
    #[cfg(target_arch = "x86_64")]
    if let (&[start], &[goal]) = (&maze.starts[..], &maze.goals[..])
        && question.is_about_one_route()
        && !question.route
        && maze.has_usual_steps()
        && let Some(moves) = super::narrow::length(&maze.grid, start, goal, Backend::fastest())
    {
        return Findings { moves: moves.filter(|&it| it <= maze.limit), ..Findings::default() };
    }
    answer_any(question, maze)
}

#[inline(never)]
fn answer_any(question: Question, maze: &mut Maze) -> Findings {
    let Question { target, route, reached, goals: counts_goals, distances, regions, .. } = question;
    let Maze { ref grid, layers, limit, ref starts, ref goals, ref steps, .. } = *maze;

    let is_large = grid.size().cells() > if route { SMALL_FOR_ROUTE } else { SMALL_FOR_LENGTH };
    if let [goal] = goals[..]
        && is_large
        && question.is_about_one_route()
        && maze.has_usual_steps()
        // Of several shortest routes, the stages find the first in the order UDLR, from one start.
        && (!route || starts.len() == 1 && *steps == Step::STRAIGHT)
    {
        let tuning = Tuning::for_size(grid.size());
        let Some(query) = Query::new(take(&mut maze.grid), take(&mut maze.starts), goal) else {
            // The goal or every start is a wall.
            return Findings::default();
        };
        return if route {
            Findings::of_route(shortest_route(query, tuning).filter(|it| it.moves() <= limit))
        } else {
            let moves = shortest_length(query, tuning).filter(|&moves| moves <= limit);
            Findings { moves, ..Findings::default() }
        };
    }

    if target == Target::Nothing && layers == 1 && !distances && !counts_goals {
        let diagonals = *steps == Step::KING;
        let suits_flood = diagonals || maze.has_usual_steps();
        // A flood fill does not count moves, so it cannot stop at a limit.
        if suits_flood && !regions && limit == usize::MAX {
            let reached = flood::reached(&mut maze.grid, &maze.starts, diagonals);
            return Findings { reached, ..Findings::default() };
        }
        if suits_flood && !reached && !question.sizes {
            let regions = flood::regions(&mut maze.grid, diagonals);
            return Findings { regions, ..Findings::default() };
        }
    }

    match levels::StepSet::of(maze) {
        Some(steps) if !route && !distances && !regions => {
            levels::answer(question, maze, steps, Backend::fastest(), levels::FREE_PASSES)
        }
        _ => explore::answer(question, maze, &mut TunedBfs::default()),
    }
}
