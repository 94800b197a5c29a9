//! Where a route starts and ends, how it may move, and the rules on its way.

use super::{Entry, quoted_list};
use crate::grid::Step;
use crate::problem::{Cost, End, Feature, Format, Legend, Problem, Role, Word};
use crate::support::wording::counted;

const EFFECTS: [(Feature, &str); 3] = [
    (Feature::Fire, "starts a fire that spreads a cell each move; a route must be there before it"),
    (Feature::Portal, "is a portal: entering it puts you on its twin, in the same move"),
    (Feature::Jump, "is a jump: one move leads to any other cell with that character"),
];

pub fn describe(problem: &Problem) -> Vec<Entry> {
    let format = problem.format();
    let mut entries = Vec::new();
    if format.steps != Step::STRAIGHT || format.has_layers() || format.layout.has(Word::Limit) {
        entries.push(("Moves", steps(format)));
    }
    for sentence in rules(format) {
        entries.push(("Rule", sentence));
    }

    let starts = ends(&format.starts, Role::Start);
    if problem.needs_reference() {
        entries.extend(named_ends(format));
    } else if problem.has_goal() {
        entries.push(("Route", format!("from {starts} to {}", ends(&format.goals, Role::Goal))));
    } else if !format.starts.is_empty() {
        entries.push(("Start", starts));
    }
    entries
}

fn steps(format: &Format) -> String {
    let mut text = if format.steps == Step::KING {
        "a king's, to all 8 neighbours".into()
    } else if format.steps == Step::KNIGHT {
        "a knight's".into()
    } else {
        let letters: String = format.steps.iter().map(|step| char::from(step.letter())).collect();
        format!("`{letters}`")
    };
    if format.has_layers() {
        text += ", or one layer up or down";
    }
    if format.layout.has(Word::Limit) {
        text += "; at most T of them";
    }
    text
}

fn rules(format: &Format) -> Vec<String> {
    let legend = &format.legend;
    let mut sentences = Vec::new();
    for (symbol, cost) in legend.costs() {
        sentences.push(format!("the cost of entering {} is {cost}", quoted_list([symbol])));
    }
    match format.rules.cost {
        Cost::Character => {}
        Cost::Number => sentences.push("entering a cell costs its number".into()),
        Cost::Climb => sentences.push("a move costs the difference between the two numbers".into()),
    }

    let times = counted(format.rules.breaks, "time");
    if format.layout.has_breaks() {
        sentences.push(format!("the input says how often a route may enter a wall: up to {times}"));
    } else if format.rules.breaks > 0 {
        sentences.push(format!("a route may enter a wall {times}"));
    }

    sentences.extend(doors(legend));
    for (feature, effect) in EFFECTS {
        let symbols: Vec<char> = legend.symbols_of(feature).collect();
        if !symbols.is_empty() {
            sentences.push(format!("each {} {effect}", quoted_list(symbols)));
        }
    }
    if legend.fireproof().next().is_some() {
        sentences.push(format!("no fire enters {}", quoted_list(legend.fireproof())));
    }
    sentences
}

fn doors(legend: &Legend) -> Option<String> {
    let mut doors = Vec::new();
    let mut keys = Vec::new();
    for (symbol, feature) in legend.features() {
        if let Feature::Door { key } = feature {
            doors.push(symbol);
            keys.push(key);
        }
    }
    if doors.is_empty() {
        return None;
    }
    let doors = quoted_list(doors);
    let keys = quoted_list(keys);
    Some(format!("each door of {doors} is shut until the route has entered its key, of {keys}"))
}

/// Only a reference knows whether it uses the corners, so we list just the ends that are named.
fn named_ends(format: &Format) -> Vec<Entry> {
    let mut entries = Vec::new();
    for (label, role) in [("Start", Role::Start), ("Goal", Role::Goal)] {
        for &end in format.ends_of(role) {
            if end != End::Corner {
                entries.push((label, one_end(end, role)));
            }
        }
    }
    entries
}

fn ends(ends: &[End], role: Role) -> String {
    let phrases: Vec<String> = ends.iter().map(|&end| one_end(end, role)).collect();
    phrases.join(" or ")
}

fn one_end(end: End, role: Role) -> String {
    match (end, role) {
        (End::Corner, Role::Start) => "the top left".into(),
        (End::Corner, Role::Goal) => "the bottom right".into(),
        (End::Given, Role::Start) => "`r1 c1`".into(),
        (End::Given, Role::Goal) => "`r2 c2`".into(),
        (End::At(point), _) => point.to_string(),
        (End::Symbol(symbol), _) => quoted_list([symbol]),
        (End::Every(symbol), _) => format!("every {}", quoted_list([symbol])),
        (End::Edge(edge), _) => format!("the open cells along the {edge:?}").to_lowercase(),
        (End::All, _) => "every open cell; the length is that to the farthest".into(),
    }
}
