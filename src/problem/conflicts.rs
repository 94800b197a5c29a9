//! Refuses keys that are each valid but make no sense together.

use super::{Cost, End, Field, Line, Problem, Rule, Solvable, Span, Word};
use crate::search::Target;
use crate::support::error::Result;

pub fn check(problem: &Problem) -> Result<()> {
    check_goal(problem)?;
    check_steps(problem)?;
    check_input(problem)?;
    check_list(problem)?;
    if problem.prints(Field::Size) && problem.question().route {
        return refuse(problem, &["answer"], "{size} and a route cannot be in one answer");
    }
    if problem.takes_longer_routes() {
        check_longer_routes(problem)?;
    }
    if problem.format().has_rules() {
        check_rules(problem)?;
    }
    if problem.needs_reference() {
        check_reference(problem)?;
    }
    check_cells(problem)?;
    check_room(problem)
}

/// The error points at whichever of `keys` was given last.
fn refuse(problem: &Problem, keys: &[&str], cause: &str) -> Result<()> {
    Err(problem.settings().blame(keys, cause))
}

fn check_goal(problem: &Problem) -> Result<()> {
    let format = problem.format();
    let question = problem.question();
    let needs_one_goal = question.route || problem.prints(Field::Spare) || question.goals;
    let prints_length = problem.prints(Field::Cells) || problem.prints(Field::Moves);
    if format.starts.contains(&End::All) {
        return refuse(problem, &["from"], "`all` can only be the goal");
    }
    if question.target == Target::All && format.goals.len() > 1 {
        return refuse(problem, &["to"], "`all` leaves no other goal");
    }
    if question.target == Target::All && needs_one_goal {
        let cause = "with `to = all` there is no one route or goal, only a length";
        return refuse(problem, &["to", "answer"], cause);
    }
    if question.target == Target::Nothing && (needs_one_goal || prints_length) {
        let cause = "this answer needs a goal, but also counts cells or regions: give `to`";
        return refuse(problem, &["answer"], cause);
    }
    Ok(())
}

fn check_steps(problem: &Problem) -> Result<()> {
    let format = problem.format();
    let is_straight = format.steps.iter().all(|step| step.direction().is_some());
    if !is_straight && problem.prints(Field::Letters) {
        let cause = "a route in letters can only have the steps U, D, L and R";
        return refuse(problem, &["steps", "answer"], cause);
    }
    if !is_straight && problem.takes_first_route {
        let cause = "a king's or a knight's steps have no order to break ties by";
        return refuse(problem, &["steps", "ties"], cause);
    }
    let counts_regions = problem.question().regions || problem.question().regions_of_groups;
    if counts_regions && !format.goes_both_ways() {
        let cause = "regions need steps that can each be taken back";
        return refuse(problem, &["steps", "answer"], cause);
    }
    Ok(())
}

/// What cannot be said or printed where the input has layers, or no grid.
fn check_input(problem: &Problem) -> Result<()> {
    let format = problem.format();
    let has_end_by_position = format.ends().any(|end| matches!(end, End::At(_) | End::Edge(_)));
    if format.has_layers() && problem.question().route {
        let cause = "no placeholder names a layer, so no route can be printed";
        return refuse(problem, &["input", "answer"], cause);
    }
    if format.has_layers() && (has_end_by_position || format.layout.has_coordinates()) {
        let cause = "coordinates and edges name no layer: use a mark";
        return refuse(problem, &["input", "from", "to"], cause);
    }
    if !format.layout.has(Word::Grid) && format.legend.ends().next().is_some() {
        return refuse(problem, &["input", "from", "to"], "a mark needs `grid` in the input");
    }
    Ok(())
}

fn check_list(problem: &Problem) -> Result<()> {
    let format = problem.format();
    let Some(list) = &format.list else { return Ok(()) };
    if format.has_layers() && list.cells_per_line() > 0 {
        return refuse(problem, &["input", "list"], "a `row` and a `col` name no layer");
    }
    if list.listed.is_none() && !problem.needs_reference() {
        let cause = "only a reference knows what the list means: write `answer = {reference}`, \
            or with no grid `listed = open` or `listed = wall`";
        return refuse(problem, &["input", "list", "answer"], cause);
    }
    Ok(())
}

/// The key `shortest = no`.
fn check_longer_routes(problem: &Problem) -> Result<()> {
    if !problem.question().route {
        let cause =
            "only a route that is printed can be checked: add {letters}, or {row} and {col}";
        return refuse(problem, &["shortest", "answer"], cause);
    }
    if problem.takes_first_route {
        return refuse(problem, &["shortest", "ties"], "if any route is right, there are no ties");
    }
    if problem.compares_tokens() {
        let cause = "a route of any length ends where its lines do: leave out `compare`";
        return refuse(problem, &["shortest", "compare"], cause);
    }
    Ok(())
}

fn check_rules(problem: &Problem) -> Result<()> {
    let format = problem.format();
    // Of all the rules, only `breaks` names no characters, so it also works on listed walls.
    let only_breaks_listed_walls =
        format.listed().is_some() && format.rules.are_among(&[Rule::Breaks]);
    if !format.layout.has(Word::Grid) && !only_breaks_listed_walls {
        return refuse_with_rules(problem, "input", "a rule needs `grid` in the input");
    }
    if problem.needs_reference() {
        let cause =
            "a reference knows its own rules: list the rule's characters in `marks` instead";
        return refuse_with_rules(problem, "answer", cause);
    }
    for field in problem.answer().iter().flat_map(Line::fields) {
        let is_length = matches!(field, Field::Cells | Field::Moves | Field::Case);
        // Under these two rules, every move is still one step, and costs 1.
        let is_printable_route =
            field.needs_route() && format.rules.are_among(&[Rule::Fire, Rule::Fireproof]);
        if !is_length && !is_printable_route {
            let cause = "with a rule, the answer can hold only {moves}, {cells} and {case}; \
                with fire alone, also the route";
            return refuse_with_rules(problem, "answer", cause);
        }
    }
    if problem.question().target != Target::NearestGoal {
        let cause = "with a rule, a route goes to the nearest goal, so `all` does not apply";
        return refuse_with_rules(problem, "to", cause);
    }
    if format.rules.cost == Cost::Climb && problem.prints(Field::Cells) {
        let cause = "a climb has no cost for the start, which {cells} would add: write {moves}";
        return refuse_with_rules(problem, "answer", cause);
    }
    if problem.constraints().solvable == Solvable::Uniquely {
        let cause = "with a rule we do not count the cheapest routes: write `always`";
        return refuse_with_rules(problem, "solvable", cause);
    }
    Ok(())
}

/// For a key that does not go with a rule.
fn refuse_with_rules(problem: &Problem, key: &str, cause: &str) -> Result<()> {
    let mut keys = Rule::ALL.map(Rule::key).to_vec();
    keys.push(key);
    refuse(problem, &keys, cause)
}

fn check_reference(problem: &Problem) -> Result<()> {
    let is_one_piece = matches!(problem.answer(), [line] if line.pieces.len() == 1);
    if !is_one_piece || problem.settings().has("otherwise") {
        let cause = "{reference} stands alone, with no other line or text";
        return refuse(problem, &["answer", "otherwise"], cause);
    }
    Ok(())
}

/// The keys `marks` and `numbers`.
fn check_cells(problem: &Problem) -> Result<()> {
    let format = problem.format();
    let settings = problem.settings();
    if !format.layout.has(Word::Grid) && (settings.has("marks") || settings.has("numbers")) {
        return refuse(problem, &["input", "marks", "numbers"], "this needs `grid` in the input");
    }
    if !format.layout.has(Word::Grid) && !format.groups.is_empty() {
        return refuse(problem, &["input", "answer"], "a group needs `grid` in the input");
    }
    if settings.has("numbers") && (settings.has("open") || settings.has("marks")) {
        let cause = "with `numbers`, every number but a wall is open: leave out `open` and `marks`";
        return refuse(problem, &["numbers", "open", "marks"], cause);
    }
    if format.legend.cell_range().is_some_and(Span::is_beyond_digits) && !format.spaced {
        return refuse(problem, &["numbers", "spaced"], "numbers outside 0..9 need `spaced = yes`");
    }
    Ok(())
}

/// The largest case must have room for all the marks that every case has.
fn check_room(problem: &Problem) -> Result<()> {
    let constraints = problem.constraints();
    let inside_walls = constraints.inner_size(constraints.largest.layer());
    let room = inside_walls.cells().saturating_mul(constraints.largest.layers);
    let needed = problem.cells_for_marks();
    if problem.format().legend.fewest_marks() > 0 && needed > room {
        let cause = format!("the marks and ends need {needed} cells, but there is room for {room}");
        return refuse(problem, &["marks"], &cause);
    }
    Ok(())
}
