//! The words around the numbers: `answer` and `otherwise`, for a guess at everything else.
//!
//! The first case that has an answer gives a pattern, with a hole for each number. A hole starts
//! with every placeholder that could have printed it, and the other cases strike those out.
//!
//! ```text
//!   Case 1: 8      Case [1, {case}, {moves-7}, ...]: [8, {case+7}, {moves}, ...]
//!   Case 2: 5      Case [{case}]: [{moves}]
//! ```

use super::Learner;
use super::guesses::Guess;
use crate::grid::{Maze, Point};
use crate::input;
use crate::problem::{Answer, Field, Line, Piece, Problem, Repeat};
use crate::search::{Algorithm, Question, Target};
use std::cell::OnceCell;

const MOST_LINES: usize = 4;
const MOST_NUMBERS_A_LINE: usize = 4;
const MOST_PROPOSALS: usize = 24;

/// One line of the template: the pieces that each of its parts may still be, with their costs.
#[derive(Clone)]
struct Pattern {
    parts: Vec<Vec<(usize, Piece)>>,
    /// `Row` if it is printed for each cell of the route, and `Distances` if for each row.
    repeats_by: Option<Field>,
}

/// One case, with all that there is to know about it.
struct Solved<'a> {
    maze: Maze,
    answer: Answer<'a>,
}

struct Matcher<'a> {
    learner: &'a Learner<'a>,
    problem: &'a Problem,
    /// The most that the patterns may cost.
    most: usize,
    /// The cases of each sample, once they are needed.
    solved: Vec<OnceCell<Option<Vec<Solved<'a>>>>>,
}

/// The patterns of `answer` and of `otherwise`, each empty until a case has shown it.
type Patterns = [Vec<Pattern>; 2];

impl Learner<'_> {
    /// Whole problems that may fit, each with what its text costs.
    pub(super) fn with_answers(&self, guess: &Guess, most: usize) -> Vec<(usize, Problem)> {
        let mut bare = guess.settings.clone();
        bare.set("answer", [if guess.has_goal { "" } else { "{reached}" }]);
        let Ok(problem) = Problem::new(bare) else { return Vec::new() };
        let solved = self.examples.iter().map(|_| OnceCell::new()).collect();
        let matcher = Matcher { learner: self, problem: &problem, most, solved };
        let mut proposals = Vec::new();
        for [answer, otherwise] in matcher.patterns() {
            // A guess that finds no routes, or none with a move in it, fits too much too easily.
            let mut cases = (0..self.studied().len())
                .flat_map(|sample| matcher.cases(sample).unwrap_or_default());
            let is_idle =
                guess.has_goal && cases.all(|case| case.answer.findings.moves.unwrap_or(0) == 0);
            for (cost, answer) in cheapest(&answer, most) {
                for (more, otherwise) in cheapest(&otherwise, most - cost) {
                    let mut settings = guess.settings.clone();
                    self.propose(&mut settings, "answer", &answer);
                    self.propose(&mut settings, "otherwise", &otherwise);
                    proposals.push((cost + more + 6 * usize::from(is_idle), settings));
                }
            }
        }
        proposals.extend(self.known.has("answer").then(|| (1, guess.settings.clone())));
        proposals
            .into_iter()
            .filter_map(|(cost, settings)| Some((cost, Problem::new(settings).ok()?)))
            .collect()
    }
}

impl<'a> Matcher<'a> {
    fn cases(&self, sample: usize) -> Option<&[Solved<'a>]> {
        let solve = |(maze, case): (Maze, usize)| {
            let question = Question {
                reached: true,
                goals: true,
                distances: true,
                open_cells: true,
                regions: self.problem.format().goes_both_ways(),
                ..self.problem.question()
            };
            let findings = Algorithm::Auto
                .ask(question, maze.clone())
                .ok()
                .filter(|_| !self.learner.is_late())?;
            Some(Solved { maze, answer: Answer { problem: self.problem, case, findings } })
        };
        let read =
            || input::read_all(&self.learner.examples[sample].input, self.problem.format()).ok();
        self.solved[sample]
            .get_or_init(|| read()?.into_iter().zip(1..).map(solve).collect())
            .as_deref()
    }

    /// Goes through the cases. It branches only where one is the first to show a pattern.
    fn patterns(&self) -> Vec<Patterns> {
        let mut found = Vec::new();
        let mut branches = vec![(Patterns::default(), 0, 0, 0)];
        while let Some((mut patterns, sample, case, line)) = branches.pop() {
            if sample == self.learner.studied().len() {
                found.push(patterns);
                continue;
            }
            if patterns.iter().flatten().map(Pattern::least_cost).sum::<usize>() > self.most {
                continue;
            }
            let (Some(cases), lines) = (self.cases(sample), &self.learner.outputs[sample]) else {
                break;
            };
            let Some(solved) = cases.get(case) else {
                branches.extend((line >= lines.len()).then_some((patterns, sample + 1, 0, 0)));
                continue;
            };
            let (kind, rest) =
                (usize::from(solved.answer.has_failed()), lines.get(line..).unwrap_or(&[]));
            if patterns[kind].is_empty() {
                for first in self.first_patterns(solved, rest) {
                    patterns[kind] = first;
                    branches.push((patterns.clone(), sample, case, line));
                }
            } else if let Some(used) = patterns[kind].iter_mut().try_fold(0, |used, it| {
                Some(used + it.narrow(solved, rest.get(used..).unwrap_or(&[]))?)
            }) {
                branches.push((patterns, sample, case + 1, line + used));
            }
        }
        found
    }

    /// Each way in which the first of `lines` could be this case's.
    fn first_patterns(&self, solved: &Solved<'_>, lines: &[String]) -> Vec<Vec<Pattern>> {
        let mut all = vec![(Vec::new(), 0)];
        let mut done = 0;
        while let Some((before, used)) = all.get(done).cloned() {
            done += 1;
            // An empty line at the very end is not there to be seen.
            let Some(line) =
                lines.get(used).map(String::as_str).or((used == lines.len()).then_some(""))
            else {
                continue;
            };
            for mut pattern in
                self.patterns_of(solved, line).into_iter().filter(|_| before.len() < MOST_LINES)
            {
                let more = pattern.narrow(solved, &lines[used..]);
                let longer = more.map(|more| ([&before[..], &[pattern]].concat(), used + more));
                all.extend(longer.filter(|(patterns, _)| {
                    patterns.iter().map(Pattern::least_cost).sum::<usize>() <= self.most
                }));
            }
        }
        all.into_iter().skip(1).map(|(patterns, _)| patterns).collect()
    }

    fn patterns_of(&self, solved: &Solved<'_>, line: &str) -> Vec<Pattern> {
        let split = |text: &str, repeats_by| Pattern {
            parts: self.parts_of(solved, text, repeats_by),
            repeats_by,
        };
        let around = |field, [before, after]: [&str; 2], repeats_by| {
            let parts = [
                split(before, None).parts,
                vec![vec![(0, Piece::Field(field, 0))]],
                split(after, None).parts,
            ];
            Pattern { parts: parts.concat(), repeats_by }
        };
        let is_short = line
            .split(|symbol: char| !symbol.is_ascii_digit())
            .filter(|run| !run.is_empty())
            .count()
            <= MOST_NUMBERS_A_LINE;
        let mut patterns = Vec::from_iter(is_short.then(|| split(line, None)));
        if solved.answer.has_failed() {
            return patterns;
        }
        if let Some((before, after)) =
            line.split_once(&solved.text(&Piece::Field(Field::Distances, 0), Point::ORIGIN))
        {
            patterns.push(around(Field::Distances, [before, after], Some(Field::Distances)));
        }
        if let Some(moves) = solved
            .answer
            .findings
            .moves
            .filter(|_| self.problem.question().target == Target::NearestGoal)
        {
            patterns.extend(
                (is_short && line.contains(char::is_numeric))
                    .then(|| split(line, Some(Field::Row))),
            );
            let places = (0..=line.len()).rev().filter(|&at| {
                line.is_char_boundary(at) && letters_at(&line[at..], moves).is_some()
            });
            if moves >= 3 && places.clone().next().is_some() {
                // So many letters are a route, and not a word.
                patterns.clear();
            }
            // With no moves, the letters could be anywhere. They are usually last.
            let places = places.filter(|&at| {
                moves > 0
                    || !line[at..].starts_with(char::is_alphanumeric)
                        && !line[..at].ends_with(char::is_alphanumeric)
            });
            patterns.extend(
                places
                    .take(3)
                    .map(|at| around(Field::Letters, [&line[..at], &line[at + moves..]], None)),
            );
        }
        patterns
    }

    /// Cuts a line at its numbers.
    fn parts_of(
        &self,
        solved: &Solved<'_>,
        mut text: &str,
        repeats_by: Option<Field>,
    ) -> Vec<Vec<(usize, Piece)>> {
        let mut parts = Vec::new();
        while !text.is_empty() && parts.len() < 20 {
            let is_sign = |at: usize| !text[..at].ends_with(char::is_alphanumeric);
            let start = text.char_indices().find(|&(at, symbol)| {
                number_at(&text[at..]).is_some() && (symbol != '-' || is_sign(at))
            });
            let (words, rest) = text.split_at(start.map_or(text.len(), |(at, _)| at));
            let number = number_at(rest).unwrap_or("");
            parts.extend((!words.is_empty()).then(|| vec![(0, Piece::Text(words.into()))]));
            parts.extend(
                (!number.is_empty()).then(|| self.placeholders(solved, number, repeats_by)),
            );
            text = &rest[number.len()..];
        }
        parts
    }

    /// All that could have printed a number.
    fn placeholders(
        &self,
        solved: &Solved<'_>,
        number: &str,
        repeats_by: Option<Field>,
    ) -> Vec<(usize, Piece)> {
        let (has_failed, target) = (solved.answer.has_failed(), self.problem.question().target);
        let has_one_case = self.problem.format().repeat == Repeat::Once;
        let mut fields = vec![(Field::Case, if has_one_case { 6 } else { 1 })];
        if !has_failed {
            let beside_a_goal = if target == Target::Nothing { 0 } else { 2 };
            fields.extend(
                [(Field::Reached, 0), (Field::Regions, 0), (Field::Largest, 1)]
                    .map(|(it, cost)| (it, cost + beside_a_goal)),
            );
            fields.extend(
                [(Field::Cells, 0), (Field::Moves, 0)]
                    .into_iter()
                    .filter(|_| target != Target::Nothing),
            );
            fields.extend(
                [(Field::Spare, 1), (Field::Goals, 2)]
                    .into_iter()
                    .filter(|_| target == Target::NearestGoal),
            );
        }
        fields.retain(|&(field, _)| Some(field) != self.learner.ruled_out);
        let mut pieces = vec![(
            if has_failed {
                0
            } else if number.len() == 1 && number < "2" {
                2
            } else {
                4
            },
            Piece::Text(number.into()),
        )];
        for (field, cost) in fields {
            let value = solved.text(&Piece::Field(field, 0), Point::ORIGIN).parse::<i64>();
            let shift = number
                .parse::<i64>()
                .ok()
                .zip(value.ok())
                .and_then(|(number, value)| number.checked_sub(value));
            pieces.extend(shift.filter(|shift| shift.unsigned_abs() <= 1000).map(|shift| {
                (cost + [0, 4, 5][shift.unsigned_abs().min(2) as usize], Piece::Field(field, shift))
            }));
        }
        if repeats_by == Some(Field::Row) {
            pieces.extend([Field::Row, Field::Col].into_iter().flat_map(|field| {
                [(0, 0), (0, 1), (4, -1)].map(|(cost, shift)| (cost, Piece::Field(field, shift)))
            }));
        }
        pieces
    }
}

impl Solved<'_> {
    fn text(&self, piece: &Piece, here: Point) -> String {
        self.answer.text(std::slice::from_ref(piece), here)
    }
}

impl Pattern {
    fn least_cost(&self) -> usize {
        self.parts.iter().filter_map(|pieces| pieces.iter().map(|&(cost, _)| cost).min()).sum()
    }

    /// Strikes out what cannot have printed this case. Returns how many of `lines` it takes.
    fn narrow(&mut self, solved: &Solved<'_>, lines: &[String]) -> Option<usize> {
        let line = |index: usize| lines.get(index).map_or("", String::as_str);
        let moves = solved.answer.findings.moves.unwrap_or(0);
        match self.repeats_by {
            // Any shortest route may be meant, so only its two ends are known.
            Some(Field::Row) => {
                self.narrow_line(solved, line(0), &solved.maze.starts)?;
                self.narrow_line(solved, line(moves), &solved.maze.goals).map(|()| moves + 1)
            }
            Some(_) => {
                let rows = solved.maze.grid.size().rows;
                (0..rows)
                    .try_for_each(|row| {
                        self.narrow_line(solved, line(row), &[Point { row, col: 0 }])
                    })
                    .map(|()| rows)
            }
            None => self.narrow_line(solved, line(0), &[Point::ORIGIN]).map(|()| 1),
        }
    }

    fn narrow_line(&mut self, solved: &Solved<'_>, mut line: &str, places: &[Point]) -> Option<()> {
        for pieces in &mut self.parts {
            let length = match &pieces[0].1 {
                Piece::Field(Field::Letters, _) => {
                    letters_at(line, solved.answer.findings.moves?)?.len()
                }
                // Blanks at the end of a line are not there to be seen.
                Piece::Text(text) if number_at(text).is_none() => Some(text.len().min(line.len()))
                    .filter(|_| line.starts_with(text) || line == text.trim_end())?,
                piece @ Piece::Field(Field::Distances, _) => {
                    line.len() - line.strip_prefix(&solved.text(piece, places[0]))?.len()
                }
                _ => {
                    let number = number_at(line)?;
                    pieces.retain(|(_, piece)| {
                        places.iter().any(|&here| solved.text(piece, here) == number)
                    });
                    pieces.first().map(|_| number.len())?
                }
            };
            line = &line[length..];
        }
        line.is_empty().then_some(())
    }
}

fn number_at(text: &str) -> Option<&str> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let rest = digits.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    (rest.len() < digits.len()).then(|| &text[..text.len() - rest.len()])
}

fn letters_at(text: &str, moves: usize) -> Option<&str> {
    text.get(..moves).filter(|letters| letters.bytes().all(|letter| b"UDLR".contains(&letter)))
}

/// The cheapest ways to fill the patterns' holes, as lines of a problem file.
fn cheapest(patterns: &[Pattern], most: usize) -> Vec<(usize, Vec<String>)> {
    let mut ways = vec![(0, Vec::new())];
    for pattern in patterns {
        // An empty line is the least likely to be meant, since it is hardly seen.
        let line_cost = 4 * usize::from(pattern.parts.is_empty());
        ways.iter_mut().for_each(|(cost, lines): &mut (usize, Vec<Line>)| {
            *cost += line_cost;
            lines.push(Line(Vec::new()));
        });
        for pieces in &pattern.parts {
            let with = |(cost, lines): &(usize, Vec<Line>), (more, piece): &(usize, Piece)| {
                let mut lines = lines.clone();
                lines.last_mut()?.0.push(piece.clone());
                Some((cost + more, lines))
            };
            ways = ways
                .iter()
                .flat_map(|way| pieces.iter().filter_map(move |piece| with(way, piece)))
                .collect();
            ways.sort_by_key(|&(cost, _)| cost);
            ways.truncate(MOST_PROPOSALS);
        }
    }
    let as_text =
        |(cost, lines): (usize, Vec<Line>)| (cost, lines.iter().map(Line::to_string).collect());
    ways.into_iter().filter(|&(cost, _)| cost <= most).map(as_text).collect()
}
