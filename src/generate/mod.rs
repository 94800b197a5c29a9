//! Seeded mazes in any problem's format.

mod draft;
mod family;
mod lattice;
mod patterns;
#[cfg(test)]
mod tests;

pub use draft::{Draft, write_input};
pub use family::Family;
