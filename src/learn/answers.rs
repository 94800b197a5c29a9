//! Finds `answer` and `otherwise`, given a guess at everything else.
//!
//! The cases are solved, and matched with the output in order, by backtracking. The first case with
//! a route suggests the lines of `answer`, and the first without suggests those of `otherwise`. Each
//! number in them becomes a placeholder that could have printed it. The later cases must agree.

use super::costs::{self, Costed};
use super::learner::Learner;
use super::{budget, guesses::Guess, lines};
use crate::grid::Point;
use crate::problem::{Answer, Field, Line, Piece, Problem, Word};
use crate::search::{Algorithm, Question};
use std::cell::OnceCell;

const MAX_LINES_PER_CASE: usize = 4;
/// If the samples show only one of these words, the other is all but certain.
const OPPOSITES: [[&str; 2]; 3] = [["YES", "NO"], ["Yes", "No"], ["yes", "no"]];

/// A match of the output up to some line. A list of lines is empty until a case has shown it.
#[derive(Clone, Default)]
struct Match {
    cost: usize,
    answer: Vec<Line>,
    otherwise: Vec<Line>,
    failures: usize,
    has_moves: bool,
    sample: usize,
    case: usize,
    line: usize,
}

/// Completes a guess into the problems that may fit, each with the cost of its text.
pub fn complete(learner: &Learner<'_>, guess: &Guess, max_cost: usize) -> Vec<Costed<Problem>> {
    if learner.known.has("answer") && (learner.known.has("otherwise") || !guess.has_goal) {
        return Vec::from_iter(
            Problem::new(guess.settings.clone()).map(|value| Costed { cost: 0, value }),
        );
    }
    // The answer decides whether a problem has a goal, so the draft needs one for now.
    let mut settings = guess.settings.clone();
    learner.set(&mut settings, "answer", &[if guess.has_goal { "{cells}" } else { "{reached}" }]);
    let Ok(draft) = Problem::new(settings) else { return Vec::new() };
    let found = matches(learner, &draft, max_cost);
    found.iter().filter_map(|found| finish(learner, guess, found)).collect()
}

/// Adds the lines of a match to the guess.
fn finish(learner: &Learner<'_>, guess: &Guess, found: &Match) -> Option<Costed<Problem>> {
    learner.budget.spend(1, budget::PER_CANDIDATE);
    let texts = |lines: &[Line]| Vec::from_iter(lines.iter().map(Line::to_string));
    let (mut answer, mut otherwise) = (texts(&found.answer), texts(&found.otherwise));
    // A number that is printed just once, unless -1 or 0, is an answer that we failed to explain.
    let has_number = |piece: &Piece| match piece {
        Piece::Text(text) => lines::numbers_in(text).any(|number| number != "-1" && number != "0"),
        Piece::Field(..) => false,
    };
    let is_unexplained = found.otherwise.iter().flat_map(|line| &line.0).any(has_number);
    if is_unexplained && found.failures == 1 && !learner.known.has("otherwise") {
        return None;
    }
    for [yes, no] in OPPOSITES {
        let shows_only_yes = answer == [yes] && otherwise.is_empty() && guess.has_goal;
        if shows_only_yes || answer.is_empty() && otherwise == [no] {
            (answer, otherwise) = (vec![yes.into()], vec![no.into()]);
        }
    }
    let mut settings = guess.settings.clone();
    learner.set(&mut settings, "answer", &answer);
    learner.set(&mut settings, "otherwise", &otherwise);
    let problem = Problem::new(settings).ok()?;
    let has_start = problem.settings().has("from") || problem.format().layout.has(Word::StartRow);
    let mut cost = found.cost;
    if guess.has_goal && !found.has_moves {
        cost += costs::NO_MOVES;
    }
    if problem.prints(Field::Reached) && !has_start {
        cost += costs::REACHED_FROM_CORNER;
    }
    Some(Costed { cost, value: problem })
}

/// Each pair of an `answer` and an `otherwise` that matches the output of all the small samples.
fn matches(learner: &Learner<'_>, draft: &Problem, max_cost: usize) -> Vec<Match> {
    // A sample is solved only when needed, since most guesses fail on the first.
    let solved = Vec::from_iter(learner.outputs.iter().map(|_| OnceCell::new()));
    let mut finished = Vec::new();
    let mut stack = vec![Match::default()];
    if learner.known.has("answer") {
        stack[0].answer = draft.answer().to_vec();
    }
    while let Some(mut current) = stack.pop().filter(|_| !learner.budget.is_spent()) {
        learner.budget.spend(1, budget::PER_STEP);
        let Some(output) = learner.outputs.get(current.sample) else {
            finished.push(current);
            continue;
        };
        let Some(cases) =
            solved[current.sample].get_or_init(|| solve(learner, draft, current.sample))
        else {
            break;
        };
        let rest = output.get(current.line..).unwrap_or_default();
        let Some(case) = cases.get(current.case) else {
            if rest.is_empty() {
                stack.push(Match { sample: current.sample + 1, case: 0, line: 0, ..current });
            }
            continue;
        };
        let known_lines = if case.has_failed() { &current.otherwise } else { &current.answer };
        if known_lines.is_empty() {
            for Costed { cost, value } in first_lines(learner, case, rest, max_cost - current.cost)
            {
                let mut next = Match { cost: current.cost + cost, ..current.clone() };
                *(if case.has_failed() { &mut next.otherwise } else { &mut next.answer }) = value;
                stack.push(next);
            }
        } else if let Some(used) = lines_matched(known_lines, case, rest) {
            current.failures += usize::from(case.has_failed());
            current.has_moves |= case.findings.moves > Some(0);
            stack.push(Match { case: current.case + 1, line: current.line + used, ..current });
        }
    }
    finished
}

/// Each case of a sample, with everything that a placeholder could print about it.
fn solve<'a>(learner: &Learner<'_>, draft: &'a Problem, sample: usize) -> Option<Vec<Answer<'a>>> {
    let (target, regions) = (draft.question().target, draft.format().goes_both_ways());
    let question = Question {
        target,
        regions,
        route: true,
        reached: true,
        goals: true,
        distances: true,
        open_cells: true,
    };
    let mazes = learner.mazes_to_solve(&learner.small_examples[sample], draft.format())?;
    let solve = |(mut maze, case)| {
        Some(Answer {
            problem: draft,
            case,
            findings: Algorithm::Auto.ask(question, &mut maze).ok()?,
        })
    };
    mazes.into_iter().zip(1..).map(solve).collect()
}

/// Each list of lines that could have printed the start of `output`.
fn first_lines(
    learner: &Learner<'_>,
    case: &Answer<'_>,
    output: &[String],
    max_cost: usize,
) -> Vec<Costed<Vec<Line>>> {
    let mut all = Vec::new();
    let mut unfinished = vec![Costed { cost: 0, value: Vec::new() }];
    while let Some(before) = unfinished.pop().filter(|_| !learner.budget.is_spent()) {
        let Some(rest) =
            lines_matched(&before.value, case, output).and_then(|used| output.get(used..))
        else {
            continue;
        };
        if before.value.len() < MAX_LINES_PER_CASE {
            // An empty line at the very end has been trimmed from the sample.
            let text = rest.first().map_or("", String::as_str);
            for line in lines::explanations(learner, case, text, max_cost - before.cost) {
                learner.budget.spend(1, budget::PER_CANDIDATE);
                unfinished.push(Costed {
                    cost: before.cost + line.cost,
                    value: [&before.value[..], &[line.value]].concat(),
                });
            }
        }
        if !before.value.is_empty() {
            all.push(before);
        }
    }
    all
}

/// How many lines of `output` these lines print for a case, or `None` if they print something else.
fn lines_matched(lines: &[Line], case: &Answer<'_>, output: &[String]) -> Option<usize> {
    let mut used = 0;
    for line in lines {
        let printed = |index| output.get(used + index).map_or("", String::as_str);
        let ours = |here| case.text(&line.0, here).trim_end().to_owned();
        // Any shortest route may be meant, so only its length is compared here. `fits` does the rest.
        let (count, is_same) = match &case.findings.distances {
            Some(distances) if line.has(Field::Distances) => (
                distances.size.rows,
                (0..distances.size.rows).all(|row| ours(Point { row, col: 0 }) == printed(row)),
            ),
            _ if line.is_per_cell() => (case.findings.moves? + 1, true),
            _ if line.has(Field::Letters) => (1, ours(Point::ORIGIN).len() == printed(0).len()),
            _ => (1, ours(Point::ORIGIN) == printed(0)),
        };
        if !is_same {
            return None;
        }
        used += count;
    }
    Some(used)
}
