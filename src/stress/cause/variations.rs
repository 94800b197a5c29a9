//! The mistakes that make a program a right solution of a slightly different problem.
//!
//! Such a mistake needs no model of its own. Our solver answers the other problem, and the program
//! is judged by that, exactly as if the user had named it.

use super::prober::{Prober, is_wide, require};
use crate::grid::{Delta, Step};
use crate::judge::{Ending, tidy};
use crate::problem::{Line, Problem, Role, Rule, Solvable, characters::list_of};
use crate::stress::trial::{Trial, fewest_moves};
use crate::support::wording::excerpt;

/// A flag and a value that vary the problem, and what to tell someone who has solved that variation.
#[rustfmt::skip]
const MISTAKES: &[(&str, &str, &str)] = &[
    ("count", "cells", "it counts the cells of the route, but the problem wants its moves; print one less."),
    ("count", "moves", "it counts the moves, but the problem wants the cells, both ends included; print one more."),
    ("steps", "king", "it also moves diagonally; keep only up, down, left and right."),
    ("steps", "UDLR", "it moves up, down, left and right, which are not this problem's moves; check your table of steps."),
    ("steps", "DR", "it moves only right and down, but a route may have to turn back; search in all four directions."),
    ("base", "0", "it counts rows and columns from 0, but the input counts from 1; subtract 1 from each coordinate."),
    ("base", "1", "it counts rows and columns from 1, but the input counts from 0; do not subtract 1."),
    ("spaced", "yes", "it misreads the input: it expects blanks between cells, but a row is one word; read a string, or one character at a time."),
    ("spaced", "no", "it misreads the input: it expects a row to be one word, but blanks stand between the cells; read them one by one."),
    ("repeat", "counted", "it misreads the input: it expects the number of cases first, but there is no such line."),
    ("repeat", "once", "it misreads the input: it expects one case with nothing around it; read the cases as the statement frames them."),
];

const COST_OF_START: &str =
    "its total is off by just the cost of the start; see whether the statement counts that cell.";
const SWAPPED_CELLS: &str = "it misreads the input: it takes open cells for walls, and walls for open cells; swap the two characters.";

/// How many probes to find on which a mistake changes the answer, and how many are needed.
const AFFECTED_PROBES: usize = 4;
const FEWEST_AFFECTED_PROBES: usize = 3;
const ORDINARY_PROBES: usize = 12;

/// The problem that the program may be solving.
struct Variation {
    problem: Problem,
    /// An end that counts as open even if it is a wall.
    open_end: Option<Role>,
    advice: String,
}

impl Variation {
    /// The trial's mazes, as this variation writes and answers them.
    fn of(&self, trial: &Trial) -> Option<Trial> {
        let mut mazes = trial.cases.clone();
        let Some(role) = self.open_end else { return Trial::unchecked(&self.problem, mazes).ok() };
        for maze in &mut mazes {
            let ends = self.problem.format().cells_of(role, maze).ok()?;
            ends.iter().for_each(|&end| maze.grid.set(end, true));
        }
        Some(Trial { input: trial.input.clone(), ..Trial::unchecked(&self.problem, mazes).ok()? })
    }
}

pub fn another_problem(prober: &Prober<'_>) -> Option<String> {
    let real = prober.problem;
    let open = list_of(&real.format().legend.open().collect::<String>());
    let walls = list_of(&real.format().legend.walls().collect::<String>());
    let swapped = real.with(&[("open", &walls), ("wall", &open)]);
    let known = MISTAKES.iter().map(|&(flag, value, advice)| {
        let advice = if flag == "count" && real.format().rules.has(Rule::Cost) {
            COST_OF_START
        } else {
            advice
        };
        (real.with(&[(flag, value)]), advice.into())
    });
    let missing_steps = real.format().steps_in(real.constraints().largest.layers).map(|step| {
        let name = name_of(step);
        let advice = format!("it never moves {name}; add that direction, or mend its bounds test.");
        (Some(real.without_step(step)), advice)
    });
    let others =
        [(swapped, SWAPPED_CELLS.into())].into_iter().chain(other_text_for_no_route(prober));
    let others = known.chain(missing_steps).chain(others);
    let others =
        others.filter_map(|(it, advice)| Some(Variation { problem: it?, open_end: None, advice }));
    let open_ends = [Role::Start, Role::Goal].map(|role| {
        let advice =
            format!("it never tests whether {role} is a wall; if it is, there is no route.");
        Variation { problem: real.clone(), open_end: Some(role), advice }
    });
    // Each comes with probes to which it has another answer than the real problem.
    let with_affected = others.chain(open_ends).map(|other| {
        let affected = prober.probes().filter(|probe| affects(prober, &other, probe));
        (Vec::from_iter(affected.take(AFFECTED_PROBES)), other)
    });
    let hypotheses =
        Vec::from_iter(with_affected.filter(|it| it.0.len() >= FEWEST_AFFECTED_PROBES));

    // To tell the hypotheses apart, each is also tested on the probes that the others affect.
    let (_, proven) = hypotheses.iter().find(|(affected, other)| {
        let mut trials = vec![prober.failing];
        trials.extend(affected);
        trials.extend(prober.probes().take(ORDINARY_PROBES));
        trials.extend(hypotheses.iter().flat_map(|(affected, _)| affected));
        affects(prober, other, prober.failing)
            && trials.into_iter().all(|trial| solves(prober, other, trial))
            && predicts_more_than_failure(prober, other)
    })?;
    Some(proven.advice.clone())
}

/// Such as "up", or "2 down and left".
fn name_of(step: Step) -> String {
    let Delta { layers, rows, cols } = step.delta();
    let layer = ["to the previous layer", "", "to the next layer"][(layers + 1) as usize];
    let row = ["2 up", "up", "", "down", "2 down"][(rows + 2) as usize];
    let col = ["2 left", "left", "", "right", "2 right"][(cols + 2) as usize];
    Vec::from_iter([layer, row, col].into_iter().filter(|part| !part.is_empty())).join(" and ")
}

/// A program that misreads its input finds no route anywhere, and so does one that never moves
/// down. To tell them apart, the program must also match `other` on mazes where `other` has a
/// route: some where that answer is wrong, if any, and some too large to get right by luck.
fn predicts_more_than_failure(prober: &Prober<'_>, other: &Variation) -> bool {
    let with_an_answer =
        || prober.probes().filter(|probe| other.of(probe).is_some_and(|it| !it.lacks_route));
    let is_large = |it: &&Trial| {
        it.mazes(prober.problem)
            .into_iter()
            .all(|maze| is_wide(&maze) && fewest_moves(maze) != Some(0))
    };
    let large: Vec<_> = with_an_answer().filter(is_large).take(ORDINARY_PROBES).collect();
    let wrong =
        with_an_answer().filter(|probe| affects(prober, other, probe)).take(AFFECTED_PROBES);
    large.len() >= FEWEST_AFFECTED_PROBES
        && large.into_iter().chain(wrong).all(|probe| solves(prober, other, probe))
}

/// Whether `other` writes the trial's mazes differently, or answers them differently.
fn affects(prober: &Prober<'_>, other: &Variation, trial: &Trial) -> bool {
    other.of(trial).is_some_and(|varied| {
        varied.input != trial.input
            || trial.checker(prober.problem).fault_in(&varied.expected).is_some()
    })
}

/// Whether the program gives the answers of `other` for the trial's mazes.
fn solves(prober: &Prober<'_>, other: &Variation, trial: &Trial) -> bool {
    let Some(varied) = other.of(trial) else { return false };
    let Some(run) = prober.run_on(&varied) else { return false };
    // If the statement promises a route, a program need not handle a maze without one, and may print
    // anything there, such as 0, -1 or 1000000. But a number like 7 suggests that it found a route.
    let lengths = 2..=trial.input.len();
    let is_likely_length = |word: &str| word.parse().is_ok_and(|it: usize| lengths.contains(&it));
    let was_promised = prober.problem.constraints().solvable != Solvable::Maybe;
    varied.checker(&other.problem).judge(&run).is_none()
        || was_promised
            && varied.lacks_route
            && run.ending == Ending::Finished
            && !run.stdout.split_whitespace().any(is_likely_length)
            && prober.fails(trial)
}

fn other_text_for_no_route(prober: &Prober<'_>) -> Option<(Option<Problem>, String)> {
    let (printed, expected) = (tidy(&prober.failing_run.stdout), tidy(&prober.failing.expected));
    // Printing `Yes` every time is another mistake.
    let is_success_text = prober.problem.answer().iter().map(Line::to_string).eq(printed.lines());
    require(!is_success_text && prober.failing_maze().is_some() && prober.failing.lacks_route)?;
    let quoted =
        if printed.is_empty() { "nothing".into() } else { format!("`{}`", excerpt(&printed)) };
    let right = excerpt(&expected);
    let advice = format!("when there is no route it prints {quoted}; print `{right}` instead.");
    Some((prober.problem.with(&[("unreachable", &printed)]), advice))
}
