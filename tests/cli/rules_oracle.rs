//! A slow and plain solver for problems with rules. It shares no code or method with ours: it works
//! on the text of the cells, and runs Bellman-Ford from each start in turn.

use std::collections::{BTreeMap, BTreeSet};

/// The layer, row and column.
pub type Cell = [i32; 3];

/// In every problem, these characters have these roles if the rule is in force.
pub const KEYS: &str = "abc";
pub const DOORS: &str = "ABC";
pub const FIRE: &str = "F";
pub const PORTALS: &str = "PQ";
pub const JUMPS: &str = "jk";

/// In a grid of numbers, such a character is written as a number from 13 to 25.
pub fn number_of(text: &str) -> i64 {
    text.parse().unwrap_or_else(|_| 13 + "abcABCFPQjkxo".find(text).unwrap() as i64)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    CharacterCost,
    NumberCost,
    Climb,
    FixedBreaks,
    HeaderBreaks,
    Keys,
    Fire,
    Portals,
    Jumps,
}

#[derive(Clone)]
pub struct Case {
    pub rules: Vec<Rule>,
    /// Characters, and what entering one of them costs.
    pub costs: Vec<(&'static str, i64)>,
    pub wall: &'static str,
    pub steps: Vec<Cell>,
    pub cells: BTreeMap<Cell, String>,
    pub starts: Vec<Cell>,
    pub goals: Vec<Cell>,
    pub breaks: usize,
    pub limit: Option<i64>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Lengths {
    pub moves: i64,
    pub cells: i64,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    cell: Cell,
    keys: BTreeSet<usize>,
    broken: usize,
}

impl Case {
    pub fn solve(&self) -> Option<Lengths> {
        let fire = self.fire_distances();
        let mut routes = Vec::new();
        for &start in self.starts.iter().filter(|&&start| !self.is_wall(start)) {
            for (state, moves) in self.distances_from(start, &fire) {
                if self.goals.contains(&state.cell) && self.limit.is_none_or(|most| moves <= most) {
                    routes.push(Lengths { moves, cells: moves + self.cost(start, start) });
                }
            }
        }
        Some(Lengths {
            moves: routes.iter().map(|route| route.moves).min()?,
            cells: routes.iter().map(|route| route.cells).min()?,
        })
    }

    fn distances_from(&self, start: Cell, fire: &BTreeMap<Cell, i64>) -> BTreeMap<State, i64> {
        let keys = self.role(start, Rule::Keys, KEYS).into_iter().collect();
        let mut distances = BTreeMap::from([(State { cell: start, keys, broken: 0 }, 0)]);
        loop {
            let before = distances.clone();
            for (state, distance) in &before {
                for entered in self.neighbours(state.cell) {
                    let Some(next) = self.enter(state, entered) else { continue };
                    let total = distance + self.cost(state.cell, entered);
                    let is_burning = |cell| fire.get(&cell).is_some_and(|&time| time <= total);
                    if !is_burning(entered) && !is_burning(next.cell) {
                        let best = distances.entry(next).or_insert(total);
                        *best = total.min(*best);
                    }
                }
            }
            if distances == before {
                return distances;
            }
        }
    }

    fn enter(&self, state: &State, cell: Cell) -> Option<State> {
        let mut next = State { cell, ..state.clone() };
        if self.is_wall(cell) {
            next.broken += 1;
        }
        if let Some(key) = self.role(cell, Rule::Keys, KEYS) {
            next.keys.insert(key);
        }
        if self.role(cell, Rule::Portals, PORTALS).is_some() {
            next.cell = self.others_like(cell)[0];
        }
        let door = self.role(cell, Rule::Keys, DOORS);
        let is_locked = door.is_some_and(|door| !state.keys.contains(&door));
        if is_locked || next.broken > self.breaks { None } else { Some(next) }
    }

    fn cost(&self, from: Cell, to: Cell) -> i64 {
        let number = |cell| number_of(&self.cells[&cell]);
        if self.rules.contains(&Rule::NumberCost) {
            number(to)
        } else if self.rules.contains(&Rule::Climb) {
            (number(to) - number(from)).abs()
        } else if self.rules.contains(&Rule::CharacterCost) {
            let named = self.costs.iter().find(|(list, _)| list.contains(&self.cells[&to]));
            named.map_or(1, |&(_, cost)| cost)
        } else {
            1
        }
    }

    fn fire_distances(&self) -> BTreeMap<Cell, i64> {
        let mut distances = BTreeMap::new();
        let mut burning = Vec::from_iter(self.cells.keys().copied());
        burning.retain(|&cell| self.role(cell, Rule::Fire, FIRE).is_some());
        let mut time = 0;
        while !burning.is_empty() {
            distances.extend(burning.iter().map(|&cell| (cell, time)));
            let around: BTreeSet<_> = burning.iter().flat_map(|&it| self.steps_from(it)).collect();
            burning = Vec::from_iter(around);
            burning.retain(|&cell| !self.is_wall(cell) && !distances.contains_key(&cell));
            time += 1;
        }
        distances
    }

    fn neighbours(&self, cell: Cell) -> Vec<Cell> {
        let mut neighbours = self.steps_from(cell);
        if self.role(cell, Rule::Jumps, JUMPS).is_some() {
            neighbours.extend(self.others_like(cell));
        }
        neighbours
    }

    fn steps_from(&self, cell: Cell) -> Vec<Cell> {
        let moved = self.steps.iter().map(|step| [0, 1, 2].map(|axis| cell[axis] + step[axis]));
        moved.filter(|next| self.cells.contains_key(next)).collect()
    }

    fn others_like(&self, cell: Cell) -> Vec<Cell> {
        let all = self.cells.keys().copied();
        all.filter(|other| *other != cell && self.cells[other] == self.cells[&cell]).collect()
    }

    /// Where the cell's character stands in `list`, if `rule` is in force.
    fn role(&self, cell: Cell, rule: Rule, list: &str) -> Option<usize> {
        if self.rules.contains(&rule) { list.find(&self.cells[&cell]) } else { None }
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.cells[&cell] == self.wall
    }
}
