//! The length of a shortest route in a small maze, with AVX2. The whole maze is a few vectors, so a
//! level of BFS is a few shifts, and even a winding maze needs no queue. `levels` is its safe twin.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;

use crate::grid::{Point, Size};
use crate::support::vector::Backend;

/// A row and a wall after it must fit in a word, and the rows and an empty one in 16 vectors.
pub const LARGEST: Size = Size { rows: 63, cols: 63 };

/// Proof that this processor has AVX2. The field is private, so only `new` can make one.
#[derive(Clone, Copy)]
pub struct Narrow(());

impl Narrow {
    pub fn new(backend: Backend) -> Option<Narrow> {
        if backend.has_avx2() { Some(Narrow(())) } else { None }
    }

    /// The fewest moves, or `None` if there is no route. Each row has a bit for each open cell.
    #[inline(always)]
    pub fn length(self, rows: &[u64], cols: usize, start: Point, goal: Point) -> Option<usize> {
        let is_open = |cell: Point| rows[cell.row] >> cell.col & 1 == 1;
        if !is_open(start) || !is_open(goal) {
            return None;
        }
        if start == goal {
            return Some(0);
        }
        #[cfg(target_arch = "x86_64")]
        // SAFETY: a `Narrow` exists only where the processor has AVX2.
        return unsafe { avx2::length(rows, cols, start, goal) };
        #[cfg(not(target_arch = "x86_64"))]
        unreachable!("no other processor has AVX2, so there is no search of {cols} columns")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Family;
    use crate::search::{Algorithm, Question};
    use crate::support::random::Random;
    use crate::testing::{corner_to_corner, describe};
    use std::io::Write;

    #[test]
    fn declines_without_avx2() {
        assert!(Narrow::new(Backend::PORTABLE).is_none());
    }

    #[test]
    fn finds_what_bfs_finds_at_every_size() {
        let Some(narrow) = Narrow::new(Backend::fastest()) else {
            // A running test cannot mark itself as ignored, and `cargo test` hides the `eprintln!`
            // of a test that passes. It does not hide a direct write.
            let notice = "SKIPPED: `narrow` was not tested, because this processor has no AVX2";
            writeln!(std::io::stderr(), "{notice}").unwrap();
            return;
        };

        let mut random = Random::new(9);
        for last in LARGEST.points() {
            let size = Size { rows: last.row + 1, cols: last.col + 1 };
            let mut maze = corner_to_corner(Family::any(&mut random).grid(size, &mut random));
            for _ in 0..3 {
                let start = maze.starts[0];
                let goal = maze.goals[0];
                let expected = Algorithm::Bfs.ask(Question::LENGTH, &mut maze.clone()).moves;
                let found =
                    narrow.length(&maze.grid.words()[1..=size.rows], size.cols, start, goal);
                assert_eq!(found, expected, "{}", describe(&maze));
                maze.starts = vec![any_point(size, &mut random)];
                maze.goals = vec![any_point(size, &mut random)];
            }
        }
    }

    fn any_point(size: Size, random: &mut Random) -> Point {
        Point { row: random.below(size.rows), col: random.below(size.cols) }
    }
}
