//! How many moves a printed route has, where it need not be a shortest one.

use super::Reading;
use crate::grid::{Maze, Point, Step};
use crate::problem::{Answer, Field, Line, Piece};
use std::collections::HashSet;

/// The lengths that the route printed from `first_line` on may have. It is empty if there is none.
pub fn printed_lengths(
    maze: &Maze,
    answer: &Answer<'_>,
    reading: Reading<'_>,
    first_line: usize,
    fewest_moves: usize,
) -> Vec<usize> {
    let mut index = first_line;
    for template in answer.lines() {
        let rest = reading.lines.get(index..).unwrap_or(&[]);
        if template.has(Field::Letters) {
            return Vec::from_iter(length_by_letters(template, rest.first().unwrap_or(&"")));
        }
        if template.is_per_cell() && reading.is_last_case {
            let lines_left = reading.lines.len().saturating_sub(first_line);
            return Vec::from_iter(length_by_count_of_lines(answer, lines_left));
        }
        if template.is_per_cell() {
            return lengths_by_goals(maze, answer, template, rest);
        }
        index += answer.repeats_of(template);
    }
    every_possible_length(maze, fewest_moves)
}

/// For an answer that has only a length, and no route to count.
fn every_possible_length(maze: &Maze, fewest_moves: usize) -> Vec<usize> {
    // Without diagonal moves, the routes between two cells are all even or all odd in length.
    let stride = if maze.steps == Step::KING { 1 } else { 2 };
    (fewest_moves..maze.grid.open_cells()).step_by(stride).collect()
}

/// With the template `Route: {letters}`, the line `Route: DDR` has 4 letters, and 3 are moves.
fn length_by_letters(template: &Line, line: &str) -> Option<usize> {
    let mut letters = count_letters(line);
    for piece in &template.pieces {
        if let Piece::Text(text) = piece {
            letters = letters.checked_sub(count_letters(text))?;
        }
    }
    // A template may print the route more than once.
    let copies = template.fields().filter(|&field| field == Field::Letters).count();
    if letters > 0 { Some(letters / copies) } else { None }
}

fn count_letters(text: &str) -> usize {
    text.bytes().filter(|letter| b"UDLR".contains(letter)).count()
}

/// The last case has all the lines that are left. Take away its other lines, and the rest name the
/// cells of the route, which has one move fewer than cells.
fn length_by_count_of_lines(answer: &Answer<'_>, lines_left: usize) -> Option<usize> {
    let mut lines_of_cells = lines_left;
    let mut copies = 0;
    for template in answer.lines() {
        if template.is_per_cell() {
            copies += 1;
        } else {
            lines_of_cells = lines_of_cells.checked_sub(answer.repeats_of(template))?;
        }
    }
    (lines_of_cells / copies).checked_sub(1)
}

/// The next case's lines follow, so the route may end at any line that names a goal.
fn lengths_by_goals(
    maze: &Maze,
    answer: &Answer<'_>,
    template: &Line,
    lines: &[&str],
) -> Vec<usize> {
    let line_of = |&goal: &Point| answer.text(&template.pieces, goal).trim_ascii_end().to_owned();
    let lines_of_goals: HashSet<String> = maze.goals.iter().map(line_of).collect();
    let most_lines = lines.len().min(maze.grid.size().cells() + 1);
    // The first line names the start, so a line's index is the number of moves up to its cell.
    (0..most_lines).filter(|&moves| lines_of_goals.contains(lines[moves])).collect()
}
