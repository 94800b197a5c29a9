//! Tests of the real binary, as users run it.

mod harness;

mod limits;
mod samples;
mod solve;
