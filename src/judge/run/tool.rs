//! A generator or a checker of the user's own. If one of them fails, there is no verdict.
//!
//! This file runs a generator, and has what the two share. `users_checker.rs` runs a checker.

use super::outcome::{Ending, Run};
use super::program::Program;
use crate::support::error::{Error, Result};
use crate::support::lossless;
use crate::support::wording::excerpt;
use std::ffi::OsString;

/// `run_with` lets a program print about twice the expected length, so a generator has 256 MB.
const USUAL_INPUT_BYTES: usize = 128 << 20;
const SHOWN_LINES: usize = 10;

impl Program<'_> {
    /// Java skips every `assert` without `-ea`, and Python does if this variable has a value.
    pub fn enable_asserts(&mut self) {
        if self.is_java() {
            self.words.insert(1, "-ea".into());
        }
        self.environment.push(("PYTHONOPTIMIZE", String::new()));
    }

    /// Runs it as a generator, and returns the input that it printed.
    pub fn generate(&self, seed: u64) -> Result<Vec<u8>> {
        let name = format!("the generator (--generator), with the seed {seed}");
        let arguments = [OsString::from(seed.to_string())];
        let run = self.run_with(&arguments, b"", USUAL_INPUT_BYTES);
        let run = run.map_err(|error| error.within(&name))?;
        if run.ending != Ending::Finished || run.exception().is_some() {
            let stderr = last_lines(&run.stderr);
            let message = format!("it {}, so there is no verdict{stderr}", breakdown(&run));
            return Err(Error::new(message).within(name));
        }
        if run.stdout.trim().is_empty() {
            return Err(Error::new("it printed nothing").within(name));
        }
        // A program on Windows ends its lines with CRLF, and a judge sends LF.
        let input = run.stdout.replace("\r\n", "\n");
        Ok(lossless::encode(&input).into_owned())
    }
}

/// What happened to a tool that did not do its work.
pub(super) fn breakdown(run: &Run) -> String {
    match run.ending {
        Ending::Crashed(Some(status)) => format!("crashed ({status})"),
        Ending::Finished => "crashed".into(),
        Ending::TimedOut => "did not finish in time".into(),
        _ => "took too much memory, or printed too much".into(),
    }
}

/// The end of a text, to add to a message: each line has a line end before it, and none after it.
pub(super) fn last_lines(text: &str) -> String {
    let lines: Vec<_> = text.trim().lines().collect();
    let first_shown = lines.len().saturating_sub(SHOWN_LINES);
    lines[first_shown..].iter().map(|line| format!("\n{}", excerpt(line))).collect()
}
