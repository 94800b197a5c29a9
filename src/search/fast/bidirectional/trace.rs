//! Traces a route, from one bit per cell that the search from the goal has stored.
//!
//! ```text
//!   moves to the goal    5 4 3 2 1 0      A neighbour is always one move nearer or one further.
//!   is `moves & 2` set?  0 0 1 1 0 0      Beside a 3, the 2 has this bit and the 4 does not.
//! ```
//!
//! From the start we always take the first step that leads nearer, which gives the route of BFS.

use super::strips::{Strips, bit_of, word_of};
use crate::grid::{Direction, Route, Step};
use crate::support::bits::{is_set, low_bits};

/// The stored bits of the distances 0, 1, 2, 3 and so on: 0 0 1 1 0 0 1 1 ...
const TWOS: u64 = 0xcccc_cccc_cccc_cccc;

pub struct DistanceBits<'a> {
    /// Laid out as the strips are. It is empty if only a length is wanted.
    pub words: &'a mut [u64],
}

impl DistanceBits<'_> {
    /// For a search that wants only a length, and records nothing.
    pub fn none() -> Self {
        DistanceBits { words: &mut [] }
    }

    /// Records that `cells` are `moves` from where the search began.
    #[inline(always)]
    pub fn record(&mut self, cells: &[u32], moves: usize) {
        if self.words.is_empty() || !stored_bit(moves) {
            return;
        }
        for &cell in cells {
            self.words[word_of(cell)] |= 1 << bit_of(cell);
        }
    }

    /// Whether the cell's stored bit is that of `moves`. If not, its distance cannot be `moves`.
    #[inline(always)]
    pub fn may_be_at(&self, cell: u32, moves: usize) -> bool {
        is_set(self.words[word_of(cell)], bit_of(cell) as usize) == stored_bit(moves)
    }

    /// Records `length` cells in a line within one strip. The first is `cell`, at `moves`.
    #[inline(always)]
    pub fn record_line(&mut self, cell: u32, direction: Direction, length: u32, moves: usize) {
        if self.words.is_empty() {
            return;
        }
        let word = word_of(cell);
        let bit = bit_of(cell);
        match direction {
            Direction::Right => {
                let line = low_bits(length) << bit;
                self.words[word] |= line & growing_rightward(bit, moves);
            }
            Direction::Left => {
                let line = low_bits(length) << (bit + 1 - length);
                self.words[word] |= line & growing_leftward(bit, moves);
            }
            Direction::Up | Direction::Down => {
                for passed in 0..length as usize {
                    let row =
                        if direction == Direction::Up { word - passed } else { word + passed };
                    self.words[row] |= u64::from(stored_bit(moves + passed)) << bit;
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
            if matches!(direction, Direction::Up | Direction::Down) {
                // The route goes straight on for as long as that leads nearer. Only a step up is
                // preferred to a step down, and after a step down it would lead back.
                let mut steps = 0;
                while steps < u8::MAX
                    && moves > 0
                    && self.leads_nearer(visited, cell, moves, direction)
                {
                    cell = visited.neighbour(cell, direction);
                    moves -= 1;
                    steps += 1;
                }
                route.add(Step::STRAIGHT[direction as usize], steps);
                continue;
            }
            let straight_cells = self.straight_cells(visited, cell, moves, direction);
            let steps = straight_cells.clamp(1, moves as u32);
            // All but the last step stay in the word.
            let before_last_step =
                if direction == Direction::Left { cell + 1 - steps } else { cell + steps - 1 };
            cell = visited.neighbour(before_last_step, direction);
            moves -= steps as usize;
            route.add(Step::STRAIGHT[direction as usize], steps as u8);
        }
    }

    #[inline(always)]
    fn first_step_nearer(&self, visited: &Strips<'_>, cell: u32, moves: usize) -> Direction {
        if self.leads_nearer(visited, cell, moves, Direction::Up) {
            Direction::Up
        } else if self.leads_nearer(visited, cell, moves, Direction::Down) {
            Direction::Down
        } else if self.leads_nearer(visited, cell, moves, Direction::Left) {
            Direction::Left
        } else {
            Direction::Right
        }
    }

    /// Whether a step from `cell`, which is `moves` from the goal, leads to a cell at `moves - 1`.
    #[inline(always)]
    fn leads_nearer(
        &self,
        visited: &Strips<'_>,
        cell: u32,
        moves: usize,
        direction: Direction,
    ) -> bool {
        let next = visited.neighbour(cell, direction);
        let pattern = if stored_bit(moves - 1) { u64::MAX } else { 0 };
        is_set(self.matching(visited, word_of(next), pattern), bit_of(next) as usize)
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
        let word = word_of(cell);
        let bit = bit_of(cell);
        // Each arm shifts `cell` just out of the word, and counts the ones from that end. Two
        // shifts are needed, because one shift by 64 is not allowed.
        match direction {
            Direction::Left => {
                let own_row = growing_rightward(bit, moves);
                let nearer_row = growing_rightward(bit, moves - 1);
                let straight = self.matching_only_here(visited, word, own_row, nearer_row);
                (straight << 1 << (63 - bit)).leading_ones()
            }
            Direction::Right => {
                let own_row = growing_leftward(bit, moves);
                let nearer_row = growing_leftward(bit, moves - 1);
                let straight = self.matching_only_here(visited, word, own_row, nearer_row);
                (straight >> 1 >> bit).trailing_ones()
            }
            Direction::Up | Direction::Down => 0,
        }
    }

    /// The cells of a word that match the pattern `own_row`, while neither the cell above nor the
    /// cell below matches the pattern `nearer_row`.
    #[inline(always)]
    fn matching_only_here(
        &self,
        visited: &Strips<'_>,
        word: usize,
        own_row: u64,
        nearer_row: u64,
    ) -> u64 {
        let here = self.matching(visited, word, own_row);
        let above = self.matching(visited, word - 1, nearer_row);
        let below = self.matching(visited, word + 1, nearer_row);
        here & !above & !below
    }

    /// The visited cells of a word whose stored bits are as in `pattern`.
    #[inline(always)]
    fn matching(&self, visited: &Strips<'_>, word: usize, pattern: u64) -> u64 {
        let differing = self.words[word] ^ pattern;
        visited.words[word] & !differing
    }
}

/// The one bit that is stored of a distance.
#[inline(always)]
fn stored_bit(moves: usize) -> bool {
    moves & 2 != 0
}

/// The stored bits of a row in which the moves grow toward the right, and are `moves` at `bit`.
/// `TWOS` has the distance `moves` at the bit `moves`, so it is rotated by the difference.
#[inline(always)]
fn growing_rightward(bit: u32, moves: usize) -> u64 {
    TWOS.rotate_left(bit.wrapping_sub(moves as u32))
}

/// The same if they grow toward the left. `!TWOS` is 1 1 0 0 ..., the bits of the distances 3, 2, 1
/// and 0. The pattern repeats every 4 bits, so it has the distance `moves` at the bit `-moves - 1`.
#[inline(always)]
fn growing_leftward(bit: u32, moves: usize) -> u64 {
    !TWOS.rotate_left(bit.wrapping_add(moves as u32 + 1))
}
