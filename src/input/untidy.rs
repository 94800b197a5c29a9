//! The careful reader: one line, character by character, with a message for all that is wrong.
//!
//! A line holds one row. The one exception is a first line that holds the whole maze.

use super::alphabet::{Alphabet, Kind};
use super::row::Row;
use super::rows::Rows;
use super::source::Wait;
use super::text::Text;
use crate::grid::{Point, Size};
use crate::support::error::{Error, Result};
use crate::support::symbol::narrow;
use crate::support::wording::counted;

pub const SWAPPED: &str =
    "the first number is the rows and the second the columns; are they swapped?";

/// How the cells of a line are grouped. On a line that holds a whole maze, this is the only
/// evidence of where the writer meant the rows to end.
#[derive(Default)]
struct Spacing {
    after_cell: bool,
    cells_touch: bool,
    blank_inside_a_row: bool,
    rows_touch: bool,
    ellipsis: bool,
}

impl Spacing {
    fn note_cell(&mut self, starts_row: bool, kind: Kind) {
        self.cells_touch |= self.after_cell;
        self.rows_touch |= self.after_cell && starts_row;
        self.blank_inside_a_row |= !self.after_cell && !starts_row;
        self.ellipsis |= kind == Kind::Ellipsis;
        self.after_cell = true;
    }

    fn blurs_rows(&self) -> bool {
        self.blank_inside_a_row && self.cells_touch || self.rows_touch && self.ellipsis
    }
}

pub struct Untidy<'a> {
    alphabet: &'a Alphabet,
    size: Size,
    row: Row,
    /// The line of the numbers before the rows.
    header_line: usize,
}

impl<'a> Untidy<'a> {
    pub fn new(alphabet: &'a Alphabet, size: Size, header_line: usize) -> Untidy<'a> {
        Untidy { alphabet, size, row: Row::new(size.cols), header_line }
    }

    pub fn read_line(&mut self, text: &mut Text<'_>, rows: &mut Rows) -> Result<()> {
        let first_row = rows.count;
        let mut spacing = Spacing::default();
        loop {
            let next = self.gather_row(text, rows, first_row == 0, &mut spacing)?;
            let kind = next.map_or(Kind::LineEnd, |symbol| self.alphabet.kind(symbol));
            let earlier_rows = rows.count - first_row;
            let is_last = rows.count + 1 == self.size.rows;

            // A maze on one line may share it with whatever comes next.
            let shares_line = earlier_rows > 0 || text.line() == self.header_line;
            let ends_here = kind == Kind::LineEnd
                || is_last && shares_line && !spacing.after_cell && kind == Kind::Unknown;
            if let (Some(symbol), Kind::Unknown, false) = (next, kind, ends_here) {
                return Err(self.unknown_character(text, rows, symbol));
            }
            if !self.row.restore_dots() {
                return Err(self.ambiguous_ellipsis(text));
            }
            let fits = self.row.len() == self.size.cols
                && if ends_here {
                    earlier_rows == 0 || is_last
                } else {
                    first_row == 0 && !is_last
                };
            if !fits {
                return Err(self.wrong_width(
                    text,
                    rows.count,
                    earlier_rows * self.size.cols + self.row.len(),
                ));
            }
            self.keep_row(text, rows)?;
            rows.on_one_line = earlier_rows > 0;
            if ends_here && earlier_rows > 0 && spacing.blurs_rows() {
                let cause = format!("this line does not split into rows of {}", self.size.cols);
                return Err(text.error(cause).hint("put each row on a line of its own"));
            }
            if ends_here {
                return Ok(());
            }
        }
    }

    /// Fills `self.row`, passes the blanks after it, and returns the character that follows.
    fn gather_row(
        &mut self,
        text: &mut Text<'_>,
        rows: &Rows,
        on_first_line: bool,
        spacing: &mut Spacing,
    ) -> Result<Option<char>> {
        self.row.clear()?;
        let is_last = rows.count + 1 == self.size.rows;
        let on_header_line = text.line() == self.header_line;
        loop {
            if !on_first_line {
                let used = self.row.add_plain(text.bytes().unread(), self.alphabet);
                text.skip(used, 0);
            }
            let wait = if is_last && self.row.is_full() { Wait::Briefly } else { Wait::Forever };
            let Some(symbol) = text.peek(wait)? else { return Ok(None) };
            let kind = self.alphabet.kind(symbol);
            // Where blanks part the rows, they also end a row that `…` has shortened.
            let parted = on_header_line && self.row.has_ellipsis() && !spacing.after_cell;
            if kind == Kind::Blank {
                spacing.after_cell = false;
            } else if kind.is_cell() && !self.row.is_full() && !parted {
                spacing.note_cell(self.row.len() == 0, kind);
                self.row.add(symbol, self.alphabet)?;
            } else {
                return Ok(Some(symbol));
            }
            text.pass(symbol);
        }
    }

    fn keep_row(&self, text: &mut Text<'_>, rows: &mut Rows) -> Result<()> {
        self.row.pack_into(rows.grid.rows_mut(rows.count, 1)?);
        for &(mark, col) in &self.row.marks {
            let point = Point { row: rows.count, col };
            if self.alphabet.goal_marks.contains(&mark)
                && let Some((first, _)) = rows.marks.iter().find(|&&(_, known)| known == mark)
            {
                let cause = format!("the goal {mark:?} occurs twice, at {first} and {point}");
                return Err(text.error(cause).hint("a maze has one goal"));
            }
            crate::support::memory::push(&mut rows.marks, (point, mark))?;
        }
        rows.count += 1;
        text.note_row();
        Ok(())
    }

    fn wrong_width(&self, text: &mut Text<'_>, rows_read: usize, mut cells: usize) -> Error {
        let Size { rows, cols } = self.size;
        let mut elided = self.row.has_ellipsis();
        let rest = text.pass_while(Wait::Briefly, |symbol| {
            let kind = self.alphabet.kind(symbol);
            elided |= kind == Kind::Ellipsis;
            cells += usize::from(kind.is_cell()) + usize::from(kind == Kind::Ellipsis);
            kind != Kind::LineEnd
        });
        let error = text.error(format!(
            "this row has {}{}, but the header says {}",
            if elided || rest.is_err() { "at least " } else { "" },
            counted(cells, "cell"),
            counted(cols, "column")
        ));
        match rest {
            Err(worse) => error.hint(worse),
            Ok(_) if elided => error.hint("each … stands for two or more dots; type them out"),
            Ok(_) if cells == rows => error.hint(SWAPPED),
            Ok(_) if rows_read > 0 && cells > 2 * cols && text.line() == self.header_line => {
                error.hint(format!("the whole maze on one line would have {} cells", rows * cols))
            }
            Ok(_) => error,
        }
    }

    fn ambiguous_ellipsis(&self, text: &Text<'_>) -> Error {
        text.error(format!("the … in this row can fill {} columns in several ways", self.size.cols))
            .hint("a blog turned runs of dots into …; type the dots out")
    }

    fn unknown_character(&self, text: &Text<'_>, rows: &Rows, symbol: char) -> Error {
        let [open, wall]: [String; 2] =
            [Kind::Open, Kind::Wall].map(|kind| self.alphabet.symbols(kind).collect());
        let error = text.error(format!(
            "found {symbol:?} where a cell should be: {open:?} is open and {wall:?} is a wall"
        ));
        match narrow(symbol) {
            '0'..='9' if text.line() == self.header_line && rows.count == 0 => {
                error.hint("this line has more numbers than the problem's format; check --problem")
            }
            '0' | '1' => error.hint("for a 0/1 grid, add --open 0 --wall 1 (or --open 1 --wall 0)"),
            _ if self.row.is_full() => error.hint("the row is complete without it; remove it"),
            _ if self.row.len() == 0 && rows.count > 0 => error.hint(format!(
                "if the maze ends here, it has {} and the header says {}",
                counted(rows.count, "row"),
                self.size.rows
            )),
            _ => error.hint(
                "name other cell characters with --open and --wall, and marks with --from and --to; or let `maze learn` find them",
            ),
        }
    }
}
