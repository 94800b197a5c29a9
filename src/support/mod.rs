//! General helpers. Nothing here knows of mazes.

pub mod bits;
pub mod error;
pub mod lossless;
pub mod parallel;
pub mod pipe;
pub mod random;
pub mod symbol;
pub mod system;
pub mod vector;
pub mod wording;
