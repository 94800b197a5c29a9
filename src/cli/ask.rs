//! `maze draw --ask`: a dialogue on stderr, so that stdout holds only the picture.

use crate::draw::{Pen, Picture};
use crate::grid::{Grid, Maze, Point};
use crate::support::error::{Error, Result};
use std::io::{self, BufRead, BufWriter, Read, Write};

const LONGEST_REPLY: u64 = 1024;

pub fn for_ends(maze: &mut Maze, pen: Pen) -> Result<()> {
    let mut picture = Picture::of(maze);
    picture.ends.clear();
    pen.draw_with_rulers(&picture, &mut BufWriter::new(io::stderr()))?;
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
        let last = grid.size().bottom_right();
        let objection = match Point::parse(&String::from_utf8_lossy(&reply)) {
            None => "Type two numbers, the row and then the column, such as 0,0.".into(),
            Some(cell) if !grid.size().contains(cell) => {
                format!("{cell} is outside the maze; the last cell is {last}.")
            }
            Some(cell) if !grid.is_open(cell) => format!("{cell} is a wall; choose an open cell."),
            Some(cell) => return Ok(cell),
        };
        writeln!(io::stderr(), "{objection}")?;
    }
}
