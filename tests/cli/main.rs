//! Tests of the real binary, as users run it.

mod harness;

mod draw;
mod limits;
mod routes;
mod samples;
mod solve;
