//! From a maze to the text that a problem wants.
//!
//! The placeholders of the answer decide what the search is asked for. A length alone is the
//! quickest question, and a route or the distances are found only if they are printed.

use super::bulk::{write_distances, write_letters};
use super::{End, Field, Line, Piece, Problem};
use crate::grid::{Maze, Point};
use crate::search::{Algorithm, Findings, Question, Target};
use crate::support::error::Result;
use std::io::{self, Write};

/// What a search found in one case, ready to be put into the problem's words.
pub struct Answer<'a> {
    problem: &'a Problem,
    /// From 1.
    case: usize,
    pub findings: Findings,
}

impl Problem {
    /// No more than the answer prints.
    pub fn question(&self) -> Question {
        Question {
            target: match self.format.goals[..] {
                [] => Target::Nothing,
                _ if self.format.goals.contains(&End::All) => Target::All,
                _ => Target::NearestGoal,
            },
            route: self.prints_route(),
            open_cells: self.prints(Field::Spare),
            reached: self.prints(Field::Reached),
            goals: self.prints(Field::Goals),
            distances: self.prints(Field::Distances),
            regions: self.prints(Field::Regions) || self.prints(Field::Largest),
        }
    }

    pub fn solve(&self, case: usize, maze: Maze, algorithm: Algorithm) -> Result<Answer<'_>> {
        Ok(self.answer_from(case, algorithm.ask(self.question(), maze)?))
    }

    pub fn answer_from(&self, case: usize, findings: Findings) -> Answer<'_> {
        Answer { problem: self, case, findings }
    }
}

impl<'a> Answer<'a> {
    pub fn lines(&self) -> &'a [Line] {
        if self.has_failed() { self.problem.otherwise() } else { self.problem.answer() }
    }

    /// Whether there is a goal, and no way to it.
    pub fn has_failed(&self) -> bool {
        self.findings.moves.is_none() && !self.problem.format.goals.is_empty()
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.lines().iter().try_for_each(|line| self.write_line(line, out))
    }

    /// Writes a line as often as it is repeated.
    fn write_line(&self, line: &Line, out: &mut dyn Write) -> io::Result<()> {
        let mut write_at = |point| self.fill(&line.0, point, out).and_then(|()| writeln!(out));
        match &self.findings {
            Findings { distances: Some(distances), .. } if line.has(Field::Distances) => {
                (0..distances.size.rows).try_for_each(|row| write_at(Point { row, col: 0 }))
            }
            Findings { route: Some(route), .. } if line.is_per_cell() => {
                route.points().try_for_each(write_at)
            }
            _ => write_at(Point::ORIGIN),
        }
    }

    pub fn text(&self, pieces: &[Piece], here: Point) -> String {
        let mut text = Vec::new();
        self.fill(pieces, here, &mut text).ok();
        String::from_utf8_lossy(&text).into()
    }

    /// Writes pieces once. `here` is the cell of `{row}` and `{col}`, and in the row of `{distances}`.
    fn fill(&self, pieces: &[Piece], here: Point, out: &mut dyn Write) -> io::Result<()> {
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
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let moves = self.findings.moves.unwrap_or(0);
        let number = match field {
            Field::Cells => moves + 1,
            Field::Moves => moves,
            Field::Spare => self.findings.open_cells.saturating_sub(moves + 1),
            Field::Case => self.case,
            Field::Row => here.row,
            Field::Col => here.col,
            Field::Reached => self.findings.reached,
            Field::Goals => self.findings.goals,
            Field::Regions => self.findings.regions.count,
            Field::Largest => self.findings.regions.largest,
            Field::Letters => {
                return self.findings.route.iter().try_for_each(|route| write_letters(route, out));
            }
            Field::Distances => {
                return self
                    .findings
                    .distances
                    .iter()
                    .try_for_each(|all| write_distances(all.row(here.row), out));
            }
        };
        write!(out, "{}", number as i64 + shift)
    }
}
