//! A maze that has rules, laid out for `dijkstra.rs`: flat arrays, indexed as the visited array is.

use super::fast;
use super::question::{Distances, Question, Target};
use crate::grid::{Cost, Feature, Indexing, Maze, Point, Rules, Visited};
use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq)]
pub enum Tile {
    Floor,
    Wall,
    /// No route can enter it: the border, or a door whose key is not in the maze.
    Outside,
    /// With the number of the key's bit.
    Key(u16),
    Door(u16),
    /// With the number of its letter.
    Portal(u16),
    Jump(u16),
}

pub struct Terrain {
    pub tiles: Vec<Tile>,
    pub indexing: Indexing,
    offsets: Vec<isize>,
    /// The cells of each letter of a portal or a jump, in reading order.
    letters: Vec<Vec<usize>>,
    /// What each cell costs, or else its height. It is empty if every move costs 1.
    pub weights: Vec<i64>,
    is_climb: bool,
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
        let bit_of = |key| keys.binary_search(&key).ok().map(|bit| bit as u16);
        for &(point, symbol) in &maze.symbols {
            let cell = indexing.index_of(point);
            if let Some(&cost) = rules.costs.get(&symbol) {
                weights[cell] = cost;
            }
            match rules.features.get(&symbol) {
                Some(Feature::Key) => tiles[cell] = bit_of(symbol).map_or(Tile::Floor, Tile::Key),
                Some(&Feature::Door { key }) => {
                    tiles[cell] = bit_of(key).map_or(Tile::Outside, Tile::Door);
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
            cells.iter().for_each(|&cell| tiles[cell] = tile(letter));
        }
        Terrain {
            tiles,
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

    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.offsets.iter().map(move |&offset| cell.wrapping_add_signed(offset))
    }

    pub fn cells_with(&self, letter: u16) -> &[usize] {
        &self.letters[usize::from(letter)]
    }

    /// The other end of a portal.
    pub fn twin_of(&self, cell: usize, letter: u16) -> usize {
        let ends = self.cells_with(letter);
        if cell == ends[0] { ends[1] } else { ends[0] }
    }

    /// An index that no cell has.
    pub fn index_of_letter(&self, letter: u16) -> usize {
        self.tiles.len() + usize::from(letter)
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
