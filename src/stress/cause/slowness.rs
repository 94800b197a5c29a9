//! The mistakes that make a program do work for each route, and not for each cell.

use super::first_route::WITHOUT_LOOPS;
use super::prober::Prober;
use crate::generate::Family;
use crate::grid::{Maze, Sides};
use crate::judge::Ending;
use crate::stress::trial::Trial;

const LATE_MARKING: &str = "it marks a cell as visited when it leaves the queue, so the queue fills with copies; mark it when it joins.";
const BACKTRACKING: &str = "it backtracks through every route, which takes exponential time; search with a queue, and never unmark a cell.";

/// Even trying every route is quick in an open room and a band with these sides.
const SMALL_ROOM_SIDE: usize = 4;
const SMALL_BAND_SIDE: usize = 5;
/// An open room with this side has few shortest routes, but far too many routes in all.
const MIDDLE_ROOM_SIDE: usize = 9;
/// A band with this side has too many shortest routes as well.
const LARGE_SIDE: usize = 30;

const MEGABYTE: u64 = 1 << 20;
/// Memory that doubles, and grows by this much more, is being filled.
const CLEAR_GROWTH: u64 = 8 * MEGABYTE;

/// It was stopped at a limit, because it does work for each route.
pub fn stopped_by_too_many_routes(prober: &Prober<'_>) -> Option<String> {
    if prober.has_ended() || !prober.problem.is_only_about_walls() {
        return None;
    }
    too_many_routes(prober)
}

/// It crashed or was wrong, because it does work for each route and overflows its queue. Many other
/// mistakes end in the same way, so this is tried later.
pub fn broken_by_too_many_routes(prober: &Prober<'_>) -> Option<String> {
    if !prober.has_ended_and_rules_are_known() || !prober.problem.is_only_about_walls() {
        return None;
    }
    too_many_routes(prober)
}

/// Two mistakes do work for each route, and not for each cell. A narrow diagonal band has few cells
/// but a vast number of routes, so it shows both. If a cell is marked only when it leaves the
/// queue, the queue fills with copies. Backtracking takes as long, but its memory does not grow.
fn too_many_routes(prober: &Prober<'_>) -> Option<String> {
    // With either mistake, a program is still right where there are few routes.
    let small_room = square(prober, Family::Open, SMALL_ROOM_SIDE)?;
    let mut few_routes = prober.probes_of(WITHOUT_LOOPS, &[Sides::flat(LARGE_SIDE, LARGE_SIDE)]);
    few_routes.extend(square(prober, Family::Band, SMALL_BAND_SIDE));
    if !prober.failing.mazes(prober.problem).iter().all(Maze::has_usual_steps) {
        return None;
    }
    if !prober.passes(&small_room) || !prober.passes_all(&few_routes) {
        return None;
    }

    let many_routes = square(prober, Family::Band, LARGE_SIDE)?;
    let run = prober.run_on(&many_routes)?;
    let usual_memory = prober.run_on(&small_room)?.memory;
    let growth = run.memory.saturating_sub(usual_memory);
    match run.ending {
        Ending::Crashed(_) | Ending::OutOfMemory(_) => Some(LATE_MARKING.into()),
        Ending::TimedOut if growth > usual_memory + CLEAR_GROWTH => Some(LATE_MARKING.into()),
        Ending::TimedOut if growth < MEGABYTE => Some(BACKTRACKING.into()),
        // Only backtracking is also too slow on a small open room, which has few shortest routes.
        Ending::TimedOut if times_out_in_a_room(prober) => Some(BACKTRACKING.into()),
        Ending::TimedOut | Ending::Finished | Ending::TooMuchOutput => None,
    }
}

fn times_out_in_a_room(prober: &Prober<'_>) -> bool {
    let Some(room) = square(prober, Family::Open, MIDDLE_ROOM_SIDE) else { return false };
    prober.run_on(&room).is_some_and(|run| run.ending == Ending::TimedOut)
}

fn square(prober: &Prober<'_>, family: Family, side: usize) -> Option<Trial> {
    prober.probes_of(&[family], &[Sides::flat(side, side)]).pop()
}
