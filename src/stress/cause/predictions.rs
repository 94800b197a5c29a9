//! The mistakes whose wrong output we can work out. Each must match what the program prints.

use super::prober::{ENOUGH_PROBES, Prober};
use crate::grid::Maze;
use crate::judge::Ending;
use crate::search::{Algorithm, Question};
use crate::stress::trial::Trial;

/// A mistake must predict a wrong output on this many probes.
const WRONG_OUTPUTS: usize = 3;
/// An output may be long, and its first words are enough to show a wrong letter case.
const WORDS_COMPARED: usize = 20;

/// It is right once its words are given the letter case of the answer's.
pub fn letter_case(prober: &Prober<'_>) -> Option<String> {
    if !prober.has_ended_and_rules_are_known() {
        return None;
    }
    let mut trials = vec![prober.failing];
    trials.extend(prober.probes().take(ENOUGH_PROBES));
    let mut example = None;
    for trial in trials {
        let mut run = prober.run_on(trial)?;
        let printed = run.stdout.clone();
        let words = trial.expected.split_whitespace().zip(printed.split_whitespace());
        for (right, word) in words.take(WORDS_COMPARED) {
            if right != word && right.to_lowercase() == word.to_lowercase() {
                example.get_or_insert(format!("`{word}` for `{right}`"));
                run.stdout = run.stdout.replace(word, right);
            }
        }
        // The failing input comes first, and must itself give an example.
        if example.is_none() || prober.tester.judge(trial, &run).is_some() {
            return None;
        }
    }
    Some(format!("it prints {}; the letter case matters.", example?))
}

/// It is right once the line ends before the rows are taken out of the input.
pub fn line_ends_as_cells(prober: &Prober<'_>) -> Option<String> {
    // A program that misreads its input may also never end.
    let applies = prober.has_ended_and_rules_are_known() || prober.problem.is_only_about_walls();
    if !applies || prober.failing_maze().is_none() {
        return None;
    }
    let is_proven = passes_without_line_ends(prober, prober.failing)
        && prober.probes().take(ENOUGH_PROBES).all(|probe| passes_without_line_ends(prober, probe))
        && prober.fails_at_least(WRONG_OUTPUTS, prober.probes().take(ENOUGH_PROBES));
    if !is_proven {
        return None;
    }
    Some("it misreads the input, and takes a line end for a cell; skip whitespace before each cell, as `scanf(\" %c\")` does.".into())
}

fn passes_without_line_ends(prober: &Prober<'_>, trial: &Trial) -> bool {
    let mut input = String::from_utf8_lossy(&trial.input).into_owned();
    for symbol in prober.problem.format().legend.symbols() {
        input = input.replace(&format!("\n{symbol}"), &symbol.to_string());
    }
    prober.passes(&Trial { input: input.into(), ..trial.clone() })
}

/// It counts the cells that leave the queue, and prints that count as the length.
pub fn counts_visits(prober: &Prober<'_>) -> Option<String> {
    let question = prober.problem.question();
    let asks_only_for_length = question.is_about_one_route() && !question.route;
    let applies = prober.has_ended_and_rules_are_known()
        && prober.problem.is_only_about_walls()
        && asks_only_for_length;
    if !applies || prober.failing_maze().is_none() {
        return None;
    }
    let with_route: Vec<_> =
        prober.probes().filter(|probe| !probe.lacks_route).take(ENOUGH_PROBES).collect();
    let is_proven = prints_its_visits(prober, prober.failing)
        && with_route.iter().all(|probe| prints_its_visits(prober, probe))
        && prober.fails_at_least(WRONG_OUTPUTS, with_route.into_iter());
    if !is_proven {
        return None;
    }
    Some("it counts every cell that it takes from the queue, and not the length of the route; store a distance with each cell.".into())
}

/// The exact count depends on the order of the program's steps. It includes every cell nearer to
/// the start than the goal is, and some at the goal's distance.
fn prints_its_visits(prober: &Prober<'_>, trial: &Trial) -> bool {
    let Some(maze) = trial.mazes(prober.problem).pop() else { return false };
    let Some(run) = prober.run_on(trial) else { return false };
    if run.ending != Ending::Finished {
        return false;
    }
    let mut answer = prober.problem.solve(1, &mut maze.clone(), Algorithm::Auto);
    let Some(moves) = answer.findings.moves else { return false };
    let fewest_visits = if moves == 0 { 0 } else { cells_within(&maze, moves - 1) };
    let most_visits = cells_within(&maze, moves);
    for visits in fewest_visits..=most_visits {
        answer.findings.moves = Some(visits);
        if answer.to_text().split_whitespace().eq(run.stdout.split_whitespace()) {
            return true;
        }
    }
    false
}

/// How many cells are at most `limit` moves from a start.
fn cells_within(maze: &Maze, limit: usize) -> usize {
    let question = Question { reached: true, ..Question::LENGTH };
    Algorithm::Auto.ask(question, &mut Maze { limit, ..maze.clone() }).reached
}
