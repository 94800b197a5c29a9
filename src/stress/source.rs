//! Where the inputs come from: we make them (`Inputs`), or the user's generator does (`Generated`).

use super::generated::Disallowed;
use super::trial::Trial;
use crate::support::error::Result;

/// What a source has for one of the turns that `--cases` counts.
pub enum Turn {
    Input(Trial),
    /// As when the user's generator repeats an input.
    LeftOut,
    End,
}

pub trait Source {
    /// `None` once all the inputs have been given out.
    fn next_trial(&mut self) -> Result<Option<Trial>>;

    /// Like `next_trial`, but it stops at an input that is left out. Making that one took time too.
    fn next_turn(&mut self) -> Result<Turn> {
        Ok(self.next_trial()?.map_or(Turn::End, Turn::Input))
    }

    /// From now on, leaves out the inputs that are larger than this one.
    fn avoid_larger_than(&mut self, trial: &Trial);

    /// A copy that gives the same inputs, for looking ahead without using them up.
    fn preview(&self) -> Box<dyn Source + '_>;

    /// The inputs that were left out because the problem does not allow them.
    fn disallowed(&self) -> Option<&Disallowed> {
        None
    }

    /// The cells of the problem's largest case, if this source sets out to make it.
    fn largest_cells(&self) -> Option<usize> {
        None
    }

    /// How many largest cases fit into an input, if that is fewer than the problem's `most-cases`.
    fn fewer_cases(&self) -> Option<usize> {
        None
    }
}
