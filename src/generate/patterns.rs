//! Mazes that are drawn by a rule.

use crate::grid::{Grid, Point, Size};
use crate::support::random::Random;

/// The longer side of a maze has about this many rooms, until they reach their largest side.
const ROOMS_ACROSS: usize = 5;
const SMALLEST_ROOM: usize = 2;
const LARGEST_ROOM: usize = 31;
/// How many rooms lose one of their two doors, so that a route has to make detours.
const ONE_DOOR_PERCENT: usize = 40;

/// Random walls. The cells near both corners stay open, so that a large maze is rarely walled in
/// at its very start.
pub fn scatter(size: Size, percent: usize, random: &mut Random) -> Grid {
    // A hundredth of the shorter side. Below 100x100, only the corners themselves stay open.
    let clearing = size.rows.min(size.cols) / 100;
    Grid::from_fn(size, |cell| {
        let is_wall = random.chance(percent);
        !is_wall
            || is_within(clearing, cell, Point::ORIGIN)
            || is_within(clearing, cell, size.bottom_right())
    })
}

/// Whether two cells are at most `reach` rows and `reach` columns apart.
fn is_within(reach: usize, one: Point, other: Point) -> bool {
    one.row.abs_diff(other.row) <= reach && one.col.abs_diff(other.col) <= reach
}

/// Square rooms. Each has a door to the right and one below, but some lose one of the two.
pub fn rooms(size: Size, random: &mut Random) -> Grid {
    let room = (size.rows.max(size.cols) / ROOMS_ACROSS).clamp(SMALLEST_ROOM, LARGEST_ROOM);
    let mut grid = Grid::from_fn(size, |cell| {
        !is_between_rooms(cell.row, size.rows, room) && !is_between_rooms(cell.col, size.cols, room)
    });
    for top in (0..size.rows).step_by(room + 1) {
        for left in (0..size.cols).step_by(room + 1) {
            let row = top + random.below(room.min(size.rows - top));
            let col = left + random.below(room.min(size.cols - left));
            let right_door = Point { row, col: left + room };
            let bottom_door = Point { row: top + room, col };
            let mut doors = vec![right_door, bottom_door];
            doors.retain(|&door| size.contains(door) && !grid.is_open(door));
            if doors.len() == 2 && random.chance(ONE_DOOR_PERCENT) {
                doors.remove(random.below(2));
            }
            for door in doors {
                grid.set(door, true);
            }
        }
    }
    grid
}

/// With rooms of side 3, the rows (or columns) 3, 7, 11 and so on are walls, but never the last.
fn is_between_rooms(line: usize, lines: usize, room: usize) -> bool {
    line % (room + 1) == room && line + 1 < lines
}

/// Every other row is a wall, with a gap at alternate ends.
pub fn snake_rows(size: Size) -> Grid {
    Grid::from_fn(size, |cell| is_on_snake(cell, size))
}

/// The same snake, with rows and columns swapped.
pub fn snake_cols(size: Size) -> Grid {
    let transposed = Size { rows: size.cols, cols: size.rows };
    Grid::from_fn(size, |cell| is_on_snake(Point { row: cell.col, col: cell.row }, transposed))
}

fn is_on_snake(point: Point, size: Size) -> bool {
    // The rows 1, 5, 9 and so on have their gap on the right, and 3, 7, 11 on the left.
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
    // Each turn runs along the top of what is left and down its right side; the copy goes on from
    // there, as seen from the other corner.
    let mut here = Point::ORIGIN;
    for inset in (0..).step_by(2) {
        let right = size.cols.saturating_sub(1 + inset);
        // Two rows higher than the copy's corridor, which runs along the bottom.
        let bottom = size.rows.saturating_sub(3 + inset);
        if bottom < here.row + 2 || right < inset + 2 {
            break;
        }
        let top_right = Point { row: here.row, col: right };
        let bottom_right = Point { row: bottom, col: right };
        carve_with_copy(&mut grid, here, top_right);
        carve_with_copy(&mut grid, top_right, bottom_right);
        here = turned(bottom_right, size);
    }
    let middle = Point { row: here.row, col: size.cols / 2 };
    carve_with_copy(&mut grid, here, middle);
    carve_with_copy(&mut grid, middle, turned(middle, size));
    grid
}

/// Where a cell comes to lie when the grid is turned half round.
fn turned(cell: Point, size: Size) -> Point {
    Point { row: size.rows - 1 - cell.row, col: size.cols - 1 - cell.col }
}

fn carve_with_copy(grid: &mut Grid, from: Point, to: Point) {
    let size = grid.size();
    carve(grid, from, to);
    carve(grid, turned(from, size), turned(to, size));
}

/// A snake along the diagonals. Every third diagonal is a wall, with a gap at alternate ends. So
/// its route passes two cells in three, where a snake along the rows passes only half.
pub fn zigzag(size: Size) -> Grid {
    Grid::from_fn(size, |cell| is_on_zigzag(cell, size.bottom_right()))
}

fn is_on_zigzag(cell: Point, last: Point) -> bool {
    let diagonal = cell.row + cell.col;
    // The last two diagonals stay open, so that the goal can be reached.
    if diagonal + 1 >= last.row + last.col {
        return true;
    }
    match diagonal % 6 {
        // The diagonals 2, 8, 14 and so on are walls with a gap at the lower left end.
        2 => cell.col == 0 || cell.row == last.row,
        // The diagonals 5, 11, 17 and so on have it at the upper right end.
        5 => cell.row == 0 || cell.col == last.col,
        _ => true,
    }
}

/// An H tree: an H with a smaller H on each tip, and so on. All the last tips are equally far from
/// the middle, so BFS has them all in its queue at once. In an open maze the queue holds only about
/// as many cells as one side.
pub fn branching(size: Size) -> Grid {
    let mut grid = Grid::walls(size);
    let middle = Point { row: size.rows / 2, col: size.cols / 2 };
    // Half the side of the largest H. Each next H is half the size, so the whole tree reaches
    // arm + arm/2 + arm/4 + ... from the middle, which is less than 2 * arm.
    let mut arm = (size.rows.min(size.cols) / 4 + 1).next_power_of_two() / 2;
    let mut tips = vec![middle];
    while arm >= 2 {
        let mut next_tips = Vec::new();
        for tip in tips {
            next_tips.extend(carve_h(&mut grid, tip, arm));
        }
        tips = next_tips;
        arm /= 2;
    }
    // The way in, from the top left corner to the middle.
    let above_middle = Point { row: 0, col: middle.col };
    carve(&mut grid, Point::ORIGIN, above_middle);
    carve(&mut grid, above_middle, middle);
    // The way out, from the last tip to the bottom right corner.
    let last_tip = tips[tips.len() - 1];
    let below_tip = Point { row: size.rows - 1, col: last_tip.col };
    carve(&mut grid, last_tip, below_tip);
    carve(&mut grid, below_tip, size.bottom_right());
    grid
}

/// Opens an H that reaches `arm` cells each way from `centre`, and returns its four tips.
fn carve_h(grid: &mut Grid, centre: Point, arm: usize) -> Vec<Point> {
    let left = Point { col: centre.col - arm, ..centre };
    let right = Point { col: centre.col + arm, ..centre };
    carve(grid, left, right);
    let mut tips = Vec::new();
    for side in [left, right] {
        let top = Point { row: side.row - arm, ..side };
        let bottom = Point { row: side.row + arm, ..side };
        carve(grid, top, bottom);
        tips.extend([top, bottom]);
    }
    tips
}

/// Opens the rectangle that has these two corners.
fn carve(grid: &mut Grid, from: Point, to: Point) {
    for row in from.row.min(to.row)..=from.row.max(to.row) {
        for col in from.col.min(to.col)..=from.col.max(to.col) {
            grid.set(Point { row, col }, true);
        }
    }
}
