//! A maze on its way to becoming input.
//!
//! A `Maze` has only the cells that its ends came to. A draft keeps each of the problem's ends
//! apart, so that it can be written as a mark or as coordinates, and can be moved when the maze is
//! shrunk.

use super::Family;
use crate::grid::{Grid, Point, Size};
use crate::problem::{End, Problem, Repeat, Word};
use crate::support::error::{Error, Result};
use crate::support::memory;
use crate::support::random::Random;

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// Its layers, one after the other.
    pub grid: Grid,
    pub layers: usize,
    pub limit: usize,
    /// The cells of each of the format's ends.
    pub spots: Vec<Vec<Point>>,
}

impl Draft {
    /// What `maze gen` writes: three layers, if the problem has any.
    pub fn new(
        problem: &Problem,
        family: Family,
        size: Size,
        random: &mut Random,
    ) -> Result<Draft> {
        Draft::with_layers(problem, family, size, 3, random)
    }

    /// The ends go in opposite corners: inside the wall, if the problem has one all round.
    pub fn with_layers(
        problem: &Problem,
        family: Family,
        size: Size,
        layers: usize,
        random: &mut Random,
    ) -> Result<Draft> {
        let format = problem.format();
        let layers = if format.has_layers() { layers } else { 1 };
        check_size(problem, size, layers)?;
        let rim = usize::from(problem.promises().walled && size.rows.min(size.cols) > 2);
        let inner = Size { rows: size.rows - 2 * rim, cols: size.cols - 2 * rim };
        let mut grids =
            (0..layers).map(|_| family.grid(inner, random)).collect::<Result<Vec<_>>>()?;
        let grid = match (rim, layers) {
            (0, 1) => grids.remove(0),
            _ => Grid::from_fn(size.piled(layers), |Point { row, col }| {
                let point =
                    Point { row: (row % size.rows).wrapping_sub(rim), col: col.wrapping_sub(rim) };
                inner.contains(point) && grids[row / size.rows].is_open(point)
            })?,
        };

        let cells = layers * inner.cells();
        let spot = |place: usize| {
            let (layer, place) = (place / inner.cells(), place % inner.cells());
            vec![Point {
                row: layer * size.rows + place / inner.cols + rim,
                col: place % inner.cols + rim,
            }]
        };
        // A case that opened with the coordinates `0 0` would end the input.
        let first = usize::from(format.repeat == Repeat::UntilZeros && format.size.is_some());
        let starts = (0..format.starts.len()).map(|number| spot((first + number) % cells));
        let goals = (0..format.goals.len()).map(|number| spot(cells - 1 - number % cells));
        let mut spots: Vec<_> = starts.chain(goals).collect();
        // Where there are no walls, the family's pattern can still show, in marks.
        if let Some(every) = format.ends().position(|end| matches!(end, End::Every(_)))
            && !format.has_walls()
        {
            let walls = grid.size().points().filter(|&point| !grid.is_open(point));
            spots[every] = memory::collect(walls.chain([spots[every][0]]))?;
        }
        let mut draft = Draft { grid, layers, limit: cells, spots };
        draft.settle(problem)?;
        Ok(draft)
    }

    pub fn layer_size(&self) -> Size {
        self.grid.size().layer(self.layers)
    }

    /// Puts fixed ends in their places, and opens the ends that must be open.
    pub fn settle(&mut self, problem: &Problem) -> Result<()> {
        let (format, size) = (problem.format(), self.grid.size());
        check_size(problem, self.layer_size(), self.layers)?;
        if !format.has_walls() {
            self.grid = Grid::open(size)?;
        }
        let mut marks: Vec<(char, Point)> = Vec::new();
        for (index, (end, spots)) in format.ends().zip(&mut self.spots).enumerate() {
            match end {
                End::Corner if index < format.starts.len() => *spots = vec![Point::ORIGIN],
                End::Corner => *spots = vec![size.bottom_right()],
                End::At(point) => *spots = vec![size.require("the end", point)?],
                End::Edge(_) | End::All => spots.clear(),
                End::Given | End::Every(_) => {}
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
        // A mark that must be there wins its cell from one that need not.
        for (end, spots) in format.ends().zip(&mut self.spots) {
            if let End::Every(own) = end {
                spots.retain(|&spot| {
                    marks.iter().all(|&(mark, taken)| taken != spot && mark != own)
                });
            }
        }
        Ok(())
    }
}

fn check_size(problem: &Problem, size: Size, layers: usize) -> Result<()> {
    let misfit = match problem.format().size {
        Some(fixed) if fixed != size => Some(format!("this problem's mazes are all {fixed}")),
        _ if problem.format().layout.has(Word::Side) && size.rows != size.cols => {
            Some("this problem's mazes are square".into())
        }
        _ => size.fault_in_layers(layers),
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
