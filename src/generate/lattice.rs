//! Mazes that are carved: cells with even coordinates are nodes, and those between them are doors.
//!
//! ```text
//!   o-o#o     With an even side the last row or column has no nodes,
//!   ##|#|     so a short passage joins the corner to the nearest node.
//!   o-o-o
//!   ####.
//! ```

use crate::grid::{Direction, Grid, Point, Size};
use crate::support::random::Random;

/// Randomised depth-first search: one route between any two cells, and long winding corridors.
pub fn backtracker(size: Size, random: &mut Random) -> Grid {
    let mut grid = Grid::from_fn(size, |point| point == Point::ORIGIN);
    let mut here = Point::ORIGIN;
    let mut steps = Vec::new();
    loop {
        let mut directions = directions_from(here, size);
        directions.retain(|&direction| !grid.is_open(here.toward(direction).toward(direction)));
        if !directions.is_empty() {
            let direction = random.pick(&directions);
            steps.push(direction);
            grid.set(here.toward(direction), true);
            here = here.toward(direction).toward(direction);
            grid.set(here, true);
        } else if let Some(back) = steps.pop().map(Direction::opposite) {
            here = here.toward(back).toward(back);
        } else {
            return with_corner_joined(grid);
        }
    }
}

/// Randomised Kruskal's algorithm: one route between any two cells, and many short dead ends.
pub fn kruskal(size: Size, random: &mut Random) -> Grid {
    let nodes = Size { rows: size.rows.div_ceil(2), cols: size.cols.div_ceil(2) };
    let mut grid = Grid::from_fn(size, is_node);
    // The door to the right of node `n` is `2 * n`, and the one below it `2 * n + 1`.
    let mut doors = vec![0; 2 * nodes.cells()];
    // A Fisher-Yates shuffle puts them in random order.
    for door in 0..doors.len() {
        let other = random.below(door + 1);
        (doors[door], doors[other]) = (doors[other], door as u32);
    }
    // A union-find structure: each node has a parent, and the root of a tree is its own.
    let mut parents = Vec::from_iter(0..nodes.cells() as u32);
    for door in doors {
        let node = door as usize / 2;
        let near = Point { row: node / nodes.cols, col: node % nodes.cols };
        let far = near.toward(if door % 2 == 0 { Direction::Right } else { Direction::Down });
        if nodes.contains(far) && join(&mut parents, node, nodes.index_of(far)) {
            grid.set(Point { row: near.row + far.row, col: near.col + far.col }, true);
        }
    }
    with_corner_joined(grid)
}

/// A backtracker maze with one more door at each dead end, so it is full of loops.
pub fn braided(size: Size, random: &mut Random) -> Grid {
    let mut grid = backtracker(size, random);
    for node in size.points().filter(|&point| is_node(point)) {
        let mut shut = directions_from(node, size);
        let doors = shut.len();
        shut.retain(|&direction| !grid.is_open(node.toward(direction)));
        if shut.len() + 1 == doors && !shut.is_empty() {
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
    let has_node = |&way: &Direction| size.contains(node.toward(way).toward(way));
    Direction::ALL.into_iter().filter(has_node).collect()
}

/// Joins the trees of two nodes, or returns false if they are in the same tree.
fn join(parents: &mut [u32], one: usize, other: usize) -> bool {
    let (one, other) = (root(parents, one), root(parents, other));
    parents[one.max(other)] = one.min(other) as u32;
    one != other
}

/// Each node on the way moves up to its grandparent (path halving), which keeps the trees shallow.
fn root(parents: &mut [u32], mut node: usize) -> usize {
    while parents[node] as usize != node {
        parents[node] = parents[parents[node] as usize];
        node = parents[node] as usize;
    }
    node
}

fn with_corner_joined(mut grid: Grid) -> Grid {
    let corner = grid.size().bottom_right();
    grid.set(Point { col: corner.col / 2 * 2, ..corner }, true);
    grid.set(corner, true);
    grid
}
