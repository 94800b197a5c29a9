//! Runs someone's solution and gives a verdict, as an online judge does.
//!
//! `folder` finds the samples, `run` compiles and runs a program, and `verdict` compares its output
//! with the answer. Where any shortest route is right, `route` checks the one that it printed.

mod folder;
mod route;
mod run;
#[cfg(test)]
mod tests;
mod verdict;

pub use folder::{Sample, samples_in, save};
pub use route::RouteChecker;
pub use run::{Build, Ending, Program, Run, Workspace, build, new_temporary_folder};
pub use verdict::{Checker, Failure, Peaks, Verdict, tidy};
