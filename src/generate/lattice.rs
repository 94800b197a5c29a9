//! Mazes that are carved: cells with even coordinates are nodes, and those between them are doors.
//!
//! ```text
//!   o-o#o     With an even side the last row or column has no nodes,
//!   ##|#|     so a short passage joins the corner to the nearest node.
//!   o-o-o
//!   ####.
//! ```

use super::union_find::UnionFind;
use crate::grid::{Direction, Grid, Point, Size};
use crate::support::random::Random;

/// Randomised depth-first search: one route between any two cells, and long winding corridors.
pub fn backtracker(size: Size, random: &mut Random) -> Grid {
    let mut grid = Grid::from_fn(size, |point| point == Point::ORIGIN);
    let mut here = Point::ORIGIN;
    let mut steps = Vec::new();
    loop {
        let mut directions = directions_from(here, size);
        directions.retain(|&direction| !grid.is_open(next_node(here, direction)));
        if !directions.is_empty() {
            let direction = random.pick(&directions);
            steps.push(direction);
            grid.set(here.toward(direction), true);
            here = next_node(here, direction);
            grid.set(here, true);
        } else if let Some(last_step) = steps.pop() {
            here = next_node(here, last_step.opposite());
        } else {
            return with_corner_joined(grid);
        }
    }
}

/// Randomised Kruskal's algorithm: one route between any two cells, and many short dead ends.
pub fn kruskal(size: Size, random: &mut Random) -> Grid {
    let nodes = Size { rows: size.rows.div_ceil(2), cols: size.cols.div_ceil(2) };
    let mut grid = Grid::from_fn(size, is_node);
    let mut regions = UnionFind::new(nodes.cells());
    // The door to the right of node `n` is `2 * n`, and the one below it `2 * n + 1`.
    for door in shuffled_numbers(2 * nodes.cells(), random) {
        let node = door as usize / 2;
        let direction = if door % 2 == 0 { Direction::Right } else { Direction::Down };
        let near = Point { row: node / nodes.cols, col: node % nodes.cols };
        let far = near.toward(direction);
        if nodes.contains(far) && regions.join(node, nodes.index_of(far)) {
            // In the grid the nodes are at `2 * near` and `2 * far`, and the door is halfway.
            grid.set(Point { row: near.row + far.row, col: near.col + far.col }, true);
        }
    }
    with_corner_joined(grid)
}

/// `0..count` in random order, by the "inside-out" Fisher-Yates shuffle: each new number takes a
/// random place, and the number that was there moves to the end.
fn shuffled_numbers(count: usize, random: &mut Random) -> Vec<u32> {
    let mut numbers = vec![0; count];
    for new in 0..count {
        let place = random.below(new + 1);
        numbers[new] = numbers[place];
        numbers[place] = new as u32;
    }
    numbers
}

/// A backtracker maze with one more door at each dead end, so it is full of loops.
pub fn braided(size: Size, random: &mut Random) -> Grid {
    let mut grid = backtracker(size, random);
    for node in size.points().filter(|&point| is_node(point)) {
        let mut shut = directions_from(node, size);
        let doors = shut.len();
        shut.retain(|&direction| !grid.is_open(node.toward(direction)));
        let is_dead_end = doors - shut.len() == 1;
        if is_dead_end && !shut.is_empty() {
            grid.set(node.toward(random.pick(&shut)), true);
        }
    }
    grid
}

fn is_node(point: Point) -> bool {
    point.row.is_multiple_of(2) && point.col.is_multiple_of(2)
}

/// The directions in which `node` has a neighbouring node.
fn directions_from(node: Point, size: Size) -> Vec<Direction> {
    let mut directions = Direction::ALL.to_vec();
    directions.retain(|&direction| size.contains(next_node(node, direction)));
    directions
}

/// Two cells on: past the door, to the node behind it.
fn next_node(node: Point, direction: Direction) -> Point {
    node.toward(direction).toward(direction)
}

fn with_corner_joined(mut grid: Grid) -> Grid {
    let corner = grid.size().bottom_right();
    let last_even_col = corner.col - corner.col % 2;
    grid.set(Point { col: last_even_col, ..corner }, true);
    grid.set(corner, true);
    grid
}
