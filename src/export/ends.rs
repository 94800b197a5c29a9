//! The code that finds the starts and the goals.
//!
//! A single fixed end is an index into the flat array, such as `rows * width + cols`. Any other is
//! a test, such as `symbol == 'S'`, which the program makes as it reads each cell.

use super::cells::is_symbol;
use super::needs::{has_many_goals, uses_starts};
use super::template::Template;
use super::{border, has_operator, plus};
use crate::problem::{Edge, End, Problem, Role};

/// The code for a cell's row and column in the program's array, which has a border of walls.
struct Coordinates {
    row: String,
    col: String,
}

pub fn declare(problem: &Problem, template: &mut Template) {
    let format = problem.format();

    let starts: &[End] = if uses_starts(problem) { &format.starts } else { &[] };
    template.flag("fixed_start", is_one_fixed_cell(starts));
    template.flag("many_starts", !starts.is_empty() && !is_one_fixed_cell(starts));
    template.flag("start_may_be_wall", starts.iter().any(|start| start.is_fixed()));
    template.set("start", index_or_test(starts, Role::Start, problem, template));

    let goals = &format.goals[..];
    template.flag("fixed_goal", is_one_fixed_cell(goals));
    template.flag("marked_goal", !has_many_goals(problem) && matches!(goals, [End::Symbol(_)]));
    template.set("goal", index_or_test(goals, Role::Goal, problem, template));

    let last = bottom_right(problem);
    template.set("last_row", last.row);
    template.set("last_col", last.col);
}

fn is_one_fixed_cell(ends: &[End]) -> bool {
    ends.len() == 1 && ends[0].is_fixed()
}

fn index_or_test(ends: &[End], role: Role, problem: &Problem, template: &Template) -> String {
    if is_one_fixed_cell(ends) {
        return index_of(ends[0], role, problem, template);
    }
    let mut tests = Vec::new();
    for &end in ends {
        tests.extend(tests_for(end, problem, template));
    }
    template.join("either", &tests)
}

/// The index in the flat array of an end that is fixed.
fn index_of(end: End, role: Role, problem: &Problem, template: &Template) -> String {
    let Coordinates { row, col } = coordinates_of(end, role, problem, template);
    let index_in_layer = if row == "1" {
        format!("width + {col}")
    } else if has_operator(&row) {
        format!("({row}) * width + {col}")
    } else {
        format!("{row} * width + {col}")
    };
    if !problem.format().has_layers() {
        return index_in_layer;
    }
    // Layer 0 is all walls. A fixed start is in the first layer after it, and a goal in the last.
    match role {
        Role::Start => format!("area + {index_in_layer}"),
        Role::Goal => format!("layers * area + {index_in_layer}"),
    }
}

fn coordinates_of(end: End, role: Role, problem: &Problem, template: &Template) -> Coordinates {
    match (end, role) {
        (End::At(point), _) => {
            let row = point.row as i64 + border(problem);
            let col = point.col as i64 + border(problem);
            Coordinates { row: row.to_string(), col: col.to_string() }
        }
        (End::Given, Role::Start) => given("start_row", "start_col", problem, template),
        (End::Given, Role::Goal) => given("goal_row", "goal_col", problem, template),
        // The only other fixed end is a corner.
        (_, Role::Start) => top_left(problem),
        (_, Role::Goal) => bottom_right(problem),
    }
}

/// A cell whose row and column the program has read into two variables.
fn given(row_name: &str, col_name: &str, problem: &Problem, template: &Template) -> Coordinates {
    // The input calls its first row `base`, and the array calls it `border`.
    let shift = border(problem) - problem.format().base as i64;
    let row = plus(&template.variable(row_name), shift);
    let col = plus(&template.variable(col_name), shift);
    Coordinates { row, col }
}

fn top_left(problem: &Problem) -> Coordinates {
    let first = border(problem);
    Coordinates { row: first.to_string(), col: first.to_string() }
}

fn bottom_right(problem: &Problem) -> Coordinates {
    let shift = border(problem) - 1;
    Coordinates { row: plus("rows", shift), col: plus("cols", shift) }
}

/// The cell at `row` and `col`, which holds `symbol`, is this end if any of these tests is true.
fn tests_for(end: End, problem: &Problem, template: &Template) -> Vec<String> {
    match end {
        End::Symbol(mark) | End::Every(mark) => vec![is_symbol(mark, template)],
        End::At(_) => vec![format!("cell == {}", index_of(end, Role::Start, problem, template))],
        End::Edge(edge) => tests_for_edge(edge, problem),
        // These never share their role with another end.
        End::Corner | End::Given | End::All => Vec::new(),
    }
}

fn tests_for_edge(edge: Edge, problem: &Problem) -> Vec<String> {
    let first = top_left(problem);
    let last = bottom_right(problem);
    let top = format!("row == {}", first.row);
    let bottom = format!("row == {}", last.row);
    let left = format!("col == {}", first.col);
    let right = format!("col == {}", last.col);
    match edge {
        Edge::Top => vec![top],
        Edge::Bottom => vec![bottom],
        Edge::Left => vec![left],
        Edge::Right => vec![right],
        Edge::Border => vec![top, bottom, left, right],
    }
}
