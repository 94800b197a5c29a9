//! Choices that change the time taken and never the answer. The tests try other values.

use crate::grid::Size;
use crate::support::vector::Backend;

/// `prune` and `hadlock` gain by handling many cells of a row at once, so a row must fill a word.
const FEWEST_COLS_FOR_WORDS: usize = 64;
/// In a smaller maze, `wall_follower` adds a tenth to the time,
/// and a search finds a sealed end soon.
const FEWEST_CELLS_TO_FOLLOW_WALLS: usize = 512 * 512;
/// Starting a thread takes time, which only a large maze wins back. This is about 1450x1450.
const FEWEST_CELLS_FOR_TWO_THREADS: usize = 1 << 21;
/// Each detour widens the area that `hadlock` covers. It may make one for this many cells of the
/// shorter side: 125 detours in a maze of 1000x1000.
const SIDE_PER_DETOUR: usize = 8;
/// `hadlock::route` may handle one mask per this many cells before it must show progress. That is
/// an eighth of a pass over the bitmap, so little is lost if it then gives up.
const CELLS_PER_UNREVIEWED_MASK: usize = 512;
/// Long enough that the halves of `bidirectional` seldom stop to report, and short enough that
/// neither runs far past the other.
const CELLS_PER_TURN: usize = 1 << 15;
/// A small maze gets shorter turns, so that its cells fill this many. Otherwise one half would be
/// done in its first turn, and the other would gain us nothing.
const FEWEST_TURNS: usize = 128;

#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    pub backend: Backend,
    pub two_threads: bool,
    pub follows_walls: bool,
    pub prune: bool,
    /// `hadlock` gives up after this many detours. `None` skips that stage.
    pub max_detours: Option<usize>,
    /// How many masks `hadlock::route` handles before it first checks whether to give up.
    pub work_before_review: usize,
    /// How many cells each half of `bidirectional` visits before it reports to the other.
    pub cells_per_turn: usize,
}

impl Tuning {
    pub fn for_size(size: Size) -> Tuning {
        let is_wide = size.cols >= FEWEST_COLS_FOR_WORDS;
        let shorter_side = size.rows.min(size.cols);
        Tuning {
            backend: Backend::fastest(),
            two_threads: size.cells() >= FEWEST_CELLS_FOR_TWO_THREADS,
            follows_walls: size.cells() >= FEWEST_CELLS_TO_FOLLOW_WALLS,
            prune: is_wide,
            max_detours: if is_wide { Some(shorter_side / SIDE_PER_DETOUR) } else { None },
            work_before_review: size.cells() / CELLS_PER_UNREVIEWED_MASK,
            cells_per_turn: CELLS_PER_TURN.min(size.cells() / FEWEST_TURNS + 1),
        }
    }
}
