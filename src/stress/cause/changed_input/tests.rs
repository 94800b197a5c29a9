//! Each wrong program here changes the text of its input, or its maze, and solves that rightly.

use crate::grid::{Grid, Maze, Size};
use crate::input::{answers_to, read_mazes};
use crate::judge::{Oracle, Run, Solution};
use crate::problem::Problem;
use crate::search::Algorithm;
use crate::stress::{Cause, Inputs, Tester, hunt, investigate};
use crate::support::error::Result;
use crate::testing::problem;
use std::time::Duration;

const GIVEN_ENDS: &str =
    "input = rows cols / start goal / grid; answer = {moves}; otherwise = -1; sides = 1..12";
const WITH_LIMIT: &str = "input = rows cols limit / grid; answer = {moves}; otherwise = -1; sides = 1..8; limit-range = 0..12";
const KNIGHT: &str = "input = side / start goal; steps = knight; answer = {moves}; sides = 4..12";
const MANY_STARTS: &str = "from = some S; to = G; answer = {moves}; otherwise = -1; sides = 1..12";

type Misread = fn(&mut Maze);

/// Solves `problem`, after `misread` has changed each maze.
struct Program<'a> {
    problem: &'a Problem,
    misread: Misread,
}

impl Solution for Program<'_> {
    fn run(&self, input: &[u8], _: usize) -> Result<Run> {
        Ok(Run::in_process(Duration::MAX, || {
            let mut output = String::new();
            for (mut maze, case) in read_mazes(input, self.problem.format())?.into_iter().zip(1..) {
                (self.misread)(&mut maze);
                output += &self.problem.solve(case, &mut maze, Algorithm::Bfs).to_text();
            }
            Ok(output)
        }))
    }
}

struct Reference<'a>(&'a Problem);

impl Solution for Reference<'_> {
    fn run(&self, input: &[u8], _: usize) -> Result<Run> {
        Ok(Run::in_process(Duration::MAX, || answers_to(input, self.0)))
    }
}

/// The likely cause and the observations, one to a line.
fn explanation(problem: &Problem, program: &Program, reference: Option<&dyn Solution>) -> String {
    let oracle = Oracle::new(problem, reference, None);
    let tester = Tester { problem, program, oracle, show_progress: &drop };
    let (summary, _) = hunt(&tester, &mut Inputs::new(problem, 1, 300).unwrap()).unwrap();
    let findings = investigate(&tester, &summary.counterexample.expect("the mistake is caught"));
    let mut lines = findings.observed;
    if let Cause::Likely(advice) = findings.cause {
        lines.push(advice);
    }
    lines.join("\n")
}

fn explain(settings: &str, misread: Misread) -> String {
    let problem = &problem(settings);
    explanation(problem, &Program { problem, misread }, None)
}

fn explain_by_reference(settings: &str, misread: Misread) -> String {
    let known = &problem(settings);
    let unknown = settings.replace("answer = {moves}; otherwise = -1", "answer = {reference}");
    explanation(&problem(&unknown), &Program { problem: known, misread }, Some(&Reference(known)))
}

fn swap_goal(maze: &mut Maze) {
    let goal = &mut maze.goals[0];
    std::mem::swap(&mut goal.row, &mut goal.col);
    if !maze.grid.size().contains(maze.goals[0]) {
        maze.goals.clear();
    }
}

fn add_row_below(maze: &mut Maze) {
    let size = maze.grid.size();
    let mut grid = Grid::open(Size { rows: size.rows + 1, ..size });
    for cell in size.points() {
        grid.set(cell, maze.grid.is_open(cell));
    }
    maze.grid = grid;
}

fn keep_last_start(maze: &mut Maze) {
    maze.starts = maze.starts.split_off(maze.starts.len() - 1);
}

fn raise_limit(maze: &mut Maze) {
    maze.limit += 1;
}

type Row = (&'static str, Misread, &'static str, &'static str);

/// A problem, a mistake, and words of the observation and of the advice.
const MISTAKES: [Row; 4] = [
    (GIVEN_ENDS, swap_goal, "row and column of the goal swapped", "it swaps"),
    (GIVEN_ENDS, add_row_below, "one larger, by open cells below (", "steps outside"),
    (MANY_STARTS, keep_last_start, "only the last `S`, and open cells", "every start"),
    (WITH_LIMIT, raise_limit, "with the limit one more", "check `<`"),
];

#[test]
fn each_kind_of_change_is_observed_and_named() {
    for (settings, misread, fact, advice) in MISTAKES {
        let text = explain(settings, misread);
        assert!(text.contains(fact) && text.contains(advice), "{fact}: {text}");
    }
}

#[test]
fn a_reference_answers_the_changed_input() {
    for (settings, misread, fact, advice) in MISTAKES {
        let text = explain_by_reference(settings, misread);
        assert!(text.contains(fact) && text.contains(advice), "{fact}: {text}");
    }
}

#[test]
fn a_corner_stays_the_goal_on_a_larger_board() {
    let text = explain("answer = {moves}; otherwise = -1; sides = 1..12", add_row_below);
    assert!(text.contains("by open cells below ("), "{text}");
}

#[test]
fn changes_that_mostly_agree_are_told_apart() {
    let text = explain(KNIGHT, |maze| {
        maze.grid = Grid::open(Size::square(maze.grid.size().rows + 1));
    });
    assert!(text.contains("by open cells below and on the right ("), "{text}");
}

#[test]
fn a_change_that_fits_only_some_inputs_is_not_reported() {
    let mistakes: [(&str, Misread); 4] = [
        (WITH_LIMIT, |maze| maze.limit += 2),
        (WITH_LIMIT, |maze| maze.limit = Maze::NO_LIMIT),
        (GIVEN_ENDS, |maze| maze.goals.clear()),
        (MANY_STARTS, |maze| maze.starts.truncate(2)),
    ];
    for (settings, misread) in mistakes {
        for text in [explain(settings, misread), explain_by_reference(settings, misread)] {
            assert!(!text.contains("right for the input with"), "{settings}: {text}");
        }
    }
}
