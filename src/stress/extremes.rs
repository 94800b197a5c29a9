//! The worst cases that a problem allows. They find an array, a queue or a type that is too small.
//!
//! A random maze is a poor test of size: its routes are short, its frontier is narrow, and the
//! search stops early. Each maze here is built to make the route, the frontier or the visited
//! area as large as it can be.

use super::generator::{Generator, Sides};
use crate::generate::{self, Family};
use crate::grid::{Direction, Grid, Maze, Point};
use crate::problem::{End, Problem, Role, Span, Word};
use crate::search::{Algorithm, Distances, Question};

/// A judge's time limit is for one large maze, or for several that add up to about one.
const CELLS_OF_MANY_CASES: usize = 1_000_000;

#[derive(Clone, Copy)]
pub enum Extreme {
    /// An open maze with one side as long as can be, and the others as short.
    Thin(Sides),
    Largest(Family, Entry),
    /// An open maze whose goal is walled in, so that the search visits everything.
    Sealed,
    /// An open maze with a mark wherever there may be one.
    FullOfMarks,
    MostCases,
    /// Every number of the header and of the cells is at the top of its range, or at the bottom.
    Numbers {
        highest: bool,
    },
}

/// Where the start is. The goal is then put as far from it as possible.
#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    TopLeft,
    BottomLeft,
    TopRight,
    BottomRight,
    Middle,
}

impl Extreme {
    pub fn all() -> Vec<Extreme> {
        use Entry::*;
        let mut all = vec![
            Extreme::Thin(Sides::flat(1, usize::MAX)),
            Extreme::Thin(Sides::flat(usize::MAX, 1)),
            Extreme::Thin(Sides { layers: usize::MAX, rows: 1, cols: 1 }),
        ];
        // The most cells visited, a long route, and the widest frontier.
        for family in [Family::Open, Family::SnakeRows, Family::Branching] {
            for entry in [TopLeft, BottomLeft, TopRight, BottomRight, Middle] {
                all.push(Extreme::Largest(family, entry));
            }
        }
        // The longest route of all, and the most regions.
        all.extend([Family::Zigzag, Family::Chessboard].map(|it| Extreme::Largest(it, TopLeft)));
        all.extend([Extreme::Sealed, Extreme::FullOfMarks, Extreme::MostCases]);
        all.extend([true, false].map(|highest| Extreme::Numbers { highest }));
        all
    }

    /// `None` if it does not apply to the problem.
    pub fn mazes(self, generator: &mut Generator<'_>) -> Option<Vec<Maze>> {
        let (problem, largest) = (generator.problem, Sides::cube(generator.largest_side()));
        let mut open_maze = |sides| generator.maze(Family::Open, sides).ok();
        let maze = match self {
            Extreme::Thin(sides) => open_maze(sides)?,
            Extreme::Largest(family, entry) => {
                let mut maze = generator.maze(family, largest).ok()?;
                if family == Family::SnakeRows {
                    wind_through_layers(&mut maze);
                }
                entered_at(entry, maze, problem)?
            }
            Extreme::Sealed => sealed(open_maze(largest)?)?,
            Extreme::FullOfMarks => full_of_marks(open_maze(largest)?, problem)?,
            Extreme::Numbers { highest } => with_numbers(open_maze(largest)?, problem, highest),
            Extreme::MostCases => return most_cases(generator),
        };
        Some(vec![maze])
    }
}

fn most_cases(generator: &mut Generator<'_>) -> Option<Vec<Maze>> {
    let count = generator.most_cases();
    if count == 1 {
        return None;
    }
    let sides = Sides::cube(generator.largest_side_within(CELLS_OF_MANY_CASES / count));
    let families = [Family::Open, Family::Braided].into_iter().cycle().take(count);
    families.map(|family| generator.maze(family, sides).ok()).collect()
}

/// Sets every number to the top of its range, or else to the bottom.
fn with_numbers(mut maze: Maze, problem: &Problem, highest: bool) -> Maze {
    let extreme = |span: Span| if highest { span.high } else { span.low };
    for (number, word) in maze.numbers.iter_mut().zip(problem.format().layout.skipped_words()) {
        if let Word::Number(span) = word {
            *number = extreme(span);
        }
    }
    maze.values.fill(problem.cell_values().map_or(0, extreme));
    maze
}

fn sealed(mut maze: Maze) -> Option<Maze> {
    let goal = *maze.goals.first()?;
    for step in &maze.steps {
        let neighbour = step.opposite().after(goal, maze.layer_size().rows);
        if maze.grid.size().contains(neighbour) {
            maze.grid.set(neighbour, false);
        }
    }
    Some(maze)
}

fn full_of_marks(mut maze: Maze, problem: &Problem) -> Option<Maze> {
    let mark = problem.format().marks().find(|&mark| !problem.format().requires(mark))?;
    let open_cells = maze.grid.size().points().filter(|&point| maze.grid.is_open(point));
    maze.symbols.extend(open_cells.map(|point| (point, mark)));
    Some(maze)
}

/// Walls up every other layer, except for a hole at alternate ends of the snake.
fn wind_through_layers(maze: &mut Maze) {
    let size = maze.layer_size();
    for layer in (1..maze.layers).step_by(2) {
        let is_at_far_end = layer % 4 == 1 || layer + 1 == maze.layers;
        let hole = if is_at_far_end { size.bottom_right() } else { Point::ORIGIN };
        for point in size.points() {
            maze.grid.set(Point { row: layer * size.rows + point.row, ..point }, point == hole);
        }
    }
}

/// Mirrors the maze, or moves its start to the middle. Then it moves the goal far away.
fn entered_at(entry: Entry, mut maze: Maze, problem: &Problem) -> Option<Maze> {
    let (format, size) = (problem.format(), maze.grid.size());
    let movable = |ends: &[End]| {
        ends.first().copied().filter(|end| *end == End::Given || end.mark().is_some())
    };
    if entry != Entry::TopLeft {
        let start = movable(&format.starts)?;
        mirror(&mut maze, entry);
        if entry == Entry::Middle {
            let rows = maze.layer_size().rows;
            let middle = Point { row: maze.layers / 2 * rows + rows / 2, col: size.cols / 2 };
            let around = Direction::ALL.into_iter().filter_map(|way| size.step(middle, way));
            let open = [middle].into_iter().chain(around).find(|&it| maze.grid.is_open(it));
            move_end(&mut maze, start, Role::Start, open.unwrap_or(middle));
        }
    }
    if let Some(goal) = movable(&format.goals) {
        generate::complete(problem, &mut maze).ok()?;
        let question = Question { distances: true, ..Question::LENGTH };
        let distances = Algorithm::Auto.ask(question, &mut maze.clone()).distances?;
        let reached = size.points().filter(|&point| distances.at(point) != Distances::NONE);
        move_end(&mut maze, goal, Role::Goal, reached.max_by_key(|&point| distances.at(point))?);
    }
    Some(maze)
}

fn mirror(maze: &mut Maze, entry: Entry) {
    let last = maze.grid.size().bottom_right();
    let mirrored = |Point { row, col }| match entry {
        Entry::TopLeft | Entry::Middle => Point { row, col },
        Entry::BottomLeft => Point { row: last.row - row, col },
        Entry::TopRight => Point { row, col: last.col - col },
        Entry::BottomRight => Point { row: last.row - row, col: last.col - col },
    };
    maze.grid = Grid::from_fn(maze.grid.size(), |point| maze.grid.is_open(mirrored(point)));
    maze.move_points(mirrored);
}

fn move_end(maze: &mut Maze, end: End, role: Role, cell: Point) {
    match (end.mark(), role) {
        (Some(mark), _) => {
            maze.symbols.retain(|&(_, symbol)| symbol != mark);
            maze.symbols.push((cell, mark));
        }
        (None, Role::Start) => maze.given_start = cell,
        (None, Role::Goal) => maze.given_goal = cell,
    }
}
