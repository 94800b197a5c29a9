//! The code that reads the numbers of a case, with one statement for each number.
//!
//! The statements for the numbers before the grid are the `header`, and the rest are the `footer`.

use super::needs::uses_starts;
use super::template::Template;
use crate::problem::{End, Problem, Repeat, Word};

pub fn declare(problem: &Problem, template: &mut Template) {
    let format = problem.format();
    let mut code = Code { template, variables: Vec::new(), statements: Vec::new() };
    write_header(problem, &mut code);
    let header = code.take_statements();
    write_footer(problem, &mut code);
    let footer = code.take_statements();
    let variables = code.variables;

    let has_numbers = format.layout.words().any(|word| word != Word::Grid);
    template.flag("reads_numbers", has_numbers || format.repeat == Repeat::Counted);
    template.flag("has_footer", !footer.is_empty());
    template.set("variables", variables.join(", "));
    template.set("header", header.join("\n"));
    template.set("footer", footer.join("\n"));
}

fn write_header(problem: &Problem, code: &mut Code<'_>) {
    let format = problem.format();
    let layout = &format.layout;
    if let Some(size) = format.size {
        code.assign("rows", &size.rows.to_string());
        code.assign("cols", &size.cols.to_string());
    }

    // With `repeat = until-zeros`, the input ends with this many zeros in place of a case.
    let zeros = if format.repeat == Repeat::UntilZeros { layout.header_length() } else { 0 };
    // The variables that show whether that end has come. No case has 0 rows, so `rows` is enough.
    // But if the input has no size, every one of those numbers must be tested.
    let mut tested = Vec::new();
    if layout.has_size() {
        tested.push("rows".to_string());
    }

    let words_before_grid = layout.words().take_while(|&word| word != Word::Grid);
    for (index, word) in words_before_grid.enumerate() {
        let position = index + 1;
        if position <= zeros && !layout.has_size() {
            let name = variable_for(word, problem).unwrap_or(format!("number{position}"));
            code.read_into(&name);
            tested.push(name);
        } else {
            read_or_skip(word, problem, code);
        }
        if position == zeros {
            code.break_if_all_zero(&tested);
        }
    }
}

fn write_footer(problem: &Problem, code: &mut Code<'_>) {
    let words_from_grid = problem.format().layout.words().skip_while(|&word| word != Word::Grid);
    for word in words_from_grid.skip(1) {
        read_or_skip(word, problem, code);
    }
}

fn read_or_skip(word: Word, problem: &Problem, code: &mut Code<'_>) {
    match variable_for(word, problem) {
        Some(name) => code.read_into(&name),
        None => code.skip_number(),
    }
    // The side of a square maze has been read into `rows`.
    if word == Word::Side {
        code.assign("cols", "rows");
    }
}

/// The variable that holds a number, or `None` if the program has no use for the number.
fn variable_for(word: Word, problem: &Problem) -> Option<String> {
    let format = problem.format();
    let is_used = match word {
        Word::Side => return Some("rows".to_string()),
        Word::Rows | Word::Cols | Word::Layers => true,
        Word::Limit => uses_starts(problem),
        Word::StartRow | Word::StartCol => uses_starts(problem) && format.starts == [End::Given],
        Word::GoalRow | Word::GoalCol => format.goals == [End::Given],
        Word::Unnamed { .. } | Word::Breaks(_) | Word::Grid | Word::Count | Word::List => false,
    };
    if is_used { Some(word.name().replace('-', "_")) } else { None }
}

/// Statements in a template's language. Its methods take the names of variables in snake case.
struct Code<'a> {
    template: &'a Template,
    /// Every variable that a statement sets, for the languages that declare them beforehand.
    variables: Vec<String>,
    statements: Vec<String>,
}

impl Code<'_> {
    fn assign(&mut self, name: &str, value: &str) {
        let mut template = self.template.clone();
        template.set("name", self.add_variable(name));
        template.set("value", value);
        self.statements.push(template.phrase("assign"));
    }

    fn read_into(&mut self, name: &str) {
        let mut template = self.template.clone();
        template.set("name", self.add_variable(name));
        self.statements.push(template.phrase("read_into"));
    }

    fn skip_number(&mut self) {
        self.statements.push(self.template.phrase("skip_number"));
    }

    fn break_if_all_zero(&mut self, names: &[String]) {
        let mut template = self.template.clone();
        let tests: Vec<_> =
            names.iter().map(|name| format!("{} == 0", template.variable(name))).collect();
        template.set("condition", template.join("both", &tests));
        self.statements.push(template.phrase("break_if"));
    }

    /// Returns the name as the language spells it.
    fn add_variable(&mut self, name: &str) -> String {
        let variable = self.template.variable(name);
        self.variables.push(variable.clone());
        variable
    }

    /// The statements that were written since the last call.
    fn take_statements(&mut self) -> Vec<String> {
        std::mem::take(&mut self.statements)
    }
}
