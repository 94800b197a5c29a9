//! The careful reader: it takes any line of cells, and names whatever is wrong with it.
//!
//! A line holds one row. The only exception is a first line that holds the whole maze, which is
//! what pasting often makes of it.

use super::alphabet::{Alphabet, Kind};
use super::hints::History;
use super::lines::Lines;
use super::row::Row;
use crate::grid::{Grid, Point, Size};
use crate::problem::Case;
use crate::support::error::{Error, Result};
use crate::support::symbol::narrow;
use crate::support::wording::counted;

/// The rows of one maze that have been read so far. The fast readers add to it too.
pub struct Rows<'a> {
    pub grid: &'a mut Grid,
    pub count: usize,
    pub marks: &'a mut Vec<(Point, char)>,
}

impl<'a> Rows<'a> {
    /// The rows will replace those of `case`.
    pub fn new(case: &'a mut Case, size: Size) -> Rows<'a> {
        case.grid.restart(size);
        case.symbols.clear();
        Rows { grid: &mut case.grid, count: 0, marks: &mut case.symbols }
    }

    pub fn missing(&self) -> usize {
        self.grid.size().rows - self.count
    }

    pub fn early_end(&self) -> String {
        let (found, wanted) = (counted(self.count, "row"), counted(self.grid.size().rows, "row"));
        format!("the input ends after {found}, but the header says {wanted}")
    }

    pub fn add(&mut self, cells: &[char], alphabet: &Alphabet) {
        let words = self.grid.rows_mut(self.count, 1);
        words.fill(0);
        for (col, &symbol) in cells.iter().enumerate() {
            let kind = alphabet.kind(symbol);
            words[col / 64] |= u64::from(kind != Kind::Wall) << (col % 64);
            if kind == Kind::Mark {
                let mark = alphabet.cell(symbol).map_or(symbol, |(mark, _)| mark);
                self.marks.push((Point { row: self.count, col }, mark));
            }
        }
        self.count += 1;
    }
}

pub struct UntidyReader<'a, 'source, 'maze> {
    pub lines: &'a mut Lines<'source>,
    pub alphabet: &'a Alphabet,
    pub history: &'a mut History,
    pub rows: &'a mut Rows<'maze>,
    /// The line of the numbers before the rows.
    pub header_line: usize,
}

impl UntidyReader<'_, '_, '_> {
    #[inline(never)]
    pub fn read_line(&mut self) -> Result<()> {
        let (alphabet, first_row, size) = (self.alphabet, self.rows.count, self.rows.grid.size());
        let is_blank = |symbol| alphabet.kind(symbol) == Kind::Blank;
        let mut spacing = Spacing::default();
        loop {
            let is_last = self.rows.missing() == 1;
            // A row that is not the last must show whether its line goes on.
            let is_enough = |text: &str| {
                let row = Row::parse(text, alphabet, size.cols, false);
                is_last && row.cells.len() >= size.cols || !row.rest.chars().all(is_blank)
            };
            if !self.lines.find_text(is_blank, is_enough)? {
                return Err(self.lines.error(self.rows.early_end()));
            }
            let on_header_line = self.lines.number == self.header_line;
            let mut row = Row::parse(self.lines.rest(), alphabet, size.cols, on_header_line);
            let earlier_rows = self.rows.count - first_row;
            let next = row.rest.trim_start_matches(is_blank).chars().next();
            let more_cells_follow = next.is_some_and(|symbol| alphabet.kind(symbol).is_cell());

            // A maze on one line may share that line with whatever comes next.
            let shares_line = earlier_rows > 0 || on_header_line;
            let is_set_apart = row.rest.starts_with(is_blank) || row.text.ends_with(is_blank);
            if let Some(symbol) = next
                && !more_cells_follow
                && !(is_last && shares_line && is_set_apart)
            {
                return Err(self.unknown_character(symbol, row.cells.len()));
            }
            if !row.restore_dots(alphabet, size.cols) {
                let cause =
                    format!("the … in this row can fill {} columns in several ways", size.cols);
                let hint = "a blog turned runs of dots into …; type the dots out";
                return Err(self.lines.error(cause).hint(hint));
            }
            // The line must hold either one row or all of them.
            let may_continue = first_row == 0 && !is_last;
            let may_end = earlier_rows == 0 || is_last;
            let is_allowed = if more_cells_follow { may_continue } else { may_end };
            if row.cells.len() != size.cols || !is_allowed {
                return Err(self.wrong_width(earlier_rows * size.cols));
            }
            if earlier_rows > 0 || more_cells_follow {
                spacing.note(&row, more_cells_follow, is_blank);
            }
            self.rows.add(&row.cells, alphabet);
            let bytes_left = if next.is_some() { row.rest.len() } else { 0 };
            self.lines.leave(bytes_left);
            self.lines.bytes_since_row = 0;
            if !more_cells_follow {
                self.lines.line.is_closed = !shares_line;
                break;
            }
        }
        if spacing.is_ambiguous() {
            let cause = format!("this line does not split into rows of {}", size.cols);
            return Err(self.lines.error(cause).hint("put each row on a line of its own"));
        }
        Ok(())
    }

    /// Counts the rest of the line on top of its `cells` so far, in order to report its width.
    fn wrong_width(&mut self, mut cells: usize) -> Error {
        // An endless row is refused for its length. Any other is not worth a wait.
        let outcome = self.lines.find_text(|_| false, |text| text.len() < 1 << 16);
        let (rest, size) = (self.lines.rest(), self.rows.grid.size());
        let ellipses = rest.chars().filter(|&it| self.alphabet.kind(it) == Kind::Ellipsis).count();
        cells += ellipses + rest.chars().filter(|&it| self.alphabet.kind(it).is_cell()).count();
        let error = self.lines.error(format!(
            "this row has {}{}, but the header says {}",
            if ellipses > 0 { "at least " } else { "" },
            counted(cells, "cell"),
            counted(size.cols, "column")
        ));
        self.history.sides_look_swapped = ellipses == 0 && cells == size.rows;
        if let Err(unreadable) = outcome {
            unreadable
        } else if ellipses > 0 {
            error.hint("each … stands for two or more dots; type them out")
        } else if self.lines.number == self.header_line && cells > 2 * size.cols {
            error.hint(format!("the whole maze on one line would have {} cells", size.cells()))
        } else {
            error
        }
    }

    fn unknown_character(&self, symbol: char, col: usize) -> Error {
        let open = String::from_iter(self.alphabet.symbols(Kind::Open));
        let wall = String::from_iter(self.alphabet.symbols(Kind::Wall));
        let error = self.lines.error(format!(
            "found {symbol:?} where a cell should be: {open:?} is open and {wall:?} is a wall"
        ));
        let (row, size) = (self.rows.count, self.rows.grid.size());
        match narrow(symbol) {
            ',' | '、' => error.hint("remove the commas between the cells, or turn them into blanks"),
            '0'..='9' if self.lines.number == self.header_line && row == 0 => error.hint(
                "the header has more numbers than this problem expects; check --problem or --input",
            ),
            '0' | '1' => error.hint("for a 0/1 grid, add --open 0 --wall 1 (or --open 1 --wall 0)"),
            _ if col >= size.cols => error.hint("the row is complete without it; remove it"),
            _ if col == 0 && row > 0 => error.hint(format!(
                "if the maze ends here, it has {} and the header says {}",
                counted(row, "row"),
                size.rows
            )),
            _ => error.hint(
                "name other cell characters with --open and --wall, and marks with --from and --to; \
                 or let `maze learn` find them",
            ),
        }
    }
}

/// How the cells of a line are grouped. On a line that holds a whole maze, this is the only
/// evidence of where the writer meant the rows to end.
#[derive(Default)]
struct Spacing {
    /// Whether any two cells had no blank between them.
    cells_touch: bool,
    blank_inside_a_row: bool,
    /// Whether any two rows had no blank between them.
    rows_touch: bool,
    has_ellipsis: bool,
}

impl Spacing {
    fn note(&mut self, row: &Row<'_>, has_next_row: bool, is_blank: impl Fn(char) -> bool) {
        self.rows_touch |= has_next_row && !row.rest.starts_with(&is_blank);
        self.cells_touch |= row.text.split(&is_blank).any(|run| run.chars().count() > 1);
        self.blank_inside_a_row |= row.text.contains(&is_blank);
        self.has_ellipsis |= row.ellipses.is_some();
    }

    /// Whether the spacing contradicts the width in the header, or leaves the row ends in doubt.
    fn is_ambiguous(&self) -> bool {
        self.blank_inside_a_row && (self.cells_touch || self.rows_touch)
            || self.rows_touch && self.has_ellipsis
    }
}
