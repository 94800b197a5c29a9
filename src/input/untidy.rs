//! The careful reader: it reads a line character by character, and names whatever is wrong with it.
//!
//! A line holds one row. The only exception is a first line that holds the whole maze, which is
//! what pasting often makes of it. Cells are gathered in a `Row`, checked, and added to `Rows`.

use super::alphabet::{Alphabet, Kind};
use super::hints::{self, History, RowPosition};
use super::source::Wait;
use super::text::Text;
use crate::grid::{Grid, Maze, Point, Size};
use crate::support::error::{Error, Result};
use crate::support::wording::counted;
use std::iter;
use std::ops::Range;

/// The rows of one maze that have been read so far. The fast readers add to it too.
pub struct Rows<'a> {
    pub grid: &'a mut Grid,
    pub count: usize,
    pub marks: &'a mut Vec<(Point, char)>,
    /// Whether several rows shared one line.
    pub on_one_line: bool,
}

impl<'a> Rows<'a> {
    /// The rows will replace those of `maze`.
    pub fn new(maze: &'a mut Maze, size: Size) -> Rows<'a> {
        maze.grid.restart(size);
        maze.symbols.clear();
        Rows { grid: &mut maze.grid, count: 0, marks: &mut maze.symbols, on_one_line: false }
    }

    pub fn missing(&self) -> usize {
        self.grid.size().rows - self.count
    }
}

pub struct UntidyReader<'a> {
    alphabet: &'a Alphabet,
    history: &'a mut History,
    size: Size,
    row: Row,
    /// The line of the numbers before the rows.
    header_line: usize,
}

impl<'a> UntidyReader<'a> {
    pub fn new(
        alphabet: &'a Alphabet,
        history: &'a mut History,
        size: Size,
        header_line: usize,
    ) -> Self {
        UntidyReader { alphabet, history, size, row: Row::new(size.cols), header_line }
    }

    pub fn read_line(&mut self, text: &mut Text<'_>, rows: &mut Rows<'_>) -> Result<()> {
        let (first_row, cols) = (rows.count, self.size.cols);
        let mut spacing = Spacing::default();
        loop {
            let next = self.gather_row(text, rows, first_row == 0, &mut spacing)?;
            let kind = next.map_or(Kind::LineEnd, |symbol| self.alphabet.kind(symbol));
            let earlier_rows = rows.count - first_row;
            let is_last = rows.missing() == 1;

            // A maze on one line may share that line with whatever comes next.
            let shares_line = earlier_rows > 0 || text.line() == self.header_line;
            let other_text_may_follow = is_last && shares_line && !spacing.after_cell;
            if let Some(symbol) = next
                && kind == Kind::Unknown
                && !other_text_may_follow
            {
                return Err(self.unknown_character(text, rows, symbol));
            }
            if !self.row.restore_dots() {
                let cause = format!("the … in this row can fill {cols} columns in several ways");
                return Err(text.error(cause).hint(hints::AMBIGUOUS_ELLIPSIS));
            }
            // The line must hold either one row or all of them.
            let more_cells_follow = kind.is_cell();
            let may_continue = first_row == 0 && !is_last;
            let may_end = earlier_rows == 0 || is_last;
            let is_allowed = if more_cells_follow { may_continue } else { may_end };
            if self.row.len() != cols || !is_allowed {
                return Err(self.wrong_width(text, rows, earlier_rows * cols + self.row.len()));
            }
            self.store_row(text, rows)?;
            rows.on_one_line = earlier_rows > 0;
            if !more_cells_follow {
                break;
            }
        }
        if rows.on_one_line && spacing.is_ambiguous() {
            let cause = format!("this line does not split into rows of {cols}");
            return Err(text.error(cause).hint(hints::ONE_ROW_PER_LINE));
        }
        Ok(())
    }

    /// Fills `self.row`, skips the blanks after it, and returns the character that follows.
    fn gather_row(
        &mut self,
        text: &mut Text<'_>,
        rows: &Rows<'_>,
        on_first_line: bool,
        spacing: &mut Spacing,
    ) -> Result<Option<char>> {
        self.row.clear()?;
        let is_last = rows.missing() == 1;
        let on_header_line = text.line() == self.header_line;
        loop {
            // Only the first line can hold several rows, so only there does the spacing matter.
            if !on_first_line {
                let used = self.row.add_plain(text.buffer().unread(), self.alphabet);
                text.advance_bytes(used, 0);
            }
            let wait = if is_last && self.row.is_full() { Wait::Briefly } else { Wait::Forever };
            let Some(symbol) = text.peek(wait)? else { return Ok(None) };
            let kind = self.alphabet.kind(symbol);
            // Where blanks separate the rows, they also end a row that `…` has shortened.
            let ended_by_blank = on_header_line && self.row.has_ellipsis() && !spacing.after_cell;
            if kind == Kind::Blank {
                spacing.after_cell = false;
            } else if kind.is_cell() && !self.row.is_full() && !ended_by_blank {
                spacing.record_cell(self.row.len() == 0, kind);
                self.row.add(symbol, self.alphabet)?;
            } else {
                return Ok(Some(symbol));
            }
            text.advance(symbol);
        }
    }

    fn store_row(&self, text: &mut Text<'_>, rows: &mut Rows<'_>) -> Result<()> {
        self.row.pack_into(rows.grid.rows_mut(rows.count, 1));
        for &Mark { symbol: mark, col } in &self.row.marks {
            let point = Point { row: rows.count, col };
            if let Some(first) = self.alphabet.earlier_goal(mark, rows.marks) {
                let cause = format!("the goal {mark:?} occurs twice, at {first} and {point}");
                return Err(text.error(cause).hint(hints::ONE_GOAL));
            }
            rows.marks.push((point, mark));
        }
        rows.count += 1;
        text.record_row_end();
        Ok(())
    }

    /// Counts the rest of the line on top of the `cells` seen so far, in order to report its width.
    fn wrong_width(&mut self, text: &mut Text<'_>, rows: &Rows<'_>, mut cells: usize) -> Error {
        let mut has_ellipsis = self.row.has_ellipsis();
        let rest = text.skip_while(Wait::Briefly, |symbol| {
            let kind = self.alphabet.kind(symbol);
            if kind == Kind::Ellipsis {
                has_ellipsis = true;
                cells += 2;
            } else if kind.is_cell() {
                cells += 1;
            }
            kind != Kind::LineEnd
        });
        let error = text.error(format!(
            "this row has {}{}, but the header says {}",
            if has_ellipsis || rest.is_err() { "at least " } else { "" },
            counted(cells, "cell"),
            counted(self.size.cols, "column")
        ));
        if let Err(read_error) = rest {
            return error.hint(read_error);
        }
        self.history.sides_look_swapped = !has_ellipsis && cells == self.size.rows;
        hints::for_wrong_width(error, cells, has_ellipsis, self.position(text, rows))
    }

    fn unknown_character(&self, text: &Text<'_>, rows: &Rows<'_>, symbol: char) -> Error {
        let open = String::from_iter(self.alphabet.symbols(Kind::Open));
        let wall = String::from_iter(self.alphabet.symbols(Kind::Wall));
        let error = text.error(format!(
            "found {symbol:?} where a cell should be: {open:?} is open and {wall:?} is a wall"
        ));
        hints::for_unknown_character(error, symbol, self.position(text, rows))
    }

    fn position(&self, text: &Text<'_>, rows: &Rows<'_>) -> RowPosition {
        let on_header_line = text.line() == self.header_line;
        RowPosition { size: self.size, row: rows.count, col: self.row.len(), on_header_line }
    }
}

/// How the cells of a line are grouped. On a line that holds a whole maze, this is the only
/// evidence of where the writer meant the rows to end.
#[derive(Default)]
struct Spacing {
    /// Whether the previous character was a cell.
    after_cell: bool,
    /// Whether any two cells had no blank between them.
    cells_touch: bool,
    blank_inside_a_row: bool,
    /// Whether any two rows had no blank between them.
    rows_touch: bool,
    has_ellipsis: bool,
}

impl Spacing {
    fn record_cell(&mut self, starts_row: bool, kind: Kind) {
        self.cells_touch |= self.after_cell;
        self.rows_touch |= self.after_cell && starts_row;
        self.blank_inside_a_row |= !self.after_cell && !starts_row;
        self.has_ellipsis |= kind == Kind::Ellipsis;
        self.after_cell = true;
    }

    /// Whether the spacing contradicts the width in the header, or leaves the row ends in doubt.
    fn is_ambiguous(&self) -> bool {
        self.blank_inside_a_row && self.cells_touch || self.rows_touch && self.has_ellipsis
    }
}

/// A start or a goal in a row.
struct Mark {
    symbol: char,
    col: usize,
}

/// One row, gathered cell by cell. It also restores the dots that blog software turned into `…`.
///
/// Each `…` is added as two dots, which is the least it can be. If the row is then short, the
/// missing cells are dots too, and the only question is where they go:
///
/// ```text
///   #…#   in 5 columns    #...#
///   ….…#  in 7 columns    ......#     only dots lie between them, so it makes no difference
///   …#…   in 5 columns    ..#..       nothing is missing
///   …#…   in 6 columns    ...#.. or ..#...
/// ```
struct Row {
    cols: usize,
    /// Whether each cell is open.
    cells: Vec<bool>,
    /// The columns from the start of the first `…` to the end of the last.
    ellipsis_span: Option<Range<usize>>,
    /// The marks, from left to right.
    marks: Vec<Mark>,
}

impl Row {
    fn new(cols: usize) -> Row {
        Row { cols, cells: Vec::new(), ellipsis_span: None, marks: Vec::new() }
    }

    fn clear(&mut self) -> Result<()> {
        self.cells.clear();
        self.marks.clear();
        self.ellipsis_span = None;
        self.cells.reserve(self.cols + 1);
        Ok(())
    }

    fn len(&self) -> usize {
        self.cells.len()
    }

    fn is_full(&self) -> bool {
        self.len() >= self.cols
    }

    fn has_ellipsis(&self) -> bool {
        self.ellipsis_span.is_some()
    }

    fn add(&mut self, symbol: char, alphabet: &Alphabet) -> Result<()> {
        match alphabet.kind(symbol) {
            Kind::Ellipsis => {
                let first = self.ellipsis_span.take().map_or(self.len(), |span| span.start);
                self.cells.extend([alphabet.kind('.') == Kind::Open; 2]);
                self.ellipsis_span = Some(first..self.len());
            }
            Kind::Mark => {
                let symbol = alphabet.cell(symbol).map_or(symbol, |(mark, _)| mark);
                self.marks.push(Mark { symbol, col: self.cells.len() });
                self.cells.push(true);
            }
            kind => self.cells.push(kind != Kind::Wall),
        }
        Ok(())
    }

    /// Adds the open cells and walls at the start of `text`, and returns how many bytes it used.
    /// This is a branchless `add` that also skips blanks. It is the hot loop for rows like `0 1 0`.
    fn add_plain(&mut self, text: &[u8], alphabet: &Alphabet) -> usize {
        let mut used = 0;
        let mut batch = [false; 64];
        loop {
            let room = batch.len().min(self.cols.saturating_sub(self.len()));
            let mut count = 0;
            while count < room && used < text.len() {
                let kind = alphabet.kind_of_byte(text[used]);
                if !matches!(kind, Kind::Wall | Kind::Open | Kind::Blank) {
                    break;
                }
                batch[count] = kind == Kind::Open;
                count += usize::from(kind != Kind::Blank);
                used += 1;
            }
            self.cells.extend_from_slice(&batch[..count]);
            if count < batch.len() {
                return used;
            }
        }
    }

    /// Stretches the `…` to fill the row. Returns false if there is more than one way to do so.
    fn restore_dots(&mut self) -> bool {
        let missing = self.cols.saturating_sub(self.len());
        let span = match &self.ellipsis_span {
            Some(span) if missing > 0 => span,
            _ => return true,
        };
        let dot = self.cells[span.start];
        if self.cells[span.clone()].contains(&!dot)
            || self.marks.iter().any(|mark| span.contains(&mark.col))
        {
            return false;
        }
        for mark in self.marks.iter_mut().filter(|mark| mark.col >= span.end) {
            mark.col += missing;
        }
        self.cells.splice(span.start..span.start, iter::repeat_n(dot, missing));
        true
    }

    fn pack_into(&self, words: &mut [u64]) {
        for (word, cells) in words.iter_mut().zip(self.cells.chunks(64)) {
            *word = cells.iter().rfold(0, |bits, &open| bits << 1 | u64::from(open));
        }
    }
}
