//! The mistakes whose output cannot be predicted. Each is recognised by the kind of input on which
//! the program fails, and the kind on which it passes.

use super::prober::{ENOUGH, LONGEST_PROBE, Prober, is_wide, require};
use crate::generate::Family;
use crate::grid::{Maze, Point, Sides, Size};
use crate::judge::{Ending, RouteChecker, tidy};
use crate::stress::trial::{Trial, fewest_moves};

/// In these mazes there is only one route between two cells.
const WITHOUT_LOOPS: &[Family] =
    &[Family::Kruskal, Family::Backtracker, Family::SnakeRows, Family::SnakeCols];

/// Detected from a stack-overflow message on stderr.
pub fn deep_recursion(prober: &Prober<'_>) -> Option<String> {
    let stderr = &prober.failing_run.stderr;
    require(stderr.contains("RecursionError") || stderr.contains("StackOverflowError"))?;
    require(prober.passes_all(prober.probes().take(ENOUGH)))?;
    Some("its recursion goes as deep as the maze is large; use a queue, or raise the limit on recursion.".into())
}

pub fn start_is_goal(prober: &Prober<'_>) -> Option<String> {
    let starts_on_goal = |maze: &Maze| maze.open_starts().any(|start| maze.is_goal(start));
    // A program that is wrong on all thin mazes has another mistake.
    let is_other_thin_maze = |maze: &Maze| !starts_on_goal(maze) && !is_wide(maze);
    require(starts_on_goal(&prober.failing_maze()?))?;
    require(prober.probes_where(starts_on_goal).take(4).all(|probe| prober.fails(probe)))?;
    require(prober.passes_all(prober.probes_where(|maze| !starts_on_goal(maze)).take(ENOUGH)))?;
    require(prober.passes_all(prober.probes_where(is_other_thin_maze).take(8)))?;
    Some("it goes wrong when the start is the goal; test for the goal when a cell leaves the queue, the first one too.".into())
}

/// Each case is right alone. In one input, the first is still right but a later one is wrong.
pub fn leftover_state(prober: &Prober<'_>) -> Option<String> {
    let mazes = &prober.failing.cases;
    let with_one_more_case =
        prober.probes().take(8).flat_map(|probe| prober.trial([&mazes[..], &probe.cases].concat()));
    let shows_it = |trial: &Trial| fails_only_together(prober, trial) == Some(true);
    require(mazes.len() > 1 && shows_it(prober.failing))?;
    require(prober.passes_all(prober.probes().take(ENOUGH)))?;
    require(with_one_more_case.filter(shows_it).take(2).count() == 2)?;
    Some("something is left over from one case to the next; clear the visited array, the queue and the counts for each case.".into())
}

fn fails_only_together(prober: &Prober<'_>, trial: &Trial) -> Option<bool> {
    let alone = trial.cases.iter().map(|maze| prober.trial(vec![maze.clone()]));
    let alone: Vec<_> = alone.collect::<Option<_>>()?;
    let run = prober.run_on(trial)?;
    let output = tidy(&run.stdout);
    // Calling every case "Case 1", or stopping after the first, are other mistakes.
    let answers_alone: String = alone.iter().map(|it| it.expected.as_str()).collect();
    let has_later_wrong_answer = output != tidy(&answers_alone)
        && output.lines().count() >= alone.len()
        && output.starts_with(&(tidy(&alone[0].expected) + "\n"));
    let goes_wrong = has_later_wrong_answer || matches!(run.ending, Ending::Crashed(_));
    Some(goes_wrong && prober.fails(trial) && alone.iter().all(|it| prober.passes(it)))
}

/// Its routes exist, and are right wherever there is only one, but some are too long.
pub fn first_route(prober: &Prober<'_>) -> Option<String> {
    let prints_some_route = |trial: &Trial| {
        let Some(run) = prober.run_on(trial) else { return false };
        let accepts = |checker: RouteChecker| checker.accepts_longer_routes(&tidy(&run.stdout));
        run.ending == Ending::Finished
            && trial.input.len() < LONGEST_PROBE
            && RouteChecker::new(prober.problem, &trial.input).is_some_and(accepts)
    };
    let sizes = [Sides::flat(5, 5), Sides::flat(7, 9), Sides::flat(11, 11), Sides::flat(15, 13)];
    let with_loops = [Family::Braided, Family::Random(15), Family::Random(25), Family::Rooms];
    let with_loops = prober.probes_of(&with_loops, &sizes);
    let others = || prober.probes().take(ENOUGH).chain(&with_loops);
    require(prober.problem.question().is_about_one_route())?;
    require(prints_some_route(prober.failing))?;
    require(prober.passes_all(&prober.probes_of(WITHOUT_LOOPS, &sizes)))?;
    require(others().all(prints_some_route))?;
    require(prober.fails_at_least(2, others()))?;
    Some("it takes the first route that it finds, as DFS or a stack does, and that need not be shortest; search with a queue.".into())
}

/// It is right on every square, and wrong on rectangles that fit in those squares.
pub fn rows_for_columns(prober: &Prober<'_>) -> Option<String> {
    let is_square = |maze: &Maze| maze.layer_size().rows == maze.layer_size().cols;
    let is_small = |size: Size| (3..8).contains(&size.rows) && (3..8).contains(&size.cols);
    let is_small_rectangle = |maze: &Maze| !is_square(maze) && is_small(maze.layer_size());
    let winding_squares = prober.probes_of(WITHOUT_LOOPS, &[Sides { layers: 2, rows: 9, cols: 9 }]);
    require(!is_square(&prober.failing_maze()?))?;
    require(prober.passes_all(prober.probes_where(is_square).take(ENOUGH)))?;
    require(prober.passes_all(&winding_squares))?;
    require(prober.fails_at_least(4, prober.probes_where(is_small_rectangle).take(ENOUGH)))?;
    Some("rows and columns are swapped somewhere, since it is right on squares; check the header, the bounds and the goal.".into())
}

/// Two mistakes do work for each route, and not for each cell. A narrow diagonal band has few cells
/// but a vast number of routes, so it shows both. If a cell is marked only when it leaves the queue,
/// the queue fills with copies. Backtracking takes as long, but its memory does not grow.
pub fn too_many_routes(prober: &Prober<'_>) -> Option<String> {
    let square = |family, side| prober.probes_of(&[family], &[Sides::flat(side, side)]).pop();
    let small = square(Family::Open, 4)?;
    let mut few_routes = prober.probes_of(WITHOUT_LOOPS, &[Sides::flat(30, 30)]);
    few_routes.extend(square(Family::Band, 5));
    require(prober.failing.mazes(prober.problem).iter().all(Maze::has_usual_steps))?;
    require(prober.passes(&small) && prober.passes_all(&few_routes))?;
    let run = prober.run_on(&square(Family::Band, 30)?)?;
    let usual_memory = prober.run_on(&small)?.memory;
    let growth = run.memory.saturating_sub(usual_memory);
    let late_marking = "it marks a cell as visited when it leaves the queue, so the queue fills with copies; mark it when it joins.";
    let backtracking = "it backtracks through every route, which takes exponential time; search with a queue, and never unmark a cell.";
    match run.ending {
        Ending::Crashed(_) | Ending::OutOfMemory(_) => Some(late_marking.into()),
        Ending::TimedOut if growth > usual_memory + (8 << 20) => Some(late_marking.into()),
        // Only backtracking is also too slow on a small open room, which has few shortest routes.
        Ending::TimedOut => {
            let room = square(Family::Open, 9)?;
            require(growth < 1 << 20 || prober.run_on(&room)?.ending == Ending::TimedOut)?;
            Some(backtracking.into())
        }
        Ending::Finished | Ending::TooMuchOutput => None,
    }
}

/// It is right wherever a step off the top or the left gains nothing, and mostly wrong where such
/// a step saves moves, or else where it leads to a cell that is out of reach.
pub fn negative_index(prober: &Prober<'_>) -> Option<String> {
    let failing = prober.failing_maze().filter(|_| prober.failing.input.len() < LONGEST_PROBE)?;
    let is_safe = |maze: &Maze| wrapping_steps(maze).is_empty();
    let wide = prober.probes_where(|maze| is_wide(maze) && is_safe(maze));
    let any_cell_counts = !prober.problem.question().is_about_one_route();
    let fails_if_it_saves = |least: usize| {
        let affected = prober.probes_where(|maze| {
            let mut steps = wrapping_steps(maze).into_iter();
            steps.any(|(to, saved)| saved >= least && (any_cell_counts || maze.is_goal(to)))
        });
        prober.fails_at_least(6, affected.take(8))
    };
    require(!is_safe(&failing))?;
    require(prober.passes_all(prober.probes_where(is_safe).take(ENOUGH)))?;
    require(prober.passes_all(wide.filter(|probe| !probe.lacks_route).take(ENOUGH)))?;
    require(fails_if_it_saves(1) || fails_if_it_saves(usize::MAX / 2))?;
    Some("it steps off the top or the left edge, and a negative index wraps to the far side; test that each index is at least 0.".into())
}

/// Where a wrapping step leads, and the moves that it saves, if it is no detour.
fn wrapping_steps(maze: &Maze) -> Vec<(Point, usize)> {
    let (size, mut found) = (maze.layer_size(), Vec::new());
    let wrapped = |index: usize, side: usize| (index as isize).rem_euclid(side as isize) as usize;
    for from in maze.grid.size().points().filter(|&point| maze.grid.is_open(point)) {
        // A search for regions starts anywhere.
        let starts = if maze.starts.is_empty() { &[from] } else { &maze.starts[..] };
        let moves_to =
            |to| fewest_moves(Maze { starts: starts.into(), goals: vec![to], ..maze.clone() });
        for step in &maze.steps {
            let Point { row, col } = step.after(Point { row: from.row % size.rows, ..from }, 0);
            let top = from.row - from.row % size.rows;
            let has_wrapped = (row.max(col) as isize) < 0;
            let to = Point { row: top + wrapped(row, size.rows), col: wrapped(col, size.cols) };
            if has_wrapped && maze.grid.is_open(to) {
                let saved =
                    |moves: usize| moves_to(to).unwrap_or(usize::MAX).checked_sub(moves + 1);
                found.extend(moves_to(from).and_then(saved).map(|saved| (to, saved)));
            }
        }
    }
    found
}
