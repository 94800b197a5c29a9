//! Finds `answer` and `otherwise`, given a guess at everything else.
//!
//! The cases are solved, and the output is cut into one block of lines per case. The blocks of the
//! cases that have a route show `answer`, and the other blocks show `otherwise`.

use super::lines::{self, Block};
use super::{evidence::Evidence, guesses::Guess};
use crate::problem::{Answer, Problem};
use crate::search::{Algorithm, Question};
use crate::{input, judge::tidy};

const MAX_LINES_PER_CASE: usize = 4;

/// The solved cases of one sample, and its lines of output.
type Solved<'a> = (Vec<Answer<'a>>, Vec<String>);

/// Completes a guess into a problem that fits every sample, with as few lines as will do.
pub fn complete(evidence: &Evidence<'_>, guess: &Guess) -> Option<Problem> {
    // The answer decides whether a problem has a goal, so the draft needs one for now.
    let mut settings = guess.settings.clone();
    evidence.set(&mut settings, "answer", &[if guess.has_goal { "{cells}" } else { "{reached}" }]);
    let draft = Problem::new(settings).ok()?;
    let samples = solve(evidence, &draft)?;
    let with_heights = |answer_height, otherwise_height, lists_route| {
        let blocks = cut(&samples, |case| match case.findings.moves {
            _ if case.has_failed() => otherwise_height,
            Some(moves) if lists_route => answer_height + moves + 1,
            _ => answer_height,
        })?;
        let (answer, otherwise) = lines::explain(evidence, blocks, answer_height)?;
        let mut settings = guess.settings.clone();
        evidence.set(&mut settings, "answer", &answer);
        evidence.set(&mut settings, "otherwise", &otherwise);
        Problem::new(settings).ok().filter(|problem| evidence.fits(problem))
    };
    let found = (0..=MAX_LINES_PER_CASE).find_map(|answer| {
        (1..=answer.max(1)).find_map(|otherwise| {
            with_heights(answer, otherwise, false).or_else(|| with_heights(answer, otherwise, true))
        })
    });
    // The user's own answer may be of a kind that is never guessed, such as `{distances}`.
    found.or_else(|| (evidence.known.has("answer") && evidence.fits(&draft)).then(|| draft.clone()))
}

/// Solves the small samples, and finds everything that a placeholder could print about each case.
fn solve<'a>(evidence: &Evidence<'_>, draft: &'a Problem) -> Option<Vec<Solved<'a>>> {
    let (route, regions) = (draft.has_goal(), !draft.has_goal() && draft.format().goes_both_ways());
    let question = Question { route, regions, reached: true, ..draft.question() };
    let mut samples = Vec::new();
    for example in evidence.small_examples() {
        let mut cases = Vec::new();
        for mut maze in input::read_all(&example.input, draft.format()).ok()? {
            let findings = Algorithm::Auto.ask(question, &mut maze);
            cases.push(Answer { problem: draft, case: cases.len() + 1, findings });
        }
        // The last case may end in an empty line, which `tidy` has removed.
        let output = tidy(&example.output).lines().chain([""]).map(String::from).collect();
        samples.push((cases, output));
    }
    Some(samples)
}

/// One block per case, or `None` if their heights do not add up to each sample's output.
fn cut<'a>(samples: &'a [Solved<'a>], height: impl Fn(&Answer) -> usize) -> Option<Vec<Block<'a>>> {
    let mut blocks = Vec::new();
    for (cases, output) in samples {
        let mut rest = &output[..];
        for case in cases {
            blocks.push(Block { case, lines: rest.split_off(..height(case))? });
        }
        if rest.len() > 1 {
            return None;
        }
    }
    Some(blocks)
}
