//! Judges someone's solution, for `maze test` and `maze stress`.
//!
//! ```text
//!   folder ──▶ Sample ──┐
//!                       ├──▶ run ──▶ verdict ──▶ shrink ──▶ cause
//!   hunt ────▶ Trial ───┘
//! ```

mod cause;
mod drafter;
mod extremes;
mod folder;
mod hunt;
mod route;
mod run;
mod shrink;
mod stress;
#[cfg(test)]
mod tests;
mod trial;
mod verdict;

pub use cause::likely_cause;
pub use drafter::Drafter;
pub use folder::{Sample, samples_in, save};
pub use hunt::Hunt;
pub use run::{Built, Ending, Program, Run, build};
pub use shrink::shrink;
pub use stress::stress;
pub use trial::{Attempt, Trial};
pub use verdict::{Case, Peaks, tidy};
