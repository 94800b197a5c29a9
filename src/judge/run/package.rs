//! The `package` line of a Java file. An IDE adds it, and a judge refuses it.

use std::ops::Range;

const KEYWORD: &str = "package";

pub struct Package {
    /// Such as `practice.bfs`.
    pub name: String,
    /// From 1.
    pub line: usize,
    /// The bytes from the keyword to the semicolon, both included.
    place: Range<usize>,
}

impl Package {
    /// Only comments can come before the declaration, so the word counts nowhere else.
    pub fn declared_in(text: &str) -> Option<Package> {
        let declaration = skip_comments(text);
        let after_keyword = declaration.strip_prefix(KEYWORD)?;
        let mut rest = skip_comments(after_keyword);
        if rest.len() == after_keyword.len() {
            // The keyword only begins a longer word.
            return None;
        }
        let mut name = String::new();
        while !rest.starts_with(';') {
            let (part, after_part) = split_part(rest)?;
            // Words and dots must take turns. Two words in a row mean that the semicolon is
            // missing, as `javac` will say.
            let needs_word = name.is_empty() || name.ends_with('.');
            let is_word = part != ".";
            if is_word != needs_word {
                return None;
            }
            name += part;
            rest = skip_comments(after_part);
        }
        let start = text.len() - declaration.len();
        let semicolon = text.len() - rest.len();
        let line = text[..start].matches('\n').count() + 1;
        Some(Package { name, line, place: start..semicolon + 1 })
    }

    /// Whether the code names its own package, as in `import practice.bfs.Maze.Node;`.
    pub fn is_needed_by(&self, text: &str) -> bool {
        text[self.place.end..].contains(&format!(" {}.", self.name))
    }

    /// The line ends inside the declaration stay, so that the later lines keep their numbers.
    pub fn removed_from(&self, text: &str) -> String {
        let line_ends = text[self.place.clone()].matches('\n').count();
        let mut text = text.to_string();
        text.replace_range(self.place.clone(), &"\n".repeat(line_ends));
        text
    }
}

/// Splits off the dot or the word with which `text` starts.
fn split_part(text: &str) -> Option<(&str, &str)> {
    let length = if text.starts_with('.') { 1 } else { text.find(|symbol| !is_in_word(symbol))? };
    if length == 0 { None } else { Some(text.split_at(length)) }
}

/// A letter that was not saved as UTF-8 is read as the replacement character.
fn is_in_word(symbol: char) -> bool {
    symbol.is_alphanumeric() || matches!(symbol, '_' | '$' | char::REPLACEMENT_CHARACTER)
}

/// The text from its first character that is neither whitespace nor in a comment.
fn skip_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let comment_and_rest = if let Some(inside) = text.strip_prefix("//") {
            inside.split_once(['\n', '\r'])
        } else if let Some(inside) = text.strip_prefix("/*") {
            inside.split_once("*/")
        } else {
            return text;
        };
        let Some((_, rest)) = comment_and_rest else { return "" };
        text = rest;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_declaration_is_found_among_comments() {
        let text =
            "/* package old; */\r\n// package older;\r\npackage 백준 /* ; */\n. bfs; class A {}";
        let package = Package::declared_in(text).unwrap();
        assert_eq!((package.name.as_str(), package.line), ("백준.bfs", 3));
        assert!(package.removed_from(text).ends_with("older;\r\n\n class A {}"));
    }

    #[test]
    fn nothing_else_is_taken_for_one() {
        for text in [
            "//package a;\nclass A {}",
            "class A { String s = \"package a;\"; }",
            "package a\nimport java.util.Scanner;",
            "packages;",
            "package a",
            "/* package a;",
        ] {
            assert!(Package::declared_in(text).is_none(), "{text}");
        }
    }
}
