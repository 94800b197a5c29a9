//! The code that reads one case into the flat visited array, word by word of the layout.
//!
//! An end that is one known cell becomes an expression, such as `rows * width + cols`. Any other is
//! found by a test on each cell, in the loop that reads the rows.

use super::writer::{Writer, plus, variable};
use crate::grid::Point;
use crate::problem::{Edge, End, Word};

impl Writer<'_> {
    pub fn read_case(&mut self) {
        let format = self.problem.format();
        for (place, word) in format.layout.words().enumerate().skip(self.header().len()) {
            match word {
                Word::Grid => self.make_grid(),
                _ => self.read_number(&variable(word, place)),
            }
        }
        if !format.layout.has(Word::Grid) {
            self.make_grid();
        }
        let border = self.border();
        let (first_layer, last_layer) =
            if self.has_layers() { ("area + ", "layers * area + ") } else { ("", "") };
        let first = format!("{first_layer}{}", self.place_of(Point::ORIGIN));
        let last = format!("{last_layer}{}", place("rows", "cols", border - 1));
        if let Some(start) = self.lone_cell(&format.starts, "start", first) {
            self.say(self.phrase("set-out", &[("cell", &start)]));
        }
        if let Some(goal) = self.lone_cell(&format.goals, "goal", last) {
            self.define("goal", &goal);
        }
    }

    pub fn read_number(&mut self, name: &str) {
        let reader = if name == "limit" { self.word("read-limit") } else { "read_number()".into() };
        self.say_if_used(name, self.set("let", name, &reader), self.word("skip-number"));
    }

    /// The thickness of the wall all round.
    pub fn border(&self) -> i64 {
        self.problem.format().steps[0].length() as i64
    }

    pub fn has_layers(&self) -> bool {
        self.problem.format().has_layers()
    }

    fn make_grid(&mut self) {
        let format = self.problem.format();
        if let Some(size) = format.size {
            self.define("rows", &size.rows.to_string());
            self.define("cols", &size.cols.to_string());
        } else if format.layout.has(Word::Side) {
            self.define("rows", "side");
            self.define("cols", "side");
        }
        self.blank_line();
        self.say(self.word("about-the-array"));
        self.define("width", &plus("cols", 2 * self.border()));
        let area = format!("({}) * width", plus("rows", 2 * self.border()));
        self.define("area", &area);
        let size = if self.has_layers() { "(layers + 2) * area" } else { &area };
        self.say(self.phrase("allocate", &[("size", size)]));

        let mut each_cell = Vec::new();
        if needs_a_look(&format.starts) {
            let set_out = self.phrase("set-out", &[("cell", "first + col")]);
            each_cell.push(self.block("if", &self.is_one_of(&format.starts), &[set_out]));
        }
        if needs_a_look(&format.goals) {
            let (declaration, note) = match self.has_one_goal() {
                true => (self.set("let-mut", "goal", "0"), self.set("set", "goal", "first + col")),
                false => (self.word("no-goals-yet"), self.word("note-goal")),
            };
            self.say(declaration);
            each_cell.push(self.block("if", &self.is_one_of(&format.goals), &[note]));
        }

        let mut each_row = Vec::new();
        if format.layout.has(Word::Grid) {
            let reader = if self.reads_unicode() { "read_unicode_row" } else { "read_row" };
            let matters = format.has_walls() || format.marks().next().is_some();
            each_row.push(
                self.phrase(if matters { "read-row" } else { "skip-row" }, &[("reader", reader)]),
            );
        }
        let walls: Vec<_> =
            format.wall.chars().map(|wall| format!("symbol == {}", self.symbol(wall))).collect();
        let is_wall = self.join("or", &walls);
        let store = match (format.has_walls(), self.reads_unicode()) {
            (false, _) => "open-row",
            (true, true) if !self.word("store-unicode-row").is_empty() => "store-unicode-row",
            (true, _) => "store-row",
        };
        self.say_if_used(
            "states",
            self.phrase("prepare-rows", &[("is_wall", &is_wall)]),
            String::new(),
        );
        each_row.push(self.phrase(store, &[("is_wall", &is_wall)]));
        if self.cells_as_read().is_some() {
            each_row = vec![self.word("copy-row")];
        }
        if !each_cell.is_empty() {
            each_row.push(self.count("col", "cols", &each_cell));
        }
        self.say(self.for_each_row(&each_row));
    }

    /// The open cell and the wall, if a row can go into the array just as it is.
    pub fn cells_as_read(&self) -> Option<[String; 2]> {
        let format = self.problem.format();
        let [open, wall] = *format.symbols().collect::<Vec<_>>() else { return None };
        let can_copy =
            format.has_walls() && !self.reads_unicode() && !self.word("copy-row").is_empty();
        can_copy.then(|| [open, wall].map(|symbol| self.symbol(symbol)))
    }

    /// A loop in which `first` is the place of each row's first cell.
    pub fn for_each_row(&self, body: &[String]) -> String {
        let border = self.border();
        let layer = if self.has_layers() { "(layer + 1) * area + " } else { "" };
        let first =
            self.set("let", "first", &format!("{layer}(row + {border}) * width + {border}"));
        let rows = self.count("row", "rows", &[&[first], body].concat());
        if self.has_layers() { self.count("layer", "layers", &[rows]) } else { rows }
    }

    /// The place in the array of an end that is known without looking at the cells.
    fn lone_cell(&self, ends: &[End], role: &str, corner: String) -> Option<String> {
        let offset = self.border() - self.problem.format().base as i64;
        match *ends {
            [End::Corner] => Some(corner),
            [End::At(point)] => Some(self.place_of(point)),
            [End::Given] => Some(place(&format!("{role}_row"), &format!("{role}_col"), offset)),
            _ => None,
        }
    }

    fn place_of(&self, Point { row, col }: Point) -> String {
        let [row, col] = [row, col].map(|line| line as i64 + self.border());
        if row == 1 { format!("width + {col}") } else { format!("{row} * width + {col}") }
    }

    /// Whether there is a variable `goal`, and not an array `is_goal`.
    pub fn has_one_goal(&self) -> bool {
        matches!(
            self.problem.format().goals[..],
            [End::Corner | End::Given | End::At(_) | End::Mark(_)]
        )
    }

    /// The test for the cell at `row` and `col`.
    fn is_one_of(&self, ends: &[End]) -> String {
        let edges = [
            (Edge::Top, "row == 0"),
            (Edge::Bottom, "row == rows - 1"),
            (Edge::Left, "col == 0"),
            (Edge::Right, "col == cols - 1"),
        ];
        let is_named =
            |edge| ends.contains(&End::Edge(edge)) || ends.contains(&End::Edge(Edge::Border));
        let on_edges =
            edges.into_iter().filter(|&(edge, _)| is_named(edge)).map(|(_, test)| test.into());
        let test = |end: &End| match *end {
            End::At(Point { row, col }) => Some(format!(
                "({})",
                self.join("and", &[format!("row == {row}"), format!("col == {col}")])
            )),
            _ => end.mark().map(|mark| format!("symbols[col] == {}", self.symbol(mark))),
        };
        self.join("or", &ends.iter().filter_map(test).chain(on_edges).collect::<Vec<_>>())
    }

    /// The test for a `byte` that is no gap between cells. Even a blank can be a cell.
    pub fn is_cell(&self) -> String {
        let test = |operator, symbol| {
            format!("byte {operator} {}", self.hide(self.language.symbol(symbol, false)))
        };
        let format = self.problem.format();
        let cells = ('\0'..=' ').filter(|&blank| format.symbols().any(|cell| cell == blank));
        let tests: Vec<_> =
            [test(">", ' ')].into_iter().chain(cells.map(|cell| test("==", cell))).collect();
        self.join("or", &tests)
    }

    fn symbol(&self, symbol: char) -> String {
        self.hide(self.language.symbol(symbol, self.reads_unicode()))
    }

    /// Whether a cell may be other than one byte that is no blank.
    fn reads_unicode(&self) -> bool {
        !self.problem.format().symbols().all(|symbol| symbol.is_ascii_graphic())
    }
}

/// The place in the array of a row and a column, when each has `offset` added.
fn place(row: &str, col: &str, offset: i64) -> String {
    let row = if offset == 0 { row.into() } else { format!("({})", plus(row, offset)) };
    plus(&format!("{row} * width + {col}"), offset)
}

/// Whether it takes a look at each cell to find these ends.
fn needs_a_look(ends: &[End]) -> bool {
    !matches!(ends, [] | [End::Corner | End::Given | End::At(_) | End::All])
}
