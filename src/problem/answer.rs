//! Fills a problem's placeholders with what the search found.

use super::writing::{write_distances, write_letters, write_number};
use super::{Field, Line, Piece, Problem};
use crate::grid::Point;
use crate::search::Findings;
use std::io::{self, Write};

pub struct Answer<'a> {
    pub problem: &'a Problem,
    /// The number of the case, from 1.
    pub case: usize,
    pub findings: Findings,
}

impl<'a> Answer<'a> {
    pub fn lines(&self) -> &'a [Line] {
        if self.has_failed() { self.problem.otherwise() } else { self.problem.answer() }
    }

    /// Whether there is a goal, and no way to it.
    pub fn has_failed(&self) -> bool {
        self.findings.moves.is_none() && self.problem.has_goal()
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        self.lines().iter().try_for_each(|line| self.write_line(line, out))
    }

    pub fn to_text(&self) -> String {
        let mut text = Vec::new();
        self.write(&mut text).ok();
        String::from_utf8_lossy(&text).into()
    }

    /// A line is written once, or once for each row of distances, cell of the route, or region.
    fn write_line(&self, line: &Line, out: &mut impl Write) -> io::Result<()> {
        let mut write_at =
            |point| self.fill(&line.0, point, out).and_then(|()| out.write_all(b"\n"));
        match &self.findings {
            Findings { distances: Some(distances), .. } if line.has(Field::Distances) => {
                (0..distances.size.rows).try_for_each(|row| write_at(Point { row, col: 0 }))
            }
            Findings { route: Some(route), .. } if line.is_per_cell() => {
                route.points().try_for_each(write_at)
            }
            Findings { sizes, .. } if self.problem.question().sizes && line.has(Field::Size) => {
                (0..sizes.len()).try_for_each(|row| write_at(Point { row, col: 0 }))
            }
            _ => write_at(Point::ORIGIN),
        }
    }

    pub fn text(&self, pieces: &[Piece], here: Point) -> String {
        let mut text = Vec::new();
        self.fill(pieces, here, &mut text).ok();
        String::from_utf8_lossy(&text).into()
    }

    /// `here` is the cell that `{row}` and `{col}` name. Its row is the one that `{distances}`
    /// lists, or the region whose `{size}` is meant.
    fn fill(&self, pieces: &[Piece], here: Point, out: &mut impl Write) -> io::Result<()> {
        pieces.iter().try_for_each(|piece| match *piece {
            Piece::Text(ref text) => out.write_all(text.as_bytes()),
            Piece::Field(field, shift) => self.write_field(field, shift, here, out),
        })
    }

    fn write_field(
        &self,
        field: Field,
        shift: i64,
        here: Point,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let findings = &self.findings;
        let moves = findings.moves.unwrap_or(0);
        let number = match field {
            Field::Cells => findings.cells(),
            Field::Moves => moves,
            Field::Spare => findings.open_cells.saturating_sub(moves + 1),
            Field::Case => self.case,
            Field::Row => here.row,
            Field::Col => here.col,
            Field::Reached => findings.reached,
            Field::Goals => findings.goals,
            Field::Regions => findings.regions.count,
            Field::Largest => findings.regions.largest,
            Field::Size => findings.sizes[here.row],
            Field::Reference => return Ok(()),
            Field::Letters => {
                let Some(route) = &findings.route else { return Ok(()) };
                return write_letters(route, out);
            }
            Field::Distances => {
                let Some(distances) = &findings.distances else { return Ok(()) };
                return write_distances(distances.row(here.row), out);
            }
        };
        write_number(number as i64 + shift, out)
    }
}
