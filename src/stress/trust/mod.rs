//! Tries the programs that the user has brought to help, before a verdict rests on them.
//!
//! Each is given something whose result we know. If it fails there, there is no verdict.
//!
//! ```text
//!   checker     must accept a right answer, and no junk
//!   generator   must print different inputs for different seeds
//!   reference   must print something
//! ```
//!
//! A new kind of program gets a file here. The checked build is not the user's but our own, and
//! `judge/run/checked/trial.rs` tries it as it is built: it must report a fault that we planted.

mod checker;
mod generator;
mod reference;

pub use checker::{try_checker_on_inputs, try_checker_on_samples};
pub use generator::try_generator;
pub use reference::find_silence;
