//! Notices that wrong outputs are all off by one constant: 5 for 4, 10 for 9, and 13 for 12.

use crate::support::wording::counted;
use std::collections::BTreeSet;

/// With fewer different right numbers than this, one difference for all may be chance.
const FEWEST_NUMBERS: usize = 3;

/// What the wrong outputs that were noted have in common.
#[derive(Default)]
pub struct Offsets {
    outputs: usize,
    /// Each is a printed number, less the right one.
    differences: BTreeSet<i128>,
    /// The right numbers for which another was printed.
    missed_numbers: BTreeSet<i64>,
    /// Whether some output is wrong in more than its whole numbers.
    has_other_fault: bool,
}

impl Offsets {
    /// Takes an output that is wrong.
    pub fn note(&mut self, answer: &str, output: &str) {
        self.outputs += 1;
        let answer_words = answer.split_ascii_whitespace();
        let output_words = output.split_ascii_whitespace();
        let has_same_length = answer_words.clone().count() == output_words.clone().count();
        let differs_only_in_spacing = answer_words.clone().eq(output_words.clone());
        if !has_same_length || differs_only_in_spacing {
            self.has_other_fault = true;
            return;
        }
        for (wanted, found) in answer_words.zip(output_words) {
            if self.is_ruled_out() {
                return;
            }
            if wanted != found {
                self.note_wrong_word(wanted, found);
            }
        }
    }

    fn note_wrong_word(&mut self, wanted: &str, found: &str) {
        match (wanted.parse::<i64>(), found.parse::<i64>()) {
            // "04" for "4" is the same number, so it is another fault.
            (Ok(right), Ok(printed)) if right != printed => {
                self.differences.insert(i128::from(printed) - i128::from(right));
                self.missed_numbers.insert(right);
            }
            _ => self.has_other_fault = true,
        }
    }

    /// Whether no further output can make them all off by one constant.
    pub fn is_ruled_out(&self) -> bool {
        self.has_other_fault || self.differences.len() > 1
    }

    /// The fact with its evidence, to follow `Observed: `. `None` unless there is one constant.
    pub fn observation(&self) -> Option<String> {
        if self.is_ruled_out() || self.missed_numbers.len() < FEWEST_NUMBERS {
            return None;
        }
        let difference = self.differences.first()?;
        let amount = difference.abs();
        let direction = if *difference > 0 { "large" } else { "small" };
        let outputs = counted(self.outputs, "wrong output");
        let numbers = self.missed_numbers.len();
        Some(format!(
            "it is off by a constant: each wrong number is {amount} too {direction} \
            ({numbers} different numbers, in {outputs})."
        ))
    }
}
