//! A problem's row, put into words.

use super::{Notation, Part, Problem, Promises, Routes};
use crate::input::{Cases, Coordinates, End, Format, Header};

impl Problem {
    /// Labelled lines.
    pub fn describe(&self) -> [(&str, String); 6] {
        let Format { open, wall, spaced, starts, goal, .. } = self.format;
        let spacing = if spaced { ", with blanks between them" } else { "" };
        let (start, goal) = (end(starts[0], "top left"), end(goal, "bottom right"));
        let parts: Vec<String> = self.answer.iter().copied().map(part).collect();
        [
            ("Input", framing(self.format)),
            ("Cells", format!("`{open}` open and `{wall}` wall{spacing}")),
            ("Route", format!("from {start} to {goal}")),
            ("Answer", parts.join(", then ")),
            ("No route", format!("`{}`", self.no_route)),
            ("The judge", promises(self.promises)),
        ]
    }
}

fn framing(format: Format) -> String {
    let mut pieces = match format.header {
        Header::RowsAndCols => vec!["`R C`".into(), "R rows of C cells".into()],
        Header::Side => vec!["`n`".into(), "n rows of n cells".into()],
        Header::Absent(side) => vec![format!("{side} rows of {side} cells, with no header")],
    };
    if let Some(Coordinates { before_rows, base }) = format.coordinates {
        let place = pieces.len() - usize::from(before_rows);
        pieces.insert(place, format!("`r c r c` counted from {base}"));
    }
    let maze = pieces.join(", then ");
    match format.cases {
        Cases::One => maze,
        Cases::Counted => format!("the number of cases; for each, {maze}"),
        Cases::UntilZeros => format!("{maze}; repeated until `0 0`"),
    }
}

fn end(end: End, corner: &str) -> String {
    match end {
        End::Corner => format!("the {corner}"),
        End::At(point) => point.to_string(),
        End::Mark(symbol) => format!("`{symbol}`"),
        End::Given => "`r c`".into(),
    }
}

fn part(part: Part) -> String {
    match part {
        Part::Word(word) => return format!("`{word}`"),
        Part::Cells => "the cells of a shortest route, both ends included",
        Part::Moves => "the moves of a shortest route",
        Part::SpareCells => "the open cells that are not on a shortest route",
        Part::Route(Notation::Coords) => "a line `r c` for each cell of a shortest route",
        Part::Route(Notation::Pairs) => "a line `(r, c)` for each cell of a shortest route",
        Part::Route(Notation::Letters) => "its letters `UDLR`",
    }
    .into()
}

fn promises(promises: Promises) -> String {
    let routes = match promises.routes {
        Routes::MaybeNone => "there may be no route",
        Routes::AtLeastOne => "there is always a route",
        Routes::OneShortest => "there is just one shortest route",
    };
    format!("sides are at most {}; {routes}", promises.largest_side)
}
