//! What came of running a program on one input.

use crate::problem::Doubt;
use crate::support::error::Result;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

#[derive(Clone, PartialEq)]
pub enum Ending {
    Finished,
    /// With the exit status or the signal. `None` if our own solver refused the input.
    Crashed(Option<ExitStatus>),
    TimedOut,
    /// With the limit, in bytes.
    OutOfMemory(u64),
    TooMuchOutput,
}

/// A limit that a run went over, and why the judge may still allow that.
#[derive(Clone, Copy)]
pub enum Excess {
    Time(Duration, Doubt),
    /// The limit is in bytes.
    Memory(u64, Doubt),
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    /// The processor time of all its threads and children.
    pub time: Duration,
    /// A run can finish later than this only if the limit is in doubt.
    pub time_limit: Duration,
    /// The peak, in bytes.
    pub memory: u64,
    pub stdout: String,
    pub stderr: String,
    /// False proves little: a program can also map its input, or open `/dev/stdin` again.
    pub has_read_input: bool,
    pub excess: Option<Excess>,
}

impl Run {
    /// Our own solver, timed by the clock.
    pub fn in_process(time_limit: Duration, solve: impl FnOnce() -> Result<String>) -> Run {
        let began = Instant::now();
        let outcome = solve();
        let time = began.elapsed();

        let mut run = Run {
            ending: if time > time_limit { Ending::TimedOut } else { Ending::Finished },
            time,
            time_limit,
            memory: 0,
            stdout: String::new(),
            stderr: String::new(),
            has_read_input: true,
            excess: None,
        };
        match outcome {
            Ok(answers) => run.stdout = answers,
            Err(error) => {
                run.ending = Ending::Crashed(None);
                run.stderr = error.to_string();
            }
        }
        run
    }
}
