//! Time or memory that grows faster than the number of cells.

use super::prober::Prober;
use crate::generate::Family;
use crate::judge::Ending;
use crate::problem::memory_in_words;
use std::time::Duration;

/// One has the widest frontier, and the other the longest route.
const FAMILIES: [Family; 2] = [Family::Open, Family::SnakeRows];
/// Sides that are 0.7 times as long hold half the cells, since 0.7 * 0.7 is about 0.5.
const HALVING_SCALE: f64 = 0.7;
/// The smallest maze that is measured has about a millionth of the cells of the largest.
const MEASURED_SIZES: i32 = 20;
/// We compare mazes two halvings apart. That is 4 times the cells, or less once sides are rounded.
const LEAST_CELL_RATIO: f64 = 3.5;
/// A time under this fraction of the limit (2 ms of 1 s) is noise, and explains no time-out.
const NOISE_DIVISOR: u32 = 500;
/// Memory comes from the system in blocks, so a difference of this many bytes is noise.
const MEMORY_NOISE: u64 = 256 << 10;
/// Four times the cells have routes twice as long at least. So a route stored with each cell takes
/// twice as much memory for a cell, and this leaves a margin below that.
const CLEAR_MEMORY_GROWTH: f64 = 1.6;

/// What the program took to solve a maze.
#[derive(Clone, Copy)]
struct Usage {
    cells: usize,
    time: Duration,
    memory: u64,
}

/// The runs on mazes of one family that are compared.
struct Series {
    /// It did little but start the program.
    smallest: Usage,
    /// It has about a quarter of the cells of `largest`.
    quarter: Usage,
    /// The largest maze that the program solved.
    largest: Usage,
}

pub fn growing_time(prober: &Prober<'_>) -> Option<String> {
    if prober.failing_run.ending != Ending::TimedOut {
        return None;
    }
    let noise = prober.failing_run.time_limit / NOISE_DIVISOR;
    all_series(prober).find(|series| series.time_grows(noise))?;
    Some("its time grows faster than the number of cells; look for work repeated at each cell, such as searching or copying a list.".into())
}

pub fn growing_memory(prober: &Prober<'_>) -> Option<String> {
    if !matches!(prober.failing_run.ending, Ending::OutOfMemory(_)) || !prober.can_probe() {
        return None;
    }
    let series = all_series(prober).find(Series::memory_grows)?;
    let less = series.quarter.memory_for_cells();
    let more = series.largest.memory_for_cells();
    Some(format!(
        "its memory grows faster than the number of cells ({less}, and {more}); look for a list that is copied at each cell, such as the route so far."
    ))
}

impl Usage {
    fn memory_for_cells(self) -> String {
        format!("{} for {} cells", memory_in_words(self.memory), self.cells)
    }
}

impl Series {
    fn cell_ratio(&self) -> f64 {
        self.largest.cells as f64 / self.quarter.cells as f64
    }

    /// Whether a cell of the largest maze takes over twice as long as a cell of the quarter.
    fn time_grows(&self, noise: Duration) -> bool {
        // Adding the noise keeps a time near 0 from making any other time look like growth.
        let quarter_time = self.quarter.time.saturating_sub(self.smallest.time) + noise;
        let largest_time = self.largest.time.saturating_sub(self.smallest.time);
        largest_time > 2 * quarter_time.mul_f64(self.cell_ratio())
    }

    fn memory_grows(&self) -> bool {
        let quarter_memory =
            self.quarter.memory.saturating_sub(self.smallest.memory) + MEMORY_NOISE;
        let largest_memory = self.largest.memory.saturating_sub(self.smallest.memory);
        largest_memory as f64 > CLEAR_MEMORY_GROWTH * quarter_memory as f64 * self.cell_ratio()
    }
}

fn all_series(prober: &Prober<'_>) -> impl Iterator<Item = Series> {
    FAMILIES.into_iter().filter_map(|family| series_of(prober, family))
}

fn series_of(prober: &Prober<'_>, family: Family) -> Option<Series> {
    let usages = usages(prober, family);
    let largest = *usages.last()?;
    let most_cells_of_quarter = largest.cells as f64 / LEAST_CELL_RATIO;
    let quarter = *usages.iter().rfind(|usage| usage.cells as f64 <= most_cells_of_quarter)?;
    // The first run may be slowed by loading the program, so the quickest stands for starting it.
    let quickest = usages.iter().map(|usage| usage.time).min()?;
    Some(Series { smallest: Usage { time: quickest, ..usages[0] }, quarter, largest })
}

/// Runs the program on mazes that double in cells, until it fails on one.
fn usages(prober: &Prober<'_>, family: Family) -> Vec<Usage> {
    let largest = prober.problem.constraints().largest;
    let mut usages = Vec::new();
    for halvings in (0..MEASURED_SIZES).rev() {
        let scale = HALVING_SCALE.powi(halvings);
        let sides = largest.map(|side| (side as f64 * scale) as usize);
        let Some(probe) = prober.probes_of(&[family], &[sides]).pop() else { continue };
        if !prober.passes(&probe) {
            break;
        }
        if let Some(run) = prober.run_on(&probe) {
            usages.push(Usage { cells: probe.cells(), time: run.time, memory: run.memory });
        }
    }
    usages
}
