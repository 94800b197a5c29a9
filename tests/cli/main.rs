//! Tests of the real binary, as users run it.

mod harness;
mod inventor;
mod oracle;
mod rules_oracle;
mod shapes;

mod allowances;
mod bytes;
mod checked;
mod described_inputs;
mod docs;
mod draw;
mod export;
mod files;
mod generate;
mod judge;
mod learn;
mod limits;
mod open_ends;
mod output_shapes;
mod problems;
mod questions;
mod rare_bugs;
mod reference;
mod routes;
mod rule_mistakes;
mod rules;
mod rules_compared;
mod samples;
mod solve;
mod sources;
mod stress;
mod tools;
