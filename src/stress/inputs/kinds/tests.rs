use super::*;
use crate::generate;
use crate::grid::Maze;
use crate::problem::{Case, Problem};
use crate::search::Algorithm;
use crate::stress::extremes::farthest_cell;
use crate::stress::generator::Generator;
use crate::stress::trial::fewest_moves;
use crate::testing::problem;
use std::collections::BTreeSet;

/// The cases of the first turns that the problem allows.
fn made_by(
    make: fn(&mut Generator<'_>, usize) -> Option<Vec<Case>>,
    problem: &Problem,
    turns: usize,
) -> Vec<Case> {
    let mut generator = Generator::new(problem, 1);
    let mut cases: Vec<Case> =
        (0..turns).flat_map(|turn| make(&mut generator, turn)).flatten().collect();
    cases.retain_mut(|case| {
        generate::complete(problem, case).is_ok() && generate::check(problem, case).is_ok()
    });
    assert!(cases.len() * 3 >= turns, "{} of {turns}", cases.len());
    cases
}

fn maze_of(problem: &Problem, case: &Case) -> Maze {
    problem.format().maze_of(case).unwrap()
}

#[test]
fn a_goal_is_the_farthest_cell_or_just_sealed_off() {
    let problem = &problem("from = S; to = G; otherwise = no; sides = 1..30");
    for case in made_by(placed_ends::farthest_goal, problem, 40) {
        let maze = maze_of(problem, &case);
        assert_eq!(farthest_cell(&maze).map(|(_, moves)| moves), fewest_moves(maze));
    }
    for case in made_by(placed_ends::sealed_off_goal, problem, 40) {
        assert_eq!(fewest_moves(maze_of(problem, &case)), None);
    }
}

#[test]
fn the_border_has_one_exit() {
    let problem = &problem("from = J; to = border; fire = F; otherwise = no; sides = 1..30");
    for case in made_by(placed_ends::one_exit, problem, 40) {
        assert_eq!(maze_of(problem, &case).goals.len(), 1);
    }
}

#[test]
fn one_break_more_or_less_changes_the_answer() {
    let problem =
        &problem("input = rows cols breaks / grid; breaks = 0..99; otherwise = no; sides = 4..20");
    let mut at_threshold = 0;
    for case in made_by(thresholds::at_threshold, problem, 60) {
        let moves = |breaks: i64| {
            fewest_moves(maze_of(problem, &Case { breaks: Some(breaks.max(0)), ..case.clone() }))
        };
        let breaks = case.breaks.unwrap();
        at_threshold += usize::from(moves(breaks - 1) != moves(breaks + 1));
    }
    assert!(at_threshold >= 40, "{at_threshold}");
}

#[test]
fn each_subset_of_the_kinds_of_cell_comes_alone() {
    let problem = &problem("from = S; to = G; keys = a-c A-C; otherwise = no; sides = 3..20");
    let has = |case: &Case, symbols: &str| symbols.chars().any(|symbol| case.has_symbol(symbol));
    let kinds_in = |case: &Case| {
        let has_floor = case.grid.open_cells() > case.symbols.len();
        [has_floor, case.grid.open_cells() < case.cells(), has(case, "abc"), has(case, "ABC")]
    };
    let subsets: BTreeSet<_> =
        made_by(cell_kinds::tiny_of_some_kinds, problem, 45).iter().map(kinds_in).collect();
    assert_eq!(subsets.len(), 15);
    for case in made_by(cell_kinds::largest_of_one_kind, problem, cell_kinds::LARGEST_COUNT) {
        assert_eq!(case.symbols.len(), 400);
    }
}

#[test]
fn each_step_ties_with_the_next_if_only_the_first_route_is_right() {
    let answers = |steps: &str, cases: &[Case]| -> Vec<String> {
        let problem = &problem(&format!("answer = {{letters}}; steps = {steps}"));
        let solve = |case| problem.solve(1, &mut maze_of(problem, case), Algorithm::Bfs).to_text();
        cases.iter().map(solve).collect()
    };
    let problem = &problem("answer = {letters}; steps = DLRU; ties = first; sides = 2..50");
    let cases = made_by(aimed::at_order_of_steps, problem, 15);
    for other_order in ["LDRU", "DRLU", "DLUR"] {
        assert_ne!(answers(other_order, &cases), answers("DLRU", &cases), "{other_order}");
    }
}
