//! A quick try for a route that never steps away from the goal, as open maps have.
//!
//! It goes depth first, a word at a time, keeping near the straight line to the goal. Such a route
//! from the nearest start is as short as any route can be, so success is exact. Failure proves
//! nothing, and puts the bitmap back as it was.

use super::compass::Compass;
use super::patch::Patch;
use crate::error::Result;
use crate::grid::{Grid, Point};
use crate::memory;

/// Words to try, for each row and each word of a row between the two ends.
const PATIENCE: usize = 3;

pub fn exists(grid: &mut Grid, start: Point, goal: Point) -> Result<bool> {
    let compass: Compass = Compass::toward(grid, goal);
    let first: Patch = Patch::at(grid, start);
    let to_go = |patch: Patch| -> (u64, u64) {
        let rows: u32 =
            (patch.word / compass.stride).abs_diff(compass.target.word / compass.stride);
        (u64::from(rows), u64::from(patch.column.abs_diff(compass.target.column)))
    };
    let (all_rows, all_columns): (u64, u64) = to_go(first);
    let budget: usize = PATIENCE * (all_rows + all_columns + 64) as usize;

    let words: &mut [u64] = grid.words_mut();
    let mut stack: Vec<Patch> = vec![first];
    let mut cleared: Vec<Patch> = Vec::new();
    while let Some(patch) = stack.pop().filter(|_| cleared.len() < budget) {
        let run: Patch = compass.slide(patch, words[patch.index()]);
        if run.bits == 0 {
            continue;
        }
        if run.word == compass.target.word && run.bits & compass.target.bits != 0 {
            return Ok(true);
        }
        words[run.index()] &= !run.bits;
        memory::push(&mut cleared, run)?;

        let mut onward: [Option<Patch>; 2] =
            [Some(run.shifted(compass.row_nearer(run))), compass.slide_on(run)];
        let (rows, columns): (u64, u64) = to_go(run);
        if rows * all_columns >= columns * all_rows {
            onward.reverse();
        }
        for next in onward.into_iter().flatten() {
            memory::push(&mut stack, next)?;
        }
    }
    for run in cleared {
        words[run.index()] |= run.bits;
    }
    Ok(false)
}
