//! The loop around the phrasebook's `spread`, which takes the search one move further.

use super::writer::Writer;
use crate::problem::Field;

impl Writer<'_> {
    /// Returns the test for whether there is a route.
    pub fn search(&mut self) -> String {
        self.blank_line();
        let one_step =
            |(number, offset): (usize, &String)| self.set("one-step", &number.to_string(), offset);
        let offsets: Vec<_> = self.offsets().iter().enumerate().map(one_step).collect();
        self.say(self.phrase("steps", &[("offsets", offsets.join(" ").trim_end_matches(','))]));
        if self.has_one_goal() { self.search_for_one_goal() } else { self.search_everywhere() }
    }

    /// What each step adds to a place in the array.
    pub fn offsets(&self) -> Vec<String> {
        let down = self.word("down");
        vec![format!("-{down}"), down, "-1".into(), "1".into()]
    }

    fn needs_moves(&self) -> bool {
        let prints = |field| self.problem.prints(field);
        [Field::Cells, Field::Moves, Field::Spare].into_iter().any(prints)
            || self.problem.prints_route()
    }

    fn search_for_one_goal(&mut self) -> String {
        let tests = [self.word("queue-has-cells"), "visited[goal] == OPEN".into()];
        let mut each_round = vec![self.word("spread")];
        if self.needs_moves() {
            self.say(self.set("let-mut", "moves", "0"));
            each_round.push(self.set("add", "moves", "1"));
        }
        self.say(self.block("while", &self.join("and", &tests), &each_round));
        self.join("and", &["visited[goal] != OPEN".into(), "visited[goal] != WALL".into()])
    }

    /// Before each round, the queue holds just the cells that are `level` moves away.
    fn search_everywhere(&mut self) -> String {
        let mut on_arrival = vec![self.set("set", "goal", "cell")];
        let mut each_round = vec![self.word("spread")];
        self.say(self.set("let-mut", "goal", "0"));
        if self.needs_moves() {
            self.say(self.set("let-mut", "moves", "0"));
            self.say(self.set("let-mut", "level", "0"));
            on_arrival.push(self.set("set", "moves", "level"));
            each_round.push(self.set("add", "level", "1"));
        }
        let is_nearest = self.join("and", &["is_goal[cell]".into(), "goal == 0".into()]);
        each_round.insert(
            0,
            self.block("each-in-queue", "", &[self.block("if", &is_nearest, &on_arrival)]),
        );
        self.say(self.block("while", &self.word("queue-has-cells"), &each_round));
        "goal != 0".into()
    }
}
