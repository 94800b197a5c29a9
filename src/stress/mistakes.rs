//! The usual mistakes with each rule, and what to tell someone who has made one.

use crate::grid::{Maze, Mistake};
use crate::problem::Problem;
use crate::search::Algorithm;

/// The key of a rule, a mistake, and the advice. For each rule, the crudest mistake comes first.
#[rustfmt::skip]
const MISTAKES: &[(&str, Mistake, &str)] = &[
    ("cost", Mistake::IgnoresCosts, "it counts every move as 1, and ignores `cost`."),
    ("cost", Mistake::FirstArrival, "it keeps the first arrival at a cell, but where costs differ a later one may be cheaper; take the cheapest from a priority queue, as Dijkstra's algorithm does."),
    ("breaks", Mistake::NeverBreaks, "it never enters a wall, though `breaks` allows it."),
    ("breaks", Mistake::OneFlagPerCell, "it keeps one visited flag for each cell, but a later arrival may have more breaks left; keep a flag for each cell and number of walls broken."),
    ("keys", Mistake::IgnoresDoors, "it walks through doors without their keys."),
    ("keys", Mistake::NeverOpensDoors, "it takes every door for a wall, even when it has the key."),
    ("keys", Mistake::OneFlagPerCell, "it keeps one visited flag for each cell, so it cannot come back with a key; keep a flag for each cell and set of keys."),
    ("fire", Mistake::IgnoresFire, "it ignores the fire."),
    ("fire", Mistake::MovesBeforeFire, "it moves before the fire spreads, and so enters a cell that burns in the same move; let the fire go first."),
    ("fire", Mistake::OnlyFirstFire, "it spreads only the first fire; put every fire in the queue at the start."),
    ("portals", Mistake::IgnoresPortals, "it walks over portals as if they were open cells."),
    ("portals", Mistake::OnlyFirstPortal, "its portals work only one way, from the first of a pair to the second; link both ends."),
    ("portals", Mistake::OnlySecondPortal, "its portals work only one way, from the second of a pair to the first; link both ends."),
    ("jumps", Mistake::IgnoresJumps, "it never jumps between cells with the same character."),
];

pub struct UsualMistake {
    pub rule: &'static str,
    pub mistake: Mistake,
    pub advice: &'static str,
    /// The problem as a solution with this mistake sees it.
    pub problem: Problem,
}

/// Those that apply to the problem's rules.
pub fn usual_mistakes(problem: &Problem) -> Vec<UsualMistake> {
    let applying = MISTAKES.iter().filter(|(rule, ..)| problem.settings().has(rule));
    Vec::from_iter(applying.map(|&(rule, mistake, advice)| {
        let problem = problem.with_mistake(mistake, &problem.format().steps);
        UsualMistake { rule, mistake, advice, problem }
    }))
}

/// Whether `other` has another answer to this maze than `problem` has.
pub fn answers_differ(problem: &Problem, other: &Problem, maze: &Maze) -> bool {
    let [right, wrong] = [problem, other].map(|problem| {
        let mut maze = maze.clone();
        problem.format().interpret(&mut maze).ok()?;
        Some(problem.solve(1, &mut maze, Algorithm::Auto).to_text())
    });
    right != wrong
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::answers_to;
    use crate::judge::Run;
    use crate::stress::{Cause, Inputs, Solution, Tester, hunt, likely_cause};
    use crate::support::error::Result;
    use std::time::Duration;

    impl Solution for Problem {
        fn run(&self, input: &[u8], _: usize) -> Result<Run> {
            Ok(Run::in_process(Duration::MAX, || answers_to(input, self)))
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
                let program = &usual.problem;
                let tester = Tester {
                    problem,
                    program,
                    reference: None,
                    checker: None,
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
