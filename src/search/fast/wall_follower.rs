//! Proves that there is no route by following the wall that is in the way, as in the robot
//! navigation algorithm Bug2.
//!
//! Head for the goal along an L: first the start's row, then the goal's column. On meeting a wall,
//! keep one hand on it until back on the L, nearer the goal. If the goal can be reached at all,
//! the L comes out of that wall at a cell that this walk passes. So a walk that gets back to where
//! it began proves that the goal is cut off. That costs the length of a wall, where a search
//! would cost the area inside it.

use crate::grid::{Direction, Grid, Point};
use crate::search::fast::Query;

/// The budget of steps. Following a jagged wall round half of the maze takes about ten.
const STEPS_PER_ROW_OR_COLUMN: usize = 16;
/// In a narrow maze a search is cheap, so the budget is also at most one step per this many cells.
const CELLS_PER_STEP: usize = 32;

/// False means only that no proof was found within the budget.
pub fn is_sealed(query: &Query) -> bool {
    let size = query.grid.size();
    let mut budget =
        (STEPS_PER_ROW_OR_COLUMN * (size.rows + size.cols)).min(size.cells() / CELLS_PER_STEP);
    query.starts.iter().all(|&start| is_cut_off(&query.grid, start, query.goal, &mut budget))
}

fn is_cut_off(grid: &Grid, start: Point, goal: Point, budget: &mut usize) -> bool {
    let is_on_the_l = |point: Point| {
        point.col == goal.col && is_between(point.row, start.row, goal.row)
            || point.row == start.row && is_between(point.col, start.col, goal.col)
    };
    let is_open_ahead =
        |point, facing| grid.size().step(point, facing).is_some_and(|next| grid.is_open(next));

    let mut here = start;
    while here != goal && *budget > 0 {
        *budget -= 1;
        let mut facing = along_the_l(here, goal);
        if is_open_ahead(here, facing) {
            here = here.toward(facing);
            continue;
        }
        // Follow the wall, keeping it on the left: turn left after a step, and right when blocked.
        facing = facing.clockwise();
        let (met_wall_at, first_facing) = (here, facing);
        while !is_on_the_l(here) || here.manhattan(goal) >= met_wall_at.manhattan(goal) {
            if is_open_ahead(here, facing) {
                (here, facing) = (here.toward(facing), facing.clockwise().opposite());
            } else {
                facing = facing.clockwise();
            }
            if here == met_wall_at && facing == first_facing {
                return true;
            }
            if *budget == 0 {
                return false;
            }
            *budget -= 1;
        }
    }
    false
}

fn is_between(value: usize, one_end: usize, other_end: usize) -> bool {
    (one_end.min(other_end)..=one_end.max(other_end)).contains(&value)
}

fn along_the_l(here: Point, goal: Point) -> Direction {
    if here.col < goal.col {
        Direction::Right
    } else if here.col > goal.col {
        Direction::Left
    } else if here.row < goal.row {
        Direction::Down
    } else {
        Direction::Up
    }
}
