//! Finds out whether the program answers a slightly different input from the one that it was given.
//!
//! The program only ever runs on inputs that the problem allows. It is the answer that comes from
//! the changed input. So most changes are ruled out by the failing run alone, at no cost.

#[cfg(test)]
mod tests;

use super::changes::{Change, changes};
use super::edits::Edit;
use super::prober::{ENOUGH, LONGEST_PROBE, Prober};
use crate::generate::write_input;
use crate::grid::Maze;
use crate::problem::{Case, End, Format, Role, Word};
use crate::search::Algorithm;
use crate::stress::generator::Generator;
use crate::stress::trial::Trial;
use std::collections::HashSet;

/// A larger failing input takes too long to change and solve some twenty times.
const MOST_CELLS: usize = 100_000;
/// How many inputs to find on which a change alters the answer, and how many are needed.
const AFFECTED_INPUTS: usize = 8;
const FEWEST_AFFECTED_INPUTS: usize = 4;
/// How many inputs to try on which two changes that both fit the failing run have different answers.
const DECIDING_INPUTS: usize = 3;
/// Such inputs can be rare: for a knight, a larger board matters only in a corner. If the answers
/// are our own, they cost no run, so we draw this many more in search of them.
const DRAWS_TO_DECIDE: usize = 3000;
/// A program that never finds a route fits many changes, so some of the others must have a route.
const INPUTS_WITH_ROUTE: usize = 8;
/// If the probes are too few, as with a reference, we make this many more. They are tiny, since
/// there one cell or one move more often decides the answer.
const EXTRA_INPUTS: usize = 80;
const SPREAD_OF_EXTRA_INPUTS: usize = 3;

/// The inputs on which the program gave the answer to the changed input.
#[derive(Default)]
struct Evidence {
    /// By their text, so that none counts twice.
    inputs: HashSet<Vec<u8>>,
    /// Those of them that get another answer by the change.
    affected: Vec<Trial>,
    /// How many of the rest have a route. With a reference we cannot tell, and count them all.
    unaffected_with_route: usize,
    /// The different answers that those have.
    unaffected_answers: HashSet<String>,
}

/// The advice for the change that predicts the program's outputs.
pub fn mistake(prober: &Prober<'_>) -> Option<String> {
    let (change, _) = proven_change(prober)?;
    Some(change.advice)
}

pub fn observation(prober: &Prober<'_>) -> Option<String> {
    let (Change { wording, .. }, evidence) = proven_change(prober)?;
    let inputs = evidence.inputs.len();
    let affected = evidence.affected.len();
    Some(format!(
        "its output is right for the input with {wording} \
         ({inputs} of {inputs} inputs; on {affected} of them that changes the answer)."
    ))
}

fn proven_change(prober: &Prober<'_>) -> Option<(Change, Evidence)> {
    if !prober.can_probe() || prober.failing.cells() > MOST_CELLS {
        return None;
    }
    let mut candidates = changes(prober.problem);
    candidates.retain(|change| fits_failing_run(prober, change.edit));
    let rivals: Vec<Edit> = candidates.iter().map(|change| change.edit).collect();
    for change in candidates {
        if let Some(evidence) = evidence_for(prober, change.edit, &rivals) {
            return Some((change, evidence));
        }
    }
    None
}

fn fits_failing_run(prober: &Prober<'_>, edit: Edit) -> bool {
    let Some(changed) = changed(prober, edit, prober.failing) else {
        return swaps_an_end_off_the_grid(prober, edit);
    };
    is_affected(prober, prober.failing, &changed)
        && changed.checker(prober.problem).judge(prober.failing_run).is_none()
}

/// `None` if one run contradicts the edit, or too few support it.
fn evidence_for(prober: &Prober<'_>, edit: Edit, rivals: &[Edit]) -> Option<Evidence> {
    let mut evidence = Evidence::default();
    evidence.consider(prober, edit, prober.failing)?;
    for probe in prober.probes() {
        // A run that we already have is free, and to ignore one could hide a contradiction.
        if prober.has_run_on(probe) || !evidence.is_complete() {
            evidence.consider(prober, edit, probe)?;
        }
    }
    let mut generator = Generator::new(prober.problem, 1);
    for _ in 0..EXTRA_INPUTS {
        if evidence.is_enough() {
            break;
        }
        if let Ok(case) = generator.random_case(SPREAD_OF_EXTRA_INPUTS)
            && let Some(trial) = prober.trial(vec![case])
            && trial.input.len() <= LONGEST_PROBE
        {
            evidence.consider(prober, edit, &trial)?;
        }
    }
    if !evidence.is_enough() {
        return None;
    }
    for trial in one_step_further(prober, edit, &evidence.affected) {
        if let Some(changed) = changed(prober, edit, &trial) {
            evidence.add(prober, &trial, &changed)?;
        }
    }
    // A board with one more row mostly has the answer of one with one more row and column too.
    for &rival in rivals.iter().filter(|&&rival| rival != edit) {
        for trial in deciding_inputs(prober, edit, rival) {
            evidence.add(prober, &trial, &changed(prober, edit, &trial)?)?;
        }
    }
    // Once the runs are used up, a contradiction would go unseen.
    if prober.has_runs_left() { Some(evidence) } else { None }
}

/// Inputs that tell a number that is one off from one that is further off, or ignored. If a limit of
/// 5 acts as 6 for a route of 6 moves, then a limit of 4 must not.
fn one_step_further(prober: &Prober<'_>, edit: Edit, affected: &[Trial]) -> Vec<Trial> {
    let Edit::Add { word, amount } = edit else { return Vec::new() };
    let opposite = Edit::Add { word, amount: -amount };
    let mut trials = Vec::new();
    for case in affected.iter().flat_map(|trial| &trial.cases).take(AFFECTED_INPUTS) {
        if let Some(further) = opposite.apply(prober.problem.format(), case) {
            trials.extend(prober.trial(vec![further]));
        }
    }
    trials
}

/// A few inputs to which the two edits give different answers.
fn deciding_inputs(prober: &Prober<'_>, edit: Edit, rival: Edit) -> Vec<Trial> {
    let probes = prober.probes().filter(|probe| disagree(prober, edit, rival, probe));
    let mut deciding: Vec<Trial> = probes.take(DECIDING_INPUTS).cloned().collect();
    if !prober.tester.oracle.has_own_answer() {
        return deciding;
    }
    let mut generator = Generator::new(prober.problem, 2);
    for _ in 0..DRAWS_TO_DECIDE {
        if deciding.len() == DECIDING_INPUTS {
            break;
        }
        if let Ok(case) = generator.random_case(SPREAD_OF_EXTRA_INPUTS)
            && let Some(trial) = prober.trial(vec![case])
        {
            if trial.input.len() > LONGEST_PROBE {
                break;
            }
            if disagree(prober, edit, rival, &trial) {
                deciding.push(trial);
            }
        }
    }
    deciding
}

/// Whether two edits give the trial different answers.
fn disagree(prober: &Prober<'_>, edit: Edit, rival: Edit, trial: &Trial) -> bool {
    let Some(by_edit) = changed(prober, edit, trial) else { return false };
    let Some(by_rival) = changed(prober, rival, trial) else { return false };
    is_affected(prober, &by_edit, &by_rival)
}

/// A program that swaps a row and column often fails first on a 1x2 grid, where 0,1 becomes 1,0.
/// No output is right for that, so the other inputs must decide.
fn swaps_an_end_off_the_grid(prober: &Prober<'_>, edit: Edit) -> bool {
    let format = prober.problem.format();
    matches!(edit, Edit::SwapCoordinates(_))
        && prober.has_ended()
        && prober.failing.cases.iter().any(|case| edit.apply(format, case).is_none())
}

impl Evidence {
    /// Adds the trial if we still need its kind. `None` if it contradicts the edit.
    fn consider(&mut self, prober: &Prober<'_>, edit: Edit, trial: &Trial) -> Option<()> {
        let Some(changed) = changed(prober, edit, trial) else { return Some(()) };
        let is_needed = if is_affected(prober, trial, &changed) {
            self.affected.len() < AFFECTED_INPUTS
        } else {
            self.inputs.len() < ENOUGH || (!trial.lacks_route && self.wants_answer(&trial.expected))
        };
        if is_needed || prober.has_run_on(trial) {
            self.add(prober, trial, &changed)?;
        }
        Some(())
    }

    /// `None` if the program's output for `trial` is not right for `changed`.
    fn add(&mut self, prober: &Prober<'_>, trial: &Trial, changed: &Trial) -> Option<()> {
        let Some(run) = prober.run_on(trial) else { return Some(()) };
        if changed.checker(prober.problem).judge(&run).is_some() {
            return None;
        }
        if !self.inputs.insert(trial.input.clone()) {
            return Some(());
        }
        if is_affected(prober, trial, changed) {
            self.affected.push(trial.clone());
            return Some(());
        }
        self.unaffected_answers.insert(trial.expected.clone());
        if !trial.lacks_route {
            self.unaffected_with_route += 1;
        }
        Some(())
    }

    fn wants_answer(&self, answer: &str) -> bool {
        let is_second_answer =
            self.unaffected_answers.len() == 1 && !self.unaffected_answers.contains(answer);
        self.unaffected_with_route < INPUTS_WITH_ROUTE || is_second_answer
    }

    /// One answer throughout would also fit a program that always prints the same.
    fn is_enough(&self) -> bool {
        self.inputs.len() >= ENOUGH
            && self.affected.len() >= FEWEST_AFFECTED_INPUTS
            && self.unaffected_with_route >= INPUTS_WITH_ROUTE
            && self.unaffected_answers.len() > 1
    }

    fn is_complete(&self) -> bool {
        self.is_enough() && self.affected.len() >= AFFECTED_INPUTS
    }
}

/// Whether the answer to the changed input is wrong for the real one.
fn is_affected(prober: &Prober<'_>, trial: &Trial, changed: &Trial) -> bool {
    trial.checker(prober.problem).fault_in(&changed.expected).is_some()
}

/// The trial after the edit, with its answer. `None` if it has none, which proves nothing.
fn changed(prober: &Prober<'_>, edit: Edit, trial: &Trial) -> Option<Trial> {
    let format = prober.problem.format();
    let mut changed = Trial::default();
    for case in &trial.cases {
        changed.cases.push(edit.apply(format, case)?);
    }
    if changed.cases == trial.cases {
        return Some(trial.clone());
    }
    write_input(format, &changed.cases, &mut changed.input).ok()?;

    if !prober.tester.oracle.has_own_answer() {
        if !can_be_written(format, edit) {
            return None;
        }
        changed.expected = prober.answer_of_reference(&changed)?;
        return Some(changed);
    }
    for (index, case) in changed.cases.iter().enumerate() {
        let mut maze = format.maze_of(case).ok()?;
        keep_ends_in_place(format, edit, &trial.cases[index], &mut maze)?;
        changed.expected += &prober.problem.solve(index + 1, &mut maze, Algorithm::Auto).to_text();
    }
    Some(changed)
}

/// On a larger board a corner or an edge is elsewhere, but the program still aims for the old one.
fn keep_ends_in_place(format: &Format, edit: Edit, original: &Case, maze: &mut Maze) -> Option<()> {
    let Edit::Enlarge(margins) = edit else { return Some(()) };
    maze.starts = format.cells_of(Role::Start, original).ok()?;
    maze.goals = format.cells_of(Role::Goal, original).ok()?;
    for end in maze.starts.iter_mut().chain(&mut maze.goals) {
        *end = margins.image_of(*end, original.layer_size());
    }
    Some(())
}

/// Whether the text of an input can tell a reference of the edit. It cannot if the size is fixed,
/// if a square would lose its shape, or if the ends would move with the corners. A list that stands
/// in for the grid does not follow a change to the grid.
fn can_be_written(format: &Format, edit: Edit) -> bool {
    if format.listed().is_some() && matches!(edit, Edit::Enlarge(_) | Edit::OpenEnds(_)) {
        return false;
    }
    let Edit::Enlarge(margins) = edit else { return true };
    let stays_square = margins.top + margins.bottom == margins.left + margins.right;
    let has_ends = format.ends().next().is_some();
    format.size.is_none()
        && (stays_square || !format.layout.has(Word::Side))
        && has_ends
        && format.ends().all(|end| end == End::Given || end.symbol().is_some())
}
