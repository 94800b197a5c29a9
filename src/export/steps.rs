//! The moves from a cell to its neighbours, in three notations for a template to choose from.
//!
//! ```text
//!   neighbours                 cell - width, cell + width, cell - 1, cell + 1
//!   offsets                    -width, width, -1, 1
//!   row_changes, col_changes   -1, 1, 0, 0   and   0, 0, -1, 1
//! ```

use super::template::Template;
use super::{border, plus};
use crate::grid::{Delta, Step};
use crate::problem::Problem;

/// A king's or a knight's eight steps would make too long a line of code.
const STEPS_PER_LINE: usize = 4;

pub fn declare(problem: &Problem, template: &mut Template) {
    let format = problem.format();
    // Any number of layers above 1 has the same steps.
    let layers = if format.has_layers() { 2 } else { 1 };
    let steps: Vec<_> = format.steps_in(layers).collect();
    let deltas: Vec<_> = steps.iter().map(|step| step.delta()).collect();
    template.set("border", border(problem));
    template.set("both_borders", 2 * border(problem));
    template.set("step_count", steps.len());
    template.set("step_names", in_words(&steps));
    template.flag("vertical", deltas.iter().any(|delta| delta.rows != 0));

    let many_steps = format.steps.len() > STEPS_PER_LINE;
    let per_line = if many_steps { STEPS_PER_LINE } else { steps.len() };
    let neighbours: Vec<_> = deltas.iter().map(neighbour).collect();
    let offsets: Vec<_> = deltas.iter().map(offset).collect();
    template.flag("many_steps", many_steps);
    template.set("neighbours", wrapped_list(&neighbours, per_line));
    template.set("offsets", wrapped_list(&offsets, per_line));

    template.set("layer_changes", number_list(deltas.iter().map(|delta| delta.layers)));
    template.set("row_changes", number_list(deltas.iter().map(|delta| delta.rows)));
    template.set("col_changes", number_list(deltas.iter().map(|delta| delta.cols)));
}

/// The index of the cell that a step leads to, such as `cell - 2 * width + 1`.
fn neighbour(delta: &Delta) -> String {
    let layer_term = term(delta.layers, "area");
    let row_term = term(delta.rows, "width");
    plus(&format!("cell{layer_term}{row_term}"), delta.cols as i64)
}

/// What a step adds to the index of a cell, such as `-2 * width + 1`.
fn offset(delta: &Delta) -> String {
    neighbour(delta).replace("cell + ", "").replace("cell - ", "-")
}

/// The code that adds `times * unit` to a sum, such as ` + width` or ` - 2 * width`.
fn term(times: isize, unit: &str) -> String {
    let sign = if times < 0 { '-' } else { '+' };
    match times.abs() {
        0 => String::new(),
        1 => format!(" {sign} {unit}"),
        factor => format!(" {sign} {factor} * {unit}"),
    }
}

fn wrapped_list(items: &[String], per_line: usize) -> String {
    let lines: Vec<_> = items.chunks(per_line).map(|line| line.join(", ")).collect();
    lines.join(",\n")
}

fn number_list(numbers: impl Iterator<Item = isize>) -> String {
    let texts: Vec<_> = numbers.map(|number| number.to_string()).collect();
    texts.join(", ")
}

/// For a comment in the program, such as "up, down, left, right, and between layers".
fn in_words(steps: &[Step]) -> String {
    let mut words = if steps.starts_with(&Step::KING) {
        "all 8 neighbours".to_string()
    } else if steps.starts_with(&Step::KNIGHT) {
        "a knight's moves".to_string()
    } else {
        direction_names(steps).join(", ")
    };
    if steps.ends_with(&Step::STAIRS) {
        words += ", and between layers";
    }
    words
}

fn direction_names(steps: &[Step]) -> Vec<String> {
    let directions = steps.iter().filter_map(|step| step.direction());
    directions.map(|direction| format!("{direction:?}").to_lowercase()).collect()
}
