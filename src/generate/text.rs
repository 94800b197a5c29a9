//! Writes mazes as the text of an input, by walking the words of the layout.

use crate::grid::{Maze, Point};
use crate::problem::{Format, Repeat, Word};
use crate::support::symbol::is_blank;
use std::io::{self, Write};

/// Writes a whole input, with the count of cases or the closing zeros.
pub fn write_input(format: &Format, mazes: &[Maze], out: &mut dyn Write) -> io::Result<()> {
    if format.repeat == Repeat::Counted {
        writeln!(out, "{}", mazes.len())?;
    }
    for (index, maze) in mazes.iter().enumerate() {
        if index > 0 && format.case_gap {
            writeln!(out)?;
        }
        write_case(format, maze, out)?;
    }
    if format.repeat == Repeat::UntilZeros {
        let mut missing = format.layout.header_length();
        for words in format.layout.lines() {
            if missing > 0 {
                writeln!(out, "{}", vec!["0"; words.len()].join(" "))?;
            }
            missing = missing.saturating_sub(words.len());
        }
    }
    Ok(())
}

fn write_case(format: &Format, maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    let size = maze.layer_size();
    let mut other_numbers = maze.numbers.iter().copied();
    let mut number = |word| match word {
        Word::Rows | Word::Side => size.rows as i64,
        Word::Cols => size.cols as i64,
        Word::Layers => maze.layers as i64,
        Word::Limit => maze.limit as i64,
        Word::StartRow => (maze.given_start.row + format.base) as i64,
        Word::StartCol => (maze.given_start.col + format.base) as i64,
        Word::GoalRow => (maze.given_goal.row + format.base) as i64,
        Word::GoalCol => (maze.given_goal.col + format.base) as i64,
        // A number that is skipped, or that only a rule or a reference reads.
        _ => other_numbers.next().unwrap_or(1),
    };
    for words in format.layout.lines() {
        if words[0] == Word::Grid {
            write_grid(format, maze, out)?;
        } else {
            let numbers: Vec<_> = words.iter().map(|&word| number(word).to_string()).collect();
            writeln!(out, "{}", numbers.join(" "))?;
        }
    }
    Ok(())
}

fn write_grid(format: &Format, maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    let size = maze.grid.size();
    let (open, wall) = (format.floor_symbols(), Vec::from_iter(format.wall.chars()));
    let has_colours = format.has_colours();
    let plain_symbol = |point: Point| {
        match &(if maze.grid.is_open(point) { &open } else { &wall })[..] {
            // There is no such character. `complete` refuses a maze that needs one.
            [] => '.',
            &[only] => only,
            &[first, ..] if has_colours => first,
            // With `open = .,` for example, the characters alternate.
            several => several[(point.row + point.col) % several.len()],
        }
    };

    let is_spaced = format.spaced && !format.symbols().any(is_blank);
    let mut own_symbols = maze.symbols.iter().peekable();
    let mut line = String::new();
    for row in 0..size.rows {
        line.clear();
        for col in 0..size.cols {
            let point = Point { row, col };
            if is_spaced && col > 0 {
                line.push(' ');
            }
            if format.numbers.is_some() {
                line += &maze.values[size.index_of(point)].to_string();
            } else {
                let own = own_symbols.next_if(|&&(cell, _)| cell == point);
                line.push(own.map_or_else(|| plain_symbol(point), |&(_, symbol)| symbol));
            }
        }
        writeln!(out, "{line}")?;
        if format.layer_gap && format.has_layers() && (row + 1) % maze.layer_size().rows == 0 {
            writeln!(out)?;
        }
    }
    Ok(())
}
