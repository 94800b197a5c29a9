//! Pictures of a maze and its search, still or moving, as text or as SVG.

mod camera;
mod film;
mod picture;
pub mod svg;
#[cfg(test)]
mod tests;
mod text;

pub use film::{Film, Script};
pub use picture::Picture;
pub use text::{Glyphs, Pen};
