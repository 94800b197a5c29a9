//! Goals that a search has placed. A random goal is rarely the hardest one to reach.

use super::random::allowed_case;
use crate::generate::{self, Family};
use crate::grid::{Maze, Point};
use crate::problem::{Case, Edge, End, Problem, Role};
use crate::search::{Algorithm, Distances, Question};
use crate::stress::extremes::{farthest_cell, first_if_movable, is_optional_obstacle, move_end};
use crate::stress::generator::Generator;

/// The shortest and longest side, for each of four turns.
const SIDE_RANGES: [(usize, usize); 4] = [(3, 10), (8, 25), (25, 50), (60, 100)];
/// Their routes are long for their size.
const WINDING: [Family; 4] =
    [Family::Backtracker, Family::SnakeRows, Family::SnakeCols, Family::Spiral];
/// After this many new walls, a route that still exists is left alone.
const MOST_NEW_WALLS: usize = 30;

/// The goal is the farthest cell that the start reaches.
pub fn farthest_goal(generator: &mut Generator<'_>, turn: usize) -> Option<Vec<Case>> {
    let goal = first_if_movable(&generator.problem.format().goals)?;
    let case = allowed_case(generator, |generator| {
        let mut case = any_case(generator, turn)?;
        let (farthest, _moves) = farthest_cell(&walls_alone(generator.problem, &case)?)?;
        move_end(&mut case, goal, Role::Goal, farthest);
        Some(case)
    })?;
    Some(vec![case])
}

/// Walls are put on the shortest route until there is none, so one wall less would leave a route.
pub fn sealed_off_goal(generator: &mut Generator<'_>, turn: usize) -> Option<Vec<Case>> {
    let problem = generator.problem;
    if !problem.format().has_walls() || problem.format().goals.is_empty() {
        return None;
    }
    let mut case = any_case(generator, turn)?;
    for _ in 0..MOST_NEW_WALLS {
        let mut maze = walls_alone(problem, &case)?;
        let Some(route) = Algorithm::Auto.ask(Question::ROUTE, &mut maze).route else {
            return Some(vec![case]);
        };
        let between_ends = route.points().skip(1).take(route.moves().saturating_sub(1));
        let free: Vec<Point> = between_ends.filter(|&cell| !has_symbol_at(&case, cell)).collect();
        if free.is_empty() {
            return None;
        }
        case.grid.set(generator.random.pick(&free), false);
    }
    None
}

/// If the goal is a whole edge, it is walled up but for the cell that is farthest from the start.
pub fn one_exit(generator: &mut Generator<'_>, turn: usize) -> Option<Vec<Case>> {
    let problem = generator.problem;
    let Some(&End::Edge(edge)) = problem.format().goals.first() else { return None };
    let case = allowed_case(generator, |generator| {
        let mut case = any_case(generator, turn)?;
        wall_up(problem, &mut case, edge);
        let exit = farthest_exit(&walls_alone(problem, &case)?, edge)?;
        case.grid.set(exit, true);
        Some(case)
    })?;
    Some(vec![case])
}

/// A case with random ends. Half of the time its family is a winding one. Half of the time it has
/// no fire, door or short cut, which would end the search early.
fn any_case(generator: &mut Generator<'_>, turn: usize) -> Option<Case> {
    let problem = generator.problem;
    let (shortest, longest) = SIDE_RANGES[turn % SIDE_RANGES.len()];
    let sides = generator.sides_between(shortest, longest);
    let family = if generator.random.chance(50) {
        generator.random.pick(&WINDING)
    } else {
        Family::any(&mut generator.random)
    };
    let mut case = generator.case_with_random_ends(family, sides).ok()?;
    if generator.random.chance(50) {
        case.symbols.retain(|&(_, symbol)| !is_optional_obstacle(&problem.format().legend, symbol));
    }
    generate::complete(problem, &mut case).ok()?;
    Some(case)
}

/// The maze with no rule and no limit. We can search it even if only a reference knows the rules.
fn walls_alone(problem: &Problem, case: &Case) -> Option<Maze> {
    Some(Maze { limit: Maze::NO_LIMIT, rules: None, ..problem.format().maze_of(case).ok()? })
}

fn has_symbol_at(case: &Case, cell: Point) -> bool {
    case.symbols.binary_search_by_key(&cell, |&(point, _)| point).is_ok()
}

/// Turns the edge into walls, and removes the symbols on it. A required symbol, such as the start,
/// stays.
fn wall_up(problem: &Problem, case: &mut Case, edge: Edge) {
    for cell in edge.points(case.grid.size()) {
        case.grid.set(cell, false);
    }
    let legend = &problem.format().legend;
    case.symbols.retain(|&(cell, symbol)| case.grid.is_open(cell) || legend.is_required(symbol));
}

/// The cell of the edge that would take the most moves to reach, if it were open.
fn farthest_exit(maze: &Maze, edge: Edge) -> Option<Point> {
    let question = Question { distances: true, ..Question::LENGTH };
    let distances = Algorithm::Auto.ask(question, &mut maze.clone()).distances?;
    let mut farthest = None;
    let mut most_moves = 0;
    for cell in edge.points(maze.grid.size()) {
        let moves_to_neighbour =
            maze.steps.iter().map(|&step| distances.before(cell, step)).min()?;
        if moves_to_neighbour != Distances::NONE && moves_to_neighbour >= most_moves {
            farthest = Some(cell);
            most_moves = moves_to_neighbour;
        }
    }
    farthest
}
