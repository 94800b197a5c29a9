//! What `test` and `stress` show of a failure.

use super::terminal;
use crate::draw::{Film, Glyphs, Script};
use crate::error::Result;
use crate::grid::{Maze, Size};
use crate::wording::excerpt;
use std::io::{self, Write};

const MOST_LINES: usize = 20;
const LARGEST_PICTURE: Size = Size { rows: 50, cols: 50 };

/// The start of someone else's output.
pub fn quote(title: &str, text: &str, out: &mut dyn Write) -> Result<()> {
    writeln!(out, "{title}:{}", if text.is_empty() { " nothing" } else { "" })?;
    for (index, line) in text.lines().take(MOST_LINES + 1).enumerate() {
        writeln!(out, "{}", if index < MOST_LINES { excerpt(line) } else { "[and more]".into() })?;
    }
    Ok(())
}

/// Draws a right route, unless the maze is too large to take in.
pub fn picture(maze: &Maze, out: &mut dyn Write) -> Result<()> {
    if LARGEST_PICTURE.contains(maze.grid.size().bottom_right()) {
        let film: Film = Film::shoot(maze, Script::STILL)?;
        writeln!(out, "{}", if film.has_route { "A right route:" } else { "There is no route:" })?;
        terminal::pen(&io::stdout(), Glyphs::Ascii).draw(&film.opening, out)?;
    }
    Ok(())
}
