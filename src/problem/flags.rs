//! Applies command-line flags to a problem's settings. Afterwards they are like lines of its file.

use super::characters;
use super::ends::End;
use super::keys::KEYS;
use super::layout::{Layout, Word};
use super::marks::Mark;
use super::settings::Settings;
use super::template::{Field, Line, Piece};
use crate::support::error::{Error, Result};
use crate::support::wording::one_of;

/// Each flag is a name, without its dashes, and a value. Flags of other kinds are ignored.
pub fn apply_flags(settings: &mut Settings, flags: &[(&str, &str)]) -> Result<()> {
    let values = |wanted| flags.iter().filter(move |(name, _)| *name == wanted).map(|flag| flag.1);
    let is_given = |name| values(name).next().is_some();
    let only_value = |name| match values(name).count() {
        0 | 1 => Ok(values(name).next()),
        _ => Err(Error::new(format!("--{name} is given more than once"))),
    };
    let old_marks = marks(settings)?;

    // A flag also cancels the keys that depended on the value that it replaces.
    if let Some(Ok(layout)) = only_value("input")?.map(Layout::parse) {
        let dependent_keys = [
            ("size", !layout.has_size()),
            ("limit-range", layout.has(Word::Limit)),
            ("layers", layout.has(Word::Layers)),
            ("base", layout.has_coordinates()),
        ];
        for (key, _) in dependent_keys.into_iter().filter(|&(_, applies)| !applies) {
            settings.unset(key);
        }
    }
    if is_given("sides") || is_given("size") {
        ["rows", "cols", "layers"].into_iter().for_each(|key| settings.unset(key));
    }
    if is_given("otherwise") || is_given("unreachable") {
        settings.unset("solvable");
    }
    if values("answer").any(|text| Line::parse(text).is_ok_and(|line| line.has(Field::Reference))) {
        settings.unset("otherwise");
    }

    for key in KEYS.iter().filter(|key| is_given(key.name)) {
        let lines = values(key.name).flat_map(|text| text.split('\n'));
        match key.name {
            "answer" | "otherwise" => settings.set(key.name, lines),
            _ if key.may_repeat() => settings.set(key.name, values(key.name)),
            _ => settings.set(key.name, only_value(key.name)?),
        }
    }
    if let Some(text) = only_value("unreachable")? {
        if is_given("otherwise") {
            return Err(Error::new("give --unreachable or --otherwise, not both"));
        }
        let lines = text.split('\n').map(|line| Line(vec![Piece::Text(line.into())]).to_string());
        settings.set_by_flag("unreachable", "otherwise", lines.collect());
    }
    if let Some(unit) = only_value("count")? {
        count_in(settings, unit)?;
    }
    if let Some(notation) = only_value("route")? {
        add_route(settings, notation)?;
    }
    keep_open(settings, &old_marks)
}

fn count_in(settings: &mut Settings, unit: &str) -> Result<()> {
    let unit = one_of(unit, &[("cells", Field::Cells), ("moves", Field::Moves)])
        .map_err(|error| error.within("--count"))?;
    let mut lines = settings.all("answer", Line::parse)?;
    if !lines.iter().any(|line| line.has(Field::Cells) || line.has(Field::Moves)) {
        return Err(Error::new("--count does not apply: this problem's answer is not a length"));
    }
    lines.iter_mut().for_each(|line| line.count_in(unit));
    settings.set_by_flag("count", "answer", lines.iter().map(Line::to_string).collect());
    Ok(())
}

fn add_route(settings: &mut Settings, notation: &str) -> Result<()> {
    let line = one_of(notation, &[("coords", "{row} {col}"), ("letters", "{letters}")])
        .map_err(|error| error.within("--route"))?;
    let lines = settings.all("answer", Line::parse)?;
    if lines.iter().flat_map(Line::fields).any(Field::needs_route) {
        return Err(Error::new("--route does not apply: this problem's answer has the route"));
    }
    let texts = lines.iter().map(Line::to_string).chain([line.into()]);
    settings.set_by_flag("route", "answer", texts.collect());
    Ok(())
}

/// When `--from` or `--to` moves an end, the input still holds the old mark. It becomes an open cell.
fn keep_open(settings: &mut Settings, old_marks: &[char]) -> Result<()> {
    if settings.has("numbers") {
        return Ok(());
    }
    let new_marks = marks(settings)?;
    let mut open = characters::expand(settings.text("open"));
    let wall = characters::expand(settings.text("wall"));
    let extra_marks = settings.all("marks", Mark::parse_all)?.concat();
    for &mark in old_marks.iter().filter(|mark| !new_marks.contains(mark)) {
        let is_extra_mark = extra_marks.iter().any(|it| it.symbol == mark);
        if !open.contains(mark) && !wall.contains(mark) && !is_extra_mark {
            open.push(mark);
            settings.set("open", [characters::list_of(&open)]);
        }
    }
    Ok(())
}

fn marks(settings: &Settings) -> Result<Vec<char>> {
    let ends = [settings.all("from", End::parse)?, settings.all("to", End::parse)?].concat();
    Ok(ends.into_iter().filter_map(End::symbol).collect())
}
