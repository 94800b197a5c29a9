//! The loops around the phrasebook's `spread`, which takes the search one move further.
//!
//! With one goal, the loop stops when that cell is visited. Otherwise it runs until the queue is
//! empty, and counts what the answer needs before each round.

use super::writer::{Writer, lines, plus};
use crate::grid::Step;
use crate::problem::{Field, Word};
use crate::search::Target;

impl Writer<'_> {
    /// Returns the test for whether the target was reached, if there is a target.
    pub fn search(&mut self) -> Option<String> {
        let one_step =
            |(number, offset): (usize, &String)| self.set("one-step", &number.to_string(), offset);
        let offsets: Vec<_> = self.offsets().iter().enumerate().map(one_step).collect();
        let rows: Vec<_> = offsets.chunks(4).map(|four| four.join(" ")).collect();
        let offsets = lines(&rows);
        self.blank_line();
        for (name, value) in [("down", "width"), ("deeper", "area")] {
            self.say_if_used(name, self.set("name-steps", name, value), String::new());
        }
        self.say(self.phrase("steps", &[("offsets", offsets.trim_end_matches(','))]));
        if self.problem.format().starts.is_empty() {
            None
        } else if self.stops_at_goal() {
            Some(self.search_for_one_goal())
        } else {
            self.search_everywhere()
        }
    }

    /// What each step adds to a place in the array.
    pub fn offsets(&self) -> Vec<String> {
        let steps = self.problem.format().steps_in(1 + usize::from(self.has_layers()));
        let (down, deeper) = (self.word("down"), self.word("deeper"));
        let offset = |change: [isize; 3]| match change {
            [1, ..] => deeper.clone(),
            [-1, ..] => format!("-{deeper}"),
            [_, 0, cols] => format!("{cols}"),
            [_, 1, cols] => plus(&down, cols as i64),
            [_, -1, cols] => plus(&format!("-{down}"), cols as i64),
            [_, rows, cols] => plus(&format!("{rows} * {down}"), cols as i64),
        };
        steps
            .iter()
            .map(|step| offset([step.delta().layers, step.delta().rows, step.delta().cols]))
            .collect()
    }

    pub fn stops_at_goal(&self) -> bool {
        self.has_one_goal() && !self.problem.question().needs_whole_search()
    }

    fn needs_moves(&self) -> bool {
        let prints = |field| self.problem.prints(field);
        [Field::Cells, Field::Moves, Field::Spare].into_iter().any(prints)
            || self.problem.question().route
    }

    /// Gives a count its first value, and returns the code that changes it.
    fn keep(&mut self, name: &str, verb: &str, value: &str) -> String {
        self.say(self.set("let-mut", name, "0"));
        self.set(verb, name, value)
    }

    fn search_for_one_goal(&mut self) -> String {
        let has_limit = self.problem.format().layout.has(Word::Limit);
        let found =
            self.join("and", &["visited[goal] != OPEN".into(), "visited[goal] != WALL".into()]);
        let usual = self.word("usual-search");
        if !usual.is_empty()
            && !has_limit
            && !self.has_layers()
            && self.problem.format().steps == Step::STRAIGHT
        {
            self.say_if_used("moves", self.set("let", "moves", &usual), usual);
            return found;
        }
        let mut tests = vec![self.word("queue-has-cells"), "visited[goal] == OPEN".into()];
        tests.extend(has_limit.then(|| "moves < limit".into()));
        let mut each_round = vec![self.word("spread")];
        if self.needs_moves() || has_limit {
            each_round.push(self.keep("moves", "add", "1"));
        }
        self.say(self.block("while", &self.join("and", &tests), &each_round));
        found
    }

    /// Before each round, the queue holds just the cells that are `level` moves away.
    fn search_everywhere(&mut self) -> Option<String> {
        let question = self.problem.question();
        let has_limit = self.problem.format().layout.has(Word::Limit);
        let (mut each_round, mut each_cell) = (Vec::new(), Vec::new());
        if question.reached || question.target == Target::All {
            each_round.push(self.keep("reached", "add", &self.word("queue-length")));
        }
        if question.distances {
            self.say(self.word("no-distances-yet"));
            each_cell.push(self.word("note-distance"));
        }
        let note_moves = self.needs_moves().then(|| self.keep("moves", "set", "level"));
        if question.target == Target::NearestGoal {
            let is_goal = if self.has_one_goal() { "cell == goal" } else { "is_goal[cell]" };
            let on_arrival = [self.keep("nearest", "set", "cell"), note_moves.unwrap_or_default()];
            let is_nearest = self.join("and", &[is_goal.into(), "nearest == 0".into()]);
            each_cell.push(self.block("if", &is_nearest, &on_arrival));
            if question.goals {
                let count = self.keep("goals", "add", "1");
                each_cell.push(self.block("if", is_goal, &[count]));
            }
        } else {
            each_round.extend(note_moves);
        }
        if !each_cell.is_empty() {
            each_round.push(self.block("each-in-queue", "", &each_cell));
        }
        each_round.push(self.word("spread"));
        if self.needs_moves() || question.distances || has_limit {
            each_round.push(self.keep("level", "add", "1"));
        }
        let mut tests = vec![self.word("queue-has-cells")];
        tests.extend(has_limit.then(|| "level <= limit".into()));
        self.say(self.block("while", &self.join("and", &tests), &each_round));
        match question.target {
            Target::NearestGoal => Some("nearest != 0".into()),
            Target::All => Some(format!("reached == {}", self.word("count-open"))),
            Target::Nothing => None,
        }
    }

    /// Each cell that no search has come to yet starts a region.
    pub fn count_regions(&self) -> String {
        let prints = |field| self.problem.prints(field);
        let when = |wanted: bool, code: String| if wanted { code } else { String::new() };
        let (regions, largest) = (prints(Field::Regions), prints(Field::Largest));
        let each_round = [
            when(largest, self.set("add", "cells", &self.word("queue-length"))),
            self.word("spread"),
        ];
        let each_region = [
            self.phrase("set-out", &[("cell", "cell")]),
            when(regions, self.set("add", "regions", "1")),
            when(largest, self.set("let-mut", "cells", "0")),
            self.block("while", &self.word("queue-has-cells"), &each_round),
            when(largest, self.word("note-largest")),
        ];
        lines(&[
            when(!self.problem.format().starts.is_empty(), self.word("forget-search")),
            when(regions, self.set("let-mut", "regions", "0")),
            when(largest, self.set("let-mut", "largest", "0")),
            self.count(
                "cell",
                &self.word("array-length"),
                &[self.block("if", "visited[cell] == OPEN", &each_region)],
            ),
        ])
    }
}
