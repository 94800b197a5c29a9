//! Puts the starts and the goals into a case, as symbols in its grid or as coordinates.

use super::complete;
use crate::grid::Point;
use crate::problem::{Case, End, Format, Problem, Role};
use crate::support::error::Result;

/// Puts each of the problem's ends on the cells that `choose` picks for it, if the input decides
/// where that end is. `choose` must pick exactly one cell, except for an end such as `every S`.
/// The symbols that the case had before are removed.
pub fn place_ends(
    problem: &Problem,
    case: &mut Case,
    mut choose: impl FnMut(End, Role) -> Vec<Point>,
) -> Result<()> {
    let format = problem.format();
    case.symbols.clear();
    for role in [Role::Start, Role::Goal] {
        // An input may have coordinates that `from` or `to` overrides. They still must be written,
        // so we write those of the first end that has any.
        let mut coordinates = None;
        for &end in format.ends_of(role) {
            let cells = choose(end, role);
            if coordinates.is_none() {
                coordinates = coordinates_of(end, case, &cells);
            }
            if let Some(symbol) = symbol_to_place(format, end, case) {
                for cell in cells {
                    case.symbols.push((cell, symbol));
                }
            }
        }
        let coordinates = coordinates.unwrap_or(Point::ORIGIN);
        match role {
            Role::Start => case.given_start = coordinates,
            Role::Goal => case.given_goal = coordinates,
        }
    }
    complete(problem, case)
}

/// One cell on which `end` stands, once the `chosen` cells have been given to it.
fn coordinates_of(end: End, case: &Case, chosen: &[Point]) -> Option<Point> {
    let first_chosen = chosen.first().copied();
    match end {
        End::At(point) => Some(point),
        End::Edge(_) | End::All => None,
        End::Symbol(symbol) => case.cells_with(symbol).next().or(first_chosen),
        End::Corner | End::Given | End::Every(_) => first_chosen,
    }
}

/// Two ends may share a symbol, as `from = S` and `to = S` do. It must then not be placed twice.
fn symbol_to_place(format: &Format, end: End, case: &Case) -> Option<char> {
    match end {
        End::Symbol(symbol) if !case.has_symbol(symbol) => Some(symbol),
        End::Every(symbol) if !format.legend.is_required(symbol) => Some(symbol),
        _ => None,
    }
}
