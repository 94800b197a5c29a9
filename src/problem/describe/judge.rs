//! What the judge's inputs keep to, and the limits that it sets.

use super::{Entry, quoted_list};
use crate::problem::limits::{Doubt, memory_in_words, time_in_words};
use crate::problem::{End, OpenEnds, Problem, Repeat, Runtime, Solvable};
use crate::support::wording::counted;

pub fn describe(problem: &Problem) -> Vec<Entry> {
    let mut promises = sizes(problem);
    promises.extend(contents(problem));
    if promises.is_empty() {
        promises.push("any input of that size".into());
    }
    let mut entries = vec![("The judge", promises.join("; ")), ("Limits", limits(problem))];
    if let Some(files) = problem.files() {
        entries.push(("Files", format!("read {}, and write {}", files.input, files.output)));
    }
    entries
}

fn sizes(problem: &Problem) -> Vec<String> {
    let format = problem.format();
    let constraints = problem.constraints();
    let smallest = constraints.smallest;
    let largest = constraints.largest;
    let mut promises = Vec::new();
    if let Some(side) = constraints.side_without_range {
        promises.push(format!("the range of `{side}` is not given"));
    } else {
        if format.has_layers() {
            promises.push(format!("{} to {} layers", smallest.layers, largest.layers));
        }
        if format.size.is_none() {
            promises.push(format!("{} to {} rows", smallest.rows, largest.rows));
            promises.push(format!("{} to {} columns", smallest.cols, largest.cols));
        }
    }
    if let Some(range) = constraints.count_range {
        promises.push(format!("{} to {} lines in the list", range.low, range.high));
    }
    if let Some(cases) = constraints.most_cases
        && format.repeat != Repeat::Once
    {
        promises.push(format!("at most {}", counted(cases, "case")));
    }
    promises
}

fn contents(problem: &Problem) -> Vec<String> {
    let format = problem.format();
    let constraints = problem.constraints();
    let mut promises = Vec::new();
    for &symbol in &constraints.promised_symbols {
        promises.push(format!("at least one {}", quoted_list([symbol])));
    }
    for promise in &constraints.promises {
        promises.push(format!("{} is {}", promise.field.meaning(), promise.range_in_words()));
    }
    if constraints.walled {
        promises.push("a wall runs all round".into());
    }
    // The corners are ends only by default. The reference's question may have no route at all.
    let may_have_no_ends = problem.needs_reference() && format.ends().all(|end| end == End::Corner);
    match constraints.open_ends {
        OpenEnds::Both => {}
        OpenEnds::Neither if may_have_no_ends => promises.push("a corner may be a wall".into()),
        OpenEnds::OnlyStart => promises.push("a goal may be a wall".into()),
        OpenEnds::OnlyGoal => promises.push("a start may be a wall".into()),
        OpenEnds::Neither => promises.push("a start or goal may be a wall".into()),
    }
    if constraints.are_corners_in_doubt {
        promises.push("no `open-ends` says whether a corner may be a wall".into());
    }
    if constraints.distinct_ends {
        promises.push("no start is a goal".into());
    }
    let is_numbers_without_walls = format.legend.cell_range().is_some() && !format.has_walls();
    if problem.has_goal() && !is_numbers_without_walls {
        match constraints.solvable {
            Solvable::Maybe if may_have_no_ends => {}
            Solvable::Maybe => promises.push("there may be no route".into()),
            Solvable::Always => promises.push("it only sends mazes that have a route".into()),
            Solvable::Uniquely => promises.push("there is just one shortest route".into()),
        }
    }
    promises
}

fn limits(problem: &Problem) -> String {
    let mut text = limits_for(problem, Runtime::Native);
    let java = limits_for(problem, Runtime::Java);
    let python = limits_for(problem, Runtime::Python);
    if java != text || python != text {
        text += &format!("; Java {java}; Python {python}");
    }
    let pypy = limits_for(problem, Runtime::PyPy);
    if pypy != python {
        text += &format!("; PyPy {pypy}");
    }
    let limits = problem.limits();
    if [limits.time_doubt, limits.memory_doubt].contains(&Some(Doubt::Unconfirmed)) {
        text += " (unconfirmed: compare them with the statement)";
    }
    text
}

/// Such as "1 s or more and 64 MB".
fn limits_for(problem: &Problem, runtime: Runtime) -> String {
    let limits = problem.limits().allowing_for(runtime);
    let mut text = time_in_words(limits.time);
    if limits.time_doubt == Some(Doubt::UnknownAllowance) {
        text += " or more";
    }
    if let Some(bytes) = limits.memory {
        text += &format!(" and {}", memory_in_words(bytes));
        if limits.memory_doubt == Some(Doubt::UnknownAllowance) {
            text += " or more";
        }
    }
    text
}
