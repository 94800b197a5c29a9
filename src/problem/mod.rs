//! A problem is a few lines of text. This module turns them into a value that is always valid.
//!
//! ```text
//!   a file, the catalog ──▶ Settings ──▶ Problem ──▶ Format        how a case is written down
//!                flags ──▶ (key = value)           ├▶ Line         what to print
//!                                                  └▶ Constraints  what the judge's input is like
//! ```
//!
//! A `Case` is one case as it is written, and the format turns it into a `Maze` to search.

mod allowances;
mod answer;
mod case;
mod catalog;
mod cells;
pub mod characters;
mod conflicts;
mod constraints;
mod describe;
mod ends;
mod field;
mod files;
mod flags;
mod format;
mod groups;
mod interpret;
mod keys;
mod layout;
mod legend;
mod limits;
mod list;
mod list_format;
mod lookup;
mod marks;
mod open_ends;
mod painting;
mod placeholder;
mod placing;
mod promise;
mod rules;
mod settings;
mod sides;
mod span;
mod states;
mod template;
#[cfg(test)]
mod tests;
mod writing;

pub use allowances::Runtime;
pub use answer::Answer;
pub use case::Case;
pub use catalog::{BuiltIn, DEFAULT_ID, JUDGES, built_in, built_ins};
pub use constraints::{Constraints, Solvable};
pub use describe::describe;
pub use ends::{Edge, End, Role};
pub use field::Field;
pub use files::NamedFiles;
pub use flags::apply_flags;
pub use format::{Format, Repeat};
pub use groups::Group;
pub use keys::{KEYS, Key, PROBLEM, SHORTHANDS, Topic};
pub use layout::Word;
pub use legend::{Feature, Legend, Meaning};
pub use limits::{Doubt, Limits, memory_in_words, time_in_words};
pub use list::{List, Rectangle};
pub use list_format::{ListFormat, ListWord, Listed};
pub use lookup::{built_ins_with, not_built_in};
pub use marks::{Count, Mark};
pub use open_ends::OpenEnds;
pub use placeholder::Placeholder;
pub use placing::useful_breaks;
pub use rules::{Cost, Rule};
pub use settings::Settings;
pub use span::Span;
pub use template::{Line, Piece};
pub use writing::write_number;

use crate::grid::{Maze, Step};
use crate::search::{Algorithm, Question, Target};
use crate::support::error::Result;
use format::NeededEnds;

/// The fields are private, so that a problem cannot be made or changed without being checked.
#[derive(Clone, Debug)]
pub struct Problem {
    settings: Settings,
    title: String,
    format: Format,
    answer: Vec<Line>,
    otherwise: Vec<Line>,
    question: Question,
    constraints: Constraints,
    limits: Limits,
    files: Option<NamedFiles>,
    /// Whether, of several shortest routes, only one is right: the one that BFS finds when it
    /// tries the steps in the order of `steps`.
    takes_first_route: bool,
    /// Whether a route is right even if it is not a shortest one.
    takes_longer_routes: bool,
    /// Whether any run of whitespace in an output is as good as any other.
    compares_tokens: bool,
}

impl Problem {
    pub fn new(settings: Settings) -> Result<Problem> {
        let answer = settings.all("answer", Line::parse)?;
        let needed = needed_ends(&answer, &settings)?;
        let otherwise = settings.all("otherwise", Line::parse_otherwise)?;
        let format = Format::new(&settings, needed)?;
        let question = question_for(&answer, format.target());
        let problem = Problem {
            constraints: Constraints::new(&settings, &format, prints(&answer, Field::Reference))?,
            limits: Limits::new(&settings)?,
            files: NamedFiles::new(&settings)?,
            takes_first_route: settings.choice("ties", &[("any", false), ("first", true)])?,
            takes_longer_routes: !settings.is_yes("shortest")?,
            compares_tokens: settings.choice("compare", &[("lines", false), ("tokens", true)])?,
            title: settings.text("title").into(),
            settings,
            format,
            answer,
            otherwise,
            question,
        };
        conflicts::check(&problem)?;
        Ok(problem)
    }

    /// The problem with some keys changed, as by flags. `None` if that is not a valid problem.
    pub fn with(&self, flags: &[(&str, &str)]) -> Option<Problem> {
        let mut settings = self.settings.clone();
        apply_flags(&mut settings, flags).ok()?;
        Problem::new(settings).ok()
    }

    /// The problem that a solution really solves if it forgets one step, such as "up".
    /// Only the format changes: `settings` still lists the step.
    pub fn without_step(&self, step: Step) -> Problem {
        let mut problem = self.clone();
        problem.format.steps.retain(|&other| other != step);
        problem.format.stairs.retain(|&other| other != step);
        problem
    }

    /// Its ID, or the path of its file.
    pub fn name(&self) -> &str {
        self.settings.name()
    }

    /// It is empty if the problem has none.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The text that it came from. This is for printing it as a file, or making another problem.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn format(&self) -> &Format {
        &self.format
    }

    /// What to print when there is a route.
    pub fn answer(&self) -> &[Line] {
        &self.answer
    }

    /// What to print when there is none.
    pub fn otherwise(&self) -> &[Line] {
        &self.otherwise
    }

    pub fn question(&self) -> Question {
        self.question
    }

    pub fn constraints(&self) -> &Constraints {
        &self.constraints
    }

    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// `None` if the judge uses stdin and stdout.
    pub fn files(&self) -> Option<&NamedFiles> {
        self.files.as_ref()
    }

    pub fn prints(&self, field: Field) -> bool {
        prints(&self.answer, field)
    }

    /// Whether we only know its input, and someone else's program must give the answers.
    pub fn needs_reference(&self) -> bool {
        self.prints(Field::Reference)
    }

    /// Whether it has no rule: neither one of ours, nor one that a reference knows.
    pub fn is_only_about_walls(&self) -> bool {
        !self.format.has_rules() && !self.needs_reference()
    }

    /// How many cells every case needs for its marks. If a list of cells stands in for the grid, it
    /// is how many the shortest list names, since none may come twice.
    pub fn fewest_special_cells(&self) -> usize {
        match &self.format.list {
            Some(list) if list.names_each_cell_once() => {
                self.constraints.counts().start() * list.cells_per_line()
            }
            _ => self.format.legend.fewest_marks(),
        }
    }

    /// `fewest_special_cells`, plus the cells that the ends need.
    pub fn cells_for_marks(&self) -> usize {
        let mut cells = self.fewest_special_cells();
        for role in [Role::Start, Role::Goal] {
            for end in self.format.ends_of(role) {
                // An end at a fixed place, such as a corner, takes a cell only if it must be open.
                let is_kept_free = end.is_fixed() && self.constraints.open_ends.includes(role);
                if is_kept_free || matches!(end, End::Symbol(_)) {
                    cells = cells.saturating_add(1);
                }
            }
        }
        cells
    }

    pub fn compares_tokens(&self) -> bool {
        self.compares_tokens
    }

    /// Whether it prints a route, and of several shortest ones only the first is right.
    pub fn takes_first_route(&self) -> bool {
        self.question.route && self.takes_first_route
    }

    /// Whether a route other than ours can be right.
    pub fn takes_any_route(&self) -> bool {
        let is_unique = self.constraints.solvable == Solvable::Uniquely;
        self.takes_longer_routes || (self.question.route && !self.takes_first_route && !is_unique)
    }

    pub fn takes_longer_routes(&self) -> bool {
        self.takes_longer_routes
    }

    /// `case` is the number of the maze in its input, from 1.
    pub fn solve(&self, case: usize, maze: &mut Maze, algorithm: Algorithm) -> Answer<'_> {
        Answer { problem: self, case, findings: algorithm.ask(self.question, maze) }
    }

    pub fn has_goal(&self) -> bool {
        self.question.target != Target::Nothing
    }
}

fn prints(answer: &[Line], field: Field) -> bool {
    answer.iter().any(|line| line.has(field))
}

fn counts_regions(answer: &[Line]) -> bool {
    prints(answer, Field::Regions) || prints(answer, Field::Largest) || prints_sizes(answer)
}

fn prints_sizes(answer: &[Line]) -> bool {
    prints(answer, Field::Size) || prints(answer, Field::Sizes)
}

fn counts_reached(answer: &[Line]) -> bool {
    prints(answer, Field::Reached) || prints(answer, Field::Unreached)
}

fn needed_ends(answer: &[Line], settings: &Settings) -> Result<NeededEnds> {
    if counts_reached(answer) || prints(answer, Field::Distances) {
        Ok(NeededEnds::Start)
    } else if counts_regions(answer) || prints(answer, Field::RegionsOfGroups) {
        Ok(NeededEnds::Neither)
    } else if prints(answer, Field::Reference) && settings.is_yes("walled")? {
        // A missing end is usually put in a corner, but in a walled maze the corners are walls.
        Ok(NeededEnds::OnlyNamed)
    } else {
        Ok(NeededEnds::Both)
    }
}

/// The search is asked for no more than the answer prints.
fn question_for(answer: &[Line], target: Target) -> Question {
    Question {
        target,
        route: answer.iter().flat_map(Line::fields).any(Field::needs_route),
        // `{spare}` is the open cells less the route's, and `{unreached}` less those reached.
        open_cells: prints(answer, Field::Spare) || prints(answer, Field::Unreached),
        reached: counts_reached(answer),
        goals: prints(answer, Field::Goals),
        distances: prints(answer, Field::Distances),
        regions: counts_regions(answer),
        sizes: prints_sizes(answer),
        regions_of_groups: prints(answer, Field::RegionsOfGroups),
        pays_for_start: prints(answer, Field::Cells),
    }
}
