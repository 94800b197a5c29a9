//! The kinds of input. Each public function with a `turn` has a row in `schedule.rs`.

pub mod aimed;
pub mod edge_cases;
pub mod random;
