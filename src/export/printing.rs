//! The code that prints the lines of `answer` and `otherwise`.

use super::needs::{has_many_goals, printed_otherwise};
use super::template::Template;
use super::{border, literal, plus};
use crate::problem::{Field, Line, Piece, Problem, Repeat};

/// C89 only promises strings of 509 bytes, and a character takes up to four.
const CHARACTERS_PER_STATEMENT: usize = 120;

pub fn declare(problem: &Problem, template: &mut Template) {
    let print = |lines: &[Line]| -> String {
        let code: Vec<_> = lines.iter().map(|line| print_line(line, problem, template)).collect();
        code.join("\n")
    };
    let (answer, otherwise) = (print(problem.answer()), print(printed_otherwise(problem)));
    template.flag("short_answer", !answer.contains('\n') && !otherwise.contains('\n'));
    template.set("answer", answer).set("otherwise", otherwise);
}

fn print_line(line: &Line, problem: &Problem, template: &Template) -> String {
    let groups = split_into_statements(line);
    let mut statements = Vec::new();
    for (index, pieces) in groups.iter().enumerate() {
        let mut template = template.clone();
        template.flag("ends_line", index + 1 == groups.len());
        statements.push(match pieces[..] {
            [Piece::Field(Field::Distances, _)] => template.phrase("print_distances"),
            _ => print_pieces(pieces, problem, &mut template),
        });
    }
    let body = statements.join("\n");
    let repetition = match (line.has(Field::Distances), line.is_per_cell()) {
        (true, _) => "for_each_row",
        (_, true) => "for_each_route_cell",
        _ => return body,
    };
    template.clone().set("body", body).phrase(repetition)
}

/// A line is usually one statement. But `{distances}` needs one to itself, and long text several.
fn split_into_statements(line: &Line) -> Vec<Vec<Piece>> {
    // Each character is a piece of its own for now, so that a statement can end anywhere.
    let mut atoms = Vec::new();
    for piece in &line.0 {
        match piece {
            Piece::Text(text) => atoms.extend(text.chars().map(|it| Piece::Text(it.into()))),
            Piece::Field(..) => atoms.push(piece.clone()),
        }
    }
    if atoms.is_empty() {
        return vec![vec![Piece::Text(String::new())]];
    }
    let is_distances = |piece: &Piece| *piece == Piece::Field(Field::Distances, 0);
    atoms
        .chunk_by(|left, right| !is_distances(left) && !is_distances(right))
        .flat_map(|run| run.chunks(CHARACTERS_PER_STATEMENT))
        .map(|atoms| Line::from_pieces(atoms.iter().cloned()).0)
        .collect()
}

/// One print statement. A template may use `$pieces` as a format string followed by `$arguments`,
/// or put each value into the piece itself.
fn print_pieces(pieces: &[Piece], problem: &Problem, template: &mut Template) -> String {
    let is_value = |piece: &Piece| matches!(piece, Piece::Field(..));
    template
        .flag("has_values", pieces.iter().any(is_value))
        .flag("is_empty", matches!(pieces, [Piece::Text(text)] if text.is_empty()))
        .flag("is_one_value", matches!(pieces, [Piece::Field(..)]))
        .flag("starts_with_two_values", matches!(pieces, [Piece::Field(..), Piece::Field(..), ..]));
    let (mut parts, mut arguments) = (Vec::new(), String::new());
    for piece in pieces {
        match *piece {
            Piece::Text(ref text) => {
                let escaped = literal::text(text, template);
                parts.push(template.set("text", escaped).phrase("text_piece"));
            }
            Piece::Field(field, shift) => {
                let value = expression(field, shift, problem, template);
                template.flag("is_number", field.is_number());
                template.flag("has_operator", value.contains(' '));
                parts.push(template.set("value", value).phrase("value_piece"));
                arguments += &template.phrase("argument");
            }
        }
    }
    let joined = template.join("two_pieces", &parts);
    template.set("pieces", joined).set("arguments", arguments).phrase("print")
}

fn expression(field: Field, shift: i64, problem: &Problem, template: &Template) -> String {
    let (mut code, offset) = match field {
        Field::Cells => ("moves".into(), 1),
        Field::Spare => (format!("{} - moves", template.name("open_cells")), -1),
        Field::Case if problem.format().repeat == Repeat::Once => return (1 + shift).to_string(),
        Field::Case => (template.name("case_number"), 0),
        Field::Row => (template.phrase("row_of_cell"), -border(problem)),
        Field::Col => ("cell % width".into(), -border(problem)),
        // An answer is only printed if a goal was reached.
        Field::Goals if !has_many_goals(problem) => return (1 + shift).to_string(),
        _ => (field.name().into(), 0),
    };
    // Only a shift can make a number negative, which an unsigned type could not hold.
    if shift < 0 {
        let mut template = template.clone();
        code =
            template.flag("has_operator", code.contains(' ')).set("value", code).phrase("signed");
    }
    plus(&code, offset + shift)
}
