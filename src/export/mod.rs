//! Writes a solution as one source file, which a student could hand in.
//!
//! Each language is a template in `languages/`: the whole program, with the lines that only some
//! problems need marked by a condition. The code here knows no language. Each module tells the
//! template about one side of the problem, and writes code only in the template's own phrases:
//!
//! ```text
//!   needs      which parts of the program to keep
//!   steps      the moves from a cell to its neighbours
//!   cells      how to tell a wall from an open cell
//!   numbers    the statements that read the numbers of a case
//!   ends       where the starts and the goals are
//!   printing   the statements that print the answer
//! ```

mod cells;
mod ends;
mod literal;
mod needs;
mod numbers;
mod printing;
mod steps;
mod template;

use crate::grid::Step;
use crate::problem::Problem;
use std::cmp::Ordering;
use template::Template;

pub const DEFAULT_LANGUAGE: &str = include_str!("languages/rust.txt");

/// Each language's name and template.
pub const LANGUAGES: &[(&str, &str)] = &[
    ("rust", DEFAULT_LANGUAGE),
    ("c", include_str!("languages/c.txt")),
    ("cpp", include_str!("languages/cpp.txt")),
    ("python", include_str!("languages/python.txt")),
    ("java", include_str!("languages/java.txt")),
];

/// `language` is one of the templates in `LANGUAGES`.
pub fn program(problem: &Problem, language: &'static str) -> String {
    let mut template = Template::new(language);
    template.set("title", literal::for_comment(problem.name()));
    needs::declare(problem, &mut template);
    steps::declare(problem, &mut template);
    cells::declare(problem, &mut template);
    numbers::declare(problem, &mut template);
    ends::declare(problem, &mut template);
    printing::declare(problem, &mut template);
    template.phrase("program") + "\n"
}

/// The code for `expression + number`, as a person would write it: `rows - 1`, not `rows + -1`.
fn plus(expression: &str, number: i64) -> String {
    match number.cmp(&0) {
        Ordering::Equal => expression.to_string(),
        Ordering::Greater => format!("{expression} + {number}"),
        Ordering::Less => format!("{expression} - {}", -number),
    }
}

/// Whether code may need brackets round it: `rows + 1` may, and `rows` does not. We write a blank
/// on each side of every operator.
fn has_operator(code: &str) -> bool {
    code.contains(' ')
}

/// The thickness of the walls that the program puts round the maze: as much as a step can cross.
fn border(problem: &Problem) -> i64 {
    Step::longest(&problem.format().steps) as i64
}
