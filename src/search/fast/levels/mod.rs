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
mod vector;

use crate::grid::{Maze, Step};
use crate::search::{Findings, Question};
use crate::support::vector::Backend;
use frontier::Shifts;
use indexing::BitIndexing;
use search::{BITMAPS, Progress, Search};
use vector::VECTOR_BYTES;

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
        let steps = &maze.steps[..];
        if steps.len() == 4 && are_straight(steps) {
            Some(StepSet::Straight)
        } else if steps.len() == 6 && are_straight(&steps[..4]) {
            Some(StepSet::StraightAndStairs)
        } else if steps == Step::KING {
            Some(StepSet::King)
        } else if steps == Step::KNIGHT {
            Some(StepSet::Knight)
        } else {
            None
        }
    }
}

fn are_straight(steps: &[Step]) -> bool {
    steps.iter().all(|step| step.direction().is_some())
}

pub fn answer(
    question: Question,
    maze: &Maze,
    steps: StepSet,
    backend: Backend,
    free_passes: usize,
) -> Findings {
    let indexing = BitIndexing::new(maze);
    // One block holds all the bitmaps. A vector is quicker to store if it is aligned.
    let mut bytes = vec![0; BITMAPS * indexing.length + VECTOR_BYTES];
    let padding = bytes.as_ptr().align_offset(VECTOR_BYTES) % VECTOR_BYTES;
    let mut search = Search::new(question, maze, indexing, &mut bytes[padding..]);

    let budget = free_passes.saturating_mul(indexing.length);
    let progress = backend.run(
        #[inline(always)]
        |_| search_by_bitmap(&mut search, steps, indexing, budget),
    );
    if progress == Progress::OutOfBudget {
        search.by_queue();
    }
    search.findings()
}

/// Each set of steps has `Shifts` of another type, and so gets a copy of the search of its own.
#[inline(always)]
fn search_by_bitmap(
    search: &mut Search<'_>,
    steps: StepSet,
    indexing: BitIndexing,
    budget: usize,
) -> Progress {
    let row = indexing.row_length as isize;
    let layer = indexing.layer_length as isize;
    match steps {
        StepSet::Straight => {
            let shifts = Shifts { same_column: [-row, row], one_column: [0], two_columns: [] };
            search.by_bitmap(shifts, budget)
        }
        StepSet::StraightAndStairs => {
            let same_column = [-layer, -row, row, layer];
            let shifts = Shifts { same_column, one_column: [0], two_columns: [] };
            search.by_bitmap(shifts, budget)
        }
        StepSet::King => {
            let one_column = [-row, 0, row];
            let shifts = Shifts { same_column: [-row, row], one_column, two_columns: [] };
            search.by_bitmap(shifts, budget)
        }
        StepSet::Knight => {
            let one_column = [-2 * row, 2 * row];
            let shifts = Shifts { same_column: [], one_column, two_columns: [-row, row] };
            search.by_bitmap(shifts, budget)
        }
    }
}
