//! The verdicts, and which of them a run gets.

use super::run::{Ending, Excess, Run, sanitizer};
use crate::problem::{Doubt, memory_in_words, time_in_words};
use crate::support::wording::excerpt;
use std::fmt;

const BYTES_PER_MEGABYTE: f64 = 1024.0 * 1024.0;
const WAS_WAITING: &str = "over the time limit on the clock: it was waiting, not computing";

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimitExceeded,
    MemoryLimitExceeded,
    /// The output is right here, but only by luck.
    UndefinedBehaviour,
    /// The output is right, but we do not know whether the judge allows its time or memory.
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

impl Failure {
    fn new(verdict: Verdict, reason: impl Into<String>) -> Failure {
        Failure { verdict, reason: reason.into() }
    }

    /// The failure of a run that did not finish, whatever it printed. `None` if it did finish.
    pub(super) fn of_ending(run: &Run) -> Option<Failure> {
        let failure = match run.ending {
            Ending::Finished => return None,
            Ending::TooMuchOutput => {
                Failure::new(Verdict::WrongAnswer, "far more output than the answer has")
            }
            Ending::Crashed(Some(status)) => {
                Failure::new(Verdict::RuntimeError, status.to_string())
            }
            Ending::Crashed(None) => Failure::new(Verdict::RuntimeError, "the input is refused"),
            Ending::OutOfMemory(limit) => {
                let reason = format!("over {} of memory", memory_in_words(limit));
                Failure::new(Verdict::MemoryLimitExceeded, reason)
            }
            Ending::TimedOut if run.time <= run.time_limit => {
                Failure::new(Verdict::TimeLimitExceeded, WAS_WAITING)
            }
            Ending::TimedOut => Failure::new(Verdict::TimeLimitExceeded, "over the time limit"),
        };
        Some(failure)
    }

    /// The failure of a run that finished, given what is wrong with its output. `None` means AC.
    pub(super) fn of_finished(run: &Run, fault_in_output: Option<String>) -> Option<Failure> {
        if let Some(fault) = fault_in_output {
            return Some(Failure::new(Verdict::WrongAnswer, fault));
        }
        // A complaint comes from a sanitizer that the user has turned on.
        if let Some(complaint) = sanitizer::complaint(&run.stderr) {
            return Some(Failure::new(Verdict::UndefinedBehaviour, excerpt(complaint)));
        }
        let excess = run.excess?;
        Some(Failure::new(Verdict::Unknown, why_no_verdict(excess)))
    }
}

fn why_no_verdict(excess: Excess) -> String {
    let (resource, limit, doubt) = match excess {
        Excess::Time(limit, doubt) => ("time", time_in_words(limit), doubt),
        Excess::Memory(limit, doubt) => ("memory", memory_in_words(limit), doubt),
    };
    let doubt = match doubt {
        Doubt::Unconfirmed => "that limit is unconfirmed",
        Doubt::UnknownAllowance => "we do not know how much more the judge allows this language",
    };
    format!(
        "the {resource} is over {limit}, but the output is right, and {doubt}; \
        if you know, give --{resource}-limit"
    )
}

pub fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / BYTES_PER_MEGABYTE
}
