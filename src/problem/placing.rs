//! Finds the cells of one case that a problem's rules speak of: its keys, doors, fires and so on.

use super::case::Case;
use super::format::Format;
use super::legend::{Feature, Legend};
use super::rules::Cost;
use crate::grid::{Breaks, Costs, Key, Point, Portal, Rules};
use crate::support::error::{Error, Result};
use crate::support::symbol::quoted;
use std::collections::BTreeMap;

/// A total this large still fits an `i64` when the answer adds to it.
const MAX_TOTAL_COST: u128 = 9_000_000_000_000_000_000;

/// Refuses a case that the rules make no sense of, or in which a total could overflow.
pub fn place_rules(format: &Format, case: &Case) -> Result<Rules> {
    if case.breaks.is_some_and(|breaks| breaks < 0) {
        return Err(Error::new("the number of breaks is negative"));
    }
    let mut rules = place_features(&format.legend, case)?;
    rules.costs = costs(format, case);
    rules.breaks = Breaks::AtMost(useful_breaks(format, case, rules.keys.len()));
    check_total_cost(format, case, &rules)?;
    Ok(rules)
}

fn place_features(legend: &Legend, case: &Case) -> Result<Rules> {
    let mut rules = Rules::default();
    let mut keys: BTreeMap<char, Key> = BTreeMap::new();
    let mut portals: BTreeMap<char, Vec<Point>> = BTreeMap::new();
    let mut jumps: BTreeMap<char, Vec<Point>> = BTreeMap::new();
    for &(cell, symbol) in &case.symbols {
        if legend.is_fireproof(symbol) {
            rules.fireproof.push(cell);
        }
        match legend.feature_of(symbol) {
            Some(Feature::Key) => keys.entry(symbol).or_default().cells.push(cell),
            Some(Feature::Door { key }) => keys.entry(key).or_default().doors.push(cell),
            Some(Feature::Fire) => rules.fires.push(cell),
            Some(Feature::Portal) => portals.entry(symbol).or_default().push(cell),
            Some(Feature::Jump) => jumps.entry(symbol).or_default().push(cell),
            None => {}
        }
    }

    for key in keys.into_values() {
        if key.cells.is_empty() {
            // The key lies nowhere in this case, so its doors never open.
            rules.locked_doors.extend(key.doors);
        } else {
            rules.keys.push(key);
        }
    }
    for (symbol, cells) in portals {
        let [first, second] = cells[..] else {
            let cause =
                format!("the portal {} needs 2 cells, but has {}", quoted(symbol), cells.len());
            return Err(Error::new(cause).hint("for any number of cells, use `jumps`"));
        };
        rules.portals.push(Portal { first, second });
    }
    rules.jumps = jumps.into_values().collect();
    Ok(rules)
}

fn costs(format: &Format, case: &Case) -> Costs {
    match format.rules.cost {
        Cost::Number => Costs::OfEachCell(case.cell_numbers.clone()),
        Cost::Climb => Costs::Climb(case.cell_numbers.clone()),
        Cost::Character => {
            let mut costs = Vec::new();
            for &(cell, symbol) in &case.symbols {
                if let Some(cost) = format.legend.cost_of(symbol) {
                    costs.push((cell, cost));
                }
            }
            if costs.is_empty() { Costs::One } else { Costs::OfSomeCells(costs) }
        }
    }
}

/// How many times a route may break through a wall, but no more than a best route could need.
///
/// The keys cut a route into legs: with 2 keys, start to key, key to key, and key to goal. A best
/// route enters no cell twice within a leg, so with 10 walls it needs at most 3 * 10 breaks.
pub fn useful_breaks(format: &Format, case: &Case, keys: usize) -> usize {
    let allowed = case.breaks.map_or(format.rules.breaks, |breaks| breaks as usize);
    let walls = case.cells() - case.grid.open_cells();
    allowed.min(walls * (keys + 1))
}

/// A best route has a leg for each key and one more, and enters no cell twice within a leg. That
/// bounds its moves, and each of them costs at most as much as the costliest move.
fn check_total_cost(format: &Format, case: &Case, rules: &Rules) -> Result<()> {
    let most_moves = case.cells() * (rules.keys.len() + 1);
    if u128::from(costliest_move(format, case)) * most_moves as u128 > MAX_TOTAL_COST {
        return Err(Error::new("a route here could cost over the limit of 9 * 10^18"));
    }
    Ok(())
}

/// No move costs more than this. With numbers from -3 to 5, a climb costs at most 8.
fn costliest_move(format: &Format, case: &Case) -> u64 {
    // `fold(1, i64::max)` is the largest of the numbers and 1, which is the cost of a plain move.
    if format.rules.cost == Cost::Character {
        let highest = format.legend.costs().map(|(_, cost)| cost).fold(1, i64::max);
        return highest as u64;
    }
    let highest = case.cell_numbers.iter().copied().fold(1, i64::max);
    // Counting from 0 or below makes one bound serve both for a cell's own number and for a climb.
    let lowest = case.cell_numbers.iter().copied().fold(0, i64::min);
    highest.abs_diff(lowest)
}
