//! Pictures of a maze and its search, still or moving, as text or as SVG.

mod caption;
mod drawing;
mod glyphs;
mod painter;
mod picture;
pub mod svg;
mod svg_paths;
#[cfg(test)]
mod tests;
mod text;

pub use drawing::{Drawing, Plan};
pub use picture::Picture;
pub use text::{Glyphs, Pen};
