//! The flat visited array: a byte a cell, with a border of walls all round.
//!
//! ```text
//!            #####     A step is a number to add to an index: `-width` is up, `2 * width + 1` is
//!   ..#      #..##     one of a knight's, and the area of a layer leads to the next. The border
//!   #..      ##..#     is as thick as a step is long, which makes bounds tests needless.
//!            #####
//! ```

use super::{Maze, Point, Size};
use crate::support::error::Result;
use crate::support::{memory, system};

/// A cell that the search has entered holds the place, in the maze's list, of the step that it
/// came by. Any other cell is one of these.
pub const START: u8 = 253;
pub const WALL: u8 = 254;
pub const UNVISITED: u8 = 255;

/// The eight cells that each byte of the bitmap stands for.
static CELLS_OF_BYTE: [[u8; 8]; 256] = {
    let mut table = [[WALL; 8]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        if (entry / 8) >> (entry % 8) & 1 == 1 {
            table[entry / 8][entry % 8] = UNVISITED;
        }
        entry += 1;
    }
    table
};

pub struct Visited {
    pub cells: Vec<u8>,
    /// What each of the maze's steps adds to an index.
    pub offsets: Vec<isize>,
    pub places: Places,
}

/// From points to indexes and back.
#[derive(Clone, Copy)]
pub struct Places {
    layer: Size,
    /// The index of the top left cell, and the distances to the next row and the next layer.
    first: usize,
    width: usize,
    area: usize,
}

impl Visited {
    pub fn new(maze: &Maze) -> Result<Visited> {
        let (layer, grid) = (maze.layer_size(), &maze.grid);
        let border = maze.steps.iter().map(|step| step.reach()).max().unwrap_or(1);
        let width = layer.cols + 2 * border;
        let area = (layer.rows + 2 * border) * width;
        let floor = if maze.layers > 1 { area } else { 0 };
        let places = Places { layer, first: floor + border * width + border, width, area };

        // A row is unpacked in whole bytes. What that writes past its end is wall.
        let mut cells = memory::filled(WALL, maze.layers * area + 2 * floor + 8)?;
        let rows = (0..maze.layers)
            .flat_map(|pile| (0..layer.rows).map(move |row| pile * area + row * width));
        for (row, offset) in rows.enumerate() {
            let line = &mut cells[places.first + offset..];
            let eights = line[..layer.cols.next_multiple_of(8)].as_chunks_mut().0;
            for (eights, word) in eights.chunks_mut(8).zip(grid.row(row)) {
                for (eight, byte) in eights.iter_mut().zip(word.to_le_bytes()) {
                    *eight = CELLS_OF_BYTE[usize::from(byte)];
                }
            }
        }
        let offset = |[layers, rows, cols]: [isize; 3]| {
            layers * area as isize + rows * width as isize + cols
        };
        Ok(Visited {
            cells,
            offsets: maze.steps.iter().map(|step| offset(step.change())).collect(),
            places,
        })
    }

    /// The cell that the step at `place` in the maze's list leads to.
    pub fn neighbour(&self, cell: usize, place: usize) -> usize {
        cell.wrapping_add_signed(self.offsets[place])
    }

    /// A quick test for whether a cell is one of `points`, which are in reading order.
    pub fn test_for(&self, points: &[Point]) -> Result<impl Fn(usize) -> bool + use<>> {
        let mut bits = system::zeroed_words(self.cells.len() / 64 + 1)?;
        let first = points.first().map_or(usize::MAX, |&point| self.places.index_of(point));
        for cell in points.iter().map(|&point| self.places.index_of(point)) {
            bits[cell / 64] |= 1 << (cell % 64);
        }
        Ok(move |cell: usize| cell >= first && bits[cell / 64] >> (cell % 64) & 1 != 0)
    }
}

impl Places {
    pub fn index_of(self, Point { row, col }: Point) -> usize {
        self.first + row / self.layer.rows * self.area + row % self.layer.rows * self.width + col
    }

    #[inline(always)]
    pub fn point_of(self, index: usize) -> Point {
        let (layer, rest) = ((index - self.first) / self.area, (index - self.first) % self.area);
        Point { row: layer * self.layer.rows + rest / self.width, col: rest % self.width }
    }
}
