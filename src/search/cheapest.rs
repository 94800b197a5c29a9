//! Answers a question about a maze that has rules, with the search of `dijkstra.rs`.

use super::dijkstra::{self, Arrival, State};
use super::mistakes;
use super::observer::Observer;
use super::question::{Findings, Question};
use super::terrain::{Terrain, Tile};
use crate::grid::{Maze, Point, Rules};

pub fn answer(
    question: Question,
    maze: &Maze,
    rules: &Rules,
    observer: &mut impl Observer,
) -> Findings {
    let mut terrain = Terrain::new(maze, rules);
    let mut starts = starts(maze, rules, &terrain);
    mistakes::misread(rules, maze, &mut terrain, &mut starts);
    let goals = terrain.indexing.set_of(&maze.goals);

    let mut cheapest_from = |starts: &[Arrival]| {
        let mut visits = Vec::new();
        let stop = |arrival: Arrival| {
            observer.enter(arrival.state.cell);
            observer.leave(arrival.state.cell);
            if question.route {
                visits.push((arrival.state.cell, arrival.parent));
            }
            goals.contains(arrival.state.cell)
        };
        let goal = match rules.mistake {
            Some(mistake) => mistakes::search(mistake, &terrain, starts, stop),
            None => dijkstra::search(&terrain, starts, stop),
        }?;
        Some((goal.cost, trace_back(&visits, &terrain)))
    };
    let Some((moves, trail)) = cheapest_from(&starts) else { return Findings::default() };

    // `{cells}` also pays for the start. If the starts differ in that, another route may be best.
    let fee = |start: &Arrival| terrain.cost_of_move(start.state.cell, start.state.cell);
    starts.sort_by_key(fee);
    let groups = Vec::from_iter(starts.chunk_by(|left, right| fee(left) == fee(right)));
    let with_fee = if !question.pays_for_start || groups.len() == 1 {
        Some((moves + fee(&starts[0]), trail))
    } else if terrain.fire.is_empty() && maze.limit == usize::MAX {
        cheapest_from(&Vec::from_iter(starts.iter().map(|it| Arrival { cost: fee(it), ..*it })))
    } else {
        // The fee is not time that passes, so it must not count toward the fire or the limit.
        let totals = groups.into_iter().filter_map(|group| {
            cheapest_from(group).map(|(moves, trail)| (moves + fee(&group[0]), trail))
        });
        totals.min_by_key(|&(total, _)| total)
    };
    let (cells, trail) = with_fee.unwrap_or_default();
    let (moves, cost_with_start) = (Some(moves as usize), Some(cells as usize));
    Findings { moves, cost_with_start, trail, ..Findings::default() }
}

fn starts(maze: &Maze, rules: &Rules, terrain: &Terrain) -> Vec<Arrival> {
    let breaks_left = rules.breaks_in(maze) as u32;
    let start_at = |point| {
        let cell = terrain.indexing.index_of(point);
        let keys = if terrain.tiles[cell] == Tile::Key { terrain.key_for(cell) } else { 0 };
        Arrival { state: State { cell, keys, breaks_left }, cost: 0, parent: None }
    };
    maze.open_starts().map(start_at).collect()
}

/// The cells from a start to the last visit. Each visit is a cell and the number of its parent.
fn trace_back(visits: &[(usize, Option<u32>)], terrain: &Terrain) -> Vec<Point> {
    let (mut cells, mut visit) = (Vec::new(), visits.last());
    while let Some(&(cell, parent)) = visit {
        cells.push(cell);
        if terrain.tiles[cell] == Tile::Portal && parent.is_some() {
            cells.push(terrain.twin_of(cell));
        }
        visit = parent.map(|number| &visits[number as usize]);
    }
    cells.iter().rev().map(|&cell| terrain.indexing.point_of(cell)).collect()
}
