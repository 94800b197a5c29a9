//! Tells a template which parts of its program a problem needs.
//!
//! The search has two forms. If one route answers the question, it stops at the first goal that it
//! meets. Otherwise it visits all that it can reach, and leaves behind the `order` of its visits
//! and the `distance` of each cell. Every other answer is read off those two arrays.

use super::template::Template;
use crate::problem::{End, Field, Line, Problem, Repeat, Word};
use crate::search::Target;

pub fn declare(problem: &Problem, template: &mut Template) {
    declare_input(problem, template);
    declare_search(problem, template);
    declare_results(problem, template);
    declare_output(problem, template);
}

/// Whether the program searches from the starts. One that only counts regions does not.
pub fn uses_starts(problem: &Problem) -> bool {
    problem.has_goal() || problem.question().needs_whole_search()
}

/// Whether a case may have several goals, as with `to = border` or `to = every E`.
pub fn has_many_goals(problem: &Problem) -> bool {
    match problem.format().goals[..] {
        // `all` needs no list of goals: the program compares the cells reached with those open.
        [] | [End::All] => false,
        [End::Symbol(_)] => false,
        [end] => !end.is_fixed(),
        _ => true,
    }
}

/// The lines of `otherwise`. With no goal there is no failure, so they are never printed.
pub fn printed_otherwise(problem: &Problem) -> &[Line] {
    if problem.has_goal() { problem.otherwise() } else { &[] }
}

fn declare_input(problem: &Problem, template: &mut Template) {
    let format = problem.format();
    template.flag("once", format.repeat == Repeat::Once);
    template.flag("counted", format.repeat == Repeat::Counted);
    template.flag("until_zeros", format.repeat == Repeat::UntilZeros);
    template.flag("until_end", format.repeat == Repeat::UntilEnd);
    template.flag("layers", format.has_layers());
}

/// Where the search stops, and which arrays it keeps.
fn declare_search(problem: &Problem, template: &mut Template) {
    let question = problem.question();
    let many_goals = has_many_goals(problem);
    let to_all = question.target == Target::All;
    // A search that stops returns only the moves. To trace a route, we must also know its goal.
    let must_name_goal = many_goals && question.route;
    let stops_at_goal = question.is_about_one_route() && !must_name_goal;
    // After a whole search, the nearest goal is the first one in the `order`.
    let picks_goal = many_goals && !stops_at_goal;
    let has_limit = uses_starts(problem) && problem.format().layout.has(Word::Limit);
    template.flag("uses_starts", uses_starts(problem));
    template.flag("has_goal", problem.has_goal());
    template.flag("many_goals", many_goals);
    template.flag("to_all", to_all);
    template.flag("stops_at_goal", stops_at_goal);
    template.flag("picks_goal", picks_goal);
    template.flag("limit", has_limit);

    let needs_distance = problem.has_goal() || question.distances || has_limit;
    let needs_order = question.reached || to_all || picks_goal || problem.prints(Field::Largest);
    template.flag("distance", needs_distance && !stops_at_goal);
    template.flag("order", needs_order);
}

/// What the program works out in order to answer.
fn declare_results(problem: &Problem, template: &mut Template) {
    let question = problem.question();
    let prints_length = problem.prints(Field::Cells)
        || problem.prints(Field::Moves)
        || problem.prints(Field::Spare);
    template.flag("uses_moves", prints_length || question.route);
    template.flag("route", question.route);
    template.flag("letters", problem.prints(Field::Letters));
    template.flag("counts_open", question.open_cells || question.target == Target::All);
    template.flag("reached", question.reached);
    template.flag("goals", question.goals);
    template.flag("finds_regions", question.regions);
    template.flag("regions", problem.prints(Field::Regions));
    template.flag("largest", problem.prints(Field::Largest));
}

fn declare_output(problem: &Problem, template: &mut Template) {
    let lines = [problem.answer(), printed_otherwise(problem)].concat();
    let is_long = problem.question().distances || lines.iter().any(Line::is_per_cell);
    template.flag("prints_case", lines.iter().any(|line| line.has(Field::Case)));
    template.flag("long_output", is_long);
    template.flag("unicode_output", lines.iter().any(|line| !line.to_string().is_ascii()));
}
