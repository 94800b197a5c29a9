//! The mistakes that show only on a large maze.

use super::prober::{ENOUGH, Prober, require};
use crate::generate::Family::{Branching, Open, SnakeCols, SnakeRows, Zigzag};
use crate::grid::{Maze, Sides};
use crate::judge::Ending;
use crate::stress::extremes::{Extreme, farthest_cell};
use crate::stress::generator::Generator;
use crate::stress::trial::Trial;

/// It is right while every distance fits a type, even in a large room, and wrong once one does not.
pub fn small_type(prober: &Prober<'_>) -> Option<String> {
    let longest = |trial: &Trial| {
        trial
            .mazes(prober.problem)
            .iter()
            .filter_map(farthest_cell)
            .map(|(_, moves)| moves)
            .max()
            .unwrap_or(0)
    };
    // A program may count from 1 or 2, or keep a value for "not visited".
    let (margin, failing) = (3, longest(prober.failing));
    let overflows_at = |&largest: &usize| {
        // A snake with this side is about that long.
        let side = (2 * largest).isqrt();
        let sizes = [side - 2, side + 3, side + 6, 2 * side].map(|side| Sides::flat(side, side));
        let probes = prober.probes_of(&[Open, SnakeRows, SnakeCols], &sizes);
        let short = prober.probes().take(ENOUGH).chain(&probes);
        let long = probes.iter().filter(|probe| longest(probe) > largest);
        prober.passes_all(short.filter(|probe| longest(probe) + margin < largest))
            && prober.fails_at_least(3, long.take(4))
    };
    let types = [127, 255, 32_767, 65_535].into_iter();
    let largest = types.filter(|&largest| largest <= failing + margin).find(overflows_at)?;
    let remedy = "so their type overflows, or its infinity is too small; use `int`";
    Some(format!("it goes wrong on lengths over about {largest}, {remedy}."))
}

/// On the largest maze that it solves, a cell takes over twice as long as on a quarter of that maze.
pub fn growing_time(prober: &Prober<'_>) -> Option<String> {
    let largest = prober.problem.constraints().largest;
    let grows_on = |family| {
        // Each maze has twice the cells of the one before.
        let scaled = |step| largest.map(|side| (side as f64 * 0.7_f64.powi(step)) as usize);
        let probes = (0..20).rev().flat_map(|step| prober.probes_of(&[family], &[scaled(step)]));
        let timed = |probe: Trial| Some((probe.cells() as f64, prober.run_on(&probe)?.time));
        let times: Vec<_> = probes.take_while(|it| prober.passes(it)).filter_map(timed).collect();
        let (start_up, &(cells, time)) = (times.iter().map(|it| it.1).min()?, times.last()?);
        let &(fewer_cells, less_time) = times.iter().rfind(|it| it.0 * 3.5 <= cells)?;
        // A short time is mostly noise, and does not explain a time-out.
        let noise = prober.failing_run.time_limit / 500;
        let in_proportion = (less_time - start_up + noise).mul_f64(cells / fewer_cells);
        Some(time - start_up > 2 * in_proportion)
    };
    require(prober.failing_run.ending == Ending::TimedOut)?;
    require([Open, SnakeRows].into_iter().any(|it| grows_on(it) == Some(true)))?;
    Some("its time grows faster than the number of cells; look for work repeated at each cell, such as searching or copying a list.".into())
}

/// It is right on smaller mazes, and wrong on more than one maze that is larger.
pub fn small_array(prober: &Prober<'_>) -> Option<String> {
    let failing = prober.failing_maze()?;
    let sides = failing.sides();
    let longest_side = sides.layers.max(sides.rows).max(sides.cols);

    let families = [Open, SnakeRows, SnakeCols, Zigzag, Branching];
    let smaller = prober.probes_of(&families, &[sides.map(|it| it / 2), sides.map(|it| it / 3)]);
    let is_small = |maze: &Maze| {
        maze.grid.size().cells() * 2 < failing.grid.size().cells().max(longest_side * 4)
            && maze.layer_size().rows.max(maze.layer_size().cols) < longest_side
    };
    let small = prober.probes_where(is_small).take(ENOUGH);
    require(longest_side >= 10 && prober.passes_all(small.chain(&smaller)))?;
    let is_wrong = |trial: &Trial| {
        prober.fails(trial) && prober.run_on(trial).is_some_and(|it| it.ending != Ending::TimedOut)
    };
    let mut generator = Generator::new(prober.problem, 0);
    let largest = Extreme::all().into_iter().filter(|it| matches!(it, Extreme::Largest(..)));
    let trials = largest.filter_map(|it| prober.trial(it.cases(&mut generator)?));
    let mut wrong = trials.filter(is_wrong).map(|trial| trial.input);
    let first_wrong = wrong.next()?;
    let larger = || prober.probes_of(&families, &[sides.map(|it| it + 1)]);
    require(wrong.any(|input| input != first_wrong) || larger().iter().any(is_wrong))?;
    Some("an array, a queue or a number is too small, since it is right on smaller mazes; size it for the largest, with room to spare.".into())
}
