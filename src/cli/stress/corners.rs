//! Reports the inputs with a wall in a corner, which the problem neither allows nor forbids.

use super::saving::{fits_screen, save_if_needed};
use crate::cli::report;
use crate::stress::{Counterexample, WalledCorners};
use crate::support::error::{Error, Result};
use crate::support::wording::counted;
use std::io::Write;
use std::process::ExitCode;

const IN_DOUBT: &str = "your solution fails only where the first or last cell is a wall, and the \
    problem does not say whether that can happen, so there is no verdict";
const LINES_TO_CHOOSE_FROM: &str = "read the statement, and add one of these lines to the problem \
    file (if it promises just one of the two cells, write `start` or `goal`):\n  \
    open-ends = yes    if the first and last cell are never walls\n  \
    open-ends = no     if they may be";

/// Ends the command with an error that asks which promise the statement makes.
pub fn ask_for_promise(found: &Counterexample, save_folder: Option<&str>) -> Result<ExitCode> {
    let input = &found.trial.input;
    let mut message = format!("{IN_DOUBT}\nOn this input: {}\n", found.failure.reason);
    if fits_screen(input) {
        message += &format!("Input:\n{}", String::from_utf8_lossy(input));
    }
    // If the statement forbids the input, an answer file would give a false verdict later.
    if let Some(path) = save_if_needed(save_folder, input, None)? {
        message += &format!("The input is saved as {}.\n", path.display());
    }
    if !found.run.stderr.is_empty() {
        message += &report::quoted("Stderr", &found.run.stderr);
    }
    Err(Error::new(message.trim_end()).hint(LINES_TO_CHOOSE_FROM))
}

/// The lines that a pass gets, if any such input was tried.
pub fn show_tried(corners: &WalledCorners, out: &mut dyn Write) -> Result<()> {
    let kind = "with a wall on the first or last cell";
    if corners.passed > 0 {
        writeln!(out, "The output was also right on {} {kind}.", counted(corners.passed, "input"))?;
    }
    if corners.unanswered > 0 {
        let inputs = counted(corners.unanswered, "input");
        writeln!(out, "The reference or checker gave no answer to {inputs} {kind}.")?;
    }
    Ok(())
}
