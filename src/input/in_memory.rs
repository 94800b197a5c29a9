//! Shortcuts for an input that is already in memory, such as a sample or a generated test.

use super::reader::Reader;
use crate::grid::Maze;
use crate::problem::{Case, Format, Problem};
use crate::search::Algorithm;
use crate::support::error::Result;
use std::mem;

pub fn read_all(mut input: &[u8], format: &Format) -> Result<Vec<Case>> {
    Reader::new(&mut input, format).collect()
}

/// Like `read_all`, for a caller that only searches.
pub fn read_mazes(mut input: &[u8], format: &Format) -> Result<Vec<Maze>> {
    let mut mazes = Vec::new();
    Reader::new(&mut input, format).for_each_maze(|_case_number, maze| {
        mazes.push(mem::take(maze));
        Ok(())
    })?;
    Ok(mazes)
}

/// The line of a title in the input. We skip titles, but someone else's program would not.
pub fn title_in(mut input: &[u8], format: &Format) -> Option<usize> {
    let mut reader = Reader::new(&mut input, format);
    reader.for_each_maze(|_case_number, _maze| Ok(())).ok()?;
    reader.line_of_last_title()
}

/// The whole output for a whole input.
pub fn answers_to(mut input: &[u8], problem: &Problem) -> Result<String> {
    let mut output = Vec::new();
    Reader::new(&mut input, problem.format()).for_each_maze(|case_number, maze| {
        let answer = problem.solve(case_number, maze, Algorithm::Auto);
        answer.write(&mut output)?;
        Ok(())
    })?;
    Ok(String::from_utf8_lossy(&output).into_owned())
}
