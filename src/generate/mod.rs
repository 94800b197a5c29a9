//! Seeded mazes in any problem's format.
//!
//! A `family` draws the walls, by a rule (`patterns`) or by carving (`lattice`). `case` adds what the
//! problem needs, such as layers and ends, `extras` and `values` what a rule or a reference reads,
//! and `text` writes the result as input. `check` says whether the problem allows it.

mod case;
mod check;
mod extras;
mod family;
mod lattice;
mod patterns;
#[cfg(test)]
mod tests;
mod text;
pub mod values;

pub use case::{case, complete, nearest_size, place_ends};
pub use check::{check, check_cells};
pub use extras::{MAX_MARKS, MarkRoom, add_extras};
pub use family::Family;
pub use text::write_input;

/// `maze gen` takes only rows and columns, so a problem that has layers gets this many.
pub const USUAL_LAYERS: usize = 3;
