//! `maze draw --ask`: a dialogue on stderr, so that stdout holds only the picture.

use crate::draw::{Pen, Picture};
use crate::grid::{Grid, Maze, Point};
use crate::support::error::{Error, Result};
use std::io::{self, BufRead, BufWriter, Read, Write};

const LONGEST_REPLY: u64 = 1024;

pub fn for_ends(maze: &mut Maze, pen: Pen) -> Result<()> {
    pen.draw_with_rulers(&Picture::of(maze).without_ends(), &mut BufWriter::new(io::stderr()))?;
    maze.starts = vec![ask("Start", &maze.grid)?];
    maze.goals = vec![ask("Goal", &maze.grid)?];
    Ok(())
}

fn ask(role: &str, grid: &Grid) -> Result<Point> {
    loop {
        write!(io::stderr(), "{role} (row,column): ")?;
        let mut reply = Vec::new();
        let length =
            io::stdin().lock().take(LONGEST_REPLY).read_until(b'\n', &mut reply).unwrap_or(0);
        if length == 0 || length as u64 == LONGEST_REPLY {
            writeln!(io::stderr())?;
            return Err(Error::new(format!("no reply gave the {}", role.to_lowercase())));
        }
        let objection = match Point::parse(&String::from_utf8_lossy(&reply)) {
            None => "Type two numbers, the row and then the column, such as 0,0.".into(),
            Some(point) if !grid.size().contains(point) => {
                format!(
                    "{point} is outside the maze; the last cell is {}.",
                    grid.size().bottom_right()
                )
            }
            Some(point) if !grid.is_open(point) => {
                format!("{point} is a wall; choose an open cell.")
            }
            Some(point) => return Ok(point),
        };
        writeln!(io::stderr(), "{objection}")?;
    }
}
