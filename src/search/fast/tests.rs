//! Each stage is forced on, in mazes far smaller than those it is meant for.

use super::*;
use crate::generate::Family;
use crate::grid::Step;
use crate::grid::{Maze, Size};
use crate::search::{Algorithm, Question, Target, Unobserved};
use crate::support::random::Random;
use crate::testing::*;

fn trip(maze: &Maze) -> Option<Trip> {
    Trip::new(maze.grid.clone(), maze.starts.clone(), maze.goals[0])
}

fn bfs(maze: &Maze) -> Option<usize> {
    Algorithm::Bfs.ask(Question::LENGTH, maze.clone()).unwrap().moves
}

/// With every back end and mix of stages; the length of a turn and a wave's trial are seeded.
fn assert_every_effort_finds(expected: Option<usize>, maze: Maze, detours: &[usize]) {
    let Some(trip) = trip(&maze) else { return assert_eq!(expected, None) };
    assert_eq!(moves(trip.clone()).unwrap(), expected, "{}", describe(&maze));
    let first_route = Algorithm::Bfs.ask(Question::ROUTE, maze.clone()).unwrap().route;
    let mut random =
        Random::new(maze.grid.words().iter().fold(0, |all, word| all.rotate_left(5) ^ word));
    for backend in Backend::available() {
        for thin in [false, true] {
            for most_detours in detours.iter().copied().map(Some).chain([None]) {
                let (cells_a_turn, patches_on_trial) =
                    (random.pick(&[1, 7, 300]), random.pick(&[0, 50, usize::MAX]));
                let effort = Effort {
                    backend,
                    two_threads: false,
                    thin,
                    most_detours,
                    cells_a_turn,
                    patches_on_trial,
                };
                let found = search(trip.clone(), trip.nearest_start(), effort).unwrap();
                assert_eq!(found, expected, "{effort:?} {}", describe(&maze));
                if maze.starts.len() == 1 {
                    assert_eq!(
                        route(trip.clone(), effort).unwrap(),
                        first_route,
                        "{effort:?} {}",
                        describe(&maze)
                    );
                }
            }
        }
    }
}

#[test]
fn every_maze_up_to_4x4() {
    tiny_mazes().for_each(|maze| assert_every_effort_finds(fewest_moves(&maze), maze, &[0, 99]));
}

#[test]
fn every_width_across_word_boundaries() {
    for maze in mazes_of_every_width(2, 8) {
        assert_every_effort_finds(fewest_moves(&maze), maze, &[0, 2, 9999]);
    }
}

#[test]
fn long_narrow_and_small_square_mazes() {
    let mut random = Random::new(3);
    for round in 0..6000 {
        let (most_rows, most_cols) = [(900, 9), (9, 900), (12, 12), (12, 12), (30, 30)][round % 5];
        let size = Size { rows: 1 + random.below(most_rows), cols: 1 + random.below(most_cols) };
        let maze = random_maze(&mut random, size);
        assert_every_effort_finds(bfs(&maze), maze, &[0, 3]);
    }
}

#[test]
fn two_threads_change_nothing() {
    let mut random = Random::new(4);
    for maze in mazes_of_every_width(4, 2) {
        let expected = bfs(&maze);
        let Some(trip) = trip(&maze) else { continue };
        let most_detours = random.pick(&[None, Some(0), Some(5), Some(9999)]);
        let effort = Effort {
            backend: Backend::fastest(),
            two_threads: true,
            thin: true,
            most_detours,
            cells_a_turn: 5,
            patches_on_trial: 8,
        };
        assert_eq!(
            search(trip.clone(), trip.nearest_start(), effort).unwrap(),
            expected,
            "{}",
            describe(&maze)
        );
    }
}

#[test]
fn the_shortcuts_are_right_whenever_they_answer() {
    let (mut beelines, mut sealed) = (0, 0);
    for maze in mazes_of_every_width(5, 8) {
        let expected = bfs(&maze);
        let Some(trip) = trip(&maze) else { continue };
        if outline::is_sealed(&trip) {
            sealed += 1;
            assert_eq!(expected, None, "{}", describe(&maze));
        }
        if beeline::exists(&maze.grid, trip.nearest_start(), trip.goal).unwrap() {
            beelines += 1;
            assert_eq!(expected, Some(trip.nearest_start().manhattan(trip.goal)));
        }
    }
    assert!(beelines > 100 && sealed > 50, "{beelines} beelines, {sealed} sealed");
}

#[test]
fn large_mazes_through_auto() {
    let mut random = Random::new(6);
    for round in 0..24 {
        let (rows, cols) = [(2101, 2101), (701, 999), (30_001, 21), (21, 30_001)][round % 4];
        let maze = random_maze(&mut random, Size { rows, cols });
        assert_eq!(
            Algorithm::Auto.ask(Question::LENGTH, maze.clone()).unwrap().moves,
            bfs(&maze),
            "round {round}"
        );
        let [ours, plain] = [Algorithm::Auto, Algorithm::Bfs].map(|it| {
            it.ask(Question { route: true, ..Question::LENGTH }, maze.clone()).unwrap().route
        });
        assert!(ours == plain, "round {round}");
    }
}

#[test]
fn floods_count_what_bfs_counts() {
    for (maze, round) in mazes_of_every_width(7, 6).zip(0..) {
        let maze = Maze { steps: Step::KING[..4 + round % 2 * 4].into(), ..maze };
        let question =
            Question { target: Target::Nothing, reached: true, regions: true, ..Question::LENGTH };
        let plain = Algorithm::Bfs.watch(question, &maze, &mut Unobserved).unwrap();
        assert_eq!(
            flood::reached(maze.grid.clone(), &maze.starts, !maze.is_plain()).unwrap(),
            plain.reached,
            "{}",
            describe(&maze)
        );
        assert_eq!(
            flood::regions(maze.grid.clone(), !maze.is_plain()).unwrap(),
            plain.regions,
            "{}",
            describe(&maze)
        );
    }
}

fn large_trip(family: Family) -> (Trip, Effort) {
    let size = Size { rows: 501, cols: 501 };
    let maze = corner_to_corner(family.grid(size, &mut Random::new(1)).unwrap());
    (trip(&maze).unwrap(), Effort::for_size(size))
}

#[test]
fn thinning_removes_most_of_what_it_is_for() {
    for (family, needless) in
        [(Family::Kruskal, Needless::DeadEnds), (Family::Open, Needless::DeadEndsAndCorners)]
    {
        let (mut trip, effort) = large_trip(family);
        let before = trip.grid.open_cells();
        thin::thin(&mut trip, needless, effort).unwrap();
        assert!(
            trip.grid.open_cells() < before / 2,
            "{family:?}: {} of {before}",
            trip.grid.open_cells()
        );
    }
}

#[test]
fn waves_answer_where_they_pay_and_give_up_where_not() {
    for (family, pays) in
        [(Family::Rooms, true), (Family::Random(20), true), (Family::SnakeCols, false)]
    {
        let (mut trip, effort) = large_trip(family);
        assert_eq!(
            hadlock::route(&mut trip.clone(), effort).unwrap().is_some(),
            pays,
            "{family:?}"
        );
        let outcome = hadlock::search(&mut trip, Point::ORIGIN, 62, effort).unwrap();
        assert_eq!(matches!(outcome, Outcome::Answer(_)), pays, "{family:?}");
    }
}
