//! Converts a point to the index of its bit. A row starts on a byte, so a step up or down moves whole bytes.
//!
//! ```text
//!            00000000     a margin of walls, longer than any step
//!   ..#      11000000     a layer, with walls after each row and below the last,
//!   #..      01100000     so that no step leads from one row into another
//!            00000000
//! ```

use super::frontier::VECTOR_BYTES;
use crate::grid::{Delta, Maze, Point, Step};
use std::ops::Range;

#[derive(Clone, Copy)]
pub struct BitIndexing {
    layer_rows: usize,
    // The other fields are in bytes. The margin comes before the first layer, and after the last.
    pub row_length: usize,
    pub layer_length: usize,
    pub margin: usize,
    pub longest_step: usize,
    pub length: usize,
}

impl BitIndexing {
    #[inline(always)]
    pub fn new(maze: &Maze) -> BitIndexing {
        let layer = maze.layer_size();
        let border = Step::longest(&maze.steps);
        let row_length = (layer.cols + border).div_ceil(8);
        let layer_length = (layer.rows + border) * row_length;
        let longest_step = if maze.layers > 1 { layer_length } else { border * row_length + 1 };
        // A step sideways also reads the word next to each one.
        let margin = (longest_step + 8).next_multiple_of(VECTOR_BYTES);
        let length = 2 * margin + (maze.layers * layer_length).next_multiple_of(VECTOR_BYTES);
        BitIndexing {
            layer_rows: layer.rows,
            row_length,
            layer_length,
            margin,
            longest_step,
            length,
        }
    }

    /// The index of a cell's bit.
    #[inline(always)]
    pub fn cell_at(self, Point { row, col }: Point) -> usize {
        // A division is slow, and most mazes have one layer.
        let (layer, row) = if row < self.layer_rows {
            (0, row)
        } else {
            (row / self.layer_rows, row % self.layer_rows)
        };
        8 * (self.margin + layer * self.layer_length + row * self.row_length) + col
    }

    /// The bytes that cells in `bytes` can reach in `steps` steps, rounded out to whole vectors.
    #[inline(always)]
    pub fn within_reach(self, bytes: Range<usize>, steps: usize) -> Range<usize> {
        let start = bytes.start.saturating_sub(steps * self.longest_step);
        let end = (bytes.end + steps * self.longest_step).next_multiple_of(VECTOR_BYTES);
        (start - start % VECTOR_BYTES).max(self.margin)
            ..end.clamp(self.margin, self.length - self.margin)
    }

    #[inline(always)]
    pub fn copy_open_cells(self, maze: &Maze, bitmap: &mut [u8]) {
        for layer in 0..maze.layers {
            for row in 0..self.layer_rows {
                let first = self.margin + layer * self.layer_length + row * self.row_length;
                // The last word may run on into the next row, which then overwrites it.
                let words = maze.grid.row(layer * self.layer_rows + row);
                for (bytes, word) in bitmap[first..].as_chunks_mut().0.iter_mut().zip(words) {
                    *bytes = word.to_le_bytes();
                }
            }
        }
    }

    /// What a step adds to the index of a cell's bit.
    pub fn offset_of(self, step: Step) -> isize {
        let Delta { layers, rows, cols } = step.delta();
        8 * (layers * self.layer_length as isize + rows * self.row_length as isize) + cols
    }
}
