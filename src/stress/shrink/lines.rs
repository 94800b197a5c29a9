//! Removes layers, rows and columns from a case, and moves everything else up to close the gap.

use crate::grid::{Grid, Point, Sides};
use crate::problem::{Case, Legend, Problem};
use std::ops::Range;
use std::sync::Arc;

/// The layers, rows and columns to remove. A row goes from every layer.
#[derive(Default)]
pub struct Lines {
    pub layers: Range<usize>,
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Lines {
    pub fn remove_from(&self, case: &mut Case, problem: &Problem) {
        let old = case.sides();
        let new = self.remaining_sides(old);
        let old_size = case.grid.size();
        let new_size = new.layer().stacked(new.layers);

        if !case.cell_numbers.is_empty() {
            let mut numbers = Vec::with_capacity(new_size.cells());
            for cell in new_size.points() {
                let old_cell = self.old_point(cell, old);
                numbers.push(case.cell_numbers[old_size.index_of(old_cell)]);
            }
            case.cell_numbers = Arc::new(numbers);
        }
        case.grid = Grid::from_fn(new_size, |cell| case.grid.is_open(self.old_point(cell, old)));
        case.layers = new.layers;

        // A symbol goes with its line. But one that the case must have moves to the next line.
        let needed = needed_symbols(&problem.format().legend, case);
        case.symbols
            .retain(|&(cell, symbol)| !self.removes_cell(cell, old) || needed.contains(&symbol));
        let kept_entries = (0..case.list.lines)
            .filter(|&line| !self.removes_list_entry(problem, case.list.cells_of(line), old));
        case.list = case.list.with_lines(kept_entries);
        case.move_points(|cell| self.new_point(cell, old));
        problem.format().repaint(case);
    }

    /// Whether a line of the list goes too: one of its cells is removed, or all of its rectangle.
    fn removes_list_entry(&self, problem: &Problem, cells: &[Point], old: Sides) -> bool {
        if problem.format().lists_rectangles() {
            let is_in_rows = cells.iter().all(|corner| self.rows.contains(&corner.row));
            let is_in_cols = cells.iter().all(|corner| self.cols.contains(&corner.col));
            return is_in_rows || is_in_cols;
        }
        cells.iter().any(|&cell| self.removes_cell(cell, old))
    }

    fn remaining_sides(&self, old: Sides) -> Sides {
        Sides {
            layers: old.layers - self.layers.len(),
            rows: old.rows - self.rows.len(),
            cols: old.cols - self.cols.len(),
        }
    }

    /// Whether a cell of the old grid is removed. A grid holds its layers one below the other.
    fn removes_cell(&self, cell: Point, old: Sides) -> bool {
        self.layers.contains(&(cell.row / old.rows))
            || self.rows.contains(&(cell.row % old.rows))
            || self.cols.contains(&cell.col)
    }

    /// Where a cell of the new grid was in the old one.
    fn old_point(&self, cell: Point, old: Sides) -> Point {
        let new = self.remaining_sides(old);
        let layer = old_index(cell.row / new.rows, &self.layers);
        let row = old_index(cell.row % new.rows, &self.rows);
        let col = old_index(cell.col, &self.cols);
        Point { row: layer * old.rows + row, col }
    }

    /// Where a cell of the old grid is in the new one.
    fn new_point(&self, cell: Point, old: Sides) -> Point {
        let new = self.remaining_sides(old);
        let layer = new_index(cell.row / old.rows, &self.layers, new.layers);
        let row = new_index(cell.row % old.rows, &self.rows, new.rows);
        let col = new_index(cell.col, &self.cols, new.cols);
        Point { row: layer * new.rows + row, col }
    }
}

/// The ends that every case must have, and the marks of which this case has none to spare.
fn needed_symbols(legend: &Legend, case: &Case) -> Vec<char> {
    let mut needed: Vec<char> = legend.ends().filter(|&end| legend.is_required(end)).collect();
    for mark in legend.marks() {
        let one_fewer = case.cells_with(mark.symbol).count().saturating_sub(1);
        if !mark.count.allows(one_fewer) {
            needed.push(mark.symbol);
        }
    }
    needed
}

/// With 2..4 removed, the lines 0, 1, 2, 3 were 0, 1, 4, 5.
fn old_index(new_index: usize, removed: &Range<usize>) -> usize {
    if new_index < removed.start { new_index } else { new_index + removed.len() }
}

/// A removed line becomes the one after the gap, or else the last of the `count` that are left.
fn new_index(old_index: usize, removed: &Range<usize>, count: usize) -> usize {
    if old_index < removed.start {
        old_index
    } else if old_index < removed.end {
        removed.start.min(count - 1)
    } else {
        (old_index - removed.len()).min(count - 1)
    }
}
