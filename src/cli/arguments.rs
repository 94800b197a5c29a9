//! The command line, split into flags and operands. It knows the syntax, not the meaning.

use crate::error::{Error, Result};
use std::ffi::OsString;
use std::vec;

/// Flags that take no value.
const SWITCHES: [&str; 4] = ["-h", "--help", "-V", "--version"];

pub struct Arguments {
    flags: Vec<(String, String)>,
    operands: vec::IntoIter<OsString>,
}

impl Arguments {
    /// Splits `words`, refusing any flag that is not `allowed`.
    pub fn parse(words: Vec<OsString>, command: &str, allowed: &[&[&str]]) -> Result<Arguments> {
        let mut flags: Vec<(String, String)> = Vec::new();
        let mut operands: Vec<OsString> = Vec::new();
        let mut words: vec::IntoIter<OsString> = words.into_iter();
        while let Some(word) = words.next() {
            if word == "--" {
                operands.extend(&mut words);
            } else if word == "-" || !word.as_encoded_bytes().starts_with(b"-") {
                operands.push(word);
            } else {
                let word: String = text(word)?;
                let (name, attached): (&str, Option<&str>) = word
                    .split_once('=')
                    .map_or((&word, None), |(name, value): (&str, &str)| (name, Some(value)));
                if !allowed.iter().any(|group: &&[&str]| group.contains(&name)) {
                    return Err(Error::new(format!("`{command}` has no option {name:?}"))
                        .hint(format!("`{command} --help` lists its options")));
                }
                let value: String = match (SWITCHES.contains(&name), attached) {
                    (true, None) => String::new(),
                    (true, Some(_)) => return Err(Error::new(format!("{name} takes no value"))),
                    (false, Some(value)) => value.to_owned(),
                    (false, None) => {
                        text(words.next().ok_or(Error::new(format!("{name} needs a value")))?)?
                    }
                };
                flags.push((name.to_owned(), value));
            }
        }
        Ok(Arguments { flags, operands: operands.into_iter() })
    }

    pub fn has(&self, name: &str) -> bool {
        self.values(name).next().is_some()
    }

    pub fn values(&self, name: &str) -> impl Iterator<Item = &str> {
        self.flags.iter().filter_map(move |(flag, value): &(String, String)| {
            (flag == name).then_some(value.as_str())
        })
    }

    pub fn value(&self, name: &str) -> Result<Option<&str>> {
        if self.values(name).count() > 1 {
            return Err(Error::new(format!("{name} is given more than once")));
        }
        Ok(self.values(name).next())
    }

    /// The meaning of a flag whose value is one of a few words.
    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>> {
        let Some(value) = self.value(name)? else { return Ok(None) };
        if let Some(&(_, meaning)) = choices.iter().find(|(word, _): &&(&str, T)| *word == value) {
            return Ok(Some(meaning));
        }
        let words: Vec<&str> = choices.iter().map(|&(word, _): &(&str, T)| word).collect();
        Err(Error::new(format!("{name} must be one of {}, not {value:?}", words.join(", "))))
    }

    /// The last operand that the command takes.
    pub fn last_operand(&mut self) -> Result<Option<OsString>> {
        let operand: Option<OsString> = self.operands.next();
        match self.operands.next() {
            Some(extra) => Err(Error::new(format!("unexpected argument {extra:?}"))),
            None => Ok(operand),
        }
    }
}

fn text(word: OsString) -> Result<String> {
    word.into_string().map_err(|word: OsString| Error::new(format!("{word:?} is not UTF-8 text")))
}
