//! The worst cases that a problem allows. They find an array, a queue or a type that is too small.
//!
//! A random maze is a poor test of size: its routes are short, its frontier is narrow, and the
//! search stops early. Each maze here is built to make the route, the frontier or the visited
//! area as large as it can be.

use super::generator::{Generator, nearest_sides};
use crate::generate::{self, Family, MAX_MARKS, values};
use crate::grid::{Direction, Grid, Maze, Point, Sides};
use crate::problem::{Case, End, Feature, Problem, Role, Span};
use crate::search::{Algorithm, Distances, Question};

#[derive(Clone, Copy)]
pub enum Extreme {
    /// An open maze with one side as long as can be, and the others as short.
    Thin(Sides),
    Largest(Family, Entry),
    /// An open maze whose goal is walled in, so that the search visits everything.
    Sealed,
    /// An open maze with a mark wherever there may be one.
    FullOfMarks,
    /// As many cases as can be, and then as large as can be.
    MostCases,
    /// Cases of the largest size, and then as many as can be.
    LargestCases,
    /// A corridor of one value winds through a second one, from a lone cell of a third. Each is
    /// chosen from the lowest value, a middle one and the highest.
    Corridor([usize; 3]),
    /// Every number of the header and of the cells is at this end of its range.
    Numbers(fn(Span) -> i64),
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
        use {Entry::*, Extreme::*};
        let mut all = vec![Thin(Sides::flat(1, usize::MAX)), Thin(Sides::flat(usize::MAX, 1))];
        all.push(Thin(Sides { layers: usize::MAX, rows: 1, cols: 1 }));
        // The most cells visited, a long route, and the widest frontier.
        for family in [Family::Open, Family::SnakeRows, Family::Branching] {
            let entries = [TopLeft, BottomLeft, TopRight, BottomRight, Middle];
            all.extend(entries.map(|entry| Largest(family, entry)));
        }
        // The longest route of all, and the most regions.
        all.extend([Family::Zigzag, Family::Chessboard].map(|it| Largest(it, TopLeft)));
        all.extend([Sealed, FullOfMarks, MostCases, LargestCases]);
        all.extend([Numbers(|span| span.high), Numbers(|span| span.low)]);
        let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        all.extend(orders.map(Corridor));
        all
    }

    /// `None` if it does not apply to the problem.
    pub fn cases(self, generator: &mut Generator<'_>) -> Option<Vec<Case>> {
        let (problem, largest) = (generator.problem, generator.problem.constraints().largest);
        let mut open_maze = |sides| generator.case(Family::Open, sides).ok();
        let maze = match self {
            Extreme::Thin(sides) => open_maze(sides)?,
            Extreme::Largest(family, entry) => {
                let mut maze = generator.case(family, largest).ok()?;
                // Fire, doors or short cuts would end the search early, so most of these mazes go without.
                maze.symbols.retain(|&(_, it)| entry == Entry::Middle || !is_obstacle(problem, it));
                if family == Family::SnakeRows {
                    wind_through_layers(&mut maze);
                }
                entered_at(entry, maze, problem)?
            }
            Extreme::Sealed => sealed(open_maze(largest)?, problem)?,
            Extreme::FullOfMarks => full_of_marks(open_maze(largest)?, problem)?,
            Extreme::Numbers(end) => with_numbers(open_maze(largest)?, problem, end),
            Extreme::Corridor(order) => corridor(generator, order)?,
            Extreme::MostCases => return many_cases(generator, sides_for_most_cases(generator)),
            Extreme::LargestCases => return many_cases(generator, largest),
        };
        Some(vec![maze])
    }
}

/// Whether it may stop or shorten a route, and a maze can do without it.
fn is_obstacle(problem: &Problem, symbol: char) -> bool {
    let feature = problem.format().legend.feature_of(symbol);
    feature.is_some_and(|it| it != Feature::Key)
        && problem.format().legend.count_of(symbol).is_some_and(|count| count.allows(0))
}

fn sides_for_most_cases(generator: &Generator<'_>) -> Sides {
    let (problem, count) = (generator.problem, generator.most_cases(generator.smallest));
    let Sides { layers, rows, cols } = problem.constraints().largest;
    let cubes =
        (1..=layers.max(rows).max(cols)).map(|side| Sides { layers: side, rows: side, cols: side });
    let allowed = cubes.map(|cube| nearest_sides(problem, cube));
    allowed.take_while(|&it| generator.most_cases(it) == count).last().unwrap_or(generator.smallest)
}

fn many_cases(generator: &mut Generator<'_>, sides: Sides) -> Option<Vec<Case>> {
    let count = generator.most_cases(sides);
    if count == 1 {
        return None;
    }
    // One case without a route would spoil the input, if the problem promises one.
    let problem = generator.problem;
    let families = [Family::Open, Family::Braided, Family::SnakeRows];
    let mazes = families.into_iter().flat_map(|family| generator.case(family, sides));
    let mazes = Vec::from_iter(mazes.filter(|it| generate::check(problem, it).is_ok()).take(2));
    Some(mazes.iter().cycle().take(count).cloned().collect())
}

fn corridor(generator: &mut Generator<'_>, order: [usize; 3]) -> Option<Case> {
    let (problem, span) = (generator.problem, values::range(generator.problem.format())?);
    let mut maze = generator.case(Family::Open, problem.constraints().largest).ok()?;
    let middle = span.clamp(span.low.saturating_add(1).max(0));
    let [inside, outside, lone] = order.map(|index| [span.low, middle, span.high][index]);
    let layer = Family::SnakeRows.grid(maze.layer_size(), &mut generator.random);
    let is_on_snake = |it: Point| layer.is_open(Point { row: it.row % layer.size().rows, ..it });
    let mut shape = Case::new(Grid::from_fn(maze.grid.size(), is_on_snake), maze.layers);
    wind_through_layers(&mut shape);
    values::set(problem.format(), &mut maze, |point| match point {
        Point::ORIGIN => lone,
        _ if shape.grid.is_open(point) => inside,
        _ => outside,
    });
    Some(maze)
}

/// Sets every number to the `extreme` of its range.
fn with_numbers(mut maze: Case, problem: &Problem, extreme: fn(Span) -> i64) -> Case {
    for (word, span) in problem.format().layout.ranged_words() {
        maze.set_number(word, extreme(span));
    }
    maze.limit = extreme(problem.constraints().limits_for(maze.grid.size().cells())) as usize;
    let value = values::range(problem.format()).map_or(0, extreme);
    values::set(problem.format(), &mut maze, |_| value);
    maze
}

fn sealed(mut maze: Case, problem: &Problem) -> Option<Case> {
    let goal = *problem.format().cells_of(Role::Goal, &maze).ok()?.first()?;
    for step in problem.format().steps_in(maze.layers) {
        let neighbour = step.opposite().after(goal, maze.layer_size().rows);
        if maze.grid.size().contains(neighbour) {
            maze.grid.set(neighbour, false);
        }
    }
    Some(maze)
}

fn full_of_marks(mut maze: Case, problem: &Problem) -> Option<Case> {
    let format = problem.format();
    // Many cells with one jump letter make a careless search quadratic.
    let jumps = format.legend.symbols_of(Feature::Jump);
    let mark = jumps.chain(format.legend.ends()).find(|&mark| !format.legend.is_required(mark))?;
    maze.symbols.retain(|&(_, symbol)| !format.legend.has_rule(symbol));
    let room = generate::MarkRoom::new(problem, &maze).ok()?;
    let has_room = |cell| !format.legend.has_rule(mark) || room.has(cell);
    let open_cells =
        maze.grid.size().points().filter(|&point| maze.grid.is_open(point) && has_room(point));
    let open_cells = Vec::from_iter(open_cells.take(MAX_MARKS));
    maze.symbols.extend(open_cells.into_iter().map(|point| (point, mark)));
    Some(maze)
}

/// Walls up every other layer, except for a hole at alternate ends of the snake.
fn wind_through_layers(maze: &mut Case) {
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
fn entered_at(entry: Entry, mut maze: Case, problem: &Problem) -> Option<Case> {
    let (format, size) = (problem.format(), maze.grid.size());
    let is_movable = |end: &&End| **end == End::Given || end.symbol().is_some();
    if entry != Entry::TopLeft {
        let start = *format.starts.first().filter(is_movable)?;
        mirror(&mut maze, entry);
        if entry == Entry::Middle {
            let rows = maze.layer_size().rows;
            let middle = Point { row: maze.layers / 2 * rows + rows / 2, col: size.cols / 2 };
            let around = Direction::ALL.into_iter().filter_map(|way| size.step(middle, way));
            let open = [middle].into_iter().chain(around).find(|&it| maze.grid.is_open(it));
            move_end(&mut maze, start, Role::Start, open.unwrap_or(middle));
        }
    }
    if let Some(&goal) = format.goals.first().filter(is_movable) {
        generate::complete(problem, &mut maze).ok()?;
        let (cell, _) = farthest_cell(&format.maze_of(&maze).ok()?)?;
        move_end(&mut maze, goal, Role::Goal, cell);
    }
    Some(maze)
}

/// The cell that takes the most moves to reach, and those moves.
pub fn farthest_cell(maze: &Maze) -> Option<(Point, usize)> {
    let question = Question { distances: true, ..Question::LENGTH };
    let distances = Algorithm::Auto.ask(question, &mut maze.clone()).distances?;
    let reached = maze.grid.size().points().filter(|&it| distances.at(it) != Distances::NONE);
    reached.map(|cell| (cell, distances.at(cell) as usize)).max_by_key(|&(_, moves)| moves)
}

fn mirror(maze: &mut Case, entry: Entry) {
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

fn move_end(maze: &mut Case, end: End, role: Role, cell: Point) {
    match (end.symbol(), role) {
        (Some(mark), _) => {
            maze.symbols.retain(|&(_, symbol)| symbol != mark);
            maze.symbols.push((cell, mark));
        }
        (None, Role::Start) => maze.given_start = cell,
        (None, Role::Goal) => maze.given_goal = cell,
    }
}
