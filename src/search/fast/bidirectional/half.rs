//! One half of the bidirectional search: a plain BFS, a level at a time, that can be paused.
//!
//! A frontier of one cell follows its `corridor`. A larger one goes through `expand`.

use super::FrontierCell;
use super::corridor;
use super::expand::expand;
use super::guide::Guide;
use super::strips::Strips;
use super::targets::{Distance, Targets};
use super::trace::DistanceBits;
use crate::grid::{Direction, Point};
use crate::search::fast::{Tuning, slots};
use std::cmp::Reverse;
use std::ops::Range;

/// Sending the frontier takes time, so a turn is this many cells longer for each cell that is sent.
const CELLS_PER_SENT_CELL: usize = 64;
/// The queue has room for about this many levels. Then the frontier is moved back to its front.
const QUEUE_LEVELS: usize = 12;
/// Room beyond that, so that a small frontier is seldom moved.
const SPARE_QUEUE_SLOTS: usize = 4096;

/// Aligned so that the two threads never write to one cache line.
#[repr(align(128))]
pub struct HalfSearch<'a> {
    strips: Strips<'a>,
    distance_bits: DistanceBits<'a>,
    targets: Targets,
    guide: Option<Guide<'a>>,
    has_reached_a_target: bool,
    /// The starting cells whose level has not come yet. The nearest is last.
    waiting: Vec<Distance>,
    queue: Vec<u32>,
    /// The part of the queue that holds the current level, whose distance is `moves`.
    frontier: Range<usize>,
    moves: usize,
    /// The length of the shortest route found so far.
    pub best: usize,
}

impl<'a> HalfSearch<'a> {
    pub fn new(
        strips: Strips<'a>,
        distance_bits: DistanceBits<'a>,
        from: &[FrontierCell],
        to: &[FrontierCell],
        best: usize,
    ) -> Self {
        let mut waiting = distances_in(&strips, from);
        waiting.sort_unstable_by_key(|start| Reverse(start.moves));
        HalfSearch {
            targets: Targets::new(distances_in(&strips, to), strips.words.len()),
            strips,
            distance_bits,
            guide: None,
            has_reached_a_target: false,
            waiting,
            queue: Vec::new(),
            frontier: 0..0,
            moves: 0,
            best,
        }
    }

    /// Takes the other half's new frontier as the targets,
    /// unless this half has visited a cell of it.
    pub fn aim_at(&mut self, targets: Vec<Distance>) {
        if targets.iter().all(|target| self.strips.is_open(target.cell)) {
            self.targets = Targets::new(targets, self.strips.words.len());
        }
    }

    /// The cells for the other half to aim at. `None` once this half has reached a target, because
    /// a shortest route may then pass only cells that are visited, and none of the frontier.
    pub fn frontier(&self) -> Option<Vec<Distance>> {
        if self.has_reached_a_target {
            return None;
        }
        let moves = self.moves as u32;
        let level = self.queue[self.frontier.clone()].iter().map(|&cell| Distance { cell, moves });
        Some(level.chain(self.waiting.iter().copied()).collect())
    }

    pub fn into_guide(self, length: usize) -> Guide<'a> {
        Guide { from_start: self.distance_bits, length }
    }

    /// Searches on until it has visited `end`, where the other half began.
    pub fn go_on_to(&mut self, end: Point, guide: Guide<'a>, tuning: Tuning) {
        let target = Distance { cell: self.strips.cell_at(end), moves: 0 };
        self.targets = Targets::new(vec![target], self.strips.words.len());
        // The search stops before the level `best`, and `end` is in the level `length`.
        self.best = guide.length + 1;
        self.guide = Some(guide);
        let mut goes_on = true;
        while goes_on {
            goes_on = self.advance(tuning);
        }
    }

    /// Takes one turn. Returns false once `best` is the answer.
    pub fn advance(&mut self, tuning: Tuning) -> bool {
        let sent_cells = self.frontier.len() + self.waiting.len();
        // The `min` keeps the turns short in the tests, where `cells_per_turn` is tiny.
        let cells_per_sent_cell = CELLS_PER_SENT_CELL.min(tuning.cells_per_turn);
        let mut budget = tuning.cells_per_turn + sent_cells * cells_per_sent_cell;
        while budget > 0 {
            self.admit_waiting_cells();
            let next_start = self.waiting.last().map_or(usize::MAX, |start| start.moves as usize);
            debug_assert!(self.moves <= next_start, "no waiting cell is skipped");
            if self.frontier.is_empty() {
                // Skip to the level of the next waiting cell.
                // If there is none, the search ends below.
                self.moves = next_start;
            }
            let shortest_possible = self.moves.saturating_add(self.targets.fewest_moves as usize);
            if shortest_possible >= self.best {
                return false;
            }
            self.make_room_in_queue();
            budget = tuning.backend.run(
                #[inline(always)]
                |_| self.search_until(next_start, budget),
            );
        }
        true
    }

    /// Adds to the frontier the starting cells whose level has come.
    fn admit_waiting_cells(&mut self) {
        while let Some(start) = self.waiting.pop_if(|start| start.moves as usize == self.moves) {
            slots::ensure(&mut self.queue, self.frontier.end + 1);
            self.queue[self.frontier.end] = start.cell;
            self.frontier.end += 1;
        }
    }

    /// Moves the frontier to the front of the queue, with free slots after it.
    fn make_room_in_queue(&mut self) {
        self.queue.copy_within(self.frontier.clone(), 0);
        self.frontier = 0..self.frontier.len();
        slots::ensure(&mut self.queue, QUEUE_LEVELS * self.frontier.len() + SPARE_QUEUE_SLOTS);
    }

    /// Searches up to `last_level` while the queue has room, and returns the budget that is left.
    /// It works on local copies, which the compiler can keep in registers.
    #[inline(always)]
    fn search_until(&mut self, last_level: usize, mut budget: usize) -> usize {
        let mut strips = Strips { words: self.strips.words, height: self.strips.height };
        let mut bits = DistanceBits { words: self.distance_bits.words };
        let queue = &mut self.queue;
        let target_blocks = self.targets.blocks();
        let mut moves = self.moves;
        // A corridor passes many levels at once, so it could pass that of a waiting cell.
        let may_follow_corridors = last_level == usize::MAX;

        let mut frontier = visit_frontier(&mut strips, queue, self.frontier.clone());
        while budget > 0
            && moves < last_level
            && !frontier.is_empty()
            && has_room_for_next_level(queue, &frontier)
        {
            let (mut level, next) = queue[frontier.start..].split_at_mut(frontier.len());
            if let [cell] = level
                && may_follow_corridors
            {
                moves = corridor::follow(
                    &mut strips,
                    &mut bits,
                    target_blocks,
                    cell,
                    moves,
                    &mut budget,
                );
            }
            bits.record(level, moves);
            if let Some(guide) = &self.guide {
                level = guide.filter(level, moves);
            }

            let expansion = expand(&mut strips, level, next, target_blocks);
            if expansion.may_have_hit_target
                && let Some(moves_left) = self.targets.fewest_moves_from(level)
            {
                self.best = self.best.min(moves + moves_left as usize);
                self.has_reached_a_target = true;
            }
            budget = budget.saturating_sub(level.len());
            frontier = frontier.end..frontier.end + expansion.count;
            moves += 1;
        }

        // The frontier has not been compared with the targets yet, so mark it as unvisited again.
        // `aim_at` then accepts new targets that lie on it, and the next call visits it first.
        for &cell in &queue[frontier.clone()] {
            strips.reopen(cell);
        }
        self.frontier = frontier;
        self.moves = moves;
        budget
    }
}

/// The same cells, by their numbers in the strips.
fn distances_in(strips: &Strips<'_>, cells: &[FrontierCell]) -> Vec<Distance> {
    cells
        .iter()
        .map(|cell| Distance { cell: strips.cell_at(cell.point), moves: cell.moves as u32 })
        .collect()
}

/// Visits the frontier, and returns what is left of it. A cell that came from `waiting` is dropped
/// if the search has reached it by itself, at an earlier level or at this one.
#[inline(always)]
fn visit_frontier(
    strips: &mut Strips<'_>,
    queue: &mut [u32],
    frontier: Range<usize>,
) -> Range<usize> {
    let mut end = frontier.start;
    for index in frontier.clone() {
        let cell = queue[index];
        slots::push_if(strips.is_open(cell), cell, queue, &mut end);
        strips.visit(cell);
    }
    frontier.start..end
}

/// `expand` needs a slot for every neighbour of every cell, open or not.
#[inline(always)]
fn has_room_for_next_level(queue: &[u32], frontier: &Range<usize>) -> bool {
    frontier.end + Direction::ALL.len() * frontier.len() <= queue.len()
}
