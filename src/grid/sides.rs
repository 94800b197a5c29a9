//! The layers, rows and columns of a maze, for code that chooses or compares sizes.

use super::Size;

/// A problem without layers has one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sides {
    pub layers: usize,
    pub rows: usize,
    pub cols: usize,
}

impl Sides {
    pub const fn flat(rows: usize, cols: usize) -> Sides {
        Sides { layers: 1, rows, cols }
    }

    pub fn new(layers: usize, layer: Size) -> Sides {
        Sides { layers, rows: layer.rows, cols: layer.cols }
    }

    pub fn layer(self) -> Size {
        Size { rows: self.rows, cols: self.cols }
    }

    pub fn cells(self) -> usize {
        self.layer().cells().saturating_mul(self.layers)
    }

    pub fn map(self, mut change: impl FnMut(usize) -> usize) -> Sides {
        Sides { layers: change(self.layers), rows: change(self.rows), cols: change(self.cols) }
    }

    /// Brings each side into its own range.
    pub fn clamp(self, least: Sides, most: Sides) -> Sides {
        Sides {
            layers: self.layers.max(least.layers).min(most.layers),
            rows: self.rows.max(least.rows).min(most.rows),
            cols: self.cols.max(least.cols).min(most.cols),
        }
    }
}
