//! A solver for the online-judge maze problem. Start reading at `search/bfs.rs`.
//!
//! Data flows one way: a module imports only from those listed above it. The first five are the
//! solver. The others are tools, and each can be skipped.

mod support;

mod grid;

mod search;

mod problem;

mod input;

mod draw;
mod export;
mod generate;

mod judge;

mod stress;

mod learn;

mod cli;

#[cfg(test)]
mod testing;

pub use cli::main;
