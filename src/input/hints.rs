//! Looks at the whole situation after reading has failed, and may replace the error's hint with a
//! better one. So nothing here can change an answer.
//!
//! To add a hint, write a function from `Situation` to `Option<String>` and list it in `explain`.
//! If it needs a fact that only one of the readers knows, record that fact in `History`.

use super::alphabet::Alphabet;
use super::buffer::FIRST_CHUNK;
use super::digits::is_digit;
use super::history::History;
use super::markup::name_markup;
use super::titles::is_title_before_data;
use crate::problem::{Format, Repeat, Word};
use crate::support::error::Error;
use crate::support::symbol::{self, is_blank};

/// The situation in which reading failed.
pub struct Situation<'a> {
    pub format: &'a Format,
    pub alphabet: &'a Alphabet,
    pub history: &'a History,
    /// The number and the text of the line on which the reader stopped.
    pub line: usize,
    pub text: &'a str,
    /// The first bytes of the input, if the reader is still near them.
    pub opening: &'a str,
}

/// Gives an error a better hint, if one of the rules recognises what went wrong.
pub fn explain(error: Error, situation: &Situation<'_>) -> Error {
    // The first rule that has a hint wins.
    let rules = [
        markup,
        missing_header,
        square_header,
        unexpected_case_count,
        blank_corridors,
        swapped_sides,
    ];
    for rule in rules {
        if let Some(hint) = rule(situation) {
            return error.hint(hint);
        }
    }
    error
}

/// A web page, a chat or a source file has left markup around the pasted input. We only name it,
/// because removing it would be a guess.
fn markup(situation: &Situation<'_>) -> Option<String> {
    if let Some(hint) = name_markup(situation.text, situation.alphabet) {
        return Some(hint);
    }
    if situation.history.has_data {
        return None;
    }
    // Markup can make the header look like a title, and then the error comes on a later line.
    let title = situation.history.last_title.as_ref()?;
    name_markup(&title.text, situation.alphabet)
}

/// After any titles, the input is nothing but rows of one shape. If cells are digits, the first of
/// them was taken for a header, and the error itself is about its size.
fn missing_header(situation: &Situation<'_>) -> Option<String> {
    if !situation.format.layout.has_size() {
        return None;
    }
    let alphabet = situation.alphabet;
    let mut rows = lines_of_data(situation.opening, alphabet);
    let is_whole_input = situation.opening.len() < FIRST_CHUNK;
    if !is_whole_input && rows.len() > 1 {
        // The last line may be cut short.
        rows.pop();
    }

    let first_row = *rows.first()?;
    let shape = shape_of(first_row, alphabet);
    let cols = shape.iter().filter(|&&is_cell| is_cell).count();
    // Where digits are cells, a first line of `1`, or an only line of `1 1`, may be a header.
    let may_be_header =
        first_row.contains(is_digit) && (cols == 1 || (cols == 2 && rows.len() == 1));
    let are_alike =
        rows.iter().all(|row| is_row(row, alphabet) && shape_of(row, alphabet) == shape);
    if cols == 0 || may_be_header || !are_alike {
        return None;
    }

    let size = if is_whole_input { format!("{}x{cols}", rows.len()) } else { "ROWSxCOLS".into() };
    let cause = "the header is missing: the input starts with a row";
    Some(format!("{cause}; add the header, or add --input grid --size {size}"))
}

/// The lines that are neither blank nor titles.
fn lines_of_data<'a>(text: &'a str, alphabet: &Alphabet) -> Vec<&'a str> {
    let mut lines = Vec::new();
    for line in symbol::lines(text) {
        let line = line.trim_matches(is_blank);
        let is_title = !is_row(line, alphabet) && is_title_before_data(line, alphabet);
        if !line.is_empty() && !is_title {
            lines.push(line);
        }
    }
    lines
}

fn is_row(line: &str, alphabet: &Alphabet) -> bool {
    line.chars().all(|symbol| alphabet.kind(symbol).is_cell() || is_blank(symbol) || symbol == ',')
}

/// For each character, whether it is a cell: `0 1` gives true, false, true.
fn shape_of(row: &str, alphabet: &Alphabet) -> Vec<bool> {
    row.trim_end_matches(',').chars().map(|symbol| alphabet.kind(symbol).is_cell()).collect()
}

/// The header is one number where the problem wants two, and the first row has that many cells.
fn square_header(situation: &Situation<'_>) -> Option<String> {
    let mut lines = symbol::lines(situation.opening).map(|line| line.trim_matches(is_blank));
    let side: usize = lines.next()?.parse().ok()?;
    let row = lines.next()?.replace(is_blank, "");
    let is_square = situation.format.repeat == Repeat::Once
        && situation.format.layout.has(Word::Rows)
        // A row of digits passes for the second number, and then the next row fails.
        && situation.line <= 3
        && row.chars().count() == side
        && row.chars().all(|symbol| situation.alphabet.kind(symbol).is_cell());
    if !is_square {
        return None;
    }
    Some("if line 1 is the side of a square maze, add --input 'side / grid'".into())
}

/// The corridors are drawn as blanks, as in `#  # #`, which we have skipped.
fn blank_corridors(situation: &Situation<'_>) -> Option<String> {
    if !situation.history.spaces_look_open || situation.alphabet.kind(' ').is_cell() {
        return None;
    }
    Some("blanks are skipped here, but they can be open cells: add --open ' '".into())
}

fn swapped_sides(situation: &Situation<'_>) -> Option<String> {
    if !situation.history.sides_look_swapped {
        return None;
    }
    let hint = match situation.format.layout.words().find(|word| word.is_size()) {
        Some(Word::Rows) => "the first number is the rows and the second the columns",
        _ => "this problem's header does not give the rows before the other sides",
    };
    Some(format!("{hint}; are they swapped?"))
}

/// The input starts with the number of cases, although the problem has no such line.
fn unexpected_case_count(situation: &Situation<'_>) -> Option<String> {
    let Situation { format, history, line, text, .. } = situation;
    let is_lone_number = !text.is_empty() && text.trim().chars().all(is_digit);
    let is_likely = match history.lone_number_line {
        Some(first) if format.repeat == Repeat::Once => {
            // The header of a square maze is a lone number too. A count is then read as the
            // header, and the error comes on the real header.
            let header_lines = format.layout.lines().iter().take_while(|words| words.len() == 1);
            let may_be_header = (first..first + header_lines.count()).contains(line);
            history.is_misaligned
                || history.spare_row_follows_one_cell
                || (may_be_header && is_lone_number)
        }
        // A maze of a fixed size has no header, so a count is read as its first row.
        _ => format.size.is_some() && *line == 1 && is_lone_number,
    };
    if !is_likely {
        return None;
    }
    let count_line = history.lone_number_line.unwrap_or(1);
    let remedy = "but this problem has one case; remove it, or add --repeat counted";
    Some(format!("line {count_line} looks like the number of cases, {remedy}"))
}
