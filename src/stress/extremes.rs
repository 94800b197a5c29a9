//! The worst that a problem allows. These find the array, the queue or the type that is too small.
//!
//! A random maze is a poor test of size: its routes are short, its frontier is narrow, and the
//! search stops early. Each maze here is built to make one of those as large as it can be.

use super::generator::Generator;
use super::trial::Trial;
use crate::generate::{Draft, Family};
use crate::grid::{Direction, Grid, Point};
use crate::problem::End;
use crate::search::{Algorithm, Distances, Question};

/// A solution's time limit is for one large maze, or for several that add up to about one.
const CELLS_OF_MANY_CASES: usize = 1 << 20;

#[derive(Clone, Copy)]
pub enum Extreme {
    /// The largest maze of a family, entered at a corner (0 to 3) or in the middle (4).
    Largest(Family, usize),
    /// An open maze whose goal is walled in, so that the search runs out.
    Sealed,
    /// An open maze with a mark wherever there may be one.
    Crowded,
    /// The longest layers, rows or columns (0 to 2), with the least of the others.
    Thin(usize),
    MostCases,
}

impl Extreme {
    pub fn all() -> impl Iterator<Item = Extreme> {
        // The most cells visited, a long route, and the widest frontier.
        let families = [Family::Open, Family::SnakeRows, Family::Branching];
        let entered = families
            .into_iter()
            .flat_map(|family| (0..5).map(move |entry| Extreme::Largest(family, entry)));
        // The longest route of all, and the most regions.
        let others = [Family::Zigzag, Family::Chessboard].map(|family| Extreme::Largest(family, 0));
        let thin = [2, 1, 0].map(Extreme::Thin);
        thin.into_iter().chain(entered).chain(others).chain([
            Extreme::Sealed,
            Extreme::Crowded,
            Extreme::MostCases,
        ])
    }

    pub fn trial(self, generator: &mut Generator<'_>) -> Option<Trial> {
        let (problem, side) = (generator.problem, generator.largest_side());
        let mut draft = match self {
            Extreme::Thin(long) => generator
                .draft(Family::Open, [0, 1, 2].map(|it| if it == long { usize::MAX } else { 1 }))?,
            Extreme::Largest(family, _) => generator.draft(family, [side; 3])?,
            Extreme::Sealed | Extreme::Crowded => generator.draft(Family::Open, [side; 3])?,
            Extreme::MostCases => {
                let share = (CELLS_OF_MANY_CASES / generator.most_cases()) as f64;
                let side = side
                    .min(if generator.has_layers() { share.cbrt() } else { share.sqrt() } as usize);
                let families = [Family::Open, Family::Braided]
                    .into_iter()
                    .cycle()
                    .take(generator.most_cases());
                let drafts = families
                    .map(|family| generator.draft(family, [side; 3]))
                    .collect::<Option<Vec<_>>>()?;
                return Trial::new(problem, Some(drafts).filter(|drafts| drafts.len() > 1)?);
            }
        };
        let starts = problem.format().starts.len();
        match self {
            Extreme::Largest(family, entry) => {
                if family == Family::SnakeRows {
                    wind_through_layers(&mut draft);
                }
                return entered_at(entry, draft, generator);
            }
            Extreme::Sealed => {
                let goal = *draft.spots.get(starts)?.first()?;
                let size = draft.grid.size();
                let steps = problem.format().steps_in(draft.layers);
                let around =
                    steps.iter().map(|step| step.opposite().after(goal, size.rows / draft.layers));
                around
                    .filter(|&point| size.contains(point))
                    .for_each(|point| draft.grid.set(point, false));
            }
            Extreme::Crowded => {
                let every = problem.format().ends().position(|end| matches!(end, End::Every(_)))?;
                draft.spots[every] =
                    draft.grid.size().points().filter(|&point| draft.grid.is_open(point)).collect();
            }
            Extreme::Thin(_) | Extreme::MostCases => {}
        }
        Trial::new(problem, vec![draft])
    }
}

/// Walls up every other layer, but for a hole at alternate ends of the snake.
fn wind_through_layers(draft: &mut Draft) {
    let size = draft.layer_size();
    for layer in (1..draft.layers).step_by(2) {
        let hole = if layer % 4 == 1 || layer + 1 == draft.layers {
            size.bottom_right()
        } else {
            Point::ORIGIN
        };
        for point in size.points() {
            draft.grid.set(Point { row: layer * size.rows + point.row, ..point }, point == hole);
        }
    }
}

/// Mirrors the maze or moves its start, and then puts the goal as far away as can be.
fn entered_at(entry: usize, mut draft: Draft, generator: &Generator<'_>) -> Option<Trial> {
    let (problem, size) = (generator.problem, draft.grid.size());
    let (starts, goals) = (&problem.format().starts, &problem.format().goals);
    let can_move =
        |ends: &[End]| matches!(ends.first(), Some(End::Given | End::Mark(_) | End::Every(_)));
    if entry > 0 && !can_move(starts) {
        return None;
    }
    let mirrored = |Point { row, col }| Point {
        row: if entry & 1 == 0 { row } else { size.rows - 1 - row },
        col: if entry & 2 == 0 { col } else { size.cols - 1 - col },
    };
    draft.grid = Grid::from_fn(size, |point| draft.grid.is_open(mirrored(point))).ok()?;
    draft.spots.iter_mut().flatten().for_each(|spot| *spot = mirrored(*spot));
    if entry == 4 {
        let rows = draft.layer_size().rows;
        let middle = Point { row: draft.layers / 2 * rows + rows / 2, col: size.cols / 2 };
        let around = Direction::ALL.into_iter().filter_map(|way| size.step(middle, way));
        draft.spots[0] = vec![
            [middle].into_iter().chain(around).find(|&it| draft.grid.is_open(it)).unwrap_or(middle),
        ];
    }
    if can_move(goals) {
        draft.settle(problem).ok()?;
        let maze = Trial::unchecked(problem, vec![draft.clone()])?.mazes(problem).pop()?;
        let found = Algorithm::Bfs
            .ask(Question { distances: true, ..Question::LENGTH }, maze)
            .ok()?
            .distances?;
        let far = |point: &Point| {
            Some(found.row(point.row)[point.col]).filter(|&moves| moves != Distances::NONE)
        };
        draft.spots[starts.len()] = vec![size.points().max_by_key(far)?];
    }
    Trial::new(problem, vec![draft])
}
