//! The mistakes whose wrong output we can work out. Each must match what the program prints.

use super::prober::{ENOUGH, Prober, require};
use crate::grid::Maze;
use crate::judge::Ending;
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
        let words = trial.expected.split_whitespace().zip(printed.split_whitespace());
        for (right, word) in words.take(ENOUGH) {
            if right != word && right.to_lowercase() == word.to_lowercase() {
                example.get_or_insert(format!("`{word}` for `{right}`"));
                run.stdout = run.stdout.replace(word, right);
            }
        }
        require(example.is_some() && prober.tester.judge(trial, &run).is_none())?;
    }
    Some(format!("it prints {}; the letter case matters.", example?))
}

/// It is right once the line ends before the rows are taken out of the input.
pub fn line_ends_as_cells(prober: &Prober<'_>) -> Option<String> {
    let passes_without_line_ends = |trial: &Trial| {
        let mut input = String::from_utf8_lossy(&trial.input).into_owned();
        for symbol in prober.problem.format().legend.symbols() {
            input = input.replace(&format!("\n{symbol}"), &symbol.to_string());
        }
        prober.passes(&Trial { input: input.into(), ..trial.clone() })
    };
    require(prober.failing_maze().is_some())?;
    require(passes_without_line_ends(prober.failing))?;
    require(prober.probes().take(ENOUGH).all(passes_without_line_ends))?;
    require(prober.fails_at_least(WRONG_OUTPUTS, prober.probes().take(ENOUGH)))?;
    Some("it misreads the input, and takes a line end for a cell; skip whitespace before each cell, as `scanf(\" %c\")` does.".into())
}

/// It counts the cells that leave the queue. The exact count depends on the order of its steps. It
/// includes every cell nearer to the start than the goal is, and some at the goal's distance.
pub fn counts_visits(prober: &Prober<'_>) -> Option<String> {
    let question = prober.problem.question();
    require(prober.failing_maze().is_some() && question.is_about_one_route() && !question.route)?;
    let is_predicted = |trial: &Trial| prints_its_visits(prober, trial) == Some(true);
    let probes = || prober.probes().filter(|probe| !probe.lacks_route).take(ENOUGH);
    require(is_predicted(prober.failing))?;
    require(probes().all(is_predicted))?;
    require(prober.fails_at_least(WRONG_OUTPUTS, probes()))?;
    Some("it counts every cell that it takes from the queue, and not the length of the route; store a distance with each cell.".into())
}

fn prints_its_visits(prober: &Prober<'_>, trial: &Trial) -> Option<bool> {
    let (maze, run) = (&trial.mazes(prober.problem).pop()?, prober.run_on(trial)?);
    let mut answer = prober.problem.solve(1, &mut maze.clone(), Algorithm::Auto);
    let moves = answer.findings.moves?;
    let cells_within = |limit| {
        let question = Question { reached: true, ..Question::LENGTH };
        Algorithm::Auto.ask(question, &mut Maze { limit, ..maze.clone() }).reached
    };
    let nearer = moves.checked_sub(1).map_or(0, cells_within);
    let is_printed = |visits| {
        answer.findings.moves = Some(visits);
        answer.to_text().split_whitespace().eq(run.stdout.split_whitespace())
    };
    Some(run.ending == Ending::Finished && (nearer..=cells_within(moves)).any(is_printed))
}
