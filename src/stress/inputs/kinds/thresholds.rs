//! Numbers of the header that are just enough for a route, or one too few.

use super::random::allowed_case;
use crate::generate::Family;
use crate::grid::{Breaks, Maze, Rules};
use crate::problem::{Case, Word};
use crate::stress::generator::Generator;
use crate::stress::trial::fewest_moves;

const LONGEST_SIDES: [usize; 4] = [4, 6, 10, 25];
/// From a few walls, to nothing but walls, where a route needs a break for every move.
const WALL_PERCENTS: [usize; 6] = [15, 30, 45, 60, 85, 100];
/// Each number of breaks takes a search, so we look no further than this.
const MOST_BREAKS: usize = 50;

pub fn at_threshold(generator: &mut Generator<'_>, turn: usize) -> Option<Vec<Case>> {
    let layout = &generator.problem.format().layout;
    if !layout.has(Word::Limit) && layout.ranged_words().next().is_none() {
        return None;
    }
    let case = allowed_case(generator, |generator| case_at_threshold(generator, turn))?;
    Some(vec![case])
}

fn case_at_threshold(generator: &mut Generator<'_>, turn: usize) -> Option<Case> {
    let format = generator.problem.format();
    let sides = generator.sides_between(1, LONGEST_SIDES[turn % LONGEST_SIDES.len()]);
    let family = Family::Random(generator.random.pick(&WALL_PERCENTS));
    let mut case = if generator.random.chance(50) {
        generator.case(family, sides).ok()?
    } else {
        generator.case_with_random_ends(family, sides).ok()?
    };
    case.limit = Maze::NO_LIMIT;

    for (word, span) in format.layout.ranged_words() {
        let maze = format.maze_of(&case).ok()?;
        let mut thresholds = breaks_that_help(&maze);
        if matches!(word, Word::Unnamed { .. }) {
            // Only a reference knows what it counts. That may be moves, as well as walls.
            thresholds.extend(fewest_moves(maze));
        }
        if !thresholds.is_empty() {
            let threshold = generator.random.pick(&thresholds) as i64;
            case.set_number(word, span.clamp(generator.random.pick(&[threshold, threshold - 1])));
        }
    }
    if format.layout.has(Word::Limit) {
        let moves = fewest_moves(format.maze_of(&case).ok()?)?;
        case.limit = generator.random.pick(&[moves, moves.saturating_sub(1)]);
    }
    Some(case)
}

/// The numbers of breaks with which the best route is better than with one less.
fn breaks_that_help(maze: &Maze) -> Vec<usize> {
    let best_of_all = moves_with(Breaks::Unlimited, maze);
    let mut best_so_far = None;
    let mut helpful = Vec::new();
    for breaks in 0..=MOST_BREAKS {
        if best_so_far == best_of_all {
            break;
        }
        let moves = moves_with(Breaks::AtMost(breaks), maze);
        if moves != best_so_far {
            helpful.push(breaks);
            best_so_far = moves;
        }
    }
    helpful
}

fn moves_with(breaks: Breaks, maze: &Maze) -> Option<usize> {
    let rules = Rules { breaks, ..maze.rules.as_deref().cloned().unwrap_or_default() };
    fewest_moves(Maze { rules: Some(Box::new(rules)), ..maze.clone() })
}
