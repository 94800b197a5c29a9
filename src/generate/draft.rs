//! A maze on its way to becoming input.

use super::Family;
use crate::error::{Error, Result};
use crate::grid::{Grid, Point, Size};
use crate::problem::{End, Problem, Repeat, Word};
use crate::random::Random;

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub grid: Grid,
    /// The cells of each of the format's ends.
    pub spots: Vec<Vec<Point>>,
}

impl Draft {
    /// The ends go in opposite corners: inside the wall, if the problem has one all round.
    pub fn new(
        problem: &Problem,
        family: Family,
        size: Size,
        random: &mut Random,
    ) -> Result<Draft> {
        check_size(problem, size)?;
        let rim = usize::from(problem.promises().walled && size.rows.min(size.cols) > 2);
        let inner = Size { rows: size.rows - 2 * rim, cols: size.cols - 2 * rim };
        let mut grid = family.grid(inner, random)?;
        if rim > 0 {
            grid = Grid::from_fn(size, |Point { row, col }| {
                let point = Point { row: row.wrapping_sub(1), col: col.wrapping_sub(1) };
                inner.contains(point) && grid.is_open(point)
            })?;
        }
        let spot = |place: usize| {
            vec![Point { row: place / inner.cols + rim, col: place % inner.cols + rim }]
        };
        let (format, cells) = (problem.format(), inner.cells());
        // A case that opened with the coordinates `0 0` would end the input.
        let first = usize::from(format.repeat == Repeat::UntilZeros && format.size.is_some());
        let starts = (0..format.starts.len()).map(|number| spot((first + number) % cells));
        let goals = (0..format.goals.len()).map(|number| spot(cells - 1 - number % cells));
        let mut draft = Draft { grid, spots: starts.chain(goals).collect() };
        draft.settle(problem)?;
        Ok(draft)
    }

    /// Puts fixed ends in their places, and opens the ends that must be open.
    pub fn settle(&mut self, problem: &Problem) -> Result<()> {
        let (format, size) = (problem.format(), self.grid.size());
        check_size(problem, size)?;
        let mut marks: Vec<(char, Point)> = Vec::new();
        for (index, (end, spots)) in format.ends().zip(&mut self.spots).enumerate() {
            match end {
                End::Corner if index < format.starts.len() => *spots = vec![Point::ORIGIN],
                End::Corner => *spots = vec![size.bottom_right()],
                End::At(point) => *spots = vec![size.require("the end", point)?],
                End::Given => {}
                End::Mark(mark) => match marks
                    .iter()
                    .find(|known| known.0 == mark || known.1 == spots[0])
                {
                    Some(&(known, spot)) if known == mark => *spots = vec![spot],
                    Some(_) => {
                        return Err(Error::new(format!("a {size} maze has no room for the marks")));
                    }
                    None => marks.push((mark, spots[0])),
                },
            }
            if problem.promises().open_ends || end.mark().is_some() {
                spots.iter().for_each(|&spot| self.grid.set(spot, true));
            }
        }
        Ok(())
    }
}

fn check_size(problem: &Problem, size: Size) -> Result<()> {
    let misfit = match problem.format().size {
        Some(fixed) if fixed != size => Some(format!("this problem's mazes are all {fixed}")),
        _ if problem.format().layout.has(Word::Side) && size.rows != size.cols => {
            Some("this problem's mazes are square".into())
        }
        _ => size.fault(),
    };
    misfit.map_or(Ok(()), |misfit| Err(Error::new(misfit)))
}

/// The size nearest to `wanted` that the format can write, and that holds its fixed ends.
pub fn nearest_size(problem: &Problem, wanted: Size) -> Size {
    let format = problem.format();
    let rim = usize::from(problem.promises().walled);
    let Size { rows, cols } = format.ends().fold(wanted, |size, end| match end {
        End::At(Point { row, col }) => {
            Size { rows: size.rows.max(row + 1 + rim), cols: size.cols.max(col + 1 + rim) }
        }
        _ => size,
    });
    let side = rows.max(cols);
    let is_square = format.layout.has(Word::Side);
    format.size.unwrap_or(if is_square {
        Size { rows: side, cols: side }
    } else {
        Size { rows, cols }
    })
}
