//! Turns text into mazes, given a problem's format. Every "line N" error about a maze starts here.
//!
//! ```text
//!   reader          reads each case (a maze and its numbers); start here
//!     numbers       the lines of numbers
//!     header        what those numbers mean
//!     body          the rows, which it gives to one of three readers:
//!       untidy        any row, even with odd blanks or characters, one character at a time
//!       clean         rows that hold nothing but cells, 64 cells at a time
//!       parallel      such rows of a large file, on two threads
//!   surroundings    headings such as "Sample Input", and leftovers after the last case
//!   text            characters and line numbers
//!   source          bytes, and how long to wait for them
//!   hints           what to suggest after an error
//!   alphabet        what each character means
//! ```

mod alphabet;
mod body;
mod clean;
mod header;
mod hints;
mod numbers;
mod parallel;
mod reader;
mod source;
mod surroundings;
#[cfg(test)]
mod tests;
mod text;
mod untidy;

pub use reader::{Reader, answers_to, read_all, read_exactly, title_in};
pub use source::{BeforeEachWait, Source, Stream};
