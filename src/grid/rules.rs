//! The rules that a problem may add to a plain maze. Each changes what a move costs, or whether it
//! may be made.

use super::Maze;
use crate::support::error::{Error, Result};
use crate::support::symbol::quoted;
use std::collections::{BTreeMap, BTreeSet};

const MAX_STATES: usize = 1 << 28;
/// A total this large still fits an `i64` when the answer adds to it.
const MAX_TOTAL_COST: u128 = 9_000_000_000_000_000_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rules {
    pub features: BTreeMap<char, Feature>,
    /// What it takes to enter a cell with one of these characters.
    pub costs: BTreeMap<char, i64>,
    pub other_cost: Cost,
    /// How many times a route may enter a wall.
    pub breaks: usize,
    /// Which of `Maze::numbers` takes the place of `breaks`, if the input gives it.
    pub breaks_in_input: Option<usize>,
    /// `stress` sets this to see what a wrong solution would print.
    pub mistake: Option<Mistake>,
}

/// What a character does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feature {
    Key,
    Door { key: char },
    Fire,
    Portal,
    Jump,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Cost {
    #[default]
    One,
    /// The number of the cell that is entered.
    Number,
    /// The difference between the numbers of the two cells.
    Climb,
}

/// A usual way to get a rule wrong. `search/mistakes.rs` acts each one out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    IgnoresCosts,
    FirstArrival,
    NeverBreaks,
    OneFlagPerCell,
    IgnoresDoors,
    NeverOpensDoors,
    IgnoresFire,
    MovesBeforeFire,
    OnlyFirstFire,
    IgnoresPortals,
    OnlyFirstPortal,
    OnlySecondPortal,
    IgnoresJumps,
}

impl Rules {
    pub fn names(&self, symbol: char) -> bool {
        self.features.contains_key(&symbol) || self.costs.contains_key(&symbol)
    }

    /// The characters that have this feature.
    pub fn symbols_of(&self, wanted: Feature) -> impl Iterator<Item = char> {
        self.features.iter().filter(move |&(_, &it)| it == wanted).map(|(&symbol, _)| symbol)
    }

    /// The keys that this maze has, each once. Every one of them doubles the states.
    pub fn keys_in(&self, maze: &Maze) -> Vec<char> {
        let symbols = maze.symbols.iter().map(|&(_, symbol)| symbol);
        let keys = symbols.filter(|symbol| self.features.get(symbol) == Some(&Feature::Key));
        BTreeSet::from_iter(keys).into_iter().collect()
    }

    /// The number of breaks in this maze's header, if it has one.
    fn given_breaks(&self, maze: &Maze) -> Option<i64> {
        maze.numbers.get(self.breaks_in_input?).copied()
    }

    /// The breaks that can be of use. A route enters no wall twice between one key and the next.
    pub fn breaks_in(&self, maze: &Maze) -> usize {
        let walls = maze.grid.size().cells() - maze.grid.open_cells();
        let useful = walls * (self.keys_in(maze).len() + 1);
        self.given_breaks(maze).map_or(self.breaks, |breaks| breaks as usize).min(useful)
    }

    /// Refuses a maze that the rules make no sense of, or that is too large to search.
    pub fn check(&self, maze: &Maze) -> Result<()> {
        if self.given_breaks(maze).is_some_and(|breaks| breaks < 0) {
            return Err(Error::new("the number of breaks is negative"));
        }
        for portal in self.symbols_of(Feature::Portal) {
            if let count @ (1 | 3..) = maze.cells_with(portal).count() {
                let cause = format!("the portal {} needs 2 cells, but has {count}", quoted(portal));
                return Err(Error::new(cause).hint("for any number of cells, use `jumps`"));
            }
        }
        let (cells, keys) = (maze.grid.size().cells(), self.keys_in(maze).len());
        let breaks = self.breaks_in(maze);
        if cells.saturating_mul(1 << keys.min(30)).saturating_mul(breaks + 1) > MAX_STATES {
            let parts = format!("{cells} cells, {keys} keys and {breaks} breaks");
            return Err(Error::new(parts + " are over the limit of 2^28 states"));
        }
        let numbers = || maze.values.iter().filter(|_| self.other_cost != Cost::One);
        let highest = numbers().chain(self.costs.values()).fold(1, |most, &it| most.max(it));
        let costliest_move = highest.abs_diff(numbers().fold(0, |least, &it| least.min(it)));
        if u128::from(costliest_move) * (cells * (keys + 1)) as u128 > MAX_TOTAL_COST {
            return Err(Error::new("a route here could cost over the limit of 9 * 10^18"));
        }
        Ok(())
    }
}
