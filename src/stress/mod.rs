//! `maze stress`.

mod cause;
mod extremes;
mod generator;
mod inputs;
mod runner;
mod shrink;
#[cfg(test)]
mod tests;
mod trial;

pub use cause::likely_cause;
pub use generator::Generator;
pub use inputs::Inputs;
pub use runner::stress;
pub use shrink::shrink;
pub use trial::{Attempt, Trial};
