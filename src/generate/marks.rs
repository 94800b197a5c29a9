//! Scatters the marks of a case, such as keys, doors and fires.

use super::numbers::favoured_in;
use super::{MAX_SYMBOLS, MarkRoom, complete};
use crate::grid::Point;
use crate::problem::{Case, Count, Feature, Mark, Problem, useful_breaks};
use crate::support::error::{Error, Result};
use crate::support::random::Random;

/// The most states that we give a maze with keys, so that our own search of it stays short.
const MAX_STATES: usize = 1 << 26;
/// Each key doubles the states, and a few keys are enough to show a mistake.
const USUAL_KEY_COUNTS: [usize; 6] = [1, 2, 2, 3, 6, 10];
/// If a problem's mazes have at most this many cells, then its largest size is an everyday one,
/// and gets no more keys than any other.
const FEW_CELLS: usize = 100;

/// A pair of portals is there more often than not.
const PAIR_PERCENT: usize = 60;
/// A door without its key is only a wall, so we rarely keep it.
const KEYLESS_DOOR_PERCENT: usize = 10;
/// A mark opens its cell. So the open cells are mostly used first, to keep the maze's shape, but
/// not always: a door in a wall makes a short cut.
const OPEN_CELLS_FIRST_PERCENT: usize = 70;

/// The ends must be in place, and the header's numbers chosen.
pub fn place_marks(problem: &Problem, case: &mut Case, random: &mut Random) -> Result<()> {
    let legend = &problem.format().legend;
    let mut marks: Vec<Mark> = legend.marks().collect();
    if marks.is_empty() {
        return Ok(());
    }
    let room = MarkRoom::new(problem, case)?;
    let mut free = free_cells(&room, case, random);
    // The cells that are left once every mark has as few as it may.
    let Some(mut spare) = free.len().checked_sub(legend.fewest_marks()) else {
        let size = case.layer_size();
        return Err(Error::new(format!("a {size} maze has no room for the marks")));
    };

    // The first marks may use up the spare cells, so shuffle them to give each kind its chance.
    random.shuffle(&mut marks);
    if problem.format().has_rules() {
        leave_out_keys(problem, case, &mut marks, random);
    }
    let unlimited_marks = marks.iter().filter(|mark| mark.count == Count::Any).count();
    let share = spare / unlimited_marks.max(1);

    for mark in marks {
        let taken = spare_cells_to_take(mark.count, spare, share, random);
        spare -= taken;
        let count = mark.count.fewest() + taken;
        for cell in free.drain(free.len() - count..) {
            case.symbols.push((cell, mark.symbol));
        }
    }
    complete(problem, case)
}

/// How many of the `spare` cells a mark gets, beyond the fewest that it must have. `share` is a
/// fair part of them for a mark that may stand on any number of cells.
fn spare_cells_to_take(count: Count, spare: usize, share: usize, random: &mut Random) -> usize {
    match count {
        Count::Within(span) => {
            // Take the larger of two draws, since a mark that is absent tests nothing.
            let wanted = favoured_in(span, random).max(favoured_in(span, random));
            (wanted - span.low).min(spare as i64) as usize
        }
        Count::Pair if spare >= 2 && random.chance(PAIR_PERCENT) => 2,
        Count::Pair => 0,
        Count::Any => {
            // From a lone mark to a maze that is full of them.
            let most = random.pick(&[1, 3, share / 8, share / 3, share / 2, share]);
            random.below(most.min(spare) + 1)
        }
    }
}

/// Keeps only some of the keys among `marks`, with their doors.
fn leave_out_keys(problem: &Problem, case: &Case, marks: &mut Vec<Mark>, random: &mut Random) {
    let legend = &problem.format().legend;
    let key_count = choose_key_count(problem, case, random);
    let mut kept_keys: Vec<char> = legend.symbols_of(Feature::Key).collect();
    random.shuffle(&mut kept_keys);
    kept_keys.truncate(key_count);

    marks.retain(|mark| {
        if mark.count.fewest() > 0 {
            return true;
        }
        match legend.feature_of(mark.symbol) {
            Some(Feature::Key) => kept_keys.contains(&mark.symbol),
            Some(Feature::Door { key }) => {
                kept_keys.contains(&key) || random.chance(KEYLESS_DOOR_PERCENT)
            }
            _ => true,
        }
    });
}

/// Only the largest maze gets all the keys that we can afford.
fn choose_key_count(problem: &Problem, case: &Case, random: &mut Random) -> usize {
    // A search has cells * (breaks + 1) * 2^keys states. So 2^20 cells and no breaks leave 2^6 sets
    // of keys, which is 6 keys.
    let breaks = useful_breaks(problem.format(), case, 0);
    let sets_of_keys = MAX_STATES / case.cells() / (breaks + 1);
    let affordable = sets_of_keys.max(1).ilog2() as usize;

    let is_largest = case.cells() == problem.constraints().largest.cells();
    if is_largest && case.cells() > FEW_CELLS {
        affordable
    } else {
        random.pick(&USUAL_KEY_COUNTS).min(affordable)
    }
}

/// The cells that a mark may take, in random order. The caller takes them from the back.
fn free_cells(room: &MarkRoom, case: &Case, random: &mut Random) -> Vec<Point> {
    let total = case.cells();
    let mut cells = Vec::new();
    for cell in case.grid.size().points() {
        // Of a huge maze we take a sample, of about `MAX_SYMBOLS` cells.
        let is_in_sample = total <= MAX_SYMBOLS || random.below(total) < MAX_SYMBOLS;
        if is_in_sample && !has_symbol_on(cell, case) && room.has(cell) {
            cells.push(cell);
        }
    }
    random.shuffle(&mut cells);
    if random.chance(OPEN_CELLS_FIRST_PERCENT) {
        // `false` sorts before `true`, so the open cells go to the back.
        cells.sort_by_key(|&cell| case.grid.is_open(cell));
    }
    cells
}

fn has_symbol_on(cell: Point, case: &Case) -> bool {
    case.symbols.binary_search_by_key(&cell, |&(point, _)| point).is_ok()
}
