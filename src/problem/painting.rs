//! The grid that a list stands for, under `listed = open` or `listed = wall`.
//!
//! To fill each rectangle cell by cell could take the lines times the cells. So we sweep down the
//! rows with a difference array: a rectangle adds 1 at its first column and -1 after its last, and
//! the running sum along a row is the number of rectangles on each cell.
//!
//! ```text
//!   rectangles    columns 1..4 and 2..3
//!   differences   0  1  1 -1 -1
//!   running sum   0  1  2  1  0
//! ```

use super::case::Case;
use super::format::Format;
use super::list::List;
use super::list_format::{ListFormat, Listed};
use crate::grid::{Grid, Point, Size};
use std::ops::Range;

/// The top of a rectangle, where it adds 1 to its columns, or the row below it, where it adds -1.
#[derive(Clone)]
struct Event {
    cols: Range<usize>,
    change: i32,
}

impl Format {
    /// Under `listed`, makes the grid follow a change to the list.
    pub fn repaint(&self, case: &mut Case) {
        if let Some(format) = &self.list
            && format.listed.is_some()
        {
            case.grid = format.paint(&case.list, case.grid.size());
        }
    }
}

impl ListFormat {
    /// All is open, unless `listed` says what the lines mean.
    pub fn paint(&self, list: &List, size: Size) -> Grid {
        let Some(listed) = self.listed else { return Grid::open(size) };
        let is_open = listed == Listed::Open;
        let mut grid = if is_open { Grid::walls(size) } else { Grid::open(size) };
        if self.is_rectangles() {
            paint_rectangles(list, is_open, &mut grid);
        } else {
            for &cell in &list.cells {
                grid.set(cell, is_open);
            }
        }
        grid
    }
}

fn paint_rectangles(list: &List, is_open: bool, grid: &mut Grid) {
    let size = grid.size();
    let mut events_by_row = vec![Vec::new(); size.rows + 1];
    for rectangle in list.rectangles() {
        events_by_row[rectangle.rows.start].push(Event { cols: rectangle.cols.clone(), change: 1 });
        events_by_row[rectangle.rows.end].push(Event { cols: rectangle.cols, change: -1 });
    }

    let mut differences = vec![0; size.cols + 1];
    for (row, events) in events_by_row[..size.rows].iter().enumerate() {
        for event in events {
            differences[event.cols.start] += event.change;
            differences[event.cols.end] -= event.change;
        }
        let mut rectangles_here = 0;
        for (col, difference) in differences[..size.cols].iter().enumerate() {
            rectangles_here += difference;
            if rectangles_here > 0 {
                grid.set(Point { row, col }, is_open);
            }
        }
    }
}
