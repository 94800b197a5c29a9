//! The code that reads a case: its numbers, its walls, and where its starts and goals are.

use super::needs::{has_many_goals, uses_starts};
use super::template::Template;
use super::{border, literal, plus};
use crate::problem::{Edge, End, Problem, Repeat, Role, Word};

pub fn declare(problem: &Problem, template: &mut Template) {
    declare_cells(problem, template);
    declare_numbers(problem, template);
    declare_ends(problem, template)
}

fn declare_cells(problem: &Problem, template: &mut Template) {
    let format = problem.format();
    let has_grid = format.layout.has(Word::Grid);
    let reads_marks = uses_starts(problem) && format.marks().next().is_some();
    let blanks: String = format.symbols().filter(|&it| it <= ' ' || it.is_whitespace()).collect();
    template
        .flag("grid", has_grid)
        .flag("walls", format.has_walls())
        .flag("uses_symbol", format.has_walls() || reads_marks)
        .flag("unicode", has_grid && !format.symbols().all(|symbol| symbol.is_ascii()))
        .flag("blank_cells", has_grid && !blanks.is_empty());
    let is_any_of = |symbols: &str| -> String {
        let tests: Vec<_> = symbols.chars().map(|it| is_symbol(it, template)).collect();
        template.join("either", &tests)
    };
    let is_wall = is_any_of(&format.wall);
    let blank_bytes = blanks.bytes().filter(|&byte| byte <= b' ');
    let is_no_cell: String = blank_bytes.map(|byte| format!(" && code != {byte}")).collect();
    // If nothing else is asked of a cell, one line can read it and compare it with `$wall`.
    let only_wall = format.wall.parse::<char>().ok().filter(|_| has_grid);
    let wall = literal::symbol(only_wall.unwrap_or('#'), template);
    template.flag("one_wall", only_wall.is_some()).set("wall", wall);
    template.set("is_wall", is_wall).set("and_is_no_cell", is_no_cell);
}

fn is_symbol(symbol: char, template: &Template) -> String {
    format!("symbol == {}", literal::symbol(symbol, template))
}

/// One statement per number: `header` for those before the grid, and `footer` for those after it.
fn declare_numbers(problem: &Problem, template: &mut Template) {
    let format = problem.format();
    let layout = &format.layout;
    let mut variables = Vec::new();
    let mut store = |phrase: &str, name: &str, value: &str| {
        let name = template.name(name);
        variables.push(name.clone());
        template.clone().set("name", name).set("value", value).phrase(phrase)
    };
    let (mut header, mut footer) = (Vec::new(), Vec::new());
    if let Some(size) = format.size {
        header.push(store("assign", "rows", &size.rows.to_string()));
        header.push(store("assign", "cols", &size.cols.to_string()));
    }

    let zeros = if format.repeat == Repeat::UntilZeros { layout.header_length() } else { 0 };
    // No case has 0 rows. But if the input has no size, every number of the header must be tested.
    let mut zero_tests = if layout.has_size() { vec!["rows == 0".into()] } else { Vec::new() };
    let mut statements = &mut header;
    for (word, position) in layout.words().zip(1..) {
        if word == Word::Grid {
            statements = &mut footer;
            continue;
        }
        let mut name = variable_for(word, problem);
        if position <= zeros && !layout.has_size() {
            let name = name.get_or_insert(format!("number{position}"));
            zero_tests.push(format!("{} == 0", template.name(name)));
        }
        statements.push(match name {
            Some(name) => store("read_into", &name, ""),
            None => template.phrase("skip_number"),
        });
        if word == Word::Side {
            statements.push(store("assign", "cols", "rows"));
        }
        if position == zeros {
            let is_last = template.join("both", &zero_tests);
            statements.push(template.clone().set("condition", is_last).phrase("break_if"));
        }
    }
    let has_numbers = layout.words().any(|word| word != Word::Grid);
    template
        .flag("reads_numbers", has_numbers || format.repeat == Repeat::Counted)
        .set("variables", variables.join(", "))
        .set("header", header.join("\n"))
        .flag("has_footer", !footer.is_empty())
        .set("footer", footer.join("\n"));
}

/// `None` for a number that the program has no use for.
fn variable_for(word: Word, problem: &Problem) -> Option<String> {
    let format = problem.format();
    let is_used = match word {
        Word::Side => return Some("rows".into()),
        Word::Rows | Word::Cols | Word::Layers => true,
        Word::Limit => uses_starts(problem),
        Word::StartRow | Word::StartCol => uses_starts(problem) && format.starts == [End::Given],
        Word::GoalRow | Word::GoalCol => format.goals == [End::Given],
        Word::Skip | Word::Number(_) | Word::Breaks | Word::Grid => false,
    };
    is_used.then(|| word.name().replace('-', "_"))
}

/// A single fixed end is an index. Any other is a test, which the program makes as it reads a cell.
fn declare_ends(problem: &Problem, template: &mut Template) {
    let format = problem.format();
    let starts = if uses_starts(problem) { &format.starts[..] } else { &[] };
    let is_one_cell = |ends: &[End]| matches!(ends, [end] if end.is_fixed());
    let code_for = |ends: &[End], role| {
        if is_one_cell(ends) {
            return index_of(ends[0], role, problem, template);
        }
        let tests: Vec<_> = ends.iter().map(|&end| tests_for(end, problem, template)).collect();
        template.join("either", &tests.concat())
    };
    let (start, goal) = (code_for(starts, Role::Start), code_for(&format.goals, Role::Goal));
    let marked_goal = !has_many_goals(problem) && matches!(format.goals[..], [End::Mark(_)]);
    let border = border(problem);
    template
        .flag("fixed_start", is_one_cell(starts))
        .flag("many_starts", !starts.is_empty() && !is_one_cell(starts))
        .flag("start_may_be_wall", starts.iter().any(|end| end.is_fixed()))
        .flag("fixed_goal", is_one_cell(&format.goals))
        .flag("marked_goal", marked_goal)
        .set("start", start)
        .set("goal", goal)
        .set("last_row", plus("rows", border - 1))
        .set("last_col", plus("cols", border - 1));
}

/// The index in the flat array of an end that is fixed.
fn index_of(end: End, role: Role, problem: &Problem, template: &Template) -> String {
    let (format, border) = (problem.format(), border(problem));
    let number = |counted_from_zero: usize| (counted_from_zero as i64 + border).to_string();
    let (row, col) = match (end, role) {
        (End::At(point), _) => (number(point.row), number(point.col)),
        (End::Given, _) => {
            let prefix = if role == Role::Start { "start" } else { "goal" };
            let shift = border - format.base as i64;
            let name = |axis| template.name(&format!("{prefix}_{axis}"));
            (plus(&name("row"), shift), plus(&name("col"), shift))
        }
        (_, Role::Start) => (number(0), number(0)),
        (_, Role::Goal) => (plus("rows", border - 1), plus("cols", border - 1)),
    };
    let layer = match role {
        _ if !format.has_layers() => "",
        Role::Start => "area + ",
        Role::Goal => "layers * area + ",
    };
    match row.as_str() {
        "1" => format!("{layer}width + {col}"),
        sum if sum.contains(' ') => format!("{layer}({sum}) * width + {col}"),
        _ => format!("{layer}{row} * width + {col}"),
    }
}

/// The cell at `row` and `col`, which holds `symbol`, is this end if any of these tests is true.
fn tests_for(end: End, problem: &Problem, template: &Template) -> Vec<String> {
    let border = border(problem);
    let (top, left) = (format!("row == {border}"), format!("col == {border}"));
    let bottom = format!("row == {}", plus("rows", border - 1));
    let right = format!("col == {}", plus("cols", border - 1));
    match end {
        End::Mark(mark) | End::Every(mark) => vec![is_symbol(mark, template)],
        End::At(_) => vec![format!("cell == {}", index_of(end, Role::Start, problem, template))],
        End::Edge(Edge::Top) => vec![top],
        End::Edge(Edge::Bottom) => vec![bottom],
        End::Edge(Edge::Left) => vec![left],
        End::Edge(Edge::Right) => vec![right],
        End::Edge(Edge::Border) => vec![top, bottom, left, right],
        // These never share their role with another end.
        End::Corner | End::Given | End::All => Vec::new(),
    }
}
