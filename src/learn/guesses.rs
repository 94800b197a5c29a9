//! Guesses where the ends are, how one moves, and which characters are walls, for one reading.
//!
//! Costs add up, so the guesses of one total cost are found by spending what is left on each choice
//! in turn: the start, the goal, the steps, and last the division of the cells.

use super::learner::Learner;
use super::readings::{Reading, Symbol};
use super::{budget, costs};
use crate::grid::Point;
use crate::problem::{End, Role, Settings, Word};

/// With more kinds of cell than this, only one of them may be the wall.
const MAX_CELL_KINDS: usize = 6;
/// A fixed end is looked for in this many rows and columns.
const FIXED_END_RANGE: usize = 4;

/// A whole problem, except for the text of its answer.
pub struct Guess {
    pub settings: Settings,
    pub has_goal: bool,
}

/// One choice of `from` or of `to`.
#[derive(Clone)]
struct Ends {
    cost: usize,
    /// An empty list means the default end, and `None` means that there is no goal at all.
    list: Option<Vec<End>>,
}

/// The characters of open cells and of walls.
#[derive(Default)]
struct Cells {
    cost: usize,
    open: String,
    wall: String,
}

pub struct Choices<'a> {
    reading: &'a Reading,
    starts: Vec<Ends>,
    goals: Vec<Ends>,
}

impl<'a> Choices<'a> {
    pub fn new(reading: &'a Reading) -> Choices<'a> {
        let (mut starts, mut goals) = (vec![Ends::new(0, &[])], vec![Ends::new(0, &[])]);
        if !reading.layout.has(Word::StartRow) {
            starts.extend(possible_ends(reading, Role::Start));
        }
        if !reading.layout.has(Word::GoalRow) {
            goals.extend(possible_ends(reading, Role::Goal));
            goals.push(Ends { cost: costs::NO_GOAL, list: None });
            goals.push(Ends::new(costs::ALL_CELLS, &[End::All]));
        }
        Choices { reading, starts, goals }
    }

    /// Visits each guess that costs exactly `cost`, until the budget is spent.
    pub fn for_each_guess(&self, learner: &Learner<'_>, cost: usize, mut visit: impl FnMut(Guess)) {
        let Some(left) = cost.checked_sub(self.reading.layout.cost) else { return };
        for start in self.starts.iter().filter(|start| start.cost <= left) {
            for goal in self.goals.iter().filter(|goal| start.cost + goal.cost <= left) {
                if learner.budget.is_spent() {
                    return;
                }
                if let Some(left) = left.checked_sub(self.cost_of_ends(start, goal))
                    && (goal.list().is_empty() || goal.list != start.list)
                {
                    self.guesses_with(learner, start, goal, left).into_iter().for_each(&mut visit);
                }
            }
        }
    }

    fn cost_of_ends(&self, start: &Ends, goal: &Ends) -> usize {
        let is_corner =
            |ends: &Ends, word| ends.list == Some(Vec::new()) && !self.reading.layout.has(word);
        let is_mark = |ends: &Ends| ends.list().iter().any(|end| end.mark().is_some());
        let is_mixed = is_mark(start) && is_corner(goal, Word::GoalRow)
            || is_mark(goal) && is_corner(start, Word::StartRow);
        start.cost + goal.cost + if is_mixed { costs::MARK_AND_CORNER } else { 0 }
    }

    /// The guesses with these ends whose steps and cells cost exactly `left`.
    fn guesses_with(
        &self,
        learner: &Learner<'_>,
        start: &Ends,
        goal: &Ends,
        left: usize,
    ) -> Vec<Guess> {
        let mut kinds = self.reading.symbols.clone();
        kinds.retain(|it| !start.has_mark(it.character) && !goal.has_mark(it.character));
        let masks = match kinds.len() {
            count @ ..=MAX_CELL_KINDS => Vec::from_iter(0..1 << count),
            count => Vec::from_iter((0..count).map(|index| 1 << index)),
        };
        learner.budget.spend(1 + masks.len(), budget::PER_STEP);
        let is_about_routes = goal.list.is_some() || !start.list().is_empty();
        let divisions: Vec<_> = masks
            .into_iter()
            .filter_map(|mask| self.divide(&kinds, mask, is_about_routes))
            .collect();
        let mut guesses = Vec::new();
        for &(steps, mut steps_cost) in costs::STEPS {
            if steps == "knight" && self.reading.symbols.is_empty() {
                steps_cost = costs::KNIGHT_WITHOUT_GRID;
            }
            for cells in divisions.iter().filter(|cells| steps_cost + cells.cost == left) {
                learner.budget.spend(1, budget::PER_CANDIDATE);
                let mut settings = self.reading.settings.clone();
                learner.set(&mut settings, "open", &[&cells.open]);
                learner.set(&mut settings, "wall", &[&cells.wall]);
                learner.set(&mut settings, "from", &start.texts());
                learner.set(&mut settings, "to", &goal.texts());
                learner.set(&mut settings, "steps", &[steps]);
                guesses.push(Guess { settings, has_goal: goal.list.is_some() });
            }
        }
        guesses
    }

    /// Divides the kinds of cell by a bit mask, in which a set bit makes that kind a wall.
    fn divide(&self, kinds: &[Symbol], wall_mask: u64, is_about_routes: bool) -> Option<Cells> {
        let mut cells = Cells::default();
        for (index, kind) in kinds.iter().enumerate() {
            let is_wall = wall_mask >> index & 1 == 1;
            if is_wall { &mut cells.wall } else { &mut cells.open }.push(kind.character);
            let looks_open = costs::USUAL_OPEN.contains(kind.character);
            let looks_like_wall = costs::USUAL_WALLS.contains(kind.character);
            if is_about_routes && (is_wall && looks_open || !is_wall && looks_like_wall) {
                cells.cost += costs::CELL_IN_UNUSUAL_ROLE;
            } else if kind.is_once_per_maze && !looks_open && !looks_like_wall {
                cells.cost += costs::UNUSED_MARK;
            }
        }
        cells.cost += costs::THIRD_KIND * kinds.len().saturating_sub(2);
        if cells.wall == "0"
            && cells.open.chars().all(|it| it.is_ascii_digit())
            && (kinds.len() == 2 || kinds.len() > 4)
        {
            cells.cost = if is_about_routes { costs::SWAPPED_DIGITS } else { 0 };
            if kinds.len() > 4 {
                cells.open = "123456789".into();
            }
        }
        if wall_mask == 0 && kinds.len() > 1 {
            cells.cost += costs::NO_WALLS;
        }
        // A kind that the samples do not show keeps its usual character, if that is unused.
        let is_unused = |character| self.reading.symbols.iter().all(|it| it.character != character);
        if cells.open.is_empty() && is_unused('.') {
            cells.open.push('.');
        }
        if cells.open == "." && cells.wall.is_empty() && is_unused('#') {
            cells.wall.push('#');
        }
        if cells.open.is_empty() { None } else { Some(cells) }
    }
}

impl Ends {
    fn new(cost: usize, list: &[End]) -> Ends {
        Ends { cost, list: Some(list.to_vec()) }
    }

    fn list(&self) -> &[End] {
        self.list.as_deref().unwrap_or_default()
    }

    fn has_mark(&self, character: char) -> bool {
        self.list().iter().any(|end| end.mark() == Some(character))
    }

    /// The values of `from` or `to`. Only here does an end become text.
    fn texts(&self) -> Vec<String> {
        let text = |end: &End| match *end {
            End::Mark(mark) => mark.to_string(),
            End::Every(mark) => format!("every {mark}"),
            End::At(Point { row, col }) => format!("{row},{col}"),
            _ => End::NAMES.iter().filter(|(_, it)| it == end).map(|(name, _)| *name).collect(),
        };
        self.list().iter().map(text).collect()
    }
}

/// Each mark, edge and fixed cell, alone and in pairs. The cheapest come first.
fn possible_ends(reading: &Reading, role: Role) -> Vec<Ends> {
    let mut singles: Vec<_> =
        reading.symbols.iter().map(|&it| mark_as_end(it, reading.symbols.len(), role)).collect();
    // Edges and fixed cells name no layer.
    if !reading.layout.has(Word::Layers) {
        let edges = End::NAMES.into_iter().filter(|(_, end)| matches!(end, End::Edge(_)));
        singles.extend(edges.map(|(_, edge)| Ends::new(costs::EDGE, &[edge])));
        for row in 0..FIXED_END_RANGE {
            let cells = (0..FIXED_END_RANGE).map(|col| End::At(Point { row, col }));
            singles.extend(cells.map(|cell| Ends::new(costs::FIXED_CELL, &[cell])));
        }
    }
    let mut all = Vec::new();
    for (index, second) in singles.iter().enumerate() {
        all.push(second.clone());
        for first in &singles[..index] {
            let cost = first.cost + second.cost + costs::SECOND_END;
            all.push(Ends::new(cost, &[first.list(), second.list()].concat()));
        }
    }
    all.sort_by_key(|ends| ends.cost);
    all
}

fn mark_as_end(symbol: Symbol, kinds: usize, role: Role) -> Ends {
    let mark = symbol.character;
    let is_plain = ".#".contains(mark) || symbol.percent > 50 || mark == '0';
    if !symbol.is_once_per_maze {
        return Ends::new(
            costs::EVERY_MARK + if is_plain { costs::PLAIN_CELL_AS_MARK } else { 0 },
            &[End::Every(mark)],
        );
    }
    let cost = if is_plain || mark == '1' && kinds == 2 {
        costs::PLAIN_CELL_AS_MARK
    } else if costs::USUAL_STARTS.contains(mark) != (role == Role::Start) {
        costs::MARK_IN_UNUSUAL_ROLE
    } else {
        0
    };
    Ends::new(cost, &[End::Mark(mark)])
}
