//! Compares output as judges do.
//!
//! They ignore the style of line ends, blanks before them, and blank lines at the end. Where any
//! shortest route is right, a difference is not yet a fault: `route` walks it.

use super::route;
use super::run::{Ending, Run};
use crate::input;
use crate::problem::Problem;
use crate::search::Algorithm;
use crate::support::symbol;
use crate::support::wording::difference;
use std::fmt;
use std::time::Duration;

const MEGABYTE: f64 = 1048576.0;

pub struct Case<'a> {
    pub problem: &'a Problem,
    pub input: &'a [u8],
    pub expected: &'a str,
}

#[derive(Clone)]
pub struct Failure {
    /// WA, RE, TLE or MLE.
    pub verdict: &'static str,
    pub reason: String,
}

/// The most time and memory that any run has taken.
#[derive(Default)]
pub struct Peaks {
    time: Duration,
    memory: u64,
}

impl Peaks {
    pub fn note(&mut self, run: &Run) {
        *self = Peaks { time: self.time.max(run.time), memory: self.memory.max(run.memory) };
    }
}

impl fmt::Display for Peaks {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "Largest time {} ms, memory {:.1} MB",
            self.time.as_millis(),
            self.memory as f64 / MEGABYTE
        )
    }
}

impl Case<'_> {
    pub fn judge(&self, run: &Run) -> Option<Failure> {
        let (verdict, reason) = match &run.ending {
            Ending::Finished => ("WA", self.fault_in(&run.stdout)?),
            Ending::Flooded => ("WA", "far more output than the answer has".into()),
            Ending::Crashed(how) => ("RE", how.clone()),
            Ending::OutOfMemory(limit) => {
                ("MLE", format!("over {} MB of memory", *limit as f64 / MEGABYTE))
            }
            Ending::TimedOut => ("TLE", "over the time limit".into()),
        };
        Some(Failure { verdict, reason })
    }

    /// The index of the first maze whose lines of the answer are not in `output`.
    pub fn wrong_case(&self, output: &str) -> usize {
        let mut right_lines = same_lines(&tidy(self.expected), &tidy(output));
        let mazes = input::read_all(self.input, self.problem.format()).unwrap_or_default();
        let is_right = |maze| {
            let mut text = Vec::new();
            self.problem.solve(1, maze, Algorithm::Auto).ok()?.write(&mut text).ok()?;
            right_lines =
                right_lines.checked_sub(text.iter().filter(|&&byte| byte == b'\n').count())?;
            Some(())
        };
        mazes.into_iter().map_while(is_right).count()
    }

    /// What is wrong with `output`, if anything.
    pub fn fault_in(&self, output: &str) -> Option<String> {
        let (expected, output) = (tidy(self.expected), tidy(output));
        if expected == output {
            return None;
        }
        // An answer file that is not right by our own check is compared as it stands.
        if self.problem.takes_any_route()
            && let Some(check) = route::Check::new(self.problem, self.input)
            && check.fault_in(&expected).is_none()
        {
            return check.fault_in(&output);
        }
        let line = same_lines(&expected, &output);
        Some(difference(line, expected.lines().nth(line), output.lines().nth(line)))
    }
}

/// With one style of line end, no blanks before it, and no blank lines at the end.
pub fn tidy(text: &str) -> String {
    let mut tidy: String =
        symbol::lines(text).flat_map(|line| [line.trim_ascii_end(), "\n"]).collect();
    tidy.truncate(tidy.trim_ascii_end().len());
    tidy
}

fn same_lines(expected: &str, output: &str) -> usize {
    expected.lines().zip(output.lines()).take_while(|(ours, theirs)| ours == theirs).count()
}
