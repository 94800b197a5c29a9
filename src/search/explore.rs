//! Answers every question with breadth-first search.
//!
//! No question needs a search of its own. BFS passes each cell to a closure once, with its
//! distance. So a count is a closure that adds 1, and a table of distances is one that stores them.

use super::bfs::Visit;
use super::question::{Distances, Findings, Question, Target};
use crate::grid::{Maze, UNVISITED, Visited};

/// Either `bfs::search` (see `observer.rs`), or its faster twin (see `fast/queue.rs`).
pub trait BreadthFirst {
    /// Visits the cells within `limit` moves of a start, nearest first, until `stop` returns true.
    fn search(
        &mut self,
        visited: &mut Visited,
        starts: &[usize],
        limit: usize,
        stop: impl FnMut(Visit) -> bool,
    ) -> Option<Visit>;

    /// Tells a drawing that the next search fills a new region.
    fn begin_region(&mut self) {}
}

pub fn answer(question: Question, maze: &Maze, bfs: &mut impl BreadthFirst) -> Findings {
    let mut findings = if question.needs_whole_search() {
        search_everywhere(question, maze, bfs)
    } else if question.target == Target::NearestGoal {
        search_to_goal(question, maze, bfs)
    } else {
        Findings::default()
    };
    if question.regions {
        count_regions(question, maze, bfs, &mut findings);
    }
    findings
}

fn search_to_goal(question: Question, maze: &Maze, bfs: &mut impl BreadthFirst) -> Findings {
    let mut visited = Visited::new(maze);
    let starts = visited.indexes_of(maze.open_starts());
    let goals = visited.indexing.set_of(&maze.goals);
    let nearest = bfs.search(&mut visited, &starts, maze.limit, |visit| goals.contains(visit.cell));
    length_and_route(question, maze, &visited, nearest)
}

fn length_and_route(
    question: Question,
    maze: &Maze,
    visited: &Visited,
    nearest_goal: Option<Visit>,
) -> Findings {
    let mut findings = Findings::default();
    if let Some(goal) = nearest_goal {
        findings.moves = Some(goal.moves);
        if question.route {
            findings.route = Some(visited.route_to(goal.cell, maze));
        }
    }
    findings
}

/// Searches until the queue is empty, and counts on the way.
fn search_everywhere(question: Question, maze: &Maze, bfs: &mut impl BreadthFirst) -> Findings {
    let mut visited = Visited::new(maze);
    let starts = visited.indexes_of(maze.open_starts());
    let goal_cells = visited.indexing.set_of(&maze.goals);
    let mut distances = None;
    if question.distances {
        let moves = vec![Distances::NONE; visited.cells.len()];
        distances = Some(Distances { moves, indexing: visited.indexing, grid: maze.grid.clone() });
    }
    let mut reached = 0;
    let mut goals = 0;
    let mut farthest = 0;
    let mut nearest_goal = None;
    bfs.search(&mut visited, &starts, maze.limit, |visit| {
        reached += 1;
        farthest = visit.moves;
        if goal_cells.contains(visit.cell) {
            goals += 1;
            nearest_goal.get_or_insert(visit);
        }
        if let Some(distances) = &mut distances {
            distances.moves[visit.cell] = visit.moves as u32;
        }
        false
    });

    let mut findings = length_and_route(question, maze, &visited, nearest_goal);
    if question.target == Target::All && maze.reaches_all(reached) {
        findings.moves = Some(farthest);
    }
    Findings { reached, goals, distances, ..findings }
}

/// Each cell that is still unvisited starts a new region, and a search from it visits the rest.
fn count_regions(
    question: Question,
    maze: &Maze,
    bfs: &mut impl BreadthFirst,
    findings: &mut Findings,
) {
    let mut visited = Visited::new(maze);
    let Findings { regions, sizes, .. } = findings;
    for cell in 0..visited.cells.len() {
        if visited.cells[cell] == UNVISITED {
            let mut size = 0;
            bfs.begin_region();
            bfs.search(&mut visited, &[cell], Maze::NO_LIMIT, |_| {
                size += 1;
                false
            });
            regions.count += 1;
            regions.largest = regions.largest.max(size);
            if question.sizes {
                sizes.push(size);
            }
        }
    }
    sizes.sort_unstable();
}
