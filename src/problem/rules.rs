//! The keys that add a rule: `cost`, `breaks`, `keys`, `fire`, `portals` and `jumps`.

use super::characters::cells_in;
use super::layout::Layout;
use super::settings::Settings;
use super::span::Span;
use crate::grid::{Cost, Feature, Rules};
use crate::support::error::{Error, Result};
use crate::support::symbol::{is_blank, plain, quoted};
use crate::support::wording::expected;

pub const RULE_KEYS: [&str; 6] = ["cost", "breaks", "keys", "fire", "portals", "jumps"];

/// `None` if the problem has no rule. `taken` are the characters of its walls and ends.
pub fn parse(
    settings: &Settings,
    layout: &mut Layout,
    numbers: Option<Span>,
    taken: Vec<char>,
) -> Result<Option<Rules>> {
    let mut parser = Parser { rules: Rules::default(), numbers, taken };
    settings.all("cost", |text| parser.add_cost(text))?;
    settings.all("keys", |text| parser.add_keys(text))?;
    settings.all("fire", |text| parser.add_features(text, Feature::Fire))?;
    settings.all("portals", |text| parser.add_features(text, Feature::Portal))?;
    settings.all("jumps", |text| parser.add_features(text, Feature::Jump))?;

    let mut rules = parser.rules;
    let breaks = settings.optional("breaks", "a count such as `1` or `0..9`", Span::parse_count)?;
    rules.breaks_in_input = layout.set_range_of_breaks(breaks.unwrap_or(Span { low: 0, high: 0 }));
    let refuse = |cause| Err(settings.blame(&["input", "breaks"], cause));
    match (breaks, rules.breaks_in_input) {
        (None, Some(_)) => return refuse("`breaks` in the input needs its range: `breaks = 0..9`"),
        (Some(span), None) if span.low < span.high => {
            return refuse("a range needs the word `breaks` in `input`, to place the number");
        }
        _ => rules.breaks = breaks.map_or(0, |span| span.high as usize),
    }
    Ok(RULE_KEYS.iter().any(|key| settings.has(key)).then_some(rules))
}

struct Parser {
    rules: Rules,
    numbers: Option<Span>,
    taken: Vec<char>,
}

impl Parser {
    fn symbols(&self, list: &str) -> Result<Vec<char>> {
        let symbols = Vec::from_iter(cells_in(list, self.numbers)?.chars());
        if symbols.is_empty() || symbols.iter().any(|&symbol| is_blank(symbol)) {
            return Err(expected("a list of characters with no blanks, such as `a-f`", list));
        }
        if let Some(&taken) = symbols.iter().find(|symbol| self.taken.contains(symbol)) {
            return Err(Error::new(quoted(taken) + " is a wall or an end, so no rule can name it"));
        }
        Ok(symbols)
    }

    fn add_features(&mut self, list: &str, feature: Feature) -> Result<()> {
        self.symbols(list)?.into_iter().try_for_each(|symbol| self.add_feature(symbol, feature))
    }

    fn add_feature(&mut self, symbol: char, feature: Feature) -> Result<()> {
        match self.rules.features.insert(symbol, feature) {
            Some(_) => Err(Error::new(format!("{} already has another role", quoted(symbol)))),
            None => Ok(()),
        }
    }

    fn add_keys(&mut self, text: &str) -> Result<()> {
        let (keys, doors) =
            two_words(text).ok_or(expected("keys and then doors, as `a-f A-F`", text))?;
        let (keys, doors) = (self.symbols(keys)?, self.symbols(doors)?);
        if keys.len() != doors.len() {
            return Err(expected("as many doors as keys", text));
        }
        for (key, door) in keys.into_iter().zip(doors) {
            // One key may open several doors, as in `kk AB`.
            if self.rules.features.get(&key) != Some(&Feature::Key) {
                self.add_feature(key, Feature::Key)?;
            }
            self.add_feature(door, Feature::Door { key })?;
        }
        Ok(())
    }

    fn add_cost(&mut self, text: &str) -> Result<()> {
        let has_cost = !self.rules.costs.is_empty();
        let is_by_number = matches!(plain(text).as_str(), "number" | "climb");
        if self.rules.other_cost != Cost::One || is_by_number && has_cost {
            return Err(Error::new("`number` and `climb` go with no other `cost`"));
        }
        self.rules.other_cost = match (plain(text).as_str(), self.numbers) {
            ("number", Some(Span { low: 0.., .. })) => Cost::Number,
            ("climb", Some(_)) => Cost::Climb,
            ("number", _) => return Err(Error::new("this needs `numbers`, none of them negative")),
            ("climb", _) => return Err(Error::new("this needs `numbers`")),
            _ => return self.add_cost_of_characters(text),
        };
        Ok(())
    }

    fn add_cost_of_characters(&mut self, text: &str) -> Result<()> {
        let wanted = "`number`, `climb`, or characters and a cost from 0 up, as `x 2`";
        let (list, cost) = two_words(text).ok_or(expected(wanted, text))?;
        let Ok(cost @ 0..) = plain(cost).parse() else { return Err(expected(wanted, text)) };
        for symbol in self.symbols(list)? {
            if self.rules.costs.insert(symbol, cost).is_some() {
                return Err(Error::new(format!("{} already has a cost", quoted(symbol))));
            }
        }
        Ok(())
    }
}

fn two_words(text: &str) -> Option<(&str, &str)> {
    let (first, second) = text.trim_matches(is_blank).split_once(is_blank)?;
    Some((first, second.trim_matches(is_blank)))
}
