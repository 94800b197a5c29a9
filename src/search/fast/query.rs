//! The maze as the stages see it: one goal, and the four straight steps.

use crate::grid::{Grid, Point};

/// A maze with one goal, in which the starts and the goal are open.
#[derive(Clone)]
pub struct Query {
    pub grid: Grid,
    pub starts: Vec<Point>,
    pub goal: Point,
    /// The start with the least Manhattan distance to the goal.
    pub nearest_start: Point,
}

impl Query {
    /// `None` if the goal or every start is a wall, so that there is no route.
    pub fn new(grid: Grid, mut starts: Vec<Point>, goal: Point) -> Option<Query> {
        starts.retain(|&start| grid.is_open(start));
        let nearest_start = *starts.iter().min_by_key(|start| start.manhattan(goal))?;
        if !grid.is_open(goal) {
            return None;
        }
        Some(Query { grid, starts, goal, nearest_start })
    }
}
