//! How a problem writes its cases down: how they repeat, what the cells look like, and where the
//! starts and goals (the "ends") are.

use super::cells;
use super::ends::{End, Role};
use super::field::Field;
use super::groups::{Group, groups_in};
use super::layout::{Layout, Word};
use super::legend::{Legend, Presence};
use super::list_format::{ListFormat, Listed};
use super::rules::{Cost, RuleSet};
use super::settings::{BEYOND_FILES, Settings};
use super::span::Span;
use super::template::Line;
use crate::grid::{Size, Step};
use crate::search::Target;
use crate::support::error::Result;

#[derive(Clone, Debug, PartialEq)]
pub struct Format {
    pub repeat: Repeat,
    pub layout: Layout,
    /// `None` if the layout has no list.
    pub list: Option<ListFormat>,
    /// The size of every maze, if the layout has none.
    pub size: Option<Size>,
    /// The number of the first row and column, in the input's coordinates.
    pub base: usize,
    pub legend: Legend,
    pub rules: RuleSet,
    /// The groups of characters that a placeholder such as `{regions R,GB}` names.
    pub groups: Vec<Group>,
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
    /// Every line that an answer may have, so that the reader knows one pasted below a maze.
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
    /// A reference solution gives the answer, and a wall runs all round, so no corner is an end.
    OnlyNamed,
    /// The answer counts regions.
    Neither,
    /// The answer is about the cells that can be reached, or their distances.
    Start,
    Both,
}

impl Format {
    pub fn new(settings: &Settings, needed: NeededEnds) -> Result<Format> {
        let mut layout = Layout::parse(settings.text("input"))
            .map_err(|error| settings.locate(&["input"], error).further_hint(BEYOND_FILES))?;

        let goals = parse_ends(settings, &layout, Role::Goal, needed == NeededEnds::Both)?;
        let needs_start = match needed {
            NeededEnds::OnlyNamed => false,
            // If the problem has a goal all the same, the route to it must start somewhere.
            NeededEnds::Neither => !goals.is_empty(),
            NeededEnds::Start | NeededEnds::Both => true,
        };
        let starts = parse_ends(settings, &layout, Role::Start, needs_start)?;

        let mut answers = settings.all("answer", Line::parse)?;
        answers.extend(settings.all("otherwise", Line::parse)?);

        let mut legend = cells::parse_open_and_walls(settings)?;
        cells::add_ends(&mut legend, &starts, Presence::AtLeastOnce);
        cells::add_ends(&mut legend, &goals, Presence::ExactlyOnce);
        settings.all("marks", |text| cells::add_marks(&mut legend, text))?;
        let rules = RuleSet::parse(settings, &mut legend, &mut layout)?;
        // Plain BFS treats all open characters alike, but a rule, a group or a reference may not.
        let has_reference = answers.iter().any(|line| line.has(Field::Reference));
        let groups =
            groups_in(&answers, &legend).map_err(|error| settings.locate(&["answer"], error))?;
        if !rules.is_empty() || has_reference || !groups.is_empty() {
            legend.allow_colours();
        }

        // Without blanks, the cells 1 and 12 would look like 11 and 2.
        let has_long_numbers = legend.cell_range().is_some_and(Span::is_beyond_digits);
        let spaced = settings.is_yes_or("spaced", has_long_numbers)?;
        let expected_steps = "`king`, `knight` or some of the letters `UDLR`";
        let format = Format {
            repeat: settings.choice("repeat", &Repeat::NAMES)?,
            list: ListFormat::new(settings, &layout)?,
            layout,
            size: settings.optional("size", "rows and columns, such as `5x5`", parse_size)?,
            base: settings.choice("base", &[("0", 0), ("1", 1)])?,
            legend,
            rules,
            groups,
            spaced,
            // Judges that pack their cells usually leave a gap, and the others do not.
            layer_gap: settings.is_yes_or("layer-gap", !spaced)?,
            case_gap: settings.is_yes("case-gap")?,
            starts,
            goals,
            steps: settings.one("steps", expected_steps, parse_steps)?,
            stairs: Step::STAIRS.into(),
            answers,
        };
        format.check_size(settings)?;
        format.check_header(settings)?;
        cells::check(&format.legend, settings)?;
        Ok(format)
    }

    /// The size must come from the input or from the key `size`, and not from both.
    fn check_size(&self, settings: &Settings) -> Result<()> {
        let Some(size) = self.size else {
            if self.layout.has_size() {
                return Ok(());
            }
            let cause = "expected `rows cols` or `side` in the input, or a `size`";
            return Err(settings.blame(&["input", "size"], cause));
        };
        if self.layout.has_size() {
            let cause = "this is for an input that has no size, as `input = grid`";
            return Err(settings.blame(&["input", "size"], cause));
        }
        size.check(1).map_err(|error| settings.locate(&["size"], error))?;
        for end in self.ends() {
            if let End::At(point) = end {
                size.require("the end", point)
                    .map_err(|error| settings.locate(&["size", "from", "to"], error))?;
            }
        }
        Ok(())
    }

    fn check_header(&self, settings: &Settings) -> Result<()> {
        let lists_cells = self.list.as_ref().is_some_and(|list| list.cells_per_line() > 0);
        if self.base == 1 && !self.layout.has_coordinates() && !lists_cells {
            let cause = "this does not apply: the input has no coordinates";
            let hint = "`from` and `to` count from 0; `{row+1}` prints a row counted from 1";
            return Err(settings.blame(&["base"], cause).hint(hint));
        }
        if self.repeat == Repeat::UntilZeros && self.layout.header_length() == 0 {
            let cause = "`until-zeros` needs an input that starts with numbers";
            return Err(settings.blame(&["input", "repeat"], cause));
        }
        Ok(())
    }

    pub fn target(&self) -> Target {
        if self.goals.is_empty() {
            Target::Nothing
        } else if self.goals.contains(&End::All) {
            Target::All
        } else {
            Target::NearestGoal
        }
    }

    pub fn has_walls(&self) -> bool {
        let draws_walls = self.layout.has(Word::Grid) && self.legend.walls().next().is_some();
        draws_walls || self.listed().is_some()
    }

    /// What the listed cells are, if a list stands in for the grid.
    pub fn listed(&self) -> Option<Listed> {
        self.list.as_ref()?.listed
    }

    pub fn lists_rectangles(&self) -> bool {
        self.list.as_ref().is_some_and(ListFormat::is_rectangles)
    }

    pub fn has_layers(&self) -> bool {
        self.layout.has(Word::Layers)
    }

    /// Whether the answer depends on the numbers in the cells, and not only on which are walls.
    pub fn uses_cell_numbers(&self) -> bool {
        self.rules.cost != Cost::Character || !self.groups.is_empty()
    }

    /// The open characters that the reader must list as symbols, since a group tells them apart.
    pub fn colours_to_list(&self) -> Vec<char> {
        if self.groups.is_empty() || !self.legend.has_colours() {
            return Vec::new();
        }
        // The first colour needs no list: it is that of every open cell without a symbol.
        self.legend.floor().into_iter().skip(1).collect()
    }

    pub fn has_rules(&self) -> bool {
        !self.rules.is_empty()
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

    pub fn ends_of(&self, role: Role) -> &[End] {
        match role {
            Role::Start => &self.starts,
            Role::Goal => &self.goals,
        }
    }
}

/// The values of `from` or `to`. Without any, the input's coordinates are used, or else a corner.
fn parse_ends(
    settings: &Settings,
    layout: &Layout,
    role: Role,
    is_needed: bool,
) -> Result<Vec<End>> {
    let (key, coordinate) = match role {
        Role::Start => ("from", Word::StartRow),
        Role::Goal => ("to", Word::GoalRow),
    };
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
}

fn parse_size(text: &str) -> Option<Size> {
    let (rows, cols) = text.split_once(['x', '×', '*'])?;
    Some(Size { rows: rows.trim().parse().ok()?, cols: cols.trim().parse().ok()? })
}

fn parse_steps(text: &str) -> Option<Vec<Step>> {
    match text {
        "king" => return Some(Step::KING.into()),
        "knight" => return Some(Step::KNIGHT.into()),
        _ => {}
    }
    let mut steps = Vec::new();
    for letter in text.replace([' ', ','], "").to_ascii_uppercase().bytes() {
        let step = Step::STRAIGHT.into_iter().find(|step| step.letter() == letter)?;
        if steps.contains(&step) {
            return None;
        }
        steps.push(step);
    }
    if steps.is_empty() { None } else { Some(steps) }
}
