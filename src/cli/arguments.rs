//! The command line, split into flags and operands. It knows the syntax, not the meaning.

use crate::support::error::{Error, Result};
use crate::support::wording::{near_miss, one_of};
use std::collections::VecDeque;
use std::ffi::OsString;
use std::path::PathBuf;
use std::str::FromStr;

/// Flags that take no value.
const SWITCHES: &[&str] =
    &["--file", "-h", "--help", "-V", "--version", "--explored", "--animate", "--svg", "--ask"];

pub struct Arguments {
    flags: Vec<(String, String)>,
    operands: VecDeque<OsString>,
    /// The operands before `--`, if it is there.
    dashes_at: Option<usize>,
}

impl Arguments {
    /// Splits `words`, refusing any flag that is not `allowed`.
    pub fn parse(words: Vec<OsString>, command: &str, allowed: &[String]) -> Result<Arguments> {
        let mut flags = Vec::new();
        let mut operands = VecDeque::new();
        let mut dashes_at = None;
        let mut words = words.into_iter();
        while let Some(word) = words.next() {
            if word == "--" {
                dashes_at = Some(operands.len());
                operands.extend(&mut words);
            } else if word == "-" || !word.as_encoded_bytes().starts_with(b"-") {
                operands.push_back(word);
            } else {
                let word = text(word)?;
                let (name, attached) = word
                    .split_once('=')
                    .map_or((&*word, None), |(name, value)| (name, Some(value)));
                if !allowed.iter().any(|flag| flag == name) {
                    let allowed: Vec<_> =
                        allowed.iter().map(|flag| flag.trim_start_matches('-')).collect();
                    let near = near_miss(name.trim_start_matches('-'), &allowed)
                        .filter(|near| near.len() > 1);
                    let question =
                        near.map_or(String::new(), |near| format!("did you mean --{near}? "));
                    return Err(Error::new(format!("`{command}` has no option {name:?}"))
                        .hint(format!("{question}`{command} --help` lists its options")));
                }
                let value = match (SWITCHES.contains(&name), attached) {
                    (true, None) => String::new(),
                    (true, Some(_)) => return Err(Error::new(format!("{name} takes no value"))),
                    (false, Some(value)) => value.into(),
                    (false, None) => {
                        text(words.next().ok_or(Error::new(format!("{name} needs a value")))?)?
                    }
                };
                flags.push((name.into(), value));
            }
        }
        Ok(Arguments { flags, operands, dashes_at })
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

    /// The words after `--`. Take them before any other operand.
    pub fn command(&mut self) -> Option<VecDeque<OsString>> {
        Some(self.operands.split_off(self.dashes_at.take()?))
    }

    /// The next operand, as text.
    pub fn word(&mut self) -> Result<Option<String>> {
        self.operands.pop_front().map(text).transpose()
    }

    /// The one operand, FILE. `None` stands for stdin.
    pub fn file(&mut self) -> Result<Option<PathBuf>> {
        let file = self.operands.pop_front();
        self.finish()?;
        Ok(file.filter(|file| file != "-").map(PathBuf::from))
    }

    /// Refuses any operand that is left.
    pub fn finish(&mut self) -> Result<()> {
        match self.operands.pop_front() {
            Some(extra) => Err(Error::new(format!("unexpected argument {extra:?}"))),
            None => Ok(()),
        }
    }
}

fn text(word: OsString) -> Result<String> {
    word.into_string().map_err(|word| Error::new(format!("{word:?} is not UTF-8 text")))
}

pub fn parse_number<T: FromStr>(name: &str, value: &str) -> Result<T> {
    value.parse().map_err(|_| {
        Error::new(format!("{name} cannot be {value:?}")).hint("it takes a whole number")
    })
}
