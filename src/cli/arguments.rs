//! The command line, split into flags and operands. It knows the syntax, not the meaning.

use crate::problem::{Key, built_in};
use crate::support::error::{Error, Result};
use crate::support::wording::{near_miss, one_of};
use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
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

/// A flag as it was given. A switch has an empty value.
struct Flag {
    /// With its dashes.
    name: String,
    value: String,
}

#[derive(Default)]
pub struct Arguments {
    flags: Vec<Flag>,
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
                arguments.solution = Some(words.collect());
                break;
            }
            if is_flag(&word) {
                let flag = parse_flag(&text(word)?, &mut words, command, allowed)?;
                arguments.flags.push(flag);
            } else {
                arguments.operands.push_back(word);
            }
        }
        Ok(arguments)
    }

    pub fn has(&self, name: &str) -> bool {
        self.flags.iter().any(|flag| flag.name == name)
    }

    /// Every flag, without its dashes, and its value.
    pub fn flags(&self) -> Vec<(&str, &str)> {
        let mut pairs = Vec::new();
        for flag in &self.flags {
            pairs.push((flag.name.trim_start_matches('-'), flag.value.as_str()));
        }
        pairs
    }

    /// The value of a flag that may be given once at most.
    pub fn value(&self, name: &str) -> Result<Option<&str>> {
        let given: Vec<_> = self.flags.iter().filter(|flag| flag.name == name).collect();
        match given[..] {
            [] => Ok(None),
            [flag] => Ok(Some(&flag.value)),
            _ => Err(Error::new(format!("{name} is given more than once"))),
        }
    }

    /// The meaning of a flag whose value is one of a few words.
    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>> {
        let Some(value) = self.value(name)? else { return Ok(None) };
        let meaning = one_of(value, choices).map_err(|error| error.within(name))?;
        Ok(Some(meaning))
    }

    pub fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        let Some(value) = self.value(name)? else { return Ok(None) };
        Ok(Some(parse_number(name, value)?))
    }

    /// The words that run the user's solution, if there is a `--`. Take them before any operand.
    pub fn solution(&mut self) -> Result<Option<Vec<OsString>>> {
        let Some(words) = self.solution.take() else { return Ok(None) };
        if words.is_empty() {
            return Err(Error::new("a command must follow --"));
        }
        Ok(Some(words))
    }

    fn operand(&mut self) -> Option<OsString> {
        if let Some(words) = self.solution.take() {
            self.operands.extend(words);
        }
        self.operands.pop_front()
    }

    /// The next operand, as text.
    pub fn word(&mut self) -> Result<Option<String>> {
        let Some(operand) = self.operand() else { return Ok(None) };
        Ok(Some(text(operand)?))
    }

    /// The one operand, FILE. `None` stands for stdin.
    pub fn file(&mut self) -> Result<Option<PathBuf>> {
        let operand = self.operand();
        self.finish()?;
        match operand {
            Some(file) if file != "-" => Ok(Some(PathBuf::from(file))),
            _ => Ok(None),
        }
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

/// A lone `-` is an operand, which stands for stdin.
fn is_flag(word: &OsStr) -> bool {
    word != "-" && word.as_encoded_bytes().starts_with(b"-")
}

/// Parses `--switch`, `--flag=value`, or `--flag` with its value in the first of `later_words`.
fn parse_flag(
    word: &str,
    later_words: &mut impl Iterator<Item = OsString>,
    command: &str,
    allowed: &[String],
) -> Result<Flag> {
    let (name, attached_value) = match word.split_once('=') {
        Some((name, value)) => (name, Some(value)),
        None => (word, None),
    };
    if !allowed.iter().any(|flag| flag == name) {
        return Err(unknown_flag(name, command, allowed));
    }
    let value = if SWITCHES.contains(&name) {
        if attached_value.is_some() {
            return Err(Error::new(format!("{name} takes no value")));
        }
        String::new()
    } else if let Some(value) = attached_value {
        value.to_string()
    } else if let Some(next_word) = later_words.next() {
        text(next_word)?
    } else {
        return Err(Error::new(format!("{name} needs a value")));
    };
    Ok(Flag { name: name.to_string(), value })
}

fn unknown_flag(name: &str, command: &str, allowed: &[String]) -> Error {
    let long_names: Vec<_> = allowed.iter().filter_map(|flag| flag.strip_prefix("--")).collect();
    let is_key_of_a_problem = name.strip_prefix("--").and_then(Key::named).is_some();
    let see_help = format!("`{command} --help-all` lists its options");
    let hint = if is_key_of_a_problem {
        format!("{name} would have no effect here; {see_help}")
    } else if let Some(near) = near_miss(name.trim_start_matches('-'), &long_names) {
        format!("did you mean --{near}? {see_help}")
    } else {
        see_help
    };
    Error::new(format!("`{command}` has no option {name:?}")).hint(hint)
}

fn text(word: OsString) -> Result<String> {
    word.into_string().map_err(|word| Error::new(format!("{word:?} is not UTF-8 text")))
}

pub fn parse_number<T: FromStr>(name: &str, value: &str) -> Result<T> {
    let Ok(number) = value.parse() else {
        let cause = format!("{name} cannot be {value:?}");
        return Err(Error::new(cause).hint("it takes a whole number"));
    };
    Ok(number)
}
