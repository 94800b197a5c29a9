//! Decides which search answers a question.
//!
//! The bitmap searches are opt-in. Each applies only where this file says so, and everything else
//! goes to `queue.rs`, which handles any maze. They move by shifting bits up, down, left and right,
//! so they cannot handle layers or a knight, and they keep no distances.

use super::queue::TunedBfs;
use super::{Query, Tuning, flood, levels, shortest_length, shortest_route};
use crate::grid::{Maze, Step};
use crate::search::{Findings, Question, Target, explore};
use crate::support::error::Result;
use crate::support::vector::Backend;

/// In a maze of up to this size, preparing a bitmap search takes longer than it saves.
const SMALL_MAZE_CELLS: usize = 256 * 256;

pub fn answer(question: Question, maze: Maze) -> Result<Findings> {
    // Both patterns name every field. So a new field does not compile until someone has decided
    // here what it means for the bitmap searches, which would otherwise ignore it.
    let Question { target, route, reached, goals: counts_goals, distances, regions, open_cells: _ } =
        question;
    let Maze {
        ref grid,
        layers,
        limit,
        ref starts,
        ref goals,
        ref steps,
        // These only matter through the fields above.
        symbols: _,
        given_start: _,
        given_goal: _,
        numbers: _,
        values: _,
    } = maze;

    let is_king = *steps == Step::KING;
    let suits_bitmap = grid.size().cells() > SMALL_MAZE_CELLS
        && layers == 1
        && (maze.is_plain() || is_king)
        && !distances
        && !counts_goals;
    let wants_one_route = suits_bitmap && !is_king && question.is_about_one_route();
    let wants_only_counts = suits_bitmap && target == Target::Nothing;

    let size = grid.size();
    let mut findings = Findings::default();
    match goals[..] {
        [goal] if wants_one_route && !route => {
            if let Some(query) = Query::new(maze.grid, maze.starts, goal) {
                let moves = shortest_length(query, Tuning::for_size(size))?;
                findings.moves = moves.filter(|&moves| moves <= limit);
            }
        }
        // Among several shortest routes, the bitmap search takes the first in the order UDLR.
        [goal] if wants_one_route && starts.len() == 1 && *steps == Step::STRAIGHT => {
            if let Some(query) = Query::new(maze.grid, maze.starts, goal) {
                let route = shortest_route(query, Tuning::for_size(size))?;
                findings = Findings::of_route(route.filter(|route| route.moves() <= limit));
            }
        }
        // A flood fill does not count moves, so it cannot stop at a limit.
        _ if wants_only_counts && !regions && limit == usize::MAX => {
            findings.reached = flood::reached(maze.grid, starts, is_king)?;
        }
        _ if wants_only_counts && !reached => {
            findings.regions = flood::regions(maze.grid, is_king)?
        }
        _ => {
            return match levels::Steps::of(&maze).filter(|_| !route && !distances && !regions) {
                Some(steps) => {
                    levels::answer(question, &maze, steps, Backend::fastest(), levels::FREE_PASSES)
                }
                None => explore::answer(question, &maze, &mut TunedBfs::default()),
            };
        }
    }
    Ok(findings)
}
