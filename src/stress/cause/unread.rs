//! A program that uses files where the judge has stdin and stdout, or the other way round.

use crate::judge::{Ending, Run, Solution};
use crate::problem::Problem;
use crate::stress::{example::example, inputs::Inputs, trial::Trial};

const OTHER_INPUTS: usize = 6;
const NEVER_READ: &str = "it never read its input; if it opens a file, as `freopen` does, read \
    stdin instead. If the judge wants files, name them: --files 'maze.in maze.out'.";
const NEVER_PRINTS: &str = "it prints nothing on any input tried; if it writes a file, as `freopen` \
    can, print to stdout. If the judge wants files, name them: --files 'maze.in maze.out'.";

/// `run` only raises the suspicion, since a program may map its input or open `/dev/stdin` again.
/// It must also do the very same on other inputs.
pub fn unread_input(problem: &Problem, program: &dyn Solution, run: &Run) -> Option<String> {
    let has_ended = matches!(run.ending, Ending::Finished | Ending::Crashed(_));
    let ignores_input = has_ended && !run.has_read_input && does_the_same(program, run, b"");
    let prints_nothing = run.ending == Ending::Finished && run.stdout.is_empty();
    if !ignores_input && !prints_nothing {
        return None;
    }
    let advice = match problem.files() {
        Some(files) => format!(
            "it does the same on every input tried; this judge wants it to read {} and write {}, \
            and not stdin and stdout.",
            files.input, files.output
        ),
        None if ignores_input => NEVER_READ.into(),
        None => NEVER_PRINTS.into(),
    };
    let is_proven = other_inputs(problem).all(|trial| does_the_same(program, run, &trial.input));
    if is_proven { Some(advice) } else { None }
}

/// The first inputs of a search, if we can make any for the problem, and then its example.
fn other_inputs(problem: &Problem) -> impl Iterator<Item = Trial> {
    let seed = 0;
    let endless = Inputs::new(problem, seed, usize::MAX).into_iter().flatten();
    endless.take(OTHER_INPUTS).chain(example(problem))
}

/// Whether the program, given `input`, ends and prints just as it did in `run`.
fn does_the_same(program: &dyn Solution, run: &Run, input: &[u8]) -> bool {
    let Ok(other) = program.run(input, run.stdout.len()) else { return false };
    other.ending == run.ending && other.stdout == run.stdout && other.stderr == run.stderr
}
