//! How a problem writes its mazes down.

use crate::grid::{Point, Size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Format {
    pub cases: Cases,
    pub header: Header,
    /// The characters of open cells and of walls.
    pub open: &'static str,
    pub wall: &'static str,
    /// Whether cells are written with blanks between them. The reader takes both.
    pub spaced: bool,
    pub coordinates: Option<Coordinates>,
    pub starts: &'static [End],
    pub goal: End,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cases {
    One,
    /// The input opens with their number.
    Counted,
    /// The header `0 0` follows the last.
    UntilZeros,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Header {
    RowsAndCols,
    /// One number: the maze is a square.
    Side,
    /// No header: every maze is a square with this side.
    Absent(usize),
}

/// Four numbers that come with each maze: the start's row and column, then the goal's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Coordinates {
    pub before_rows: bool,
    /// The number of the first row and of the first column.
    pub base: usize,
}

/// Where a start or the goal is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    /// Top left for a start, bottom right for the goal.
    Corner,
    At(Point),
    Mark(char),
    /// Where the format's coordinates say.
    Given,
}

impl End {
    pub fn mark(self) -> Option<char> {
        if let End::Mark(symbol) = self { Some(symbol) } else { None }
    }
}

impl Format {
    pub const PLAIN: Format = Format {
        cases: Cases::One,
        header: Header::RowsAndCols,
        open: ".",
        wall: "#",
        spaced: false,
        coordinates: None,
        starts: &[End::Corner],
        goal: End::Corner,
    };

    pub fn ends(self) -> impl Iterator<Item = End> {
        self.starts.iter().copied().chain([self.goal])
    }

    pub fn marks(self) -> impl Iterator<Item = char> {
        self.ends().filter_map(End::mark)
    }

    /// Every character that is a cell.
    pub fn symbols(self) -> impl Iterator<Item = char> {
        self.marks().chain(self.open.chars()).chain(self.wall.chars())
    }

    /// Why no maze of this size can be written in the format, if none can.
    pub fn misfit(self, size: Size) -> Option<String> {
        let need = match self.header {
            Header::Side if size.rows != size.cols => "a square maze".into(),
            Header::Absent(side) if [size.rows, size.cols] != [side; 2] => {
                format!("a {side}x{side} maze")
            }
            _ if self.marks().count() > size.cells() => "a cell for each of its marks".into(),
            _ => return None,
        };
        Some(format!("this problem needs {need}, so {size} will not do"))
    }
}
