//! What the unit tests share: seeded mazes, and a solver too plain to be wrong.

use crate::generate::Family;
use crate::grid::{Grid, Maze, Point, Route, Size, Step};
use crate::problem::{Problem, Settings, built_in};
use crate::support::random::Random;

/// Lowers distances until no neighbour offers a better one. No queue, no border, no bit tricks.
pub fn fewest_moves(maze: &Maze) -> Option<usize> {
    let Size { rows, cols } = maze.grid.size();
    let mut moves = vec![vec![usize::MAX; cols]; rows];
    for start in maze.starts.iter().filter(|&&start| maze.grid.is_open(start)) {
        moves[start.row][start.col] = 0;
    }
    let mut open: Vec<_> = maze.grid.size().points().filter(|&p| maze.grid.is_open(p)).collect();
    let mut changed = true;
    while changed {
        changed = false;
        for &Point { row, col } in &open {
            let (above, left) = (row.saturating_sub(1), col.saturating_sub(1));
            let (below, right) = ((row + 1).min(rows - 1), (col + 1).min(cols - 1));
            let near = moves[above][col]
                .min(moves[below][col])
                .min(moves[row][left])
                .min(moves[row][right]);
            if near.saturating_add(1) < moves[row][col] {
                (moves[row][col], changed) = (near + 1, true);
            }
        }
        open.reverse();
    }
    maze.goals
        .iter()
        .map(|goal| moves[goal.row][goal.col])
        .min()
        .filter(|&moves| moves < usize::MAX)
}

pub fn corner_to_corner(grid: Grid) -> Maze {
    let (starts, goals) = (vec![Point::ORIGIN], vec![grid.size().bottom_right()]);
    Maze { starts, goals, steps: Step::STRAIGHT.into(), ..Maze::new(grid, 1) }
}

pub fn open_maze(rows: usize, cols: usize) -> Maze {
    corner_to_corner(Grid::from_fn(Size { rows, cols }, |_| true))
}

/// Every maze of up to 4x4 cells.
pub fn tiny_mazes() -> impl Iterator<Item = Maze> {
    (1..=4).flat_map(|rows| (1..=4).map(move |cols| Size { rows, cols })).flat_map(|size| {
        (0..1u32 << size.cells()).map(move |bits| {
            corner_to_corner(Grid::from_fn(size, |p| bits >> (p.row * size.cols + p.col) & 1 == 1))
        })
    })
}

/// Of any family, and often with a few cells flipped to open a short cut or seal a corridor.
pub fn random_grid(random: &mut Random, size: Size) -> Grid {
    let mut grid = Family::any(random).grid(size, random);
    for _ in 0..random.pick(&[0, 0, 1, 4]) {
        let point = Point { row: random.below(size.rows), col: random.below(size.cols) };
        grid.set(point, !grid.is_open(point));
    }
    grid
}

/// Ends are anywhere, and now and then there are several starts or a wall on an end.
pub fn random_maze(random: &mut Random, size: Size) -> Maze {
    let mut maze = corner_to_corner(random_grid(random, size));
    let anywhere =
        |random: &mut Random| Point { row: random.below(size.rows), col: random.below(size.cols) };
    if random.chance(75) {
        maze.goals = vec![anywhere(random)];
        maze.starts = (0..random.pick(&[1, 1, 1, 2, 5])).map(|_| anywhere(random)).collect();
        maze.starts.sort();
        maze.starts.dedup();
    }
    if random.chance(90) {
        maze.starts.iter().chain(&maze.goals).for_each(|&end| maze.grid.set(end, true));
    }
    maze
}

/// With any steps, layers, limit and number of goals.
pub fn varied_maze(random: &mut Random, layer: Size) -> Maze {
    let layers = random.pick(&[1, 1, 1, 1, 1, 2, 3]);
    let size = layer.stacked(layers);
    let mut maze = Maze { layers, ..random_maze(random, size) };
    let [up, down, left, right] = Step::STRAIGHT;
    maze.steps = match random.below(8) {
        0 => Step::KING.into(),
        1 => Step::KNIGHT.into(),
        2 => vec![down, right],
        3 => vec![right, down, left, up],
        _ => Step::STRAIGHT.into(),
    };
    if layers > 1 {
        maze.steps.extend(Step::STAIRS);
    }
    if random.chance(40) {
        maze.limit = random.below(size.rows + size.cols);
    }
    for _ in 0..random.pick(&[0, 0, 0, 1, 6]) {
        maze.goals.push(Point { row: random.below(size.rows), col: random.below(size.cols) });
    }
    if random.chance(5) {
        maze.goals.extend(&maze.starts);
    }
    maze.goals.sort();
    maze.goals.dedup();
    maze
}

/// Mazes of every width across several word boundaries, `each` of them a width.
pub fn mazes_of_every_width(seed: u64, each: usize) -> impl Iterator<Item = Maze> {
    let mut random = Random::new(seed);
    (1..=260).flat_map(move |cols| vec![cols; each]).map(move |cols| {
        let tallest = random.pick(&[4, 20, 70]);
        let rows = 1 + random.below(tallest);
        random_maze(&mut random, Size { rows, cols })
    })
}

pub fn rows_of(grid: &Grid) -> Vec<String> {
    let cell = |row, col| if grid.is_open(Point { row, col }) { '.' } else { '#' };
    (0..grid.size().rows)
        .map(|row| (0..grid.size().cols).map(|col| cell(row, col)).collect())
        .collect()
}

pub fn describe(maze: &Maze) -> String {
    format!("from {:?} to {:?} in\n{}", maze.starts, maze.goals, rows_of(&maze.grid).join("\n"))
}

/// From an ID, or from the lines of a problem file with `;` between them.
pub fn problem(text: &str) -> Problem {
    let settings = built_in(text)
        .map_or(Settings::parse("test", &text.replace("; ", "\n")), |it| it.settings());
    Problem::new(settings.unwrap()).unwrap()
}

/// Two routes can split the same steps into different runs, so this compares their cells.
impl PartialEq for Route {
    fn eq(&self, other: &Route) -> bool {
        self.points().eq(other.points())
    }
}
