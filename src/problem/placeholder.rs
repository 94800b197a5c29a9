//! What stands between two braces in a line of output: `{moves}`, `{row+1}` or `{distances 0}`.

use super::field::Field;
use crate::support::error::{Error, Result};
use crate::support::symbol::{is_blank, narrow, plain};
use crate::support::wording::{excerpt, expected, suggestion};
use std::fmt;

/// Within this limit, a shifted number still fits the `int` of an exported program.
const MAX_SHIFT: i64 = 1_000_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Placeholder {
    pub field: Field,
    /// What is added to the number: 1 in `{row+1}`.
    pub shift: i64,
    /// The `0` of `{distances 0}`, or the `R,GB` of `{regions R,GB}`. Otherwise it is empty.
    pub argument: String,
}

impl Placeholder {
    /// `text` has no braces.
    pub fn parse(text: &str) -> Result<Placeholder> {
        let text = text.trim_matches(is_blank);
        let end_of_name = text.find(|symbol| is_blank(symbol) || is_sign(symbol));
        let (name, rest) = text.split_at(end_of_name.unwrap_or(text.len()));
        let field = field_named(&plain(name), text)?;
        let has_blank_after_name = rest.starts_with(is_blank);
        let rest = rest.trim_matches(is_blank);

        if field == Field::Distances && has_blank_after_name {
            return Ok(Placeholder { field, shift: 0, argument: rest.into() });
        }
        if field == Field::Regions && has_blank_after_name && !is_shift(rest) {
            return regions_of_groups(rest);
        }
        Ok(Placeholder { field, shift: parse_shift(field, rest)?, argument: String::new() })
    }

    /// The groups of `{regions R,GB}`, as they are written: `R` and `GB`.
    pub fn groups(&self) -> impl Iterator<Item = &str> {
        // The argument of any other field names no groups, even if it has a comma.
        let has_groups = self.field == Field::RegionsOfGroups;
        self.argument.split(',').filter(move |_| has_groups)
    }
}

fn field_named(name: &str, whole_text: &str) -> Result<Field> {
    if let Some(field) = Field::named(name) {
        return Ok(field);
    }
    let known: Vec<String> = Field::NAMES.iter().map(|(name, _)| format!("{{{name}}}")).collect();
    let cause = format!("there is no placeholder {{{}}}", excerpt(&plain(whole_text)));
    Err(Error::new(cause).hint(suggestion(&format!("{{{name}}}"), &known)))
}

/// Since `+` and `-` may be cells, a shift after the groups needs a blank: `{regions R,GB +1}`.
fn regions_of_groups(text: &str) -> Result<Placeholder> {
    let field = Field::RegionsOfGroups;
    let (groups, shift) = match text.rsplit_once(is_blank) {
        Some((groups, last_word)) if is_shift(last_word) => (groups, last_word),
        _ => (text, ""),
    };
    let argument = groups.replace(is_blank, "").replace('，', ",");
    if argument.split(',').any(str::is_empty) {
        return Err(expected("groups of characters with a comma between, as `R,GB`", text));
    }
    Ok(Placeholder { field, shift: parse_shift(field, shift)?, argument })
}

fn is_sign(symbol: char) -> bool {
    matches!(narrow(symbol), '+' | '-')
}

fn is_shift(text: &str) -> bool {
    text.starts_with(is_sign) && plain(text).replace(' ', "").parse::<i128>().is_ok()
}

/// `text` is such as `+1`, or empty.
fn parse_shift(field: Field, text: &str) -> Result<i64> {
    let name = field.name();
    if text.is_empty() {
        return Ok(0);
    }
    if !text.starts_with(is_sign) {
        return Err(Error::new(format!("{{{name}}} takes no `{}`", excerpt(text))));
    }
    if !field.is_number() {
        return Err(Error::new(format!("{{{name}}} cannot be shifted")));
    }
    match plain(text).replace(' ', "").parse() {
        Ok(amount) if (-MAX_SHIFT..=MAX_SHIFT).contains(&amount) => Ok(amount),
        _ => Err(expected(&format!("a shift of at most 1,000,000,000, as in {{{name}+1}}"), text)),
    }
}

/// The text that `parse` turns back into this placeholder, with its braces.
impl fmt::Display for Placeholder {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Placeholder { field, shift, argument } = self;
        let name = field.name();
        match (argument.is_empty(), shift) {
            (true, 0) => write!(out, "{{{name}}}"),
            (true, _) => write!(out, "{{{name}{shift:+}}}"),
            (false, 0) => write!(out, "{{{name} {argument}}}"),
            (false, _) => write!(out, "{{{name} {argument} {shift:+}}}"),
        }
    }
}
