use super::*;
use crate::grid::Size;
use crate::random::Random;
use crate::testing::*;
use std::collections::BTreeSet;

fn route(algorithm: Algorithm, maze: &Maze) -> Option<Route> {
    algorithm.route(maze, &mut Unobserved).unwrap()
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
            let found = algorithm.moves(maze.clone()).unwrap();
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
        fn reach(&mut self, _: impl FnOnce() -> Point) {
            self.0 += 1;
        }
    }
    let mut steps = Steps(0);
    Algorithm::DfsShortest.route(&open_maze(40, 40), &mut steps).unwrap();
    assert!(steps.0 < 1_000_000, "{}", steps.0);

    assert_eq!(Algorithm::DfsShortest.moves(open_maze(1, 10_000)).unwrap(), Some(9999));
    let refusal = Algorithm::DfsShortest.moves(open_maze(1, 10_001)).unwrap_err();
    assert!(refusal.to_string().contains("--algo bfs"));
}
