//! One source file that a judge will compile.
//!
//! A language is a phrasebook: a text file with a fixed BFS, and its words for `if`, `for` and the
//! like. `reading`, `searching` and `printing` walk the problem and pick the phrases, without
//! knowing the language. Whatever ends up unused is left out, so no compiler has cause to warn.

mod language;
mod phrasebook;
mod printing;
mod reading;
mod searching;
mod writer;

pub use language::Language;

use crate::problem::Problem;
use writer::Writer;

pub fn program(problem: &Problem, language: Language) -> String {
    let mut writer = Writer::new(problem, language);
    writer.read_case();
    let found = writer.search();
    writer.print_answer(found);
    let functions = writer.functions();
    writer.finish(&functions)
}
