//! Runs someone's solution and gives a verdict, as an online judge does.
//!
//! `folder` finds the samples, and `run` compiles and runs a program. `checker` compares its output
//! with the answer, and `verdict` names the result. Where any shortest route is right, `route`
//! checks the route that it printed. `oracle` knows whether the answer is ours or someone else's.
//! `shape` says how a wrong output is related to the answer.

mod checker;
mod folder;
mod oracle;
mod peaks;
mod route;
mod run;
mod shape;
mod solution;
#[cfg(test)]
mod tests;
mod verdict;
mod whitespace;

pub use checker::Checker;
pub use folder::{Sample, samples_in, save};
pub use oracle::Oracle;
pub use peaks::Peaks;
pub use route::RouteChecker;
#[cfg(test)]
pub use run::Excess;
pub use run::{
    Build, Channel, Decision, Ending, Exception, Obstacle, Package, Program, Run, Standard,
    Workspace, build, new_temporary_folder,
};
pub use shape::{Offsets, Shape};
pub use solution::Solution;
pub use verdict::{Failure, Verdict, megabytes};
pub use whitespace::tidy;
