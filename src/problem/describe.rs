//! A problem, put into words.
//!
//! `maze problems` shows this, so that a user can compare it with the judge's statement. It is made
//! from the same values that the reader and the solver use, and so cannot drift from them.

use super::catalog::has_unconfirmed_limits;
use super::{Cost, Feature, Rule};
use super::{Count, End, Field, Format, Line, Mark, Piece, Problem, Repeat, Role};
use super::{Runtime, Solvable, Word};
use crate::grid::Step;
use crate::support::symbol::number_of;
use crate::support::wording::counted;

const EFFECTS: [(Feature, &str); 3] = [
    (Feature::Fire, "starts a fire that spreads a cell each move; a route must be there before it"),
    (Feature::Portal, "is a portal: entering it puts you on its twin, in the same move"),
    (Feature::Jump, "is a jump: one move leads to any other cell with that character"),
];

/// Each line is a label and a text.
pub fn describe(problem: &Problem) -> Vec<(&'static str, String)> {
    let format = problem.format();
    let mut page = vec![("Input", framing(format)), ("Cells", cells(format))];
    if format.legend.marks().next().is_some() {
        page.push(("Marks", extra_marks(format)));
    }
    if format.steps != Step::STRAIGHT || format.has_layers() || format.layout.has(Word::Limit) {
        page.push(("Moves", steps(format)));
    }
    page.extend(rules(format).into_iter().map(|rule| ("Rule", rule)));
    let (start, goal) = (ends(&format.starts, Role::Start), ends(&format.goals, Role::Goal));
    if problem.needs_reference() {
        for end in format.ends().filter(|&end| end != End::Corner) {
            let role = if format.starts.contains(&end) { Role::Start } else { Role::Goal };
            page.push((if role == Role::Start { "Start" } else { "Goal" }, ends(&[end], role)));
        }
    } else if problem.has_goal() {
        page.push(("Route", format!("from {start} to {goal}")));
    } else if !format.starts.is_empty() {
        page.push(("Start", start));
    }
    let answer = lines(problem.answer());
    let by_cost = answer
        .replace(Field::Cells.meaning(), "the least cost of a route, with that of its start")
        .replace(Field::Moves.meaning(), "the least cost of a route");
    page.push(("Answer", if format.rules.has(Rule::Cost) { by_cost } else { answer }));
    if problem.takes_first_route {
        let rule = "only the route that comes first by the order of the moves is right";
        page.push(("Ties", rule.into()));
    }
    if problem.has_goal() && !problem.needs_reference() {
        page.push(("No route", lines(problem.otherwise())));
    }
    page.push(("The judge", promises(problem)));
    page.push(("Limits", limits(problem)));
    page
}

fn rules(format: &Format) -> Vec<String> {
    let Format { rules, legend, .. } = format;
    let cost_of = |(symbol, cost)| format!("the cost of entering {} is {cost}", list([symbol]));
    let mut sentences = Vec::from_iter(legend.costs().map(cost_of));
    match rules.cost {
        Cost::Character => {}
        Cost::Number => sentences.push("entering a cell costs its number".into()),
        Cost::Climb => sentences.push("a move costs the difference between the two numbers".into()),
    }
    let times = counted(rules.breaks, "time");
    if format.layout.has_breaks() {
        sentences.push(format!("the input says how often a route may enter a wall: up to {times}"));
    } else if rules.breaks > 0 {
        sentences.push(format!("a route may enter a wall {times}"));
    }
    let with_key = |(door, feature)| match feature {
        Feature::Door { key } => Some((door, key)),
        _ => None,
    };
    let (doors, keys): (Vec<_>, Vec<_>) = legend.features().filter_map(with_key).unzip();
    if !doors.is_empty() {
        let effect = "is shut until the route has entered its key";
        sentences.push(format!("each door of {} {effect}, of {}", list(doors), list(keys)));
    }
    for (feature, effect) in EFFECTS {
        if legend.symbols_of(feature).next().is_some() {
            sentences.push(format!("each {} {effect}", list(legend.symbols_of(feature))));
        }
    }
    sentences
}

/// Characters, or the numbers that they stand for, in backquotes.
fn list(symbols: impl IntoIterator<Item = char>) -> String {
    let name = |symbol: char| match number_of(symbol) {
        Some(number) if !symbol.is_ascii() => format!(" {number} "),
        _ => symbol.into(),
    };
    let names = String::from_iter(symbols.into_iter().map(name));
    format!("`{}`", if names.len() > 1 { names.trim() } else { &names })
}

fn limits(problem: &Problem) -> String {
    let [mut text, java, python] = [Runtime::Native, Runtime::Java, Runtime::Python].map(|it| {
        let limits = problem.limits().allowing_for(it);
        let more = if limits.most_time() > limits.time { " or more" } else { "" };
        let memory = limits.memory.map(|bytes| format!(" and {} MB", bytes >> 20));
        format!("{} s{more}{}", limits.time.as_secs_f64(), memory.unwrap_or_default())
    });
    if java != text || python != text {
        text += &format!("; Java {java}; Python {python}");
    }
    if has_unconfirmed_limits(problem.name()) {
        text += " (unconfirmed: compare them with the statement)";
    }
    text
}

/// What the judge's inputs keep to.
fn promises(problem: &Problem) -> String {
    let (format, constraints) = (problem.format(), problem.constraints());
    let mut promises = Vec::new();
    let mut add =
        |applies: bool, promise: &str| promises.extend(applies.then(|| promise.to_owned()));
    let (smallest, largest) = (constraints.smallest, constraints.largest);
    let range = |name, least, most| format!("{least} to {most} {name}");
    if let Some(side) = constraints.side_without_range {
        add(true, &format!("the range of `{side}` is not given"));
    } else {
        add(format.has_layers(), &range("layers", smallest.layers, largest.layers));
        add(format.size.is_none(), &range("rows", smallest.rows, largest.rows));
        add(format.size.is_none(), &range("columns", smallest.cols, largest.cols));
    }
    if let Some(cases) = constraints.most_cases {
        add(format.repeat != Repeat::Once, &format!("at most {}", counted(cases, "case")));
    }
    for mark in &constraints.promised_symbols {
        add(true, &format!("at least one {}", list([*mark])));
    }
    add(constraints.walled, "a wall runs all round");
    add(!constraints.open_ends, "a start or goal may be a wall");
    add(constraints.distinct_ends, "no start is a goal");
    let routes = match constraints.solvable {
        Solvable::Maybe => "there may be no route",
        Solvable::Always => "it only sends mazes that have a route",
        Solvable::Uniquely => "there is just one shortest route",
    };
    add(problem.has_goal() && (format.has_walls() || format.legend.cell_range().is_none()), routes);
    if promises.is_empty() { "any input of that size".into() } else { promises.join("; ") }
}

fn cells(format: &Format) -> String {
    let open: String = format.legend.open().collect();
    let wall: String = format.legend.walls().collect();
    let spacing = if format.spaced { ", with blanks between them" } else { "" };
    if !format.layout.has(Word::Grid) {
        "all are open".into()
    } else if let Some(span) = format.legend.cell_range() {
        let walls = if wall.is_empty() { "" } else { &format!("; {} wall", list(wall.chars())) };
        format!("whole numbers from {} to {}{spacing}{walls}", span.low, span.high)
    } else if wall.is_empty() {
        format!("`{open}` open, and no walls{spacing}")
    } else {
        format!("`{open}` open and `{wall}` wall{spacing}")
    }
}

fn extra_marks(format: &Format) -> String {
    let describe = |marks: &[Mark]| {
        let count = match marks[0].count {
            Count::Within(span) if span.low == span.high => counted(span.low as usize, "cell"),
            Count::Within(span) => format!("{} to {} cells", span.low, span.high),
            Count::Pair => "two cells or none".into(),
            Count::Any => "any number of cells".into(),
        };
        let each = if marks.len() > 1 { "each of " } else { "" };
        format!("{each}{} on {count}", list(marks.iter().map(|mark| mark.symbol)))
    };
    let marks: Vec<Mark> = format.legend.marks().collect();
    let groups = marks.chunk_by(|left, right| left.count == right.count);
    groups.map(describe).collect::<Vec<_>>().join("; ")
}

fn steps(format: &Format) -> String {
    let text = match &format.steps[..] {
        steps if steps == Step::KING => "a king's, to all 8 neighbours".into(),
        steps if steps == Step::KNIGHT => "a knight's".into(),
        steps => format!("`{}`", String::from_iter(steps.iter().map(|it| char::from(it.letter())))),
    };
    let stairs = if format.has_layers() { ", or one layer up or down" } else { "" };
    let limit = if format.layout.has(Word::Limit) { "; at most T of them" } else { "" };
    text + stairs + limit
}

fn framing(format: &Format) -> String {
    let words: Vec<_> = format.layout.words().collect();
    let kind = |word: &Word| (*word == Word::Grid, word.is_coordinate());
    let runs = words.chunk_by(|left, right| kind(left) == kind(right));
    let describe = |run: &[Word]| {
        let layers = if run == [Word::Grid] && format.has_layers() { "L layers of " } else { "" };
        layers.to_owned() + &words_of(format, run)
    };
    let maze = runs.map(describe).collect::<Vec<_>>().join(", then ");
    let zeros = vec!["0"; format.layout.header_length()].join(" ");
    match format.repeat {
        Repeat::Once => maze,
        Repeat::Counted => format!("the number of cases; for each, {maze}"),
        Repeat::UntilZeros => format!("{maze}; repeated until `{zeros}`"),
        Repeat::UntilEnd => format!("{maze}; repeated until the input ends"),
    }
}

/// Describes the grid, or some numbers that stand together.
fn words_of(format: &Format, run: &[Word]) -> String {
    let letter = |word: &Word| match word {
        Word::Breaks(span) => span.to_string(),
        Word::Rows => "R".into(),
        Word::Cols => "C".into(),
        Word::Side => "n".into(),
        Word::Layers => "L".into(),
        Word::Limit => "T".into(),
        Word::StartRow => "r1".into(),
        Word::StartCol => "c1".into(),
        Word::GoalRow => "r2".into(),
        Word::GoalCol => "c2".into(),
        Word::Unnamed { .. } | Word::Grid => word.name(),
    };
    let letters = run.iter().map(letter).collect::<Vec<_>>().join(" ");
    match (run[0], format.size) {
        (Word::Grid, Some(size)) => {
            format!("{} rows of {} cells, with no header", size.rows, size.cols)
        }
        (Word::Grid, _) if format.layout.has(Word::Side) => "n rows of n cells".into(),
        (Word::Grid, _) => "R rows of C cells".into(),
        (word, _) if word.is_coordinate() => format!("`{letters}` counted from {}", format.base),
        _ if run.iter().any(|word| matches!(word, Word::Unnamed { range: None, .. })) => {
            format!("`{letters}`, where `_` is skipped")
        }
        _ => format!("`{letters}`"),
    }
}

fn ends(ends: &[End], role: Role) -> String {
    let is_start = role == Role::Start;
    let words = |end: &End| match end {
        End::Corner => if is_start { "the top left" } else { "the bottom right" }.into(),
        End::At(point) => point.to_string(),
        End::Symbol(symbol) => list([*symbol]),
        End::Every(symbol) => format!("every {}", list([*symbol])),
        End::Given => if is_start { "`r1 c1`" } else { "`r2 c2`" }.into(),
        End::All => "every open cell; the length is that to the farthest".into(),
        End::Edge(edge) => format!("the open cells along the {edge:?}").to_lowercase(),
    };
    ends.iter().map(words).collect::<Vec<_>>().join(" or ")
}

fn lines(lines: &[Line]) -> String {
    lines.iter().map(line).collect::<Vec<_>>().join(", then ")
}

fn line(line: &Line) -> String {
    match &line.0[..] {
        [] => "an empty line".into(),
        [Piece::Text(text)] => format!("`{text}`"),
        _ if line.is_per_cell() => {
            let shape = line.to_string().replace("{row}", "r").replace("{col}", "c");
            format!("a line `{shape}` for each cell of a shortest route")
        }
        &[Piece::Field(field, 0)] => field.meaning().into(),
        _ => {
            let explain = |field: Field| format!("{{{}}} is {}", field.name(), field.meaning());
            format!("`{line}` ({})", line.fields().map(explain).collect::<Vec<_>>().join("; "))
        }
    }
}
