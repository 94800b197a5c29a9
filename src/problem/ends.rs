//! The values of `from` and `to`: where the starts and the goals are. An "end" is either.

use super::case::Case;
use crate::grid::{Point, Size};
use crate::support::error::{Error, Result};
use crate::support::symbol::{is_blank, of_number, plain, quoted};
use crate::support::wording::{excerpt, one_of, suggestion};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    /// The first cell for a start, and the last for a goal.
    Corner,
    At(Point),
    /// A character that the grid must have. As a goal, it must have exactly one.
    Symbol(char),
    /// A character that the grid may have any number of. `some` adds a constraint: at least one.
    Every(char),
    /// Where the input's coordinates say.
    Given,
    /// The open cells along an edge of the grid.
    Edge(Edge),
    /// Every open cell must be reached.
    All,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Start,
    Goal,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    Top,
    Bottom,
    Left,
    Right,
    Border,
}

impl End {
    pub const NAMES: [(&str, End); 6] = [
        ("top", End::Edge(Edge::Top)),
        ("bottom", End::Edge(Edge::Bottom)),
        ("left", End::Edge(Edge::Left)),
        ("right", End::Edge(Edge::Right)),
        ("border", End::Edge(Edge::Border)),
        ("all", End::All),
    ];

    pub fn parse(text: &str) -> Result<End> {
        if let Some(point) = Point::parse(text) {
            if point.row.max(point.col) >= Size::MAX_SIDE {
                return Err(Error::new(format!("{point} is outside every maze")));
            }
            return Ok(End::At(point));
        }
        if let Some(symbol) = parse_symbol(text) {
            return Ok(End::Symbol(symbol));
        }
        if let Some(symbol) = parse_every(text) {
            return Ok(End::Every(symbol));
        }
        if let Ok(end) = one_of(text, &End::NAMES) {
            return Ok(end);
        }
        let message = format!("expected ROW,COL or one character, found `{}`", excerpt(text));
        let examples =
            ["0,4", "S", "every S", "some S", "top", "bottom", "left", "right", "border", "all"];
        Err(Error::new(message).hint(suggestion(&plain(text), &examples)))
    }

    /// The character of an end such as `some S`.
    pub fn promised_symbol(text: &str) -> Option<char> {
        if plain(text).starts_with("some") { parse_every(text) } else { None }
    }

    /// Adds the cells that this end stands for in `case`. No other code turns an end into cells.
    pub fn locate(self, role: Role, case: &Case, cells: &mut Vec<Point>) -> Result<()> {
        let size = case.grid.size();
        match (self, role) {
            (End::Corner, Role::Start) => cells.push(Point::ORIGIN),
            (End::Corner, Role::Goal) => cells.push(size.bottom_right()),
            (End::Given, Role::Start) => cells.push(case.given_start),
            (End::Given, Role::Goal) => cells.push(case.given_goal),
            (End::At(point), _) => cells.push(size.require(role, point)?),
            (End::Every(symbol), _) => cells.extend(case.cells_with(symbol)),
            (End::Symbol(symbol), _) => cells.extend(cells_with(symbol, role, case)?),
            (End::Edge(edge), _) => {
                cells.extend(edge.points(size).into_iter().filter(|&cell| case.grid.is_open(cell)));
            }
            // The search compares counts of cells for this, and needs no list.
            (End::All, _) => {}
        }
        Ok(())
    }

    /// Whether it is one cell, whatever the grid holds. So it may be a wall.
    pub fn is_fixed(self) -> bool {
        matches!(self, End::Corner | End::Given | End::At(_))
    }

    pub fn symbol(self) -> Option<char> {
        match self {
            End::Symbol(symbol) | End::Every(symbol) => Some(symbol),
            _ => None,
        }
    }
}

/// One character such as `S`, or a cell's number such as `-1`.
fn parse_symbol(text: &str) -> Option<char> {
    if let Ok(symbol) = text.parse() {
        return Some(symbol);
    }
    of_number(plain(text).parse().ok()?)
}

/// The character in `every S` or `some S`.
fn parse_every(text: &str) -> Option<char> {
    let (word, rest) = text.split_once(is_blank)?;
    if !matches!(plain(word).as_str(), "every" | "some") {
        return None;
    }
    // If nothing is left after trimming, the character may itself be a blank.
    parse_symbol(rest.trim_matches(is_blank)).or(rest.parse().ok())
}

/// A start may be on several cells, and a goal on just one.
fn cells_with(symbol: char, role: Role, case: &Case) -> Result<Vec<Point>> {
    let cells: Vec<Point> = case.cells_with(symbol).collect();
    if cells.is_empty() {
        return Err(Error::new(format!("the maze has no {} to mark {role}", quoted(symbol))));
    }
    if role == Role::Goal
        && let [first, second, ..] = cells[..]
    {
        let cause = format!("the goal {} occurs twice, at {first} and {second}", quoted(symbol));
        return Err(Error::new(cause).hint("for several, write `every` before the mark"));
    }
    Ok(cells)
}

impl Edge {
    /// Its cells. Those of `Border` include each corner twice.
    pub fn points(self, size: Size) -> Vec<Point> {
        let last = size.bottom_right();
        match self {
            Edge::Top => (0..size.cols).map(|col| Point { row: 0, col }).collect(),
            Edge::Bottom => (0..size.cols).map(|col| Point { row: last.row, col }).collect(),
            Edge::Left => (0..size.rows).map(|row| Point { row, col: 0 }).collect(),
            Edge::Right => (0..size.rows).map(|row| Point { row, col: last.col }).collect(),
            Edge::Border => {
                let edges = [Edge::Top, Edge::Bottom, Edge::Left, Edge::Right];
                edges.into_iter().flat_map(|edge| edge.points(size)).collect()
            }
        }
    }
}

impl fmt::Display for Role {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Role::Start => "the start",
            Role::Goal => "the goal",
        })
    }
}
