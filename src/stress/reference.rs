//! What a reference solution can do in place of giving the right answer.

use super::trial::Trial;
use crate::judge::{Ending, Run};
use std::process::ExitStatus;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// It refused the input, as by an assert. The input is dropped.
    Refused,
    /// It needs too much time, memory or output. The input is dropped, and so are larger ones.
    OverLimit,
    Crashed,
    /// It printed nothing for any input.
    Silent,
    /// Its answer is neither the solution's nor ours.
    Disagrees,
}

/// An input to which the reference gave no answer that we can trust, and what it did there.
pub struct Unanswered {
    pub fault: Fault,
    pub input: Vec<u8>,
    /// Empty if only a reference can answer the problem.
    pub our_answer: String,
    pub run: Run,
}

impl Unanswered {
    /// Drops the trial's mazes, which may be large.
    pub fn new(fault: Fault, trial: Trial, run: Run) -> Unanswered {
        Unanswered { fault, input: trial.input, our_answer: trial.expected, run }
    }
}

pub fn fault_in_ending(run: &Run) -> Option<Fault> {
    match run.ending {
        Ending::Finished => None,
        Ending::Crashed(Some(status)) if is_crash(status, &run.stderr) => Some(Fault::Crashed),
        Ending::Crashed(_) => Some(Fault::Refused),
        _ => Some(Fault::OverLimit),
    }
}

/// Whether a program ended in some other way than by `exit`, `abort` or an assert.
fn is_crash(status: ExitStatus, stderr: &str) -> bool {
    // The second number is what `abort` gives: SIGABRT, or Windows' "fail fast" exception.
    #[cfg(unix)]
    let (signal, abort) = (std::os::unix::process::ExitStatusExt::signal(&status), 6);
    // Windows has no signals. An exception gives a large negative exit code, unlike `exit(-1)`.
    #[cfg(windows)]
    let (signal, abort) = (status.code().filter(|&code| code < -255), 0xC000_0409_u32 as i32);
    // The library also aborts on an uncaught exception or a damaged heap, and then it says so.
    let is_on_purpose = stderr.is_empty() || stderr.to_lowercase().contains("assert");
    signal.is_some_and(|signal| signal != abort || !is_on_purpose)
}
