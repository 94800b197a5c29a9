//! The checked build of a C or C++ solution. It finds undefined behaviour that works by luck.
//!
//! The compiler's sanitizers stop it at a bad index or an overflow. They cannot see a variable that
//! was never set, so this build fills its variables with a pattern, and a second one with zeros.
//!
//! `recipe` makes the builds, `trial` first sees that the sanitizers work on this machine, and
//! `unset` compares the two fills. `fill_value` knows the pattern when a report shows it.

mod fill_value;
mod recipe;
mod trial;
mod unset;

pub(super) use recipe::{Recipe, loosened};

use super::outcome::{Ending, Run};
use super::program::Program;
use super::sanitizer;
use crate::support::parallel;
use recipe::{PATTERN, PATTERN_IN_HEAP_ONLY, ZEROS, ZEROS_FOR_OLD_CLANG};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use unset::Witness;

const NEVER_SET: &str = "the output depends on a variable or an array that is never set";

/// What keeps the check from being made, wholly or in part.
#[derive(Clone, Copy, PartialEq)]
pub enum Obstacle {
    CannotBuild,
    CannotStart,
    /// It ran out of time on an input that the judge's build got right, and was given up.
    Hung,
    /// It died on such an input without finding a fault, as when it runs out of memory.
    Died,
    CannotFillVariables,
}

/// What the judge's build did on an input.
pub struct Evidence<'a> {
    pub input: &'a [u8],
    pub run: &'a Run,
    /// Whether the judge accepted `run`.
    pub is_right: bool,
    /// Whether the judge would accept another run on this input.
    pub accepts: &'a dyn Fn(&Run) -> bool,
}

pub struct CheckedBuild<'a> {
    recipe: Recipe<'a>,
    with_pattern: Program<'a>,
    /// It is compiled when it is first needed, which for a right program is never.
    with_zeros: OnceLock<Option<Program<'a>>>,
    fills_variables: bool,
    has_hung: AtomicBool,
    has_died: AtomicBool,
    /// The proof takes many runs, so it is made on one input only.
    is_known_to_read_unset_memory: AtomicBool,
}

impl<'a> CheckedBuild<'a> {
    pub(super) fn new(recipe: Recipe<'a>) -> Result<Self, Obstacle> {
        let worth_a_thread = true;
        let (filled, trial) = parallel::both(
            worth_a_thread,
            || recipe.build(&PATTERN),
            || trial::try_sanitizers(&recipe),
        );
        trial?;
        let fills_variables = filled.is_some();
        let with_pattern = filled.or_else(|| recipe.build(&PATTERN_IN_HEAP_ONLY));
        Ok(CheckedBuild {
            with_pattern: with_pattern.ok_or(Obstacle::CannotBuild)?,
            recipe,
            with_zeros: OnceLock::new(),
            fills_variables,
            has_hung: AtomicBool::new(false),
            has_died: AtomicBool::new(false),
            is_known_to_read_unset_memory: AtomicBool::new(false),
        })
    }

    /// The gravest one that it has met so far.
    pub fn obstacle(&self) -> Option<Obstacle> {
        if self.has_hung.load(Ordering::Relaxed) {
            Some(Obstacle::Hung)
        } else if self.has_died.load(Ordering::Relaxed) {
            Some(Obstacle::Died)
        } else if !self.fills_variables {
            Some(Obstacle::CannotFillVariables)
        } else {
            None
        }
    }

    /// What is undefined in the program's run on the input, if anything.
    pub fn examine(&self, evidence: &Evidence<'_>) -> Option<String> {
        if self.has_hung.load(Ordering::Relaxed) {
            return None;
        }
        let Ok(run) = self.with_pattern.run(evidence.input, answer_length(evidence)) else {
            self.has_died.store(true, Ordering::Relaxed);
            return None;
        };
        let finding = self.finding_in(&run, evidence);
        if finding.is_none() && evidence.is_right {
            match run.ending {
                Ending::Finished => {}
                Ending::TimedOut => self.has_hung.store(true, Ordering::Relaxed),
                _ => self.has_died.store(true, Ordering::Relaxed),
            }
        }
        finding
    }

    /// `run` is that of the build with the pattern.
    fn finding_in(&self, run: &Run, evidence: &Evidence<'_>) -> Option<String> {
        if was_stopped(run) {
            return None;
        }
        // The sanitizers make each call's frame larger. If the judge's build finished, it had stack
        // enough.
        if evidence.run.ending == Ending::Finished && sanitizer::has_stack_overflow(&run.stderr) {
            return None;
        }
        if let Some(summary) = sanitizer::summary(&run.stderr, &self.recipe.source) {
            let remark = self.remark_on_fill(run, evidence).unwrap_or_default();
            return Some(summary + &remark);
        }
        // The sanitizers found nothing. If both builds are right, unset memory did no harm either.
        if evidence.is_right && (run.stdout == evidence.run.stdout || (evidence.accepts)(run)) {
            return None;
        }
        if !self.depends_on_fill(run, evidence) {
            return None;
        }
        let name = self.recipe.source.file_name()?.display();
        Some(format!("{name}: {NEVER_SET}"))
    }

    /// A line for a report whose index or value is the pattern. The program may have made that
    /// number itself, as by `memset`, but then the build with zeros reports it too.
    fn remark_on_fill(&self, run_with_pattern: &Run, evidence: &Evidence<'_>) -> Option<String> {
        let number = fill_value::find_in(sanitizer::complaint(&run_with_pattern.stderr)?)?;
        let run_with_zeros = run_within_limits(self.with_zeros()?, evidence)?;
        if fill_value::find_in(&run_with_zeros.stderr).is_some() {
            return None;
        }
        Some(format!(
            "\n  {number} comes from a variable that is never set: this check fills those with a pattern"
        ))
    }

    /// Whether the output changes with what memory holds before the program sets it.
    fn depends_on_fill(&self, run_with_pattern: &Run, evidence: &Evidence<'_>) -> bool {
        let Some(with_zeros) = self.with_zeros() else { return false };
        let Some(run_with_zeros) = run_within_limits(with_zeros, evidence) else { return false };
        let pattern = Witness { program: &self.with_pattern, run: run_with_pattern };
        let zeros = Witness { program: with_zeros, run: &run_with_zeros };
        if !unset::runs_differ(&pattern, &zeros, evidence) {
            return false;
        }
        if self.is_known_to_read_unset_memory.load(Ordering::Relaxed) {
            return true;
        }
        let is_proved = unset::difference_follows_fill(&pattern, &zeros, evidence);
        if is_proved {
            self.is_known_to_read_unset_memory.store(true, Ordering::Relaxed);
        }
        is_proved
    }

    fn with_zeros(&self) -> Option<&Program<'a>> {
        self.with_zeros.get_or_init(|| self.build_with_zeros()).as_ref()
    }

    fn build_with_zeros(&self) -> Option<Program<'a>> {
        self.recipe.build(&ZEROS).or_else(|| self.recipe.build(&ZEROS_FOR_OLD_CLANG))
    }
}

/// `None` if we had to stop the run, or could not start it.
fn run_within_limits(program: &Program<'_>, evidence: &Evidence<'_>) -> Option<Run> {
    let run = program.run(evidence.input, answer_length(evidence)).ok()?;
    if was_stopped(&run) { None } else { Some(run) }
}

/// Whether we ended the run at one of our limits. Such a run proves nothing about the program.
fn was_stopped(run: &Run) -> bool {
    matches!(run.ending, Ending::TimedOut | Ending::OutOfMemory(_) | Ending::TooMuchOutput)
}

/// How long a right output is, which sets how much a run may print. If we have no right output,
/// the input's length is our guess.
fn answer_length(evidence: &Evidence<'_>) -> usize {
    if evidence.is_right { evidence.run.stdout.len() } else { evidence.input.len() }
}
