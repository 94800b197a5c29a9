//! Tests of the real binary, as users run it.

mod harness;
mod inventor;

mod draw;
mod export;
mod files;
mod generate;
mod judge;
mod limits;
mod problems;
mod routes;
mod samples;
mod solve;
mod stress;
