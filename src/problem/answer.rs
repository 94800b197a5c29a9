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
        for line in self.lines() {
            self.write_line(line, out)?;
        }
        Ok(())
    }

    pub fn to_text(&self) -> String {
        let mut text = Vec::new();
        self.write(&mut text).ok();
        String::from_utf8_lossy(&text).into()
    }

    /// A line is written once, or once for each cell of the route, row of distances, or region.
    #[inline(always)]
    fn write_line(&self, line: &Line, out: &mut impl Write) -> io::Result<()> {
        if let Some(route) = &self.findings.route
            && line.is_per_cell()
        {
            for cell in route.points() {
                self.fill(&line.pieces, cell, out)?;
                out.write_all(b"\n")?;
            }
            return Ok(());
        }
        for row in 0..self.repeats_of(line) {
            self.fill(&line.pieces, Point { row, col: 0 }, out)?;
            out.write_all(b"\n")?;
        }
        Ok(())
    }

    /// How often a line is written that is not about the cells of the route.
    #[inline(always)]
    pub fn repeats_of(&self, line: &Line) -> usize {
        if let Some(distances) = &self.findings.distances
            && line.has(Field::Distances)
        {
            distances.size.rows
        } else if self.problem.question().sizes && line.has(Field::Size) {
            self.findings.sizes.len()
        } else {
            1
        }
    }

    /// Some pieces of a line, filled in as `fill` does.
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
            Field::Unreached => findings.open_cells.saturating_sub(findings.reached),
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
