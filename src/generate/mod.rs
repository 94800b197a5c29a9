//! Seeded cases in any problem's format.
//!
//! ```text
//!   family     draws the walls, by a rule (`patterns`) or by carving (`lattice`)
//!   case       adds what a problem needs: layers, `ends`, `numbers`, `marks`, `values`, `lists`
//!   promises   moves walls until the regions are as the problem promises
//!   complete   makes a case consistent again after any change
//!   listing    turns its cells into a list, if the input has that in place of a grid
//!   check      says whether the problem allows it
//!   text       writes it as input
//! ```
//!
//! A seed must always give the same case, so the order of the random draws matters everywhere here.

mod case;
mod check;
mod complete;
mod ends;
mod family;
mod lattice;
mod listing;
pub mod lists;
mod mark_room;
mod marks;
mod numbers;
mod patterns;
mod promises;
mod size;
#[cfg(test)]
mod tests;
mod text;
mod union_find;
pub mod values;

pub use case::case;
pub use check::{check, check_cells};
pub use complete::complete;
pub use ends::place_ends;
pub use family::Family;
pub use mark_room::MarkRoom;
pub use marks::place_marks;
pub use numbers::choose_header_numbers;
pub use promises::keep_promises;
pub use size::nearest_size;
pub use text::write_input;

/// `maze gen` takes only rows and columns, so a problem that has layers gets this many.
pub const USUAL_LAYERS: usize = 3;

/// A symbol takes about 40 bytes, so even the largest case gets only about this many of one kind.
pub const MAX_SYMBOLS: usize = 2_000_000;
