//! Observes the shape of a wrong output (see `judge/shape`), and whether other inputs show it too.

use super::prober::Prober;
use crate::judge::{Ending, Offsets, Run, Shape, tidy};
use crate::stress::trial::Trial;
use crate::support::wording::counted;

/// Probing stops at this many failures, or after this many probes if failures are rare.
const ENOUGH_FAILURES: usize = 12;
const MOST_PROBES: usize = 60;
/// If the failing input has several cases, each probe gets this many.
const CASES_PER_PROBE: usize = 3;

struct FailedProbe {
    trial: Trial,
    run: Run,
}

/// A shape that most other failures lack is left unsaid: it is true, but only by chance.
pub fn shape_of_output(prober: &Prober<'_>) -> Option<String> {
    // Where a checker judges, our answer is only one of the right ones.
    if prober.tester.oracle.has_checker() {
        return None;
    }
    let shape = shape_of(prober, prober.failing, prober.failing_run)?;
    let others = other_failures(prober);
    if others.is_empty() {
        return Some(format!("on this input {shape}."));
    }
    let alike = others
        .iter()
        .filter_map(|other| shape_of(prober, &other.trial, &other.run))
        .filter(|other_shape| other_shape.is_like(&shape))
        .count();
    let most_others_differ = 2 * alike < others.len();
    if most_others_differ {
        return None;
    }
    let tried = counted(others.len(), "other failing input");
    Some(format!("{shape} (likewise on {alike} of {tried})."))
}

/// Looks for a fixed difference between the numbers that it prints and the right ones.
pub fn off_by_constant(prober: &Prober<'_>) -> Option<String> {
    if prober.tester.oracle.has_checker() || prober.failing_run.ending != Ending::Finished {
        return None;
    }
    let mut offsets = Offsets::default();
    offsets.note(&prober.failing.expected, &prober.failing_run.stdout);
    if offsets.is_ruled_out() {
        return None;
    }
    for other in other_failures(prober) {
        offsets.note(&other.trial.expected, &other.run.stdout);
    }
    offsets.observation()
}

fn shape_of(prober: &Prober<'_>, trial: &Trial, run: &Run) -> Option<Shape> {
    let shape = Shape::of(&trial.checker(prober.problem), run)?;
    if matches!(shape, Shape::OnlyTheStart { .. })
        && prober.problem.needs_reference()
        && let Some(answered) = cases_answered(prober, trial, &run.stdout)
    {
        return Some(Shape::StopsAfterCase { answered, cases: trial.cases.len() });
    }
    Some(shape)
}

/// How many cases `output` answers. A reference does not say where the answer to a case ends, so we
/// give it the first case, then the first two, and so on, until it prints the same.
fn cases_answered(prober: &Prober<'_>, trial: &Trial, output: &str) -> Option<usize> {
    for count in (1..trial.cases.len()).take(CASES_PER_PROBE) {
        let shorter = prober.trial(trial.cases[..count].to_vec())?;
        if tidy(&shorter.expected) == tidy(output) {
            return Some(count);
        }
    }
    None
}

fn other_failures(prober: &Prober<'_>) -> Vec<FailedProbe> {
    let cases_per_probe = if prober.failing.cases.len() > 1 { CASES_PER_PROBE } else { 1 };
    let single_cases: Vec<_> = prober.probes().collect();
    let mut failures = Vec::new();
    for group in single_cases.chunks(cases_per_probe).take(MOST_PROBES) {
        let Some(trial) = joined(prober, group) else { continue };
        let Some(run) = prober.run_on(&trial) else { break };
        let has_timed_out = run.ending == Ending::TimedOut;
        if trial.input != prober.failing.input && prober.tester.judge(&trial, &run).is_some() {
            failures.push(FailedProbe { trial, run });
        }
        // More time-outs would use up the time of the other observations.
        if has_timed_out || failures.len() == ENOUGH_FAILURES {
            break;
        }
    }
    failures
}

/// One input with the cases of all the probes.
fn joined(prober: &Prober<'_>, probes: &[&Trial]) -> Option<Trial> {
    if let &[probe] = probes {
        return Some(probe.clone());
    }
    prober.trial(probes.iter().flat_map(|probe| probe.cases.clone()).collect())
}
