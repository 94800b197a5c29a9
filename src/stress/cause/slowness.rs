//! The mistakes that make a program do too much work.

use super::prober::Prober;
use super::symptoms::WITHOUT_LOOPS;
use crate::generate::Family;
use crate::grid::{Maze, Sides};
use crate::judge::Ending;
use crate::stress::trial::Trial;
use std::time::Duration;

const LATE_MARKING: &str = "it marks a cell as visited when it leaves the queue, so the queue fills with copies; mark it when it joins.";
const BACKTRACKING: &str = "it backtracks through every route, which takes exponential time; search with a queue, and never unmark a cell.";

const MEGABYTE: u64 = 1 << 20;
/// Memory that doubles, and grows by this much more, is being filled.
const CLEAR_GROWTH: u64 = 8 * MEGABYTE;

/// Sides that are 0.7 times as long hold half the cells, since 0.7 * 0.7 is about 0.5.
const HALVING_SCALE: f64 = 0.7;
/// The smallest maze that is timed has about a millionth of the cells of the largest.
const TIMED_SIZES: i32 = 20;
/// We compare mazes two halvings apart. That is 4 times the cells, or less once sides are rounded.
const LEAST_CELL_RATIO: f64 = 3.5;
/// A time under this fraction of the limit (2 ms of 1 s) is noise, and explains no time-out.
const NOISE_DIVISOR: u32 = 500;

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
    if !prober.broke_known_rules() || !prober.problem.is_only_about_walls() {
        return None;
    }
    too_many_routes(prober)
}

/// Two mistakes do work for each route, and not for each cell. A narrow diagonal band has few cells
/// but a vast number of routes, so it shows both. If a cell is marked only when it leaves the queue,
/// the queue fills with copies. Backtracking takes as long, but its memory does not grow.
fn too_many_routes(prober: &Prober<'_>) -> Option<String> {
    // With either mistake, a program is still right where there are few routes.
    let small_room = square(prober, Family::Open, 4)?;
    let mut few_routes = prober.probes_of(WITHOUT_LOOPS, &[Sides::flat(30, 30)]);
    few_routes.extend(square(prober, Family::Band, 5));
    if !prober.failing.mazes(prober.problem).iter().all(Maze::has_usual_steps) {
        return None;
    }
    if !prober.passes(&small_room) || !prober.passes_all(&few_routes) {
        return None;
    }

    let many_routes = square(prober, Family::Band, 30)?;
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
    let Some(room) = square(prober, Family::Open, 9) else { return false };
    prober.run_on(&room).is_some_and(|run| run.ending == Ending::TimedOut)
}

fn square(prober: &Prober<'_>, family: Family, side: usize) -> Option<Trial> {
    prober.probes_of(&[family], &[Sides::flat(side, side)]).pop()
}

/// On the largest maze that it solves, a cell takes over twice as long as on a quarter of that maze.
pub fn growing_time(prober: &Prober<'_>) -> Option<String> {
    if prober.failing_run.ending != Ending::TimedOut {
        return None;
    }
    if !time_grows_on(prober, Family::Open) && !time_grows_on(prober, Family::SnakeRows) {
        return None;
    }
    Some("its time grows faster than the number of cells; look for work repeated at each cell, such as searching or copying a list.".into())
}

/// How long the program took to solve a maze.
struct Timing {
    cells: f64,
    time: Duration,
}

fn time_grows_on(prober: &Prober<'_>, family: Family) -> bool {
    let timings = timings(prober, family);
    let Some(large) = timings.last() else { return false };
    let quarter = timings.iter().rfind(|timing| timing.cells * LEAST_CELL_RATIO <= large.cells);
    let Some(quarter) = quarter else { return false };

    // The quickest run did little but start the program.
    let start_up = timings.iter().map(|timing| timing.time).min().unwrap_or_default();
    let noise = prober.failing_run.time_limit / NOISE_DIVISOR;
    // Adding the noise keeps a time near 0 from making any other time look like growth.
    let quarter_time = quarter.time - start_up + noise;
    let time_in_proportion = quarter_time.mul_f64(large.cells / quarter.cells);
    large.time - start_up > 2 * time_in_proportion
}

/// Times the program on mazes that double in cells, until it fails on one.
fn timings(prober: &Prober<'_>, family: Family) -> Vec<Timing> {
    let largest = prober.problem.constraints().largest;
    let mut timings = Vec::new();
    for halvings in (0..TIMED_SIZES).rev() {
        let scale = HALVING_SCALE.powi(halvings);
        let sides = largest.map(|side| (side as f64 * scale) as usize);
        let Some(probe) = prober.probes_of(&[family], &[sides]).pop() else { continue };
        if !prober.passes(&probe) {
            break;
        }
        if let Some(run) = prober.run_on(&probe) {
            timings.push(Timing { cells: probe.cells() as f64, time: run.time });
        }
    }
    timings
}
