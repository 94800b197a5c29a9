//! Writes a solution as one source file, which a student could hand in.
//!
//! Each language is a template in `languages/`: the whole program, with the lines that only some
//! problems need marked by a condition. The code here knows no language. It tells the template
//! what the problem needs (`needs.rs`), and writes the statements that depend on the problem's
//! input (`reading.rs`) and output (`printing.rs`) in the template's own phrases.

mod literal;
mod needs;
mod printing;
mod reading;
mod template;

use crate::grid::Step;
use crate::problem::Problem;
use template::Template;

/// Each language's name and template. The first is the default.
pub const LANGUAGES: &[(&str, &str)] = &[
    ("rust", include_str!("languages/rust.txt")),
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
    reading::declare(problem, &mut template);
    printing::declare(problem, &mut template);
    template.phrase("program") + "\n"
}

/// The code for `expression + number`, as a person would write it.
fn plus(expression: &str, number: i64) -> String {
    match number {
        0 => expression.into(),
        1.. => format!("{expression} + {number}"),
        _ => format!("{expression} - {}", -number),
    }
}

/// The thickness of the walls that the program puts round the maze: as much as a step can cross.
fn border(problem: &Problem) -> i64 {
    Step::longest(&problem.format().steps) as i64
}
