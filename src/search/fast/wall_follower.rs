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
    let budget_by_sides = STEPS_PER_ROW_OR_COLUMN * (size.rows + size.cols);
    let budget_by_area = size.cells() / CELLS_PER_STEP;
    let mut budget = budget_by_sides.min(budget_by_area);
    for &start in &query.starts {
        let walk = Walk { grid: &query.grid, start, goal: query.goal };
        if !walk.is_cut_off(&mut budget) {
            return false;
        }
    }
    true
}

/// The walk from one start.
struct Walk<'a> {
    grid: &'a Grid,
    start: Point,
    goal: Point,
}

/// How the walk along one wall has ended.
enum WallEnd {
    /// At this cell of the L, which is nearer to the goal.
    BackOnTheL(Point),
    /// Where it began, so the wall cuts the goal off.
    FullCircle,
    OutOfBudget,
}

impl Walk<'_> {
    fn is_cut_off(&self, budget: &mut usize) -> bool {
        let mut here = self.start;
        while here != self.goal && *budget > 0 {
            *budget -= 1;
            let facing = along_the_l(here, self.goal);
            if self.is_open_ahead(here, facing) {
                here = here.toward(facing);
                continue;
            }
            // After a right turn, the wall is on the left.
            match self.follow_wall(here, facing.clockwise(), budget) {
                WallEnd::BackOnTheL(point) => here = point,
                WallEnd::FullCircle => return true,
                WallEnd::OutOfBudget => return false,
            }
        }
        false
    }

    /// Keeps the wall on the left: turns left after a step, and right when blocked.
    fn follow_wall(
        &self,
        first_cell: Point,
        first_facing: Direction,
        budget: &mut usize,
    ) -> WallEnd {
        let first_distance = first_cell.manhattan(self.goal);
        let mut here = first_cell;
        let mut facing = first_facing;
        while !self.is_on_the_l(here) || here.manhattan(self.goal) >= first_distance {
            if self.is_open_ahead(here, facing) {
                here = here.toward(facing);
                facing = facing.clockwise().opposite();
            } else {
                facing = facing.clockwise();
            }
            if here == first_cell && facing == first_facing {
                return WallEnd::FullCircle;
            }
            if *budget == 0 {
                return WallEnd::OutOfBudget;
            }
            *budget -= 1;
        }
        WallEnd::BackOnTheL(here)
    }

    fn is_on_the_l(&self, point: Point) -> bool {
        let Walk { start, goal, .. } = *self;
        if point.col == goal.col && is_between(point.row, start.row, goal.row) {
            return true;
        }
        point.row == start.row && is_between(point.col, start.col, goal.col)
    }

    fn is_open_ahead(&self, point: Point, facing: Direction) -> bool {
        let ahead = self.grid.size().step(point, facing);
        ahead.is_some_and(|ahead| self.grid.is_open(ahead))
    }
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
