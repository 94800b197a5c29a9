//! The inputs: those of `maze gen`, and a few awkward shapes that are meant to find cliffs.

use crate::timing::{MAZE, output_of};
use std::process::Command;

pub fn generate(family: &str, rows: usize, cols: usize) -> String {
    let [maze, _] =
        output_of(Command::new(MAZE).args(["gen", family, &rows.to_string(), &cols.to_string()]));
    maze
}

fn square(side: usize, is_wall: impl Fn(usize, usize) -> bool) -> String {
    let mut maze = format!("{side} {side}\n");
    for row in 0..side {
        maze.extend((0..side).map(|col| if is_wall(row, col) { '#' } else { '.' }).chain(['\n']));
    }
    maze
}

fn rows_of(maze: &str) -> Vec<&[u8]> {
    maze.lines().skip(1).map(str::as_bytes).collect()
}

/// A wall across the middle: there is no route, and each half is large.
pub fn cut_in_two(maze: &str) -> String {
    let rows = rows_of(maze);
    square(rows.len(), |row, col| row == rows.len() / 2 || rows[row][col] == b'#')
}

/// Stretches the even rows and columns, so that corridors grow and walls stay thin.
pub fn widened(maze: &str, width: usize) -> String {
    let rows = rows_of(maze);
    let source = |line| line / (width + 1) * 2 + usize::from(line % (width + 1) == width);
    square(rows.len() / 2 * (width + 1) + width, |row, col| rows[source(row)][source(col)] == b'#')
}

/// A pillar wherever an odd row meets an odd column.
pub fn with_pillars(maze: &str) -> String {
    let rows = rows_of(maze);
    square(rows.len(), |row, col| row % 2 == 1 && col % 2 == 1 || rows[row][col] == b'#')
}

/// Diagonal walls, with a gap at alternate ends.
pub fn diagonal_snake(side: usize, width: usize) -> String {
    square(side, |row, col| {
        let (wall, offset) = ((row + col) / (width + 1), (row + col) % (width + 1));
        let is_gap =
            if wall % 2 == 0 { col == 0 || row == side - 1 } else { row == 0 || col == side - 1 };
        offset == width && !is_gap && row + col < 2 * side - 3
    })
}

/// Corridors 9 wide that thinning cannot narrow, in a pattern that a branch predictor learns.
pub fn pillared_snake(side: usize) -> String {
    square(side, |row, col| {
        let gap = if row % 20 == 9 { side - 1 } else { 0 };
        row % 2 == 1 && col % 2 == 1 || row % 10 == 9 && col != gap
    })
}

/// A corridor along the top and down the right side, walled off from the maze inside.
pub fn with_bypass(maze: &str) -> String {
    let (rows, last) = (rows_of(maze), maze.lines().count() - 2);
    square(rows.len(), |row, col| {
        row != 0 && col != last && (row == 1 || col == last - 1 || rows[row][col] == b'#')
    })
}
