//! The values of `from` and `to`: where the starts and the goals are. An "end" is either.

use crate::grid::{Maze, Point, Size};
use crate::support::error::{Error, Result};
use crate::support::symbol::{is_blank, of_number, plain, quoted};
use crate::support::wording::{excerpt, one_of, suggestion};
use std::fmt;
use std::hint::select_unpredictable;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    /// The first cell for a start, and the last for a goal.
    Corner,
    At(Point),
    /// A character that the grid must have. As a goal, it must have exactly one.
    Mark(char),
    /// A mark that the input may have any number of. `some` adds a constraint: at least one.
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
        let mark_in =
            |text: &str| text.parse().ok().or_else(|| of_number(plain(text).parse().ok()?));
        if let Some(mark) = mark_in(text) {
            return Ok(End::Mark(mark));
        }
        // The second parse is for a mark that is itself a blank.
        if let Some((word, mark)) = text.split_once(is_blank)
            && ["every", "some"].contains(&plain(word).as_str())
            && let Some(mark) = mark_in(mark.trim_matches(is_blank)).or(mark.parse().ok())
        {
            return Ok(End::Every(mark));
        }
        if let Ok(end) = one_of(text, &End::NAMES) {
            return Ok(end);
        }
        let message = format!("expected ROW,COL or one character, found `{}`", excerpt(text));
        let examples =
            ["0,4", "S", "every S", "some S", "top", "bottom", "left", "right", "border", "all"];
        Err(Error::new(message).hint(suggestion(&plain(text), &examples)))
    }

    /// The mark of an end such as `some S`.
    pub fn promised_mark(text: &str) -> Option<char> {
        End::parse(text).ok()?.mark().filter(|_| plain(text).starts_with("some"))
    }

    /// Adds the cells that this end stands for in `maze`. No other code turns an end into cells.
    #[inline(always)]
    pub fn locate(self, role: Role, maze: &Maze, cells: &mut Vec<Point>) -> Result<()> {
        let size = maze.grid.size();
        match (self, role) {
            (End::Corner, Role::Start) => cells.push(Point::ORIGIN),
            (End::Corner, Role::Goal) => cells.push(size.bottom_right()),
            (End::Given, Role::Start) => cells.push(maze.given_start),
            (End::Given, Role::Goal) => cells.push(maze.given_goal),
            (End::At(point), _) => cells.push(size.require(role, point)?),
            (End::Every(mark), _) => cells.extend(maze.cells_with(mark)),
            (End::Mark(mark), _) => {
                // The order of the marks is unpredictable, so the loop has no branch on it.
                let (mut count, mut cell) = (0, &Point::ORIGIN);
                for (point, symbol) in &maze.symbols {
                    count += usize::from(*symbol == mark);
                    cell = select_unpredictable(*symbol == mark, point, cell);
                }
                if count != 1 {
                    return locate_several(mark, role, maze, cells);
                }
                cells.push(*cell);
            }
            (End::Edge(edge), _) => {
                cells.extend(edge.points(size).into_iter().filter(|&it| maze.grid.is_open(it)))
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

    pub fn mark(self) -> Option<char> {
        if let End::Mark(symbol) | End::Every(symbol) = self { Some(symbol) } else { None }
    }
}

/// For a mark that is not on exactly one cell. A start may be on several.
#[cold]
fn locate_several(mark: char, role: Role, maze: &Maze, cells: &mut Vec<Point>) -> Result<()> {
    let (found, mark) = (Vec::from_iter(maze.cells_with(mark)), quoted(mark));
    cells.extend(&found);
    match (&found[..], role) {
        ([], _) => Err(Error::new(format!("the maze has no {mark} to mark {role}"))),
        ([first, second, ..], Role::Goal) => {
            let cause = format!("the goal {mark} occurs twice, at {first} and {second}");
            Err(Error::new(cause).hint("for several, write `every` before the mark"))
        }
        _ => Ok(()),
    }
}

impl Edge {
    /// Its cells. Those of `Border` include each corner twice.
    fn points(self, size: Size) -> Vec<Point> {
        let row = |row| (0..size.cols).map(|col| Point { row, col }).collect();
        let column = |col| (0..size.rows).map(|row| Point { row, col }).collect();
        match self {
            Edge::Top => row(0),
            Edge::Bottom => row(size.rows - 1),
            Edge::Left => column(0),
            Edge::Right => column(size.cols - 1),
            Edge::Border => [Edge::Top, Edge::Bottom, Edge::Left, Edge::Right]
                .map(|it| it.points(size))
                .concat(),
        }
    }
}

impl fmt::Display for Role {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(if *self == Role::Start { "the start" } else { "the goal" })
    }
}
