//! The usual mistakes with each rule, and what to tell someone who has made one.

use super::wrong_search::Mistake;
use crate::grid::{Maze, Step};
use crate::input::Reader;
use crate::problem::{Answer, Case, Format, Problem, Rule};
use crate::search::Algorithm;
use crate::support::error::Result;

/// A rule, a mistake, and the advice. For each rule, the crudest mistake comes first.
#[rustfmt::skip]
const MISTAKES: &[(Rule, Mistake, &str)] = &[
    (Rule::Cost, Mistake::IgnoresCosts, "it counts every move as 1, and ignores `cost`."),
    (Rule::Cost, Mistake::FirstArrival, "it keeps the first arrival at a cell, but where costs differ a later one may be cheaper; take the cheapest from a priority queue, as Dijkstra's algorithm does."),
    (Rule::Breaks, Mistake::NeverBreaks, "it never enters a wall, though `breaks` allows it."),
    (Rule::Breaks, Mistake::OneFlagPerCell, "it keeps one visited flag for each cell, but a later arrival may have more breaks left; keep a flag for each cell and number of walls broken."),
    (Rule::Keys, Mistake::IgnoresDoors, "it walks through doors without their keys."),
    (Rule::Keys, Mistake::NeverOpensDoors, "it takes every door for a wall, even when it has the key."),
    (Rule::Keys, Mistake::OneFlagPerCell, "it keeps one visited flag for each cell, so it cannot come back with a key; keep a flag for each cell and set of keys."),
    (Rule::Fire, Mistake::IgnoresFire, "it ignores the fire."),
    (Rule::Fire, Mistake::MovesBeforeFire, "it moves before the fire spreads, and so enters a cell that burns in the same move; let the fire go first."),
    (Rule::Fire, Mistake::OnlyFirstFire, "it spreads only the first fire; put every fire in the queue at the start."),
    (Rule::Portals, Mistake::IgnoresPortals, "it walks over portals as if they were open cells."),
    (Rule::Portals, Mistake::OnlyFirstPortal, "its portals work only one way, from the first of a pair to the second; link both ends."),
    (Rule::Portals, Mistake::OnlySecondPortal, "its portals work only one way, from the second of a pair to the first; link both ends."),
    (Rule::Jumps, Mistake::IgnoresJumps, "it never jumps between cells with the same character."),
];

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
    for &(rule, mistake, advice) in MISTAKES {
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
            output += &self.answer(number, maze);
            Ok(())
        })?;
        Ok(output)
    }

    pub fn is_wrong_on(&self, case: &Case) -> bool {
        let Ok(mut maze) = self.format.maze_of(case) else { return false };
        self.answer(1, &maze) != self.problem.solve(1, &mut maze, Algorithm::Auto).to_text()
    }

    fn answer(&self, case: usize, maze: &Maze) -> String {
        let findings = self.mistake.ask(self.problem.question(), maze);
        Answer { problem: self.problem, case, findings }.to_text()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::{Oracle, Run, Solution};
    use crate::stress::{Cause, Inputs, Tester, hunt, likely_cause};
    use std::time::Duration;

    impl Solution for MistakenSolver<'_> {
        fn run(&self, input: &[u8], _: usize) -> Result<Run> {
            Ok(Run::in_process(Duration::MAX, || self.answers_to(input)))
        }
    }

    #[test]
    fn each_usual_mistake_is_found_early_shrunk_and_named() {
        let ends = "from = S\nto = G\nanswer = {moves}\notherwise = -1\nsides = 1..30\n";
        let rules = [
            "cost = x 2",
            "breaks = 1",
            "keys = a-f A-F",
            "fire = F",
            "portals = A-C",
            "jumps = a-z",
        ];
        let tolls = "numbers = 0..9\ncost = number\nsides = 1..30".to_owned();
        for (text, seed) in
            rules.map(|rule| ends.to_owned() + rule).into_iter().chain([tolls]).zip(1..)
        {
            let problem = &crate::testing::problem(&text);
            for usual in usual_mistakes(problem) {
                let program = &usual.solver;
                let tester = Tester {
                    problem,
                    program,
                    oracle: Oracle::new(problem, None, None),
                    show_progress: &drop,
                };
                let (summary, _) =
                    hunt(&tester, &mut Inputs::new(problem, seed, 100).unwrap()).unwrap();
                let found = summary.counterexample.expect(usual.advice);
                assert!(
                    found.trial.cells() <= 40,
                    "{}: {} cells",
                    usual.advice,
                    found.trial.cells()
                );
                let Cause::Likely(advice) = likely_cause(&tester, &found) else {
                    panic!("{}", usual.advice)
                };
                assert_eq!(advice, usual.advice);
            }
        }
    }
}
