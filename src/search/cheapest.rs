//! Answers a question about a maze that has rules, with the search of `dijkstra.rs`.
//!
//! `{moves}` is the cost of the cells that a route enters. `{cells}` adds the cost of the cell
//! where it starts. If the starts differ in that cost, the two may come from different routes:
//!
//! ```text
//!   cost   9 0 5 1 1      From the left start, {moves} is 0 + 5 = 5 and {cells} is 9 + 5 = 14.
//!   end    S   G   S      From the right one, {moves} is 1 + 5 = 6 and {cells} is 1 + 6 = 7.
//!                         So the least {moves} is 5, and the least {cells} is 7.
//! ```

use super::dijkstra::{self, Arrival, State};
use super::observer::Observer;
use super::paid_starts::{self, Paid};
use super::question::{Findings, Question};
use super::terrain::{Terrain, Tile};
use crate::grid::{Maze, Point, Route};

/// A way to search the states of a terrain, with the arguments of `dijkstra::search`.
pub trait StateSearch {
    fn search(
        &self,
        terrain: &Terrain,
        starts: &[Arrival],
        stop: impl FnMut(Arrival) -> bool,
    ) -> Option<Arrival>;
}

pub struct Dijkstra;

impl StateSearch for Dijkstra {
    fn search(
        &self,
        terrain: &Terrain,
        starts: &[Arrival],
        stop: impl FnMut(Arrival) -> bool,
    ) -> Option<Arrival> {
        dijkstra::search(terrain, starts, stop)
    }
}

/// A route to a goal.
#[derive(Default)]
struct Found {
    cost: u64,
    /// Its cells, if the question asks for them.
    trail: Vec<Point>,
}

/// A cell that the search has taken from its queue.
struct Visit {
    cell: usize,
    /// The visit that it came from, as an index into the list of all visits.
    parent: Option<u32>,
}

/// Searches for the least `{moves}`, and again for the least `{cells}` if its route may differ.
pub fn answer(
    question: Question,
    maze: &Maze,
    terrain: &Terrain,
    search: &impl StateSearch,
    observer: &mut impl Observer,
) -> Findings {
    let mut router = Router { question, maze, terrain, search, observer };
    let starts: Vec<Arrival> = maze.open_starts().map(|point| start_at(point, terrain)).collect();
    let Some(found) = router.cheapest_from(&starts) else { return Findings::default() };

    let moves = found.cost;
    let first_cost = cost_of_start(&starts[0], terrain);
    let starts_cost_the_same =
        starts.iter().all(|start| cost_of_start(start, terrain) == first_cost);
    let with_start = if starts_cost_the_same || !question.pays_for_start {
        Found { cost: moves + first_cost, trail: found.trail }
    } else {
        router.cheapest_with_start(starts).unwrap_or_default()
    };
    Findings {
        moves: Some(moves as usize),
        cost_with_start: Some(with_start.cost as usize),
        route: Route::through(&with_start.trail, &maze.steps, maze.layer_size().rows),
        trail: with_start.trail,
        ..Findings::default()
    }
}

fn start_at(point: Point, terrain: &Terrain) -> Arrival {
    let cell = terrain.indexing.index_of(point);
    let keys = if terrain.tiles[cell] == Tile::Key { terrain.key_for(cell) } else { 0 };
    Arrival { state: State { cell, keys, breaks_left: terrain.breaks }, cost: 0, parent: None }
}

/// A move from the start to itself costs what that cell costs, or 0 if only climbs are paid for.
fn cost_of_start(start: &Arrival, terrain: &Terrain) -> u64 {
    terrain.cost_of_move(start.state.cell, start.state.cell)
}

/// Searches one maze, from whichever starts it is given.
struct Router<'a, S, O> {
    question: Question,
    maze: &'a Maze,
    terrain: &'a Terrain,
    search: &'a S,
    observer: &'a mut O,
}

impl<S: StateSearch, O: Observer> Router<'_, S, O> {
    fn cheapest_from(&mut self, starts: &[Arrival]) -> Option<Found> {
        let mut visits = Vec::new();
        let stop = stop_at_goal(self.question, self.maze, self.terrain, self.observer, &mut visits);
        let goal = self.search.search(self.terrain, starts, stop)?;
        Some(Found { cost: goal.cost, trail: trace_back(&visits, self.terrain) })
    }

    /// The best route when each start has a cost of its own, which the total includes.
    fn cheapest_with_start(&mut self, mut starts: Vec<Arrival>) -> Option<Found> {
        let terrain = self.terrain;
        let is_against_time = !terrain.fire.is_empty() || self.maze.limit != Maze::NO_LIMIT;
        if !is_against_time {
            for start in &mut starts {
                start.cost = cost_of_start(start, terrain);
            }
            return self.cheapest_from(&starts);
        }

        // The cost of a start must not count toward the fire or the limit, so it is kept apart.
        let starts: Vec<Paid> = starts
            .iter()
            .map(|start| Paid { arrival: *start, price: cost_of_start(start, terrain) })
            .collect();
        let mut visits = Vec::new();
        let stop = stop_at_goal(self.question, self.maze, terrain, self.observer, &mut visits);
        let goal = paid_starts::search(terrain, &starts, stop)?;
        Some(Found { cost: goal.total(), trail: trace_back(&visits, terrain) })
    }
}

/// The closure that a search calls on each arrival. It shows the arrival to the observer, notes it
/// in `visits` if the route is wanted, and returns true at a goal.
fn stop_at_goal(
    question: Question,
    maze: &Maze,
    terrain: &Terrain,
    observer: &mut impl Observer,
    visits: &mut Vec<Visit>,
) -> impl FnMut(Arrival) -> bool {
    let goals = terrain.indexing.set_of(&maze.goals);
    move |arrival| {
        let cell = arrival.state.cell;
        observer.enter(cell);
        observer.leave(cell);
        if question.route {
            visits.push(Visit { cell, parent: arrival.parent });
        }
        goals.contains(cell)
    }
}

/// The cells from a start to the last visit.
fn trace_back(visits: &[Visit], terrain: &Terrain) -> Vec<Point> {
    let mut cells = Vec::new();
    let mut next = visits.last();
    while let Some(visit) = next {
        cells.push(visit.cell);
        // A route that is on a portal has come through its twin, unless it started there.
        if terrain.tiles[visit.cell] == Tile::Portal && visit.parent.is_some() {
            cells.push(terrain.twin_of(visit.cell));
        }
        next = visit.parent.map(|number| &visits[number as usize]);
    }
    cells.iter().rev().map(|&cell| terrain.indexing.point_of(cell)).collect()
}
