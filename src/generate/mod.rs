//! Seeded mazes in any problem's format.

mod draft;
mod family;
mod lattice;
mod patterns;
#[cfg(test)]
mod tests;
mod text;

pub use draft::{Draft, nearest_size};
pub use family::Family;
pub use text::write_input;
