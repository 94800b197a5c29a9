//! How a problem writes its mazes down: the framing, the cells, and where the ends are.

use super::layout::{Layout, Word};
use super::settings::Settings;
use crate::error::{Error, Result};
use crate::grid::{Point, Size};
use crate::symbol::is_line_end;
use crate::wording::excerpt;

#[derive(Clone, Debug, PartialEq)]
pub struct Format {
    pub repeat: Repeat,
    pub layout: Layout,
    /// The size of every maze, if the layout has none.
    pub size: Option<Size>,
    /// The number of the first row and column, in the input's coordinates.
    pub base: usize,
    /// The characters of open cells and of walls.
    pub open: String,
    pub wall: String,
    /// Whether we write blanks between cells. The reader takes both.
    pub spaced: bool,
    pub starts: Vec<End>,
    pub goals: Vec<End>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Repeat {
    Once,
    /// The input opens with the number of cases.
    Counted,
    /// A header of zeros follows the last case.
    UntilZeros,
    UntilEnd,
}

impl Repeat {
    pub const NAMES: [(&str, Repeat); 4] = [
        ("once", Repeat::Once),
        ("counted", Repeat::Counted),
        ("until-zeros", Repeat::UntilZeros),
        ("until-end", Repeat::UntilEnd),
    ];
}

/// Where a start or a goal is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    /// Top left for a start, bottom right for a goal.
    Corner,
    At(Point),
    Mark(char),
    /// Where the input's coordinates say.
    Given,
}

impl End {
    pub fn mark(self) -> Option<char> {
        if let End::Mark(symbol) = self { Some(symbol) } else { None }
    }
}

pub fn parse_end(text: &str) -> Result<End> {
    match (Point::parse(text), text.parse()) {
        (Some(point), _) if point.row.max(point.col) >= Size::MAX_SIDE => {
            Err(Error::new(format!("{point} is outside every maze")))
        }
        (Some(point), _) => Ok(End::At(point)),
        (_, Ok(mark)) => Ok(End::Mark(mark)),
        _ => {
            Err(Error::new(format!("expected ROW,COL or one character, found `{}`", excerpt(text)))
                .hint("for example `0,4` or `S`"))
        }
    }
}

impl Format {
    pub fn new(settings: &Settings) -> Result<Format> {
        let layout = settings.all("input", Layout::parse)?.remove(0);
        let ends = |key, word| -> Result<Vec<End>> {
            let mut ends = Vec::new();
            for end in settings.all(key, parse_end)? {
                ends.extend(Some(end).filter(|end| !ends.contains(end)));
            }
            if ends.is_empty() {
                ends.push(if layout.has(word) { End::Given } else { End::Corner });
            }
            Ok(ends)
        };
        let size = || settings.one("size", "rows and columns, such as `5x5`", parse_size);
        let format = Format {
            repeat: settings.choice("repeat", &Repeat::NAMES)?,
            size: settings.has("size").then(size).transpose()?,
            base: settings.choice("base", &[("0", 0), ("1", 1)])?,
            open: settings.text("open").into(),
            wall: settings.text("wall").into(),
            spaced: settings.is_yes("spaced")?,
            starts: ends("from", Word::StartRow)?,
            goals: ends("to", Word::GoalRow)?,
            layout,
        };
        format.check_framing(settings)?;
        format.check_cells(settings)?;
        Ok(format)
    }

    fn check_framing(&self, settings: &Settings) -> Result<()> {
        let refuse = |key, cause: &str| Err(settings.blame(&["input", key], cause));
        match self.size {
            Some(_) if self.layout.has_size() => {
                return refuse(
                    "size",
                    "`size` is for an input that has no size, as `input = grid`",
                );
            }
            None if !self.layout.has_size() => {
                return refuse("size", "expected `rows cols` or `side` in the input, or a `size`");
            }
            _ => {}
        }
        if let Some(size) = self.size {
            size.fault().map_or(Ok(()), |fault| Err(settings.blame(&["size"], fault)))?;
            for end in self.ends() {
                if let End::At(point) = end {
                    size.require("the end", point).map_err(|error| {
                        settings.blame(&["size", "from", "to"], error.to_string())
                    })?;
                }
            }
        }
        if self.base == 1 && !self.layout.has_coordinates() {
            return Err(settings
                .blame(&["base"], "this does not apply: the input has no coordinates")
                .hint("`from` and `to` count from 0; `{row+1}` prints a row counted from 1"));
        }
        if self.repeat == Repeat::UntilZeros && self.layout.header_length() == 0 {
            return refuse("repeat", "`until-zeros` needs an input that starts with numbers");
        }
        Ok(())
    }

    fn check_cells(&self, settings: &Settings) -> Result<()> {
        let is_wall = |&symbol: &char| self.wall.contains(symbol);
        if self.open.is_empty() || self.wall.is_empty() {
            let key = if self.open.is_empty() { "open" } else { "wall" };
            Err(settings.blame(&[key], "expected at least one character"))
        } else if let Some(symbol) = self.open.chars().find(is_wall) {
            Err(settings
                .blame(&["open", "wall"], format!("{symbol:?} cannot be both open and a wall"))
                .hint("give --open and --wall characters of their own; the defaults are . and #"))
        } else if let Some(mark) = self.marks().find(is_wall) {
            let cause = format!("the mark {mark:?} is a wall's character");
            Err(settings.blame(&["from", "to", "wall"], cause))
        } else if self.symbols().any(is_line_end) {
            Err(settings.blame(&["open", "wall", "from", "to"], "a line end cannot be a cell"))
        } else {
            Ok(())
        }
    }

    /// The starts, and then the goals.
    pub fn ends(&self) -> impl Iterator<Item = End> {
        self.starts.iter().chain(&self.goals).copied()
    }

    pub fn marks(&self) -> impl Iterator<Item = char> {
        self.ends().filter_map(End::mark)
    }

    /// Every character that is a cell.
    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.marks().chain(self.open.chars()).chain(self.wall.chars())
    }
}

fn parse_size(text: &str) -> Option<Size> {
    let (rows, cols) = text.split_once(['x', '×', '*'])?;
    Some(Size { rows: rows.trim().parse().ok()?, cols: cols.trim().parse().ok()? })
}
