//! A maze that has rules, laid out for `dijkstra.rs`: flat arrays, indexed as the visited array is.

use super::fast;
use super::question::{Distances, Question, Target};
use crate::grid::{Cost, Feature, Indexing, Maze, Point, Rules, Visited};
use std::collections::BTreeMap;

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
    /// Which key a key or a door belongs to, and which letter a portal or a jump has.
    labels: Vec<u16>,
    pub indexing: Indexing,
    /// What each step adds to an index.
    pub offsets: Vec<isize>,
    /// The cells of each letter of a portal or a jump, in reading order.
    letters: Vec<Vec<usize>>,
    /// What each cell costs, or else its height. It is empty if every move costs 1.
    pub weights: Vec<i64>,
    pub is_climb: bool,
    /// The moves in which the fire reaches each cell. It is empty if there is no fire.
    pub fire: Vec<u32>,
    pub key_count: usize,
    pub limit: u64,
}

impl Terrain {
    pub fn new(maze: &Maze, rules: &Rules) -> Terrain {
        let Visited { cells, offsets, indexing } = Visited::new(maze);
        let (size, keys) = (maze.grid.size(), rules.keys_in(maze));
        let is_weighed = rules.other_cost != Cost::One || !rules.costs.is_empty();
        let mut tiles = vec![Tile::Outside; cells.len()];
        let mut labels = vec![0; cells.len()];
        let mut weights = vec![1; if is_weighed { cells.len() } else { 0 }];
        for row in 0..size.rows {
            let first = indexing.index_of(Point { row, col: 0 });
            for (col, tile) in tiles[first..][..size.cols].iter_mut().enumerate() {
                *tile =
                    if maze.grid.is_open(Point { row, col }) { Tile::Floor } else { Tile::Wall };
            }
            if rules.other_cost != Cost::One {
                let numbers = &maze.values[row * size.cols..][..size.cols];
                weights[first..][..size.cols].copy_from_slice(numbers);
            }
        }

        let (mut letters, mut fires) = (BTreeMap::<char, Vec<usize>>::new(), Vec::new());
        // A door whose key is not in this maze never opens.
        let labelled = |tile, key| {
            keys.binary_search(&key).map_or((Tile::Outside, 0), |index| (tile, index as u16))
        };
        for &(point, symbol) in &maze.symbols {
            let cell = indexing.index_of(point);
            if let Some(&cost) = rules.costs.get(&symbol) {
                weights[cell] = cost;
            }
            match rules.features.get(&symbol) {
                Some(Feature::Key) => (tiles[cell], labels[cell]) = labelled(Tile::Key, symbol),
                Some(&Feature::Door { key }) => {
                    (tiles[cell], labels[cell]) = labelled(Tile::Door, key);
                }
                Some(Feature::Portal | Feature::Jump) => {
                    letters.entry(symbol).or_default().push(cell)
                }
                Some(Feature::Fire) => fires.push(point),
                None => {}
            }
        }
        for ((symbol, cells), letter) in letters.iter().zip(0..) {
            let tile =
                if rules.features[symbol] == Feature::Jump { Tile::Jump } else { Tile::Portal };
            cells.iter().for_each(|&cell| (tiles[cell], labels[cell]) = (tile, letter));
        }
        Terrain {
            tiles,
            labels,
            indexing,
            offsets,
            letters: letters.into_values().collect(),
            weights,
            is_climb: rules.other_cost == Cost::Climb,
            fire: spread_fire(maze, fires),
            key_count: keys.len(),
            limit: maze.limit as u64,
        }
    }

    /// What each step adds to this cell's index, and then each jump from it.
    pub fn offsets_with_jumps(&self, cell: usize) -> Vec<isize> {
        let targets = if self.tiles[cell] == Tile::Jump { self.cells_like(cell) } else { &[] };
        let jumps = targets.iter().map(|&target| target as isize - cell as isize);
        self.offsets.iter().copied().chain(jumps).collect()
    }

    /// The bit of the key on this cell, or of the key that opens it.
    pub fn key_for(&self, cell: usize) -> u32 {
        1 << self.labels[cell]
    }

    /// The cells that have the letter of this portal or jump.
    pub fn cells_like(&self, cell: usize) -> &[usize] {
        &self.letters[usize::from(self.labels[cell])]
    }

    /// The other end of a portal.
    pub fn twin_of(&self, cell: usize) -> usize {
        let ends = self.cells_like(cell);
        if cell == ends[0] { ends[1] } else { ends[0] }
    }

    /// An index for the letter on this cell, past those of the cells.
    pub fn index_of_letter(&self, cell: usize) -> usize {
        self.tiles.len() + usize::from(self.labels[cell])
    }

    pub fn cells_and_letters(&self) -> usize {
        self.tiles.len() + self.letters.len()
    }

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

/// Fire ignores the rules, so a plain BFS from all the fires at once tells when it arrives.
pub fn spread_fire(maze: &Maze, starts: Vec<Point>) -> Vec<u32> {
    if starts.is_empty() {
        return Vec::new();
    }
    let (plain, steps) = (Maze::new(maze.grid.clone(), maze.layers), maze.steps.clone());
    let question = Question { target: Target::Nothing, distances: true, ..Question::LENGTH };
    let findings = fast::answer(question, &mut Maze { starts, steps, ..plain });
    findings.distances.map_or(Vec::new(), |distances| distances.moves)
}
