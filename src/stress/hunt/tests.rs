//! References that are at fault, and times with no verdict. The programs are Rust functions.

use super::*;
use crate::grid::Maze;
use crate::input::{answers_to, read_mazes};
use crate::judge::{Excess, Oracle, Run, Solution};
use crate::problem::{Doubt, Problem};
use crate::stress::Inputs;
use crate::stress::trust::find_silence;
use crate::testing::problem;
use std::time::Duration;

const TIME_LIMIT: Duration = Duration::from_secs(1000);
const SIDES: &str = "sides = 1..12";
const BY_REFERENCE: &str = "sides = 1..12; answer = {reference}";

/// Solves the default problem. Then the function gets the number of rows, and may spoil the run.
struct Program<F> {
    spoil: F,
}

impl<F: Fn(usize, &mut Run) + Sync> Solution for Program<F> {
    fn run(&self, input: &[u8], _: usize) -> Result<Run> {
        let problem: Problem = problem(SIDES);
        let mazes: Vec<Maze> = read_mazes(input, problem.format())?;
        let mut run = Run::in_process(TIME_LIMIT, || answers_to(input, &problem));
        (self.spoil)(mazes[0].layer_size().rows, &mut run);
        Ok(run)
    }
}

fn right(_: usize, _: &mut Run) {}

fn wrong_if(is_wrong: fn(usize) -> bool) -> impl Fn(usize, &mut Run) + Sync {
    move |rows, run| {
        if is_wrong(rows) {
            run.stdout += "more\n";
        }
    }
}

fn hunt_with(
    settings: &str,
    reference: impl Fn(usize, &mut Run) + Sync,
    solution: impl Fn(usize, &mut Run) + Sync,
) -> Summary {
    let problem = &problem(settings);
    let program = &Program { spoil: solution };
    let reference = Program { spoil: reference };
    let tester = Tester {
        problem,
        program,
        oracle: Oracle::new(problem, Some(&reference), None),
        show_progress: &drop,
    };
    let (summary, _) = hunt(&tester, &mut Inputs::new(problem, 1, 60).unwrap()).unwrap();
    summary
}

fn fault(summary: &Summary) -> Option<Fault> {
    summary.bad_reference.as_ref().map(|bad| bad.fault)
}

#[test]
fn a_reference_that_disagrees_with_us_and_the_solution_gives_no_verdict() {
    let wrong = || wrong_if(|rows| rows > 8);
    assert_eq!(fault(&hunt_with(SIDES, wrong(), right)), Some(Fault::Disagrees));
    let both = hunt_with(SIDES, wrong(), wrong());
    assert!(fault(&both).is_none() && both.counterexample.is_none());
    let trusted = hunt_with(BY_REFERENCE, wrong(), right);
    assert!(fault(&trusted).is_none() && trusted.counterexample.is_some());
}

/// Returns the rows that are left, and the reference's fault.
fn shrink_from_12_rows(
    settings: &str,
    reference: &dyn Solution,
    program: &dyn Solution,
) -> (usize, Option<Unanswered>) {
    let problem = &problem(settings);
    let tester = Tester {
        problem,
        program,
        oracle: Oracle::new(problem, Some(reference), None),
        show_progress: &drop,
    };
    let mut inputs = Inputs::new(problem, 1, 60).unwrap();
    let mut trial = inputs.find(|trial| trial.cases[0].layer_size().rows == 12).unwrap();
    let Ok(Outcome::Failed(run, failure)) = tester.test(&mut trial, false) else {
        panic!("it passes")
    };
    let mut found = Counterexample { trial, run, failure };
    let mut bad_reference = None;
    shrink_counterexample(&tester, &mut found, &mut bad_reference).unwrap();
    (found.trial.cases[0].layer_size().rows, bad_reference)
}

#[test]
fn shrinking_avoids_inputs_on_which_the_reference_is_wrong() {
    let reference = wrong_if(|rows| rows < 8);
    let program = wrong_if(|rows| rows >= 8);
    assert!(matches!(
        shrink_from_12_rows(SIDES, &Program { spoil: reference }, &Program { spoil: program }),
        (8, None)
    ));
}

#[test]
#[cfg(unix)]
fn only_an_exit_or_an_assert_drops_an_input() {
    use std::os::unix::process::ExitStatusExt;
    for (wait_status, stderr, expected) in [
        (3 << 8, "", None),
        (6, "", None),
        (6, "main: Assertion `rows < 12' failed.", None),
        (6, "*** stack smashing detected ***", Some(Fault::Crashed)),
        (8, "", Some(Fault::Crashed)),
        (11, "", Some(Fault::Crashed)),
    ] {
        let reference = |rows, run: &mut Run| {
            if rows == 12 {
                run.ending = Ending::Crashed(Some(ExitStatusExt::from_raw(wait_status)));
                run.stderr = stderr.into();
            }
        };
        let summary = hunt_with(BY_REFERENCE, reference, right);
        assert_eq!((fault(&summary), summary.refused > 0), (expected, expected.is_none()));
    }
}

#[test]
fn a_reference_that_runs_out_of_memory_gets_no_larger_inputs() {
    let reference = |rows, run: &mut Run| {
        if rows > 8 {
            run.ending = Ending::OutOfMemory(1);
        }
    };
    let summary = hunt_with(SIDES, reference, right);
    assert!(fault(&summary).is_none() && summary.over_limit > 0 && summary.refused == 0);
    assert!(summary.coverage.largest_cells <= 8 * 12);
}

#[test]
fn a_blank_answer_is_a_fault_only_if_every_answer_is_blank() {
    let problem = &problem(BY_REFERENCE);
    for (silent_up_to, expected) in [(3, None), (12, Some(Fault::Silent))] {
        let reference = Program {
            spoil: |rows, run: &mut Run| {
                if rows <= silent_up_to {
                    run.stdout = "\n".into();
                }
            },
        };
        let silent = find_silence(&reference, &Inputs::new(problem, 1, 60).unwrap()).unwrap();
        assert_eq!(silent.map(|unanswered| unanswered.fault), expected);
    }
}

#[test]
#[cfg(unix)]
fn a_crash_of_the_reference_while_shrinking_counts_unless_we_have_our_own_answer() {
    use std::os::unix::process::ExitStatusExt;
    for (settings, expected) in [(SIDES, None), (BY_REFERENCE, Some(Fault::Crashed))] {
        let reference = Program {
            spoil: |rows, run: &mut Run| {
                if rows < 8 {
                    run.ending = Ending::Crashed(Some(ExitStatusExt::from_raw(11)));
                }
            },
        };
        let (_, bad_reference) =
            shrink_from_12_rows(settings, &reference, &Program { spoil: wrong_if(|_| true) });
        assert_eq!(bad_reference.map(|bad| bad.fault), expected);
    }
}

#[test]
fn a_time_with_no_verdict_neither_ends_the_search_nor_counts_in_shrinking() {
    let slow = |_, run: &mut Run| {
        run.time = 2 * TIME_LIMIT;
        run.excess = Some(Excess::Time(TIME_LIMIT, Doubt::UnknownAllowance));
    };
    let summary = hunt_with(SIDES, right, slow);
    assert!(summary.unknown.is_some() && summary.counterexample.is_none() && summary.tried >= 60);
    let slow_and_wrong = |rows, run: &mut Run| {
        slow(rows, run);
        wrong_if(|rows| rows >= 8)(rows, run);
    };
    let found = hunt_with(SIDES, right, slow_and_wrong).counterexample.unwrap();
    assert!(found.failure.verdict == Verdict::WrongAnswer);
    assert_eq!(found.trial.cases[0].layer_size().rows, 8);
}
