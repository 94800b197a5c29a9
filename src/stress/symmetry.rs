//! The eight ways to lay a grid down: mirrored top to bottom, left to right, and transposed.

use crate::grid::{Grid, Point, Size};
use crate::problem::Case;
use std::sync::Arc;

#[derive(Clone, Copy)]
pub struct Symmetry {
    /// With layers, this also reverses their order.
    pub flips_rows: bool,
    pub flips_cols: bool,
    /// Rows become columns, in each layer. This comes after the flips.
    pub transposes: bool,
}

impl Symmetry {
    pub const COUNT: usize = 8;

    /// Each bit of `number` chooses one change: 0 changes nothing, and 7 makes all three.
    pub fn numbered(number: usize) -> Symmetry {
        Symmetry {
            flips_rows: number & 1 != 0,
            flips_cols: number & 2 != 0,
            transposes: number & 4 != 0,
        }
    }

    /// Moves the walls, symbols, numbers and coordinates. The case must be completed afterwards.
    pub fn apply(self, case: &mut Case) {
        let whole = case.grid.size();
        let layer = case.layer_size();
        let new_layer =
            if self.transposes { Size { rows: layer.cols, cols: layer.rows } } else { layer };
        let new_whole = new_layer.stacked(case.layers);

        let mut grid = Grid::walls(new_whole);
        let mut numbers = vec![0; case.cell_numbers.len()];
        for cell in whole.points() {
            let image = self.image_of(cell, whole, layer);
            grid.set(image, case.grid.is_open(cell));
            if let Some(&number) = case.cell_numbers.get(whole.index_of(cell)) {
                numbers[new_whole.index_of(image)] = number;
            }
        }
        case.grid = grid;
        case.cell_numbers = Arc::new(numbers);
        case.move_points(|cell| self.image_of(cell, whole, layer));
    }

    /// Where a cell goes, in a grid of size `whole` that holds its layers one below the other.
    fn image_of(self, cell: Point, whole: Size, layer: Size) -> Point {
        let last = whole.bottom_right();
        let row = if self.flips_rows { last.row - cell.row } else { cell.row };
        let col = if self.flips_cols { last.col - cell.col } else { cell.col };
        if !self.transposes {
            return Point { row, col };
        }
        let top = row / layer.rows * layer.cols;
        Point { row: top + col, col: row % layer.rows }
    }
}
