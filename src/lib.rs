//! A solver for the online-judge maze problem. Start reading at `search/bfs.rs`.
//!
//! Data flows one way: a module imports only from those listed above it.

mod error;
mod random;
mod symbol;
mod vector;

mod system;
mod wording;

mod memory;
mod parallel;

mod grid;

mod search;

mod problem;

mod input;

mod draw;
mod export;
mod generate;
mod judge;

mod learn;

mod cli;

#[cfg(test)]
mod testing;

pub use cli::main;
