//! Each stage is forced on, in mazes far smaller than those it is meant for.

use super::*;
use crate::generate::Family;
use crate::grid::{Maze, Size, Step};
use crate::search::{Algorithm, Question, Target, Unobserved};
use crate::support::random::Random;
use crate::support::vector::Backend;
use crate::testing::*;

fn query(maze: &Maze) -> Option<Query> {
    Query::new(maze.grid.clone(), maze.starts.clone(), maze.goals[0])
}

fn bfs(maze: &Maze) -> Option<usize> {
    Algorithm::Bfs.ask(Question::LENGTH, &mut maze.clone()).moves
}

fn bfs_route(maze: &Maze) -> Option<Route> {
    Algorithm::Bfs.ask(Question::ROUTE, &mut maze.clone()).route
}

/// A seed that differs from maze to maze.
fn seed_of(maze: &Maze) -> u64 {
    maze.grid.words().iter().fold(0, |seed, word| seed.rotate_left(5) ^ word)
}

/// With every back end and mix of stages; `cells_per_turn` and `work_before_review` are random.
fn assert_every_tuning_finds(expected: Option<usize>, maze: Maze, detours: &[usize]) {
    let Some(query) = query(&maze) else { return assert_eq!(expected, None) };
    assert_eq!(
        shortest_length(query.clone(), Tuning::for_size(maze.grid.size())),
        expected,
        "{}",
        describe(&maze)
    );
    let first_route = bfs_route(&maze);
    let mut random = Random::new(seed_of(&maze));
    for backend in Backend::available() {
        for prune in [false, true] {
            for max_detours in detours.iter().copied().map(Some).chain([None]) {
                let cells_per_turn = random.pick(&[1, 7, 300]);
                let work_before_review = random.pick(&[0, 50, usize::MAX]);
                let tuning = Tuning {
                    backend,
                    two_threads: false,
                    follows_walls: true,
                    prune,
                    max_detours,
                    cells_per_turn,
                    work_before_review,
                };
                let found = search(query.clone(), tuning);
                assert_eq!(found, expected, "{tuning:?} {}", describe(&maze));
                if maze.starts.len() == 1 {
                    assert_eq!(
                        shortest_route(query.clone(), tuning),
                        first_route,
                        "{tuning:?} {}",
                        describe(&maze)
                    );
                }
            }
        }
    }
}

#[test]
fn every_maze_up_to_4x4() {
    for maze in tiny_mazes() {
        assert_every_tuning_finds(fewest_moves(&maze), maze, &[0, 99]);
    }
}

#[test]
fn every_width_across_word_boundaries() {
    for maze in mazes_of_every_width(2, 3) {
        assert_every_tuning_finds(fewest_moves(&maze), maze, &[0, 2, 9999]);
    }
}

#[test]
fn long_narrow_and_small_square_mazes() {
    let mut random = Random::new(3);
    for round in 0..1500 {
        let (most_rows, most_cols) = [(600, 9), (9, 600), (12, 12), (12, 12), (30, 30)][round % 5];
        let size = Size { rows: 1 + random.below(most_rows), cols: 1 + random.below(most_cols) };
        let maze = random_maze(&mut random, size);
        assert_every_tuning_finds(bfs(&maze), maze, &[0, 3]);
    }
}

#[test]
fn two_threads_change_nothing() {
    let mut random = Random::new(4);
    for maze in mazes_of_every_width(4, 1) {
        let expected = bfs(&maze);
        let Some(query) = query(&maze) else { continue };
        let max_detours = random.pick(&[None, Some(0), Some(5), Some(9999)]);
        let tuning = Tuning {
            backend: Backend::fastest(),
            two_threads: true,
            follows_walls: true,
            prune: true,
            max_detours,
            cells_per_turn: 5,
            work_before_review: 8,
        };
        assert_eq!(search(query.clone(), tuning), expected, "{}", describe(&maze));
        if maze.starts.len() == 1 {
            assert_eq!(shortest_route(query, tuning), bfs_route(&maze), "{}", describe(&maze));
        }
    }
}

#[test]
fn the_shortcuts_are_right_whenever_they_answer() {
    let mut monotone_routes = 0;
    let mut sealed = 0;
    for maze in mazes_of_every_width(5, 8) {
        let expected = bfs(&maze);
        let Some(query) = query(&maze) else { continue };
        if wall_follower::is_sealed(&query) {
            sealed += 1;
            assert_eq!(expected, None, "{}", describe(&maze));
        }
        if monotone::exists(&maze.grid, query.nearest_start, query.goal) {
            monotone_routes += 1;
            assert_eq!(expected, Some(query.nearest_start.manhattan(query.goal)));
        }
    }
    assert!(
        monotone_routes > 100 && sealed > 50,
        "{monotone_routes} monotone_routes, {sealed} sealed"
    );
}

#[test]
fn large_mazes_through_auto() {
    let mut random = Random::new(6);
    for round in 0..12 {
        let (rows, cols) = [(1451, 1451), (301, 499), (9001, 21), (21, 9001)][round % 4];
        let maze = random_maze(&mut random, Size { rows, cols });
        assert_eq!(
            Algorithm::Auto.ask(Question::LENGTH, &mut maze.clone()).moves,
            bfs(&maze),
            "round {round}"
        );
        let route = Algorithm::Auto.ask(Question::ROUTE, &mut maze.clone()).route;
        assert!(route == bfs_route(&maze), "round {round}");
    }
}

#[test]
fn floods_count_what_bfs_counts() {
    for (round, mut maze) in mazes_of_every_width(7, 6).enumerate() {
        let diagonals = round % 2 == 1;
        maze.steps = if diagonals { Step::KING.to_vec() } else { Step::STRAIGHT.to_vec() };
        let question =
            Question { target: Target::Nothing, reached: true, regions: true, ..Question::LENGTH };
        let plain = Algorithm::Bfs.watch(question, &maze, &mut Unobserved);
        assert_eq!(
            flood::reached(&mut maze.grid.clone(), &maze.starts, diagonals),
            plain.reached,
            "{}",
            describe(&maze)
        );
        assert_eq!(
            flood::regions(&mut maze.grid.clone(), diagonals),
            plain.regions,
            "{}",
            describe(&maze)
        );
    }
}

#[test]
fn levels_find_what_bfs_finds_whenever_the_queue_takes_over() {
    let mut random = Random::new(8);
    for round in 0..3000 {
        let (most_rows, most_cols) = [(9, 9), (40, 40), (12, 140), (140, 12), (90, 90)][round % 5];
        let layer = Size { rows: 1 + random.below(most_rows), cols: 1 + random.below(most_cols) };
        let mut maze = varied_maze(&mut random, layer);
        if random.chance(3) {
            maze.starts.clear();
        }
        let Some(steps) = levels::StepSet::of(&maze) else { continue };
        let counts = Question { reached: true, goals: true, ..Question::LENGTH };
        let question =
            random.pick(&[Question::LENGTH, counts, Question { target: Target::All, ..counts }]);
        if question.target == Target::All {
            maze.goals.clear();
        }
        let plain = Algorithm::Bfs.watch(question, &maze, &mut Unobserved);
        for backend in Backend::available() {
            for free_passes in [0, 40, usize::MAX] {
                let ours = levels::answer(question, &maze, steps, backend, free_passes);
                assert_eq!(
                    (ours.moves, ours.reached, ours.goals),
                    (plain.moves, plain.reached, plain.goals),
                    "round {round}, {backend:?}, {free_passes} {}",
                    describe(&maze)
                );
            }
        }
    }
}

fn large_query(family: Family) -> (Query, Tuning) {
    let size = Size { rows: 501, cols: 501 };
    let maze = corner_to_corner(family.grid(size, &mut Random::new(1)));
    (query(&maze).unwrap(), Tuning::for_size(size))
}

#[test]
fn pruning_removes_most_of_what_it_is_for() {
    for (family, removable) in
        [(Family::Kruskal, Removable::DeadEnds), (Family::Rooms, Removable::DeadEndsAndCorners)]
    {
        let (mut query, tuning) = large_query(family);
        let before = query.grid.open_cells();
        prune::prune(&mut query, removable, tuning);
        assert!(
            query.grid.open_cells() < before / 2,
            "{family:?}: {} of {before}",
            query.grid.open_cells()
        );
    }
}

#[test]
fn hadlock_answers_in_open_mazes_and_gives_up_in_winding_ones() {
    for (family, answers) in
        [(Family::Rooms, true), (Family::Random(20), true), (Family::SnakeCols, false)]
    {
        let (mut query, tuning) = large_query(family);
        assert_eq!(
            matches!(hadlock::route(&mut query.clone(), tuning), RouteSearch::Finished(_)),
            answers,
            "{family:?}"
        );
        let outcome = hadlock::length(&mut query, 62, tuning);
        assert_eq!(matches!(outcome, LengthSearch::Finished(_)), answers, "{family:?}");
    }
}
