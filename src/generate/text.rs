//! Writes cases as the text of an input, by walking the words of the layout.

use crate::grid::Point;
use crate::problem::{Case, Format, Legend, Repeat, Word};
use crate::problem::{List, ListFormat, ListWord, Rectangle};
use crate::support::symbol::is_blank;
use std::io::{self, Write};

/// Writes a whole input, with the count of cases or the closing zeros.
pub fn write_input(format: &Format, cases: &[Case], out: &mut dyn Write) -> io::Result<()> {
    if format.repeat == Repeat::Counted {
        writeln!(out, "{}", cases.len())?;
    }
    for (index, case) in cases.iter().enumerate() {
        if index > 0 && format.case_gap {
            writeln!(out)?;
        }
        write_case(format, case, out)?;
    }
    if format.repeat == Repeat::UntilZeros {
        write_closing_zeros(format, out)?;
    }
    Ok(())
}

/// The lines of a header, with 0 for every number.
fn write_closing_zeros(format: &Format, out: &mut dyn Write) -> io::Result<()> {
    let mut written = 0;
    for words in format.layout.lines() {
        if written >= format.layout.header_length() {
            break;
        }
        let zeros = vec!["0"; words.len()];
        writeln!(out, "{}", zeros.join(" "))?;
        written += words.len();
    }
    Ok(())
}

fn write_case(format: &Format, case: &Case, out: &mut dyn Write) -> io::Result<()> {
    for words in format.layout.lines() {
        if words[0] == Word::Grid {
            write_grid(format, case, out)?;
        } else if let Some(list) = &format.list
            && words[0] == Word::List
        {
            write_list(list, format.base, &case.list, out)?;
        } else {
            let numbers: Vec<String> =
                words.iter().map(|&word| number_as_written(format, case, word)).collect();
            writeln!(out, "{}", numbers.join(" "))?;
        }
    }
    Ok(())
}

/// A case counts its coordinates from 0, and the input may count them from 1.
fn number_as_written(format: &Format, case: &Case, word: Word) -> String {
    let base = if word.is_coordinate() { format.base as i64 } else { 0 };
    (case.number(word) + base).to_string()
}

fn write_list(
    format: &ListFormat,
    base: usize,
    list: &List,
    out: &mut dyn Write,
) -> io::Result<()> {
    for line in 0..list.lines {
        let cells = list.cells_of(line);
        let mut numbers = list.numbers_of(line).iter();
        let mut separator = "";
        for &word in &format.words {
            let number = match word {
                ListWord::Row(index) => (area_of(format, cells, index).rows.start + base) as i64,
                ListWord::Col(index) => (area_of(format, cells, index).cols.start + base) as i64,
                ListWord::EndRow => (area_of(format, cells, 0).rows.end + base) as i64,
                ListWord::EndCol => (area_of(format, cells, 0).cols.end + base) as i64,
                ListWord::Number(range) => numbers.next().copied().unwrap_or(range.low),
            };
            write!(out, "{separator}{number}")?;
            separator = " ";
        }
        writeln!(out)?;
    }
    Ok(())
}

/// The rectangle of a line, or else its cell at `index` as a rectangle of one cell. A case may keep
/// any two opposite corners, so the top left one has to be worked out.
fn area_of(format: &ListFormat, cells: &[Point], index: usize) -> Rectangle {
    if format.is_rectangles() {
        Rectangle::between(cells[0], cells[1])
    } else {
        Rectangle::between(cells[index], cells[index])
    }
}

fn write_grid(format: &Format, case: &Case, out: &mut dyn Write) -> io::Result<()> {
    let size = case.grid.size();
    let ordinary = OrdinaryCells::new(&format.legend);
    let has_numbers = format.legend.cell_range().is_some();
    // If a blank is itself a cell, blanks cannot also stand between the cells.
    let is_spaced = format.spaced && !format.legend.symbols().any(is_blank);
    let has_layer_gaps = format.layer_gap && format.has_layers();

    // The symbols are in reading order, so only the next one can be on the current cell.
    let mut symbols = case.symbols.iter().peekable();
    let mut line = String::new();
    for row in 0..size.rows {
        line.clear();
        for col in 0..size.cols {
            let cell = Point { row, col };
            if is_spaced && col > 0 {
                line.push(' ');
            }
            if has_numbers {
                line += &case.cell_numbers[size.index_of(cell)].to_string();
            } else if let Some(&(_, symbol)) = symbols.next_if(|&&(point, _)| point == cell) {
                line.push(symbol);
            } else {
                line.push(ordinary.character_at(cell, case.grid.is_open(cell)));
            }
        }
        writeln!(out, "{line}")?;
        if has_layer_gaps && (row + 1).is_multiple_of(case.layer_size().rows) {
            writeln!(out)?;
        }
    }
    Ok(())
}

/// The characters for the cells that have no symbol of their own.
struct OrdinaryCells {
    floor: Vec<char>,
    walls: Vec<char>,
    has_colours: bool,
}

impl OrdinaryCells {
    fn new(legend: &Legend) -> OrdinaryCells {
        let walls = legend.walls().collect();
        OrdinaryCells { floor: legend.floor(), walls, has_colours: legend.has_colours() }
    }

    fn character_at(&self, cell: Point, is_open: bool) -> char {
        let choices = if is_open { &self.floor } else { &self.walls };
        if choices.is_empty() {
            // There is no such character. `complete` refuses a case that needs one.
            '.'
        } else if choices.len() == 1 || self.has_colours {
            choices[0]
        } else {
            // With `open = .,` for example, the characters alternate.
            choices[(cell.row + cell.col) % choices.len()]
        }
    }
}
