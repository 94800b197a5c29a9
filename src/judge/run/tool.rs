//! A generator or a checker of the user's own. If one of them fails, there is no verdict.

use super::program::{Ending, Program, Run};
use crate::support::error::{Error, Result};
use crate::support::wording::excerpt;
use std::fs;

/// With this, a generator may print about 256 MB.
const USUAL_INPUT_BYTES: usize = 128 << 20;
const SHOWN_LINES: usize = 10;

impl Program<'_> {
    /// Runs it as a generator, and returns the input that it printed.
    pub fn generate(&self, seed: u64) -> Result<Vec<u8>> {
        let name = format!("the generator (--generator), with the seed {seed}");
        let run = self.run_with(&[seed.to_string().into()], b"", USUAL_INPUT_BYTES);
        match run.map_err(|error| error.within(&name))? {
            run if run.ending != Ending::Finished => Err(breakdown(&run).within(name)),
            run if run.stdout.trim().is_empty() => Err(Error::new(name + ": it printed nothing")),
            // A program on Windows ends its lines with CRLF, and a judge sends LF.
            run => Ok(run.stdout.replace("\r\n", "\n").into()),
        }
    }

    /// Runs it as a checker, and returns what is wrong with `output`, if anything.
    pub fn check(&self, input: &[u8], output: &str, answer: &str) -> Result<Option<String>> {
        let (name, mut paths) = ("the checker (--checker)", Vec::new());
        for text in [input, output.as_bytes(), answer.as_bytes()] {
            let path = self.workspace.unused_path();
            fs::write(&path, text)?;
            paths.push(path.into());
        }
        let run = self.run_with(&paths, b"", 0).map_err(|error| error.within(name))?;
        paths.iter().try_for_each(fs::remove_file)?;
        // Python and Java also exit with 1 when they crash. But a failed assert is a verdict.
        let says = |text| run.stderr.contains(text);
        let has_exception = says("Traceback (most recent") || says("Exception in thread");
        let is_verdict = !has_exception || says("AssertionError");
        match run.ending {
            Ending::Finished => Ok(None),
            Ending::Crashed(Some(status)) if is_verdict && matches!(status.code(), Some(1 | 2)) => {
                let reason = last_lines(&(run.stdout + "\n" + &run.stderr));
                Ok(Some(format!("the checker rejects it{reason}")))
            }
            _ => Err(breakdown(&run).within(name)),
        }
    }
}

fn breakdown(run: &Run) -> Error {
    let what = match run.ending {
        Ending::Crashed(Some(status)) => format!("crashed ({status})"),
        Ending::TimedOut => "did not finish in time".into(),
        _ => "took too much memory, or printed too much".into(),
    };
    Error::new(format!("it {what}, so there is no verdict{}", last_lines(&run.stderr)))
}

/// Each comes after a line end.
fn last_lines(text: &str) -> String {
    let lines = Vec::from_iter(text.trim().lines());
    let last = &lines[lines.len().saturating_sub(SHOWN_LINES)..];
    last.iter().map(|line| format!("\n{}", excerpt(line))).collect()
}
