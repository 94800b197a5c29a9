//! Checks the rest of a line that a pipe has split, just as if the line had arrived whole.
//!
//! After `2 3 ` or `2 3 ..# #..` the writer may pause, and if that completes a case, its answer
//! must not wait. So the readers only note the pause, and we come back to it when more input is
//! needed.

use super::alphabet::Kind;
use super::digits::is_separator;
use super::layout::CaseReader;
use crate::problem::Word;
use crate::support::error::Result;

/// What was read just before the writer paused.
#[derive(Clone, Copy)]
pub enum Pause {
    /// `was_split` is whether those numbers took more than one line.
    AfterNumbers { was_split: bool },
    /// A whole maze on one line.
    AfterRows,
}

impl CaseReader<'_, '_> {
    /// Checks what has followed the previous case on its last line.
    #[cold]
    pub fn resume_after_case(&mut self) -> Result<()> {
        let layout = self.format.layout.lines();
        self.resume_after(&layout[layout.len() - 1])?;
        self.check_end_of_case()
    }

    /// Waits for what follows `words` on their line, and checks it.
    #[cold]
    pub fn resume_after(&mut self, words: &[Word]) -> Result<()> {
        match self.history.pause.take() {
            Some(Pause::AfterNumbers { was_split }) => {
                self.lines.look_past(is_separator)?;
                self.number_reader(words).check_alignment(was_split)
            }
            Some(Pause::AfterRows) => self.resume_after_rows(),
            None => Ok(()),
        }
    }

    /// Other text may follow a maze on its line, if a blank sets it apart and it is no cell.
    fn resume_after_rows(&mut self) -> Result<()> {
        let alphabet = self.alphabet;
        let is_blank = |symbol| alphabet.kind(symbol) == Kind::Blank;
        self.lines.look_past(is_blank)?;
        let rest = self.lines.rest();
        let Some(next) = alphabet.kinds_in(rest).next() else {
            self.lines.finish_line();
            return Ok(());
        };
        if next.is_cell() || !rest.starts_with(is_blank) {
            return Err(self.lines.error("this line goes on after the end of its maze"));
        }
        Ok(())
    }
}
