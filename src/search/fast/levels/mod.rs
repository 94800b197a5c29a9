//! BFS with the frontier as a bitmap. It finds lengths and counts, for any ends and any limit.
//!
//! A level, which is all the cells at one distance, costs a pass over every row that the frontier
//! spans. That beats a queue only if the level has many cells. So the search keeps a budget: passes
//! spend it, and the cells that they find add to it. In a winding maze the budget runs out, and
//! `../queue.rs` takes over.

mod bitmap;
mod frontier;
mod indexing;
mod search;

use crate::grid::{Maze, Step};
use crate::search::{Findings, Question};
use crate::support::vector::Backend;
use frontier::{Shifts, VECTOR_BYTES};
use indexing::BitIndexing;
use search::Search;

/// The first budget, in passes over the whole bitmap. Preparing the queue takes about as long.
pub const FREE_PASSES: usize = 32;

/// The sets of steps that this search knows.
#[derive(Clone, Copy)]
pub enum StepSet {
    Straight,
    /// Up, down, left and right, and one layer up or down.
    StraightAndStairs,
    King,
    Knight,
}

impl StepSet {
    pub fn of(maze: &Maze) -> Option<StepSet> {
        let are_straight = |steps: &[Step]| steps.iter().all(|step| step.direction().is_some());
        match &maze.steps[..] {
            steps if steps.len() == 4 && are_straight(steps) => Some(StepSet::Straight),
            steps if steps.len() == 6 && are_straight(&steps[..4]) => {
                Some(StepSet::StraightAndStairs)
            }
            steps if steps == Step::KING => Some(StepSet::King),
            steps if steps == Step::KNIGHT => Some(StepSet::Knight),
            _ => None,
        }
    }
}

pub fn answer(
    question: Question,
    maze: &Maze,
    steps: StepSet,
    backend: Backend,
    free_passes: usize,
) -> Findings {
    let indexing = BitIndexing::new(maze);
    // One block holds all four bitmaps. A vector is quicker to store if it is aligned.
    let mut bytes = vec![0; 4 * indexing.length + VECTOR_BYTES];
    let padding = bytes.as_ptr().align_offset(VECTOR_BYTES) % VECTOR_BYTES;
    let mut search = Search::new(question, maze, indexing, &mut bytes[padding..]);

    let (row, layer) = (indexing.row_length as isize, indexing.layer_length as isize);
    let budget = free_passes.saturating_mul(indexing.length);
    let is_over = backend.run(
        #[inline(always)]
        |_| match steps {
            StepSet::Straight => search.by_bitmap(Shifts([-row, row], [0], []), budget),
            StepSet::StraightAndStairs => {
                search.by_bitmap(Shifts([-layer, -row, row, layer], [0], []), budget)
            }
            StepSet::King => search.by_bitmap(Shifts([-row, row], [-row, 0, row], []), budget),
            StepSet::Knight => {
                search.by_bitmap(Shifts([], [-2 * row, 2 * row], [-row, row]), budget)
            }
        },
    );
    if !is_over {
        search.by_queue();
    }
    search.findings()
}
