//! Turns text into cases, given a problem's format. Every "line N" error about a case starts here.
//!
//! ```text
//!   in_memory         shortcuts for an input that is already in memory
//!   reader            reads the cases one after another; start here
//!     layout          reads one case, by following the lines of the problem's layout
//!       numbers         a line of numbers
//!         digits          one number
//!       header          what those numbers mean
//!       body            the rows, which it gives to one of three readers:
//!         untidy          any row, even with odd blanks or characters
//!           row             the cells at the start of a line
//!           spacing         where the rows end, if one line holds them all
//!           row_errors      what is wrong with a row
//!         clean           rows that hold nothing but cells
//!           packing         such a row as bits, 64 cells at a time
//!         parallel        clean rows of a large file, on two threads
//!       number_rows     the rows, if their cells are numbers
//!       list            the lines of a list of cells or rectangles
//!       rows            the rows that have been read so far
//!       pause           the rest of a line that a pipe has split
//!     tiny_cases      a shortcut from many small, clean cases to their answers
//!     surplus         whatever follows the last case
//!   titles            headings such as "Sample Input"
//!   hints             what to suggest after an error
//!     history           the facts that they go by
//!     markup            HTML or Markdown around pasted text
//!   lines             hands out the input a line at a time
//!     buffer            the bytes that have arrived
//!       source            where they come from
//!   alphabet          what each character means
//! ```
//!
//! A new word of `input` that is one number belongs in `header`. One that has lines of its own, as
//! `grid` has, gets a branch in `CaseReader::read`, in `layout`.

mod alphabet;
mod body;
mod buffer;
mod clean;
mod digits;
mod header;
mod hints;
mod history;
mod in_memory;
mod layout;
mod lines;
mod list;
mod markup;
mod number_rows;
mod numbers;
mod packing;
mod parallel;
mod pause;
#[cfg(test)]
mod pause_tests;
mod reader;
mod row;
mod row_errors;
mod rows;
mod source;
mod spacing;
mod surplus;
#[cfg(test)]
mod tests;
mod tiny_cases;
mod titles;
mod untidy;

pub use in_memory::{answers_to, read_all, read_mazes, title_in};
pub use reader::Reader;
pub use source::Stream;
