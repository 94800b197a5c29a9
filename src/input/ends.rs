//! The starts and the goal of one maze, from corners, coordinates and marks.

use super::format::{End, Format};
use super::text::Text;
use crate::error::{Error, Result};
use crate::grid::{Grid, Maze, Point};
use crate::memory;

pub struct Ends {
    format: Format,
    /// The start and the goal that the format's coordinates gave.
    pub given: [Point; 2],
    marked_starts: Vec<Point>,
    marked_goal: Option<Point>,
    marks_seen: Vec<char>,
}

impl Ends {
    pub fn new(format: Format) -> Ends {
        let given = [Point::ORIGIN; 2];
        Ends { format, given, marked_starts: Vec::new(), marked_goal: None, marks_seen: Vec::new() }
    }

    pub fn note_mark(&mut self, mark: char, point: Point, text: &Text<'_>) -> Result<()> {
        if !self.marks_seen.contains(&mark) {
            self.marks_seen.push(mark);
        }
        if self.format.starts.contains(&End::Mark(mark)) {
            memory::push(&mut self.marked_starts, point)?;
        }
        if self.format.goal == End::Mark(mark)
            && let Some(first) = self.marked_goal.replace(point)
        {
            let cause = format!("the goal {mark:?} occurs twice, at {first} and {point}");
            return Err(text.error(cause).hint("a maze has one goal"));
        }
        Ok(())
    }

    pub fn into_maze(self, grid: Grid) -> Result<Maze> {
        if let Some(mark) = self.format.marks().find(|mark| !self.marks_seen.contains(mark)) {
            let role = if self.format.goal == End::Mark(mark) { "goal" } else { "start" };
            return Err(Error::new(format!("the maze has no {mark:?} to mark the {role}")));
        }
        let size = grid.size();
        let mut starts = self.marked_starts;
        for start in self.format.starts {
            let point = match *start {
                End::Corner => Point::ORIGIN,
                End::At(point) => size.require("the start", point)?,
                End::Given => self.given[0],
                End::Mark(_) => continue,
            };
            memory::push(&mut starts, point)?;
        }
        starts.sort_unstable();
        starts.dedup();
        let goal = match self.format.goal {
            End::At(point) => size.require("the goal", point)?,
            End::Given => self.given[1],
            End::Corner | End::Mark(_) => self.marked_goal.unwrap_or(size.bottom_right()),
        };
        Ok(Maze { grid, starts, goal })
    }
}
