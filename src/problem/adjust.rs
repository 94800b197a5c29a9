//! Flags, folded into a problem's settings. Afterwards nothing tells them from lines of a file.

use super::ends::End;
use super::keys::KEYS;
use super::layout::Layout;
use super::settings::Settings;
use super::template::{Field, Line, Piece};
use crate::support::error::{Error, Result};
use crate::support::wording::one_of;

impl Settings {
    /// `flags` are names, without their dashes, and values. Names that are not ours are left alone.
    pub fn adjust(&mut self, flags: &[(&str, &str)]) -> Result<()> {
        let values = |name| flags.iter().filter(move |flag| flag.0 == name).map(|flag| flag.1);
        let only = |name| match values(name).count() {
            0 | 1 => Ok(values(name).next()),
            _ => Err(Error::new(format!("--{name} is given more than once"))),
        };
        let old_marks = self.marks()?;

        // What the problem says about the things that a flag replaces no longer holds.
        if let Some(Ok(layout)) = only("input")?.map(Layout::parse) {
            if layout.has_size() {
                self.unset("size");
            }
            if !layout.has_coordinates() {
                self.unset("base");
            }
        }
        if values("otherwise").chain(values("unreachable")).next().is_some() {
            self.unset("solvable");
        }

        for key in KEYS.iter().filter(|key| values(key.name).next().is_some()) {
            if !key.may_repeat() {
                only(key.name)?;
            }
            let is_output = matches!(key.name, "answer" | "otherwise");
            let lines =
                values(key.name).flat_map(|text| text.split(move |c| is_output && c == '\n'));
            self.set(key.name, lines);
        }
        if let Some(text) = only("unreachable")? {
            if values("otherwise").next().is_some() {
                return Err(Error::new("give --unreachable or --otherwise, not both"));
            }
            self.set("otherwise", text.split('\n').map(|line| Line::literal(line).to_string()));
        }
        only("count")?.map_or(Ok(()), |unit| self.count_in(unit))?;
        only("route")?.map_or(Ok(()), |notation| self.add_route(notation))?;
        self.keep_open(&old_marks)
    }

    fn count_in(&mut self, unit: &str) -> Result<()> {
        let unit = one_of(unit, &[("cells", Field::Cells), ("moves", Field::Moves)])
            .map_err(|error| error.within("--count"))?;
        let mut lines = self.all("answer", Line::parse)?;
        if !lines.iter().any(|line| line.has(Field::Cells) || line.has(Field::Moves)) {
            return Err(Error::new("--count does not apply: this problem's answer is no length"));
        }
        for piece in lines.iter_mut().flat_map(|line| &mut line.0) {
            if let Piece::Field(field @ (Field::Cells | Field::Moves), _) = piece {
                *field = unit;
            }
        }
        self.set("answer", lines.iter().map(Line::to_string));
        Ok(())
    }

    fn add_route(&mut self, notation: &str) -> Result<()> {
        let line = one_of(notation, &[("coords", "{row} {col}"), ("letters", "{letters}")])
            .map_err(|error| error.within("--route"))?;
        let lines = self.all("answer", Line::parse)?;
        if lines.iter().flat_map(Line::fields).any(Field::is_of_route) {
            return Err(Error::new("--route does not apply: this problem's answer has the route"));
        }
        self.set("answer", lines.iter().map(Line::to_string).chain([line.into()]));
        Ok(())
    }

    /// A problem's own marks stay open cells when the ends move elsewhere.
    fn keep_open(&mut self, old_marks: &[char]) -> Result<()> {
        let (marks, mut open) = (self.marks()?, self.text("open").to_owned());
        for &mark in old_marks.iter().filter(|mark| !marks.contains(mark)) {
            if !open.contains(mark) && !self.text("wall").contains(mark) {
                open.push(mark);
                self.set("open", [&open]);
            }
        }
        Ok(())
    }

    fn marks(&self) -> Result<Vec<char>> {
        let ends = [self.all("from", End::parse)?, self.all("to", End::parse)?];
        Ok(ends.concat().into_iter().filter_map(End::mark).collect())
    }
}
