//! From a maze to the text that a problem wants.

use super::Problem;
use crate::error::Result;
use crate::grid::{Direction, Maze, Point, Route};
use crate::input::Reader;
use crate::search::{Algorithm, Unobserved};
use std::io::{self, Write};

/// An answer is a list of parts, each on lines of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Word(&'static str),
    /// The cells of the route, both ends included.
    Cells,
    Moves,
    /// The open cells that are not on the route.
    SpareCells,
    Route(Notation),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notation {
    /// A line `r c` for each cell.
    Coords,
    /// A line `(r, c)` for each cell.
    Pairs,
    /// One line of `UDLR`.
    Letters,
}

impl Problem {
    pub fn notation(&self) -> Option<Notation> {
        self.answer.iter().find_map(|&part| match part {
            Part::Route(notation) => Some(notation),
            _ => None,
        })
    }

    /// The whole output for a whole input.
    pub fn answers_to(&self, mut input: &[u8]) -> Result<String> {
        let mut output = Vec::new();
        Reader::new(&mut input, self.format)
            .for_each(|maze| self.solve(maze, Algorithm::Auto, &mut output))?;
        Ok(String::from_utf8_lossy(&output).into_owned())
    }

    pub fn solve(&self, maze: Maze, algorithm: Algorithm, out: &mut dyn Write) -> Result<()> {
        let open_cells =
            if self.answer.contains(&Part::SpareCells) { maze.grid.open_cells() } else { 0 };
        let mut route = None;
        let moves = if self.notation().is_some() {
            route = algorithm.route(&maze, &mut Unobserved)?;
            route.as_ref().map(Route::moves)
        } else {
            algorithm.moves(maze)?
        };
        let Some(moves) = moves else {
            return Ok(writeln!(out, "{}", self.no_route)?);
        };
        for part in self.answer {
            match part {
                Part::Word(word) => writeln!(out, "{word}"),
                Part::Cells => writeln!(out, "{}", moves + 1),
                Part::Moves => writeln!(out, "{moves}"),
                Part::SpareCells => writeln!(out, "{}", open_cells - (moves + 1)),
                Part::Route(notation) => {
                    route.iter().try_for_each(|route| notation.write(route, out))
                }
            }?;
        }
        Ok(())
    }
}

impl Notation {
    pub fn write(self, route: &Route, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Notation::Coords => {
                route.points().try_for_each(|Point { row, col }| writeln!(out, "{row} {col}"))
            }
            Notation::Pairs => {
                route.points().try_for_each(|Point { row, col }| writeln!(out, "({row}, {col})"))
            }
            Notation::Letters => {
                for steps in route.steps.chunks(4096) {
                    let letters: String = steps.iter().copied().map(Direction::letter).collect();
                    out.write_all(letters.as_bytes())?;
                }
                writeln!(out)
            }
        }
    }
}
