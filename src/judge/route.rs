//! Where any shortest route is right, a route is walked and not diffed.
//!
//! Nothing here parses coordinates. For each move it tries the neighbours, has the problem print
//! them, and keeps those that give the solution's text. So it follows a route however that is spelt.

use crate::grid::{Maze, Point, Step};
use crate::input;
use crate::problem::{Answer, Field, Line, Piece, Problem};
use crate::search::Algorithm;
use crate::support::wording::{counted, difference, excerpt};

type Checked<T> = Result<T, String>;

/// Each maze of an input, with our own answer.
pub struct Check<'a>(Vec<(Maze, Answer<'a>)>);

/// What one line of the answer's template says about the route.
enum Clue<'a> {
    Letters(&'a [u8]),
    /// A line for each cell, from the one with this index on.
    Cells(&'a Line, usize),
}

impl<'a> Check<'a> {
    /// `None` if we cannot read the input.
    pub fn new(problem: &'a Problem, input: &[u8]) -> Option<Check<'a>> {
        let solve = |(maze, case): (Maze, usize)| {
            Some((maze.clone(), problem.solve(case, maze, Algorithm::Auto).ok()?))
        };
        let mazes = input::read_all(input, problem.format()).ok()?;
        mazes.into_iter().zip(1..).map(solve).collect::<Option<_>>().map(Check)
    }

    pub fn fault_in(&self, output: &str) -> Option<String> {
        let lines: Vec<_> = output.lines().collect();
        let check = |first, (maze, answer): &(Maze, Answer<'_>)| {
            Walk { maze, answer, lines: &lines }.check(first)
        };
        match self.0.iter().try_fold(0, check) {
            Ok(end) => lines.get(end).map(|line| format!("`{}` follows the route", excerpt(line))),
            Err(fault) => Some(fault),
        }
    }

    /// Whether the output would be right, if a route did not have to be a shortest one.
    pub fn has_longer_routes(self, output: &str) -> bool {
        let lines: Vec<_> = output.lines().collect();
        let check = |first, (maze, mut answer): (Maze, Answer<'_>)| {
            let Some(fewest) = answer.findings.moves else {
                return Walk { maze: &maze, answer: &answer, lines: &lines }.check(first).ok();
            };
            // Unless it can cut corners, a detour comes back in as many moves as it went out.
            (fewest..maze.grid.open_cells())
                .step_by(if maze.steps == Step::KING { 1 } else { 2 })
                .find_map(|moves| {
                    answer.findings.moves = Some(moves);
                    Walk { maze: &maze, answer: &answer, lines: &lines }.check(first).ok()
                })
        };
        self.0.into_iter().try_fold(0, check).is_some_and(|end| end >= lines.len())
    }
}

struct Walk<'a> {
    maze: &'a Maze,
    answer: &'a Answer<'a>,
    /// The whole output, without blanks at the ends of lines, or blank lines at its end.
    lines: &'a [&'a str],
}

impl Walk<'_> {
    /// Checks the lines of one case, from `index` on. Returns where the next case begins.
    fn check(&self, mut index: usize) -> Checked<usize> {
        let moves = self.answer.findings.moves.unwrap_or(0);
        let mut clues = Vec::new();
        for line in self.answer.lines() {
            if line.is_per_cell() {
                clues.push(Clue::Cells(line, index));
                index += moves + 1;
                continue;
            }
            let rows =
                self.answer.findings.distances.as_ref().filter(|_| line.has(Field::Distances));
            for row in 0..rows.map_or(1, |distances| distances.size.rows) {
                let letters = self.check_line(line, index, Point { row, col: 0 })?;
                clues.extend(letters.map(|letters| Clue::Letters(letters.as_bytes())));
                index += 1;
            }
        }
        if !clues.is_empty() {
            self.follow(&clues, moves)?;
        }
        Ok(index)
    }

    /// Compares all of a line but its letters, and returns those.
    fn check_line(&self, line: &Line, index: usize, here: Point) -> Checked<Option<&str>> {
        let moves = self.answer.findings.moves.unwrap_or(0);
        let found = self.lines.get(index).copied().unwrap_or("");
        let around = line.0.split(|piece| matches!(piece, Piece::Field(Field::Letters, _)));
        let around: Vec<_> = around.map(|pieces| self.answer.text(pieces, here)).collect();
        let rest = found.strip_prefix(&around[0]).unwrap_or("");
        let letters = rest.get(..moves).filter(|_| around.len() > 1);
        if letters.is_some() == (around.len() > 1)
            && around.join(letters.unwrap_or("")).trim_ascii_end() == found
        {
            return Ok(letters);
        }
        match rest.bytes().take_while(|letter| b"UDLR".contains(letter)).count() {
            length if around.len() > 1 && length != moves && length > 0 => {
                Err(format!("the route has {}, not {}", counted(length + 1, "cell"), moves + 1))
            }
            _ => Err(difference(
                index,
                Some(&self.answer.text(&line.0, here)),
                self.lines.get(index).copied(),
            )),
        }
    }

    /// Letters do not say where they begin, nor does a lone `{row}`: so it keeps every cell that
    /// the route may be on.
    fn follow(&self, clues: &[Clue<'_>], moves: usize) -> Checked<()> {
        let grid = &self.maze.grid;
        let mut cells: Vec<_> =
            self.maze.open_starts().filter(|&start| self.fits(clues, 0, None, start)).collect();
        if cells.is_empty() {
            return Err(format!("the route does not begin at the start{}", self.quote(clues, 0)));
        }
        for place in 1..=moves {
            let before = cells[0];
            let steps = cells.iter().flat_map(|&cell| {
                self.maze.steps.iter().map(move |&way| (way, way.after(cell, 0)))
            });
            cells = steps
                .filter(|&(way, next)| self.fits(clues, place, Some(way), next))
                .map(|it| it.1)
                .collect();
            let Some(&next) = cells.first() else {
                return Err(format!(
                    "the route makes no step from {before}{}",
                    self.quote(clues, place)
                ));
            };
            cells.retain(|&cell| grid.size().contains(cell) && grid.is_open(cell));
            cells.sort_unstable();
            cells.dedup();
            if cells.is_empty() && grid.size().contains(next) {
                return Err(format!("the route enters the wall at {next}"));
            } else if cells.is_empty() {
                return Err(format!("the route leaves the maze after {before}"));
            }
        }
        if cells.iter().any(|&cell| self.maze.is_goal(cell)) {
            return Ok(());
        }
        Err(format!(
            "the route does not end at the goal after {}, as a shortest one does",
            counted(moves, "move")
        ))
    }

    /// Whether the route can come to `cell`, by `way`, after `place` moves.
    fn fits(&self, clues: &[Clue<'_>], place: usize, way: Option<Step>, cell: Point) -> bool {
        clues.iter().all(|clue| match *clue {
            Clue::Letters(letters) => way.is_none_or(|way| way.letter() == letters[place - 1]),
            Clue::Cells(line, first) => {
                self.lines.get(first + place)
                    == Some(&self.answer.text(&line.0, cell).trim_ascii_end())
            }
        })
    }

    fn quote(&self, clues: &[Clue<'_>], place: usize) -> String {
        let quote = |clue: &Clue<'_>| match *clue {
            Clue::Letters(_) if place == 0 => String::new(),
            Clue::Letters(letters) => {
                format!("; letter {place} is `{}`", letters[place - 1].escape_ascii())
            }
            Clue::Cells(_, first) => match self.lines.get(first + place) {
                Some(line) => format!("; line {} is `{}`", first + place + 1, excerpt(line)),
                None => "; the output ends".into(),
            },
        };
        clues.iter().map(quote).collect()
    }
}
