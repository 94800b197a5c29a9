//! The state of one search, which uses bitmaps until its budget runs out, and then a queue.

use super::bitmap;
use super::frontier::{self, Shifts, VECTOR_BYTES};
use super::indexing::BitIndexing;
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
    /// `bytes` is all zeros, and has room for four bitmaps.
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
        let open_goals = maze.goals.iter().copied().filter(|&goal| maze.grid.is_open(goal));
        let goal_band = bitmap::insert_all(goals, open_goals.map(|goal| indexing.cell_at(goal)));
        let starts = maze.open_starts().map(|start| indexing.cell_at(start));
        let band =
            bitmap::insert_all(frontier, starts.inspect(|&it| bitmap::remove(unvisited, it)));
        Search {
            question,
            maze,
            indexing,
            unvisited,
            frontier,
            next,
            goals,
            band,
            goal_band,
            moves: 0,
            nearest_goal: None,
        }
    }

    /// Returns false if it runs out of budget before the search is over.
    #[inline(always)]
    pub fn by_bitmap<const SAME: usize, const ONE: usize, const TWO: usize>(
        &mut self,
        shifts: Shifts<SAME, ONE, TWO>,
        mut budget: usize,
    ) -> bool {
        let (margin, goes_past_goal) = (self.indexing.margin, self.question.needs_whole_search());
        loop {
            let band = self.indexing.within_reach(self.band.clone(), LEVELS_PER_ROUND);
            let with_margins = band.start - margin..band.end + margin;
            let mut frontier = &mut self.frontier[with_margins.clone()];
            let mut next = &mut self.next[with_margins.clone()];
            let unvisited = &mut self.unvisited[band.clone()];
            let first_goal = self.goal_band.start.clamp(band.start, band.end);
            let goals = &self.goals[first_goal..self.goal_band.end.clamp(first_goal, band.end)];

            // After an even number of swaps, `frontier` is `self.frontier` again.
            for _ in 0..LEVELS_PER_ROUND {
                if bitmap::overlaps(goals, &frontier[first_goal - with_margins.start..]) {
                    self.nearest_goal.get_or_insert(self.moves);
                    if !goes_past_goal {
                        return true;
                    }
                }
                let next_band = &mut next[margin..][..band.len()];
                if self.moves == self.maze.limit
                    || !frontier::advance(shifts, frontier, unvisited, next_band)
                {
                    return true;
                }
                (frontier, next) = (next, frontier);
                self.moves += 1;
            }

            // Clear the old frontier, or its bits outside the next band would stay set.
            next.fill(0);
            let extent = bitmap::extent(frontier);
            self.band = with_margins.start + extent.start..with_margins.start + extent.end;
            let earned = bitmap::count(&frontier[extent]) * BYTES_PER_CELL * LEVELS_PER_ROUND;
            let spent = (band.len() + BYTES_PER_PASS) * LEVELS_PER_ROUND;
            let Some(left) = budget.saturating_add(earned).checked_sub(spent) else { return false };
            budget = left;
        }
    }

    #[inline(never)]
    pub fn by_queue(&mut self) {
        let mut cells =
            Vec::from_iter(self.unvisited.iter().map(|&it| CELLS_OF_BYTE[usize::from(it)]));
        let cells = cells.as_flattened_mut();
        let offsets = Vec::from_iter(self.maze.steps.iter().map(|&it| self.indexing.offset_of(it)));
        let starts = Vec::from_iter(bitmap::cells(self.frontier));
        let (moves_before, limit) = (self.moves, self.maze.limit - self.moves);
        let (goals, mut queue) = (self.goals, TunedBfs::default());
        if !self.question.needs_whole_search() {
            let is_goal = |visit: Visit| bitmap::contains(goals, visit.cell);
            let goal = queue.search_cells(cells, &offsets, &starts, limit, is_goal);
            self.nearest_goal = goal.map(|visit| moves_before + visit.moves);
            return;
        }
        let record = |Visit { cell, moves }| {
            bitmap::remove(self.unvisited, cell);
            self.moves = moves_before + moves;
            if bitmap::contains(goals, cell) {
                self.nearest_goal.get_or_insert(self.moves);
            }
            false
        };
        queue.search_cells(cells, &offsets, &starts, limit, record);
    }

    #[inline(always)]
    pub fn findings(&self) -> Findings {
        let mut findings = Findings { moves: self.nearest_goal, ..Findings::default() };
        if self.question.needs_whole_search() {
            findings.reached = self.maze.grid.open_cells() - bitmap::count(self.unvisited);
            let is_reached = |&goal: &usize| !bitmap::contains(self.unvisited, goal);
            findings.goals = bitmap::cells(self.goals).filter(is_reached).count();
            if self.question.target == Target::All && self.maze.reaches_all(findings.reached) {
                findings.moves = Some(self.moves);
            }
        }
        findings
    }
}
