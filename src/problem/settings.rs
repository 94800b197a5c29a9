//! A problem as `key = value` text, before the values mean anything.
//!
//! Each value remembers where it came from, so that a later error can name its line or flag.

use super::keys::{KEYS, Key};
use crate::support::error::{Error, NOT_UTF8_HINT, Result};
use crate::support::symbol::{self, is_blank, is_space, narrow, plain};
use crate::support::wording::{excerpt, expected, one_of, suggestion};
use std::fs::File;
use std::io::Read;
use std::path::Path;

pub const BEYOND_FILES: &str =
    "for input that a problem file cannot describe, `maze stress` has --generator";
const MAX_FILE_BYTES: usize = 64 << 10;

/// Gives the meaning of a value, if it has one.
type Parse<T> = fn(&str) -> Option<T>;

#[derive(Clone, Debug)]
pub struct Settings {
    name: String,
    entries: Vec<Entry>,
}

#[derive(Clone, Debug)]
struct Entry {
    key: &'static str,
    value: String,
    origin: Origin,
}

#[derive(Clone, Debug)]
enum Origin {
    Line(usize),
    /// With the flag's name. That need not be the key's: `--route` sets `answer`.
    Flag(&'static str),
}

impl Settings {
    /// Settings with every key at its default.
    pub fn new(name: &str) -> Settings {
        Settings { name: name.into(), entries: Vec::new() }
    }

    pub fn read(path: &Path) -> Result<Settings> {
        let name = path.display().to_string();
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(Error::unreadable(path))?;
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Error::new("a problem file is over the limit of 64 KiB").within(name));
        }
        let Ok(text) = str::from_utf8(&bytes) else {
            return Err(Error::new("this is not UTF-8 text").hint(NOT_UTF8_HINT).within(name));
        };
        if text.chars().all(is_space) {
            let hint = "a `maze learn` that fails leaves an empty file; for the default problem, leave out --problem";
            return Err(Error::new("the problem file is empty").hint(hint).within(name));
        }
        Settings::parse(&name, text)
    }

    pub fn parse(name: &str, text: &str) -> Result<Settings> {
        let mut settings = Settings::new(name);
        for (line, number) in symbol::lines(text).zip(1..) {
            let line = line.trim_matches(is_blank);
            if !line.is_empty() && !line.starts_with('#') {
                settings
                    .add_line(line, number)
                    .map_err(|error| error.within(format!("{name}: line {number}")))?;
            }
        }
        Ok(settings)
    }

    fn add_line(&mut self, line: &str, number: usize) -> Result<()> {
        let Some((name, value)) = line.split_once(|symbol| narrow(symbol) == '=') else {
            return Err(expected("`key = value`", line));
        };
        let name = plain(name);
        let Some(key) = Key::named(&name) else {
            let names: Vec<_> = KEYS.iter().map(|key| key.name).collect();
            return Err(Error::new(format!("there is no key `{}`", excerpt(&name)))
                .hint(suggestion(&name, &names))
                .further_hint(BEYOND_FILES));
        };
        if let Some(earlier) = self.entries_of(key.name).next()
            && let Origin::Line(first) = earlier.origin
            && !key.may_repeat()
        {
            return Err(Error::new(format!("`{name}` is already given on line {first}")).hint(
                "only marks, cost, from, to, answer, otherwise and promise may be repeated",
            ));
        }
        let value = value.trim_matches(is_blank);
        if unquoted(value).is_none() && has_blank_cell(key.name, value) {
            let hint =
                "if a blank is one of them, put them all in double quotes; numbers take commas";
            let cause = format!("expected the characters of `{name}` with no blanks");
            return Err(Error::new(cause).hint(hint));
        }
        let value = unquoted(value).unwrap_or(value).into();
        self.entries.push(Entry { key: key.name, value, origin: Origin::Line(number) });
        Ok(())
    }

    /// The text that `parse` turns back into these settings.
    pub fn to_file(&self) -> Result<String> {
        let mut text = String::new();
        for Entry { key, value, .. } in KEYS.iter().flat_map(|key| self.entries_of(key.name)) {
            if value.contains(['\r', '\n']) {
                return Err(Error::new(format!("a file cannot hold the line end in `{key}`")));
            }
            let needs_quotes = value.trim_matches(is_blank) != value
                || unquoted(value).is_some()
                || has_blank_cell(key, value);
            let quote = if needs_quotes { "\"" } else { "" };
            text += format!("{key} = {quote}{value}{quote}").trim_end();
            text.push('\n');
        }
        Ok(text)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Replaces the values of `key`. With no values, the key has its default again.
    pub fn set<T: Into<String>>(&mut self, key: &'static str, values: impl IntoIterator<Item = T>) {
        self.set_by_flag(key, key, values.into_iter().map(T::into).collect());
    }

    /// Like `set`, but an error about these values will name `flag`.
    pub fn set_by_flag(&mut self, flag: &'static str, key: &'static str, values: Vec<String>) {
        self.unset(key);
        for value in values {
            self.entries.push(Entry { key, value, origin: Origin::Flag(flag) });
        }
    }

    pub fn unset(&mut self, key: &str) {
        self.entries.retain(|entry| entry.key != key);
    }

    pub fn has(&self, key: &str) -> bool {
        self.entries_of(key).next().is_some()
    }

    pub fn is_flag(&self, key: &str) -> bool {
        self.entries_of(key).any(|entry| matches!(entry.origin, Origin::Flag(_)))
    }

    /// The values of `key`, or else its default.
    pub fn texts<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a str> {
        let default =
            if self.has(key) { None } else { Key::named(key).and_then(|key| key.default) };
        self.entries_of(key).map(|entry| entry.value.as_str()).chain(default)
    }

    pub fn text<'a>(&'a self, key: &'a str) -> &'a str {
        self.texts(key).next().unwrap_or_default()
    }

    /// Parses each value of a key.
    pub fn all<T>(&self, key: &str, mut parse: impl FnMut(&str) -> Result<T>) -> Result<Vec<T>> {
        let mut entries = self.entries_of(key);
        let mut values = Vec::new();
        for text in self.texts(key) {
            // A default has no entry.
            let entry = entries.next();
            values.push(parse(text).map_err(|error| self.locate_entry(entry, error))?);
        }
        Ok(values)
    }

    /// Parses a key's one value. If that fails, the error says what was `wanted`.
    pub fn one<T>(&self, key: &str, wanted: &str, parse: Parse<T>) -> Result<T> {
        let text = self.text(key);
        parse(&plain(text)).ok_or_else(|| self.locate(&[key], expected(wanted, text)))
    }

    /// Like `one`, for a key that has no default.
    pub fn optional<T>(&self, key: &str, wanted: &str, parse: Parse<T>) -> Result<Option<T>> {
        if self.has(key) { self.one(key, wanted, parse).map(Some) } else { Ok(None) }
    }

    /// Parses a key whose value is one of a few words.
    pub fn choice<T: Copy>(&self, key: &str, choices: &[(&str, T)]) -> Result<T> {
        one_of(self.text(key), choices).map_err(|error| self.locate(&[key], error))
    }

    pub fn is_yes(&self, key: &str) -> Result<bool> {
        self.choice(key, &[("yes", true), ("no", false)])
    }

    /// Like `is_yes`, for a key whose default depends on other keys.
    pub fn is_yes_or(&self, key: &str, default: bool) -> Result<bool> {
        if self.has(key) { self.is_yes(key) } else { Ok(default) }
    }

    /// An error about keys that do not go together. It points at the one that was given last.
    pub fn blame(&self, keys: &[&str], cause: impl Into<String>) -> Error {
        self.locate(keys, Error::new(cause))
    }

    /// Puts the line or the flag of the last of `keys` before an error's message.
    pub fn locate(&self, keys: &[&str], error: Error) -> Error {
        self.locate_entry(self.entries.iter().rfind(|entry| keys.contains(&entry.key)), error)
    }

    fn locate_entry(&self, entry: Option<&Entry>, error: Error) -> Error {
        match entry {
            Some(Entry { key, origin: Origin::Line(line), .. }) => {
                error.within(format!("{}: line {line}: {key}", self.name))
            }
            Some(Entry { origin: Origin::Flag(flag), .. }) => error.within(format!("--{flag}")),
            None => error.within(&self.name),
        }
    }

    fn entries_of<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a Entry> {
        self.entries.iter().filter(move |entry| entry.key == key)
    }
}

fn unquoted(value: &str) -> Option<&str> {
    value.strip_prefix('"')?.strip_suffix('"')
}

/// `open = . S` may be a list or may make the blank a cell, so it needs quotes to mean the latter.
fn has_blank_cell(key: &str, value: &str) -> bool {
    matches!(key, "open" | "wall") && value.contains(is_blank)
}
