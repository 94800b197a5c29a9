//! Makes a case consistent again after a change to its size, walls, symbols or coordinates.
//!
//! So the code that makes or shrinks a case may change one thing, and leave the consequences to us.

use super::listing::reconcile_list;
use super::size::check_size;
use super::values;
use crate::grid::{Grid, Maze};
use crate::problem::{Case, Legend, Problem, Role, Word};
use crate::support::error::{Error, Result};

/// The error says why the case cannot be written as an input of the problem.
pub fn complete(problem: &Problem, case: &mut Case) -> Result<()> {
    let format = problem.format();
    let legend = &format.legend;
    check_size(problem, case.layer_size(), case.layers)?;
    if !format.has_walls() {
        case.grid = Grid::open(case.grid.size());
    }
    case.limit = nearest_limit(problem, case);

    keep_one_symbol_per_cell(legend, case);
    if legend.ends().any(|symbol| legend.is_required(symbol) && !case.has_symbol(symbol)) {
        let size = case.grid.size();
        return Err(Error::new(format!("a {size} maze has no room for the marks")));
    }
    for &(cell, symbol) in &case.symbols {
        if !legend.is_colour(symbol) {
            case.grid.set(cell, true);
        }
    }
    if legend.floor().is_empty() && case.grid.open_cells() > case.symbols.len() {
        return Err(Error::new("every open cell would be the goal, which must occur only once"));
    }

    // This fails if an end is outside the grid, or the rules are past our limits. We need only the
    // maze's ends, so it gets no copy of the grid.
    let mut maze = Maze::default();
    format.interpret(case, &mut maze)?;
    for (role, ends) in [(Role::Start, &maze.starts), (Role::Goal, &maze.goals)] {
        if problem.constraints().open_ends.includes(role) {
            for &end in ends {
                case.grid.set(end, true);
            }
        }
    }

    // A cell that has turned from wall to open, or back, loses its colour.
    case.symbols.retain(|&(cell, symbol)| {
        let is_wall = !case.grid.is_open(cell);
        is_wall == legend.is_wall(symbol)
    });
    values::reconcile_numbers(format, case);
    reconcile_list(problem, case)
}

/// The allowed limit that is nearest to the case's own.
fn nearest_limit(problem: &Problem, case: &Case) -> usize {
    if !problem.format().layout.has(Word::Limit) {
        return Maze::NO_LIMIT;
    }
    let allowed = problem.constraints().limits_for(case.cells());
    allowed.clamp(case.limit as i64) as usize
}

/// Where two symbols fall on one cell, the one whose kind comes first here stays.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Precedence {
    /// The `S` of `from = S`.
    RequiredEnd,
    /// A key, for example.
    Mark,
    /// The `S` of `from = every S`.
    OptionalEnd,
    Colour,
}

impl Precedence {
    fn of(symbol: char, legend: &Legend) -> Precedence {
        if legend.is_required(symbol) {
            Precedence::RequiredEnd
        } else if legend.is_mark(symbol) {
            Precedence::Mark
        } else if legend.is_colour(symbol) {
            Precedence::Colour
        } else {
            Precedence::OptionalEnd
        }
    }
}

/// Also puts the symbols in reading order.
fn keep_one_symbol_per_cell(legend: &Legend, case: &mut Case) {
    let rank = |symbol| (Precedence::of(symbol, legend), symbol);
    // There may be millions of symbols, so the legend is asked only about those that share a cell.
    case.symbols.sort_unstable_by(|&(cell, symbol), &(other_cell, other_symbol)| {
        cell.cmp(&other_cell).then_with(|| rank(symbol).cmp(&rank(other_symbol)))
    });
    case.symbols.dedup_by_key(|&mut (cell, _)| cell);
}
