//! Problems that differ slightly from the real one, which a program may be solving by mistake.

use super::prober::Prober;
use crate::grid::{Delta, Step};
use crate::judge::tidy;
use crate::problem::{Line, Problem, Rule, characters::list_of};
use crate::stress::trial::Trial;
use crate::support::wording::excerpt;

/// A flag and a value that vary the problem, and what to tell someone who solved that variation.
#[rustfmt::skip]
const MISTAKES: &[(&str, &str, &str)] = &[
    ("count", "cells", "it counts the cells of the route, but the problem wants its moves; print one less."),
    ("count", "moves", "it counts the moves, but the problem wants the cells, both ends included; print one more."),
    ("steps", "king", "it also moves diagonally; keep only up, down, left and right."),
    ("steps", "UDLR", "it moves up, down, left and right, which are not this problem's moves; check your table of steps."),
    ("steps", "DR", "it moves only right and down, but a route may have to turn back; search in all four directions."),
    ("base", "0", "it counts rows and columns from 0, but the input counts from 1; subtract 1 from each coordinate."),
    ("base", "1", "it counts rows and columns from 1, but the input counts from 0; do not subtract 1."),
    ("spaced", "yes", "it misreads the input: it expects blanks between cells, but a row is one word; read a string, or one character at a time."),
    ("spaced", "no", "it misreads the input: it expects a row to be one word, but blanks stand between the cells; read them one by one."),
    ("repeat", "counted", "it misreads the input: it expects the number of cases first, but there is no such line."),
    ("repeat", "once", "it misreads the input: it expects one case with nothing around it; read the cases as the statement frames them."),
];

const COST_OF_START: &str =
    "its total is off by just the cost of the start; see whether the statement counts that cell.";
const SWAPPED_CELLS: &str = "it misreads the input: it takes open cells for walls, and walls for open cells; swap the two characters.";

/// The problem that the program may be solving.
pub struct Variation {
    pub problem: Problem,
    pub advice: String,
}

impl Variation {
    fn new(problem: Problem, advice: &str) -> Variation {
        Variation { problem, advice: advice.into() }
    }

    /// The trial's cases, as this variation writes and answers them.
    pub fn of(&self, trial: &Trial) -> Option<Trial> {
        Trial::unchecked(&self.problem, trial.cases.clone()).ok()
    }
}

/// Every variation of the problem, in the order in which to try them.
pub fn variations(prober: &Prober<'_>) -> Vec<Variation> {
    let real = prober.problem;
    let mut variations = with_another_setting(real);
    variations.extend(without_one_step(real));
    variations.extend(with_swapped_cells(real));
    variations.extend(with_other_text_for_no_route(prober));
    variations
}

fn with_another_setting(real: &Problem) -> Vec<Variation> {
    let has_costs = real.format().rules.has(Rule::Cost);
    let mut variations = Vec::new();
    for &(flag, value, advice) in MISTAKES {
        let Some(problem) = real.with(&[(flag, value)]) else { continue };
        let advice = if flag == "count" && has_costs { COST_OF_START } else { advice };
        variations.push(Variation::new(problem, advice));
    }
    variations
}

fn without_one_step(real: &Problem) -> Vec<Variation> {
    let mut variations = Vec::new();
    for step in real.format().steps_in(real.constraints().largest.layers) {
        let name = name_of(step);
        let advice = format!("it never moves {name}; add that direction, or mend its bounds test.");
        variations.push(Variation::new(real.without_step(step), &advice));
    }
    variations
}

/// Such as "up", or "2 down and left".
fn name_of(step: Step) -> String {
    let Delta { layers, rows, cols } = step.delta();
    // A step goes at most 1 layer, 2 rows and 2 columns either way. The middle name is for 0.
    let layer = ["to the previous layer", "", "to the next layer"][(layers + 1) as usize];
    let row = ["2 up", "up", "", "down", "2 down"][(rows + 2) as usize];
    let col = ["2 left", "left", "", "right", "2 right"][(cols + 2) as usize];
    let mut parts = vec![layer, row, col];
    parts.retain(|part| !part.is_empty());
    parts.join(" and ")
}

fn with_swapped_cells(real: &Problem) -> Option<Variation> {
    let legend = &real.format().legend;
    let open = list_of(&legend.open().collect::<String>());
    let walls = list_of(&legend.walls().collect::<String>());
    let problem = real.with(&[("open", &walls), ("wall", &open)])?;
    Some(Variation::new(problem, SWAPPED_CELLS))
}

/// If the failing input has no route, what the program printed may be its way of saying so.
fn with_other_text_for_no_route(prober: &Prober<'_>) -> Option<Variation> {
    if prober.failing_maze().is_none() || !prober.failing.lacks_route {
        return None;
    }
    let printed = tidy(&prober.failing_run.stdout);
    // Printing `Yes` every time is another mistake.
    let is_success_text = prober.problem.answer().iter().map(Line::to_string).eq(printed.lines());
    if is_success_text {
        return None;
    }
    let problem = prober.problem.with(&[("unreachable", &printed)])?;
    let quoted =
        if printed.is_empty() { "nothing".into() } else { format!("`{}`", excerpt(&printed)) };
    let expected = tidy(&prober.failing.expected);
    let right = excerpt(&expected);
    let advice = format!("when there is no route it prints {quoted}; print `{right}` instead.");
    Some(Variation::new(problem, &advice))
}
