//! The state of one search, which uses bitmaps until its budget runs out, and then a queue.

use super::bitmap::{self, Band};
use super::frontier::{self, Shifts};
use super::indexing::BitIndexing;
use super::vector::VECTOR_BYTES;
use crate::grid::{CELLS_OF_BYTE, Maze};
use crate::search::bfs::Visit;
use crate::search::fast::queue::TunedBfs;
use crate::search::{Findings, Question, Target};
use std::ops::Range;

/// After this many levels, we shrink the scanned range to the frontier, and update the budget.
const LEVELS_PER_ROUND: usize = 16;
/// A pass has a fixed cost, as great as that of scanning this many bytes.
const BYTES_PER_PASS: usize = 4 * VECTOR_BYTES;
/// In the time that the queue takes for one cell, the bitmap search scans this many bytes.
const BYTES_PER_CELL: usize = 96;

/// A search needs `unvisited`, `goals`, `frontier` and `next`.
pub const BITMAPS: usize = 4;

#[derive(PartialEq)]
pub enum Progress {
    Finished,
    /// The queue must do the rest.
    OutOfBudget,
}

pub struct Search<'a> {
    question: Question,
    maze: &'a Maze,
    indexing: BitIndexing,
    unvisited: &'a mut [u8],
    frontier: &'a mut [u8],
    next: &'a mut [u8],
    /// The open goals.
    goals: &'a [u8],
    /// The range of bytes that holds the whole frontier.
    band: Range<usize>,
    /// The range of bytes that holds all the goals.
    goal_band: Range<usize>,
    /// The moves to the last level that had any cells.
    moves: usize,
    /// The moves to the nearest goal, once one is found.
    nearest_goal: Option<usize>,
}

impl<'a> Search<'a> {
    /// `bytes` is all zeros, and has room for the bitmaps.
    #[inline(always)]
    pub fn new(
        question: Question,
        maze: &'a Maze,
        indexing: BitIndexing,
        bytes: &'a mut [u8],
    ) -> Self {
        let (unvisited, rest) = bytes.split_at_mut(indexing.length);
        let (goals, rest) = rest.split_at_mut(indexing.length);
        let (frontier, next) = rest.split_at_mut(indexing.length);
        indexing.copy_open_cells(maze, unvisited);

        let mut goal_band = Band::EMPTY;
        for &goal in &maze.goals {
            if maze.grid.is_open(goal) {
                let cell = indexing.cell_at(goal);
                bitmap::insert(goals, cell);
                goal_band.extend_to(cell);
            }
        }
        let mut band = Band::EMPTY;
        for start in maze.open_starts() {
            let cell = indexing.cell_at(start);
            bitmap::remove(unvisited, cell);
            bitmap::insert(frontier, cell);
            band.extend_to(cell);
        }
        Search {
            question,
            maze,
            indexing,
            unvisited,
            frontier,
            next,
            goals,
            band: band.bytes(),
            goal_band: goal_band.bytes(),
            moves: 0,
            nearest_goal: None,
        }
    }

    /// Searches in rounds of `LEVELS_PER_ROUND` levels. The budget is in bytes scanned.
    #[inline(always)]
    pub fn by_bitmap<const SAME: usize, const ONE: usize, const TWO: usize>(
        &mut self,
        shifts: Shifts<SAME, ONE, TWO>,
        mut budget: usize,
    ) -> Progress {
        let margin = self.indexing.margin;
        let goes_past_goal = self.question.needs_whole_search();
        loop {
            // A round scans only the bytes that the frontier can reach in it.
            let band = self.indexing.within_reach(self.band.clone(), LEVELS_PER_ROUND);
            let with_margins = band.start - margin..band.end + margin;
            let mut frontier = &mut self.frontier[with_margins.clone()];
            let mut next = &mut self.next[with_margins.clone()];
            let unvisited = &mut self.unvisited[band.clone()];
            let goals_start = self.goal_band.start.clamp(band.start, band.end);
            let goals_end = self.goal_band.end.clamp(goals_start, band.end);
            let goals = &self.goals[goals_start..goals_end];

            // After an even number of swaps, `frontier` is `self.frontier` again.
            for _ in 0..LEVELS_PER_ROUND {
                let frontier_at_goals = &frontier[goals_start - with_margins.start..];
                if bitmap::overlaps(goals, frontier_at_goals) {
                    if self.nearest_goal.is_none() {
                        self.nearest_goal = Some(self.moves);
                    }
                    if !goes_past_goal {
                        return Progress::Finished;
                    }
                }
                let next_band = &mut next[margin..][..band.len()];
                if self.moves == self.maze.limit {
                    return Progress::Finished;
                }
                let found_cells = frontier::advance(shifts, frontier, unvisited, next_band);
                if !found_cells {
                    return Progress::Finished;
                }
                std::mem::swap(&mut frontier, &mut next);
                self.moves += 1;
            }

            // Clear the old frontier, or its bits outside the next band would stay set.
            next.fill(0);
            let extent = bitmap::extent(frontier);
            self.band = with_margins.start + extent.start..with_margins.start + extent.end;

            // The round earns what the queue would have spent, if each level was like the last.
            let earned = bitmap::count(&frontier[extent]) * BYTES_PER_CELL * LEVELS_PER_ROUND;
            let spent = (band.len() + BYTES_PER_PASS) * LEVELS_PER_ROUND;
            budget = budget.saturating_add(earned);
            if budget < spent {
                return Progress::OutOfBudget;
            }
            budget -= spent;
        }
    }

    /// Goes on from the frontier at which `by_bitmap` stopped.
    #[inline(never)]
    pub fn by_queue(&mut self) {
        // The queue needs a byte for each cell, so each byte of the bitmap becomes eight.
        let mut cells_by_eights: Vec<_> =
            self.unvisited.iter().map(|&byte| CELLS_OF_BYTE[usize::from(byte)]).collect();
        let cells = cells_by_eights.as_flattened_mut();
        let offsets: Vec<_> =
            self.maze.steps.iter().map(|&step| self.indexing.offset_of(step)).collect();
        let starts: Vec<_> = bitmap::cells(self.frontier).collect();
        let moves_before = self.moves;
        let limit = self.maze.limit - moves_before;
        let goals = self.goals;
        let mut queue = TunedBfs::default();

        if !self.question.needs_whole_search() {
            let is_goal = |visit: Visit| bitmap::contains(goals, visit.cell);
            let goal = queue.search_cells(cells, &offsets, &starts, limit, is_goal);
            self.nearest_goal = goal.map(|visit| moves_before + visit.moves);
            return;
        }
        queue.search_cells(cells, &offsets, &starts, limit, |visit| {
            bitmap::remove(self.unvisited, visit.cell);
            self.moves = moves_before + visit.moves;
            if bitmap::contains(goals, visit.cell) && self.nearest_goal.is_none() {
                self.nearest_goal = Some(self.moves);
            }
            // No cell stops this search.
            false
        });
    }

    #[inline(always)]
    pub fn findings(&self) -> Findings {
        let mut findings = Findings { moves: self.nearest_goal, ..Findings::default() };
        if self.question.needs_whole_search() {
            findings.reached = self.maze.grid.open_cells() - bitmap::count(self.unvisited);
            let goals = bitmap::cells(self.goals);
            findings.goals = goals.filter(|&goal| !bitmap::contains(self.unvisited, goal)).count();
            if self.question.target == Target::All && self.maze.reaches_all(findings.reached) {
                findings.moves = Some(self.moves);
            }
        }
        findings
    }
}
