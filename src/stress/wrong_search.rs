//! Wrong on purpose: what a solution with one of the usual mistakes in a rule would find.
//!
//! Most mistakes are a right search of the wrong maze, so they only change the maze or its terrain.
//! The other two use plain BFS where it is not enough.

use crate::grid::{Breaks, Costs, Maze, Rules};
use crate::search::cheapest::{self, Dijkstra, StateSearch};
use crate::search::dijkstra::{self, Arrival, State};
use crate::search::terrain::{Terrain, Tile};
use crate::search::{Findings, Question, Unobserved};
use std::collections::{HashSet, VecDeque};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    IgnoresCosts,
    FirstArrival,
    NeverBreaks,
    OneFlagPerCell,
    IgnoresDoors,
    NeverOpensDoors,
    IgnoresFire,
    MovesBeforeFire,
    BurnsFireproof,
    IgnoresPortals,
    OnlyFirstPortal,
    OnlySecondPortal,
    IgnoresJumps,
}

impl Mistake {
    /// The maze as a solution with this mistake sees it.
    pub fn terrain_of(self, maze: &Maze) -> Terrain {
        let mut rules = maze.rules.as_deref().cloned().unwrap_or_default();
        self.misread_rules(&mut rules);
        let mut terrain = Terrain::new(maze, &rules);
        self.misread_terrain(&rules, &mut terrain);
        terrain
    }

    pub fn ask(self, question: Question, maze: &Maze) -> Findings {
        let terrain = self.terrain_of(maze);
        let flag_of = match self {
            Mistake::FirstArrival => whole_state,
            Mistake::OneFlagPerCell => cell_alone,
            _ => return cheapest::answer(question, maze, &terrain, &Dijkstra, &mut Unobserved),
        };
        cheapest::answer(question, maze, &terrain, &PlainBfs { flag_of }, &mut Unobserved)
    }

    fn misread_rules(self, rules: &mut Rules) {
        match self {
            Mistake::IgnoresCosts => rules.costs = Costs::One,
            Mistake::NeverBreaks => rules.breaks = Breaks::AtMost(0),
            Mistake::IgnoresDoors => {
                rules.keys.clear();
                rules.locked_doors.clear();
            }
            Mistake::NeverOpensDoors => {
                for key in rules.keys.drain(..) {
                    rules.locked_doors.extend(key.doors);
                }
            }
            Mistake::IgnoresFire => rules.fires.clear(),
            Mistake::BurnsFireproof => rules.fireproof.clear(),
            Mistake::IgnoresPortals => rules.portals.clear(),
            Mistake::IgnoresJumps => rules.jumps.clear(),
            _ => {}
        }
    }

    /// No right maze has a fire that is late, or a portal that works one way.
    fn misread_terrain(self, rules: &Rules, terrain: &mut Terrain) {
        if self == Mistake::MovesBeforeFire {
            for arrival in &mut terrain.fire {
                *arrival = arrival.saturating_add(1);
            }
        }
        for portal in &rules.portals {
            let dead_end = match self {
                Mistake::OnlyFirstPortal => portal.second,
                Mistake::OnlySecondPortal => portal.first,
                _ => return,
            };
            terrain.tiles[terrain.indexing.index_of(dead_end)] = Tile::Floor;
        }
    }
}

/// A search with an ordinary queue, whatever the moves cost.
struct PlainBfs {
    /// The part of a state that it marks as visited.
    flag_of: fn(State) -> State,
}

fn whole_state(state: State) -> State {
    state
}

fn cell_alone(state: State) -> State {
    State { keys: 0, breaks_left: 0, ..state }
}

impl StateSearch for PlainBfs {
    fn search(
        &self,
        terrain: &Terrain,
        starts: &[Arrival],
        mut stop: impl FnMut(Arrival) -> bool,
    ) -> Option<Arrival> {
        let flag_of = self.flag_of;
        let mut visited: HashSet<State> = starts.iter().map(|start| flag_of(start.state)).collect();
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
}
