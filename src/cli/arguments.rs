//! The command line, split into flags and operands. It knows the syntax, not the meaning.

use crate::error::{Error, Result};
use crate::grid::Point;
use crate::input::narrow;
use std::collections::VecDeque;
use std::ffi::OsString;
use std::path::PathBuf;
use std::str::FromStr;

/// Flags that take no value.
const SWITCHES: [&str; 8] =
    ["-h", "--help", "-V", "--version", "--explored", "--animate", "--svg", "--ask"];

pub struct Arguments {
    flags: Vec<(&'static str, &'static str)>,
    operands: VecDeque<OsString>,
    /// The operands before `--`, if it is there.
    dashes_at: Option<usize>,
}

impl Arguments {
    /// Splits `words`, refusing any flag that is not `allowed`.
    pub fn parse(words: Vec<OsString>, command: &str, allowed: &[&[&str]]) -> Result<Arguments> {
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
                let (name, attached) =
                    word.split_once('=').map_or((word, None), |(name, value)| (name, Some(value)));
                if !allowed.iter().any(|group| group.contains(&name)) {
                    return Err(Error::new(format!("`{command}` has no option {name:?}"))
                        .hint(format!("`{command} --help` lists its options")));
                }
                let value = match (SWITCHES.contains(&name), attached) {
                    (true, None) => "",
                    (true, Some(_)) => return Err(Error::new(format!("{name} takes no value"))),
                    (false, Some(value)) => value,
                    (false, None) => {
                        text(words.next().ok_or(Error::new(format!("{name} needs a value")))?)?
                    }
                };
                flags.push((name, value));
            }
        }
        Ok(Arguments { flags, operands, dashes_at })
    }

    pub fn has(&self, name: &str) -> bool {
        self.values(name).next().is_some()
    }

    pub fn values(&self, name: &str) -> impl Iterator<Item = &'static str> {
        self.flags.iter().filter_map(move |&(flag, value)| (flag == name).then_some(value))
    }

    pub fn value(&self, name: &str) -> Result<Option<&'static str>> {
        if self.values(name).count() > 1 {
            return Err(Error::new(format!("{name} is given more than once")));
        }
        Ok(self.values(name).next())
    }

    /// The meaning of a flag whose value is one of a few words.
    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>> {
        let Some(value) = self.value(name)? else { return Ok(None) };
        if let Some(&(_, meaning)) = choices.iter().find(|(word, _)| *word == value) {
            return Ok(Some(meaning));
        }
        let words: Vec<&str> = choices.iter().map(|&(word, _)| word).collect();
        Err(Error::new(format!("{name} must be one of {}, not {value:?}", words.join(", "))))
    }

    pub fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        self.value(name)?.map(|value| parse_number(name, value)).transpose()
    }

    /// The words after `--`. Take them before any other operand.
    pub fn command(&mut self) -> Option<VecDeque<OsString>> {
        Some(self.operands.split_off(self.dashes_at.take()?))
    }

    /// The next operand, as text.
    pub fn word(&mut self) -> Result<Option<&'static str>> {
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

/// Arguments last as long as the process, and saying so keeps lifetimes out of what they adjust.
fn text(word: OsString) -> Result<&'static str> {
    match word.into_string() {
        Ok(text) => Ok(text.leak()),
        Err(word) => Err(Error::new(format!("{word:?} is not UTF-8 text"))),
    }
}

pub fn parse_number<T: FromStr>(name: &str, value: &str) -> Result<T> {
    value.parse().map_err(|_| {
        Error::new(format!("{name} cannot be {value:?}")).hint("it takes a whole number")
    })
}

/// `ROW,COL` as people type it: also with a blank, in brackets or in full-width forms.
pub fn parse_point(text: &str) -> Option<Point> {
    let text: String = text.chars().map(narrow).collect();
    let (row, col) = text.trim().trim_matches(['(', ')']).split_once(if text.contains(',') {
        ','
    } else {
        ' '
    })?;
    Some(Point { row: row.trim().parse().ok()?, col: col.trim().parse().ok()? })
}
