//! The parts of a case that only a rule or a reference solution looks at: the header's other
//! numbers, and the extra marks.
//!
//! Bugs hide at the ends of a range and among small numbers, so random choices lean that way.

use crate::grid::{Point, Size};
use crate::problem::{Case, Count, Feature, Mark, Problem, Role, Span, useful_breaks};
use crate::support::error::{Error, Result};
use crate::support::random::Random;

/// A mark takes about 40 bytes, so even the largest maze gets only about this many.
pub const MAX_MARKS: usize = 2_000_000;
/// The most states that we give a maze with keys, so that our own search of it stays short.
const MAX_STATES: usize = 1 << 26;
/// How far from 0, or from the low end of its range, a "small" number may be.
const SMALL: i64 = 4;

pub fn uniform_in(span: Span, random: &mut Random) -> i64 {
    let count = span.high.abs_diff(span.low).saturating_add(1);
    span.low.wrapping_add_unsigned(random.bits() % count)
}

/// A random number that is often an end of the range, or small: one time in ten it is the lowest,
/// and one in ten the highest.
pub fn favoured_in(span: Span, random: &mut Random) -> i64 {
    let nearest_zero = span.clamp(0);
    let near = |reach: i64| Span {
        low: span.clamp(nearest_zero.saturating_sub(reach)),
        high: span.clamp(nearest_zero.saturating_add(reach)),
    };
    match random.below(10) {
        0 => span.low,
        1 => span.high,
        2..6 => uniform_in(near(SMALL), random),
        6..8 => uniform_in(near(SMALL * SMALL), random),
        _ => uniform_in(span, random),
    }
}

/// Chooses the header's other numbers, and places the extra marks. The ends must be in place.
pub fn add_extras(problem: &Problem, maze: &mut Case, random: &mut Random) -> Result<()> {
    let format = problem.format();
    for (word, span) in format.layout.ranged_words() {
        maze.set_number(word, favoured_in(span, random));
    }
    if format.legend.marks().next().is_none() {
        return Ok(());
    }

    let mut free = free_cells(&MarkRoom::new(problem, maze)?, maze, random);
    let no_room = || Error::new(format!("a {} maze has no room for the marks", maze.layer_size()));
    let mut spare = free.len().checked_sub(format.legend.fewest_marks()).ok_or_else(no_room)?;
    // The first marks may use up the spare cells, so shuffle them to give each kind its chance.
    let mut marks = format.legend.marks().collect::<Vec<_>>();
    random.shuffle(&mut marks);
    leave_out_keys(problem, maze, &mut marks, random);
    let share = spare / marks.iter().filter(|mark| mark.count == Count::Any).count().max(1);
    for mark in marks {
        let more = match mark.count {
            Count::Within(span) => {
                // Take the larger of two draws, since a mark that is absent tests nothing.
                let count = favoured_in(span, random).max(favoured_in(span, random));
                (count - span.low).min(spare as i64) as usize
            }
            Count::Pair if spare >= 2 && random.chance(60) => 2,
            Count::Pair => 0,
            Count::Any => {
                let most = random.pick(&[1, 3, share / 8, share / 3, share / 2, share]);
                random.below(most.min(spare) + 1)
            }
        };
        spare -= more;
        let cells = free.drain(free.len() - mark.count.fewest() - more..);
        maze.symbols.extend(cells.map(|cell| (cell, mark.symbol)));
    }
    super::complete(problem, maze)
}

/// Each key doubles the states, and a few are enough to show a mistake. So only the largest maze
/// gets all that it can. The doors of the others mostly go too, since they would only be walls.
fn leave_out_keys(problem: &Problem, maze: &Case, marks: &mut Vec<Mark>, random: &mut Random) {
    let format = problem.format();
    if !format.has_rules() {
        return;
    }
    let cells = maze.grid.size().cells();
    let is_largest = cells == problem.constraints().largest.cells() && cells > 100;
    let wanted = if is_largest { usize::MAX } else { random.pick(&[1, 2, 2, 3, 6, 10]) };
    let affordable =
        (MAX_STATES / cells / (useful_breaks(format, maze, 0) + 1)).max(1).ilog2() as usize;
    let mut keys = Vec::from_iter(format.legend.symbols_of(Feature::Key));
    random.shuffle(&mut keys);
    keys.truncate(wanted.min(affordable));
    marks.retain(|mark| match format.legend.feature_of(mark.symbol) {
        _ if mark.count.fewest() > 0 => true,
        Some(Feature::Key) => keys.contains(&mark.symbol),
        Some(Feature::Door { key }) => keys.contains(&key) || random.chance(10),
        _ => true,
    });
}

/// The cells of a case on which a mark may stand, if they have no other symbol.
pub struct MarkRoom {
    /// The size of a layer, if a wall runs all round it.
    walled: Option<Size>,
    /// A key on the very cell where the route starts is a case that few statements allow.
    fixed_ends: Vec<Point>,
}

impl MarkRoom {
    pub fn new(problem: &Problem, case: &Case) -> Result<MarkRoom> {
        let format = problem.format();
        let mut fixed_ends = Vec::new();
        for role in [Role::Start, Role::Goal] {
            let is_fixed = format.ends_of(role).iter().any(|end| end.is_fixed());
            if is_fixed && problem.constraints().open_ends {
                fixed_ends.extend(format.cells_of(role, case)?);
            }
        }
        fixed_ends.sort_unstable();
        let size = case.layer_size();
        let has_border = problem.constraints().border_in(size) > 0;
        Ok(MarkRoom { walled: has_border.then_some(size), fixed_ends })
    }

    pub fn has(&self, cell: Point) -> bool {
        let is_in_border = self.walled.is_some_and(|size| size.is_on_border(cell));
        !is_in_border && self.fixed_ends.binary_search(&cell).is_err()
    }
}

/// The cells that an extra mark may take, in random order. The caller takes them from the back.
fn free_cells(room: &MarkRoom, maze: &Case, random: &mut Random) -> Vec<Point> {
    let has_no_mark =
        |cell: &Point| maze.symbols.binary_search_by_key(cell, |&(point, _)| point).is_err();
    let total = maze.grid.size().cells();
    let is_drawn = |_: &Point| total <= MAX_MARKS || random.below(total) < MAX_MARKS;
    let cells = maze.grid.size().points().filter(is_drawn).filter(has_no_mark);
    let mut cells = Vec::from_iter(cells.filter(|&cell| room.has(cell)));
    random.shuffle(&mut cells);
    // A mark opens its cell. So use the open cells first, to keep the maze's shape, but not always:
    // a door in a wall makes a short cut.
    if random.chance(70) {
        cells.sort_by_key(|&cell| maze.grid.is_open(cell));
    }
    cells
}
