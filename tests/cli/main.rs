//! Tests of the real binary, as users run it.

mod harness;

mod draw;
mod export;
mod generate;
mod limits;
mod problems;
mod routes;
mod samples;
mod solve;
