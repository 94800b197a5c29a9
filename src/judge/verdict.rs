//! Compares output as judges do.
//!
//! They ignore the style of line ends, blanks before them, and blank lines at the end. Where any
//! shortest route is right, a different one may be right too, and `route.rs` checks it.

use super::route;
use super::run::{Ending, Program, Run, sanitizer};
use crate::input;
use crate::problem::{Case, Problem};
use crate::search::Algorithm;
use crate::support::error::Result;
use crate::support::symbol;
use crate::support::wording::{difference, excerpt};
use std::fmt;
use std::time::Duration;

const MEGABYTE: f64 = 1048576.0;
const NO_VERDICT: &str = "but the output is right, and we do not know how much more the judge \
    allows this language; if you know, give --time-limit";
const WAS_WAITING: &str = "over the time limit on the clock: it was waiting, not computing";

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
    /// The output is right here, but only by luck.
    UndefinedBehaviour,
    /// The output is right, but we do not know whether the judge allows the time that it took.
    Unknown,
}

impl Verdict {
    /// Whether the judge would reject the run, as far as our machine is like its own.
    pub fn is_sure_failure(self) -> bool {
        !matches!(self, Verdict::Accepted | Verdict::UndefinedBehaviour | Verdict::Unknown)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::RuntimeError => "RE",
            Verdict::TimeLimitExceeded => "TLE",
            Verdict::MemoryLimitExceeded => "MLE",
            Verdict::UndefinedBehaviour => "UB",
            Verdict::Unknown => "??",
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
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
}

impl Peaks {
    pub fn note(&mut self, run: &Run) {
        *self = Peaks { time: self.time.max(run.time), memory: self.memory.max(run.memory) };
    }
}

impl Checker<'_> {
    pub fn judge(&self, run: &Run) -> Option<Failure> {
        Checker::verdict_on(run, || self.fault_in(&run.stdout))
    }

    /// If the user has a checker of their own, its word takes the place of our comparison.
    pub fn judge_by(&self, own: Option<&Program<'_>>, run: &Run) -> Result<Option<Failure>> {
        let Some(own) = own.filter(|_| run.ending == Ending::Finished) else {
            return Ok(self.judge(run));
        };
        let fault = own.check(self.input, &run.stdout, self.expected)?;
        Ok(Checker::verdict_on(run, || fault))
    }

    fn verdict_on(run: &Run, fault_in_output: impl FnOnce() -> Option<String>) -> Option<Failure> {
        use Verdict::*;
        let (is_in_time, limit) = (run.time <= run.time_limit, run.time_limit.as_secs_f64());
        let (verdict, reason) = match run.ending {
            // A complaint comes from a sanitizer that the user has turned on.
            Ending::Finished => match (fault_in_output(), sanitizer::complaint(&run.stderr)) {
                (Some(fault), _) => (WrongAnswer, fault),
                (None, Some(complaint)) => (UndefinedBehaviour, excerpt(complaint)),
                (None, None) if is_in_time => return None,
                (None, None) => (Unknown, format!("the time is over {limit} s, {NO_VERDICT}")),
            },
            Ending::TooMuchOutput => (WrongAnswer, "far more output than the answer has".into()),
            Ending::Crashed(Some(status)) => (RuntimeError, status.to_string()),
            Ending::Crashed(None) => (RuntimeError, "the input is refused".into()),
            Ending::OutOfMemory(bytes) => {
                (MemoryLimitExceeded, format!("over {} MB of memory", bytes as f64 / MEGABYTE))
            }
            Ending::TimedOut if is_in_time => (TimeLimitExceeded, WAS_WAITING.into()),
            Ending::TimedOut => (TimeLimitExceeded, "over the time limit".into()),
        };
        Some(Failure { verdict, reason })
    }

    /// The first maze whose answer in `output` is wrong, or else the last maze.
    pub fn first_wrong_maze(&self, output: &str) -> Option<Case> {
        let expected = tidy(self.expected);
        let right_lines = same_lines(&expected, &self.laid_out_like(&expected, output));
        let mut mazes = input::read_all(self.input, self.problem.format()).ok()?;
        let mut lines = 0;
        for maze in &mazes {
            let answer = self
                .problem
                .solve(1, &mut self.problem.format().maze_of(maze).ok()?, Algorithm::Auto)
                .to_text();
            lines += answer.lines().count();
            if lines > right_lines {
                return Some(maze.clone());
            }
        }
        mazes.pop()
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
            && let Some(check) = route::RouteChecker::new(self.problem, self.input)
        {
            let ours = tidy(&check.our_output());
            // If our own check rejects the answer file, the problem may be wrong: only compare text.
            if check.fault_in(&self.laid_out_like(&ours, &expected)).is_none() {
                return check.fault_in(&self.laid_out_like(&ours, &output));
            }
        }
        let line = same_lines(&expected, &output);
        Some(difference(line, expected.lines().nth(line), output.lines().nth(line)))
    }

    /// Tidies `text`. Under `compare = tokens` it also gets the whitespace of `model`, so that
    /// whatever differs afterwards is a real difference.
    fn laid_out_like(&self, model: &str, text: &str) -> String {
        if !self.problem.compares_tokens() {
            return tidy(text);
        }
        let is_blank = |symbol: char| symbol.is_ascii_whitespace();
        let mut gaps = model.split(|it| !is_blank(it)).filter(|gap| !gap.is_empty());
        let mut laid_out = String::new();
        for (index, token) in text.split_ascii_whitespace().enumerate() {
            if index > 0 || model.starts_with(is_blank) {
                laid_out += gaps.next().unwrap_or(" ");
            }
            laid_out += token;
        }
        laid_out
    }
}

/// The same text with one style of line end, no blanks before it, and no blank lines at the end.
pub fn tidy(text: &str) -> String {
    let mut tidy: String = symbol::lines(text).flat_map(|it| [it.trim_ascii_end(), "\n"]).collect();
    tidy.truncate(tidy.trim_ascii_end().len());
    tidy
}

/// The number of lines before the first difference.
fn same_lines(expected: &str, output: &str) -> usize {
    expected.lines().zip(output.lines()).take_while(|(ours, theirs)| ours == theirs).count()
}
