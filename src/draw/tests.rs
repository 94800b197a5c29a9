use super::picture::Tile;
use super::*;
use crate::grid::{Grid, Maze, Size};
use crate::random::Random;
use crate::search::Algorithm;
use crate::testing::*;
use std::time::Duration;

const STILL: Script = Script { explored: true, ..Script::STILL };
const MOVING: Script = Script { animate: true, ..STILL };

fn svg_of(maze: &Maze, script: Script) -> String {
    let mut out = Vec::new();
    svg::write(&[Film::shoot(maze, script).unwrap()], &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn a_film_ends_on_the_still_and_in_time() {
    let mut random = Random::new(1);
    for round in 0..400 {
        let size = Size { rows: 1 + random.below(30), cols: 1 + random.below(30) };
        let maze = random_maze(&mut random, size);
        let (algorithm, explored) = (Algorithm::NAMES[round % 4].1, random.chance(50));
        let still = Film::shoot(&maze, Script { algorithm, explored, ..STILL }).unwrap();
        let mut film = Film::shoot(&maze, Script { algorithm, explored, ..MOVING }).unwrap();
        assert!(film.delay * film.frames.len() as u32 <= Duration::from_secs(15));
        for (point, tile) in film.frames.into_iter().flatten() {
            film.opening.paint(point, tile);
        }
        assert!(size.points().all(|point| film.opening.tile(point) == still.opening.tile(point)));
    }
}

#[test]
fn bfs_spreads_a_layer_a_frame() {
    let film = Film::shoot(&open_maze(6, 6), MOVING).unwrap();
    assert_eq!(film.delay, Duration::from_millis(300));
    for (index, frame) in film.frames[..10].iter().enumerate() {
        let front: Vec<_> = frame.iter().filter(|(_, tile)| **tile == Tile::Active).collect();
        assert!(!front.is_empty() && front.iter().all(|(p, _)| p.row + p.col == index + 1));
    }
}

#[test]
fn svg_merges_runs_in_both_directions() {
    let size = Size { rows: 1000, cols: 1000 };
    for stripes in
        [Grid::from_fn(size, |p| p.row % 2 == 0), Grid::from_fn(size, |p| p.col % 2 == 0)]
    {
        assert!(svg_of(&corner_to_corner(stripes.unwrap()), STILL).len() < 10_000);
    }
}

#[test]
fn users_text_stays_text_in_svg() {
    let mut maze = open_maze(1, 2);
    maze.grid.set(maze.goals[0], false);
    let svg = svg_of(&maze, Script { no_route: "<script>&\x07", ..STILL });
    assert!(svg.contains("Failed! &#60;script&#62;&#38;\\u{7}, 1 explored"), "{svg}");
}
