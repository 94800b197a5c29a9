//! Tells a template which parts of its program a problem needs.
//!
//! The search has two forms. If one route to one goal answers the question, it stops at that goal.
//! Otherwise it visits all that it can reach, and leaves behind the `order` of its visits and the
//! `distance` of each cell. Every other answer is read off those.

use super::border;
use super::template::Template;
use crate::grid::{Delta, Step};
use crate::problem::{End, Field, Line, Problem, Repeat, Word};
use crate::search::Target;

const STEPS_PER_LINE: usize = 4;

/// Whether the program searches from the starts. One that only counts regions does not.
pub fn uses_starts(problem: &Problem) -> bool {
    problem.has_goal() || problem.question().needs_whole_search()
}

pub fn has_many_goals(problem: &Problem) -> bool {
    match problem.format().goals[..] {
        [] | [End::All | End::Mark(_)] => false,
        [end] => !end.is_fixed(),
        _ => true,
    }
}

pub fn declare(problem: &Problem, template: &mut Template) {
    let (format, question) = (problem.format(), problem.question());
    let prints = |field| problem.prints(field);
    let lines = || problem.answer().iter().chain(printed_otherwise(problem));

    let uses_starts = uses_starts(problem);
    let many_goals = has_many_goals(problem);
    let stops_at_goal = question.is_about_one_route() && !many_goals;
    let to_all = question.target == Target::All;
    let limit = uses_starts && format.layout.has(Word::Limit);
    let needs_distance = problem.has_goal() || question.distances || limit;
    let prints_length = prints(Field::Cells) || prints(Field::Moves) || prints(Field::Spare);
    template
        .flag("once", format.repeat == Repeat::Once)
        .flag("counted", format.repeat == Repeat::Counted)
        .flag("until_zeros", format.repeat == Repeat::UntilZeros)
        .flag("until_end", format.repeat == Repeat::UntilEnd)
        .flag("prints_case", lines().any(|line| line.has(Field::Case)))
        .flag("layers", format.has_layers())
        .flag("uses_starts", uses_starts)
        .flag("has_goal", problem.has_goal())
        .flag("many_goals", many_goals)
        .flag("to_all", to_all)
        .flag("stops_at_goal", stops_at_goal)
        .flag("limit", limit)
        .flag("distance", needs_distance && !stops_at_goal)
        .flag("order", question.reached || to_all || many_goals || prints(Field::Largest))
        .flag("uses_moves", prints_length || question.route)
        .flag("route", question.route)
        .flag("letters", prints(Field::Letters))
        .flag("counts_open", question.open_cells || to_all)
        .flag("reached", question.reached)
        .flag("goals", question.goals)
        .flag("finds_regions", question.regions)
        .flag("regions", prints(Field::Regions))
        .flag("largest", prints(Field::Largest))
        .flag("long_output", question.distances || lines().any(Line::is_per_cell))
        .flag("unicode_output", lines().any(|line| !line.to_string().is_ascii()));
    declare_steps(problem, template);
}

/// With no goal there is no failure, so these lines are never printed.
pub fn printed_otherwise(problem: &Problem) -> &[Line] {
    if problem.has_goal() { problem.otherwise() } else { &[] }
}

/// The steps in three notations, for a template to choose from.
fn declare_steps(problem: &Problem, template: &mut Template) {
    let format = problem.format();
    let steps = Vec::from_iter(format.steps_in(if format.has_layers() { 2 } else { 1 }));
    let deltas: Vec<_> = steps.iter().map(|step| step.delta()).collect();
    let list = |text_of: fn(&Delta) -> String| deltas.iter().map(text_of).collect::<Vec<_>>();
    let offset = |delta: &Delta| neighbour(delta).replace("cell + ", "").replace("cell - ", "-");
    let is_long = format.steps.len() > STEPS_PER_LINE;
    let wrapped = |items: Vec<String>| {
        let per_line = if is_long { STEPS_PER_LINE } else { items.len() };
        items.chunks(per_line).map(|line| line.join(", ")).collect::<Vec<_>>().join(",\n")
    };
    template
        .set("border", border(problem))
        .set("both_borders", 2 * border(problem))
        .set("step_count", steps.len())
        .set("step_names", steps_in_words(&steps))
        .flag("many_steps", is_long)
        .flag("vertical", deltas.iter().any(|delta| delta.rows != 0))
        .set("neighbours", wrapped(list(neighbour)))
        .set("offsets", wrapped(list(offset)))
        .set("layer_changes", list(|it| it.layers.to_string()).join(", "))
        .set("row_changes", list(|it| it.rows.to_string()).join(", "))
        .set("col_changes", list(|it| it.cols.to_string()).join(", "));
}

/// Such as `cell - 2 * width + 1`.
fn neighbour(delta: &Delta) -> String {
    let mut code = String::from("cell");
    for (times, unit) in [(delta.layers, "area"), (delta.rows, "width")] {
        let sign = if times < 0 { '-' } else { '+' };
        match times.abs() {
            0 => {}
            1 => code += &format!(" {sign} {unit}"),
            factor => code += &format!(" {sign} {factor} * {unit}"),
        }
    }
    super::plus(&code, delta.cols as i64)
}

fn steps_in_words(steps: &[Step]) -> String {
    let straight = steps.iter().filter_map(|step| step.direction());
    let names: Vec<_> = straight.map(|direction| format!("{direction:?}").to_lowercase()).collect();
    let within_layer = if steps.starts_with(&Step::KING) {
        "all 8 neighbours".into()
    } else if steps.starts_with(&Step::KNIGHT) {
        "a knight's moves".into()
    } else {
        names.join(", ")
    };
    within_layer + if steps.ends_with(&Step::STAIRS) { ", and between layers" } else { "" }
}
