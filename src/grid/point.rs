//! A cell's coordinates, and the four directions.

use crate::support::symbol::plain;
use std::fmt;

/// 0-based, from the top left. Points sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub row: usize,
    pub col: usize,
}

impl Point {
    pub const ORIGIN: Point = Point { row: 0, col: 0 };

    /// `ROW,COL` as people type it: also with a blank, in brackets or in full-width forms.
    pub fn parse(text: &str) -> Option<Point> {
        let text = plain(text);
        let separator = if text.contains(',') { ',' } else { ' ' };
        let (row, col) = text.trim().trim_matches(['(', ')']).split_once(separator)?;
        Some(Point { row: row.trim().parse().ok()?, col: col.trim().parse().ok()? })
    }

    /// The neighbour in `direction`. Past the top or left edge, the subtraction wraps round to a
    /// huge number, which `Size::contains` rejects.
    pub fn toward(self, direction: Direction) -> Point {
        match direction {
            Direction::Up => Point { row: self.row.wrapping_sub(1), ..self },
            Direction::Down => Point { row: self.row.wrapping_add(1), ..self },
            Direction::Left => Point { col: self.col.wrapping_sub(1), ..self },
            Direction::Right => Point { col: self.col.wrapping_add(1), ..self },
        }
    }

    /// The moves between two points if there were no walls.
    pub fn manhattan(self, other: Point) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{},{}", self.row, self.col)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// The order in which a search tries neighbours, unless the problem gives another.
    pub const ALL: [Direction; 4] =
        [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

    pub fn clockwise(self) -> Direction {
        match self {
            Direction::Up => Direction::Right,
            Direction::Right => Direction::Down,
            Direction::Down => Direction::Left,
            Direction::Left => Direction::Up,
        }
    }

    pub fn opposite(self) -> Direction {
        self.clockwise().clockwise()
    }
}
