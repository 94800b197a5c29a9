//! Reads the files of one sample, and undoes what an editor or Windows has added to them.

use crate::judge::tidy;
use crate::support::error::{Error, Result};
use std::fs;
use std::path::PathBuf;

const BYTE_ORDER_MARK: char = '\u{feff}';
const CTRL_Z: char = '\x1a';
const SAVE_AS_UTF_8: &str = "PowerShell's `>` can write UTF-16; save it as UTF-8";

pub struct Sample {
    pub name: String,
    pub(super) input: PathBuf,
    /// There may be none, or several, such as `1.out` and `1.ans`.
    pub(super) answers: Vec<PathBuf>,
}

/// The input and the answer of a sample, or why they cannot be used.
pub type Texts = std::result::Result<(Vec<u8>, String), String>;

impl Sample {
    pub fn has_answer(&self) -> bool {
        !self.answers.is_empty()
    }

    /// Unless an answer is needed, a missing one is empty.
    pub fn read(&self, needs_answer: bool) -> Result<Texts> {
        let mut texts = Vec::new();
        for path in [&self.input].into_iter().chain(&self.answers) {
            let bytes = fs::read(path).map_err(Error::unreadable(path))?;
            let Ok(text) = str::from_utf8(&bytes) else {
                return Ok(Err(format!("{path:?} is not UTF-8 text: {SAVE_AS_UTF_8}")));
            };
            texts.push(without_editor_marks(text).to_owned());
        }
        // Windows saves a sample with CRLF line ends, and a judge sends it with LF.
        let input = texts.remove(0).replace("\r\n", "\n");
        let answers = texts;

        if let Some(reason) = self.disagreement_among(&answers) {
            return Ok(Err(reason));
        }
        if needs_answer && answers.is_empty() {
            return Ok(Err(self.missing_answer()));
        }
        let answer = answers.into_iter().next().unwrap_or_default();
        Ok(Ok((input.into_bytes(), answer)))
    }

    /// `texts` are those of its answer files, in the same order.
    fn disagreement_among(&self, texts: &[String]) -> Option<String> {
        let index = texts.iter().position(|text| tidy(text) != tidy(&texts[0]))?;
        let first = &self.answers[0];
        let other = &self.answers[index];
        Some(format!("{first:?} and {other:?} differ; remove the wrong one"))
    }

    fn missing_answer(&self) -> String {
        let name = &self.name;
        if self.input.ends_with(format!("{name}.in")) {
            format!("there is no {name}.out or {name}.ans")
        } else {
            "there is no file with `out` or `ans` in place of `in`".into()
        }
    }
}

/// An editor may add a byte order mark or a Ctrl-Z, which no judge's file has.
fn without_editor_marks(text: &str) -> &str {
    text.trim_start_matches(BYTE_ORDER_MARK).trim_end_matches(CTRL_Z)
}
