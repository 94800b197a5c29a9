//! Proves that there is no route by walking round the wall that is in the way.
//!
//! Head for the goal along an L: first the start's row, then the goal's column. On meeting a wall,
//! keep one hand on it until back on the L, nearer the goal. If the goal can be reached at all,
//! the L comes out of that wall at a cell that this walk passes. So a walk that gets back to where
//! it began proves the goal sealed off, at the cost of an outline instead of an area.

use crate::grid::{Direction, Grid, Point};
use crate::search::fast::Trip;

/// Steps allowed for each row and column. A rough wall round half of the maze takes about ten.
const STEPS_A_LINE: usize = 16;

/// False means only that no proof was found in time.
pub fn is_sealed(trip: &Trip) -> bool {
    let size = trip.grid.size();
    let mut budget = (STEPS_A_LINE * (size.rows + size.cols)).min(size.cells() / 32);
    trip.starts.iter().all(|&start| is_cut_off(&trip.grid, start, trip.goal, &mut budget))
}

fn is_cut_off(grid: &Grid, start: Point, goal: Point, budget: &mut usize) -> bool {
    let is_on_the_l = |point: Point| {
        point.col == goal.col && is_between(point.row, start.row, goal.row)
            || point.row == start.row && is_between(point.col, start.col, goal.col)
    };
    let is_open_ahead = |point, facing: Direction| {
        grid.is_open_bit(facing.step(grid.bit_of(point), grid.stride() * 64))
    };

    let mut here = start;
    while here != goal && *budget > 0 {
        *budget -= 1;
        let mut facing = along_the_l(here, goal);
        if is_open_ahead(here, facing) {
            here = here.toward(facing);
            continue;
        }
        // With the wall at the left hand.
        facing = facing.clockwise();
        let met_wall = (here, facing);
        while !is_on_the_l(here) || here.manhattan(goal) >= met_wall.0.manhattan(goal) {
            if is_open_ahead(here, facing) {
                (here, facing) = (here.toward(facing), facing.clockwise().opposite());
            } else {
                facing = facing.clockwise();
            }
            if (here, facing) == met_wall {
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
    match (here.col == goal.col, here.col < goal.col, here.row < goal.row) {
        (false, true, _) => Direction::Right,
        (false, false, _) => Direction::Left,
        (true, _, true) => Direction::Down,
        (true, _, false) => Direction::Up,
    }
}
