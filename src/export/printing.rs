//! The code that prints the answer, line by line of the problem's.
//!
//! Each placeholder becomes an expression over the variables that the search has left, with its
//! shift folded in: `{cells}` is `moves + 1`, and `{row+1}` is `cell / width`.

use super::language::Part;
use super::writer::{Writer, lines, plus};
use crate::problem::{Field, Line, Piece};

impl Writer<'_> {
    /// `found` is the test for whether there is an answer, if that is in doubt.
    pub fn print_answer(&mut self, found: Option<String>) {
        let problem = self.problem;
        let mut answer = Vec::new();
        if problem.question().route {
            answer.push(self.phrase(
                "trace-route",
                &[("goal", if self.stops_at_goal() { "goal" } else { "nearest" })],
            ));
        }
        if problem.prints(Field::Letters) {
            answer.push(self.phrase("spell-route", &[("letters", &problem.format().letters())]));
        }
        if problem.prints(Field::Spare) {
            answer.push(self.set("let", "open_cells", &self.word("count-open")));
        }
        if problem.question().regions {
            answer.push(self.count_regions());
        }
        answer.extend(problem.answer().iter().map(|line| self.print(line)));
        self.blank_line();
        if !problem
            .answer()
            .iter()
            .chain(problem.otherwise())
            .all(|line| line.to_string().is_ascii())
        {
            self.say(self.word("print-unicode"));
        }
        let Some(found) = found else { return self.say(lines(&answer)) };
        let otherwise: Vec<_> = problem.otherwise().iter().map(|line| self.print(line)).collect();
        self.say(self.phrase(
            "if-else",
            &[("test", &found), ("body", &lines(&answer)), ("other", &lines(&otherwise))],
        ));
    }

    fn print(&self, line: &Line) -> String {
        let parts: Vec<_> = line.0.iter().map(|piece| self.part(piece)).collect();
        let calls = self.language.print_arguments(&parts, |text| self.hide(text));
        let print = |verb| -> Vec<_> {
            calls.iter().map(|arguments| self.phrase(verb, &[("arguments", arguments)])).collect()
        };
        if line.is_per_cell() {
            self.block(
                "many-lines",
                "",
                &[self.block("each-on-route", "", &print("print-one-of-many"))],
            )
        } else if line.has(Field::Distances) {
            self.for_each_row(&print("print"))
        } else {
            lines(&print("print"))
        }
    }

    fn part<'a>(&self, piece: &'a Piece) -> Part<'a> {
        let (field, shift) = match *piece {
            Piece::Text(ref text) => return Part::Text(text),
            Piece::Field(field, shift) => (field, shift),
        };
        let (value, offset) = match field {
            Field::Cells => ("moves".into(), 1),
            Field::Moves => ("moves".into(), 0),
            Field::Spare => ("open_cells - moves".into(), -1),
            Field::Case => ("case_number".into(), 0),
            Field::Row => (self.word("row-of-cell"), -self.border()),
            Field::Col => ("cell % width".into(), -self.border()),
            Field::Reached | Field::Goals | Field::Regions | Field::Largest => {
                (field.name().into(), 0)
            }
            Field::Distances => return Part::String(self.word("row-of-distances")),
            Field::Letters => return Part::String("letters".into()),
        };
        let value = match shift {
            0.. => value,
            _ if value.contains(' ') => self.set("signed", "", &format!("({value})")),
            _ => self.set("signed", "", &value),
        };
        Part::Number(plus(&value, offset + shift))
    }
}
