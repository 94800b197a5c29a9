use super::picture::Tile;
use super::*;
use crate::grid::{Grid, Maze, Size};
use crate::search::Algorithm;
use crate::support::random::Random;
use crate::testing::*;
use std::time::Duration;

const STILL: Plan = Plan { explored: true, ..Plan::STILL };
const MOVING: Plan = Plan { animate: true, ..STILL };

fn svg_of(maze: &Maze, plan: Plan) -> String {
    let mut out = Vec::new();
    svg::write(&[Drawing::of(maze, plan)], &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn an_animation_ends_on_the_still_and_in_time() {
    let mut random = Random::new(1);
    for round in 0..400 {
        let size = Size { rows: 1 + random.below(30), cols: 1 + random.below(30) };
        let maze = random_maze(&mut random, size);
        let (_, algorithm) = Algorithm::NAMES[round % Algorithm::NAMES.len()];
        let explored = random.chance(50);
        let still = Drawing::of(&maze, Plan { algorithm, explored, ..STILL });
        let mut drawing = Drawing::of(&maze, Plan { algorithm, explored, ..MOVING });
        assert!(drawing.delay * drawing.frames.len() as u32 <= Duration::from_secs(15));
        for (point, tile) in drawing.frames.into_iter().flatten() {
            drawing.first_picture.paint(point, tile);
        }
        for point in size.points() {
            assert_eq!(drawing.first_picture.tile(point), still.first_picture.tile(point));
        }
    }
}

#[test]
fn bfs_spreads_a_level_a_frame() {
    let drawing = Drawing::of(&open_maze(6, 6), MOVING);
    assert_eq!(drawing.delay, Duration::from_millis(300));
    for (index, frame) in drawing.frames[..10].iter().enumerate() {
        let front: Vec<_> = frame.iter().filter(|(_, tile)| *tile == Tile::Active).collect();
        assert!(!front.is_empty());
        assert!(front.iter().all(|(point, _)| point.row + point.col == index + 1));
    }
}

#[test]
fn svg_merges_runs_in_both_directions() {
    let size = Size { rows: 1000, cols: 1000 };
    let horizontal = Grid::from_fn(size, |point| point.row % 2 == 0);
    let vertical = Grid::from_fn(size, |point| point.col % 2 == 0);
    for stripes in [horizontal, vertical] {
        assert!(svg_of(&corner_to_corner(stripes), STILL).len() < 10_000);
    }
}

#[test]
fn users_text_stays_text_in_svg() {
    let mut maze = open_maze(1, 2);
    maze.grid.set(maze.goals[0], false);
    let svg = svg_of(&maze, Plan { no_route: "<script>&\x07", ..STILL });
    assert!(svg.contains("Failed! &#60;script&#62;&#38;\\u{7}, 1 explored"), "{svg}");
}

#[test]
fn colour_changes_only_where_the_tile_does_and_ends_with_the_line() {
    let mut maze = open_maze(1, 6);
    maze.grid.set(crate::grid::Point { row: 0, col: 5 }, false);
    maze.goals[0].col = 3;
    let mut out = Vec::new();
    let pen = Pen { glyphs: Glyphs::Ascii, colour: true, wide: true };
    pen.draw(&Drawing::of(&maze, Plan::STILL).first_picture, &mut out).unwrap();
    let expected = "[38;5;16;48;5;78mS [38;5;16;48;5;214m> > [38;5;16;48;5;204mG [38;5;16;48;5;255m  [38;5;252;48;5;239m  [0m\n";
    assert_eq!(String::from_utf8(out).unwrap(), expected.replace('[', "\x1b["));
}
