//! How a problem writes its mazes down: how cases repeat, what the cells look like, and where
//! the starts and goals (the "ends") are.

use super::characters::{self, cells_in};
use super::ends::{End, Role};
use super::layout::{Layout, Word};
use super::marks::{Count, ExtraMark};
use super::rules;
use super::settings::{BEYOND_FILES, Settings};
use super::span::Span;
use super::template::{Field, Line};
use crate::grid::{Feature, Maze, Point, Rules, Size, Step};
use crate::search::Target;
use crate::support::error::{Error, Result};
use crate::support::symbol::{is_line_end, number_of, of_number, quoted};
use std::mem;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub struct Format {
    pub repeat: Repeat,
    pub layout: Layout,
    /// The size of every maze, if the layout has none.
    pub size: Option<Size>,
    /// The number of the first row and column, in the input's coordinates.
    pub base: usize,
    /// The characters of open cells and of walls.
    pub open: String,
    pub wall: String,
    /// Open cells that have a character of their own, but are neither starts nor goals.
    pub extra_marks: Vec<ExtraMark>,
    /// If every cell is a number, their range. Walls and marks are then numbers too, each known by
    /// the character of `symbol::of_number`.
    pub numbers: Option<Span>,
    pub rules: Option<Arc<Rules>>,
    /// Whether we write blanks between cells. The reader takes both.
    pub spaced: bool,
    /// Whether we write a blank line after each layer. The reader takes both.
    pub layer_gap: bool,
    /// Whether we write a blank line between cases.
    pub case_gap: bool,
    /// Either may be empty, if the answer needs none.
    pub starts: Vec<End>,
    pub goals: Vec<End>,
    /// Within a layer, in the order that breaks ties.
    pub steps: Vec<Step>,
    /// The steps between layers, for a maze that has several.
    pub stairs: Vec<Step>,
    /// Every line that an answer may have, so that the reader knows one that is pasted below a maze.
    pub answers: Vec<Line>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Repeat {
    Once,
    /// The input opens with the number of cases.
    Counted,
    /// A header of zeros follows the last case.
    UntilZeros,
    UntilEnd,
}

impl Repeat {
    pub const NAMES: [(&str, Repeat); 4] = [
        ("once", Repeat::Once),
        ("counted", Repeat::Counted),
        ("until-zeros", Repeat::UntilZeros),
        ("until-end", Repeat::UntilEnd),
    ];
}

/// Whether the answer needs a start, and a goal. If it needs one that the problem does not name,
/// a corner is used: the top left for the start, and the bottom right for the goal.
#[derive(Clone, Copy, PartialEq)]
pub enum NeededEnds {
    /// Only a reference solution knows what it needs, and the corners are walls.
    OnlyNamed,
    Neither,
    Start,
    Both,
}

impl Format {
    pub fn new(settings: &Settings, needed: NeededEnds) -> Result<Format> {
        let layout = Layout::parse(settings.text("input"))
            .map_err(|error| settings.locate(&["input"], error))
            .map_err(|error| Error::new(error.to_string() + BEYOND_FILES))?;
        let ends = |key, coordinate, is_needed| -> Result<Vec<End>> {
            let mut ends = Vec::new();
            for end in settings.all(key, End::parse)? {
                if !ends.contains(&end) {
                    ends.push(end);
                }
            }
            if ends.is_empty() && layout.has(coordinate) {
                ends.push(End::Given);
            } else if ends.is_empty() && is_needed {
                ends.push(End::Corner);
            }
            Ok(ends)
        };
        let goals = ends("to", Word::GoalRow, needed == NeededEnds::Both)?;
        let needs_start = match needed {
            NeededEnds::OnlyNamed => false,
            NeededEnds::Neither => !goals.is_empty(),
            NeededEnds::Start | NeededEnds::Both => true,
        };
        let expected_steps = "`king`, `knight` or some of the letters `UDLR`";
        let numbers = settings.optional("numbers", Span::EXAMPLE, Span::parse)?;
        let has_long_numbers = numbers.is_some_and(|span| span.low < 0 || span.high > 9);
        let spaced = settings.is_yes("spaced")? || has_long_numbers && !settings.has("spaced");
        let (mut open, mut wall) = (characters::expand(settings.text("open")), String::new());
        if numbers.is_none() || settings.has("wall") {
            wall = settings.all("wall", |list| cells_in(list, numbers))?.concat();
        }
        if numbers.is_some() {
            open = ('0'..='9').filter(|&digit| !wall.contains(digit)).collect();
        }
        let names_gap = settings.has("layer-gap");
        let lines = |key| settings.all(key, Line::parse);
        let mut format = Format {
            repeat: settings.choice("repeat", &Repeat::NAMES)?,
            size: settings.optional("size", "rows and columns, such as `5x5`", parse_size)?,
            base: settings.choice("base", &[("0", 0), ("1", 1)])?,
            open,
            wall,
            extra_marks: Vec::new(),
            numbers,
            rules: None,
            spaced,
            // Judges that pack their cells usually leave a gap, and the others do not.
            layer_gap: if names_gap { settings.is_yes("layer-gap")? } else { !spaced },
            case_gap: settings.is_yes("case-gap")?,
            starts: ends("from", Word::StartRow, needs_start)?,
            goals,
            steps: settings.one("steps", expected_steps, parse_steps)?,
            stairs: Step::STAIRS.into(),
            layout,
            answers: [lines("answer")?, lines("otherwise")?].concat(),
        };
        settings.all("marks", |text| format.add_extra_marks(text))?;
        format.add_rules(settings)?;
        format.check_size_and_header(settings)?;
        format.check_cells(settings)?;
        Ok(format)
    }

    /// A character that a rule names is an extra mark, unless the problem says more about it.
    fn add_rules(&mut self, settings: &Settings) -> Result<()> {
        let taken = self.wall.chars().chain(self.marks()).collect();
        let Some(rules) = rules::parse(settings, &mut self.layout, self.numbers, taken)? else {
            return Ok(());
        };
        for &symbol in rules.features.keys().chain(rules.costs.keys()) {
            let is_portal = rules.features.get(&symbol) == Some(&Feature::Portal);
            let is_open = self.numbers.is_none() && self.open.contains(symbol);
            if self.extra_mark(symbol).is_none() && !is_open {
                let count = if is_portal { Count::Pair } else { Count::Any };
                self.extra_marks.push(ExtraMark { symbol, count });
            }
        }
        self.rules = Some(Arc::new(rules));
        Ok(())
    }

    fn add_extra_marks(&mut self, text: &str) -> Result<()> {
        for mark in ExtraMark::parse_all(text)? {
            if self.symbols().any(|symbol| symbol == mark.symbol) {
                return Err(Error::new(format!("{:?} already has another role", mark.symbol))
                    .hint("a character belongs to only one of open, wall, from, to and marks"));
            }
            self.extra_marks.push(mark);
        }
        Ok(())
    }

    fn check_size_and_header(&self, settings: &Settings) -> Result<()> {
        let refuse = |key, cause: &str| Err(settings.blame(&["input", key], cause));
        if let Some(size) = self.size {
            if self.layout.has_size() {
                return refuse("size", "this is for an input that has no size, as `input = grid`");
            }
            size.check(1).map_err(|error| settings.locate(&["size"], error))?;
            for end in self.ends() {
                if let End::At(point) = end {
                    size.require("the end", point)
                        .map_err(|error| settings.locate(&["size", "from", "to"], error))?;
                }
            }
        } else if !self.layout.has_size() {
            return refuse("size", "expected `rows cols` or `side` in the input, or a `size`");
        }
        if self.base == 1 && !self.layout.has_coordinates() {
            let hint = "`from` and `to` count from 0; `{row+1}` prints a row counted from 1";
            let cause = "this does not apply: the input has no coordinates";
            return Err(settings.blame(&["base"], cause).hint(hint));
        }
        if self.repeat == Repeat::UntilZeros && self.layout.header_length() == 0 {
            return refuse("repeat", "`until-zeros` needs an input that starts with numbers");
        }
        Ok(())
    }

    fn check_cells(&self, settings: &Settings) -> Result<()> {
        let is_wall = |&symbol: &char| self.wall.contains(symbol);
        let can_be_cell = |mark| match self.numbers {
            Some(span) => number_of(mark).is_some_and(|number| span.contains(number)),
            None => mark.is_ascii() || number_of(mark).is_none(),
        };
        let refuse = |keys: &[&str], cause: &str| Err(settings.blame(keys, cause));
        if self.open.is_empty() {
            refuse(&["open"], "expected at least one character")
        } else if let Some(symbol) = self.open.chars().find(is_wall) {
            let hint = "give --open and --wall characters of their own; the defaults are . and #";
            let cause = format!("{symbol:?} cannot be both open and a wall");
            Err(settings.blame(&["open", "wall"], cause).hint(hint))
        } else if let Some(mark) = self.marks().find(is_wall) {
            let cause = format!("the mark {} is a wall's character", quoted(mark));
            refuse(&["from", "to", "wall"], &cause)
        } else if let Some(mark) = self.marks().find(|&mark| !can_be_cell(mark)) {
            let cell =
                self.numbers.map_or("one character".into(), |it| format!("a number within {it}"));
            refuse(&["from", "to"], &format!("expected ROW,COL or {cell}, found {}", quoted(mark)))
        } else if self.symbols().any(is_line_end) {
            refuse(&["open", "wall", "marks", "from", "to"], "a line end cannot be a cell")
        } else {
            Ok(())
        }
    }

    /// Fills in the starts, the goals and the steps of a maze that has been read or changed.
    pub fn interpret(&self, maze: &mut Maze) -> Result<()> {
        // Each list is filled in place, since an input may have many thousands of small cases.
        maze.starts = locate_all(&self.starts, Role::Start, mem::take(&mut maze.starts), maze)?;
        maze.goals = locate_all(&self.goals, Role::Goal, mem::take(&mut maze.goals), maze)?;
        let has_right_steps = self.steps.iter().eq(&maze.steps) && maze.layers == 1;
        if !has_right_steps {
            maze.steps = self.steps_in(maze.layers).collect();
        }
        maze.rules.clone_from(&self.rules);
        self.rules.as_ref().map_or(Ok(()), |rules| rules.check(maze))
    }

    pub fn target(&self) -> Target {
        match &self.goals[..] {
            [] => Target::Nothing,
            goals if goals.contains(&End::All) => Target::All,
            _ => Target::NearestGoal,
        }
    }

    pub fn has_walls(&self) -> bool {
        self.layout.has(Word::Grid) && !self.wall.is_empty()
    }

    pub fn has_layers(&self) -> bool {
        self.layout.has(Word::Layers)
    }

    /// Whether the opposite of each step is allowed too. Regions only make sense if so.
    pub fn goes_both_ways(&self) -> bool {
        self.steps.iter().all(|step| self.steps.contains(&step.opposite()))
    }

    /// Every step of a maze that has `layers` layers.
    pub fn steps_in(&self, layers: usize) -> impl Iterator<Item = Step> {
        let stairs: &[Step] = if layers > 1 { &self.stairs } else { &[] };
        self.steps.iter().chain(stairs).copied()
    }

    /// The starts, and then the goals.
    pub fn ends(&self) -> impl Iterator<Item = End> {
        self.starts.iter().chain(&self.goals).copied()
    }

    pub fn marks(&self) -> impl Iterator<Item = char> {
        self.ends().filter_map(End::mark)
    }

    /// Whether every maze must have this mark.
    pub fn requires(&self, mark: char) -> bool {
        self.ends().any(|end| end == End::Mark(mark))
    }

    pub fn extra_mark(&self, symbol: char) -> Option<ExtraMark> {
        self.extra_marks.iter().copied().find(|mark| mark.symbol == symbol)
    }

    pub fn fewest_extra_marks(&self) -> usize {
        self.extra_marks.iter().fold(0, |sum, mark| sum.saturating_add(mark.count.fewest()))
    }

    /// The characters in which we write an open cell that has no mark. With `open = .` and
    /// `from = every .`, no character is left for that, so we write the mark.
    pub fn floor_symbols(&self) -> Vec<char> {
        let unmarked = self.open.chars().filter(|&symbol| self.marks().all(|mark| mark != symbol));
        let mut unmarked = Vec::from_iter(unmarked);
        unmarked.sort_by_key(|&symbol| self.has_rule_for(symbol));
        let may_repeat = |&symbol: &char| !self.goals.contains(&End::Mark(symbol));
        if unmarked.is_empty() { self.open.chars().filter(may_repeat).collect() } else { unmarked }
    }

    pub fn has_rule_for(&self, symbol: char) -> bool {
        self.rules.as_ref().is_some_and(|rules| rules.names(symbol))
    }

    /// Whether the several characters of `open`, or of `wall`, may differ in meaning. We call them
    /// colours then, and a case lists as symbols the cells that do not have the first one.
    pub fn has_colours(&self) -> bool {
        let needs_reference = self.answers.iter().any(|line| line.has(Field::Reference));
        self.numbers.is_none() && (needs_reference || self.rules.is_some())
    }

    /// Whether a number is neither a wall nor a mark.
    pub fn is_plain_number(&self, number: i64) -> bool {
        let is_named = |it| self.wall.contains(it) || self.marks().any(|mark| mark == it);
        of_number(number).is_none_or(|symbol| !is_named(symbol) && !self.has_rule_for(symbol))
    }

    /// Every character that is a cell.
    pub fn symbols(&self) -> impl Iterator<Item = char> {
        let extra_marks = self.extra_marks.iter().map(|mark| mark.symbol);
        self.marks().chain(extra_marks).chain(self.open.chars()).chain(self.wall.chars())
    }
}

#[inline(always)]
fn locate_all(ends: &[End], role: Role, mut cells: Vec<Point>, maze: &Maze) -> Result<Vec<Point>> {
    cells.clear();
    for end in ends {
        end.locate(role, maze, &mut cells)?;
    }
    if cells.len() > 1 {
        cells.sort_unstable();
        cells.dedup();
    }
    Ok(cells)
}

fn parse_size(text: &str) -> Option<Size> {
    let (rows, cols) = text.split_once(['x', '×', '*'])?;
    Some(Size { rows: rows.trim().parse().ok()?, cols: cols.trim().parse().ok()? })
}

fn parse_steps(text: &str) -> Option<Vec<Step>> {
    let step_of = |letter: u8| {
        Step::STRAIGHT.into_iter().find(|step| letter.eq_ignore_ascii_case(&step.letter()))
    };
    let steps: Vec<_> = match text {
        "king" => Step::KING.into(),
        "knight" => Step::KNIGHT.into(),
        _ => text.replace([' ', ','], "").bytes().map(step_of).collect::<Option<_>>()?,
    };
    let has_repeat = (1..steps.len()).any(|index| steps[..index].contains(&steps[index]));
    (!steps.is_empty() && !has_repeat).then_some(steps)
}
