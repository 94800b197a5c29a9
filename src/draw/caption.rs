//! The line under a picture, such as "Success! 9 cells, 14 explored".

use super::drawing::Plan;
use crate::search::{Findings, Target};
use crate::support::wording::counted;

/// `explored` is the number of cells that the search visited.
pub fn caption(findings: &Findings, explored: usize, plan: Plan<'_>) -> String {
    let question = plan.question;
    let mut parts = Vec::new();
    if question.target != Target::Nothing {
        parts.push(outcome(findings, plan));
    }
    if question.goals {
        parts.push(counted(findings.goals, "goal"));
    }
    if question.needs_whole_search() {
        parts.push(format!("{} reached", counted(findings.reached, "cell")));
    }
    if question.regions {
        parts.push(counted(findings.regions.count, "region"));
        parts.push(format!("the largest of {}", counted(findings.regions.largest, "cell")));
    }
    for (group, &count) in plan.groups.iter().zip(&findings.regions_of_groups) {
        parts.push(format!("{} of {}", counted(count, "region"), group.name));
    }
    if question.is_about_one_route() {
        parts.push(format!("{explored} explored"));
    }
    parts.join(", ")
}

fn outcome(findings: &Findings, plan: Plan<'_>) -> String {
    let Some(moves) = findings.moves else { return format!("Failed! {}", plan.no_route) };
    // Where a cell costs several moves, the answer is not the number of cells in the picture.
    let has_costs = !findings.trail.is_empty() && findings.trail.len() != findings.cells();
    if plan.counts_moves {
        format!("Success! {}", counted(moves, "move"))
    } else if has_costs {
        format!("Success! a cost of {}", findings.cells())
    } else {
        format!("Success! {}", counted(findings.cells(), "cell"))
    }
}
