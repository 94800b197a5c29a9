//! The table of small changes to a case. A program that misreads a case, or uses only part of it,
//! gives the right answer to the changed one. `changed_input.rs` tests for that.

use super::edits::{Edit, Keep, Margins, Others};
use crate::problem::{End, Feature, Problem, Role, Word};

pub struct Change {
    pub edit: Edit,
    /// Completes "its output is right for the input with".
    pub wording: String,
    pub advice: String,
}

impl Change {
    fn new(edit: Edit, wording: &str, advice: &str) -> Change {
        Change { edit, wording: wording.into(), advice: advice.into() }
    }
}

const BOTH_ENDS: &[Role] = &[Role::Start, Role::Goal];

/// The ends that a program may treat wrongly, and their name. One end comes before both.
const ENDS: [(&[Role], &str); 3] = [
    (&[Role::Start], "the start"),
    (&[Role::Goal], "the goal"),
    (BOTH_ENDS, "the start or the goal"),
];

/// Where a bounds test that is one off lets a program go.
#[rustfmt::skip]
const MARGINS: [(Margins, &str); 7] = [
    (Margins { top: 0, bottom: 1, left: 0, right: 0 }, "below"),
    (Margins { top: 0, bottom: 0, left: 0, right: 1 }, "on the right"),
    (Margins { top: 1, bottom: 0, left: 0, right: 0 }, "above"),
    (Margins { top: 0, bottom: 0, left: 1, right: 0 }, "on the left"),
    (Margins { top: 0, bottom: 1, left: 0, right: 1 }, "below and on the right"),
    (Margins { top: 1, bottom: 0, left: 1, right: 0 }, "above and on the left"),
    (Margins { top: 1, bottom: 1, left: 1, right: 1 }, "on every side"),
];

/// Every change that makes sense for the problem, in the order in which to try them.
pub fn changes(problem: &Problem) -> Vec<Change> {
    let mut changes = opened_ends(problem);
    changes.extend(swapped_coordinates(problem));
    changes.extend(numbers_one_off(problem));
    if problem.format().lists_rectangles() {
        changes.push(Change::new(
            Edit::GrowRectangles,
            "each rectangle one larger",
            "it takes a rectangle's end for its last row and column, but the end is just past \
                them; loop with `<`.",
        ));
    }
    if has_plain_floor(problem) {
        changes.extend(one_of_several(problem));
        changes.extend(larger_boards());
    }
    changes
}

/// Whether a cell can be open and nothing more. With `open = .` and `from = every .` it cannot.
fn has_plain_floor(problem: &Problem) -> bool {
    let legend = &problem.format().legend;
    legend.floor().first().is_none_or(|&floor| !legend.is_end(floor) && !legend.has_rule(floor))
}

fn opened_ends(problem: &Problem) -> Vec<Change> {
    let mut changes = Vec::new();
    if problem.format().has_walls() {
        for (roles, name) in ENDS {
            changes.push(Change::new(
                Edit::OpenEnds(roles),
                &format!("a wall on {name} taken away"),
                &format!("it never tests whether {name} is a wall; if it is, there is no route."),
            ));
        }
    }
    changes
}

fn swapped_coordinates(problem: &Problem) -> Vec<Change> {
    let mut changes = Vec::new();
    for (roles, name) in ENDS {
        if roles.iter().all(|&role| problem.format().ends_of(role).contains(&End::Given)) {
            let name = if roles == BOTH_ENDS { "the start and the goal" } else { name };
            changes.push(Change::new(
                Edit::SwapCoordinates(roles),
                &format!("the row and column of {name} swapped"),
                &format!("it swaps the row and column of {name}; see which the input gives first."),
            ));
        }
    }
    changes
}

fn numbers_one_off(problem: &Problem) -> Vec<Change> {
    let mut changes = Vec::new();
    for word in problem.format().layout.words() {
        let name = match word {
            Word::Limit => "the limit".into(),
            Word::Breaks(_) => "the number of breaks".into(),
            Word::Unnamed { range: Some(range), .. } => format!("the number in `{range}`"),
            _ => continue,
        };
        for (amount, how) in [(-1, "one less"), (1, "one more")] {
            changes.push(Change::new(
                Edit::Add { word, amount },
                &format!("{name} {how}"),
                &format!(
                    "it acts as if {name} were {how}; check `<` against `<=` where it is used."
                ),
            ));
        }
    }
    changes
}

fn one_of_several(problem: &Problem) -> Vec<Change> {
    let legend = &problem.format().legend;
    let mut changes = Vec::new();
    for symbol in legend.ends().chain(legend.marks().map(|mark| mark.symbol)) {
        for (keep, which) in [(Keep::First, "first"), (Keep::Last, "last")] {
            for (others, fate) in [(Others::Open, "open cells"), (Others::Walls, "walls")] {
                if others == Others::Walls && !problem.format().has_walls() {
                    continue;
                }
                changes.push(Change::new(
                    Edit::KeepOne { symbol, keep, others },
                    &format!("only the {which} `{symbol}`, and {fate} for the others"),
                    &advice_for_one_of_several(problem, symbol, which),
                ));
            }
        }
    }
    changes
}

fn advice_for_one_of_several(problem: &Problem, symbol: char, which: &str) -> String {
    let format = problem.format();
    if format.legend.feature_of(symbol) == Some(Feature::Fire) {
        format!("it spreads only the {which} fire; put every fire in the queue at the start.")
    } else if format.starts.iter().any(|start| start.symbol() == Some(symbol)) {
        format!("it starts only from the {which} `{symbol}`; put every start in the queue.")
    } else {
        format!("it uses only the {which} `{symbol}`, but there may be several; keep them all.")
    }
}

fn larger_boards() -> Vec<Change> {
    let mut changes = Vec::new();
    for (margins, place) in MARGINS {
        changes.push(Change::new(
            Edit::Enlarge(margins),
            &format!("the board one larger, by open cells {place}"),
            &format!("it steps outside the board, one cell {place}; mend its bounds test."),
        ));
    }
    changes
}
