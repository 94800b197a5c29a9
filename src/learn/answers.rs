//! Finds `answer` and `otherwise`, given a guess at everything else.
//!
//! The cases are solved and matched with the output in order, by backtracking. The first case with
//! a route gives the patterns of `answer`, and the first without gives those of `otherwise`. Every
//! later case only narrows them.

use super::budget;
use super::costs::{self, Costed};
use super::guesses::Guess;
use super::learner::Learner;
use super::pattern::{LineParser, Pattern, Solved};
use crate::grid::Maze;
use crate::problem::{Field, Format, Line, NeededEnds, Problem, Repeat};
use crate::search::{Algorithm, Question, Target};
use std::cell::OnceCell;

const MAX_LINES_PER_CASE: usize = 4;
const MAX_TEXTS: usize = 24;

/// A match of the output up to some line. A list of patterns is empty until a case has shown it.
#[derive(Clone, Default)]
struct Match {
    answer: Vec<Pattern>,
    otherwise: Vec<Pattern>,
    sample: usize,
    case: usize,
    line: usize,
}

struct Matcher<'a> {
    learner: &'a Learner<'a>,
    format: Format,
    target: Target,
    max_cost: usize,
    /// The cases of each sample are solved only when needed, since most guesses fail on the first.
    solved: Vec<OnceCell<Option<Vec<Solved>>>>,
}

/// Completes a guess into the problems that may fit, each with the cost of its text.
pub fn complete(learner: &Learner<'_>, guess: &Guess, max_cost: usize) -> Vec<Costed<Problem>> {
    let needed = if guess.has_goal { NeededEnds::Both } else { NeededEnds::Start };
    let Ok(format) = Format::new(&guess.settings, needed) else {
        return Vec::new();
    };
    let target = format.target();
    let solved = learner.small_examples.iter().map(|_| OnceCell::new()).collect();
    let matcher = Matcher { learner, format, target, max_cost, solved };
    let mut problems = Vec::new();
    let mut add = |cost, settings| {
        learner.budget.spend(1, budget::PER_CANDIDATE);
        problems.extend(Problem::new(settings).map(|value| Costed { cost, value }));
    };
    for found in matcher.matches() {
        let penalty = if guess.has_goal && !matcher.has_moves() { costs::NO_MOVES } else { 0 };
        for answer in cheapest_texts(&found.answer, max_cost) {
            for otherwise in cheapest_texts(&found.otherwise, max_cost - answer.cost) {
                let mut settings = guess.settings.clone();
                for (key, lines) in [("answer", &answer.value), ("otherwise", &otherwise.value)] {
                    learner.set(
                        &mut settings,
                        key,
                        &Vec::from_iter(lines.iter().map(Line::to_string)),
                    );
                }
                add(answer.cost + otherwise.cost + penalty, settings);
            }
        }
    }
    if learner.known.has("answer") {
        add(costs::KNOWN_ANSWER, guess.settings.clone());
    }
    problems
}

impl Matcher<'_> {
    /// The solved cases of a sample, or `None` if the guess cannot read it.
    fn cases(&self, sample: usize) -> Option<&[Solved]> {
        let question = Question {
            target: self.target,
            route: false,
            reached: true,
            goals: true,
            distances: true,
            open_cells: true,
            regions: self.format.goes_both_ways(),
        };
        let solve = |(maze, case): (Maze, usize)| {
            let findings = Algorithm::Auto.ask(question, maze.clone()).ok()?;
            Some(Solved { case, maze, target: self.target, findings })
        };
        let read =
            || self.learner.mazes_to_solve(&self.learner.small_examples[sample], &self.format);
        self.solved[sample]
            .get_or_init(|| read()?.into_iter().zip(1..).map(solve).collect())
            .as_deref()
    }

    fn has_moves(&self) -> bool {
        let mut cases = (0..self.solved.len()).filter_map(|sample| self.cases(sample)).flatten();
        cases.any(|case| case.moves() > 0)
    }

    /// The placeholders that a number could be, under this guess.
    fn fields(&self) -> Vec<Costed<Field>> {
        let is_once = self.format.repeat == Repeat::Once;
        let count_cost = if self.target == Target::Nothing { 0 } else { costs::COUNT_WITH_GOAL };
        let mut fields = vec![
            (Field::Case, if is_once { costs::CASE_WITHOUT_REPEAT } else { costs::CASE }),
            (Field::Reached, count_cost),
            (Field::Regions, count_cost),
            (Field::Largest, count_cost + costs::LARGEST),
        ];
        if self.target != Target::Nothing {
            fields.extend([(Field::Cells, 0), (Field::Moves, 0)]);
        }
        if self.target == Target::NearestGoal {
            fields.extend([(Field::Spare, costs::SPARE), (Field::Goals, costs::GOALS)]);
        }
        fields.retain(|&(field, _)| Some(field) != self.learner.ruled_out);
        fields.into_iter().map(|(value, cost)| Costed { cost, value }).collect()
    }

    /// Each set of patterns that matches the output of all the small samples.
    fn matches(&self) -> Vec<Match> {
        let mut finished = Vec::new();
        let mut stack = vec![Match::default()];
        while let Some(mut current) = stack.pop() {
            self.learner.budget.spend(1, budget::PER_STEP);
            let Some(output) = self.learner.outputs.get(current.sample) else {
                finished.push(current);
                continue;
            };
            if min_cost(&current.answer) + min_cost(&current.otherwise) > self.max_cost {
                continue;
            }
            let Some(cases) = self.cases(current.sample) else { break };
            let lines = output.get(current.line..).unwrap_or_default();
            let Some(solved) = cases.get(current.case) else {
                if lines.is_empty() {
                    stack.push(Match { sample: current.sample + 1, case: 0, line: 0, ..current });
                }
                continue;
            };
            if current.patterns_for(solved).is_empty() {
                for patterns in self.first_patterns(solved, lines) {
                    *current.patterns_for(solved) = patterns;
                    stack.push(current.clone());
                }
            } else if let Some(used) = narrow_all(current.patterns_for(solved), solved, lines) {
                stack.push(Match { case: current.case + 1, line: current.line + used, ..current });
            }
        }
        finished
    }

    /// Each list of patterns that could have printed the start of `lines`, the shortest first.
    fn first_patterns(&self, solved: &Solved, lines: &[String]) -> Vec<Vec<Pattern>> {
        let parser = LineParser { solved, fields: &self.fields() };
        let mut all = Vec::new();
        let mut level = vec![(Vec::new(), 0)];
        for _ in 0..MAX_LINES_PER_CASE {
            let mut next_level = Vec::new();
            for (before, used) in level {
                // An empty line at the very end has been trimmed from the sample.
                let Some(rest) = lines.get(used..) else { continue };
                for mut pattern in parser.patterns(rest.first().map_or("", String::as_str)) {
                    self.learner.budget.spend(1 + pattern.parts.len(), budget::PER_STEP);
                    if let Some(more) = pattern.narrow(solved, rest)
                        && min_cost(&before) + pattern.min_cost() <= self.max_cost
                    {
                        next_level.push(([&before[..], &[pattern]].concat(), used + more));
                    }
                }
            }
            all.extend(next_level.iter().map(|(patterns, _)| patterns.clone()));
            level = next_level;
        }
        all
    }
}

impl Match {
    fn patterns_for(&mut self, solved: &Solved) -> &mut Vec<Pattern> {
        if solved.has_failed() { &mut self.otherwise } else { &mut self.answer }
    }
}

fn min_cost(patterns: &[Pattern]) -> usize {
    patterns.iter().map(Pattern::min_cost).sum()
}

/// Narrows each pattern in turn. Returns how many of `lines` they matched together.
fn narrow_all(patterns: &mut [Pattern], solved: &Solved, lines: &[String]) -> Option<usize> {
    let mut used = 0;
    for pattern in patterns {
        used += pattern.narrow(solved, lines.get(used..).unwrap_or_default())?;
    }
    Some(used)
}

/// The cheapest ways to choose one piece per part, found by a beam search.
fn cheapest_texts(patterns: &[Pattern], max_cost: usize) -> Vec<Costed<Vec<Line>>> {
    let empty_lines = patterns.iter().filter(|pattern| pattern.parts.is_empty()).count();
    let value = vec![Line(Vec::new()); patterns.len()];
    let mut texts = vec![Costed { cost: empty_lines * costs::EMPTY_LINE, value }];
    for (index, pattern) in patterns.iter().enumerate() {
        for pieces in &pattern.parts {
            for text in std::mem::take(&mut texts) {
                for piece in pieces {
                    let mut lines = text.value.clone();
                    lines[index].0.push(piece.value.clone());
                    texts.push(Costed { cost: text.cost + piece.cost, value: lines });
                }
            }
            texts.sort_by_key(|text| text.cost);
            texts.truncate(MAX_TEXTS);
        }
    }
    texts.retain(|text| text.cost <= max_cost);
    texts
}
