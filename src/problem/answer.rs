//! Fills a problem's placeholders with what the search found.

use super::writing::{write_distances, write_letters, write_number};
use super::{Field, Line, Piece, Problem};
use crate::grid::{Point, Route};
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
    #[inline(always)]
    fn write_line(&self, line: &Line, out: &mut impl Write) -> io::Result<()> {
        let Findings { distances, route, sizes, .. } = &self.findings;
        let count = match (distances, route) {
            (Some(distances), _) if line.has(Field::Distances) => distances.size.rows,
            (_, Some(route)) if line.is_per_cell() => return self.write_route(route, line, out),
            _ if self.problem.question().sizes && line.has(Field::Size) => sizes.len(),
            _ => 1,
        };
        for row in 0..count {
            self.fill(&line.0, Point { row, col: 0 }, out)?;
            out.write_all(b"\n")?;
        }
        Ok(())
    }

    fn write_route(&self, route: &Route, line: &Line, out: &mut impl Write) -> io::Result<()> {
        let write_at = |point| self.fill(&line.0, point, out).and_then(|()| out.write_all(b"\n"));
        route.points().try_for_each(write_at)
    }

    pub fn text(&self, pieces: &[Piece], here: Point) -> String {
        let mut text = Vec::new();
        self.fill(pieces, here, &mut text).ok();
        String::from_utf8_lossy(&text).into()
    }

    /// `here` is the cell that `{row}` and `{col}` name. Its row is the one that `{distances}`
    /// lists, or the region whose `{size}` is meant.
    #[inline(always)]
    fn fill(&self, pieces: &[Piece], here: Point, out: &mut impl Write) -> io::Result<()> {
        for piece in pieces {
            match *piece {
                Piece::Text(ref text) => out.write_all(text.as_bytes())?,
                Piece::Field(field, shift) => self.write_field(field, shift, here, out)?,
            }
        }
        Ok(())
    }

    #[inline(always)]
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
