//! Turns lines of output into the lines of a problem file that could have printed them.
//!
//! ```text
//!   Case 1: 8
//!   Case 2: 5      Case {case}: {moves}
//! ```

use super::{evidence::Evidence, tokens::split_at_numbers};
use crate::grid::Point;
use crate::problem::{Answer, End, Field, Line, Piece, Repeat};

/// If the samples show only the first of these words, the second is all but certain.
const OPPOSITES: [(&str, &str); 3] = [("YES", "NO"), ("Yes", "No"), ("yes", "no")];

/// The lines of `answer`, and those of `otherwise`.
type Explanation = (Vec<String>, Vec<String>);

/// A solved case, and the lines that the sample prints for it.
pub struct Block<'a> {
    pub case: &'a Answer<'a>,
    pub lines: &'a [String],
}

/// The values of `answer` and `otherwise`. In the block of a case that has a route, any lines after
/// the first `height` list the cells of that route.
pub fn explain(evidence: &Evidence, blocks: Vec<Block>, height: usize) -> Option<Explanation> {
    let (failed, routed): (Vec<_>, _) = blocks.into_iter().partition(|it| it.case.has_failed());
    // A guess that finds no route of even one move would explain any output of -1 and 0.
    let first = routed.iter().find(|block| block.case.findings.moves != Some(0))?;
    let explain_lines = |blocks, height| -> Option<Vec<String>> {
        (0..height).map(|index| explain_line(evidence, blocks, index)).collect()
    };
    let mut answer = explain_lines(&routed, height)?;
    let mut otherwise = explain_lines(&failed, failed.first().map_or(0, |it| it.lines.len()))?;
    if let Some(text) = first.lines.get(height) {
        answer.push(explain_cell(text, first.case.findings.route.as_ref()?.start)?);
    }
    let opposite = |text: &str| OPPOSITES.iter().find(|it| it.0 == text).map(|it| it.1.to_owned());
    let is_fixed = |line: &String| !line.replace("{case}", "").contains('{');
    if answer.iter().all(is_fixed) {
        // Such an answer only says that there is a route, so it means nothing without its opposite.
        if otherwise.is_empty() {
            otherwise.push(opposite(&answer.concat())?);
        }
        let says_yes = otherwise.concat().to_lowercase().contains("yes");
        let is_sensible = first.case.problem.has_goal() && otherwise != answer && !says_yes;
        return is_sensible.then_some((answer, otherwise));
    }
    // A result that is printed twice is a list, such as the sizes of regions that happen to be equal.
    let has_repeat = answer.windows(2).any(|pair| pair[0] == pair[1]);
    // Fixed text that is seen only once may be a result too, such as a row of a map.
    let is_suspect = |line: &String| !line.contains('{') && opposite(line).is_none();
    let has_suspect = routed.len() == 1 && answer.iter().any(is_suspect);
    (!has_repeat && !has_suspect).then_some((answer, otherwise))
}

/// Replaces each number in one line of the blocks with a piece that prints it for every case.
fn explain_line(evidence: &Evidence<'_>, blocks: &[Block<'_>], index: usize) -> Option<String> {
    let (case, text) = (blocks[0].case, &blocks[0].lines[index]);
    // Any shortest route may be meant, so the judge checks the letters later.
    if !case.has_failed() && !text.is_empty() && text.chars().all(|it| "UDLR".contains(it)) {
        return Some("{letters}".into());
    }
    let (texts, numbers) = split_at_numbers(text);
    let explain_number = |position: usize| {
        possible_pieces(evidence, case, text).into_iter().find(|piece| {
            blocks.iter().all(|block| {
                let ours = block.case.text(std::slice::from_ref(piece), Point::ORIGIN);
                split_at_numbers(&block.lines[index]).1.get(position) == Some(&ours.as_str())
            })
        })
    };
    Some(interleave(&texts, (0..numbers.len()).map(explain_number).collect::<Option<_>>()?))
}

/// What a number in this line of a case's output may be, the likeliest first.
fn possible_pieces(evidence: &Evidence<'_>, case: &Answer<'_>, line: &str) -> Vec<Piece> {
    let format = case.problem.format();
    // A number that has a line to itself is a result, and not the number of the case.
    let may_name_case = format.repeat != Repeat::Once && line.parse::<i64>().is_err();
    let mut fields = if may_name_case { vec![Field::Case] } else { Vec::new() };
    let mut pieces = Vec::new();
    match (case.has_failed(), case.problem.has_goal()) {
        // Any other fixed number would be a result that the guess fails to explain.
        (true, _) => pieces.extend(["-1", "0"].map(|number| Piece::Text(number.into()))),
        (_, true) => fields.extend([Field::Moves, Field::Cells]),
        _ if format.starts == [End::Corner] => fields.extend([Field::Regions, Field::Largest]),
        _ => fields.push(Field::Reached),
    }
    fields.retain(|&field| Some(field) != evidence.ruled_out);
    fields.into_iter().map(|field| Piece::Field(field, 0)).chain(pieces).collect()
}

/// The line that prints each cell of a route, if `text` is its start, counted from 0 or from 1.
fn explain_cell(text: &str, start: Point) -> Option<String> {
    let (texts, numbers) = split_at_numbers(text);
    let counts_from =
        |base: &usize| numbers == [start.row, start.col].map(|it| (it + base).to_string());
    let base = (0..=1).find(counts_from)? as i64;
    Some(interleave(&texts, vec![Piece::Field(Field::Row, base), Piece::Field(Field::Col, base)]))
}

/// A line of a problem file that has these texts, with one of the pieces between each two.
fn interleave(texts: &[&str], pieces: Vec<Piece>) -> String {
    let mut all = vec![Piece::Text(texts[0].into())];
    for (piece, &text) in pieces.into_iter().zip(&texts[1..]) {
        all.extend([piece, Piece::Text(text.into())]);
    }
    Line(all).to_string()
}
