//! Runs someone's solution and judges its output: for `maze test` and `maze stress`.

mod capture;
mod folder;
mod hunt;
mod program;
mod route;
mod shrink;
#[cfg(test)]
mod tests;
mod trial;
mod verdict;

pub use folder::{Sample, samples_in, save};
pub use hunt::trials;
pub use program::{Program, Run};
pub use shrink::shrink;
pub use trial::Trial;
pub use verdict::{Case, Failure};
