//! From text to mazes, given a problem's format. Every "line N" error about a maze is born here.
//!
//! `reader` walks the cases and the words of their layout. `numbers` takes the numbers, and `body`
//! the rows: `clean` ones in bulk (on two threads if the lines are `even`), and `untidy` ones a
//! character at a time. Below them, `text` decodes what `buffer` gets from a `source`.

mod alphabet;
mod body;
mod buffer;
mod clean;
mod even;
mod header;
mod markup;
mod numbers;
mod reader;
mod row;
mod rows;
mod source;
mod surplus;
#[cfg(test)]
mod tests;
mod text;
mod title;
mod untidy;

pub use reader::{Reader, answers_to, read_all, read_exactly, title_in};
pub use source::{Source, Stream};
