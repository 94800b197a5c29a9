//! Looks at the whole situation after reading has failed, and may replace the error's hint with a
//! better one. So nothing here can change an answer.
//!
//! To add a hint, write a function from `Situation` to `Option<String>` and list it in `explain`. If it
//! needs a fact that only one of the readers knows, record that fact in `History`.

use super::alphabet::{Alphabet, Kind, digit};
use super::lines::FIRST_CHUNK;
use super::titles::is_title_before_data;
use crate::grid::Size;
use crate::problem::{Format, Repeat, Word};
use crate::support::error::Error;
use crate::support::symbol::{self, is_blank};

/// What the reader has seen so far.
#[derive(Default)]
pub struct History {
    /// Whether any numbers or rows have been read.
    pub has_data: bool,
    /// The cells of all the grids, and the size of the last maze.
    pub cells: usize,
    pub last_size: Size,
    /// The number and the text of the last line that was skipped as a title.
    pub last_title: Option<(usize, String)>,
    /// The line of the input's first number, if that number was alone on it.
    pub lone_number_line: Option<usize>,
    /// Whether a line of the layout was split over several lines, and then had numbers left over.
    pub is_misaligned: bool,
    /// Whether a row of the wrong width had as many cells as the maze has rows.
    pub sides_look_swapped: bool,
    /// Where digits are cells, a count of 1 and a side of 1 pass for a whole maze of one cell.
    pub spare_row_follows_one_cell: bool,
}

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
    let rules = [markup, missing_header, square_header, unexpected_case_count, swapped_sides];
    let Some(hint) = rules.iter().find_map(|rule| rule(situation)) else { return error };
    error.hint(hint)
}

/// A web page, a chat or a source file has left markup around the pasted input. We only name it,
/// because removing it would be a guess.
fn markup(situation: &Situation<'_>) -> Option<String> {
    let name = |line| name_markup(line, situation.alphabet);
    // Markup can make the header look like a title, and then the error comes on a later line.
    let title = situation.history.last_title.as_ref().filter(|_| !situation.history.has_data);
    name(situation.text).or_else(|| name(&title?.1))
}

/// After any titles, the input is nothing but rows of one shape. If cells are digits, the first of
/// them was taken for a header, and the error itself is about its size.
fn missing_header(situation: &Situation<'_>) -> Option<String> {
    let is_cell = |symbol| situation.alphabet.kind(symbol).is_cell();
    let is_row = |line: &str| line.chars().all(|it| is_cell(it) || is_blank(it) || it == ',');
    let lines = symbol::lines(situation.opening).map(|line| line.trim_matches(is_blank));
    let is_title = |line: &&str| !is_row(line) && is_title_before_data(line, situation.alphabet);
    let mut rows: Vec<_> = lines.filter(|line| !line.is_empty() && !is_title(line)).collect();
    let is_whole = situation.opening.len() < FIRST_CHUNK;
    if !is_whole && rows.len() > 1 {
        rows.pop();
    }
    // For each character, whether it is a cell.
    let shape = |line: &str| line.trim_end_matches(',').chars().map(is_cell).collect::<Vec<_>>();
    let first = shape(rows.first()?);
    let cols = first.iter().filter(|&&is_cell| is_cell).count();
    let may_be_header =
        rows[0].contains(|it| digit(it).is_some()) && (cols == 1 || cols == 2 && rows.len() == 1);
    let are_alike = rows.iter().all(|row| is_row(row) && shape(row) == first);
    let size = if is_whole { format!("{}x{cols}", rows.len()) } else { "ROWSxCOLS".into() };
    let cause = "the header is missing: the input starts with a row";
    let is_missing = situation.format.layout.has_size() && cols > 0 && !may_be_header && are_alike;
    is_missing.then(|| format!("{cause}; add the header, or add --input grid --size {size}"))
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
    is_square.then(|| "if line 1 is the side of a square maze, add --input 'side / grid'".into())
}

fn swapped_sides(situation: &Situation<'_>) -> Option<String> {
    let hint = match situation.format.layout.words().find(|word| word.is_size()) {
        Some(Word::Rows) => "the first number is the rows and the second the columns",
        _ => "this problem's header does not give the rows before the other sides",
    };
    situation.history.sides_look_swapped.then(|| format!("{hint}; are they swapped?"))
}

/// The input starts with the number of cases, although the problem has no such line.
fn unexpected_case_count(situation: &Situation<'_>) -> Option<String> {
    let Situation { format, history, line, text, .. } = situation;
    let is_lone_number =
        !text.is_empty() && text.trim().chars().all(|symbol| digit(symbol).is_some());
    let is_likely = match history.lone_number_line {
        Some(first) if format.repeat == Repeat::Once => {
            // The header of a square maze is a lone number too. A count is then read as the
            // header, and the situation comes on the real header.
            let header_lines = format.layout.lines().iter().take_while(|words| words.len() == 1);
            let may_be_header = (first..first + header_lines.count()).contains(line);
            history.is_misaligned
                || history.spare_row_follows_one_cell
                || may_be_header && is_lone_number
        }
        // A maze of a fixed size has no header, so a count is read as its first row.
        _ => format.size.is_some() && *line == 1 && is_lone_number,
    };
    let count_line = history.lone_number_line.unwrap_or(1);
    let remedy = "but this problem has one case; remove it, or add --repeat counted";
    is_likely.then(|| format!("line {count_line} looks like the number of cases, {remedy}"))
}

/// Each piece of markup, where it comes from, and whether it only counts at the start of a line.
#[rustfmt::skip]
const MARKUP: &[(&[&str], &str, bool)] = &[
    (&["<br>", "<br/>", "<br />", "<p>", "</p>", "<pre>", "<code>", "&nbsp;", "&#", "</"], "HTML", false),
    (&["\\#", "\\*", "\\n", "\\"], "Markdown or string", false),
    (&["//", "/*", "-- ", "% ", "; "], "comment", true),
    (&[">"], "quotation", true),
    (&["\"", "'", "[", "{"], "source code", true),
    (&["`", "**", "|", "- "], "Markdown", true),
];

fn name_markup(line: &str, alphabet: &Alphabet) -> Option<String> {
    let line = line.trim_start().trim_start_matches("```");
    MARKUP.iter().find_map(|&(pieces, origin, is_prefix)| {
        let is_found =
            |piece| if is_prefix { line.starts_with(piece) } else { line.contains(piece) };
        // Text that consists only of the problem's own characters may be real cells.
        let is_foreign = |piece: &str| piece.contains(|it| alphabet.kind(it) == Kind::Unknown);
        let markup = pieces.iter().find(|&&piece| is_found(piece) && is_foreign(piece))?.trim_end();
        let remedy = "remove it from every line, or copy the plain text";
        Some(format!("`{markup}` is {origin} markup; {remedy}"))
    })
}
