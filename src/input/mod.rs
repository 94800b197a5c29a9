//! Turns text into mazes, given a problem's format. Every "line N" error about a maze starts here.
//!
//! ```text
//!   reader          reads each case (a maze and its numbers); start here
//!     numbers       the lines of numbers
//!     header        what those numbers mean
//!     body          the rows, which it gives to one of three readers:
//!       untidy        any row, even with odd blanks or characters
//!         row           the cells at the start of a line
//!       clean         rows that hold nothing but cells, 64 cells at a time
//!       parallel      such rows of a large file, on two threads
//!     number_rows   the rows, if their cells are numbers
//!     surplus       whatever follows the last case
//!   titles          headings such as "Sample Input"
//!   hints           what to suggest after an error
//!   lines           hands out the input a line at a time
//!   source          where its bytes come from
//!   alphabet        what each character means
//! ```

mod alphabet;
mod body;
mod clean;
mod header;
mod hints;
mod lines;
mod number_rows;
mod numbers;
mod parallel;
mod reader;
mod row;
mod source;
mod surplus;
#[cfg(test)]
mod tests;
mod titles;
mod untidy;

pub use reader::{Reader, answers_to, read_all, read_mazes, title_in};
pub use source::Stream;
