//! The code that reads one case into the flat visited array, word by word of the layout.

use super::writer::{Writer, plus, variable};
use crate::grid::Point;
use crate::problem::{End, Word};

impl Writer<'_> {
    pub fn read_case(&mut self) {
        let format = self.problem.format();
        for (place, word) in format.layout.words().enumerate().skip(self.header().len()) {
            match word {
                Word::Grid => self.read_grid(),
                _ => self.read_number(&variable(word, place)),
            }
        }
        if let Some(start) = self.lone_cell(&format.starts, "start", "width + 1") {
            self.define("start", &start);
            self.say(self.phrase("set-out", &[("cell", "start")]));
        }
        if let Some(goal) = self.lone_cell(&format.goals, "goal", "rows * width + cols") {
            self.define("goal", &goal);
        }
    }

    pub fn read_number(&mut self, name: &str) {
        self.say_if_used(name, self.set("let", name, "read_number()"), self.word("skip-number"));
    }

    fn read_grid(&mut self) {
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
        self.define("width", "cols + 2");
        self.say(self.phrase("allocate", &[("size", "(rows + 2) * width")]));

        let mut each_cell = Vec::new();
        if !is_lone_cell(&format.starts) {
            let set_out = self.phrase("set-out", &[("cell", "first + col")]);
            each_cell.push(self.block("if", &self.is_one_of(&format.starts), &[set_out]));
        }
        if !is_lone_cell(&format.goals) {
            let (declaration, note) = match self.has_one_goal() {
                true => (self.set("let-mut", "goal", "0"), self.set("set", "goal", "first + col")),
                false => (self.word("no-goals-yet"), self.word("note-goal")),
            };
            self.say(declaration);
            each_cell.push(self.block("if", &self.is_one_of(&format.goals), &[note]));
        }
        let walls: Vec<_> =
            format.wall.chars().map(|wall| format!("symbol == {}", self.symbol(wall))).collect();
        let reader = if self.reads_unicode() { "read_unicode_row" } else { "read_row" };
        let mut each_row = vec![
            self.set("let", "first", "(row + 1) * width + 1"),
            self.phrase("read-row", &[("reader", reader), ("is_wall", &self.any_of(walls))]),
        ];
        if !each_cell.is_empty() {
            each_row.push(self.count("col", "cols", &each_cell));
        }
        self.say(self.count("row", "rows", &each_row));
    }

    /// The place in the array of an end that is known without looking at the cells.
    fn lone_cell(&self, ends: &[End], role: &str, corner: &str) -> Option<String> {
        let border = 1 - self.problem.format().base as i64;
        match *ends {
            [End::Corner] => Some(corner.into()),
            [End::At(Point { row, col })] => Some(format!("{} * width + {}", row + 1, col + 1)),
            [End::Given] if border == 0 => Some(format!("{role}_row * width + {role}_col")),
            [End::Given] => {
                Some(plus(&format!("({role}_row + {border}) * width + {role}_col"), border))
            }
            _ => None,
        }
    }

    /// Whether there is a variable `goal`, and not an array `is_goal`.
    pub fn has_one_goal(&self) -> bool {
        self.problem.format().goals.len() == 1
    }

    /// The test for the cell at `row` and `col`.
    fn is_one_of(&self, ends: &[End]) -> String {
        let test = |end: &End| match *end {
            End::At(Point { row, col }) => {
                format!(
                    "({})",
                    self.join("and", &[format!("row == {row}"), format!("col == {col}")])
                )
            }
            End::Mark(mark) => format!("symbols[col] == {}", self.symbol(mark)),
            End::Corner | End::Given => unreachable!("these come alone"),
        };
        self.any_of(ends.iter().map(test).collect())
    }

    fn any_of(&self, tests: Vec<String>) -> String {
        self.join("or", &tests)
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

    fn reads_unicode(&self) -> bool {
        !self.problem.format().symbols().all(|symbol| symbol.is_ascii())
    }
}

fn is_lone_cell(ends: &[End]) -> bool {
    matches!(ends, [End::Corner | End::Given | End::At(_)])
}
