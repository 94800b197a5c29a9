//! From drafts to the text of an input, word by word of the layout.

use super::Draft;
use crate::grid::{Point, Size};
use crate::problem::{Format, Repeat, Word};
use crate::support::symbol::is_blank;
use std::io::{self, Write};

/// A whole input, with its framing.
pub fn write_input(format: &Format, cases: &[Draft], out: &mut dyn Write) -> io::Result<()> {
    if format.repeat == Repeat::Counted {
        writeln!(out, "{}", cases.len())?;
    }
    for draft in cases {
        for words in format.layout.lines() {
            match words[0] {
                Word::Grid => write_grid(format, draft, out)?,
                _ => write_numbers(words.iter().map(|&word| number(format, draft, word)), out)?,
            }
        }
    }
    if format.repeat == Repeat::UntilZeros {
        let mut missing = format.layout.header_length();
        for words in format.layout.lines() {
            if missing > 0 {
                write_numbers(words.iter().map(|_| 0), out)?;
            }
            missing = missing.saturating_sub(words.len());
        }
    }
    Ok(())
}

fn write_numbers(numbers: impl Iterator<Item = usize>, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(" "))
}

fn number(format: &Format, draft: &Draft, word: Word) -> usize {
    let size = draft.layer_size();
    let spot = |ends: &[Vec<Point>]| ends.iter().flatten().next().copied().unwrap_or(Point::ORIGIN);
    let (starts, goals) = draft.spots.split_at(format.starts.len());
    match word {
        Word::Rows | Word::Side => size.rows,
        Word::Cols => size.cols,
        Word::Layers => draft.layers,
        Word::Limit => draft.limit,
        Word::StartRow => spot(starts).row + format.base,
        Word::StartCol => spot(starts).col + format.base,
        Word::GoalRow => spot(goals).row + format.base,
        Word::GoalCol => spot(goals).col + format.base,
        Word::Skip | Word::Grid => 1,
    }
}

fn write_grid(format: &Format, draft: &Draft, out: &mut dyn Write) -> io::Result<()> {
    let Size { rows, cols } = draft.grid.size();
    let unmarked = |set: &str| -> Vec<char> {
        set.chars().filter(|&symbol| format.marks().all(|mark| mark != symbol)).collect()
    };
    let symbols = [unmarked(&format.wall), unmarked(&format.open)];
    let mut marks = Vec::new();
    for (end, spots) in format.ends().zip(&draft.spots) {
        marks.extend(
            end.mark().into_iter().flat_map(|mark| spots.iter().map(move |&spot| (spot, mark))),
        );
    }
    marks.sort_unstable();
    marks.dedup_by_key(|&mut (spot, _)| spot);
    let mut marks = marks.into_iter().peekable();

    let is_spaced = format.spaced && !format.symbols().any(is_blank);
    let mut line = String::new();
    for row in 0..rows {
        line.clear();
        for col in 0..cols {
            let point = Point { row, col };
            if is_spaced && col > 0 {
                line.push(' ');
            }
            line.push(
                match (
                    marks.next_if(|&(spot, _)| spot == point),
                    &symbols[usize::from(draft.grid.is_open(point))][..],
                ) {
                    (Some((_, symbol)), _) | (None, &[symbol]) => symbol,
                    (None, []) => format.symbols().next().unwrap_or('.'),
                    // Where a kind of cell has several characters, they take turns.
                    (None, several) => several[(row + col) % several.len()],
                },
            );
        }
        writeln!(out, "{line}")?;
        if format.layer_gap && format.has_layers() && (row + 1) % draft.layer_size().rows == 0 {
            writeln!(out)?;
        }
    }
    Ok(())
}
