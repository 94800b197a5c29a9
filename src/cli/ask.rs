//! `maze draw --ask`: a dialogue on stderr, so that stdout holds only the picture.

use crate::draw::{Pen, Picture};
use crate::grid::{Grid, Maze, Point};
use crate::support::error::{Error, Result};
use std::io::{self, BufRead, BufWriter, Read, Write};

/// In bytes. Without a limit, a stdin that has no line ends would fill the memory.
const LONGEST_REPLY: usize = 1024;

/// Shows the maze, and replaces its start and goal with the cells that the user names.
pub fn for_ends(maze: &mut Maze, marks: &[(Point, char)], pen: Pen) -> Result<()> {
    let mut picture = Picture::of(maze, marks);
    picture.ends.clear();
    pen.draw_with_rulers(&picture, &mut BufWriter::new(io::stderr()))?;
    maze.starts = vec![ask("Start", &maze.grid)?];
    maze.goals = vec![ask("Goal", &maze.grid)?];
    Ok(())
}

/// Asks until a reply names an open cell.
fn ask(role: &str, grid: &Grid) -> Result<Point> {
    let mut stderr = io::stderr();
    loop {
        write!(stderr, "{role} (row,column): ")?;
        let Some(reply) = read_reply() else {
            writeln!(stderr)?;
            return Err(Error::new(format!("no reply gave the {}", role.to_lowercase())));
        };
        match open_cell_in(&reply, grid) {
            Ok(cell) => return Ok(cell),
            Err(objection) => writeln!(stderr, "{objection}")?,
        }
    }
}

/// One line of stdin. `None` if stdin has ended or failed, or the line is too long.
fn read_reply() -> Option<String> {
    let mut stdin = io::stdin().lock().take(LONGEST_REPLY as u64);
    let mut reply = Vec::new();
    stdin.read_until(b'\n', &mut reply).ok()?;
    if reply.is_empty() || reply.len() == LONGEST_REPLY {
        return None;
    }
    Some(String::from_utf8_lossy(&reply).into_owned())
}

/// The open cell that a reply names, or else what to tell the user.
fn open_cell_in(reply: &str, grid: &Grid) -> std::result::Result<Point, String> {
    let Some(cell) = Point::parse(reply) else {
        return Err("Type two numbers, the row and then the column, such as 0,0.".into());
    };
    if !grid.size().contains(cell) {
        let last = grid.size().bottom_right();
        return Err(format!("{cell} is outside the maze; the last cell is {last}."));
    }
    if !grid.is_open(cell) {
        return Err(format!("{cell} is a wall; choose an open cell."));
    }
    Ok(cell)
}
