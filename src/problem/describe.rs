//! A problem, put into words.

use super::{End, Field, Format, Line, Piece, Problem, Repeat, Solvable, Word};

impl Problem {
    /// Labelled lines.
    pub fn describe(&self) -> Vec<(&str, String)> {
        let Format { open, wall, spaced, starts, goals, .. } = &self.format;
        let spacing = if *spaced { ", with blanks between them" } else { "" };
        let (start, goal) = (ends(starts, "top left"), ends(goals, "bottom right"));
        let routes = match self.promises.solvable {
            Solvable::Maybe => "there may be no route",
            Solvable::Always => "there is always a route",
            Solvable::Uniquely => "there is just one shortest route",
        };
        vec![
            ("Input", framing(&self.format)),
            ("Cells", format!("`{open}` open and `{wall}` wall{spacing}")),
            ("Route", format!("from {start} to {goal}")),
            ("Answer", lines(&self.answer)),
            ("No route", lines(&self.otherwise)),
            ("The judge", format!("sides are at most {}; {routes}", self.promises.largest_side)),
        ]
    }
}

fn framing(format: &Format) -> String {
    let words: Vec<_> = format.layout.words().collect();
    let kind = |word: &Word| (*word == Word::Grid, word.is_coordinate());
    let runs = words.chunk_by(|left, right| kind(left) == kind(right));
    let maze = runs.map(|run| words_of(format, run)).collect::<Vec<_>>().join(", then ");
    match format.repeat {
        Repeat::Once => maze,
        Repeat::Counted => format!("the number of cases; for each, {maze}"),
        Repeat::UntilZeros => {
            format!(
                "{maze}; repeated until `{}`",
                vec!["0"; format.layout.header_length()].join(" ")
            )
        }
        Repeat::UntilEnd => format!("{maze}; repeated until the input ends"),
    }
}

/// The grid, or a run of numbers.
fn words_of(format: &Format, run: &[Word]) -> String {
    let letter = |word: &Word| match word {
        Word::Rows => "R",
        Word::Cols => "C",
        Word::Side => "n",
        Word::StartRow | Word::GoalRow => "r",
        Word::StartCol | Word::GoalCol => "c",
        Word::Skip | Word::Grid => "_",
    };
    let letters = run.iter().map(letter).collect::<Vec<_>>().join(" ");
    match (run[0], format.size) {
        (Word::Grid, Some(size)) => {
            format!("{} rows of {} cells, with no header", size.rows, size.cols)
        }
        (Word::Grid, _) if format.layout.has(Word::Side) => "n rows of n cells".into(),
        (Word::Grid, _) => "R rows of C cells".into(),
        (word, _) if word.is_coordinate() => {
            let first = format.layout.words().find(|word| word.is_coordinate());
            let is_reversed = format.layout.has(Word::StartRow)
                && first.is_some_and(|first| Word::GOAL.contains(&first));
            let order = if is_reversed { ", the goal first" } else { "" };
            format!("`{letters}` counted from {}{order}", format.base)
        }
        _ if run.contains(&Word::Skip) => format!("`{letters}`, where `_` is skipped"),
        _ => format!("`{letters}`"),
    }
}

fn ends(ends: &[End], corner: &str) -> String {
    let words = |end: &End| match end {
        End::Corner => format!("the {corner}"),
        End::At(point) => point.to_string(),
        End::Mark(symbol) => format!("`{symbol}`"),
        End::Given => "`r c`".into(),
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
        &[Piece::Field(field, 0)] => meaning(field).into(),
        _ => {
            let explain = |field: Field| format!("{{{}}} is {}", field.name(), meaning(field));
            format!("`{line}` ({})", line.fields().map(explain).collect::<Vec<_>>().join("; "))
        }
    }
}

fn meaning(field: Field) -> &'static str {
    match field {
        Field::Cells => "the cells of a shortest route, both ends included",
        Field::Moves => "the moves of a shortest route",
        Field::Spare => "the open cells that are not on a shortest route",
        Field::Case => "the number of the case",
        Field::Letters => "its letters `UDLR`",
        Field::Row => "a row",
        Field::Col => "a column",
    }
}
