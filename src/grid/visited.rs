//! The flat visited array: one byte per cell, with a border of walls all round.
//!
//! ```text
//!            #####     A step is an offset to add to an index: `-width` is up, `2 * width + 1` is
//!   ..#      #..##     one of a knight's, and the area of a layer leads to the next layer. The
//!   #..      ##..#     border is as thick as a step is long, so no step needs a bounds test.
//!            #####
//! ```

use super::{Maze, Point, Route, Size, Step};

// A visited cell stores the index, in `Maze::steps`, of the step that entered it. Any other cell
// holds one of these.
pub const START: u8 = 253;
pub const WALL: u8 = 254;
pub const UNVISITED: u8 = 255;

/// A lookup table from one byte of the grid's bitmap to its eight cells.
pub static CELLS_OF_BYTE: [[u8; 8]; 256] = {
    let mut table = [[WALL; 8]; 256];
    // A constant cannot use `for`, so one counter runs through every bit of every byte.
    let mut counter = 0;
    while counter < 256 * 8 {
        let byte = counter / 8;
        let bit = counter % 8;
        if byte >> bit & 1 == 1 {
            table[byte][bit] = UNVISITED;
        }
        counter += 1;
    }
    table
};

pub struct Visited {
    pub cells: Vec<u8>,
    /// What each of the maze's steps adds to an index.
    pub offsets: Vec<isize>,
    pub indexing: Indexing,
}

impl Visited {
    pub fn new(maze: &Maze) -> Visited {
        let indexing = Indexing::of(maze);
        let layer = indexing.layer;
        // Rows are unpacked eight cells at a time. Those that run past a row's end are walls.
        let mut cells = vec![WALL; indexing.length + 8];
        for layer_index in 0..maze.layers {
            for row in 0..layer.rows {
                let first = indexing.first + layer_index * indexing.area + row * indexing.width;
                let words = maze.grid.row(layer_index * layer.rows + row);
                unpack(words, &mut cells[first..][..layer.cols.next_multiple_of(8)]);
            }
        }
        let offsets = maze.steps.iter().map(|&step| indexing.offset_of(step)).collect();
        Visited { cells, offsets, indexing }
    }

    /// In the order of the maze's steps.
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.offsets.iter().map(move |&offset| cell.wrapping_add_signed(offset))
    }

    /// The cell from which the search entered this one.
    pub fn parent(&self, cell: usize) -> usize {
        cell.wrapping_add_signed(-self.offsets[usize::from(self.cells[cell])])
    }

    /// Follows the parents from a visited cell back to a start.
    pub fn route_to(&self, mut cell: usize, maze: &Maze) -> Route {
        let mut steps = Vec::new();
        while self.cells[cell] != START {
            steps.push(maze.steps[usize::from(self.cells[cell])]);
            cell = self.parent(cell);
        }
        let mut route = Route::at(self.indexing.point_of(cell), self.indexing.layer.rows);
        for &step in steps.iter().rev() {
            route.add(step, 1);
        }
        route
    }

    pub fn indexes_of(&self, points: impl Iterator<Item = Point>) -> Vec<usize> {
        points.map(|point| self.indexing.index_of(point)).collect()
    }
}

fn unpack(words: &[u64], cells: &mut [u8]) {
    let (groups_of_eight, _) = cells.as_chunks_mut();
    for (groups, word) in groups_of_eight.chunks_mut(8).zip(words) {
        for (group, byte) in groups.iter_mut().zip(word.to_le_bytes()) {
            *group = CELLS_OF_BYTE[usize::from(byte)];
        }
    }
}

/// A set of indexes, at one bit each.
pub struct CellSet {
    words: Vec<u64>,
}

impl CellSet {
    pub fn contains(&self, cell: usize) -> bool {
        self.words[cell / 64] >> (cell % 64) & 1 != 0
    }
}

/// Converts between points and indexes of the visited array.
#[derive(Clone, Copy, Default)]
pub struct Indexing {
    layer: Size,
    /// The index of the top left cell.
    first: usize,
    /// The lengths of a row, a layer and the whole array, borders included.
    width: usize,
    area: usize,
    length: usize,
}

impl Indexing {
    pub fn of(maze: &Maze) -> Indexing {
        let layer = maze.layer_size();
        let border = Step::longest(&maze.steps);
        let width = layer.cols + 2 * border;
        let area = (layer.rows + 2 * border) * width;
        // With several layers, a layer of walls comes before the first and after the last.
        let padding = if maze.layers > 1 { area } else { 0 };
        let first = padding + border * width + border;
        Indexing { layer, first, width, area, length: maze.layers * area + 2 * padding }
    }

    pub fn index_of(self, point: Point) -> usize {
        let layer = point.row / self.layer.rows;
        let row_in_layer = point.row % self.layer.rows;
        self.first + layer * self.area + row_in_layer * self.width + point.col
    }

    pub fn set_of(self, points: &[Point]) -> CellSet {
        let mut words = vec![0; self.length / 64 + 1];
        for &point in points {
            let cell = self.index_of(point);
            words[cell / 64] |= 1 << (cell % 64);
        }
        CellSet { words }
    }

    pub fn point_of(self, index: usize) -> Point {
        let layer = (index - self.first) / self.area;
        let rest = (index - self.first) % self.area;
        Point { row: layer * self.layer.rows + rest / self.width, col: rest % self.width }
    }

    pub fn offset_of(self, step: Step) -> isize {
        let delta = step.delta();
        delta.layers * self.area as isize + delta.rows * self.width as isize + delta.cols
    }
}
