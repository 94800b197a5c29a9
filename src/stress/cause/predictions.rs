//! The mistakes whose wrong output we can work out. Each must match what the program prints.

use super::prober::{ENOUGH, Prober, advice};
use crate::grid::Maze;
use crate::judge::{Ending, Run};
use crate::search::{Algorithm, Question};
use crate::stress::trial::Trial;

/// A mistake must predict a wrong output on this many probes.
const WRONG_OUTPUTS: usize = 3;

/// It is right once its words are given the letter case of the answer's.
pub fn letter_case(prober: &Prober<'_>) -> Option<String> {
    let mut example = None;
    for trial in [prober.failing].into_iter().chain(prober.probes().take(ENOUGH)) {
        let mut run = prober.run_on(trial)?;
        let printed = run.stdout.clone();
        for (right, word) in
            trial.expected.split_whitespace().zip(printed.split_whitespace()).take(ENOUGH)
        {
            if right != word && right.to_lowercase() == word.to_lowercase() {
                example.get_or_insert(format!(
                    "it prints `{word}` for `{right}`; the letter case matters."
                ));
                run.stdout = run.stdout.replace(word, right);
            }
        }
        if example.is_none() || prober.tester.judge(trial, &run).is_some() {
            return None;
        }
    }
    example
}

/// It is right once the line ends before the rows are taken out of the input.
pub fn line_ends_as_cells(prober: &Prober<'_>) -> Option<String> {
    let passes_without_line_ends = |trial: &Trial| {
        let mut input = String::from_utf8_lossy(&trial.input).into_owned();
        for symbol in prober.problem.format().symbols() {
            input = input.replace(&format!("\n{symbol}"), &symbol.to_string());
        }
        prober.passes(&Trial { input: input.into(), ..trial.clone() })
    };
    advice(
        prober.failing_maze().is_some()
            && passes_without_line_ends(prober.failing)
            && prober.probes().take(ENOUGH).all(passes_without_line_ends)
            && prober.fails_at_least(WRONG_OUTPUTS, prober.probes().take(ENOUGH)),
        "it misreads the input, and takes a line end for a cell; skip whitespace before each cell, as `scanf(\" %c\")` does.",
    )
}

/// It counts the cells that leave the queue. The exact count depends on the order of its steps. It
/// includes every cell nearer to the start than the goal is, and some at the goal's distance.
pub fn counts_visits(prober: &Prober<'_>) -> Option<String> {
    let question = prober.problem.question();
    let failing =
        prober.failing_maze().filter(|_| question.is_about_one_route() && !question.route)?;
    let is_predicted = |trial: &Trial| {
        prober
            .run_on(trial)
            .is_some_and(|run| prints_its_visits(prober, &trial.mazes[0], &run) == Some(true))
    };
    let probes = || prober.probes().filter(|probe| !probe.lacks_route).take(ENOUGH);
    advice(
        prints_its_visits(prober, failing, prober.failing_run)?
            && probes().all(is_predicted)
            && prober.fails_at_least(WRONG_OUTPUTS, probes()),
        "it counts every cell that it takes from the queue, and not the length of the route; store a distance with each cell.",
    )
}

fn prints_its_visits(prober: &Prober<'_>, maze: &Maze, run: &Run) -> Option<bool> {
    let mut answer = prober.problem.solve(1, &mut maze.clone(), Algorithm::Auto);
    let moves = answer.findings.moves?;
    let cells_within = |limit| {
        let question = Question { reached: true, ..Question::LENGTH };
        let mut maze = Maze { limit, ..maze.clone() };
        Algorithm::Auto.ask(question, &mut maze).reached
    };
    let nearer = moves.checked_sub(1).map_or(0, cells_within);
    let is_printed = |visits| {
        answer.findings.moves = Some(visits);
        answer.to_text().split_whitespace().eq(run.stdout.split_whitespace())
    };
    Some(run.ending == Ending::Finished && (nearer..=cells_within(moves)).any(is_printed))
}
