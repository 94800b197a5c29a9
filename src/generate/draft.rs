//! A maze on its way to becoming input.

use super::Family;
use crate::error::Result;
use crate::grid::{Grid, Point, Size};
use crate::input::{Cases, Coordinates, End, Format, Header};
use crate::problem::Problem;
use crate::random::Random;
use std::io::{self, Write};

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub grid: Grid,
    /// A place for each of the format's starts, and last for its goal.
    pub spots: Vec<Point>,
}

impl Draft {
    /// The ends go in opposite corners: inside the wall, if the problem has one all round.
    pub fn new(
        problem: &Problem,
        family: Family,
        size: Size,
        random: &mut Random,
    ) -> Result<Draft> {
        let rim = usize::from(problem.promises.wall_all_round && size.rows.min(size.cols) > 2);
        let inner = Size { rows: size.rows - 2 * rim, cols: size.cols - 2 * rim };
        let mut grid = family.grid(inner, random)?;
        if rim > 0 {
            grid = Grid::from_fn(size, |Point { row, col }| {
                let point = Point { row: row.wrapping_sub(1), col: col.wrapping_sub(1) };
                inner.contains(point) && grid.is_open(point)
            })?;
        }
        let mut spots = vec![Point { row: rim, col: rim }; problem.format.starts.len()];
        spots.push(Point { row: size.rows - 1 - rim, col: size.cols - 1 - rim });
        Ok(Draft { grid, spots })
    }

    fn goal(&self) -> &Point {
        &self.spots[self.spots.len() - 1]
    }

    fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        let Size { rows, cols } = self.grid.size();
        match format.header {
            Header::RowsAndCols => writeln!(out, "{rows} {cols}")?,
            Header::Side => writeln!(out, "{rows}")?,
            Header::Absent(_) => {}
        }
        if let Some(Coordinates { before_rows: true, base }) = format.coordinates {
            self.write_coordinates(base, "\n", out)?;
        }
        (0..rows).try_for_each(|row| writeln!(out, "{}", self.row_text(row, format)))?;
        if let Some(Coordinates { before_rows: false, base }) = format.coordinates {
            self.write_coordinates(base, " ", out)?;
        }
        Ok(())
    }

    fn write_coordinates(&self, base: usize, between: &str, out: &mut dyn Write) -> io::Result<()> {
        let [start, goal] = [self.spots[0], *self.goal()]
            .map(|Point { row, col }| format!("{} {}", row + base, col + base));
        writeln!(out, "{start}{between}{goal}")
    }

    fn row_text(&self, row: usize, format: Format) -> String {
        // Where a kind of cell has several characters, they take turns.
        let symbols: [Vec<char>; 2] = [format.wall, format.open].map(|set| set.chars().collect());
        let symbol_at = |col| {
            let set = &symbols[usize::from(self.grid.is_open(Point { row, col }))];
            if set.len() == 1 { set[0] } else { set[(row + col) % set.len()] }
        };
        let mut cells: Vec<char> = (0..self.grid.size().cols).map(symbol_at).collect();
        for (end, spot) in format.ends().zip(&self.spots) {
            // A mark that is both a start and the goal is written once, at the goal.
            if let End::Mark(mark) = end {
                let spot = if end == format.goal { self.goal() } else { spot };
                if spot.row == row {
                    cells[spot.col] = mark;
                }
            }
        }
        let is_spaced = format.spaced && !format.open.contains(' ') && !format.wall.contains(' ');
        let mut text = String::new();
        for symbol in cells {
            if is_spaced && !text.is_empty() {
                text.push(' ');
            }
            text.push(symbol);
        }
        text
    }
}

/// A whole input, with its framing.
pub fn write_input(format: Format, cases: &[Draft], out: &mut dyn Write) -> io::Result<()> {
    if format.cases == Cases::Counted {
        writeln!(out, "{}", cases.len())?;
    }
    cases.iter().try_for_each(|draft| draft.write(format, out))?;
    if format.cases == Cases::UntilZeros {
        writeln!(out, "0 0")?;
    }
    Ok(())
}
