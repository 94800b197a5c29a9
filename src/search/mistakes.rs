//! Wrong on purpose: what a solution with one of the usual mistakes would find. `stress` uses this
//! to choose inputs on which the mistake shows, and to recognise it.

use super::dijkstra::{self, Arrival, State};
use super::terrain::{Terrain, Tile, spread_fire};
use crate::grid::{Feature, Maze, Mistake, Rules};
use std::collections::{HashSet, VecDeque};

/// Most mistakes are a right search of the wrong maze. This changes the maze to that one.
pub fn misread(rules: &Rules, maze: &Maze, terrain: &mut Terrain, starts: &mut [Arrival]) {
    let Some(mistake) = rules.mistake else { return };
    match mistake {
        Mistake::IgnoresCosts => terrain.weights.clear(),
        Mistake::NeverBreaks => starts.iter_mut().for_each(|start| start.state.breaks_left = 0),
        Mistake::IgnoresFire => terrain.fire.clear(),
        Mistake::MovesBeforeFire => {
            terrain.fire.iter_mut().for_each(|it| *it = it.saturating_add(1))
        }
        Mistake::OnlyFirstFire => {
            let fires = rules.symbols_of(Feature::Fire).flat_map(|it| maze.cells_with(it));
            terrain.fire = spread_fire(maze, Vec::from_iter(fires.min()));
        }
        _ => {}
    }
    for &(point, symbol) in &maze.symbols {
        let cell = terrain.indexing.index_of(point);
        let is_door = matches!(rules.features.get(&symbol), Some(Feature::Door { .. }));
        let is_first = || terrain.cells_like(cell)[0] == cell;
        terrain.tiles[cell] = match (mistake, terrain.tiles[cell]) {
            (Mistake::IgnoresDoors, _) if is_door => Tile::Floor,
            (Mistake::NeverOpensDoors, _) if is_door => Tile::Outside,
            (Mistake::OnlyFirstPortal, Tile::Portal) if !is_first() => Tile::Floor,
            (Mistake::OnlySecondPortal, Tile::Portal) if is_first() => Tile::Floor,
            (Mistake::IgnoresPortals, Tile::Portal) => Tile::Floor,
            (Mistake::IgnoresJumps, Tile::Jump) => Tile::Floor,
            (_, tile) => tile,
        };
    }
}

/// The other two mistakes use plain BFS where it is not enough.
pub fn search(
    mistake: Mistake,
    terrain: &Terrain,
    starts: &[Arrival],
    mut stop: impl FnMut(Arrival) -> bool,
) -> Option<Arrival> {
    let flag_of: fn(State) -> State = match mistake {
        Mistake::FirstArrival => |state| state,
        Mistake::OneFlagPerCell => |state| State { keys: 0, breaks_left: 0, ..state },
        _ => return dijkstra::search(terrain, starts, stop),
    };
    let mut visited: HashSet<_> = starts.iter().map(|start| flag_of(start.state)).collect();
    let mut queue = VecDeque::from(starts.to_vec());
    while let Some(here) = queue.pop_front() {
        if stop(here) {
            return Some(here);
        }
        for offset in terrain.offsets_with_jumps(here.state.cell) {
            let cell = here.state.cell.wrapping_add_signed(offset);
            if let Some(state) = dijkstra::enter(terrain, here.state, cell)
                && let Some(cost) = dijkstra::cost_after(terrain, here, cell, state)
                && visited.insert(flag_of(state))
            {
                queue.push_back(Arrival { state, cost, parent: None });
            }
        }
    }
    None
}
