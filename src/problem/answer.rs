//! Fills a problem's placeholders with what the search found.

use super::writing::{write_distances, write_distances_and_walls};
use super::writing::{write_letters, write_number, write_sizes};
use super::{Field, Line, Piece, Placeholder, Problem};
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
            distances.grid.size().rows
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
            match piece {
                Piece::Text(text) => out.write_all(text.as_bytes())?,
                Piece::Placeholder(placeholder) => self.write_value(placeholder, here, out)?,
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn write_value(
        &self,
        placeholder: &Placeholder,
        here: Point,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let findings = &self.findings;
        let moves = findings.moves.unwrap_or(0);
        let number = match placeholder.field {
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
            Field::RegionsOfGroups => self.regions_of_groups(placeholder),
            Field::Largest => findings.regions.largest,
            Field::Size => findings.sizes[here.row],
            Field::Sizes => return write_sizes(&findings.sizes, out),
            Field::Reference => return Ok(()),
            Field::Letters => {
                let Some(route) = &findings.route else { return Ok(()) };
                return write_letters(route, out);
            }
            Field::Distances => {
                let Some(distances) = &findings.distances else { return Ok(()) };
                if placeholder.argument.is_empty() {
                    return write_distances(distances.row(here.row), out);
                }
                return write_distances_and_walls(distances, here.row, &placeholder.argument, out);
            }
        };
        write_number(number as i64 + placeholder.shift, out)
    }

    fn regions_of_groups(&self, placeholder: &Placeholder) -> usize {
        let mut total = 0;
        for name in placeholder.groups() {
            let index = self.problem.format().groups.iter().position(|group| group.name == name);
            total += index.map_or(0, |index| self.findings.regions_of_groups[index]);
        }
        total
    }
}
