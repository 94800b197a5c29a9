//! A reference that never prints anything would make every right solution look wrong.

use crate::judge::Solution;
use crate::stress::reference::{Fault, Unanswered, fault_in_ending};
use crate::stress::source::Source;
use crate::support::error::Result;

/// Looks for a sign that the reference prints anything. One input cannot tell, since a blank
/// answer may be right for it. If there is no such sign, this returns the first input.
pub fn find_silence(reference: &dyn Solution, inputs: &dyn Source) -> Result<Option<Unanswered>> {
    let mut preview = inputs.preview();
    let mut first_blank = None;
    while let Some(trial) = preview.next_trial()? {
        let run = reference.run(&trial.input, trial.expected.len())?;
        match fault_in_ending(&run) {
            None => {}
            Some(Fault::Refused) => continue,
            Some(_) => break,
        }
        if !run.stdout.trim().is_empty() {
            return Ok(None);
        }
        if first_blank.is_none() {
            first_blank = Some(Unanswered::new(Fault::Silent, trial, run));
        }
    }
    Ok(first_blank)
}
