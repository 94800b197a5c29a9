//! Compares output as judges do.
//!
//! They ignore the style of line ends, blanks before them, and blank lines at the end. Where any
//! shortest route is right, a different one may be right too, and `route.rs` checks it.

use super::route;
use super::run::{Ending, Run};
use crate::grid::Maze;
use crate::input;
use crate::problem::Problem;
use crate::search::Algorithm;
use crate::support::symbol;
use crate::support::wording::difference;
use std::fmt;
use std::time::Duration;

const MEGABYTE: f64 = 1048576.0;

/// Judges an output for one input.
pub struct Checker<'a> {
    pub problem: &'a Problem,
    pub input: &'a [u8],
    pub expected: &'a str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimitExceeded,
    MemoryLimitExceeded,
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::RuntimeError => "RE",
            Verdict::TimeLimitExceeded => "TLE",
            Verdict::MemoryLimitExceeded => "MLE",
        })
    }
}

pub struct Failure {
    pub verdict: Verdict,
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

impl Checker<'_> {
    pub fn judge(&self, run: &Run) -> Option<Failure> {
        let (verdict, reason) = match &run.ending {
            Ending::Finished => (Verdict::WrongAnswer, self.fault_in(&run.stdout)?),
            Ending::TooMuchOutput => {
                (Verdict::WrongAnswer, "far more output than the answer has".into())
            }
            Ending::Crashed(how) => (Verdict::RuntimeError, how.clone()),
            Ending::OutOfMemory(limit) => (
                Verdict::MemoryLimitExceeded,
                format!("over {} MB of memory", *limit as f64 / MEGABYTE),
            ),
            Ending::TimedOut => (Verdict::TimeLimitExceeded, "over the time limit".into()),
        };
        Some(Failure { verdict, reason })
    }

    /// The first maze whose lines in `output` are not those of the answer, or else the last maze.
    pub fn first_wrong_maze(&self, output: &str) -> Option<Maze> {
        let right_lines = same_lines(&tidy(self.expected), &tidy(output));
        let mut mazes = input::read_all(self.input, self.problem.format()).ok()?;
        let mut lines = 0;
        for maze in &mazes {
            let mut text = Vec::new();
            self.problem.solve(1, maze.clone(), Algorithm::Auto).ok()?.write(&mut text).ok()?;
            lines += text.iter().filter(|&&byte| byte == b'\n').count();
            if lines > right_lines {
                return Some(maze.clone());
            }
        }
        mazes.pop()
    }

    /// What is wrong with `output`, if anything.
    pub fn fault_in(&self, output: &str) -> Option<String> {
        let (expected, output) = (tidy(self.expected), tidy(output));
        if expected == output {
            return None;
        }
        // If our own check rejects the answer file, the problem may be wrong, so only compare text.
        if self.problem.takes_any_route()
            && let Some(check) = route::RouteChecker::new(self.problem, self.input)
            && check.fault_in(&expected).is_none()
        {
            return check.fault_in(&output);
        }
        let line = same_lines(&expected, &output);
        Some(difference(line, expected.lines().nth(line), output.lines().nth(line)))
    }
}

/// The same text with one style of line end, no blanks before it, and no blank lines at the end.
pub fn tidy(text: &str) -> String {
    let mut tidy: String =
        symbol::lines(text).flat_map(|line| [line.trim_ascii_end(), "\n"]).collect();
    tidy.truncate(tidy.trim_ascii_end().len());
    tidy
}

/// The number of lines before the first difference.
fn same_lines(expected: &str, output: &str) -> usize {
    expected.lines().zip(output.lines()).take_while(|(ours, theirs)| ours == theirs).count()
}
