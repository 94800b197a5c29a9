//! Looks for an input on which a solution fails, makes it small, and explains the failure.
//!
//! ```text
//!   generator ──▶ inputs ──▶ runner ──▶ shrink ──▶ cause
//!   extremes ───┘              ▲
//!   generated (--generator) ───┘
//! ```
//!
//! `hunt` drives the runner and the shrinking. The runner takes each input from a `source`, has the
//! `tester` judge the program on it, and notes the outcome in a `summary`, until the `budget` is
//! spent. What passes between them all is a `Trial`: an input that the problem allows, with its
//! answer. Before all that, `trust` tries the programs that the user has brought to help.

mod budget;
mod cause;
mod coverage;
mod example;
mod extremes;
mod generated;
mod generator;
mod hunt;
mod inputs;
mod mistakes;
mod reference;
mod runner;
mod shrink;
mod source;
mod summary;
mod symmetry;
mod tester;
#[cfg(test)]
mod tests;
mod trial;
pub mod trust;
mod walled_corners;
mod workers;
mod wrong_search;

pub use budget::Budget;
pub use cause::{Cause, investigate, unread_input};
pub use example::example;
pub use generated::{Disallowed, Generated, LimitsAre};
#[cfg(test)]
use hunt::hunt;
pub use hunt::hunt_within;
pub use inputs::Inputs;
pub use reference::{Fault, Unanswered};
pub use shrink::Shrunk;
pub use source::Source;
pub use summary::{Counterexample, Summary};
pub use tester::Tester;
pub use trial::Trial;
pub use walled_corners::{WalledCorners, try_walled_corners};
