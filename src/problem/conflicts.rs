//! Refuses keys that are each valid but make no sense together.

use super::{Cost, End, Field, Problem, Rule, Solvable, Word};
use crate::grid::{Sides, Size};
use crate::search::Target;
use crate::support::error::Result;

pub fn check(problem: &Problem) -> Result<()> {
    let (format, question) = (problem.format(), problem.question());
    let refuse = |keys: &[&str], cause: &str| Err(problem.settings().blame(keys, cause));
    let needs_one_goal = question.route || question.open_cells || question.goals;
    let prints_length = problem.prints(Field::Cells) || problem.prints(Field::Moves);
    let is_straight = format.steps.iter().all(|step| step.direction().is_some());
    let has_fixed_ends = format.ends().any(|end| matches!(end, End::At(_) | End::Edge(_)));

    if format.starts.contains(&End::All) {
        refuse(&["from"], "`all` can only be the goal")
    } else if question.target == Target::All && format.goals.len() > 1 {
        refuse(&["to"], "`all` leaves no other goal")
    } else if question.target == Target::All && needs_one_goal {
        refuse(&["to", "answer"], "with `to = all` there is no one route or goal, only a length")
    } else if question.target == Target::Nothing && (needs_one_goal || prints_length) {
        refuse(&["answer"], "this answer needs a goal, but also counts cells or regions: give `to`")
    } else if !is_straight && problem.prints(Field::Letters) {
        refuse(&["steps", "answer"], "a route in letters can only have the steps U, D, L and R")
    } else if !is_straight && problem.takes_first_route {
        refuse(&["steps", "ties"], "a king's or a knight's steps have no order to break ties by")
    } else if question.regions && !format.goes_both_ways() {
        refuse(&["steps", "answer"], "regions need steps that can each be taken back")
    } else if format.has_layers() && question.route {
        refuse(&["input", "answer"], "no placeholder names a layer, so no route can be printed")
    } else if format.has_layers() && (has_fixed_ends || format.layout.has_coordinates()) {
        refuse(&["input", "from", "to"], "coordinates and edges name no layer: use a mark")
    } else if !format.layout.has(Word::Grid) && format.legend.ends().next().is_some() {
        refuse(&["input", "from", "to"], "a mark needs `grid` in the input")
    } else if question.sizes && question.route {
        refuse(&["answer"], "{size} and a route cannot be in one answer")
    } else {
        check_rules(problem).and_then(|()| check_extras(problem))
    }
}

fn check_rules(problem: &Problem) -> Result<()> {
    let format = problem.format();
    if !format.has_rules() {
        return Ok(());
    }
    let is_length = |field| matches!(field, Field::Cells | Field::Moves | Field::Case);
    let (key, cause) = if !format.layout.has(Word::Grid) {
        ("input", "a rule needs `grid` in the input")
    } else if problem.needs_reference() {
        ("answer", "a reference knows its own rules: list the rule's characters in `marks` instead")
    } else if !problem.answer().iter().flat_map(|line| line.fields()).all(is_length) {
        ("answer", "with a rule, the answer can hold only {moves}, {cells} and {case}")
    } else if problem.question().target != Target::NearestGoal {
        ("to", "with a rule, a route goes to the nearest goal, so `all` does not apply")
    } else if format.rules.cost == Cost::Climb && problem.prints(Field::Cells) {
        ("answer", "a climb has no cost for the start, which {cells} would add: write {moves}")
    } else if problem.constraints().solvable == Solvable::Uniquely {
        ("solvable", "with a rule we do not count the cheapest routes: write `always`")
    } else {
        return Ok(());
    };
    Err(problem.settings().blame(&[&Rule::ALL.map(Rule::key)[..], &[key]].concat(), cause))
}

/// `{reference}`, `marks` and `numbers`.
fn check_extras(problem: &Problem) -> Result<()> {
    let (format, settings) = (problem.format(), problem.settings());
    let refuse = |keys: &[&str], message: &str| Err(settings.blame(keys, message));
    let stands_alone =
        matches!(problem.answer(), [line] if line.0.len() == 1) && !settings.has("otherwise");
    let has_grid = format.layout.has(Word::Grid);
    let is_beyond_digits =
        format.legend.cell_range().is_some_and(|span| span.low < 0 || span.high > 9);
    let Sides { layers, rows, cols } = problem.constraints().largest;
    let room = problem.constraints().inner_size(Size { rows, cols }).cells().saturating_mul(layers);
    let needed = problem.cells_for_marks();

    if problem.needs_reference() && !stands_alone {
        refuse(&["answer", "otherwise"], "{reference} stands alone, with no other line or text")
    } else if !has_grid && (settings.has("marks") || settings.has("numbers")) {
        refuse(&["input", "marks", "numbers"], "this needs `grid` in the input")
    } else if format.legend.cell_range().is_some()
        && (settings.has("open") || settings.has("marks"))
    {
        let cause = "with `numbers`, every number but a wall is open: leave out `open` and `marks`";
        refuse(&["numbers", "open", "marks"], cause)
    } else if is_beyond_digits && !format.spaced {
        refuse(&["numbers", "spaced"], "numbers outside 0..9 need `spaced = yes`")
    } else if format.legend.fewest_marks() > 0 && needed > room {
        let cause = format!("the marks and ends need {needed} cells, but there is room for {room}");
        refuse(&["marks"], &cause)
    } else {
        Ok(())
    }
}
