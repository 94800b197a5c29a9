//! The usual mistakes with each rule, and what to tell someone who has made one.

#[cfg(test)]
mod tests;

use super::wrong_search::Mistake;
use crate::grid::{Maze, Step};
use crate::input::Reader;
use crate::judge::{Checker, RouteChecker, tidy};
use crate::problem::{Answer, Case, Format, Problem, Rule};
use crate::search::Algorithm;
use crate::support::error::Result;

struct Entry {
    rule: Rule,
    mistake: Mistake,
    advice: &'static str,
}

/// For each rule, the crudest mistake comes first.
const MISTAKES: &[Entry] = &[
    Entry {
        rule: Rule::Cost,
        mistake: Mistake::IgnoresCosts,
        advice: "it counts every move as 1, and ignores `cost`.",
    },
    Entry {
        rule: Rule::Cost,
        mistake: Mistake::FirstArrival,
        advice: "it keeps the first arrival at a cell, but where costs differ a later one may be \
            cheaper; take the cheapest from a priority queue, as Dijkstra's algorithm does.",
    },
    Entry {
        rule: Rule::Breaks,
        mistake: Mistake::NeverBreaks,
        advice: "it never enters a wall, though `breaks` allows it.",
    },
    Entry {
        rule: Rule::Breaks,
        mistake: Mistake::OneFlagPerCell,
        advice: "it keeps one visited flag for each cell, but a later arrival may have more \
            breaks left; keep a flag for each cell and number of walls broken.",
    },
    Entry {
        rule: Rule::Keys,
        mistake: Mistake::IgnoresDoors,
        advice: "it walks through doors without their keys.",
    },
    Entry {
        rule: Rule::Keys,
        mistake: Mistake::NeverOpensDoors,
        advice: "it takes every door for a wall, even when it has the key.",
    },
    Entry {
        rule: Rule::Keys,
        mistake: Mistake::OneFlagPerCell,
        advice: "it keeps one visited flag for each cell, so it cannot come back with a key; \
            keep a flag for each cell and set of keys.",
    },
    Entry { rule: Rule::Fire, mistake: Mistake::IgnoresFire, advice: "it ignores the fire." },
    Entry {
        rule: Rule::Fire,
        mistake: Mistake::MovesBeforeFire,
        advice: "it moves before the fire spreads, and so enters a cell that burns in the same \
            move; let the fire go first.",
    },
    Entry {
        rule: Rule::Fireproof,
        mistake: Mistake::BurnsFireproof,
        advice: "it lets the fire into a cell that `fireproof` protects; stop the fire there, as \
            at a wall.",
    },
    Entry {
        rule: Rule::Portals,
        mistake: Mistake::IgnoresPortals,
        advice: "it walks over portals as if they were open cells.",
    },
    Entry {
        rule: Rule::Portals,
        mistake: Mistake::OnlyFirstPortal,
        advice: "its portals work only one way, from the first of a pair to the second; link \
            both ends.",
    },
    Entry {
        rule: Rule::Portals,
        mistake: Mistake::OnlySecondPortal,
        advice: "its portals work only one way, from the second of a pair to the first; link \
            both ends.",
    },
    Entry {
        rule: Rule::Jumps,
        mistake: Mistake::IgnoresJumps,
        advice: "it never jumps between cells with the same character.",
    },
];

#[derive(Clone)]
pub struct UsualMistake<'a> {
    pub rule: Rule,
    pub advice: &'static str,
    pub solver: MistakenSolver<'a>,
}

/// Answers a problem as a solution with one mistake would.
#[derive(Clone)]
pub struct MistakenSolver<'a> {
    problem: &'a Problem,
    mistake: Mistake,
    /// The problem's format, perhaps with its steps in another order.
    format: Format,
}

/// The mistakes that apply to the problem's rules.
pub fn usual_mistakes(problem: &Problem) -> Vec<UsualMistake<'_>> {
    let mut mistakes = Vec::new();
    for &Entry { rule, mistake, advice } in MISTAKES {
        if problem.format().rules.has(rule) {
            let solver = MistakenSolver { problem, mistake, format: problem.format().clone() };
            mistakes.push(UsualMistake { rule, advice, solver });
        }
    }
    mistakes
}

impl<'a> MistakenSolver<'a> {
    /// The same solver, but it tries its steps in this order.
    pub fn with_steps(&self, steps: Vec<Step>) -> MistakenSolver<'a> {
        let mut solver = self.clone();
        solver.format.steps = steps;
        solver
    }

    /// The whole output for a whole input.
    pub fn answers_to(&self, mut input: &[u8]) -> Result<String> {
        let mut output = String::new();
        Reader::new(&mut input, &self.format).for_each_maze(|number, maze| {
            output += &self.answer(number, maze).to_text();
            Ok(())
        })?;
        Ok(output)
    }

    /// Whether the mistake shows on this case. Another route that the problem accepts is not wrong.
    pub fn is_wrong_on(&self, case: &Case) -> bool {
        let Ok(mut maze) = self.format.maze_of(case) else { return false };
        let its_answer = self.answer(1, &maze);
        let right_answer = self.problem.solve(1, &mut maze, Algorithm::Auto);
        if self.problem.takes_longer_routes() {
            its_answer.has_failed() != right_answer.has_failed()
        } else if self.problem.takes_any_route() {
            its_answer.findings.moves != right_answer.findings.moves
        } else {
            its_answer.to_text() != right_answer.to_text()
        }
    }

    /// Whether a solution with this mistake may print `output`. Where the problem takes any route,
    /// that is any route which the mistake allows.
    pub fn may_print(&self, input: &[u8], output: &str) -> bool {
        if self.problem.takes_any_route() {
            let question = self.problem.question();
            let solve = |maze: &Maze| {
                let findings = self.mistake.ask(question, maze);
                let terrain = self.mistake.terrain_of(maze);
                (findings, Some(terrain))
            };
            let checker = RouteChecker::by_solver(self.problem, input, solve);
            return checker.is_some_and(|mut checker| checker.fault_in(&tidy(output)).is_none());
        }
        let Ok(expected) = self.answers_to(input) else { return false };
        Checker { problem: self.problem, input, expected: &expected }.fault_in(output).is_none()
    }

    fn answer(&self, number: usize, maze: &Maze) -> Answer<'a> {
        let findings = self.mistake.ask(self.problem.question(), maze);
        Answer { problem: self.problem, case: number, findings }
    }
}
