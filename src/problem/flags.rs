//! Applies command-line flags to a problem's settings. Afterwards they are like lines of its file.

use super::characters;
use super::ends::End;
use super::field::Field;
use super::keys::KEYS;
use super::layout::{Layout, Word};
use super::marks::Mark;
use super::settings::Settings;
use super::template::Line;
use crate::support::error::{Error, Result};
use crate::support::wording::one_of;

struct Flags<'a> {
    /// Each is a name, without its dashes, and a value.
    given: &'a [(&'a str, &'a str)],
}

impl Flags<'_> {
    fn values(&self, wanted: &str) -> Vec<&str> {
        self.given.iter().filter(|&&(name, _)| name == wanted).map(|&(_, value)| value).collect()
    }

    fn has(&self, wanted: &str) -> bool {
        self.given.iter().any(|&(name, _)| name == wanted)
    }

    fn only_value(&self, name: &str) -> Result<Option<&str>> {
        match self.values(name)[..] {
            [] => Ok(None),
            [value] => Ok(Some(value)),
            _ => Err(Error::new(format!("--{name} is given more than once"))),
        }
    }
}

/// Flags that say nothing about a problem, such as `--seed`, are passed over.
pub fn apply_flags(settings: &mut Settings, given: &[(&str, &str)]) -> Result<()> {
    let flags = Flags { given };
    let old_ends = symbols_of_ends(settings)?;
    unset_dependent_keys(settings, &flags)?;
    set_keys(settings, &flags)?;
    if let Some(text) = flags.only_value("unreachable")? {
        if flags.has("otherwise") {
            return Err(Error::new("give --unreachable or --otherwise, not both"));
        }
        let lines = text.split('\n').map(|line| Line::of_text(line).to_string());
        settings.set_by_flag("unreachable", "otherwise", lines.collect());
    }
    if let Some(unit) = flags.only_value("count")? {
        count_in(settings, unit)?;
    }
    if let Some(notation) = flags.only_value("route")? {
        add_route(settings, notation)?;
    }
    keep_open(settings, &old_ends)
}

/// A flag also cancels the keys that depended on the value that it replaces.
fn unset_dependent_keys(settings: &mut Settings, flags: &Flags<'_>) -> Result<()> {
    // A value that does not parse is refused later, with the name of its flag.
    if let Some(text) = flags.only_value("input")?
        && let Ok(layout) = Layout::parse(text)
    {
        if layout.has_size() {
            settings.unset("size");
        }
        if !layout.has(Word::Limit) {
            settings.unset("limit-range");
        }
        if !layout.has(Word::Layers) {
            settings.unset("layers");
        }
        if !layout.has(Word::List) {
            for key in ["list", "listed", "count-range"] {
                settings.unset(key);
            }
        }
        if !layout.has_coordinates() && !layout.has(Word::List) {
            settings.unset("base");
        }
    }
    if flags.has("sides") || flags.has("size") {
        for key in ["rows", "cols", "layers"] {
            settings.unset(key);
        }
    }
    if flags.has("otherwise") || flags.has("unreachable") {
        settings.unset("solvable");
    }
    let answer = flags.values("answer");
    let lines: Vec<Line> = answer.iter().flat_map(|text| Line::parse(text)).collect();
    if lines.iter().any(|line| line.has(Field::Reference)) {
        settings.unset("otherwise");
    }
    let prints_route = lines.iter().flat_map(Line::fields).any(Field::needs_route);
    if !lines.is_empty() && !prints_route {
        settings.unset("shortest");
    }
    Ok(())
}

fn set_keys(settings: &mut Settings, flags: &Flags<'_>) -> Result<()> {
    for key in KEYS.iter().filter(|key| flags.has(key.name)) {
        let values = flags.values(key.name);
        if matches!(key.name, "answer" | "otherwise") {
            // One value may hold several lines of output.
            settings.set(key.name, values.iter().flat_map(|text| text.split('\n')));
        } else if key.may_repeat() {
            settings.set(key.name, values);
        } else {
            settings.set(key.name, flags.only_value(key.name)?);
        }
    }
    Ok(())
}

fn count_in(settings: &mut Settings, unit: &str) -> Result<()> {
    let unit = one_of(unit, &[("cells", Field::Cells), ("moves", Field::Moves)])
        .map_err(|error| error.within("--count"))?;
    let mut lines = settings.all("answer", Line::parse)?;
    if !lines.iter().any(|line| line.has(Field::Cells) || line.has(Field::Moves)) {
        return Err(Error::new("--count does not apply: this problem's answer is not a length"));
    }
    for line in &mut lines {
        line.count_in(unit);
    }
    settings.set_by_flag("count", "answer", lines.iter().map(Line::to_string).collect());
    Ok(())
}

fn add_route(settings: &mut Settings, notation: &str) -> Result<()> {
    let route = one_of(notation, &[("coords", "{row} {col}"), ("letters", "{letters}")])
        .map_err(|error| error.within("--route"))?;
    let lines = settings.all("answer", Line::parse)?;
    if lines.iter().flat_map(Line::fields).any(Field::needs_route) {
        return Err(Error::new("--route does not apply: this problem's answer has the route"));
    }
    let mut texts: Vec<String> = lines.iter().map(Line::to_string).collect();
    texts.push(route.into());
    settings.set_by_flag("route", "answer", texts);
    Ok(())
}

/// When `--from` or `--to` moves an end, the input still holds its old character, such as `S`.
/// That becomes an open cell.
fn keep_open(settings: &mut Settings, old_ends: &[char]) -> Result<()> {
    if settings.has("numbers") {
        return Ok(());
    }
    let new_ends = symbols_of_ends(settings)?;
    let mut open = characters::expand(settings.text("open"));
    let walls = characters::expand(settings.text("wall"));
    let marks = settings.all("marks", Mark::parse_all)?.concat();
    for &symbol in old_ends {
        let has_meaning = new_ends.contains(&symbol)
            || open.contains(symbol)
            || walls.contains(symbol)
            || marks.iter().any(|mark| mark.symbol == symbol);
        if !has_meaning {
            open.push(symbol);
            settings.set("open", [characters::list_of(&open)]);
        }
    }
    Ok(())
}

fn symbols_of_ends(settings: &Settings) -> Result<Vec<char>> {
    let mut ends = settings.all("from", End::parse)?;
    ends.extend(settings.all("to", End::parse)?);
    Ok(ends.into_iter().filter_map(End::symbol).collect())
}
