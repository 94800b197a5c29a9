//! Carries out the changes of `changes.rs` on a case. The result need not keep the constraints.

use crate::generate::values::reconcile_numbers;
use crate::grid::{Grid, Point, Size};
use crate::problem::{Case, Format, Rectangle, Role, Word};
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq)]
pub enum Edit {
    OpenEnds(&'static [Role]),
    SwapCoordinates(&'static [Role]),
    /// Adds to a number of the header, such as the limit.
    Add {
        word: Word,
        amount: i64,
    },
    /// Leaves the symbol on only one of its cells.
    KeepOne {
        symbol: char,
        keep: Keep,
        others: Others,
    },
    Enlarge(Margins),
    /// Each rectangle of the list takes in its `end-row` and `end-col`, as far as the grid goes.
    GrowRectangles,
}

/// Which of several cells keeps its symbol, in reading order.
#[derive(Clone, Copy, PartialEq)]
pub enum Keep {
    First,
    Last,
}

/// What becomes of the cells that lose their symbol.
#[derive(Clone, Copy, PartialEq)]
pub enum Others {
    Open,
    Walls,
}

/// How many rows or columns of open cells to add on each side of each layer.
#[derive(Clone, Copy, PartialEq)]
pub struct Margins {
    pub top: usize,
    pub bottom: usize,
    pub left: usize,
    pub right: usize,
}

impl Edit {
    /// `None` if the result is no case, as when a coordinate falls outside the grid.
    pub fn apply(self, format: &Format, original: &Case) -> Option<Case> {
        let mut case = original.clone();
        match self {
            Edit::OpenEnds(roles) => open_ends(format, roles, &mut case)?,
            Edit::SwapCoordinates(roles) => swap_coordinates(roles, &mut case)?,
            Edit::Add { word, amount } => add_to_number(word, amount, &mut case)?,
            Edit::KeepOne { symbol, keep, others } => keep_one(symbol, keep, others, &mut case),
            Edit::Enlarge(margins) => margins.enlarge(&mut case),
            Edit::GrowRectangles => grow_rectangles(format, &mut case),
        }
        reconcile_numbers(format, &mut case);
        Some(case)
    }
}

fn open_ends(format: &Format, roles: &[Role], case: &mut Case) -> Option<()> {
    for &role in roles {
        for end in format.cells_of(role, case).ok()? {
            if !case.grid.is_open(end) {
                case.grid.set(end, true);
                // A wall may have a character of its own, as with `wall = #X`.
                case.symbols.retain(|&(cell, _)| cell != end);
            }
        }
    }
    Some(())
}

fn swap_coordinates(roles: &[Role], case: &mut Case) -> Option<()> {
    for role in roles {
        let end = match role {
            Role::Start => &mut case.given_start,
            Role::Goal => &mut case.given_goal,
        };
        *end = Point { row: end.col, col: end.row };
        if !case.grid.size().contains(*end) {
            return None;
        }
    }
    Some(())
}

fn add_to_number(word: Word, amount: i64, case: &mut Case) -> Option<()> {
    let number = case.number(word).checked_add(amount)?;
    match word {
        Word::Limit => case.limit = usize::try_from(number).ok()?,
        Word::Breaks(_) if number < 0 => return None,
        _ => case.set_number(word, number),
    }
    Some(())
}

fn grow_rectangles(format: &Format, case: &mut Case) {
    let last = case.grid.size().bottom_right();
    let mut corners = Vec::new();
    for Rectangle { rows, cols } in case.list.rectangles() {
        corners.push(Point { row: rows.start, col: cols.start });
        corners.push(Point { row: rows.end.min(last.row), col: cols.end.min(last.col) });
    }
    case.list.cells = corners;
    format.repaint(case);
}

fn keep_one(symbol: char, keep: Keep, others: Others, case: &mut Case) {
    let cells: Vec<Point> = case.cells_with(symbol).collect();
    let kept = match keep {
        Keep::First => cells.first(),
        Keep::Last => cells.last(),
    };
    case.symbols.retain(|(cell, own)| *own != symbol || Some(cell) == kept);
    for cell in &cells {
        if others == Others::Walls && Some(cell) != kept {
            case.grid.set(*cell, false);
        }
    }
}

impl Margins {
    fn enlarge(self, case: &mut Case) {
        let whole = case.grid.size();
        let layer = case.layer_size();
        let new_layer = Size {
            rows: self.top + layer.rows + self.bottom,
            cols: self.left + layer.cols + self.right,
        };
        let new_whole = new_layer.stacked(case.layers);

        let mut grid = Grid::open(new_whole);
        let has_numbers = !case.cell_numbers.is_empty();
        let mut numbers = vec![0; if has_numbers { new_whole.cells() } else { 0 }];
        for cell in whole.points() {
            let image = self.image_of(cell, layer);
            grid.set(image, case.grid.is_open(cell));
            if let Some(&number) = case.cell_numbers.get(whole.index_of(cell)) {
                numbers[new_whole.index_of(image)] = number;
            }
        }
        case.grid = grid;
        case.cell_numbers = Arc::new(numbers);
        case.move_points(|cell| self.image_of(cell, layer));
    }

    /// Where a cell goes. The layers lie one below the other, so the margins of each layer push the
    /// next one down.
    pub fn image_of(self, cell: Point, layer: Size) -> Point {
        let earlier_layers = cell.row / layer.rows;
        let rows_added_above = earlier_layers * (self.top + self.bottom) + self.top;
        Point { row: cell.row + rows_added_above, col: cell.col + self.left }
    }
}
