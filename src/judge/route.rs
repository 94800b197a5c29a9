//! Where any shortest route is right, this checks the route that a solution printed.
//!
//! Nothing here parses coordinates. For each move it tries the neighbours, prints each as the problem
//! would, and keeps those that match the solution's text. So it works for any format of route.

use crate::grid::{Maze, Point, Step};
use crate::input;
use crate::problem::{Answer, Field, Line, Piece, Problem};
use crate::search::Algorithm;
use crate::support::wording::{counted, difference, excerpt};

/// The error says what is wrong with the output.
type Checked<T> = Result<T, String>;

/// Each maze of an input, with our own answer.
pub struct RouteChecker<'a>(Vec<(Maze, Answer<'a>)>);

/// A part of the output that describes the route.
enum RouteLine<'a> {
    Letters(&'a [u8]),
    /// The template of a line that is printed per cell, and the index of the first such line.
    Cells(&'a Line, usize),
}

impl<'a> RouteChecker<'a> {
    /// `None` if we cannot read the input.
    pub fn new(problem: &'a Problem, input: &[u8]) -> Option<RouteChecker<'a>> {
        let solve = |(mut maze, case): (Maze, usize)| {
            (maze.clone(), problem.solve(case, &mut maze, Algorithm::Auto))
        };
        let mazes = input::read_mazes(input, problem.format()).ok()?;
        Some(RouteChecker(mazes.into_iter().zip(1..).map(solve).collect()))
    }

    pub fn our_output(&self) -> String {
        self.0.iter().map(|(_, answer)| answer.to_text()).collect()
    }

    pub fn fault_in(&self, output: &str) -> Option<String> {
        let lines: Vec<_> = output.lines().collect();
        let check = |first, (maze, answer): &(Maze, Answer<'_>)| {
            PrintedRoute { maze, answer, lines: &lines }.check(first)
        };
        match self.0.iter().try_fold(0, check) {
            Ok(end) => lines.get(end).map(|line| format!("`{}` follows the route", excerpt(line))),
            Err(fault) => Some(fault),
        }
    }

    /// Whether the output would be right, if a route did not have to be a shortest one.
    pub fn accepts_longer_routes(self, output: &str) -> bool {
        let lines: Vec<_> = output.lines().collect();
        let check = |first, (maze, mut answer): (Maze, Answer<'_>)| {
            let end_of = |answer: &Answer<'_>| {
                PrintedRoute { maze: &maze, answer, lines: &lines }.check(first).ok()
            };
            let Some(fewest) = answer.findings.moves else { return end_of(&answer) };
            // Without diagonal moves, all routes between two cells have the same parity.
            let stride = if maze.steps == Step::KING { 1 } else { 2 };
            (fewest..maze.grid.open_cells()).step_by(stride).find_map(|moves| {
                answer.findings.moves = Some(moves);
                end_of(&answer)
            })
        };
        self.0.into_iter().try_fold(0, check).is_some_and(|end| end >= lines.len())
    }
}

/// The output for one case.
struct PrintedRoute<'a> {
    maze: &'a Maze,
    answer: &'a Answer<'a>,
    /// The whole output, without blanks at the ends of lines, or blank lines at its end.
    lines: &'a [&'a str],
}

impl PrintedRoute<'_> {
    /// Checks the lines of one case, from `index` on. Returns where the next case begins.
    fn check(&self, mut index: usize) -> Checked<usize> {
        let moves = self.answer.findings.moves.unwrap_or(0);
        let mut route = Vec::new();
        for line in self.answer.lines() {
            if line.is_per_cell() {
                route.push(RouteLine::Cells(line, index));
                index += moves + 1;
                continue;
            }
            let rows =
                self.answer.findings.distances.as_ref().filter(|_| line.has(Field::Distances));
            for row in 0..rows.map_or(1, |distances| distances.size.rows) {
                let letters = self.check_line(line, index, Point { row, col: 0 })?;
                route.extend(letters.map(|letters| RouteLine::Letters(letters.as_bytes())));
                index += 1;
            }
        }
        if !route.is_empty() {
            self.follow(&route, moves)?;
        }
        Ok(index)
    }

    /// Compares a line apart from its `{letters}`, such as `RRD`, and returns the letters.
    fn check_line(&self, line: &Line, index: usize, here: Point) -> Checked<Option<&str>> {
        let moves = self.answer.findings.moves.unwrap_or(0);
        let found = self.lines.get(index).copied().unwrap_or("");
        // The text before, between and after the `{letters}` of the line.
        let texts = line.0.split(|piece| matches!(piece, Piece::Field(Field::Letters, _)));
        let texts: Vec<_> = texts.map(|pieces| self.answer.text(pieces, here)).collect();
        let rest = found.strip_prefix(&texts[0]).unwrap_or("");
        let has_letters = texts.len() > 1;
        let letters = if has_letters { rest.get(..moves) } else { None };
        if letters.is_some() == has_letters
            && texts.join(letters.unwrap_or("")).trim_ascii_end() == found
        {
            return Ok(letters);
        }
        let length = rest.bytes().take_while(|letter| b"UDLR".contains(letter)).count();
        if has_letters && length != moves && length > 0 {
            return Err(format!("the route has {} cells, not {}", length + 1, moves + 1));
        }
        let expected = self.answer.text(&line.0, here);
        Err(difference(index, Some(&expected), self.lines.get(index).copied()))
    }

    /// Follows the route move by move. Letters do not say which start they begin at, and `{row}`
    /// without `{col}` is ambiguous, so this keeps every cell that the route may be on.
    fn follow(&self, route: &[RouteLine<'_>], moves: usize) -> Checked<()> {
        let grid = &self.maze.grid;
        let mut cells = Vec::from_iter(self.maze.open_starts());
        cells.retain(|&start| self.fits(route, 0, None, start));
        if cells.is_empty() {
            let printed = self.quote(route, 0);
            return Err(format!("the route does not begin at the start{printed}"));
        }
        for moves_made in 1..=moves {
            let before = cells[0];
            for cell in std::mem::take(&mut cells) {
                let fits =
                    |&&step: &&Step| self.fits(route, moves_made, Some(step), step.after(cell, 0));
                cells.extend(self.maze.steps.iter().filter(fits).map(|step| step.after(cell, 0)));
            }
            let Some(&next) = cells.first() else {
                let printed = self.quote(route, moves_made);
                return Err(format!("the route makes no step from {before}{printed}"));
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
        let moves = counted(moves, "move");
        Err(format!("the route does not end at the goal after {moves}, as a shortest one does"))
    }

    /// Whether the route can come to the cell `to`, by `step`, after `moves_made` moves.
    fn fits(&self, route: &[RouteLine], moves_made: usize, step: Option<Step>, to: Point) -> bool {
        route.iter().all(|line| match *line {
            RouteLine::Letters(letters) => {
                step.is_none_or(|step| step.letter() == letters[moves_made - 1])
            }
            RouteLine::Cells(line, first) => {
                self.lines.get(first + moves_made)
                    == Some(&self.answer.text(&line.0, to).trim_ascii_end())
            }
        })
    }

    fn quote(&self, route: &[RouteLine<'_>], moves_made: usize) -> String {
        let quote = |line: &RouteLine<'_>| match *line {
            RouteLine::Letters(_) if moves_made == 0 => String::new(),
            RouteLine::Letters(letters) => {
                format!("; letter {moves_made} is `{}`", letters[moves_made - 1].escape_ascii())
            }
            RouteLine::Cells(_, first) => match self.lines.get(first + moves_made) {
                Some(line) => format!("; line {} is `{}`", first + moves_made + 1, excerpt(line)),
                None => "; the output ends".into(),
            },
        };
        route.iter().map(quote).collect()
    }
}
