//! Traces a route, from one bit per cell that the search from the goal has stored.
//!
//! ```text
//!   moves to the goal    5 4 3 2 1 0      A neighbour is always one move nearer or one further.
//!   is `moves & 2` set?  0 0 1 1 0 0      Beside a 3, the 2 has this bit and the 4 does not.
//! ```
//!
//! From the start we always take the first step that leads nearer, which gives the route of BFS.

use super::strips::Strips;
use crate::grid::{Direction, Route, Step};

/// The stored bits of the distances 0, 1, 2, 3 and so on: 0 0 1 1 0 0 1 1 ...
const TWOS: u64 = 0xcccc_cccc_cccc_cccc;

/// Laid out as the strips are. It is empty if only a length is wanted.
pub struct DistanceBits<'a>(pub &'a mut [u64]);

impl DistanceBits<'_> {
    /// Records that `cells` are `moves` from where the search began.
    #[inline(always)]
    pub fn record(&mut self, cells: &[u32], moves: usize) {
        if !self.0.is_empty() && moves & 2 != 0 {
            cells.iter().for_each(|&cell| self.0[cell as usize / 64] |= 1 << (cell % 64));
        }
    }

    /// Whether the cell's stored bit equals `moves & 2`. If not, its distance cannot be `moves`.
    #[inline(always)]
    pub fn may_be_at(&self, cell: u32, moves: usize) -> bool {
        (self.0[cell as usize / 64] >> (cell % 64) & 1 != 0) == (moves & 2 != 0)
    }

    /// Records `length` cells in a line within one strip. The first is `cell`, at `moves`.
    #[inline(always)]
    pub fn record_line(&mut self, cell: u32, direction: Direction, length: u32, moves: usize) {
        if self.0.is_empty() {
            return;
        }
        let (word, bit, line) = (cell as usize / 64, cell % 64, !0 >> (64 - length.min(64)));
        match direction {
            Direction::Right => self.0[word] |= line << bit & rightward(bit, moves),
            Direction::Left => self.0[word] |= line << (bit + 1 - length) & leftward(bit, moves),
            Direction::Up | Direction::Down => {
                for passed in 0..length as usize {
                    let row =
                        if direction == Direction::Up { word - passed } else { word + passed };
                    self.0[row] |= ((moves + passed) as u64 >> 1 & 1) << bit;
                }
            }
        }
    }

    /// Adds to `route` the steps from `cell`, which is `moves` from the goal. `visited` has a 1 for
    /// each cell that the search reached, so there `is_open` means "was reached".
    #[inline(always)]
    pub fn trace(&self, visited: &Strips<'_>, mut cell: u32, mut moves: usize, route: &mut Route) {
        while moves > 0 {
            debug_assert!(visited.is_open(cell), "the route keeps to visited cells");
            let direction = self.first_step_nearer(visited, cell, moves);
            let length =
                self.straight_cells(visited, cell, moves, direction).clamp(1, moves as u32);
            let last =
                if direction == Direction::Left { cell + 1 - length } else { cell + length - 1 };
            cell = visited.neighbour(last, direction);
            moves -= length as usize;
            route.add(Step::STRAIGHT[direction as usize], length as u8);
        }
    }

    #[inline(always)]
    fn first_step_nearer(&self, visited: &Strips<'_>, cell: u32, moves: usize) -> Direction {
        let wanted = if (moves - 1) & 2 != 0 { !0 } else { 0 };
        let is_nearer = |direction| {
            let next = visited.neighbour(cell, direction);
            self.matching(visited, next as usize / 64, wanted) >> (next % 64) & 1 != 0
        };
        if is_nearer(Direction::Up) {
            Direction::Up
        } else if is_nearer(Direction::Down) {
            Direction::Down
        } else if is_nearer(Direction::Left) {
            Direction::Left
        } else {
            Direction::Right
        }
    }

    /// How many cells after `cell`, within its word, are each one move nearer and have no step up
    /// or down that would come first. The route passes those at once.
    #[inline(always)]
    fn straight_cells(
        &self,
        visited: &Strips<'_>,
        cell: u32,
        moves: usize,
        direction: Direction,
    ) -> u32 {
        let (word, bit) = (cell as usize / 64, cell % 64);
        let straight = |pattern: fn(u32, usize) -> u64| {
            self.matching(visited, word, pattern(bit, moves))
                & !self.matching(visited, word - 1, pattern(bit, moves - 1))
                & !self.matching(visited, word + 1, pattern(bit, moves - 1))
        };
        match direction {
            Direction::Left => (straight(rightward) << 1 << (63 - bit)).leading_ones(),
            Direction::Right => (straight(leftward) >> 1 >> bit).trailing_ones(),
            Direction::Up | Direction::Down => 0,
        }
    }

    /// The visited cells of a word whose bits are as in `pattern`.
    #[inline(always)]
    fn matching(&self, visited: &Strips<'_>, word: usize, pattern: u64) -> u64 {
        visited.words[word] & !(self.0[word] ^ pattern)
    }
}

/// The bits of a row in which the moves grow toward the right, and are `moves` at `bit`.
#[inline(always)]
fn rightward(bit: u32, moves: usize) -> u64 {
    TWOS.rotate_left(bit.wrapping_sub(moves as u32))
}

/// The same if they grow toward the left.
#[inline(always)]
fn leftward(bit: u32, moves: usize) -> u64 {
    !TWOS.rotate_left(bit.wrapping_add(moves as u32 + 1))
}
