//! Writes mazes as the text of an input, by walking the words of the layout.

use crate::grid::Point;
use crate::problem::{Case, Format, Repeat, Word};
use crate::support::symbol::is_blank;
use std::io::{self, Write};

/// Writes a whole input, with the count of cases or the closing zeros.
pub fn write_input(format: &Format, mazes: &[Case], out: &mut dyn Write) -> io::Result<()> {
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

fn write_case(format: &Format, maze: &Case, out: &mut dyn Write) -> io::Result<()> {
    let number =
        |word: Word| maze.number(word) + if word.is_coordinate() { format.base as i64 } else { 0 };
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

fn write_grid(format: &Format, maze: &Case, out: &mut dyn Write) -> io::Result<()> {
    let size = maze.grid.size();
    let (open, wall) = (format.legend.floor(), Vec::from_iter(format.legend.walls()));
    let has_colours = format.legend.has_colours();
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

    let is_spaced = format.spaced && !format.legend.symbols().any(is_blank);
    let mut own_symbols = maze.symbols.iter().peekable();
    let mut line = String::new();
    for row in 0..size.rows {
        line.clear();
        for col in 0..size.cols {
            let point = Point { row, col };
            if is_spaced && col > 0 {
                line.push(' ');
            }
            if format.legend.cell_range().is_some() {
                line += &maze.cell_numbers[size.index_of(point)].to_string();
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
