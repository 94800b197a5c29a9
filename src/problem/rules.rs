//! The keys that add a rule: `cost`, `breaks`, `keys`, `fire`, `fireproof`, `portals` and `jumps`.
//!
//! What a rule says about a character goes into the legend, and the rest into a `RuleSet`.

use super::characters::cells_in;
use super::layout::Layout;
use super::legend::{Feature, Legend, Meaning};
use super::marks::Count;
use super::settings::Settings;
use super::span::Span;
use crate::support::error::{Error, Result};
use crate::support::symbol::{is_blank, plain, quoted};
use crate::support::wording::expected;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    Cost,
    Breaks,
    Keys,
    Fire,
    Fireproof,
    Portals,
    Jumps,
}

impl Rule {
    pub const ALL: [Rule; 7] = [
        Rule::Cost,
        Rule::Breaks,
        Rule::Keys,
        Rule::Fire,
        Rule::Fireproof,
        Rule::Portals,
        Rule::Jumps,
    ];

    /// Its key in a problem file.
    pub fn key(self) -> &'static str {
        match self {
            Rule::Cost => "cost",
            Rule::Breaks => "breaks",
            Rule::Keys => "keys",
            Rule::Fire => "fire",
            Rule::Fireproof => "fireproof",
            Rule::Portals => "portals",
            Rule::Jumps => "jumps",
        }
    }
}

/// The rules of a problem. Most problems have none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RuleSet {
    given: Vec<Rule>,
    pub cost: Cost,
    /// How many times a route may enter a wall. If each case gives that, this is its upper limit.
    pub breaks: usize,
}

/// What decides the cost of a move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Cost {
    /// The cost that the legend gives to the character of the cell that is entered, or else 1.
    #[default]
    Character,
    /// The number of the cell that is entered.
    Number,
    /// The difference between the numbers of the two cells.
    Climb,
}

impl RuleSet {
    pub fn has(&self, rule: Rule) -> bool {
        self.given.contains(&rule)
    }

    /// Whether there is no rule but these.
    pub fn are_among(&self, rules: &[Rule]) -> bool {
        self.given.iter().all(|rule| rules.contains(rule))
    }

    pub fn is_empty(&self) -> bool {
        self.given.is_empty()
    }

    /// Also tells the legend what the rules' characters do, and the layout the range of `breaks`.
    pub(super) fn parse(
        settings: &Settings,
        legend: &mut Legend,
        layout: &mut Layout,
    ) -> Result<RuleSet> {
        let given = Rule::ALL.into_iter().filter(|rule| settings.has(rule.key())).collect();
        let mut cost = Cost::Character;
        settings.all("cost", |text| add_cost(legend, &mut cost, text))?;
        settings.all("keys", |text| add_keys(legend, text))?;
        settings.all("fire", |list| add_features(legend, list, Feature::Fire))?;
        settings.all("fireproof", |list| add_fireproof(legend, list))?;
        settings.all("portals", |list| add_features(legend, list, Feature::Portal))?;
        settings.all("jumps", |list| add_features(legend, list, Feature::Jump))?;
        let breaks = parse_breaks(settings, layout)?;
        add_as_marks(legend);
        Ok(RuleSet { given, cost, breaks })
    }
}

/// Returns the most breaks that a case can have.
fn parse_breaks(settings: &Settings, layout: &mut Layout) -> Result<usize> {
    let range = settings.optional("breaks", "a count such as `1` or `0..9`", Span::parse_count)?;
    let Some(range) = range else {
        if layout.has_breaks() {
            let cause = "`breaks` in the input needs its range: `breaks = 0..9`";
            return Err(settings.blame(&["input", "breaks"], cause));
        }
        return Ok(0);
    };
    if range.low < range.high && !layout.has_breaks() {
        let cause = "a range needs the word `breaks` in `input`, to place the number";
        return Err(settings.blame(&["input", "breaks"], cause));
    }
    layout.set_range_of_breaks(range);
    Ok(range.high as usize)
}

/// A character that a rule names becomes a mark, unless `marks` or `open` already has it.
fn add_as_marks(legend: &mut Legend) {
    let mut symbols: Vec<char> = legend.features().map(|(symbol, _)| symbol).collect();
    symbols.extend(legend.costs().map(|(symbol, _)| symbol));
    symbols.extend(legend.fireproof().filter(|&symbol| !legend.is_end(symbol)));
    for symbol in symbols {
        if !legend.is_mark(symbol) && !legend.is_colour(symbol) {
            let is_portal = legend.feature_of(symbol) == Some(Feature::Portal);
            let count = if is_portal { Count::Pair } else { Count::Any };
            legend.add(symbol, Meaning::Mark(count));
        }
    }
}

/// The characters of a list such as `a-f`.
fn parse_characters(legend: &Legend, list: &str) -> Result<Vec<char>> {
    let symbols: Vec<char> = cells_in(list, legend.cell_range())?.chars().collect();
    if symbols.is_empty() || symbols.iter().any(|&symbol| is_blank(symbol)) {
        return Err(expected("a list of characters with no blanks, such as `a-f`", list));
    }
    Ok(symbols)
}

/// Like `parse_characters`, but it refuses a character that a rule may not name.
fn symbols_in(legend: &Legend, list: &str) -> Result<Vec<char>> {
    let symbols = parse_characters(legend, list)?;
    for &symbol in &symbols {
        if legend.is_wall(symbol) || legend.is_end(symbol) {
            return Err(Error::new(
                quoted(symbol) + " is a wall or an end, so no rule can name it",
            ));
        }
    }
    Ok(symbols)
}

fn add_features(legend: &mut Legend, list: &str, feature: Feature) -> Result<()> {
    for symbol in symbols_in(legend, list)? {
        add_feature(legend, symbol, feature)?;
    }
    Ok(())
}

fn add_feature(legend: &mut Legend, symbol: char, feature: Feature) -> Result<()> {
    if legend.feature_of(symbol).is_some() {
        return Err(Error::new(format!("{} already has another role", quoted(symbol))));
    }
    legend.set_feature(symbol, feature);
    Ok(())
}

/// Unlike the other rules, this one may name an end, or a character that has a rule already.
fn add_fireproof(legend: &mut Legend, list: &str) -> Result<()> {
    if legend.symbols_of(Feature::Fire).next().is_none() {
        return Err(Error::new("this does not apply: there is no `fire`"));
    }
    for symbol in parse_characters(legend, list)? {
        if legend.is_wall(symbol) {
            return Err(Error::new(quoted(symbol) + " is a wall, which no fire enters anyway"));
        }
        if legend.feature_of(symbol) == Some(Feature::Fire) {
            return Err(Error::new(quoted(symbol) + " is a fire"));
        }
        legend.set_fireproof(symbol);
    }
    Ok(())
}

fn add_keys(legend: &mut Legend, text: &str) -> Result<()> {
    let Some((keys, doors)) = two_words(text) else {
        return Err(expected("keys and then doors, as `a-f A-F`", text));
    };
    let keys = symbols_in(legend, keys)?;
    let doors = symbols_in(legend, doors)?;
    if keys.len() != doors.len() {
        return Err(expected("as many doors as keys", text));
    }
    for (key, door) in keys.into_iter().zip(doors) {
        // One key may open several doors, as in `kk AB`.
        if legend.feature_of(key) != Some(Feature::Key) {
            add_feature(legend, key, Feature::Key)?;
        }
        add_feature(legend, door, Feature::Door { key })?;
    }
    Ok(())
}

/// Takes in one line of the key `cost`. Lines such as `x 2` and `y 3` go together, but `number` or
/// `climb` must be the only line.
fn add_cost(legend: &mut Legend, cost: &mut Cost, text: &str) -> Result<()> {
    let new_cost = match plain(text).as_str() {
        "number" => Cost::Number,
        "climb" => Cost::Climb,
        _ => Cost::Character,
    };
    let follows_number_or_climb = *cost != Cost::Character;
    let is_number_or_climb = new_cost != Cost::Character;
    let follows_characters = legend.costs().next().is_some();
    if follows_number_or_climb || (is_number_or_climb && follows_characters) {
        return Err(Error::new("`number` and `climb` go with no other `cost`"));
    }
    *cost = new_cost;
    let cell_range = legend.cell_range();
    match new_cost {
        Cost::Character => add_cost_of_characters(legend, text),
        Cost::Number if cell_range.is_none_or(|span| span.low < 0) => {
            Err(Error::new("this needs `numbers`, none of them negative"))
        }
        Cost::Climb if cell_range.is_none() => Err(Error::new("this needs `numbers`")),
        Cost::Number | Cost::Climb => Ok(()),
    }
}

fn add_cost_of_characters(legend: &mut Legend, text: &str) -> Result<()> {
    let wanted = "`number`, `climb`, or characters and a cost from 0 up, as `x 2`";
    let Some((list, cost)) = two_words(text) else { return Err(expected(wanted, text)) };
    let cost: i64 = match plain(cost).parse() {
        Ok(cost) if cost >= 0 => cost,
        _ => return Err(expected(wanted, text)),
    };
    for symbol in symbols_in(legend, list)? {
        if legend.cost_of(symbol).is_some() {
            return Err(Error::new(format!("{} already has a cost", quoted(symbol))));
        }
        legend.set_cost(symbol, cost);
    }
    Ok(())
}

fn two_words(text: &str) -> Option<(&str, &str)> {
    let (first, second) = text.trim_matches(is_blank).split_once(is_blank)?;
    Some((first, second.trim_matches(is_blank)))
}
