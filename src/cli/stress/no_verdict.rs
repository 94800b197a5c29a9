//! Reports the inputs that have no verdict, because the reference did not answer them, or the
//! problem does not allow them.

use super::saving::{fits_screen, save_if_needed};
use crate::cli::report;
use crate::judge::Checker;
use crate::problem::Problem;
use crate::stress::{Disallowed, Fault, Source, Summary, Unanswered};
use crate::support::error::{Error, Result};
use crate::support::wording::counted;
use std::io::Write;
use std::process::ExitCode;

/// A line for each reason why inputs were dropped.
pub fn show_dropped_inputs(
    summary: &Summary,
    inputs: &dyn Source,
    out: &mut dyn Write,
) -> Result<()> {
    if let Some(disallowed) = inputs.disallowed() {
        let count = counted(disallowed.count, "input");
        let example = example_of(disallowed);
        writeln!(out, "{count} dropped, which the problem does not allow. {example}.")?;
    }
    let reasons = [
        (summary.refused, "failed there, such as by an assert"),
        (summary.over_limit, "ran out of time or memory, and larger ones were not tried"),
    ];
    for (count, reason) in reasons {
        if count > 0 {
            writeln!(out, "{} dropped: the reference {reason}.", counted(count, "input"))?;
        }
    }
    Ok(())
}

fn example_of(disallowed: &Disallowed) -> String {
    format!("With the seed {}, {}", disallowed.first_seed, disallowed.first_reason)
}

/// Fails if the generator's inputs give no ground for a pass, though none convicts the solution.
pub fn require_allowed_inputs(
    problem: &Problem,
    summary: &Summary,
    inputs: &dyn Source,
) -> Result<()> {
    if let Some(found) = &summary.doubtful
        && let Some(doubt) = &found.trial.doubt
        && let Some(seed) = found.trial.seed
    {
        let message = format!(
            "there is no verdict: the solution gets {} only on inputs that the default problem, \
            {}, does not allow\nWith the seed {seed}, {doubt}",
            found.failure.verdict,
            problem.name()
        );
        let hint = "say what your problem allows, by --problem, or by --sides and --solvable";
        return Err(Error::new(message).hint(hint));
    }
    if summary.tried == 0
        && let Some(disallowed) = inputs.disallowed()
    {
        let message = format!(
            "the problem does not allow any input of the generator (--generator), so there is no \
            verdict\n{}",
            example_of(disallowed)
        );
        return Err(Error::new(message).hint("mend the generator, or the problem's limits"));
    }
    Ok(())
}

/// Ends the command with an error that says why the reference cannot be trusted.
pub fn blame_reference(
    problem: &Problem,
    unanswered: &Unanswered,
    save_folder: Option<&str>,
) -> Result<ExitCode> {
    let input = &unanswered.input;
    let run = &unanswered.run;
    let complaint = complaint_about(unanswered.fault);
    let mut message = format!("the reference (--against) {complaint}, so there is no verdict\n");

    let comparison = Checker { problem, input, expected: &unanswered.our_answer };
    if let Some(failure) = comparison.judge(run) {
        message += &format!("On this input: {}\n", failure.reason);
    }
    if fits_screen(input) {
        message += &format!("Input:\n{}", String::from_utf8_lossy(input));
    }
    // With no answer that we can trust, an answer file would give a false verdict later.
    if let Some(path) = save_if_needed(save_folder, input, None)? {
        message += &format!("The input is saved as {}.\n", path.display());
    }
    if !run.stderr.is_empty() {
        message += &report::quoted("Stderr", &run.stderr);
    }
    Err(Error::new(message.trim_end()).hint(hint_for(unanswered)))
}

fn complaint_about(fault: Fault) -> &'static str {
    match fault {
        Fault::Refused | Fault::OverLimit => "answered too few of the inputs",
        Fault::Silent => "never prints anything",
        Fault::Crashed => "crashed",
        Fault::Disagrees => "disagrees with both your solution and maze's own answer",
    }
}

fn hint_for(unanswered: &Unanswered) -> &'static str {
    match unanswered.fault {
        Fault::Refused if unanswered.is_from_users_generator => {
            "make your generator print only inputs that the reference takes"
        }
        Fault::Refused => "describe what it reads in a problem file, or use --generator",
        Fault::OverLimit if unanswered.is_from_users_generator => {
            "it runs out of time or memory, so make your generator print smaller inputs"
        }
        Fault::OverLimit => "it runs out of time or memory, so lower --sides",
        Fault::Silent => {
            "it must write to stdout, or to the file that --files 'maze.in maze.out' names"
        }
        Fault::Crashed if unanswered.is_from_users_generator => {
            "fix it; or if the statement forbids this input, mend your generator, or refuse the \
            input by an assert"
        }
        Fault::Crashed => {
            "fix it; or if the statement forbids this input, say so in the problem file or by an \
            assert, or use --generator"
        }
        Fault::Disagrees => {
            "if the reference is right, maze solves a different problem: put \
            `answer = {reference}` in the problem file"
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Run;
    use crate::stress::Trial;
    use std::time::Duration;

    fn hint(fault: Fault, seed: Option<u64>) -> &'static str {
        let run = Run::in_process(Duration::MAX, || Ok(String::new()));
        hint_for(&Unanswered::new(fault, Trial { seed, ..Trial::default() }, run))
    }

    #[test]
    fn sides_are_suggested_only_where_we_make_the_inputs() {
        assert!(hint(Fault::OverLimit, None).ends_with("lower --sides"));
        assert!(hint(Fault::OverLimit, Some(1)).ends_with("generator print smaller inputs"));
    }

    #[test]
    fn a_generator_is_suggested_only_where_there_is_none() {
        for fault in [Fault::Refused, Fault::Crashed] {
            assert!(hint(fault, None).contains("use --generator"));
            assert!(!hint(fault, Some(1)).contains("--generator"));
        }
    }
}
