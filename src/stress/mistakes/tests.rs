use super::*;
use crate::judge::{Oracle, Run, Solution};
use crate::stress::{Cause, Inputs, Tester, hunt, investigate};
use crate::testing::problem;
use std::time::Duration;

impl Solution for MistakenSolver<'_> {
    fn run(&self, input: &[u8], _: usize) -> Result<Run> {
        Ok(Run::in_process(Duration::MAX, || self.answers_to(input)))
    }
}

#[test]
fn each_usual_mistake_is_found_early_shrunk_and_named() {
    let ends = "from = S; to = G; answer = {moves}; otherwise = -1; sides = 1..30";
    let texts = [
        format!("{ends}; cost = x 2"),
        format!("{ends}; breaks = 1"),
        format!("{ends}; keys = a-f A-F"),
        format!("{ends}; fire = F"),
        format!("{ends}; portals = A-C"),
        format!("{ends}; jumps = a-z"),
        "numbers = 0..9; cost = number; sides = 1..30".to_owned(),
    ];
    for (seed, text) in (1..).zip(texts) {
        let problem = &problem(&text);
        for usual in usual_mistakes(problem) {
            assert_found_shrunk_and_named(problem, &usual, seed);
        }
    }
}

fn assert_found_shrunk_and_named(problem: &Problem, usual: &UsualMistake<'_>, seed: u64) {
    let oracle = Oracle::new(problem, None, None);
    let tester = Tester { problem, program: &usual.solver, oracle, show_progress: &drop };
    let mut inputs = Inputs::new(problem, seed, 100).unwrap();
    let (summary, _) = hunt(&tester, &mut inputs).unwrap();
    let found = summary.counterexample.expect(usual.advice);

    let cells = found.trial.cells();
    assert!(cells <= 40, "{}: {cells} cells", usual.advice);
    let Cause::Likely(advice) = investigate(&tester, &found).cause else {
        panic!("{}", usual.advice)
    };
    assert_eq!(advice, usual.advice);
}
