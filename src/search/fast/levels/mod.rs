//! BFS with the frontier as a bitmap. It finds lengths and counts, for any ends and any limit.
//!
//! A level, which is all the cells at one distance, costs a pass over every row that the frontier
//! spans. That pays if the level has many cells. So the search keeps a budget: passes spend it, and
//! the cells that they find add to it. In a winding maze it runs out, and `../queue.rs` takes over.

mod bitmap;
mod frontier;
mod layout;
mod search;

use crate::grid::{Maze, Step};
use crate::search::{Findings, Question};
use crate::support::vector::Backend;
use frontier::{Shifts, VECTOR_BYTES};
use layout::Layout;
use search::Search;

/// The first budget, in passes over the whole bitmap. Preparing the queue takes about as long.
pub const FREE_PASSES: usize = 32;

/// Enough for about 20x20 cells, where an allocation would be a good part of the time.
const STACK_BYTES: usize = 672;

/// The sets of steps that this search knows.
#[derive(Clone, Copy)]
pub enum Steps {
    Straight,
    /// Up, down, left and right, and one layer up or down.
    StraightAndStairs,
    King,
    Knight,
}

impl Steps {
    pub fn of(maze: &Maze) -> Option<Steps> {
        let are_straight = |steps: &[Step]| steps.iter().all(|step| step.direction().is_some());
        match &maze.steps[..] {
            steps @ [_, _, _, _] if are_straight(steps) => Some(Steps::Straight),
            steps @ [_, _, _, _, _, _] if are_straight(&steps[..4]) => {
                Some(Steps::StraightAndStairs)
            }
            steps if steps == Step::KING => Some(Steps::King),
            steps if steps == Step::KNIGHT => Some(Steps::Knight),
            _ => None,
        }
    }
}

pub fn answer(
    question: Question,
    maze: &Maze,
    steps: Steps,
    backend: Backend,
    free_passes: usize,
) -> Findings {
    let layout = Layout::new(maze);
    // One block holds all four bitmaps. A vector is quicker to store if it is aligned.
    let (mut on_stack, mut on_heap): ([u8; STACK_BYTES], Vec<u8>);
    let length = 4 * layout.length + VECTOR_BYTES;
    let bytes: &mut [u8] = if length <= STACK_BYTES {
        on_stack = [0; STACK_BYTES];
        &mut on_stack
    } else {
        on_heap = vec![0; length];
        &mut on_heap
    };
    let unaligned = bytes.as_ptr().align_offset(VECTOR_BYTES) % VECTOR_BYTES;
    let mut search = Search::new(question, maze, layout, &mut bytes[unaligned..]);

    let (row, layer) = (layout.row_length as isize, layout.layer_length as isize);
    let budget = free_passes.saturating_mul(layout.length);
    let is_over = backend.run(
        #[inline(always)]
        |_| match steps {
            Steps::Straight => search.by_bitmap(Shifts([-row, row], [0], []), budget),
            Steps::StraightAndStairs => {
                search.by_bitmap(Shifts([-layer, -row, row, layer], [0], []), budget)
            }
            Steps::King => search.by_bitmap(Shifts([-row, row], [-row, 0, row], []), budget),
            Steps::Knight => search.by_bitmap(Shifts([], [-2 * row, 2 * row], [-row, row]), budget),
        },
    );
    if !is_over {
        search.by_queue();
    }
    search.findings()
}
