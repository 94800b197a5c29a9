//! The code that prints the answer, line by line of the problem's.

use super::language::Part;
use super::writer::{Writer, lines, plus};
use crate::problem::{Field, Line, Piece};

impl Writer<'_> {
    pub fn print_answer(&mut self, found: &str) {
        let problem = self.problem;
        let mut answer = Vec::new();
        if problem.prints_route() {
            answer.push(self.word("trace-route"));
        }
        if problem.prints(Field::Letters) {
            answer.push(self.phrase("spell-route", &[("letters", "UDLR")]));
        }
        if problem.prints(Field::Spare) {
            answer.push(self.set("let", "open_cells", &self.word("count-open")));
        }
        answer.extend(problem.answer().iter().map(|line| self.print(line)));
        let otherwise: Vec<_> = problem.otherwise().iter().map(|line| self.print(line)).collect();
        self.blank_line();
        let holes = [("test", found), ("body", &lines(&answer)), ("other", &lines(&otherwise))];
        self.say(self.phrase("if-else", &holes));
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
            Field::Row => (self.word("row-of-cell"), -1),
            Field::Col => ("cell % width".into(), -1),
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
