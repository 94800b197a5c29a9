//! What the reader has seen so far. It tells titles from data by this, and `hints` explains errors.

use super::pause::Pause;
use crate::grid::Size;

#[derive(Default)]
pub struct History {
    /// Whether any numbers or rows have been read.
    pub has_data: bool,
    /// The cells of all the grids together.
    pub cells: usize,
    /// The size of one layer of the last maze.
    pub last_size: Size,
    /// Whether the rows of the last maze were all on one line.
    pub rows_shared_a_line: bool,
    /// What was read last, if the rest of its line has still to be checked.
    pub pause: Option<Pause>,
    /// Whether all of the last case was on one line.
    pub case_was_on_one_line: bool,
    /// The last line that was skipped as a title.
    pub last_title: Option<Title>,
    /// The line of the input's first number, if that number was alone on it.
    pub lone_number_line: Option<usize>,
    /// Whether a line of the layout was split over several lines, and then had numbers left over.
    pub is_misaligned: bool,
    /// Whether a row of the wrong width had as many cells as the maze has rows.
    pub sides_look_swapped: bool,
    /// Whether cells were missing where the input has spaces.
    pub spaces_look_open: bool,
    /// Where digits are cells, a count of 1 and a side of 1 pass for a whole maze of one cell.
    pub spare_row_follows_one_cell: bool,
}

pub struct Title {
    pub line: usize,
    pub text: String,
}
