//! Asks the user's own checker about an output, and decides whether its reply can be believed.

use super::exception::Exception;
use super::machine;
use super::outcome::{Ending, Run};
use super::program::Program;
use super::tool::{breakdown, last_lines};
use crate::support::error::{Error, Result};
use crate::support::lossless;
use std::ffi::OsString;
use std::fs;

/// The exit statuses by which a checker rejects an output. They are those of testlib, the library
/// with which most contest checkers are written.
const WRONG_ANSWER: i32 = 1;
const PRESENTATION_ERROR: i32 = 2;
/// testlib exits with 3 for a fault of the checker's own, and with 7 for points. Kattis's checkers
/// exit with 42 for AC and 43 for WA.
const OTHER_CONVENTIONS: [i32; 4] = [3, 7, 42, 43];
const CHECKER: &str = "the checker (--checker)";
const CONVENTION: &str =
    "a checker gets the paths INPUT OUTPUT ANSWER, and exits with 0 for AC, or with 1 or 2 for WA";

impl Program<'_> {
    /// Runs it as a checker, and returns what is wrong with `output`, if anything.
    pub fn check(&self, input: &[u8], output: &str, answer: &str) -> Result<Option<String>> {
        let reply = self.ask_checker(input, output, answer)?;
        if reply.decision == Decision::Accepts {
            return Ok(None);
        }
        if reply.decision != Decision::Rejects {
            return Err(reply.distrust("an output"));
        }
        // A rejection says nothing of the output, if the right answer gets one too.
        if !answer.trim().is_empty() {
            self.require_acceptance(input, answer)?;
        }
        Ok(Some(format!("the checker rejects it{}", reply.remarks())))
    }

    /// Fails unless, as a checker, it accepts the right answer to this input.
    pub fn require_acceptance(&self, input: &[u8], answer: &str) -> Result<()> {
        let reply = self.ask_checker(input, answer, answer)?;
        if reply.decision == Decision::Accepts {
            return Ok(());
        }
        let error = reply.distrust("the right answer");
        if reply.decision != Decision::Rejects {
            return Err(error);
        }
        let shown_input = last_lines(&String::from_utf8_lossy(input));
        let hint = format!(
            "or this answer is wrong. The input ends with:{shown_input}\nThe answer ends with:{}",
            last_lines(answer)
        );
        Err(error.further_hint(hint))
    }

    /// Runs it as a checker, once.
    pub fn ask_checker(&self, input: &[u8], output: &str, answer: &str) -> Result<Reply> {
        let mut paths = Vec::new();
        for text in [input, &lossless::encode(output), &lossless::encode(answer)] {
            let path = self.workspace.unused_path();
            fs::write(&path, text).map_err(machine::cannot_write)?;
            paths.push(OsString::from(path));
        }
        // A checker prints only a short remark, for which `run_with` always leaves room.
        let expected_length = 0;
        let run = self.run_with(&paths, b"", expected_length);
        let run = run.map_err(|error| error.within(CHECKER))?;
        for path in paths {
            fs::remove_file(path)?;
        }
        Ok(Reply { decision: self.decision_in(&run), run })
    }

    fn decision_in(&self, run: &Run) -> Decision {
        let code = match run.ending {
            Ending::Finished => Some(0),
            Ending::Crashed(Some(status)) => status.code(),
            _ => None,
        };
        if run.exception() == Some(Exception::Other) || self.has_syntax_error(run) {
            return Decision::BreaksDown;
        }
        match code {
            // An assert has failed, in a thread other than the main one.
            Some(0) if run.exception().is_some() => Decision::Rejects,
            Some(0) => Decision::Accepts,
            Some(WRONG_ANSWER | PRESENTATION_ERROR) => Decision::Rejects,
            Some(code) if OTHER_CONVENTIONS.contains(&code) => Decision::OtherConvention(code),
            _ => Decision::BreaksDown,
        }
    }

    /// An interpreter exits with 1 or 2 if a script does not parse, and names the script.
    fn has_syntax_error(&self, run: &Run) -> bool {
        // Python writes "SyntaxError", and a shell writes "syntax error".
        let message = run.stderr.to_lowercase().replace(' ', "");
        let script = self.words[self.words.len() - 1].to_string_lossy();
        message.contains("syntaxerror") && run.stderr.contains(&*script)
    }
}

/// What a checker did with one output.
pub struct Reply {
    pub decision: Decision,
    run: Run,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Decision {
    Accepts,
    Rejects,
    /// With the exit status, which means something to another judge.
    OtherConvention(i32),
    /// It crashed, or went over a limit.
    BreaksDown,
}

impl Reply {
    /// The error if this reply shows that the checker cannot be believed. `output` says what it
    /// was given, such as "an empty output".
    pub fn distrust(&self, output: &str) -> Error {
        let what = match self.decision {
            Decision::Accepts => format!("accepts {output}"),
            Decision::Rejects => format!("rejects {output}"),
            Decision::OtherConvention(code) => {
                format!("exits with {code} on {output}, which here means neither AC nor WA")
            }
            Decision::BreaksDown => format!("{} on {output}", breakdown(&self.run)),
        };
        let message = format!("it {what}, so there is no verdict{}", self.remarks());
        Error::new(message).hint(CONVENTION).within(CHECKER)
    }

    fn remarks(&self) -> String {
        last_lines(&format!("{}\n{}", self.run.stdout, self.run.stderr))
    }
}
