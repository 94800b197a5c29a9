//! A program on its way: the statements that solve one case, and the functions around them.
//!
//! A user's text is hidden behind a number until the very end. So it is never taken for a hole of
//! a phrase, nor for the mention of a name.

use super::language::{Language, for_comment};
use super::phrasebook::{Phrasebook, mentions};
use crate::problem::{Problem, Repeat, Word};
use std::cell::RefCell;
use std::path::Path;

/// Stands on both sides of a hidden text's number.
const FENCE: char = '\u{1}';

const LONGEST_SHORT_FORM: usize = 90;

pub struct Writer<'a> {
    pub problem: &'a Problem,
    pub language: Language,
    book: Phrasebook,
    statements: Vec<Statement>,
    hidden: RefCell<Vec<String>>,
}

struct Statement {
    code: String,
    /// The name that it gives a value to, and what to say instead if nothing uses that.
    defines: Option<(String, String)>,
}

impl<'a> Writer<'a> {
    pub fn new(problem: &'a Problem, language: Language) -> Writer<'a> {
        let book = language.phrasebook();
        Writer { problem, language, book, statements: Vec::new(), hidden: RefCell::default() }
    }

    pub fn phrase(&self, name: &str, holes: &[(&str, &str)]) -> String {
        // A language may have a shorter way to say it, where each part is one line.
        let short = self.book.phrase(&format!("short-{name}"), holes);
        let is_simple = |value: &str| !value.contains('\n') && !value.starts_with("if ");
        let is_short = !short.is_empty() && holes.iter().all(|(_, value)| is_simple(value));
        if is_short && short.lines().all(|line| line.len() < LONGEST_SHORT_FORM) {
            short
        } else {
            self.book.phrase(name, holes)
        }
    }

    /// A phrase with no holes.
    pub fn word(&self, name: &str) -> String {
        self.phrase(name, &[])
    }

    pub fn set(&self, verb: &str, name: &str, value: &str) -> String {
        self.phrase(verb, &[("name", name), ("value", value)])
    }

    pub fn block(&self, verb: &str, test: &str, body: &[String]) -> String {
        self.phrase(verb, &[("test", test), ("body", &lines(body))])
    }

    /// A loop that counts `name` from 0 up to `count`.
    pub fn count(&self, name: &str, count: &str, body: &[String]) -> String {
        self.phrase("for", &[("name", name), ("count", count), ("body", &lines(body))])
    }

    /// Conditions, with `and` or `or` between them.
    pub fn join(&self, word: &str, tests: &[String]) -> String {
        tests.join(&format!(" {} ", self.word(word)))
    }

    pub fn hide(&self, text: String) -> String {
        let mut hidden = self.hidden.borrow_mut();
        hidden.push(text);
        format!("{FENCE}{}{FENCE}", hidden.len() - 1)
    }

    pub fn say(&mut self, code: String) {
        if !code.is_empty() {
            self.statements.push(Statement { code, defines: None });
        }
    }

    /// Says `code` if `name` is used later on, and else `instead`.
    pub fn say_if_used(&mut self, name: &str, code: String, instead: String) {
        self.statements.push(Statement { code, defines: Some((name.into(), instead)) });
    }

    pub fn define(&mut self, name: &str, value: &str) {
        self.say_if_used(name, self.set("let", name, value), String::new());
    }

    pub fn blank_line(&mut self) {
        self.say(" ".into());
    }

    /// Takes what has been said, less the values that neither it nor `later` uses.
    fn take_code(&mut self, later: &str) -> String {
        let mut code = later.to_owned();
        for Statement { code: said, defines } in self.statements.drain(..).rev() {
            code = match defines {
                Some((name, instead)) if !mentions(&code, &name) => lines(&[instead, code]),
                _ => lines(&[said, code]),
            };
        }
        code
    }

    /// `main`, and `solve` too if there are several cases.
    pub fn functions(&mut self) -> String {
        let body = self.take_code("");
        let repeat = self.problem.format().repeat;
        if repeat == Repeat::Once {
            let case = self.set("let", "case_number", "1");
            let body = if mentions(&body, "case_number") { lines(&[case, body]) } else { body };
            return self.function("main", &[], &body);
        }
        let header = self.header();
        let names = header.iter().map(|(name, _)| name.as_str()).chain(["case_number"]);
        let parameters: Vec<_> = names.filter(|name| mentions(&body, name)).collect();
        let mut each_case = self.phrase("call-solve", &[("arguments", &parameters.join(", "))]);
        if repeat == Repeat::UntilZeros {
            // A real case has no size of 0. Without a size, the whole header must be zeros.
            let size = header.iter().find(|(_, word)| word.is_size());
            let signs = size.map_or(&header[..], std::slice::from_ref);
            let zeros: Vec<_> = signs.iter().map(|(name, _)| format!("{name} == 0")).collect();
            each_case = lines(&[
                self.block("if", &self.join("and", &zeros), &[self.word("break")]),
                each_case,
            ]);
        }
        header.iter().for_each(|(name, _)| self.read_number(name));
        let each_case = self.take_code(&each_case);
        let is_numbered = parameters.contains(&"case_number");
        let cases = match (repeat, is_numbered) {
            (Repeat::Counted, true) => "counted-and-numbered",
            (Repeat::Counted, false) => "counted",
            (_, true) => "endless-and-numbered",
            (_, false) => "endless",
        };
        let main = self.function("main", &[], &self.phrase(cases, &[("body", &each_case)]));
        self.phrase(
            "both",
            &[("solve", &self.function("solve", &parameters, &body)), ("main", &main)],
        )
    }

    /// The numbers that `main` reads, in order to see the end of the cases. `solve` reads the rest.
    pub fn header(&self) -> Vec<(String, Word)> {
        let format = self.problem.format();
        let length =
            if format.repeat == Repeat::UntilZeros { format.layout.header_length() } else { 0 };
        format
            .layout
            .words()
            .take(length)
            .enumerate()
            .map(|(place, word)| (variable(word, place), word))
            .collect()
    }

    fn function(&self, name: &str, parameters: &[&str], body: &str) -> String {
        let typed: Vec<_> = parameters.iter().map(|name| self.set("parameter", name, "")).collect();
        let typed = if typed.is_empty() { self.word("no-parameters") } else { typed.join(", ") };
        // C89 wants them declared first. They are what is assigned at the start of a line.
        let mut locals = Vec::new();
        for line in body.lines().map(|line| line.trim_start().trim_start_matches("for (")) {
            let name = line.split_once(" = ").map_or("", |(name, _)| name);
            let is_name = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
            if is_name && !locals.contains(&name) && !mentions(&self.word("globals"), name) {
                locals.push(name);
            }
        }
        let declare = |names: &[&str]| self.phrase("locals", &[("names", &names.join(", "))]);
        let locals = lines(&locals.chunks(12).map(declare).collect::<Vec<_>>());
        self.phrase(name, &[("parameters", &typed), ("locals", &locals), ("body", body)])
    }

    pub fn finish(&self, functions: &str) -> String {
        let name = Path::new(self.problem.name()).file_stem().unwrap_or_default().to_string_lossy();
        let title = self.hide(for_comment(&format!("{name} {}", self.problem.title())));
        let steps = self.offsets().len();
        let visits: Vec<_> = (0..steps)
            .map(|step| self.set("one-visit", &step.to_string(), &(step + 1).to_string()))
            .collect();
        let [open, wall] = self.cells_as_read().unwrap_or(["0".into(), "255".into()]);
        let holes = [
            ("is_cell", &*self.is_cell()),
            ("step_count", &steps.to_string()),
            ("visits", &lines(&visits)),
            ("open", &open),
            ("wall", &wall),
        ];
        let definitions = self.book.definitions(functions, &holes);
        let program = self
            .phrase("program", &[("title", &title), ("rest", &(definitions + functions))])
            + "\n";
        let hidden = self.hidden.borrow();
        let reveal = |(index, piece): (usize, &str)| match piece.parse::<usize>() {
            Ok(number) if index % 2 == 1 => hidden[number].clone(),
            _ => piece.to_owned(),
        };
        program.split(FENCE).enumerate().map(reveal).collect()
    }
}

/// The name of the variable for the word at `place` in the layout.
pub fn variable(word: Word, place: usize) -> String {
    if word == Word::Skip { format!("number_{}", place + 1) } else { word.name().replace('-', "_") }
}

pub fn lines(code: &[String]) -> String {
    code.iter().filter(|code| !code.is_empty()).map(String::as_str).collect::<Vec<_>>().join("\n")
}

/// `value + offset`, as a person would write it.
pub fn plus(value: &str, offset: i64) -> String {
    match offset {
        0 => value.into(),
        1.. => format!("{value} + {offset}"),
        _ => format!("{value} - {}", -offset),
    }
}
