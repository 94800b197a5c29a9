//! Mazes that are drawn by a rule.

use crate::grid::{Grid, Point, Size};
use crate::support::random::Random;

const LARGEST_ROOM: usize = 31;

/// Random walls. The cells near both corners stay open, so that a large maze is rarely walled in
/// at its very start.
pub fn scatter(size: Size, percent: usize, random: &mut Random) -> Grid {
    let clearing = size.rows.min(size.cols) / 100;
    Grid::from_fn(size, |point| {
        let distance = |to: Point| point.row.abs_diff(to.row).max(point.col.abs_diff(to.col));
        !random.chance(percent)
            || distance(Point::ORIGIN).min(distance(size.bottom_right())) <= clearing
    })
}

/// Square rooms. Each has a door to the right and one below, but 40% of them lose one of the two.
pub fn rooms(size: Size, random: &mut Random) -> Grid {
    let room = (size.rows.max(size.cols) / 5).clamp(2, LARGEST_ROOM);
    let is_wall = |line, lines| line % (room + 1) == room && line + 1 < lines;
    let is_open = |Point { row, col }| !is_wall(row, size.rows) && !is_wall(col, size.cols);
    let mut grid = Grid::from_fn(size, is_open);
    for top in (0..size.rows).step_by(room + 1) {
        for left in (0..size.cols).step_by(room + 1) {
            let row = top + random.below(room.min(size.rows - top));
            let col = left + random.below(room.min(size.cols - left));
            let mut doors = vec![Point { row, col: left + room }, Point { row: top + room, col }];
            doors.retain(|&door| size.contains(door) && !grid.is_open(door));
            if doors.len() == 2 && random.chance(40) {
                doors.remove(random.below(2));
            }
            doors.into_iter().for_each(|door| grid.set(door, true));
        }
    }
    grid
}

/// Every other row is a wall, with a gap at alternate ends.
pub fn is_on_snake(point: Point, size: Size) -> bool {
    // A wall in the last row must leave the goal open, which is on the right.
    let has_gap_on_right = point.row % 4 == 1 || point.row + 1 == size.rows;
    let gap = if has_gap_on_right { size.cols - 1 } else { 0 };
    point.row.is_multiple_of(2) || point.col == gap
}

/// A corridor that winds from the top left to the middle, and a copy of it, turned half
/// round, from the bottom right.
///
/// ```text
///   S........
///   ########.
///   .......#.
///   .#####.#.
///   .#.....#.
///   .#.#####.
///   .#.......
///   .########
///   ........G
/// ```
pub fn spiral(size: Size) -> Grid {
    let mut grid = Grid::walls(size);
    let turned =
        |point: Point| Point { row: size.rows - 1 - point.row, col: size.cols - 1 - point.col };
    let mut carve = |from, to| {
        carve(&mut grid, from, to);
        carve(&mut grid, turned(from), turned(to));
    };
    // Each turn runs along the top of what is left and down its right side; the copy goes on from
    // there, as seen from the other corner.
    let mut here = Point::ORIGIN;
    for inset in (0..).step_by(2) {
        let right = size.cols.saturating_sub(1 + inset);
        let bottom = size.rows.saturating_sub(3 + inset);
        if bottom < here.row + 2 || right < inset + 2 {
            break;
        }
        carve(here, Point { col: right, ..here });
        carve(Point { col: right, ..here }, Point { row: bottom, col: right });
        here = turned(Point { row: bottom, col: right });
    }
    let middle = Point { row: here.row, col: size.cols / 2 };
    carve(here, middle);
    carve(middle, turned(middle));
    grid
}

/// A snake along the diagonals. Every third diagonal is a wall, with a gap at alternate ends. So
/// its route passes two cells in three, where a snake along the rows passes only half.
pub fn zigzag(size: Size) -> Grid {
    let last = size.bottom_right();
    Grid::from_fn(size, |Point { row, col }| {
        let (at_left, at_right) = (col == 0 || row == last.row, row == 0 || col == last.col);
        let is_gap = if (row + col) % 6 == 2 { at_left } else { at_right };
        (row + col) % 3 != 2 || is_gap || row + col + 1 >= last.row + last.col
    })
}

/// An H tree: an H with a smaller H on each tip, and so on. All the last tips are equally far from
/// the middle, so BFS has them all in its queue at once. In an open maze the queue holds only about
/// as many cells as one side.
pub fn branching(size: Size) -> Grid {
    let mut grid = Grid::walls(size);
    let (middle, last) = (Point { row: size.rows / 2, col: size.cols / 2 }, size.bottom_right());
    // Half the side of the largest H. Each next H is half the size, so the whole tree reaches
    // arm + arm/2 + arm/4 + ... from the middle, which is less than 2 * arm.
    let mut arm = (size.rows.min(size.cols) / 4 + 1).next_power_of_two() / 2;
    let mut tips = vec![middle];
    while arm >= 2 {
        for Point { row, col } in std::mem::take(&mut tips) {
            carve(&mut grid, Point { row, col: col - arm }, Point { row, col: col + arm });
            for col in [col - arm, col + arm] {
                let ends = [row - arm, row + arm].map(|row| Point { row, col });
                carve(&mut grid, ends[0], ends[1]);
                tips.extend(ends);
            }
        }
        arm /= 2;
    }
    // In from the first corner, and out from the last tip to the other.
    let (top, exit) = (Point { row: 0, ..middle }, tips[tips.len() - 1]);
    let bottom = Point { row: last.row, ..exit };
    for (from, to) in [(Point::ORIGIN, top), (top, middle), (exit, bottom), (bottom, last)] {
        carve(&mut grid, from, to);
    }
    grid
}

/// Opens the rectangle that has these two corners.
fn carve(grid: &mut Grid, from: Point, to: Point) {
    for row in from.row.min(to.row)..=from.row.max(to.row) {
        for col in from.col.min(to.col)..=from.col.max(to.col) {
            grid.set(Point { row, col }, true);
        }
    }
}
