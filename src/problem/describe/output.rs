//! What a solution must print.

use super::Entry;
use crate::problem::{Field, Line, Piece, Placeholder, Problem, Rule};

pub fn describe(problem: &Problem) -> Vec<Entry> {
    let mut entries = vec![("Answer", lines(problem, problem.answer()))];
    if problem.takes_first_route {
        let rule = "only the route that comes first by the order of the moves is right";
        entries.push(("Ties", rule.into()));
    }
    if problem.takes_longer_routes() {
        let rule = "a longer route is right too, up to as many moves as the maze has cells";
        entries.push(("Any route", rule.into()));
    }
    if problem.has_goal() && !problem.needs_reference() {
        entries.push(("No route", lines(problem, problem.otherwise())));
    }
    entries
}

fn lines(problem: &Problem, lines: &[Line]) -> String {
    let phrases: Vec<String> = lines.iter().map(|line| one_line(problem, line)).collect();
    phrases.join(", then ")
}

fn one_line(problem: &Problem, line: &Line) -> String {
    if line.is_per_cell() {
        let example = line.to_string().replace("{row}", "r").replace("{col}", "c");
        return format!("a line `{example}` for each cell of a shortest route");
    }
    match &line.pieces[..] {
        [] => "an empty line".into(),
        [Piece::Text(text)] => format!("`{text}`"),
        // A lone placeholder with nothing added to it: `{moves}`, but not `{moves+1}`.
        [Piece::Placeholder(lone)] if lone.shift == 0 && lone.argument.is_empty() => {
            meaning(problem, lone)
        }
        _ => {
            // The line is quoted, and then each placeholder in it is explained.
            let mut notes = Vec::new();
            for placeholder in line.placeholders() {
                let unshifted = Placeholder { shift: 0, ..placeholder.clone() };
                notes.push(format!("{unshifted} is {}", meaning(problem, placeholder)));
            }
            format!("`{line}` ({})", notes.join("; "))
        }
    }
}

fn meaning(problem: &Problem, placeholder: &Placeholder) -> String {
    let has_costs = problem.format().rules.has(Rule::Cost);
    let Placeholder { field, argument, .. } = placeholder;
    match field {
        Field::Cells if has_costs => "the least cost of a route, with that of its start".into(),
        Field::Moves if has_costs => "the least cost of a route".into(),
        Field::Distances if !argument.is_empty() => {
            format!("{}; a wall is `{argument}`", field.meaning())
        }
        Field::RegionsOfGroups => {
            let groups: Vec<&str> = placeholder.groups().collect();
            format!("the number of regions of `{}` alone", groups.join("` alone, plus that of `"))
        }
        _ => field.meaning().into(),
    }
}
