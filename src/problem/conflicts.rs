//! Refuses keys that are each valid but make no sense together.

use super::{End, Field, Problem, RULE_KEYS, Solvable, Word};
use crate::grid::{Cost, Sides, Size};
use crate::search::Target;
use crate::support::error::Result;

pub fn check(problem: &Problem) -> Result<()> {
    let (format, question) = (problem.format(), problem.question());
    let refuse = |keys: &[&str], message: &str| Err(problem.settings().blame(keys, message));

    let needs_one_goal = question.route || question.open_cells || question.goals;
    let prints_length = problem.prints(Field::Cells) || problem.prints(Field::Moves);
    if format.starts.contains(&End::All) {
        return refuse(&["from"], "`all` can only be the goal");
    }
    if question.target == Target::All && format.goals.len() > 1 {
        return refuse(&["to"], "`all` leaves no other goal");
    }
    if question.target == Target::All && needs_one_goal {
        let message = "with `to = all` there is no one route or goal to print; there is a length";
        return refuse(&["to", "answer"], message);
    }
    if question.target == Target::Nothing && (needs_one_goal || prints_length) {
        let message = "this answer needs a goal, but it also counts cells or regions: give `to`";
        return refuse(&["answer"], message);
    }

    let is_straight = format.steps.iter().all(|step| step.direction().is_some());
    if !is_straight && problem.prints(Field::Letters) {
        return refuse(
            &["steps", "answer"],
            "a route in letters can only have the steps U, D, L and R",
        );
    }
    if !is_straight && problem.takes_first_route {
        let message = "a king's or a knight's steps have no order to break ties by";
        return refuse(&["steps", "ties"], message);
    }
    if question.regions && !format.goes_both_ways() {
        return refuse(&["steps", "answer"], "regions need steps that can each be taken back");
    }

    let has_fixed_ends = format.ends().any(|end| matches!(end, End::At(_) | End::Edge(_)));
    if format.has_layers() && question.route {
        let message = "a route through layers cannot be printed: no placeholder names a layer";
        return refuse(&["input", "answer"], message);
    }
    if format.has_layers() && (has_fixed_ends || format.layout.has_coordinates()) {
        let message =
            "coordinates and edges name no layer: with layers, the ends are corners or marks";
        return refuse(&["input", "from", "to"], message);
    }
    if !format.layout.has(Word::Grid) && format.marks().next().is_some() {
        return refuse(&["input", "from", "to"], "a mark needs `grid` in the input");
    }
    if question.sizes && question.route {
        return refuse(&["answer"], "{size} and a route cannot be in one answer");
    }
    check_rules(problem)?;
    check_extras(problem)
}

fn check_rules(problem: &Problem) -> Result<()> {
    let format = problem.format();
    let Some(rules) = &format.rules else { return Ok(()) };
    let is_length = |field| matches!(field, Field::Cells | Field::Moves | Field::Case);
    let (key, cause) = if !format.layout.has(Word::Grid) {
        ("input", "a rule needs `grid` in the input")
    } else if problem.needs_reference() {
        (
            "answer",
            "a reference knows its own rules: leave out the rule, and list its characters in `marks`",
        )
    } else if !problem.answer().iter().flat_map(|line| line.fields()).all(is_length) {
        (
            "answer",
            "with a rule we find only the least cost, so the answer can hold only {moves}, {cells} and {case}",
        )
    } else if problem.question().target != Target::NearestGoal {
        ("to", "with a rule, a route goes to the nearest goal, so `all` does not apply")
    } else if rules.other_cost == Cost::Climb && problem.prints(Field::Cells) {
        (
            "answer",
            "a climb has no cost for the start, which {cells} would add: write `answer = {moves}`",
        )
    } else if problem.constraints().solvable == Solvable::Uniquely {
        ("solvable", "with a rule we do not count the cheapest routes: write `always`")
    } else {
        return Ok(());
    };
    Err(problem.settings().blame(&[&RULE_KEYS[..], &[key]].concat(), cause))
}

/// `{reference}`, `marks` and `numbers`.
fn check_extras(problem: &Problem) -> Result<()> {
    let (format, settings) = (problem.format(), problem.settings());
    let refuse = |keys: &[&str], message: &str| Err(settings.blame(keys, message));
    let stands_alone =
        matches!(problem.answer(), [line] if line.0.len() == 1) && !settings.has("otherwise");
    if problem.needs_reference() && !stands_alone {
        return refuse(
            &["answer", "otherwise"],
            "{reference} stands alone, with no other `answer` and no `otherwise`",
        );
    }
    if !format.layout.has(Word::Grid) && (settings.has("marks") || settings.has("numbers")) {
        return refuse(&["input", "marks", "numbers"], "this needs `grid` in the input");
    }
    if let Some(span) = format.numbers {
        if settings.has("open") || settings.has("marks") {
            let message =
                "with `numbers`, every number but a wall is open: leave out `open` and `marks`";
            return refuse(&["numbers", "open", "marks"], message);
        }
        if (span.low < 0 || span.high > 9) && !format.spaced {
            return refuse(&["numbers", "spaced"], "numbers outside 0..9 need `spaced = yes`");
        }
    }
    let constraints = problem.constraints();
    let Sides { layers, rows, cols } = constraints.largest;
    let needed = problem.cells_for_marks();
    let room = constraints.inner_size(Size { rows, cols }).cells().saturating_mul(layers);
    if format.fewest_extra_marks() > 0 && needed > room {
        return refuse(
            &["marks"],
            &format!(
                "the marks and ends need {needed} cells, but the largest maze has room for {room}"
            ),
        );
    }
    Ok(())
}
