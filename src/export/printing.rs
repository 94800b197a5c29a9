//! The code that prints the lines of `answer` and `otherwise`.

use super::needs::{has_many_goals, printed_otherwise};
use super::template::Template;
use super::{border, has_operator, literal, plus};
use crate::problem::{Field, Line, Piece, Placeholder, Problem, Repeat};

/// C89 only promises strings of 509 bytes, and a character takes up to four.
const CHARACTERS_PER_STATEMENT: usize = 120;

pub fn declare(problem: &Problem, template: &mut Template) {
    let answer = print_lines(problem.answer(), problem, template);
    let otherwise = print_lines(printed_otherwise(problem), problem, template);
    template.flag("short_answer", !answer.contains('\n') && !otherwise.contains('\n'));
    template.set("answer", answer);
    template.set("otherwise", otherwise);
}

fn print_lines(lines: &[Line], problem: &Problem, template: &Template) -> String {
    let code: Vec<_> = lines.iter().map(|line| print_line(line, problem, template)).collect();
    code.join("\n")
}

/// The statements that print a line, inside a loop if it is printed once for each row or cell.
fn print_line(line: &Line, problem: &Problem, template: &Template) -> String {
    let body = print_once(line, problem, template);
    let loop_phrase = if line.has(Field::Distances) {
        "for_each_row"
    } else if line.is_per_cell() {
        "for_each_route_cell"
    } else {
        return body;
    };
    let mut template = template.clone();
    template.set("body", body);
    template.phrase(loop_phrase)
}

fn print_once(line: &Line, problem: &Problem, template: &Template) -> String {
    let groups = split_into_statements(line);
    let mut statements = Vec::new();
    for (index, pieces) in groups.iter().enumerate() {
        let mut template = template.clone();
        template.flag("ends_line", index + 1 == groups.len());
        if pieces.iter().any(is_distances) {
            statements.push(template.phrase("print_distances"));
        } else {
            statements.push(print_pieces(pieces, problem, &mut template));
        }
    }
    statements.join("\n")
}

/// The pieces that each statement prints. A line is usually one statement. But `{distances}` needs
/// one to itself, and long text needs several.
fn split_into_statements(line: &Line) -> Vec<Vec<Piece>> {
    let pieces = split_into_characters(line);
    if pieces.is_empty() {
        // An empty line still needs a statement, to print its line end.
        let no_text = Piece::Text(String::new());
        return vec![vec![no_text]];
    }
    let mut statements = Vec::new();
    for run in pieces.chunk_by(|left, right| !is_distances(left) && !is_distances(right)) {
        for chunk in run.chunks(CHARACTERS_PER_STATEMENT) {
            let joined = Line::from_pieces(chunk.to_vec()).pieces;
            statements.push(joined);
        }
    }
    statements
}

/// Makes each character of text a piece of its own, so that a statement can end anywhere.
fn split_into_characters(line: &Line) -> Vec<Piece> {
    let pieces = &line.pieces;
    let mut split = Vec::new();
    for piece in pieces {
        match piece {
            Piece::Text(text) => split.extend(text.chars().map(String::from).map(Piece::Text)),
            Piece::Placeholder(_) => split.push(piece.clone()),
        }
    }
    split
}

fn is_distances(piece: &Piece) -> bool {
    piece.field() == Some(Field::Distances)
}

/// One print statement. A template may use `$pieces` as a format string followed by `$arguments`,
/// as in `printf("Case %d", n)`, or put each value into its piece, as in `print("Case " + n)`.
fn print_pieces(pieces: &[Piece], problem: &Problem, template: &mut Template) -> String {
    declare_shape(pieces, template);
    let mut parts = Vec::new();
    let mut arguments = String::new();
    for piece in pieces {
        match piece {
            Piece::Text(text) => {
                template.set("text", literal::text(text, template));
                parts.push(template.phrase("text_piece"));
            }
            Piece::Placeholder(Placeholder { field, shift, .. }) => {
                let value = expression(*field, *shift, problem, template);
                template.flag("is_number", field.is_number());
                template.flag("has_operator", has_operator(&value));
                template.set("value", value);
                parts.push(template.phrase("value_piece"));
                arguments += &template.phrase("argument");
            }
        }
    }
    template.set("pieces", template.join("two_pieces", &parts));
    template.set("arguments", arguments);
    template.phrase("print")
}

/// Some statements have a form of their own. Python prints a lone value as `print(moves)`, and in
/// Java two numbers at the start would be added and not joined.
fn declare_shape(pieces: &[Piece], template: &mut Template) {
    let has_values = pieces.iter().any(|piece| matches!(piece, Piece::Placeholder(_)));
    let is_empty = matches!(pieces, [Piece::Text(text)] if text.is_empty());
    let is_one_value = matches!(pieces, [Piece::Placeholder(_)]);
    let starts_with_two_values =
        matches!(pieces, [Piece::Placeholder(_), Piece::Placeholder(_), ..]);
    template.flag("has_values", has_values);
    template.flag("is_empty", is_empty);
    template.flag("is_one_value", is_one_value);
    template.flag("starts_with_two_values", starts_with_two_values);
}

/// The code for a field with its shift. For `{cells+1}`, the shift is 1 and the code `moves + 2`.
fn expression(field: Field, shift: i64, problem: &Problem, template: &Template) -> String {
    if is_always_one(field, problem) {
        return (1 + shift).to_string();
    }
    let Sum { mut code, constant } = sum_for(field, problem, template);
    // Only a shift can make a number negative, which an unsigned type could not hold.
    if shift < 0 {
        code = as_signed(&code, template);
    }
    plus(&code, constant + shift)
}

fn is_always_one(field: Field, problem: &Problem) -> bool {
    match field {
        Field::Case => problem.format().repeat == Repeat::Once,
        // An answer is only printed if a goal was reached.
        Field::Goals => !has_many_goals(problem),
        _ => false,
    }
}

/// The value `code + constant`. The constant is kept apart, so that a shift can be added to it.
struct Sum {
    code: String,
    constant: i64,
}

fn sum_for(field: Field, problem: &Problem, template: &Template) -> Sum {
    match field {
        Field::Cells => Sum { code: "moves".to_string(), constant: 1 },
        Field::Spare => {
            Sum { code: format!("{} - moves", template.variable("open_cells")), constant: -1 }
        }
        Field::Unreached => {
            Sum { code: format!("{} - reached", template.variable("open_cells")), constant: 0 }
        }
        Field::Case => Sum { code: template.variable("case_number"), constant: 0 },
        Field::Row => Sum { code: template.phrase("row_of_cell"), constant: -border(problem) },
        Field::Col => Sum { code: "cell % width".to_string(), constant: -border(problem) },
        // The program holds every other field in a variable of the same name.
        _ => Sum { code: field.name().to_string(), constant: 0 },
    }
}

fn as_signed(code: &str, template: &Template) -> String {
    let mut template = template.clone();
    template.flag("has_operator", has_operator(code));
    template.set("value", code);
    template.phrase("signed")
}
