//! Finds out whether the program answers a slightly different input from the one that it was given.
//!
//! The program only ever runs on inputs that the problem allows. It is the answer that comes from
//! the changed input. So most changes are ruled out by the failing run alone, at no cost.

mod answer;
mod evidence;
#[cfg(test)]
mod tests;

use super::changes::{Change, changes};
use super::edits::Edit;
use super::prober::{MAX_PROBE_BYTES, Prober};
use crate::stress::generator::Generator;
use crate::stress::trial::Trial;
use answer::{changed_trial, is_affected};
use evidence::{AFFECTED_INPUTS, Contradiction, Evidence};

/// A larger failing input takes too long to change and solve some twenty times.
const MOST_CELLS: usize = 100_000;
/// If two changes both fit the failing run, we try this many inputs on which their answers differ.
const DECIDING_INPUTS: usize = 3;
/// Such inputs can be rare: for a knight, a larger board matters only in a corner. If the answers
/// are our own, they cost no run, so we draw this many more in search of them.
const DRAWS_TO_DECIDE: usize = 3000;
/// If the probes are too few, as with a reference, we make this many more. They are tiny, since
/// there one cell or one move more often decides the answer.
const EXTRA_INPUTS: usize = 80;
const SPREAD_OF_EXTRA_INPUTS: usize = 3;
/// Any seeds will do, if they differ from each other and from that of the probes.
const SEED_OF_EXTRA_INPUTS: u64 = 1;
const SEED_OF_DECIDING_INPUTS: u64 = 2;

/// The advice for the change that predicts the program's outputs.
pub fn mistake(prober: &Prober<'_>) -> Option<String> {
    let (change, _) = proven_change(prober)?;
    Some(change.advice)
}

/// The same change as a fact, with the number of inputs that support it.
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
    let Some(changed) = changed_trial(prober, edit, prober.failing) else {
        return swaps_an_end_off_the_grid(prober, edit);
    };
    is_affected(prober, prober.failing, &changed)
        && changed.checker(prober.problem).judge(prober.failing_run).is_none()
}

/// `None` if one run contradicts the edit, or too few support it.
fn evidence_for(prober: &Prober<'_>, edit: Edit, rivals: &[Edit]) -> Option<Evidence> {
    let mut evidence = gather_evidence(prober, edit).ok()?;
    if !evidence.is_enough() {
        return None;
    }
    rule_out_similar_edits(prober, edit, rivals, &mut evidence).ok()?;
    // Once the runs are used up, a contradiction would go unseen.
    if prober.has_runs_left() { Some(evidence) } else { None }
}

/// Tries the edit on the failing input, on the probes, and on extra inputs if those are too few.
fn gather_evidence(prober: &Prober<'_>, edit: Edit) -> Result<Evidence, Contradiction> {
    let mut evidence = Evidence::default();
    evidence.consider(prober, edit, prober.failing)?;
    for probe in prober.probes() {
        // A run that we already have is free, and to ignore one could hide a contradiction.
        if prober.has_run_on(probe) || !evidence.is_complete() {
            evidence.consider(prober, edit, probe)?;
        }
    }
    let mut generator = Generator::new(prober.problem, SEED_OF_EXTRA_INPUTS);
    for _ in 0..EXTRA_INPUTS {
        if evidence.is_enough() {
            break;
        }
        if let Some(trial) = extra_input(prober, &mut generator)
            && trial.input.len() <= MAX_PROBE_BYTES
        {
            evidence.consider(prober, edit, &trial)?;
        }
    }
    Ok(evidence)
}

fn extra_input(prober: &Prober<'_>, generator: &mut Generator<'_>) -> Option<Trial> {
    let case = generator.random_case(SPREAD_OF_EXTRA_INPUTS).ok()?;
    prober.trial(vec![case])
}

/// Tries the inputs that tell the edit from those like it. A board with one more row, say, mostly
/// has the same answer as a board with one more row and one more column.
fn rule_out_similar_edits(
    prober: &Prober<'_>,
    edit: Edit,
    rivals: &[Edit],
    evidence: &mut Evidence,
) -> Result<(), Contradiction> {
    for trial in one_step_further(prober, edit, &evidence.affected) {
        if let Some(changed) = changed_trial(prober, edit, &trial) {
            evidence.add(prober, &trial, &changed)?;
        }
    }
    for &rival in rivals.iter().filter(|&&rival| rival != edit) {
        for trial in deciding_inputs(prober, edit, rival) {
            let changed = changed_trial(prober, edit, &trial).ok_or(Contradiction)?;
            evidence.add(prober, &trial, &changed)?;
        }
    }
    Ok(())
}

/// Inputs that tell a number that is one off from a number that is further off, or ignored. If a
/// limit of 5 acts as 6 for a route of 6 moves, then a limit of 4 must not.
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
    let mut generator = Generator::new(prober.problem, SEED_OF_DECIDING_INPUTS);
    for _ in 0..DRAWS_TO_DECIDE {
        if deciding.len() == DECIDING_INPUTS {
            break;
        }
        let Some(trial) = extra_input(prober, &mut generator) else { continue };
        if trial.input.len() > MAX_PROBE_BYTES {
            break;
        }
        if disagree(prober, edit, rival, &trial) {
            deciding.push(trial);
        }
    }
    deciding
}

/// Whether two edits give the trial different answers.
fn disagree(prober: &Prober<'_>, edit: Edit, rival: Edit, trial: &Trial) -> bool {
    let Some(by_edit) = changed_trial(prober, edit, trial) else { return false };
    let Some(by_rival) = changed_trial(prober, rival, trial) else { return false };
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
