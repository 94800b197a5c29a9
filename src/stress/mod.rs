//! Looks for an input on which a solution fails, makes it small, and explains the failure.
//!
//! ```text
//!   generator ──▶ inputs ──▶ runner ──▶ shrink ──▶ cause
//!   extremes ───┘              ▲
//!   generated (--generator) ───┘
//! ```
//!
//! `hunt` drives the runner and the shrinking.
//! What passes between them is a `Trial`: an input that the problem allows, with its answer.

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
#[cfg(test)]
mod tests;
mod trial;
mod wrong_search;

pub use cause::{Cause, likely_cause, unread_input};
pub use example::example;
pub use generated::Generated;
pub use hunt::{DEFAULT_INPUTS, find_silence, hunt};
pub use inputs::{Inputs, Source};
pub use reference::{Fault, Unanswered};
pub use runner::{Counterexample, Summary, Tester, size_of_input};
pub use shrink::Shrunk;
