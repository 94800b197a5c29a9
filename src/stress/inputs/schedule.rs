//! The kinds of input, and the order in which they take turns.
//!
//! To add a kind, write a function in `kinds/` and give it a row in `KINDS`.

use super::kinds::{aimed, case_order, cell_kinds, edge_cases, lists, middle_sizes};
use super::kinds::{placed_ends, random, symmetric, thresholds};
use crate::problem::Case;
use crate::stress::extremes;
use crate::stress::generator::Generator;

/// Makes the cases of one input. `turn` counts the kind's own turns from 0. The result is `None` if
/// the kind does not apply to the problem, or failed this time. Cases that break a constraint are
/// left out later.
type Make = fn(generator: &mut Generator<'_>, turn: usize) -> Option<Vec<Case>>;

pub struct Kind {
    pub make: Make,
    pub share: Share,
    /// About how many inputs come before its first. Large kinds wait, so that a common bug is found
    /// on a small input.
    after: usize,
}

#[derive(Clone, Copy)]
pub enum Share {
    /// This many turns in a row, and no more.
    EdgeCases(usize),
    /// Likewise, but the inputs are as large as the problem allows.
    Extremes(usize),
    /// Turns without end. A kind with 6 parts gets twice as many as a kind with 3.
    Parts(usize),
}

use Share::{EdgeCases, Extremes, Parts};

/// Even the shortest search includes the extremes, so only a few small inputs come before them.
const EXTREMES_AFTER: usize = 25;

#[rustfmt::skip]
const KINDS: &[Kind] = &[
    Kind { make: edge_cases::edge_case, share: EdgeCases(edge_cases::COUNT), after: 0 },
    Kind { make: random::small, share: Parts(24), after: 0 },
    Kind { make: aimed::at_usual_mistake, share: Parts(16), after: 0 },
    Kind { make: aimed::at_order_of_steps, share: Parts(8), after: 0 },
    Kind { make: extremes::extreme, share: Extremes(extremes::COUNT), after: EXTREMES_AFTER },
    Kind { make: cell_kinds::largest_of_one_kind, share: Extremes(cell_kinds::LARGEST_COUNT), after: EXTREMES_AFTER },
    Kind { make: lists::longest, share: Extremes(lists::LONGEST_COUNT), after: EXTREMES_AFTER },
    Kind { make: lists::any_length, share: Parts(6), after: 40 },
    Kind { make: cell_kinds::tiny_of_some_kinds, share: Parts(8), after: 30 },
    Kind { make: thresholds::at_threshold, share: Parts(12), after: 30 },
    Kind { make: placed_ends::farthest_goal, share: Parts(4), after: 40 },
    Kind { make: placed_ends::sealed_off_goal, share: Parts(3), after: 40 },
    Kind { make: placed_ends::one_exit, share: Parts(8), after: 40 },
    Kind { make: case_order::rising_or_falling, share: Parts(3), after: 30 },
    Kind { make: case_order::more_than_a_byte, share: Parts(1), after: 60 },
    Kind { make: symmetric::mirror_image, share: Parts(6), after: 30 },
    Kind { make: middle_sizes::winding_route, share: Parts(16), after: 40 },
    Kind { make: middle_sizes::any_maze, share: Parts(8), after: 40 },
    Kind { make: middle_sizes::nearly_all_wall, share: Parts(4), after: 40 },
    Kind { make: middle_sizes::few_open_cells, share: Parts(6), after: 40 },
    Kind { make: random::large, share: Parts(1), after: 150 },
];

/// Deals out the turns, evenly spread by share (stride scheduling).
#[derive(Clone)]
pub struct Schedule {
    /// One count for each row of `KINDS`.
    turns_taken: Vec<usize>,
}

impl Schedule {
    pub fn new() -> Schedule {
        Schedule { turns_taken: vec![0; KINDS.len()] }
    }

    /// The kind that is due first, and which of its turns this is. A tie goes to the upper row.
    pub fn next_turn(&mut self) -> (&'static Kind, usize) {
        let row = self.next_row();
        let turn = self.turns_taken[row];
        self.turns_taken[row] += 1;
        (&KINDS[row], turn)
    }

    /// Whether every extreme has had its turn.
    pub fn is_past_extremes(&self) -> bool {
        self.due(self.next_row()) > EXTREMES_AFTER
    }

    fn next_row(&self) -> usize {
        (0..KINDS.len()).min_by_key(|&row| self.due(row)).expect("the table has rows")
    }

    fn due(&self, row: usize) -> usize {
        KINDS[row].due(self.turns_taken[row])
    }
}

impl Kind {
    /// When this turn comes. With 5 parts of 100 and `after: 30`, that is at 30, 50, 70 and so on.
    fn due(&self, turn: usize) -> usize {
        match self.share {
            EdgeCases(turns) | Extremes(turns) if turn < turns => self.after,
            EdgeCases(_) | Extremes(_) => usize::MAX,
            Parts(parts) => self.after + turn * all_parts() / parts,
        }
    }
}

fn all_parts() -> usize {
    let mut total = 0;
    for kind in KINDS {
        if let Parts(parts) = kind.share {
            total += parts;
        }
    }
    total
}
