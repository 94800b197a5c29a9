use super::*;
use crate::grid::{Route, Size};
use crate::support::random::Random;
use crate::testing::*;
use std::collections::BTreeSet;

fn route(algorithm: Algorithm, maze: &Maze) -> Option<Route> {
    algorithm.ask(Question::ROUTE, &mut maze.clone()).route
}

fn assert_is_a_route(route: &Route, maze: &Maze) {
    let points: Vec<_> = route.points().collect();
    assert!(maze.starts.contains(&points[0]) && maze.is_goal(points[points.len() - 1]));
    assert!(points.windows(2).all(|pair| pair[0].manhattan(pair[1]) == 1));
    assert!(points.iter().all(|&p| maze.grid.size().contains(p) && maze.grid.is_open(p)));
    assert_eq!(points.iter().collect::<BTreeSet<_>>().len(), points.len());
}

#[test]
fn bfs_and_auto_agree_with_the_plain_solver() {
    for maze in tiny_mazes().chain(mazes_of_every_width(1, 4)) {
        let expected = fewest_moves(&maze);
        for algorithm in [Algorithm::Bfs, Algorithm::Auto] {
            let found = algorithm.ask(Question::LENGTH, &mut maze.clone()).moves;
            assert_eq!(found, expected, "{algorithm:?} {}", describe(&maze));
        }
    }
}

#[test]
fn every_route_is_sound_and_as_short_as_promised() {
    let mut random = Random::new(2);
    let seeded = (0..5000).map(|_| {
        let size = Size { rows: 1 + random.below(14), cols: 1 + random.below(14) };
        random_maze(&mut random, size)
    });
    for maze in tiny_mazes().chain(seeded) {
        let fewest = fewest_moves(&maze);
        for (_, algorithm) in Algorithm::NAMES {
            let found = route(algorithm, &maze);
            assert_eq!(found.is_some(), fewest.is_some(), "{algorithm:?} {}", describe(&maze));
            let Some(found) = found else { continue };
            assert_is_a_route(&found, &maze);
            if algorithm != Algorithm::Dfs {
                assert_eq!(Some(found.moves()), fewest, "{algorithm:?} {}", describe(&maze));
            }
        }
        if maze.starts.len() == 1 {
            assert_eq!(route(Algorithm::DfsShortest, &maze), route(Algorithm::Bfs, &maze));
        }
    }
}

#[test]
fn dfs_finds_a_route_of_millions_of_cells() {
    assert_eq!(route(Algorithm::Dfs, &open_maze(1501, 1501)).unwrap().moves(), 1501 * 1501 - 1);
}

#[test]
fn dfs_shortest_prunes_its_work_and_has_a_limit() {
    struct Steps(usize);
    impl Observer for Steps {
        fn enter(&mut self, _: usize) {
            self.0 += 1;
        }
    }
    let mut steps = Steps(0);
    Algorithm::DfsShortest.watch(Question::ROUTE, &open_maze(40, 40), &mut steps);
    assert!(steps.0 < 1_000_000, "{}", steps.0);

    assert_eq!(
        Algorithm::DfsShortest.ask(Question::LENGTH, &mut open_maze(1, 10_000)).moves,
        Some(9999)
    );
    assert!(Algorithm::DfsShortest.check_size(Size::square(100)).is_ok());
    let refusal = Algorithm::DfsShortest.check_size(Size { rows: 1, cols: 10_001 }).unwrap_err();
    assert!(refusal.to_string().contains("--algo bfs"));
}

fn random_question(random: &mut Random, maze: &Maze) -> Question {
    let target =
        random.pick(&[Target::NearestGoal, Target::NearestGoal, Target::Nothing, Target::All]);
    let has_goal = target == Target::NearestGoal;
    let goes_both_ways = maze.steps.iter().all(|step| maze.steps.contains(&step.opposite()));
    Question {
        target,
        route: has_goal && random.chance(40),
        open_cells: has_goal && random.chance(20),
        reached: random.chance(if has_goal { 10 } else { 60 }),
        goals: has_goal && random.chance(10),
        distances: random.chance(10),
        regions: goes_both_ways && random.chance(if has_goal { 10 } else { 30 }),
        ..Question::LENGTH
    }
}

/// Only what was asked for, since the rest may be missing.
fn asked_part(question: Question, maze: &Maze, algorithm: Algorithm) -> impl PartialEq + use<> {
    let found = algorithm.ask(question, &mut maze.clone());
    let distances = found.distances.filter(|_| question.distances).map(|distances| {
        (0..distances.grid.size().rows)
            .flat_map(|row| distances.row(row).to_vec())
            .collect::<Vec<_>>()
    });
    (
        found.moves.filter(|_| question.target != Target::Nothing),
        found.route.filter(|_| question.route),
        question.open_cells.then_some(found.open_cells),
        question.reached.then_some(found.reached),
        question.goals.then_some(found.goals),
        question.regions.then_some(found.regions),
        distances,
    )
}

#[test]
fn auto_answers_every_question_as_bfs_does() {
    let mut random = Random::new(3);
    for round in 0..1500 {
        let (least, spread) = [(70, 30), (66, 4), (1, 66), (1, 66), (1, 12), (161, 9)][round % 6];
        let layer = Size { rows: least + random.below(spread), cols: least + random.below(spread) };
        let maze = varied_maze(&mut random, layer);
        let question = random_question(&mut random, &maze);
        let [auto, bfs] =
            [Algorithm::Auto, Algorithm::Bfs].map(|it| asked_part(question, &maze, it));
        assert!(auto == bfs, "round {round}: {}", describe(&maze));
    }
}

#[test]
fn dfs_shortest_agrees_with_bfs_on_any_steps_limit_and_goals() {
    let mut random = Random::new(4);
    for round in 0..5000 {
        let layer = Size { rows: 1 + random.below(8), cols: 1 + random.below(8) };
        let maze = varied_maze(&mut random, layer);
        let [dfs, bfs] = [Algorithm::DfsShortest, Algorithm::Bfs].map(|it| route(it, &maze));
        assert_eq!(dfs.as_ref().map(Route::moves), bfs.as_ref().map(Route::moves), "round {round}");
        // Among several starts, the two need only agree on the first one that is a goal.
        let may_differ = maze.starts.len() > 1 && bfs.as_ref().is_some_and(|it| it.moves() > 0);
        assert!(may_differ || dfs == bfs, "round {round}: {}", describe(&maze));
    }
}
