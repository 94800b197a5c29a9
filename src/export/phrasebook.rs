//! The text file of one language: phrases with holes, each under a line that names it.
//!
//! ```text
//!   == if                      == define OPEN
//!   if $test {                 const OPEN: u8 = 0;
//!       $body
//!   }
//! ```
//!
//! A `define` goes at the top of any program that mentions its name.

#[derive(Clone, Copy)]
pub struct Phrasebook(pub &'static str);

impl Phrasebook {
    fn sections(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let sections = self.0.split("\n== ").skip(1);
        sections.map(|section| section.split_once('\n').unwrap_or((section, "")))
    }

    /// A phrase that a language has no need of is empty.
    pub fn phrase(self, name: &str, holes: &[(&str, &str)]) -> String {
        let text = self.sections().find(|section| section.0 == name).map_or("", |it| it.1);
        fill(text.trim_end(), holes)
    }

    /// The definitions that `code` needs. Each may itself need those above it.
    pub fn definitions(self, code: &str, holes: &[(&str, &str)]) -> String {
        let mut needed = String::new();
        for (heading, text) in self.sections().collect::<Vec<_>>().into_iter().rev() {
            let Some(name) = heading.strip_prefix("define ") else { continue };
            if mentions(code, name) || mentions(&needed, name) {
                needed = format!("{}\n{needed}", fill(text, holes));
            }
        }
        needed
    }
}

/// Every line of a value gets the indentation of its hole. A line of one empty hole is dropped.
fn fill(text: &str, holes: &[(&str, &str)]) -> String {
    let mut lines = Vec::new();
    for line in text.split('\n') {
        let indent = &line[..line.len() - line.trim_start().len()];
        let mut filled = line.to_owned();
        for (name, value) in holes {
            filled =
                filled.replace(&format!("${name}"), &value.replace('\n', &format!("\n{indent}")));
        }
        if line.is_empty() || !filled.trim().is_empty() {
            lines.extend(filled.split('\n').map(|line| line.trim_end().to_owned()));
        }
    }
    lines.join("\n")
}

/// Whether `name` is a whole word of the code, outside its comments.
pub fn mentions(code: &str, name: &str) -> bool {
    let is_comment =
        |line: &&str| ["//", "/*", "# ", "\"\"\""].iter().any(|it| line.starts_with(it));
    let lines = code.lines().map(str::trim_start).filter(|line| !is_comment(line));
    lines
        .flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'))
        .any(|word| word == name)
}
