use super::*;
use crate::grid::{Direction, Grid, Point, Size};
use crate::support::random::Random;
use crate::testing::*;

fn grids(family: Family) -> impl Iterator<Item = Grid> {
    let sizes = Size { rows: 20, cols: 20 }
        .points()
        .map(|last| Size { rows: last.row + 1, cols: last.col + 1 });
    sizes.map(move |size| family.grid(size, &mut Random::new(size.cells() as u64)))
}

fn open_neighbours(grid: &Grid, point: Point) -> usize {
    let neighbours = Direction::ALL.into_iter().filter_map(|way| grid.size().step(point, way));
    neighbours.filter(|&next| grid.is_open(next)).count()
}

#[test]
fn every_named_family_has_a_route_at_every_size() {
    for (name, family) in Family::NAMES {
        for maze in grids(family).map(corner_to_corner) {
            assert!(fewest_moves(&maze).is_some(), "{name} {}", describe(&maze));
        }
    }
}

#[test]
fn perfect_mazes_and_snakes_have_no_loops() {
    for family in [Family::Backtracker, Family::Kruskal, Family::SnakeRows, Family::SnakeCols] {
        for grid in grids(family) {
            let open = grid.size().points().filter(|&point| grid.is_open(point));
            let links = open.map(|point| open_neighbours(&grid, point)).sum::<usize>() / 2;
            assert_eq!(links + 1, grid.open_cells(), "{family:?}\n{}", rows_of(&grid).join("\n"));
        }
    }
}

#[test]
fn braided_mazes_have_no_dead_ends() {
    let grid = Family::Braided.grid(Size { rows: 31, cols: 45 }, &mut Random::new(1));
    assert!(
        grid.size().points().all(|cell| !grid.is_open(cell) || open_neighbours(&grid, cell) > 1)
    );
}

#[test]
fn the_route_through_a_spiral_passes_most_of_it() {
    for (rows, cols) in [(41, 41), (40, 60), (61, 42)] {
        let grid = Family::Spiral.grid(Size { rows, cols }, &mut Random::new(1));
        assert!(fewest_moves(&corner_to_corner(grid)).unwrap() > rows * cols * 2 / 5);
    }
}

#[test]
fn random_walls_have_their_share() {
    let grid = Family::Random(30).grid(Size { rows: 100, cols: 100 }, &mut Random::new(1));
    assert!((6800..7200).contains(&grid.open_cells()));
}
