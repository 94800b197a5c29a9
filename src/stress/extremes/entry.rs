//! Moves the start of a case to a corner or the middle, and its goal as far from there as can be.
//!
//! The order in which a solution tries its steps may make one corner much worse than another.

use crate::generate;
use crate::grid::{Direction, Maze, Point};
use crate::problem::{Case, End, Problem, Role};
use crate::search::{Algorithm, Distances, Question};
use crate::stress::symmetry::Symmetry;

/// Where the start is.
#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    TopLeft,
    BottomLeft,
    TopRight,
    BottomRight,
    Middle,
}

impl Entry {
    pub const ALL: [Entry; 5] =
        [Entry::TopLeft, Entry::BottomLeft, Entry::TopRight, Entry::BottomRight, Entry::Middle];
}

/// `case` has its start at the top left. `None` if the problem does not let it move to `entry`.
pub fn entered_at(entry: Entry, mut case: Case, problem: &Problem) -> Option<Case> {
    let format = problem.format();
    if entry != Entry::TopLeft {
        let start = first_if_movable(&format.starts)?;
        if entry == Entry::Middle {
            let middle = middle_cell(&case);
            move_end(&mut case, start, Role::Start, middle);
        } else {
            mirror(&mut case, entry);
        }
    }
    if let Some(goal) = first_if_movable(&format.goals) {
        generate::complete(problem, &mut case).ok()?;
        let maze = format.maze_of(&case).ok()?;
        let (farthest, _moves) = farthest_cell(&maze)?;
        move_end(&mut case, goal, Role::Goal, farthest);
    }
    Some(case)
}

/// An end can move if the input says where it is, by coordinates or by a symbol.
pub fn first_if_movable(ends: &[End]) -> Option<End> {
    let end = *ends.first()?;
    if end == End::Given || end.symbol().is_some() { Some(end) } else { None }
}

/// The middle of the middle layer. If that is a wall, an open neighbour is preferred.
fn middle_cell(case: &Case) -> Point {
    let layer = case.layer_size();
    let top = case.layers / 2 * layer.rows;
    let middle = Point { row: top + layer.rows / 2, col: layer.cols / 2 };
    if case.grid.is_open(middle) {
        return middle;
    }
    for direction in Direction::ALL {
        if let Some(neighbour) = case.grid.size().step(middle, direction)
            && case.grid.is_open(neighbour)
        {
            return neighbour;
        }
    }
    middle
}

/// The cell that takes the most moves to reach, and those moves.
pub fn farthest_cell(maze: &Maze) -> Option<(Point, usize)> {
    let question = Question { distances: true, ..Question::LENGTH };
    let distances = Algorithm::Auto.ask(question, &mut maze.clone()).distances?;
    let reached = maze.grid.size().points().filter(|&cell| distances.at(cell) != Distances::NONE);
    let farthest = reached.max_by_key(|&cell| distances.at(cell))?;
    Some((farthest, distances.at(farthest) as usize))
}

/// Flips the case so that its top left corner comes to `corner`.
fn mirror(case: &mut Case, corner: Entry) {
    let flips_rows = matches!(corner, Entry::BottomLeft | Entry::BottomRight);
    let flips_cols = matches!(corner, Entry::TopRight | Entry::BottomRight);
    Symmetry { flips_rows, flips_cols, transposes: false }.apply(case);
}

pub fn move_end(case: &mut Case, end: End, role: Role, cell: Point) {
    if let Some(moved) = end.symbol() {
        case.symbols.retain(|&(_, symbol)| symbol != moved);
        case.symbols.push((cell, moved));
    } else if role == Role::Start {
        case.given_start = cell;
    } else {
        case.given_goal = cell;
    }
}
