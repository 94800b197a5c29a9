//! From text to mazes, given a format. Every "line N" error is born here.
//!
//! `reader` walks the cases and their `numbers`. `body` takes the rows: `clean` ones in bulk (on
//! two threads if the lines are `even`), and `untidy` ones a character at a time.

mod alphabet;
mod body;
mod clean;
mod ends;
mod even;
mod format;

mod numbers;
mod reader;
mod row;
mod source;
mod surplus;
#[cfg(test)]
mod tests;
mod text;
mod untidy;

pub use alphabet::{is_line_end, narrow};
pub use format::{Cases, Coordinates, End, Format, Header};
pub use reader::{Reader, read_all};
pub use source::{Source, Stream};
