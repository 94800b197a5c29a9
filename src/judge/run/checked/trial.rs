//! Tries the sanitizers on a program whose fault we know, before their silence counts for anything.
//!
//! They may compile and still not work. Under `ulimit -v` they cannot reserve their memory, and on
//! some Macs and Linux kernels they hang before `main`.

use super::Obstacle;
use super::recipe::{LEAST_TIME, PATTERN_IN_HEAP_ONLY, Recipe};
use crate::judge::run::channel::Channel;
use crate::judge::run::sanitizer;
use std::fs;

/// It is both C and C++, and has no header, so that it compiles quickly.
const READS_PAST_AN_ARRAY: &str = "\
int cells[2];
int main(void) {
    volatile int past_the_end = 2;
    return cells[past_the_end];
}
";

pub fn try_sanitizers(solutions_recipe: &Recipe<'_>) -> Result<(), Obstacle> {
    let mut recipe = solutions_recipe.clone();
    recipe.source = recipe.workspace.unused_path().with_extension("c");
    recipe.limits.time = LEAST_TIME;
    recipe.channel = Channel::Streams;
    fs::write(&recipe.source, READS_PAST_AN_ARRAY).map_err(|_| Obstacle::CannotBuild)?;

    let mut program = recipe.build(&PATTERN_IN_HEAP_ONLY).ok_or(Obstacle::CannotBuild)?;
    // A stack trace takes longer than all the rest of the run.
    program.environment.push(("UBSAN_OPTIONS", "print_stacktrace=0".into()));
    let answer_length = 0;
    match program.run(b"", answer_length) {
        Ok(run) if sanitizer::complaint(&run.stderr).is_some() => Ok(()),
        _ => Err(Obstacle::CannotStart),
    }
}
