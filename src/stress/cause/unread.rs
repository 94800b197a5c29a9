//! A program that uses files of its own, and not stdin and stdout.

use crate::judge::{Ending, Run, Solution};
use crate::problem::Problem;
use crate::stress::{example::example, inputs::Inputs};

const OTHER_INPUTS: usize = 6;

/// `run` only raises the suspicion, since a program may map its input or open `/dev/stdin` again.
/// It must also do the very same on other inputs.
pub fn unread_input(problem: &Problem, program: &dyn Solution, run: &Run) -> Option<&'static str> {
    let does_the_same = |input: &[u8]| {
        program.run(input, run.stdout.len()).is_ok_and(|it| {
            (&it.ending, &it.stdout, &it.stderr) == (&run.ending, &run.stdout, &run.stderr)
        })
    };
    let advice = match run.ending {
        Ending::Finished | Ending::Crashed(_) if !run.has_read_input && does_the_same(b"") => {
            "it never read its input; if it opens a file, as `freopen` does, read stdin instead."
        }
        Ending::Finished if run.stdout.is_empty() => {
            "it prints nothing on any input tried; if it writes a file, as `freopen` can, print to stdout."
        }
        _ => return None,
    };
    let others = Inputs::new(problem, 0, OTHER_INPUTS * 100).into_iter().flatten();
    let mut others = others.take(OTHER_INPUTS).chain(example(problem));
    others.all(|trial| does_the_same(&trial.input)).then_some(advice)
}
