//! Runs a solution on one sample, and decides what there is to say of it. Nothing here prints.
//!
//! Our own solver runs on every sample too. If a sample fails and we too disagree with its answer
//! file, then the file or the chosen problem is the likelier culprit.

use super::budget::CheckedBudget;
use super::tally::Tally;
use crate::input;
use crate::judge::{Build, Checker, Ending, Failure, Oracle, Run, Sample, Shape, Verdict};
use crate::problem::{Case, Problem};
use crate::stress;
use crate::support::error::Result;
use std::time::Duration;

/// What is the same for every sample.
pub struct Examiner<'a> {
    pub problem: &'a Problem,
    /// `None` if it is our own solver that is judged.
    pub solution: Option<&'a Build<'a>>,
    pub oracle: Oracle<'a>,
}

pub enum Outcome {
    /// The sample itself is at fault, so there is no verdict.
    BadSample {
        reason: String,
    },
    Passed {
        time: Duration,
        /// A sign that the output was right only by chance.
        warning: Option<String>,
    },
    Failed {
        time: Duration,
        failure: Failure,
        clues: Box<Clues>,
    },
}

/// What may explain a failure.
#[derive(Default)]
pub struct Clues {
    /// What a second build of the solution found, with run-time checks such as array bounds.
    pub undefined_behaviour: Option<String>,
    /// `None` unless the solution crashed.
    pub output_before_crash: Option<String>,
    pub stderr: String,
    pub shape: Option<Shape>,
    pub likely_cause: Option<String>,
    pub first_wrong_case: Option<Case>,
    /// Why the sample may not belong to the chosen problem.
    pub doubt: Option<String>,
}

impl Examiner<'_> {
    /// The run that is judged is noted in the tally's peaks, and in its offsets if it is WA.
    pub fn test(&self, sample: &Sample, tally: &mut Tally) -> Result<Outcome> {
        let needs_answer = !self.oracle.has_checker();
        // `?` passes on a file that cannot be read. The inner `Err` is a fault in the sample.
        let (input, expected) = match sample.read(needs_answer)? {
            Ok(texts) => texts,
            Err(reason) => return Ok(Outcome::BadSample { reason }),
        };
        let our_run = self.run_our_solver(&input);
        let run = match self.solution {
            Some(solution) => &solution.program.run(&input, expected.len())?,
            None => our_run.as_ref().expect("with no solution, we can answer the problem"),
        };
        tally.peaks.note(run);

        let checker = Checker { problem: self.problem, input: &input, expected: &expected };
        let Some(failure) = self.oracle.judge(&checker, run)? else {
            return Ok(self.outcome_of_right_run(&checker, run, &mut tally.budget));
        };
        if let Some(reason) = self.title_in(&input) {
            return Ok(Outcome::BadSample { reason });
        }
        let mut clues = if failure.verdict == Verdict::Unknown {
            // The output is right, so there is nothing to explain.
            Clues::default()
        } else {
            self.find_clues(&checker, run, our_run.as_ref())
        };
        // To compare with the answer file, we must trust it, and it must be the only right answer.
        if clues.doubt.is_none() && !self.oracle.has_checker() {
            clues.shape = Shape::of(&checker, run);
            if failure.verdict == Verdict::WrongAnswer {
                tally.offsets.note(&expected, &run.stdout);
            }
        }
        Ok(Outcome::Failed { time: run.time, failure, clues: Box::new(clues) })
    }

    /// A right output passes, unless the checked build shows that it is right only by luck.
    fn outcome_of_right_run(
        &self,
        checker: &Checker<'_>,
        run: &Run,
        budget: &mut CheckedBudget,
    ) -> Outcome {
        let is_right = true;
        if let Some(solution) = self.solution
            && solution.checked_build().is_some()
            && budget.admit(checker.input)
            && let Some(reason) = self.oracle.examine(solution, checker, run, is_right)
        {
            let failure = Failure { verdict: Verdict::UndefinedBehaviour, reason };
            return Outcome::Failed { time: run.time, failure, clues: Box::default() };
        }
        Outcome::Passed { time: run.time, warning: self.unread_input(run) }
    }

    /// `None` if only a reference solution can answer the problem.
    fn run_our_solver(&self, input: &[u8]) -> Option<Run> {
        if !self.oracle.has_own_answer() {
            return None;
        }
        let time_limit = self.problem.limits().clock_time();
        Some(Run::in_process(time_limit, || input::answers_to(input, self.problem)))
    }

    /// A title such as "Sample Input" may be copied along with a sample. Our own solver skips it,
    /// but the user's solution need not.
    fn title_in(&self, input: &[u8]) -> Option<String> {
        if self.solution.is_some()
            && let Some(line) = input::title_in(input, self.problem.format())
        {
            Some(format!("line {line} of the input is a title, which no judge sends; remove it"))
        } else {
            None
        }
    }

    /// What to tell the user, if their solution ignores its input.
    fn unread_input(&self, run: &Run) -> Option<String> {
        stress::unread_input(self.problem, self.solution?, run)
    }

    fn find_clues(&self, checker: &Checker<'_>, run: &Run, our_run: Option<&Run>) -> Clues {
        let mut clues = Clues {
            stderr: run.stderr.clone(),
            likely_cause: self.unread_input(run),
            ..Clues::default()
        };
        if let Some(solution) = self.solution {
            let is_right = false;
            clues.undefined_behaviour = self.oracle.examine(solution, checker, run, is_right);
            if matches!(run.ending, Ending::Crashed(_)) {
                clues.output_before_crash = Some(run.stdout.clone());
            }
        }
        if self.oracle.can_give_second_opinion()
            && let Some(our_run) = our_run
        {
            clues.first_wrong_case = checker.first_wrong_case(&run.stdout);
            clues.doubt = self.doubt_about_sample(checker, our_run);
        }
        clues
    }

    /// `None` if our own solver passes the sample.
    fn doubt_about_sample(&self, checker: &Checker<'_>, our_run: &Run) -> Option<String> {
        if let Some(refusal) = our_run.stderr.lines().next() {
            if self.solution.is_none() {
                // The refusal is shown already, as the stderr of the run that is judged.
                return Some("maze cannot read this input".into());
            }
            return Some(format!("maze cannot read this input ({refusal})"));
        }
        let fault = checker.fault_in(&our_run.stdout)?;
        Some(format!("the answer file may be wrong: maze's differs ({fault})"))
    }
}
