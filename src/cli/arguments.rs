//! The command line, split into flags and operands. It knows the syntax, not the meaning.

use crate::problem::{Key, built_in};
use crate::support::error::{Error, Result};
use crate::support::wording::{near_miss, one_of};
use std::collections::VecDeque;
use std::ffi::OsString;
use std::path::PathBuf;
use std::str::FromStr;

/// Flags that take no value.
const SWITCHES: &[&str] = &[
    "--file",
    "-h",
    "--help",
    "--help-all",
    "-V",
    "--version",
    "--explored",
    "--animate",
    "--svg",
    "--ask",
];

#[derive(Default)]
pub struct Arguments {
    flags: Vec<(String, String)>,
    operands: VecDeque<OsString>,
    /// The words after `--`. Unless `solution` takes them, they are operands too.
    solution: Option<Vec<OsString>>,
}

impl Arguments {
    /// Splits `words`, refusing any flag that is not `allowed`. `command` is a name for messages,
    /// such as "maze draw".
    pub fn parse(words: Vec<OsString>, command: &str, allowed: &[String]) -> Result<Arguments> {
        let mut arguments = Arguments::default();
        let mut words = words.into_iter();
        while let Some(word) = words.next() {
            if word == "--" {
                arguments.solution = Some(words.by_ref().collect());
                continue;
            }
            if word == "-" || !word.as_encoded_bytes().starts_with(b"-") {
                arguments.operands.push_back(word);
                continue;
            }
            let word = text(word)?;
            let name = word.split('=').next().unwrap_or(&word);
            let attached = word[name.len()..].strip_prefix('=');
            if !allowed.iter().any(|flag| flag == name) {
                return Err(unknown_flag(name, command, allowed));
            }
            let refusal = |why| Error::new(format!("{name} {why}"));
            let value = match (SWITCHES.contains(&name), attached) {
                (true, None) => String::new(),
                (true, Some(_)) => return Err(refusal("takes no value")),
                (false, Some(value)) => value.into(),
                (false, None) => text(words.next().ok_or(refusal("needs a value"))?)?,
            };
            arguments.flags.push((name.into(), value));
        }
        Ok(arguments)
    }

    pub fn has(&self, name: &str) -> bool {
        self.flags.iter().any(|(flag, _)| flag == name)
    }

    /// Every flag, without its dashes, and its value.
    pub fn flags(&self) -> Vec<(&str, &str)> {
        self.flags.iter().map(|(flag, value)| (flag.trim_start_matches('-'), &**value)).collect()
    }

    pub fn value(&self, name: &str) -> Result<Option<&str>> {
        let mut values =
            self.flags.iter().filter(|(flag, _)| flag == name).map(|(_, value)| &**value);
        match (values.next(), values.next()) {
            (value, None) => Ok(value),
            _ => Err(Error::new(format!("{name} is given more than once"))),
        }
    }

    /// The meaning of a flag whose value is one of a few words.
    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>> {
        let meaning = |value| one_of(value, choices).map_err(|error| error.within(name));
        self.value(name)?.map(meaning).transpose()
    }

    pub fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        self.value(name)?.map(|value| parse_number(name, value)).transpose()
    }

    /// The words that run the user's solution, if there is a `--`. Take them before any operand.
    pub fn solution(&mut self) -> Result<Option<Vec<OsString>>> {
        match self.solution.take() {
            Some(words) if words.is_empty() => Err(Error::new("a command must follow --")),
            words => Ok(words),
        }
    }

    fn operand(&mut self) -> Option<OsString> {
        self.operands.extend(self.solution.take().unwrap_or_default());
        self.operands.pop_front()
    }

    /// The next operand, as text.
    pub fn word(&mut self) -> Result<Option<String>> {
        self.operand().map(text).transpose()
    }

    /// The one operand, FILE. `None` stands for stdin.
    pub fn file(&mut self) -> Result<Option<PathBuf>> {
        let file = self.operand();
        self.finish()?;
        Ok(file.filter(|file| file != "-").map(PathBuf::from))
    }

    /// Refuses any operand that is left.
    pub fn finish(&mut self) -> Result<()> {
        let Some(extra) = self.operand() else { return Ok(()) };
        let hint = match extra.to_str() {
            Some(id) if built_in(id).is_some() => format!("write `--problem {id}`"),
            _ => "`maze --help` lists the commands; to solve a maze, run `maze FILE`".into(),
        };
        Err(Error::new(format!("unexpected argument {extra:?}")).hint(hint))
    }
}

fn unknown_flag(name: &str, command: &str, allowed: &[String]) -> Error {
    let long_names: Vec<_> = allowed.iter().filter_map(|flag| flag.strip_prefix("--")).collect();
    let mut hint = format!("`{command} --help-all` lists its options");
    if name.strip_prefix("--").and_then(Key::named).is_some() {
        hint = format!("{name} would have no effect here; {hint}");
    } else if let Some(near) = near_miss(name.trim_start_matches('-'), &long_names) {
        hint = format!("did you mean --{near}? {hint}");
    }
    Error::new(format!("`{command}` has no option {name:?}")).hint(hint)
}

fn text(word: OsString) -> Result<String> {
    word.into_string().map_err(|word| Error::new(format!("{word:?} is not UTF-8 text")))
}

pub fn parse_number<T: FromStr>(name: &str, value: &str) -> Result<T> {
    let refusal = Error::new(format!("{name} cannot be {value:?}"));
    value.parse().map_err(|_| refusal.hint("it takes a whole number"))
}
