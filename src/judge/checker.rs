//! Compares output as judges do.
//!
//! They ignore the style of line ends, blanks before them, and blank lines at the end. Where any
//! shortest route is right, a different one may be right too, and `route.rs` checks it.

use super::route::RouteChecker;
use super::run::{Program, Run};
use super::verdict::Failure;
use super::whitespace::{spaced_like, tidy};
use crate::input;
use crate::problem::{Case, Problem};
use crate::search::Algorithm;
use crate::support::error::Result;
use crate::support::wording::difference;

/// Judges an output for one input.
pub struct Checker<'a> {
    pub problem: &'a Problem,
    pub input: &'a [u8],
    pub expected: &'a str,
}

impl Checker<'_> {
    /// `None` if the run is accepted.
    pub fn judge(&self, run: &Run) -> Option<Failure> {
        if let Some(failure) = Failure::of_ending(run) {
            return Some(failure);
        }
        Failure::of_finished(run, self.fault_in(&run.stdout))
    }

    /// If the user has a checker of their own, its word takes the place of our comparison.
    pub fn judge_by(
        &self,
        users_checker: Option<&Program<'_>>,
        run: &Run,
    ) -> Result<Option<Failure>> {
        let Some(users_checker) = users_checker else {
            return Ok(self.judge(run));
        };
        if let Some(failure) = Failure::of_ending(run) {
            return Ok(Some(failure));
        }
        let fault = users_checker.check(self.input, &run.stdout, self.expected)?;
        Ok(Failure::of_finished(run, fault))
    }

    /// What is wrong with `output`, if anything.
    pub fn fault_in(&self, output: &str) -> Option<String> {
        // This spares the copies below, of what may be hundreds of megabytes.
        if output == self.expected {
            return None;
        }
        let expected = tidy(self.expected);
        let output = self.laid_out_like(&expected, output);
        if expected == output {
            return None;
        }
        if self.problem.takes_any_route()
            && let Some(mut routes) = RouteChecker::new(self.problem, self.input)
        {
            let our_output = tidy(&routes.our_output());
            // If our own check rejects the answer file, the wrong problem may have been chosen.
            // Then we only compare the texts.
            let fault_in_answer = routes.fault_in(&self.laid_out_like(&our_output, &expected));
            if fault_in_answer.is_none() {
                return routes.fault_in(&self.laid_out_like(&our_output, &output));
            }
        }
        let index = lines_before_difference(&expected, &output);
        Some(difference(index, expected.lines().nth(index), output.lines().nth(index)))
    }

    /// The first case whose answer in `output` is wrong, or else the last case.
    pub fn first_wrong_case(&self, output: &str) -> Option<Case> {
        let expected = tidy(self.expected);
        let output = self.laid_out_like(&expected, output);
        let right_lines = lines_before_difference(&expected, &output);

        // Our own answers show how many lines belong to each case.
        let mut cases = input::read_all(self.input, self.problem.format()).ok()?;
        let mut lines_so_far = 0;
        for case in &cases {
            let mut maze = self.problem.format().maze_of(case).ok()?;
            let answer = self.problem.solve(1, &mut maze, Algorithm::Auto).to_text();
            lines_so_far += answer.lines().count();
            if lines_so_far > right_lines {
                return Some(case.clone());
            }
        }
        cases.pop()
    }

    /// Tidies `text`. Under `compare = tokens` it gets the whitespace of `model`, so that whatever
    /// differs afterwards is a real difference.
    fn laid_out_like(&self, model: &str, text: &str) -> String {
        if self.problem.compares_tokens() { spaced_like(model, text) } else { tidy(text) }
    }
}

fn lines_before_difference(expected: &str, output: &str) -> usize {
    expected.lines().zip(output.lines()).take_while(|(wanted, found)| wanted == found).count()
}
