//! The sizes that a problem's format can write.

use crate::grid::Size;
use crate::problem::{End, Problem, Word};
use crate::support::error::{Error, Result};

pub fn check_size(problem: &Problem, size: Size, layers: usize) -> Result<()> {
    let format = problem.format();
    if let Some(fixed) = format.size
        && fixed != size
    {
        return Err(Error::new(format!("this problem's mazes are all {fixed}")));
    }
    if format.layout.has(Word::Side) && size.rows != size.cols {
        return Err(Error::new("this problem's mazes are square"));
    }
    size.check(layers)
}

/// The size nearest to `wanted` that the format can write, and that holds its fixed ends and marks.
pub fn nearest_size(problem: &Problem, wanted: Size) -> Size {
    let format = problem.format();
    if let Some(fixed) = format.size {
        return fixed;
    }
    let size = grown_for_ends(problem, wanted);
    let size = grown_for_marks(problem, size);
    if format.layout.has(Word::Side) { Size::square(size.rows.max(size.cols)) } else { size }
}

/// With `to = 4,6` a maze is at least 5x7, or 6x8 if a wall runs round it.
fn grown_for_ends(problem: &Problem, mut size: Size) -> Size {
    let border = if problem.constraints().walled { 1 } else { 0 };
    for end in problem.format().ends() {
        if let End::At(point) = end {
            size.rows = size.rows.max(point.row + 1 + border);
            size.cols = size.cols.max(point.col + 1 + border);
        }
    }
    size
}

/// Lengthens the shorter side until the marks fit, or the problem allows no more.
fn grown_for_marks(problem: &Problem, mut size: Size) -> Size {
    if problem.fewest_special_cells() == 0 {
        return size;
    }
    let constraints = problem.constraints();
    while constraints.inner_size(size).cells() < problem.cells_for_marks() {
        let can_add_row = size.rows < constraints.largest.rows;
        let can_add_col = size.cols < constraints.largest.cols;
        if can_add_row && (size.rows < size.cols || !can_add_col) {
            size.rows += 1;
        } else if can_add_col {
            size.cols += 1;
        } else {
            break;
        }
    }
    size
}
