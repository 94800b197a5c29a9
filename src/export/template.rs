//! The notation of the files in `languages/`. A file is a list of named phrases.
//!
//! ```text
//!   == name              starts a phrase; text before the first one is a comment
//!   $name                a value that the exporter has set, or else another phrase
//!   $[name]              the lines of a phrase, joined by commas
//!   code  @if flag       a line that appears only if the flag is true
//!   @if  @else  @end     the same for several lines
//!   «flag?yes¦no»        the same within a line; `¦no` may be left out
//! ```
//!
//! A condition may use `!`, `&` and `|`. An unknown name is a bug. A value is inserted as it is
//! and never expanded, so a user's text cannot be mistaken for this notation.

use std::collections::HashMap;

#[derive(Clone)]
pub struct Template {
    text: &'static str,
    values: HashMap<&'static str, String>,
    flags: HashMap<&'static str, bool>,
}

impl Template {
    pub fn new(text: &'static str) -> Template {
        Template { text, values: HashMap::new(), flags: HashMap::new() }
    }

    pub fn set(&mut self, name: &'static str, value: impl ToString) {
        self.values.insert(name, value.to_string());
    }

    pub fn flag(&mut self, name: &'static str, is_true: bool) {
        self.flags.insert(name, is_true);
    }

    /// Expands a phrase. The result has no final line end.
    pub fn phrase(&self, name: &str) -> String {
        let chosen = self.choose_lines(self.body_of(name));
        let lines: Vec<_> = chosen.iter().map(|line| self.expand_line(line)).collect();
        lines.join("\n")
    }

    /// Combines the items with a phrase that has a `$left` and a `$right`, such as `a || b`.
    pub fn join(&self, phrase: &str, items: &[String]) -> String {
        let Some((first, rest)) = items.split_first() else { return String::new() };
        let mut template = self.clone();
        let mut joined = first.clone();
        for item in rest {
            template.set("left", joined);
            template.set("right", item);
            joined = template.phrase(phrase);
        }
        joined
    }

    /// A variable's name, given in snake case, as the language spells it.
    pub fn variable(&self, snake_case: &str) -> String {
        let mut template = self.clone();
        template.set("snake_case", snake_case);
        template.set("camel_case", camel_case(snake_case));
        template.phrase("variable")
    }

    /// The text between the line `== name` and the next phrase.
    fn body_of(&self, name: &str) -> &'static str {
        let heading = format!("\n== {name}\n");
        let Some((_, rest)) = self.text.split_once(&heading) else { missing(name) };
        match rest.split_once("\n== ") {
            Some((body, _later_phrases)) => body.trim_end(),
            None => rest.trim_end(),
        }
    }

    /// The lines whose conditions hold, without any `@if`, `@else` or `@end`.
    fn choose_lines<'a>(&self, body: &'a str) -> Vec<&'a str> {
        let mut chosen = Vec::new();
        // Whether each `@if` that has not ended yet holds, the outermost first.
        let mut blocks: Vec<bool> = Vec::new();
        for line in body.lines() {
            if let Some(condition) = line.strip_prefix("@if ") {
                blocks.push(self.holds(condition));
            } else if line == "@else" {
                let Some(held) = blocks.pop() else { missing("@if") };
                blocks.push(!held);
            } else if line == "@end" {
                if blocks.pop().is_none() {
                    missing("@if");
                }
            } else if blocks.contains(&false) {
                continue;
            } else if let Some((code, condition)) = line.rsplit_once("  @if ") {
                if self.holds(condition) {
                    chosen.push(code);
                }
            } else {
                chosen.push(line);
            }
        }
        chosen
    }

    /// `&` binds tighter than `|`, so `a & !b | c` means `(a & !b) | c`.
    fn holds(&self, condition: &str) -> bool {
        for alternative in condition.split('|') {
            if alternative.split('&').all(|term| self.is_true(term.trim())) {
                return true;
            }
        }
        false
    }

    /// A term is the name of a flag, perhaps after a `!`.
    fn is_true(&self, term: &str) -> bool {
        let name = term.trim_start_matches('!');
        let Some(&is_set) = self.flags.get(name) else { missing(name) };
        if term.starts_with('!') { !is_set } else { is_set }
    }

    /// Expands one line. If that makes several, they all get its indentation.
    fn expand_line(&self, line: &str) -> String {
        let code = line.trim_start();
        let indentation = &line[..line.len() - code.len()];
        let expanded = self.insert_values(&self.choose_within_line(code));
        indent(&expanded, indentation)
    }

    /// Replaces each `«flag?yes¦no»`.
    fn choose_within_line(&self, code: &str) -> String {
        let mut text = String::new();
        let mut rest = code;
        while let Some((before, from_choice)) = rest.split_once('«') {
            let Some((choice, after)) = from_choice.split_once('»') else { missing("»") };
            let Some((condition, options)) = choice.split_once('?') else { missing("?") };
            let (yes, no) = options.split_once('¦').unwrap_or((options, ""));
            text += before;
            text += if self.holds(condition) { yes } else { no };
            rest = after;
        }
        text + rest
    }

    /// Replaces each `$name` and `$[name]`.
    fn insert_values(&self, code: &str) -> String {
        let mut text = String::new();
        let mut rest = code;
        while let Some((before, from_name)) = rest.split_once('$') {
            text += before;
            if let Some(inside) = from_name.strip_prefix('[') {
                let Some((name, after)) = inside.split_once(']') else { missing("]") };
                text += &self.phrase(name).replace('\n', ", ");
                rest = after;
            } else {
                let name = leading_name(from_name);
                text += &self.value_or_phrase(name);
                rest = &from_name[name.len()..];
            }
        }
        text + rest
    }

    fn value_or_phrase(&self, name: &str) -> String {
        match self.values.get(name) {
            Some(value) => value.clone(),
            None => self.phrase(name),
        }
    }
}

/// The name at the start of a text: `last_row` in `last_row; row++`.
fn leading_name(text: &str) -> &str {
    let length = text.find(|symbol| !is_name_character(symbol)).unwrap_or(text.len());
    &text[..length]
}

fn is_name_character(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || symbol == '_'
}

/// `start_row` becomes `startRow`.
fn camel_case(snake_case: &str) -> String {
    let mut name = String::new();
    let mut starts_word = false;
    for symbol in snake_case.chars() {
        if symbol != '_' {
            name.push(if starts_word { symbol.to_ascii_uppercase() } else { symbol });
        }
        starts_word = symbol == '_';
    }
    name
}

/// Puts `indentation` before each line that is not empty.
fn indent(text: &str, indentation: &str) -> String {
    let mut lines = Vec::new();
    for line in text.split('\n') {
        if line.is_empty() {
            lines.push(String::new());
        } else {
            lines.push(format!("{indentation}{line}"));
        }
    }
    lines.join("\n")
}

/// The templates are part of the program, and a test checks their names, so no input leads here.
fn missing(name: &str) -> ! {
    panic!("this language's template has no `{name}`")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unknown_name_is_never_passed_over() {
        for text in ["\n== a\n$b", "\n== a\nx  @if b", "\n== a\n«b?x»", "\n== b\nx"] {
            let outcome = std::panic::catch_unwind(|| Template::new(text).phrase("a"));
            assert!(outcome.is_err(), "{text}");
        }
    }

    /// The name in each `$name` and `$[name]`.
    fn values_in(text: &str) -> Vec<&str> {
        let after_dollars = text.split('$').skip(1);
        after_dollars.map(|rest| leading_name(rest.trim_start_matches('['))).collect()
    }

    /// The names in the condition of each `@if` and `«`.
    fn flags_in(text: &str) -> Vec<&str> {
        let mut flags = Vec::new();
        for opening in ["@if ", "«"] {
            for rest in text.split(opening).skip(1) {
                let condition = rest.split(['\n', '?']).next().unwrap();
                flags.extend(condition.split(['!', '&', '|', ' ']).filter(|name| !name.is_empty()));
            }
        }
        flags
    }

    /// This also covers the branches that no other test takes.
    #[test]
    fn every_name_in_a_template_is_defined() {
        let sources = [
            include_str!("mod.rs"),
            include_str!("cells.rs"),
            include_str!("ends.rs"),
            include_str!("literal.rs"),
            include_str!("needs.rs"),
            include_str!("numbers.rs"),
            include_str!("printing.rs"),
            include_str!("steps.rs"),
            include_str!("template.rs"),
        ];
        let exporter = sources.concat().replace([' ', '\n'], "");
        for (language, text) in crate::export::LANGUAGES {
            for name in values_in(text) {
                let is_phrase = text.contains(&format!("\n== {name}\n"));
                let is_set = exporter.contains(&format!(".set(\"{name}\","));
                assert!(is_phrase || is_set, "{language}: ${name}");
            }
            for name in flags_in(text) {
                assert!(exporter.contains(&format!(".flag(\"{name}\",")), "{language}: {name}");
            }
        }
    }
}
