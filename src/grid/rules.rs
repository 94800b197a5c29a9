//! What a maze may have besides walls.
//! Each rule changes what a move costs, or whether it may be made.

use super::Point;
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rules {
    pub costs: Costs,
    pub breaks: Breaks,
    /// The keys that lie somewhere in the maze. Each one doubles the states of a search.
    pub keys: Vec<Key>,
    /// The doors whose key is not in the maze. Unlike walls, they cannot be broken.
    pub locked_doors: Vec<Point>,
    /// Where fire starts, in reading order.
    pub fires: Vec<Point>,
    /// The open cells that fire does not enter.
    pub fireproof: Vec<Point>,
    pub portals: Vec<Portal>,
    /// Groups of cells. One move leads from a cell to any other of its group.
    pub jumps: Vec<Vec<Point>>,
}

/// How many times a route may enter a wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Breaks {
    AtMost(usize),
    /// A wall then only stops fire, and a route cannot start on one.
    Unlimited,
}

impl Default for Breaks {
    fn default() -> Breaks {
        Breaks::AtMost(0)
    }
}

/// What a move costs.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Costs {
    #[default]
    One,
    /// Entering one of these cells takes its cost, and entering any other takes 1.
    OfSomeCells(Vec<(Point, i64)>),
    /// The cost of entering each cell, in reading order.
    OfEachCell(Arc<Vec<i64>>),
    /// The height of each cell, in reading order. A move costs the difference in height.
    Climb(Arc<Vec<i64>>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Key {
    /// Entering any of these gives the key.
    pub cells: Vec<Point>,
    pub doors: Vec<Point>,
}

/// Entering either cell puts a route on the other. They are in reading order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Portal {
    pub first: Point,
    pub second: Point,
}
