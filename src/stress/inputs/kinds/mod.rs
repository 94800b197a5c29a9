//! The kinds of input. Each public function with a `turn` has a row in `schedule.rs`.

pub mod aimed;
pub mod case_order;
pub mod cell_kinds;
pub mod edge_cases;
pub mod lists;
pub mod middle_sizes;
pub mod placed_ends;
pub mod random;
pub mod symmetric;
#[cfg(test)]
mod tests;
pub mod thresholds;
