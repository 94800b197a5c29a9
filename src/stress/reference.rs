//! What a reference solution can do in place of giving the right answer.

use super::trial::Trial;
use crate::judge::{Ending, Exception, Run};
use std::process::ExitStatus;

/// An assert in one of these files is the library's own: it found a bad index or a damaged heap.
const LIBRARY_ASSERTS: [&str; 2] = ["/include/c++/", "malloc.c:"];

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

impl Fault {
    /// Whether the reference can still be trusted on other inputs.
    pub fn only_drops_input(self) -> bool {
        matches!(self, Fault::Refused | Fault::OverLimit)
    }
}

/// An input to which the reference gave no answer that we can trust, and what it did there.
pub struct Unanswered {
    pub fault: Fault,
    pub input: Vec<u8>,
    pub is_from_users_generator: bool,
    /// Empty if only a reference can answer the problem.
    pub our_answer: String,
    pub run: Run,
}

impl Unanswered {
    /// Drops the trial's cases, which may be large.
    pub fn new(fault: Fault, trial: Trial, run: Run) -> Unanswered {
        Unanswered {
            fault,
            is_from_users_generator: trial.is_from_users_generator(),
            input: trial.input,
            our_answer: trial.expected,
            run,
        }
    }
}

pub fn fault_in_ending(run: &Run) -> Option<Fault> {
    match run.exception() {
        Some(Exception::FailedAssert) => return Some(Fault::Refused),
        Some(Exception::Other) => return Some(Fault::Crashed),
        None => {}
    }
    match run.ending {
        Ending::Finished => None,
        Ending::Crashed(Some(status)) if is_crash(status, &run.stderr) => Some(Fault::Crashed),
        Ending::Crashed(_) => Some(Fault::Refused),
        _ => Some(Fault::OverLimit),
    }
}

/// Whether a program ended in some other way than by `exit`, `abort` or an assert.
fn is_crash(status: ExitStatus, stderr: &str) -> bool {
    let Some(signal) = signal_of(status) else { return false };
    if signal != ABORT {
        return true;
    }
    if LIBRARY_ASSERTS.iter().any(|file| stderr.contains(file)) {
        return true;
    }
    // The library also aborts on a damaged heap or stack, and then it says so.
    let is_on_purpose = stderr.is_empty() || stderr.to_lowercase().contains("assert");
    !is_on_purpose
}

/// What `abort` gives: SIGABRT.
#[cfg(unix)]
const ABORT: i32 = 6;

/// What `abort` gives: the "fail fast" exception.
#[cfg(windows)]
const ABORT: i32 = 0xC000_0409_u32 as i32;

#[cfg(unix)]
fn signal_of(status: ExitStatus) -> Option<i32> {
    use std::os::unix::process::ExitStatusExt;
    status.signal()
}

/// Windows has no signals. An exception gives a large negative exit code, unlike `exit(-1)`.
#[cfg(windows)]
fn signal_of(status: ExitStatus) -> Option<i32> {
    const LOWEST_ORDINARY_CODE: i32 = -255;
    status.code().filter(|&code| code < LOWEST_ORDINARY_CODE)
}
