//! A pattern is one line of output, with a hole for each number.
//!
//! A hole starts with every placeholder that could have printed its number in the first case, and
//! the other cases strike out those that do not fit.
//!
//! ```text
//!   Case 1: 8      Case [1, {case}, {moves-7}, ...]: [8, {case+7}, {moves}, ...]
//!   Case 2: 5      Case [{case}]: [{moves}]
//! ```

use super::costs::{self, Costed};
use crate::grid::{Maze, Point};
use crate::problem::{Field, Piece};
use crate::search::{Distances, Findings, Target};

const MAX_NUMBERS_PER_LINE: usize = 4;
const MAX_PARTS_PER_LINE: usize = 20;
const MAX_SHIFT: u64 = 1000;
/// A run of this many of the letters `UDLR` is a route, and not a word.
const MIN_ROUTE_LETTERS: usize = 3;
const MAX_LETTER_POSITIONS: usize = 3;

/// One case, with everything that a placeholder could print about it.
pub struct Solved {
    pub case: usize,
    pub maze: Maze,
    pub target: Target,
    pub findings: Findings,
}

#[derive(Clone)]
pub struct Pattern {
    /// The pieces that each part of the line may still be. Only a number has more than one.
    pub parts: Vec<Vec<Costed<Piece>>>,
    printed: Printed,
}

#[derive(Clone, Copy, PartialEq)]
enum Printed {
    Once,
    PerRouteCell,
    PerRow,
}

/// Makes the patterns for a line of one case.
pub struct LineParser<'a> {
    pub solved: &'a Solved,
    /// The placeholders that a number could be.
    pub fields: &'a [Costed<Field>],
}

impl Solved {
    /// Whether there is a goal, and no way to it.
    pub fn has_failed(&self) -> bool {
        self.findings.moves.is_none() && self.target != Target::Nothing
    }

    pub fn moves(&self) -> usize {
        self.findings.moves.unwrap_or(0)
    }

    /// What a placeholder for a number prints. `here` is the cell of `{row}` and `{col}`.
    fn number(&self, field: Field, here: Point) -> i64 {
        let number = match field {
            Field::Cells => self.moves() + 1,
            Field::Moves | Field::Letters | Field::Distances | Field::Reference => self.moves(),
            Field::Spare => self.findings.open_cells.saturating_sub(self.moves() + 1),
            Field::Case => self.case,
            Field::Row => here.row,
            Field::Col => here.col,
            Field::Reached => self.findings.reached,
            Field::Goals => self.findings.goals,
            Field::Regions => self.findings.regions.count,
            Field::Largest => self.findings.regions.largest,
        };
        number as i64
    }

    /// What `{distances}` prints for a row.
    fn distances(&self, row: usize) -> String {
        let text = |&it: &u32| if it == Distances::NONE { "-1".into() } else { it.to_string() };
        let row = self.findings.distances.iter().flat_map(|all| all.row(row));
        Vec::from_iter(row.map(text)).join(" ")
    }
}

impl LineParser<'_> {
    /// Each pattern that could have printed `line`.
    pub fn patterns(&self, line: &str) -> Vec<Pattern> {
        let digit_runs = line.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
        let has_few_numbers = digit_runs.count() <= MAX_NUMBERS_PER_LINE;
        let mut patterns = Vec::new();
        if has_few_numbers {
            patterns.push(self.split_at_numbers(line, Printed::Once));
        }
        if self.solved.has_failed() {
            return patterns;
        }
        if let Some((before, after)) = line.split_once(&self.solved.distances(0)) {
            patterns.push(self.around(before, Field::Distances, after, Printed::PerRow));
        }
        if self.solved.target == Target::NearestGoal {
            if has_few_numbers && line.contains(char::is_numeric) {
                patterns.push(self.split_at_numbers(line, Printed::PerRouteCell));
            }
            let with_letters = self.with_letters(line);
            if self.solved.moves() >= MIN_ROUTE_LETTERS && !with_letters.is_empty() {
                patterns.clear();
            }
            patterns.extend(with_letters);
        }
        patterns
    }

    /// The patterns with `{letters}`. The letters usually come last, so the search starts there.
    fn with_letters(&self, line: &str) -> Vec<Pattern> {
        let moves = self.solved.moves();
        let splits = (0..=line.len()).rev().filter_map(|index| line.split_at_checked(index));
        let patterns = splits.filter_map(|(before, rest)| {
            let after = strip_letters(rest, moves)?;
            // A route of no moves has no letters, so it could be anywhere but against a word.
            let touches_word =
                before.ends_with(char::is_alphanumeric) || after.starts_with(char::is_alphanumeric);
            (moves > 0 || !touches_word)
                .then(|| self.around(before, Field::Letters, after, Printed::Once))
        });
        patterns.take(MAX_LETTER_POSITIONS).collect()
    }

    fn around(&self, before: &str, field: Field, after: &str, printed: Printed) -> Pattern {
        let mut parts = self.split_at_numbers(before, printed).parts;
        parts.push(vec![Costed { cost: 0, value: Piece::Field(field, 0) }]);
        parts.extend(self.split_at_numbers(after, printed).parts);
        Pattern { parts, printed }
    }

    fn split_at_numbers(&self, mut text: &str, printed: Printed) -> Pattern {
        let mut parts = Vec::new();
        while !text.is_empty() && parts.len() < MAX_PARTS_PER_LINE {
            // A dash straight after a word or a number is a hyphen, and not a minus sign.
            let start = text.char_indices().find(|&(index, symbol)| {
                let is_hyphen = symbol == '-' && text[..index].ends_with(char::is_alphanumeric);
                !is_hyphen && number_at(&text[index..]).is_some()
            });
            let (words, rest) = text.split_at(start.map_or(text.len(), |(index, _)| index));
            if !words.is_empty() {
                parts.push(vec![Costed { cost: 0, value: Piece::Text(words.into()) }]);
            }
            let Some(number) = number_at(rest) else { break };
            parts.push(self.pieces_for(number, printed));
            text = &rest[number.len()..];
        }
        Pattern { parts, printed }
    }

    /// Every piece that could have printed a number.
    fn pieces_for(&self, number: &str, printed: Printed) -> Vec<Costed<Piece>> {
        let literal_cost = match number {
            _ if self.solved.has_failed() => 0,
            "0" | "1" => costs::LITERAL_ZERO_OR_ONE,
            _ => costs::LITERAL_NUMBER,
        };
        let mut pieces = vec![Costed { cost: literal_cost, value: Piece::Text(number.into()) }];
        for &Costed { cost, value: field } in self.fields {
            if (field == Field::Case || !self.solved.has_failed())
                && let Ok(number) = number.parse::<i64>()
                && let Some(shift) = number.checked_sub(self.solved.number(field, Point::ORIGIN))
                && shift.unsigned_abs() <= MAX_SHIFT
            {
                let cost = cost + costs::SHIFTS[shift.unsigned_abs().min(2) as usize];
                pieces.push(Costed { cost, value: Piece::Field(field, shift) });
            }
        }
        if printed == Printed::PerRouteCell {
            for field in [Field::Row, Field::Col] {
                for (shift, cost) in costs::COORDINATE_SHIFTS {
                    pieces.push(Costed { cost, value: Piece::Field(field, shift) });
                }
            }
        }
        pieces
    }
}

impl Pattern {
    pub fn min_cost(&self) -> usize {
        self.parts.iter().filter_map(|pieces| pieces.iter().map(|it| it.cost).min()).sum()
    }

    /// Strikes out what cannot have printed this case. Returns how many of `lines` it matched.
    pub fn narrow(&mut self, solved: &Solved, lines: &[String]) -> Option<usize> {
        let line = |index: usize| lines.get(index).map_or("", String::as_str);
        // Any shortest route may be meant, so only its two ends are known.
        if self.printed == Printed::PerRouteCell {
            self.narrow_line(solved, line(0), &solved.maze.starts)?;
            self.narrow_line(solved, line(solved.moves()), &solved.maze.goals)?;
            return Some(solved.moves() + 1);
        }
        let count = if self.printed == Printed::PerRow { solved.maze.grid.size().rows } else { 1 };
        for row in 0..count {
            self.narrow_line(solved, line(row), &[Point { row, col: 0 }])?;
        }
        Some(count)
    }

    /// Matches one line, which may have been printed for any of `cells`.
    fn narrow_line(&mut self, solved: &Solved, mut line: &str, cells: &[Point]) -> Option<()> {
        for pieces in &mut self.parts {
            line = match &pieces.first()?.value {
                Piece::Field(Field::Letters, _) => strip_letters(line, solved.findings.moves?)?,
                Piece::Field(Field::Distances, _) => {
                    line.strip_prefix(&solved.distances(cells[0].row))?
                }
                // Blanks at the end of a line have been trimmed from the sample.
                Piece::Text(text) if number_at(text).is_none() => {
                    if line == text.trim_end() {
                        ""
                    } else {
                        line.strip_prefix(text)?
                    }
                }
                _ => {
                    let number = number_at(line)?;
                    let prints_number = |piece: &Piece, here| match *piece {
                        Piece::Text(ref text) => text == number,
                        Piece::Field(field, shift) => {
                            (solved.number(field, here) + shift).to_string() == number
                        }
                    };
                    pieces.retain(|piece| cells.iter().any(|&it| prints_number(&piece.value, it)));
                    pieces.first().map(|_| &line[number.len()..])?
                }
            };
        }
        line.is_empty().then_some(())
    }
}

/// The number that `text` starts with.
fn number_at(text: &str) -> Option<&str> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let rest = digits.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    (rest.len() < digits.len()).then(|| &text[..text.len() - rest.len()])
}

/// What follows the route, if `text` starts with the letters of so many moves.
fn strip_letters(text: &str, moves: usize) -> Option<&str> {
    let (letters, rest) = text.split_at_checked(moves)?;
    letters.bytes().all(|letter| b"UDLR".contains(&letter)).then_some(rest)
}
