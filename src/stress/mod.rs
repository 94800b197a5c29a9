//! Looks for an input on which a solution fails, makes it small, and explains the failure.
//!
//! ```text
//!   generator ──▶ inputs ──▶ runner ──▶ shrink ──▶ cause
//!   extremes ───┘
//! ```
//!
//! What passes between them is a `Trial`: an input that the problem allows, with its answer.

mod cause;
mod extremes;
mod generator;
mod inputs;
mod runner;
mod shrink;
#[cfg(test)]
mod tests;
mod trial;

pub use cause::{Cause, likely_cause};
pub use inputs::Inputs;
pub use runner::{Counterexample, Outcome, Summary, Tester};
pub use shrink::{Shrunk, shrink};
pub use trial::Trial;
