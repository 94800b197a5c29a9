//! The questions that need the whole search, and not only its way to a goal.
//!
//! None needs a search of its own. BFS shows each cell once, with its moves, so a count is a
//! closure that adds 1, and the distances are a closure that writes the moves down.

use super::Observer;
use super::bfs::Bfs;
use super::question::{Distances, Findings, Question, Regions, Target};
use crate::grid::{Maze, UNVISITED};
use crate::support::error::Result;
use crate::support::memory;

/// Lets the search run out, and keeps count on the way.
pub fn flood(question: Question, maze: &Maze, observer: &mut impl Observer) -> Result<Findings> {
    let mut bfs = Bfs::new(maze, maze.open_starts(), observer)?;
    let places = bfs.visited.places;
    let is_goal = bfs.visited.test_for(&maze.goals)?;
    let length = if question.distances { bfs.visited.cells.len() } else { 0 };
    let mut distances = memory::filled(Distances::NONE, length)?;
    let (mut reached, mut goals, mut nearest, mut farthest) = (0, 0, None, 0);
    bfs.run(maze.limit, observer, |(cell, moves)| {
        (reached, farthest) = (reached + 1, moves);
        if is_goal(cell) {
            goals += 1;
            nearest.get_or_insert((cell, moves));
        }
        if let Some(distance) = distances.get_mut(cell) {
            *distance = moves as u32;
        }
        false
    })?;
    Ok(Findings {
        moves: match question.target {
            Target::All => (reached == maze.grid.open_cells()).then_some(farthest),
            _ => nearest.map(|(_, moves)| moves),
        },
        route: nearest
            .filter(|_| question.route)
            .map(|arrival| bfs.route_to(arrival, maze))
            .transpose()?,
        reached,
        goals,
        distances: Some(Distances { moves: distances, places, size: maze.grid.size() }),
        ..Findings::default()
    })
}

/// Each cell that no search has come to yet starts a region, and a search from it finds the rest.
pub fn regions(maze: &Maze, observer: &mut impl Observer) -> Result<Regions> {
    let mut bfs = Bfs::new(maze, std::iter::empty(), observer)?;
    let mut regions = Regions::default();
    for cell in 0..bfs.visited.cells.len() {
        if bfs.visited.cells[cell] == UNVISITED {
            let mut size = 0;
            observer.begin_region();
            bfs.set_out(cell, observer)?;
            bfs.run(usize::MAX, observer, |_| {
                size += 1;
                false
            })?;
            regions = Regions { count: regions.count + 1, largest: regions.largest.max(size) };
        }
    }
    Ok(regions)
}
