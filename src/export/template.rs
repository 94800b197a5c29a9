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

    pub fn set(&mut self, name: &'static str, value: impl ToString) -> &mut Template {
        self.values.insert(name, value.to_string());
        self
    }

    pub fn flag(&mut self, name: &'static str, is_true: bool) -> &mut Template {
        self.flags.insert(name, is_true);
        self
    }

    /// Expands a phrase. The result has no final line end.
    pub fn phrase(&self, name: &str) -> String {
        let (_, rest) =
            self.text.split_once(&format!("\n== {name}\n")).unwrap_or_else(|| missing(name));
        let body = rest.split("\n== ").next().unwrap_or(rest).trim_end();
        let mut lines = Vec::new();
        // Whether each `@if` that has not ended yet holds, the outermost first.
        let mut blocks: Vec<bool> = Vec::new();
        for line in body.lines() {
            if let Some(condition) = line.strip_prefix("@if ") {
                blocks.push(self.holds(condition));
            } else if line == "@else" || line == "@end" {
                let held = blocks.pop().unwrap_or_else(|| missing("@if"));
                if line == "@else" {
                    blocks.push(!held);
                }
            } else if !blocks.contains(&false) {
                match line.rsplit_once("  @if ") {
                    Some((code, condition)) if self.holds(condition) => lines.push(self.line(code)),
                    Some(_) => {}
                    None => lines.push(self.line(line)),
                }
            }
        }
        lines.join("\n")
    }

    /// Combines the items with a phrase that has a `$left` and a `$right`, such as `a || b`.
    pub fn join(&self, phrase: &str, items: &[String]) -> String {
        let Some((first, rest)) = items.split_first() else { return String::new() };
        rest.iter().fold(first.clone(), |left, right| {
            self.clone().set("left", left).set("right", right).phrase(phrase)
        })
    }

    /// A variable's name, given in snake case, as the language spells it.
    pub fn name(&self, snake_case: &str) -> String {
        let (first, second) = snake_case.split_once('_').unwrap_or((snake_case, ""));
        let capital = second.get(..1).unwrap_or("");
        let camel_case = format!("{first}{}{}", capital.to_uppercase(), &second[capital.len()..]);
        self.clone().set("snake_case", snake_case).set("camel_case", camel_case).phrase("variable")
    }

    /// `&` binds tighter than `|`.
    fn holds(&self, condition: &str) -> bool {
        let is_true = |term: &str| {
            let name = term.trim_start_matches('!');
            *self.flags.get(name).unwrap_or_else(|| missing(name)) != term.starts_with('!')
        };
        condition.split('|').any(|terms| terms.split('&').map(str::trim).all(is_true))
    }

    /// Expands one line. If that makes several, they all get its indentation.
    fn line(&self, line: &str) -> String {
        let code = line.trim_start();
        let indentation = &line[..line.len() - code.len()];
        let expanded = self.insert_values(&self.choose(code));
        let indent =
            |it: &str| if it.is_empty() { String::new() } else { format!("{indentation}{it}") };
        expanded.split('\n').map(indent).collect::<Vec<_>>().join("\n")
    }

    /// Replaces each `«flag?yes¦no»`.
    fn choose(&self, code: &str) -> String {
        let mut parts = code.split('«');
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (choice, after) = part.split_once('»').unwrap_or_else(|| missing("»"));
            let (condition, options) = choice.split_once('?').unwrap_or_else(|| missing("?"));
            let (yes, no) = options.split_once('¦').unwrap_or((options, ""));
            text += if self.holds(condition) { yes } else { no };
            text += after;
        }
        text
    }

    /// Replaces each `$name` and `$[name]`.
    fn insert_values(&self, code: &str) -> String {
        let mut parts = code.split('$');
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            if let Some((name, after)) = part.strip_prefix('[').and_then(|it| it.split_once(']')) {
                text += &self.phrase(name).replace('\n', ", ");
                text += after;
                continue;
            }
            let after = part.trim_start_matches(is_name_character);
            let name = &part[..part.len() - after.len()];
            match self.values.get(name) {
                Some(value) => text += value,
                None => text += &self.phrase(name),
            }
            text += after;
        }
        text
    }
}

fn is_name_character(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || symbol == '_'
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
            assert!(
                std::panic::catch_unwind(|| Template::new(text).phrase("a")).is_err(),
                "{text}"
            );
        }
    }

    /// This also covers the branches that no other test takes.
    #[test]
    fn every_name_in_a_template_is_defined() {
        let exporter = [
            include_str!("mod.rs"),
            include_str!("literal.rs"),
            include_str!("needs.rs"),
            include_str!("printing.rs"),
            include_str!("reading.rs"),
            include_str!("template.rs"),
        ]
        .concat()
        .replace([' ', '\n'], "");
        for (language, text) in crate::export::LANGUAGES {
            let after = |mark| text.split(mark).skip(1);
            let values = after("$").map(|it| it.trim_start_matches('['));
            let values = values.map(|it| it.split(|c| !is_name_character(c)).next().unwrap());
            let conditions =
                after("@if ").chain(after("«")).map(|it| it.split(['\n', '?']).next().unwrap());
            let flags = conditions
                .flat_map(|it| it.split(['!', '&', '|', ' ']))
                .filter(|it| !it.is_empty());
            for name in values.chain(flags) {
                let is_phrase = text.contains(&format!("\n== {name}\n"));
                assert!(
                    is_phrase || exporter.contains(&format!("(\"{name}\",")),
                    "{language}: {name}"
                );
            }
        }
    }
}
