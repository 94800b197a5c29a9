//! What a walk from the goal leaves behind, so that a route can be read off it: one bit a cell.
//!
//! ```text
//!   moves to the goal    5 4 3 2 1 0      A neighbour is always one move nearer or one further.
//!   its bit of value 2   0 0 1 1 0 0      Those two differ in this bit, so it tells them apart.
//! ```
//!
//! From the start, the first step that leads nearer is then the one that BFS would have taken.

use super::strips::Strips;
use crate::grid::{Direction, Route, Step};
use crate::support::error::Result;

/// The bits of a word whose places have the bit of value 2.
const TWOS: u64 = 0xcccc_cccc_cccc_cccc;

/// Laid out as the strips are. It is empty if only a length is wanted.
pub struct Trail<'a>(pub &'a mut [u64]);

impl Trail<'_> {
    #[inline(always)]
    pub fn note(&mut self, cells: &[u32], moves: usize) {
        if !self.0.is_empty() && moves & 2 != 0 {
            cells.iter().for_each(|&cell| self.0[cell as usize / 64] |= 1 << (cell % 64));
        }
    }

    /// Notes `length` cells in a line within one strip. The first is `cell`, at `moves`.
    #[inline(always)]
    pub fn note_line(&mut self, cell: u32, way: Direction, length: u32, moves: usize) {
        if self.0.is_empty() {
            return;
        }
        let (word, place, line) = (cell as usize / 64, cell % 64, !0 >> (64 - length.min(64)));
        match way {
            Direction::Right => self.0[word] |= line << place & rightward(place, moves),
            Direction::Left => {
                self.0[word] |= line << (place + 1 - length) & leftward(place, moves)
            }
            Direction::Up | Direction::Down => {
                for passed in 0..length as usize {
                    let row = if way == Direction::Up { word - passed } else { word + passed };
                    self.0[row] |= ((moves + passed) as u64 >> 1 & 1) << place;
                }
            }
        }
    }

    /// Adds the steps from `cell`, which is `moves` from the goal. `visited` has the walk's cells.
    #[inline(always)]
    pub fn follow(
        &self,
        visited: &Strips<'_>,
        mut cell: u32,
        mut moves: usize,
        route: &mut Route,
    ) -> Result<()> {
        while moves > 0 {
            let (word, place) = (cell as usize / 64, cell % 64);
            debug_assert!(visited.is_open(cell), "the route keeps to the walk's cells");
            let wanted = if (moves - 1) & 2 != 0 { !0 } else { 0 };
            let is_nearer = |word| self.agreeing(visited, word, wanted) >> place & 1 != 0;
            let left = visited.neighbour(cell, Direction::Left);
            let way = if is_nearer(word - 1) {
                Direction::Up
            } else if is_nearer(word + 1) {
                Direction::Down
            } else if self.agreeing(visited, left as usize / 64, wanted) >> (left % 64) & 1 != 0 {
                Direction::Left
            } else {
                Direction::Right
            };
            // Along a row, it passes at once the cells that lead on and have no nearer way up or down.
            let passed = match way {
                Direction::Left => (self.straight(
                    visited,
                    word,
                    rightward(place, moves - 1),
                    rightward(place, moves),
                ) << 1
                    << (63 - place))
                    .leading_ones(),
                Direction::Right => (self.straight(
                    visited,
                    word,
                    leftward(place, moves - 1),
                    leftward(place, moves),
                ) >> 1
                    >> place)
                    .trailing_ones(),
                Direction::Up | Direction::Down => 0,
            };
            // The last of them may be a dead end's mouth or the goal, so it gets a look of its own.
            let length = passed.max(1).min(moves as u32);
            let before = if way == Direction::Left { cell + 1 - length } else { cell + length - 1 };
            (cell, moves) = (visited.neighbour(before, way), moves - length as usize);
            route.add(Step::STRAIGHT[way as usize], length as u8)?;
        }
        Ok(())
    }

    /// The visited cells of a word whose bits are as in `pattern`.
    #[inline(always)]
    fn agreeing(&self, visited: &Strips<'_>, word: usize, pattern: u64) -> u64 {
        visited.words[word] & !(self.0[word] ^ pattern)
    }

    /// The cells of a word that agree with `own`, while those above and below are not `nearer`.
    #[inline(always)]
    fn straight(&self, visited: &Strips<'_>, word: usize, nearer: u64, own: u64) -> u64 {
        self.agreeing(visited, word, own)
            & !self.agreeing(visited, word - 1, nearer)
            & !self.agreeing(visited, word + 1, nearer)
    }
}

/// The bits of a row in which the moves grow toward the right, and are `moves` at `place`.
#[inline(always)]
fn rightward(place: u32, moves: usize) -> u64 {
    TWOS.rotate_left(place.wrapping_sub(moves as u32))
}

/// The same if they grow toward the left.
#[inline(always)]
fn leftward(place: u32, moves: usize) -> u64 {
    !TWOS.rotate_left(place.wrapping_add(moves as u32 + 1))
}
