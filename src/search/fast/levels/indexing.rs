//! Converts a point to the index of its bit.
//! A row starts on a byte, so a step up or down moves whole bytes.
//!
//! ```text
//!            00000000     a margin of walls, longer than any step
//!   ..#      11000000     a layer, with walls after each row and below the last,
//!   #..      01100000     so that no step leads from one row into another
//!            00000000
//! ```

use super::vector::{VECTOR_BYTES, WORD_BYTES};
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
        // Within a layer, the longest step goes `border` rows down,
        // and sideways into the next byte.
        let longest_step = if maze.layers > 1 { layer_length } else { border * row_length + 1 };
        // A step sideways also reads the word next to each one.
        let margin = (longest_step + WORD_BYTES).next_multiple_of(VECTOR_BYTES);
        let all_layers = (maze.layers * layer_length).next_multiple_of(VECTOR_BYTES);
        let length = margin + all_layers + margin;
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
    pub fn cell_at(self, point: Point) -> usize {
        // A division is slow, and most mazes have one layer.
        let first_byte = if point.row < self.layer_rows {
            self.first_byte_of(0, point.row)
        } else {
            self.first_byte_of(point.row / self.layer_rows, point.row % self.layer_rows)
        };
        8 * first_byte + point.col
    }

    #[inline(always)]
    fn first_byte_of(self, layer: usize, row: usize) -> usize {
        self.margin + layer * self.layer_length + row * self.row_length
    }

    /// The bytes that cells in `bytes` can reach in `steps` steps, rounded out to whole vectors.
    /// The margins are left out.
    #[inline(always)]
    pub fn within_reach(self, bytes: Range<usize>, steps: usize) -> Range<usize> {
        let reach = steps * self.longest_step;
        let start = bytes.start.saturating_sub(reach);
        let rounded_start = start - start % VECTOR_BYTES;
        let rounded_end = (bytes.end + reach).next_multiple_of(VECTOR_BYTES);
        let end_of_layers = self.length - self.margin;
        rounded_start.max(self.margin)..rounded_end.clamp(self.margin, end_of_layers)
    }

    #[inline(always)]
    pub fn copy_open_cells(self, maze: &Maze, bitmap: &mut [u8]) {
        for layer in 0..maze.layers {
            for row in 0..self.layer_rows {
                let mut first_byte = self.first_byte_of(layer, row);
                // The last word may run on into the next row, which then overwrites it, or into the
                // margin, where it leaves zeros.
                for word in maze.grid.row(layer * self.layer_rows + row) {
                    let bytes = first_byte..first_byte + WORD_BYTES;
                    bitmap[bytes].copy_from_slice(&word.to_le_bytes());
                    first_byte += WORD_BYTES;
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
