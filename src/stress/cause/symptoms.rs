//! The mistakes whose output cannot be predicted. Each is recognised by the kind of input on which
//! the program fails, and the kind on which it passes.

use super::prober::{ENOUGH, LONGEST_PROBE, Prober, advice};
use crate::generate::Family;
use crate::grid::{Maze, Sides};
use crate::judge::{Ending, RouteChecker, Run, tidy};
use crate::stress::extremes::Extreme;
use crate::stress::generator::Generator;
use crate::stress::trial::Trial;
use std::fs;

/// In these mazes there is only one route between two cells.
const WITHOUT_LOOPS: &[Family] =
    &[Family::Kruskal, Family::Backtracker, Family::SnakeRows, Family::SnakeCols];

/// Detected from a stack-overflow message on stderr.
pub fn deep_recursion(prober: &Prober<'_>) -> Option<String> {
    let stderr = &prober.failing_run.stderr;
    let overflowed = stderr.contains("RecursionError") || stderr.contains("StackOverflowError");
    advice(
        overflowed && prober.passes_all(prober.probes().take(ENOUGH)),
        "its recursion goes as deep as the maze is large; use a queue, or raise the limit on recursion.",
    )
}

/// The program contains the call, and prints the same whatever the input.
pub fn freopen(prober: &Prober<'_>) -> Option<String> {
    let has_call = |bytes: Vec<u8>| {
        let text = String::from_utf8_lossy(&bytes);
        // A compiled program lists the functions that it calls, each after a zero byte.
        text.contains("\0freopen")
            || text.lines().any(|line| line.replace(' ', "").starts_with("sys.stdin=open("))
    };
    let has_other_answer = |probe: &&Trial| probe.expected != prober.failing.expected;
    let others: Vec<_> = prober.probes().filter(has_other_answer).take(3).collect();
    let Run { stdout, ending, .. } = prober.failing_run;
    let does_the_same = |probe: &&Trial| {
        prober.run_on(probe).is_some_and(|it| it.stdout == *stdout && it.ending == *ending)
    };
    advice(
        prober.tester.program.words().iter().flat_map(fs::read).any(has_call)
            && !others.is_empty()
            && others.iter().all(does_the_same),
        "a `freopen` or the like is left in, so it uses a file and not stdin or stdout; remove that line.",
    )
}

pub fn start_is_goal(prober: &Prober<'_>) -> Option<String> {
    let starts_on_goal = |maze: &Maze| maze.open_starts().any(|start| maze.is_goal(start));
    // A program that is wrong on all thin mazes has another mistake.
    let is_other_thin_maze = |maze: &Maze| {
        !starts_on_goal(maze) && maze.grid.size().rows.min(maze.grid.size().cols) <= 2
    };
    advice(
        starts_on_goal(prober.failing_maze()?)
            && prober.probes_where(starts_on_goal).take(4).all(|probe| prober.fails(probe))
            && prober.passes_all(prober.probes_where(|maze| !starts_on_goal(maze)).take(ENOUGH))
            && prober.passes_all(prober.probes_where(is_other_thin_maze).take(8)),
        "it goes wrong when the start is the goal; test for the goal when a cell leaves the queue, the first one too.",
    )
}

/// Each case is right alone. In one input, the first is still right but a later one is wrong.
pub fn leftover_state(prober: &Prober<'_>) -> Option<String> {
    let mazes = &prober.failing.mazes;
    let with_one_more_case = prober
        .probes()
        .take(8)
        .flat_map(|probe| Trial::new(prober.problem, [&mazes[..], &probe.mazes].concat()));
    let shows_it = |trial: &Trial| fails_only_together(prober, trial) == Some(true);
    advice(
        mazes.len() > 1
            && shows_it(prober.failing)
            && prober.passes_all(prober.probes().take(ENOUGH))
            && with_one_more_case.filter(shows_it).take(2).count() == 2,
        "something is left over from one case to the next; clear the visited array, the queue and the counts for each case.",
    )
}

fn fails_only_together(prober: &Prober<'_>, trial: &Trial) -> Option<bool> {
    let alone = trial.mazes.iter().map(|maze| Trial::new(prober.problem, vec![maze.clone()]).ok());
    let alone: Vec<_> = alone.collect::<Option<_>>()?;
    let run = prober.run_on(trial)?;
    let output = tidy(&run.stdout);
    // Calling every case "Case 1", or stopping after the first, are other mistakes.
    let answers_alone: String = alone.iter().map(|it| it.expected.as_str()).collect();
    let has_later_wrong_answer = output != tidy(&answers_alone)
        && output.lines().count() >= alone.len()
        && output.starts_with(&(tidy(&alone[0].expected) + "\n"));
    Some(
        (has_later_wrong_answer || matches!(run.ending, Ending::Crashed(_)))
            && prober.fails(trial)
            && alone.iter().all(|it| prober.passes(it)),
    )
}

/// Its routes exist, and are right wherever there is only one, but some are too long.
pub fn first_route(prober: &Prober<'_>) -> Option<String> {
    let prints_some_route = |trial: &Trial| {
        trial.input.len() < LONGEST_PROBE
            && prober.run_on(trial).is_some_and(|run| {
                let checker = RouteChecker::new(prober.problem, &trial.input);
                run.ending == Ending::Finished
                    && checker.is_some_and(|it| it.accepts_longer_routes(&tidy(&run.stdout)))
            })
    };
    let sizes = [Sides::flat(5, 5), Sides::flat(7, 9), Sides::flat(11, 11), Sides::flat(15, 13)];
    let with_loops = [Family::Braided, Family::Random(15), Family::Random(25), Family::Rooms];
    let with_loops = prober.probes_of(&with_loops, &sizes);
    let others = || prober.probes().take(ENOUGH).chain(&with_loops);
    advice(
        prober.problem.question().is_about_one_route()
            && prints_some_route(prober.failing)
            && prober.passes_all(&prober.probes_of(WITHOUT_LOOPS, &sizes))
            && others().all(prints_some_route)
            && prober.fails_at_least(2, others()),
        "it takes the first route that it finds, as DFS or a stack does, and that need not be shortest; search with a queue.",
    )
}

/// It is right on every square, and wrong on rectangles that fit in those squares.
pub fn rows_for_columns(prober: &Prober<'_>) -> Option<String> {
    let is_square = |maze: &Maze| maze.layer_size().rows == maze.layer_size().cols;
    let is_small_rectangle = |maze: &Maze| {
        let size = maze.layer_size();
        size.rows != size.cols && (3..8).contains(&size.rows) && (3..8).contains(&size.cols)
    };
    let winding_squares = prober.probes_of(WITHOUT_LOOPS, &[Sides { layers: 2, rows: 9, cols: 9 }]);
    advice(
        !is_square(prober.failing_maze()?)
            && prober.passes_all(prober.probes_where(is_square).take(ENOUGH))
            && prober.passes_all(&winding_squares)
            && prober.fails_at_least(4, prober.probes_where(is_small_rectangle).take(ENOUGH)),
        "rows and columns are swapped somewhere, since it is right on squares; check the header, the bounds and the goal.",
    )
}

/// Two mistakes do work for each route, and not for each cell. A narrow diagonal band has few cells
/// but a vast number of routes, so it shows both. If a cell is marked only when it leaves the queue,
/// the queue fills with copies. Backtracking takes as long, but its memory does not grow.
pub fn too_many_routes(prober: &Prober<'_>) -> Option<String> {
    let small = prober.probes_of(&[Family::Open], &[Sides::flat(4, 4)]).pop()?;
    let mut few_routes = prober.probes_of(WITHOUT_LOOPS, &[Sides::flat(30, 30)]);
    few_routes.extend(prober.probes_of(&[Family::Band], &[Sides::flat(5, 5)]));
    if !prober.failing.mazes.iter().all(Maze::is_plain)
        || !prober.passes(&small)
        || !prober.passes_all(&few_routes)
    {
        return None;
    }
    let run = prober.run_on(&prober.probes_of(&[Family::Band], &[Sides::flat(30, 30)]).pop()?)?;
    let usual_memory = prober.run_on(&small)?.memory;
    let growth = run.memory.saturating_sub(usual_memory);
    let late_marking = "it marks a cell as visited when it leaves the queue, so the queue fills with copies; mark it when it joins.";
    let backtracking = "it backtracks through every route, which takes exponential time; search with a queue, and never unmark a cell.";
    match run.ending {
        Ending::Crashed(_) | Ending::OutOfMemory(_) => Some(late_marking.into()),
        Ending::TimedOut if growth > usual_memory + (8 << 20) => Some(late_marking.into()),
        // Only backtracking is also too slow on a small open room, which has few shortest routes.
        Ending::TimedOut => {
            let room = prober.probes_of(&[Family::Open], &[Sides::flat(9, 9)]).pop()?;
            let is_proven = growth < 1 << 20 || prober.run_on(&room)?.ending == Ending::TimedOut;
            advice(is_proven, backtracking)
        }
        Ending::Finished | Ending::TooMuchOutput => None,
    }
}

/// It is right on smaller mazes, and wrong on more than one maze that is larger.
pub fn small_array(prober: &Prober<'_>) -> Option<String> {
    let failing = prober.failing_maze()?;
    let sides = Sides::of(failing);
    let longest_side = sides.layers.max(sides.rows).max(sides.cols);
    if longest_side < 10 {
        return None;
    }
    let families =
        [Family::Open, Family::SnakeRows, Family::SnakeCols, Family::Zigzag, Family::Branching];
    let smaller = prober.probes_of(&families, &[sides.map(|it| it / 2), sides.map(|it| it / 3)]);
    let is_small = |maze: &Maze| {
        maze.grid.size().cells() * 2 < failing.grid.size().cells().max(longest_side * 4)
            && maze.layer_size().rows.max(maze.layer_size().cols) < longest_side
    };
    if !prober.passes_all(prober.probes_where(is_small).take(ENOUGH).chain(&smaller)) {
        return None;
    }
    let is_wrong = |trial: &Trial| {
        prober.fails(trial) && prober.run_on(trial).is_some_and(|it| it.ending != Ending::TimedOut)
    };
    let mut generator = Generator::new(prober.problem, 0);
    let largest = Extreme::all().into_iter().filter(|it| matches!(it, Extreme::Largest(..)));
    let largest =
        largest.filter_map(|it| Trial::new(prober.problem, it.mazes(&mut generator)?).ok());
    let mut wrong = largest.filter(is_wrong).map(|trial| trial.input);
    let first_wrong = wrong.next()?;
    advice(
        wrong.any(|input| input != first_wrong)
            || prober.probes_of(&families, &[sides.map(|it| it + 1)]).iter().any(is_wrong),
        "an array, a queue or a number is too small, since it is right on smaller mazes; size it for the largest, with room to spare.",
    )
}
