//! A program that uses files of its own, and not stdin and stdout.

use crate::judge::{Ending, Run, Solution};
use crate::problem::Problem;
use crate::stress::{example::example, inputs::Inputs};

const OTHER_INPUTS: usize = 6;

/// `run` only raises the suspicion, since a program may map its input or open `/dev/stdin` again.
/// It must also do the very same on other inputs.
pub fn unread_input(problem: &Problem, program: &dyn Solution, run: &Run) -> Option<&'static str> {
    let advice = match run.ending {
        Ending::Finished | Ending::Crashed(_)
            if !run.has_read_input && does_the_same(program, run, b"") =>
        {
            "it never read its input; if it opens a file, as `freopen` does, read stdin instead."
        }
        Ending::Finished if run.stdout.is_empty() => {
            "it prints nothing on any input tried; if it writes a file, as `freopen` can, print to stdout."
        }
        _ => return None,
    };
    let others = Inputs::new(problem, 0, OTHER_INPUTS * 100).into_iter().flatten();
    let mut others = others.take(OTHER_INPUTS).chain(example(problem));
    if others.all(|trial| does_the_same(program, run, &trial.input)) { Some(advice) } else { None }
}

/// Whether the program, given `input`, ends and prints just as it did in `run`.
fn does_the_same(program: &dyn Solution, run: &Run, input: &[u8]) -> bool {
    let Ok(other) = program.run(input, run.stdout.len()) else { return false };
    other.ending == run.ending && other.stdout == run.stdout && other.stderr == run.stderr
}
