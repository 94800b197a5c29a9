//! A maze that has rules, laid out for `dijkstra.rs`: flat arrays, indexed as the visited array is.

use super::fast;
use super::question::{Distances, Question, Target};
use crate::grid::{Breaks, Costs, Indexing, Maze, Point, Rules, Visited};

/// One byte, so that a large maze stays in the processor's cache.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Tile {
    Floor,
    Wall,
    /// No route can enter it: the border, or a door whose key is not in the maze.
    Outside,
    Key,
    Door,
    Portal,
    Jump,
}

pub struct Terrain {
    pub tiles: Vec<Tile>,
    /// For a key or a door, the number of its key. For a portal or a jump, that of its group.
    labels: Vec<u32>,
    pub indexing: Indexing,
    /// What each step adds to an index.
    pub offsets: Vec<isize>,
    /// The two cells of each portal, and the cells of each group of jumps.
    groups: Vec<Vec<usize>>,
    /// What each cell costs, or else its height. It is empty if every move costs 1.
    weights: Vec<i64>,
    pub is_climb: bool,
    /// The moves in which the fire reaches each cell. It is empty if there is no fire.
    pub fire: Vec<u32>,
    pub key_count: usize,
    pub breaks: u32,
    pub limit: u64,
}

impl Terrain {
    pub fn new(maze: &Maze, rules: &Rules) -> Terrain {
        let Visited { cells, offsets, indexing } = Visited::new(maze);
        let (breaks, wall) = match rules.breaks {
            Breaks::AtMost(times) => (times as u32, Tile::Wall),
            Breaks::Unlimited => (0, Tile::Floor),
        };
        let mut terrain = Terrain {
            tiles: vec![Tile::Outside; cells.len()],
            labels: vec![0; cells.len()],
            indexing,
            offsets,
            groups: Vec::new(),
            weights: Vec::new(),
            is_climb: matches!(rules.costs, Costs::Climb(_)),
            fire: spread_fire(maze, rules),
            key_count: rules.keys.len(),
            breaks,
            limit: maze.limit as u64,
        };
        terrain.lay_floor(maze, wall);
        terrain.lay_weights(maze, &rules.costs);
        terrain.lay(&rules.locked_doors, Tile::Outside, 0);
        for (number, key) in rules.keys.iter().enumerate() {
            terrain.lay(&key.cells, Tile::Key, number);
            terrain.lay(&key.doors, Tile::Door, number);
        }
        for portal in &rules.portals {
            terrain.lay_group(&[portal.first, portal.second], Tile::Portal);
        }
        for cells in &rules.jumps {
            terrain.lay_group(cells, Tile::Jump);
        }
        terrain
    }

    fn lay_floor(&mut self, maze: &Maze, wall: Tile) {
        let size = maze.grid.size();
        for row in 0..size.rows {
            let first = self.indexing.index_of(Point { row, col: 0 });
            for (col, tile) in self.tiles[first..first + size.cols].iter_mut().enumerate() {
                *tile = if maze.grid.is_open(Point { row, col }) { Tile::Floor } else { wall };
            }
        }
    }

    fn lay_weights(&mut self, maze: &Maze, costs: &Costs) {
        match costs {
            Costs::One => {}
            Costs::OfSomeCells(costs) => {
                self.weights = vec![1; self.tiles.len()];
                for &(point, cost) in costs {
                    self.weights[self.indexing.index_of(point)] = cost;
                }
            }
            Costs::OfEachCell(numbers) | Costs::Climb(numbers) => {
                self.weights = vec![1; self.tiles.len()];
                let cols = maze.grid.size().cols;
                for (row, numbers_of_row) in numbers.chunks(cols).enumerate() {
                    let first = self.indexing.index_of(Point { row, col: 0 });
                    self.weights[first..first + cols].copy_from_slice(numbers_of_row);
                }
            }
        }
    }

    fn lay(&mut self, points: &[Point], tile: Tile, label: usize) {
        for &point in points {
            let cell = self.indexing.index_of(point);
            self.tiles[cell] = tile;
            self.labels[cell] = label as u32;
        }
    }

    fn lay_group(&mut self, points: &[Point], tile: Tile) {
        self.lay(points, tile, self.groups.len());
        self.groups.push(points.iter().map(|&point| self.indexing.index_of(point)).collect());
    }

    /// What each step adds to this cell's index, and then each jump from it.
    pub fn offsets_with_jumps(&self, cell: usize) -> Vec<isize> {
        let mut offsets = self.offsets.clone();
        if self.tiles[cell] == Tile::Jump {
            for &target in self.group_of(cell) {
                offsets.push(target as isize - cell as isize);
            }
        }
        offsets
    }

    /// The bit of the key on this cell, or of the key that opens it.
    pub fn key_for(&self, cell: usize) -> u32 {
        1 << self.labels[cell]
    }

    /// The cells that this portal or jump is linked with, itself included.
    fn group_of(&self, cell: usize) -> &[usize] {
        &self.groups[self.labels[cell] as usize]
    }

    /// The other end of a portal.
    pub fn twin_of(&self, cell: usize) -> usize {
        let ends = self.group_of(cell);
        if cell == ends[0] { ends[1] } else { ends[0] }
    }

    /// An index for this cell's group of jumps, past the indices of the cells.
    pub fn index_of_group(&self, cell: usize) -> usize {
        self.tiles.len() + self.labels[cell] as usize
    }

    pub fn cells_and_groups(&self) -> usize {
        self.tiles.len() + self.groups.len()
    }

    /// 1 if the cells have no weights. Otherwise the weight of `to`, or for a climb the difference
    /// between the two heights.
    pub fn cost_of_move(&self, from: usize, to: usize) -> u64 {
        match self.weights.get(to) {
            None => 1,
            Some(height) if self.is_climb => height.abs_diff(self.weights[from]),
            Some(&cost) => cost as u64,
        }
    }

    pub fn is_burning(&self, cell: usize, time: u64) -> bool {
        self.fire.get(cell).is_some_and(|&moves| moves != Distances::NONE && time >= moves.into())
    }
}

/// Fire ignores the other rules, so a plain BFS from all the fires at once tells when it arrives.
fn spread_fire(maze: &Maze, rules: &Rules) -> Vec<u32> {
    if rules.fires.is_empty() {
        return Vec::new();
    }
    let mut burning = Maze::new(maze.grid.clone(), maze.layers);
    for &cell in &rules.fireproof {
        burning.grid.set(cell, false);
    }
    burning.starts = rules.fires.clone();
    burning.steps = maze.steps.clone();
    let question = Question { target: Target::Nothing, distances: true, ..Question::LENGTH };
    let findings = fast::answer(question, &mut burning);
    findings.distances.map_or(Vec::new(), |distances| distances.moves)
}
