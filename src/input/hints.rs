//! Every hint that the reader gives. A hint is chosen only after reading has failed, so it can
//! never change an answer.
//!
//! An error gets its first hint where it is raised, from a constant or a `for_` function below.
//! Then `explain` tries the `RULES`, which look at the whole situation and may replace that hint.
//!
//! To add a hint, write a function from `Failure` to `Option<String>` and list it in `RULES`. If it
//! needs a fact that only one of the readers knows, record that fact in `History`.

use super::alphabet::{Alphabet, Kind, digit};
use super::source::FIRST_CHUNK;
use super::surroundings::is_title_before_data;
use crate::grid::Size;
use crate::problem::{Format, Repeat, Word};
use crate::support::error::Error;
use crate::support::symbol::{self, is_blank, narrow};
use crate::support::wording::counted;

/// The first rule that returns a hint wins.
const RULES: &[Rule] =
    &[markup, missing_header, square_header, header_order, unexpected_case_count, swapped_sides];

type Rule = fn(&Failure<'_>) -> Option<String>;

/// What the reader has seen so far.
#[derive(Default)]
pub struct History {
    /// Whether any numbers or rows have been read.
    pub has_data: bool,
    pub last_title: Option<Title>,
    /// The line of the input's first number, if that number was alone on it.
    pub lone_number_line: Option<usize>,
    /// Whether a line of the layout was split over several lines, and then had numbers left over.
    pub is_misaligned: bool,
    /// Whether a row of the wrong width had as many cells as the maze has rows.
    pub sides_look_swapped: bool,
}

/// A line that was skipped because it is not data.
pub struct Title {
    pub line: usize,
    pub text: String,
}

/// The situation in which reading failed.
pub struct Failure<'a> {
    pub format: &'a Format,
    pub alphabet: &'a Alphabet,
    pub history: &'a History,
    /// The number and the text of the line on which the reader stopped.
    pub line: usize,
    pub text: String,
    /// The first bytes of the input, if the reader is still near them.
    pub opening: &'a str,
}

/// Gives an error a better hint, if one of the rules recognises what went wrong.
pub fn explain(error: Error, failure: &Failure<'_>) -> Error {
    match RULES.iter().find_map(|rule| rule(failure)) {
        Some(hint) => error.hint(hint),
        None => error,
    }
}

/// A web page, a chat or a source file has left markup around the pasted input. We only name it,
/// because removing it would be a guess.
fn markup(failure: &Failure<'_>) -> Option<String> {
    let hint = name_markup(&failure.text, failure.alphabet);
    if hint.is_some() || failure.history.has_data {
        return hint;
    }
    // Markup can make the header look like a title, and then the error comes on a later line.
    name_markup(&failure.history.last_title.as_ref()?.text, failure.alphabet)
}

/// After any titles, the input is nothing but rows of one shape. If cells are digits, the first of
/// them was taken for a header, and the error itself is about its size.
fn missing_header(failure: &Failure<'_>) -> Option<String> {
    let is_cell = |symbol| failure.alphabet.kind(symbol).is_cell();
    let is_row = |line: &str| line.chars().all(|it| is_cell(it) || is_blank(it) || it == ',');
    let lines = symbol::lines(failure.opening).map(|line| line.trim_matches(is_blank));
    let is_title = |line: &&str| !is_row(line) && is_title_before_data(line, failure.alphabet);
    let mut rows: Vec<_> = lines.filter(|line| !line.is_empty() && !is_title(line)).collect();
    let is_whole = failure.opening.len() < FIRST_CHUNK;
    if !is_whole && rows.len() > 1 {
        rows.pop();
    }
    // For each character, whether it is a cell.
    let shape = |line: &str| line.trim_end_matches(',').chars().map(is_cell).collect::<Vec<_>>();
    let first = shape(rows.first()?);
    let cols = first.iter().filter(|&&is_cell| is_cell).count();
    let may_be_header =
        rows[0].contains(|it| digit(it).is_some()) && (cols == 1 || cols == 2 && rows.len() == 1);
    if !failure.format.layout.has_size()
        || cols == 0
        || may_be_header
        || !rows.iter().all(|row| is_row(row) && shape(row) == first)
    {
        return None;
    }
    let size = if is_whole { format!("{}x{cols}", rows.len()) } else { "ROWSxCOLS".into() };
    Some(format!(
        "the header is missing: the input starts with a row; add the header, or add --input grid --size {size}"
    ))
}

/// The header is one number where the problem wants two, and the first row has that many cells.
fn square_header(failure: &Failure<'_>) -> Option<String> {
    let mut lines = symbol::lines(failure.opening).map(|line| line.trim_matches(is_blank));
    let side: usize = lines.next()?.parse().ok()?;
    let row = lines.next()?.replace(is_blank, "");
    let is_square = failure.format.repeat == Repeat::Once
        && failure.format.layout.has(Word::Rows)
        // A row of digits passes for the second number, and then the next row fails.
        && failure.line <= 3
        && row.chars().count() == side
        && row.chars().all(|symbol| failure.alphabet.kind(symbol).is_cell());
    is_square.then(|| "if line 1 is the side of a square maze, add --input 'side / grid'".into())
}

/// The sides look swapped, in a problem for which the wording of `swapped_sides` would be wrong.
fn header_order(failure: &Failure<'_>) -> Option<String> {
    let first_size_word = failure.format.layout.words().find(|word| word.is_size());
    if !failure.history.sides_look_swapped || first_size_word == Some(Word::Rows) {
        return None;
    }
    Some(
        "this problem's header does not start with the rows; are its numbers in the right order?"
            .into(),
    )
}

fn swapped_sides(failure: &Failure<'_>) -> Option<String> {
    if !failure.history.sides_look_swapped {
        return None;
    }
    Some("the first number is the rows and the second the columns; are they swapped?".into())
}

/// The input starts with the number of cases, although the problem has no such line.
fn unexpected_case_count(failure: &Failure<'_>) -> Option<String> {
    let Failure { format, history, line, text, .. } = failure;
    let is_lone_number =
        !text.is_empty() && text.trim().chars().all(|symbol| digit(symbol).is_some());
    let is_likely = match history.lone_number_line {
        Some(first) if format.repeat == Repeat::Once => {
            // The header of a square maze is a lone number too. A count is then read as the
            // header, and the failure comes on the real header.
            let header_lines = format.layout.lines().iter().take_while(|words| words.len() == 1);
            let may_be_header = (first..first + header_lines.count()).contains(line);
            history.is_misaligned || may_be_header && is_lone_number
        }
        // A maze of a fixed size has no header, so a count is read as its first row.
        _ => format.size.is_some() && *line == 1 && is_lone_number,
    };
    if is_likely { Some(for_case_count(history)) } else { None }
}

// The hints that are given where an error is raised.

pub const NOT_UTF8: &str = "save it as UTF-8; PowerShell's `>` can write UTF-16";
pub const ONE_GOAL: &str = "a maze has one goal";
pub const ONE_ROW_PER_LINE: &str = "put each row on a line of its own";
pub const AMBIGUOUS_ELLIPSIS: &str = "a blog turned runs of dots into …; type the dots out";

pub fn for_case_count(history: &History) -> String {
    let line = history.lone_number_line.unwrap_or(1);
    format!(
        "line {line} looks like the number of cases, but this problem has one case; \
         remove it, or add --repeat counted"
    )
}

pub fn for_empty_input(expected: &str) -> String {
    format!("it should start with {expected}")
}

pub fn for_point_outside(base: usize) -> String {
    format!("this problem counts rows and columns from {base}")
}

/// If no numbers have been found yet, they may have been on a line that was skipped as a title.
pub fn for_missing_numbers(error: Error, history: &History) -> Error {
    match history.last_title {
        Some(Title { line, .. }) if !history.has_data => {
            error.hint(format!("line {line} was skipped as a title: numbers must stand alone"))
        }
        _ => error,
    }
}

/// Where in the maze the reading of a row failed.
pub struct RowPosition {
    pub size: Size,
    pub row: usize,
    pub col: usize,
    pub on_header_line: bool,
}

pub fn for_wrong_width(error: Error, cells: usize, has_ellipsis: bool, at: RowPosition) -> Error {
    if has_ellipsis {
        error.hint("each … stands for two or more dots; type them out")
    } else if at.on_header_line && at.row > 0 && cells > 2 * at.size.cols {
        error.hint(format!("the whole maze on one line would have {} cells", at.size.cells()))
    } else {
        error
    }
}

pub fn for_unknown_character(error: Error, symbol: char, at: RowPosition) -> Error {
    match narrow(symbol) {
        ',' | '、' => error.hint("remove the commas between the cells, or turn them into blanks"),
        '0'..='9' if at.on_header_line && at.row == 0 => error.hint(
            "the header has more numbers than this problem expects; check --problem or --input",
        ),
        '0' | '1' => error.hint("for a 0/1 grid, add --open 0 --wall 1 (or --open 1 --wall 0)"),
        _ if at.col >= at.size.cols => error.hint("the row is complete without it; remove it"),
        _ if at.col == 0 && at.row > 0 => error.hint(format!(
            "if the maze ends here, it has {} and the header says {}",
            counted(at.row, "row"),
            at.size.rows
        )),
        _ => error.hint(
            "name other cell characters with --open and --wall, and marks with --from and --to; \
             or let `maze learn` find them",
        ),
    }
}

// Recognising markup.

fn name_markup(line: &str, alphabet: &Alphabet) -> Option<String> {
    let line = line.trim_start();
    let is_code_fence = line.starts_with("```");
    let candidates = [
        (enclosed(line, '<', '>'), "HTML"),
        (enclosed(line, '&', ';'), "HTML"),
        (escape(line), "Markdown or string"),
        (prefix(line, &["//", "/*", "-- ", "% ", "; "]), "comment"),
        (prefix(line, &[">"]), "quotation"),
        (prefix(line, &["\"", "'", "[", "{"]), "source code"),
        (if is_code_fence { None } else { prefix(line, &["`", "**", "|", "- "]) }, "Markdown"),
    ];
    for (found, origin) in candidates {
        // Text that consists only of the problem's own characters may be real cells.
        if let Some(markup) = found
            && markup.chars().any(|symbol| alphabet.kind(symbol) == Kind::Unknown)
        {
            return Some(format!(
                "`{markup}` is {origin} markup; remove it from every line, or copy the plain text"
            ));
        }
    }
    None
}

/// Finds an HTML tag such as `<br>`, or an entity such as `&nbsp;`.
fn enclosed(line: &str, open: char, close: char) -> Option<&str> {
    line.match_indices(open).find_map(|(start, _)| {
        let inside = line[start + 1..].split_once(close)?.0;
        let is_name = inside.trim_start_matches(['/', '#']).starts_with(char::is_alphanumeric);
        let is_markup = is_name && !inside.contains(char::is_control);
        if is_markup { Some(&line[start..][..inside.len() + 2]) } else { None }
    })
}

/// Finds a backslash, with the character after it if that is safe to print.
fn escape(line: &str) -> Option<&str> {
    let start = line.find('\\')?;
    match line.get(start..start + 2) {
        Some(pair) if !pair.contains(char::is_control) => Some(pair),
        _ => Some("\\"),
    }
}

fn prefix<'a>(line: &str, prefixes: &[&'a str]) -> Option<&'a str> {
    prefixes.iter().find(|prefix| line.starts_with(*prefix)).map(|prefix| prefix.trim_end())
}
