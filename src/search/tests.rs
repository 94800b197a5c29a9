use super::Algorithm;
use crate::testing::{describe, fewest_moves, mazes_of_every_width, tiny_mazes};

#[test]
fn bfs_and_auto_agree_with_the_plain_solver() {
    for maze in tiny_mazes().chain(mazes_of_every_width(1, 4)) {
        let expected = fewest_moves(&maze);
        for algorithm in [Algorithm::Bfs, Algorithm::Auto] {
            assert_eq!(
                algorithm.moves(maze.clone()).unwrap(),
                expected,
                "{algorithm:?} {}",
                describe(&maze)
            );
        }
    }
}
