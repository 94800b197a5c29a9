//! From a maze to the text that a problem wants.

use super::{Field, Line, Piece, Problem};
use crate::error::Result;
use crate::grid::{Maze, Point};
use crate::search::{Algorithm, Findings, Question};
use std::io::{self, Write};

/// What a search found in one case, ready to be put into the problem's words.
pub struct Answer<'a> {
    problem: &'a Problem,
    /// From 1.
    case: usize,
    pub findings: Findings,
}

impl Problem {
    /// No more than the answer prints, since a search is quicker for each thing it need not find.
    pub fn question(&self) -> Question {
        Question { route: self.prints_route(), open_cells: self.prints(Field::Spare) }
    }

    pub fn solve(&self, case: usize, maze: Maze, algorithm: Algorithm) -> Result<Answer<'_>> {
        Ok(Answer { problem: self, case, findings: algorithm.ask(self.question(), maze)? })
    }
}

impl<'a> Answer<'a> {
    pub fn lines(&self) -> &'a [Line] {
        if self.findings.moves.is_some() { self.problem.answer() } else { self.problem.otherwise() }
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.lines().iter().try_for_each(|line| self.write_line(line, out))
    }

    /// Writes a line as often as it is repeated.
    pub fn write_line(&self, line: &Line, out: &mut dyn Write) -> io::Result<()> {
        let mut write_at = |point| self.fill(&line.0, point, out).and_then(|()| writeln!(out));
        match &self.findings.route {
            Some(route) if line.is_per_cell() => route.points().try_for_each(write_at),
            _ => write_at(Point::ORIGIN),
        }
    }

    /// Writes pieces once. `here` is the cell that `{row}` and `{col}` speak of.
    pub fn fill(&self, pieces: &[Piece], here: Point, out: &mut dyn Write) -> io::Result<()> {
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
            Field::Spare => self.findings.open_cells - (moves + 1),
            Field::Case => self.case,
            Field::Row => here.row,
            Field::Col => here.col,
            Field::Letters => return self.write_letters(out),
        };
        write!(out, "{}", number as i64 + shift)
    }

    fn write_letters(&self, out: &mut dyn Write) -> io::Result<()> {
        for steps in self.findings.route.iter().flat_map(|route| route.steps.chunks(4096)) {
            let letters: String = steps.iter().map(|step| step.letter()).collect();
            out.write_all(letters.as_bytes())?;
        }
        Ok(())
    }
}
