//! Follows a printed route through the maze, move by move.
//!
//! Nothing here parses coordinates. For each move it tries the neighbours, prints each as the
//! problem would, and keeps those that match the solution's text.
//! So it works for any format of route.
//!
//! Letters do not say which start they begin at, and `{row}` without `{col}` is ambiguous. So the
//! walk keeps a list of candidates: every cell that the route may be on.

use super::Checked;
use crate::grid::{Maze, Point, Step};
use crate::problem::{Answer, Line};
use crate::search::terrain::Terrain;
use crate::support::wording::{counted, excerpt};

/// A part of the output that describes the route.
pub enum RoutePart<'a> {
    /// A letter for each move, such as `RRD`.
    Letters(&'a [u8]),
    /// A line for each cell, from the index `first_line` on.
    Cells { template: &'a Line, first_line: usize },
}

pub struct Walk<'a> {
    pub maze: &'a Maze,
    pub answer: &'a Answer<'a>,
    /// The whole output.
    pub lines: &'a [&'a str],
    /// An answer may give its route more than once, as by cells and by letters. All must agree.
    pub parts: Vec<RoutePart<'a>>,
}

impl Walk<'_> {
    /// Checks that the route goes from a start to a goal in exactly `moves`, ahead of any fire.
    pub fn follow(&self, moves: usize, terrain: Option<&Terrain>) -> Checked<()> {
        let mut candidates: Vec<_> =
            self.maze.open_starts().filter(|&start| self.lines_name(start, 0)).collect();
        if candidates.is_empty() {
            return Err(format!("the route does not begin at the start{}", self.quote(0)));
        }
        for move_number in 1..=moves {
            candidates = self.make_move(&candidates, move_number)?;
            if let Some(terrain) = terrain {
                avoid_fire(terrain, &mut candidates, move_number)?;
            }
        }
        if candidates.iter().any(|&cell| self.maze.is_goal(cell)) {
            return Ok(());
        }
        let moves = counted(moves, "move");
        let mut fault = format!("the route does not end at the goal after {moves}");
        if !self.answer.problem.takes_longer_routes() {
            fault += ", as a shortest one does";
        }
        Err(fault)
    }

    /// The candidates after one more move, of which there is at least one. Moves count from 1.
    fn make_move(&self, candidates: &[Point], move_number: usize) -> Checked<Vec<Point>> {
        let from = candidates[0];
        let mut reached = self.matching_neighbours(candidates, move_number);
        let Some(&first_reached) = reached.first() else {
            return Err(format!("the route makes no step from {from}{}", self.quote(move_number)));
        };

        let grid = &self.maze.grid;
        reached.retain(|&cell| grid.size().contains(cell) && grid.is_open(cell));
        if reached.is_empty() {
            if grid.size().contains(first_reached) {
                return Err(format!("the route enters the wall at {first_reached}"));
            }
            return Err(format!("the route leaves the maze after {from}"));
        }
        reached.sort_unstable();
        reached.dedup();
        Ok(reached)
    }

    /// Where the output may mean this move to lead, even if that is a wall or outside the maze.
    fn matching_neighbours(&self, candidates: &[Point], move_number: usize) -> Vec<Point> {
        let mut neighbours = Vec::new();
        for &cell in candidates {
            for &step in self.maze.steps.iter() {
                let neighbour = step.after(cell, 0);
                if self.letters_name(step, move_number) && self.lines_name(neighbour, move_number) {
                    neighbours.push(neighbour);
                }
            }
        }
        neighbours
    }

    /// Whether all `Letters` have the letter of `step` for this move.
    fn letters_name(&self, step: Step, move_number: usize) -> bool {
        self.parts.iter().all(|part| match part {
            RoutePart::Letters(letters) => letters[move_number - 1] == step.letter(),
            RoutePart::Cells { .. } => true,
        })
    }

    /// Whether all `Cells` have the line of `cell` after this many moves.
    fn lines_name(&self, cell: Point, moves_made: usize) -> bool {
        self.parts.iter().all(|part| match part {
            RoutePart::Letters(_) => true,
            RoutePart::Cells { template, first_line } => {
                let line_of_cell = self.answer.text(&template.pieces, cell);
                self.lines.get(first_line + moves_made) == Some(&line_of_cell.trim_ascii_end())
            }
        })
    }

    /// What the output says of a move, such as "; letter 2 is `R`". Move 0 stands for the start.
    fn quote(&self, move_number: usize) -> String {
        self.parts.iter().map(|part| self.quote_part(part, move_number)).collect()
    }

    fn quote_part(&self, part: &RoutePart<'_>, move_number: usize) -> String {
        match part {
            RoutePart::Letters(_) if move_number == 0 => String::new(),
            RoutePart::Letters(letters) => {
                let letter = letters[move_number - 1].escape_ascii();
                format!("; letter {move_number} is `{letter}`")
            }
            RoutePart::Cells { first_line, .. } => {
                let index = first_line + move_number;
                match self.lines.get(index) {
                    Some(line) => format!("; line {} is `{}`", index + 1, excerpt(line)),
                    None => "; the output ends".into(),
                }
            }
        }
    }
}

/// Drops the candidates that are burning after this many moves. At least one must be left.
fn avoid_fire(terrain: &Terrain, candidates: &mut Vec<Point>, move_number: usize) -> Checked<()> {
    let first = candidates[0];
    let time = move_number as u64;
    candidates.retain(|&cell| !terrain.is_burning(terrain.indexing.index_of(cell), time));
    if candidates.is_empty() {
        return Err(format!("the route enters {first} on move {move_number}, when it is burning"));
    }
    Ok(())
}
