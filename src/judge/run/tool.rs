//! A generator or a checker of the user's own. If one of them fails, there is no verdict.

use super::outcome::{Ending, Run};
use super::program::Program;
use crate::support::error::{Error, Result};
use crate::support::lossless;
use crate::support::wording::excerpt;
use std::ffi::OsString;
use std::fs;

/// `run_with` lets a program print about twice the expected length, so a generator has 256 MB.
const USUAL_INPUT_BYTES: usize = 128 << 20;
const SHOWN_LINES: usize = 10;
/// The exit statuses by which a checker rejects an output. They are those of testlib, the library
/// with which most contest checkers are written.
const WRONG_ANSWER: i32 = 1;
const PRESENTATION_ERROR: i32 = 2;

impl Program<'_> {
    /// Runs it as a generator, and returns the input that it printed.
    pub fn generate(&self, seed: u64) -> Result<Vec<u8>> {
        let name = format!("the generator (--generator), with the seed {seed}");
        let arguments = [OsString::from(seed.to_string())];
        let run = self.run_with(&arguments, b"", USUAL_INPUT_BYTES);
        let run = run.map_err(|error| error.within(&name))?;
        if run.ending != Ending::Finished {
            return Err(breakdown(&run).within(name));
        }
        if run.stdout.trim().is_empty() {
            return Err(Error::new("it printed nothing").within(name));
        }
        // A program on Windows ends its lines with CRLF, and a judge sends LF.
        let input = run.stdout.replace("\r\n", "\n");
        Ok(lossless::encode(&input).into_owned())
    }

    /// Runs it as a checker, and returns what is wrong with `output`, if anything.
    pub fn check(&self, input: &[u8], output: &str, answer: &str) -> Result<Option<String>> {
        let name = "the checker (--checker)";
        let mut paths = Vec::new();
        for text in [input, &lossless::encode(output), &lossless::encode(answer)] {
            let path = self.workspace.unused_path();
            fs::write(&path, text)?;
            paths.push(OsString::from(path));
        }
        // A checker prints only a short remark, for which `run_with` always leaves room.
        let expected_length = 0;
        let run = self.run_with(&paths, b"", expected_length);
        let run = run.map_err(|error| error.within(name))?;
        for path in paths {
            fs::remove_file(path)?;
        }

        if run.ending == Ending::Finished {
            return Ok(None);
        }
        if !is_rejection(&run) {
            return Err(breakdown(&run).within(name));
        }
        let printed = format!("{}\n{}", run.stdout, run.stderr);
        Ok(Some(format!("the checker rejects it{}", last_lines(&printed))))
    }
}

/// Whether a checker failed on purpose, as its verdict on the output.
fn is_rejection(run: &Run) -> bool {
    let Ending::Crashed(Some(status)) = run.ending else {
        return false;
    };
    if !matches!(status.code(), Some(WRONG_ANSWER | PRESENTATION_ERROR)) {
        return false;
    }
    // Python and Java also exit with 1 when they crash. But a failed assert is a verdict.
    let has_exception =
        run.stderr.contains("Traceback (most recent") || run.stderr.contains("Exception in thread");
    !has_exception || run.stderr.contains("AssertionError")
}

/// The error for a tool that did not do its work.
fn breakdown(run: &Run) -> Error {
    let what = match run.ending {
        Ending::Crashed(Some(status)) => format!("crashed ({status})"),
        Ending::TimedOut => "did not finish in time".into(),
        _ => "took too much memory, or printed too much".into(),
    };
    Error::new(format!("it {what}, so there is no verdict{}", last_lines(&run.stderr)))
}

/// The end of a text, to add to a message: each line has a line end before it, and none after it.
fn last_lines(text: &str) -> String {
    let lines: Vec<_> = text.trim().lines().collect();
    let first_shown = lines.len().saturating_sub(SHOWN_LINES);
    lines[first_shown..].iter().map(|line| format!("\n{}", excerpt(line))).collect()
}
