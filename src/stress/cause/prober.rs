//! Runs the program on small inputs (probes), and remembers what it did on each.

use crate::generate::Family;
use crate::grid::Maze;
use crate::judge::{Ending, Run, Solution};
use crate::problem::{Case, Problem};
use crate::stress::generator::{Generator, Sides};
use crate::stress::reference::fault_in_ending;
use crate::stress::runner::{Counterexample, Tester};
use crate::stress::trial::Trial;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::time::{Duration, Instant};

/// The program must pass this many probes of a kind, to count as right on that kind.
pub const ENOUGH: usize = 20;
const RANDOM_MAZES: usize = 1500;
/// Each probe costs a run of the reference, if only that can answer it.
const PROBES_BY_REFERENCE: usize = 2 * ENOUGH;
pub const LONGEST_PROBE: usize = 10_000;
/// Probing stops by a count of runs, so that its result does not depend on the machine's speed.
const MAX_RUNS: usize = 400;
const RUNS_PER_TIME_OUT: usize = 40;
/// A time limit as well, for a program that is very slow.
const MAX_TIME: Duration = Duration::from_secs(120);

/// One step of a proof. With `?`, it ends the test for a mistake unless the step holds.
pub fn require(holds: bool) -> Option<()> {
    holds.then_some(())
}

/// Whether a layer has cells that are not on its border.
pub fn is_wide(maze: &Maze) -> bool {
    maze.layer_size().rows.min(maze.layer_size().cols) >= 3
}

pub struct Prober<'a> {
    pub problem: &'a Problem,
    pub tester: &'a Tester<'a>,
    pub failing: &'a Trial,
    pub failing_run: &'a Run,
    /// Random inputs of one case, all different.
    probes: Vec<Trial>,
    /// By input. The failing input is left out, since it may be large.
    runs: RefCell<HashMap<Vec<u8>, Run>>,
    runs_spent: Cell<usize>,
    began: Instant,
}

impl<'a> Prober<'a> {
    pub fn new(tester: &'a Tester<'a>, counterexample: &'a Counterexample) -> Prober<'a> {
        let (problem, Counterexample { trial, run, .. }) = (tester.problem, counterexample);
        let mut generator = Generator::new(problem, 0);
        let spread = if problem.format().has_layers() { 4 } else { 9 };
        let mut probes = Vec::<Trial>::new();
        for _ in 0..RANDOM_MAZES {
            match generator.random_case(spread).and_then(|maze| Trial::new(problem, vec![maze])) {
                Ok(probe) if probe.input.len() > LONGEST_PROBE => break,
                Ok(probe) if probes.iter().all(|it| it.input != probe.input) => probes.push(probe),
                _ => {}
            }
        }
        let mut prober = Prober {
            problem,
            tester,
            failing: trial,
            failing_run: run,
            probes,
            runs: RefCell::default(),
            runs_spent: Cell::new(0),
            began: Instant::now(),
        };
        if !tester.oracle.has_own_answer() {
            let probes = prober.probes().filter_map(|probe| prober.trial(probe.cases.clone()));
            prober.probes = probes.take(PROBES_BY_REFERENCE).collect();
        }
        prober
    }

    /// An input with its answer. `None` if the problem or the reference does not allow it.
    pub fn trial(&self, mazes: Vec<Case>) -> Option<Trial> {
        let mut trial = Trial::new(self.problem, mazes).ok()?;
        if !self.tester.oracle.has_own_answer() {
            let run = self.spend_run(self.tester.oracle.reference()?, &trial)?;
            trial.expected = fault_in_ending(&run).is_none().then_some(run.stdout)?;
        }
        Some(trial)
    }

    /// The maze of the failing input, if it has only one.
    pub fn failing_maze(&self) -> Option<Maze> {
        self.problem.format().maze_of(self.failing_case()?).ok()
    }

    pub fn failing_case(&self) -> Option<&Case> {
        if let [maze] = &self.failing.cases[..] { Some(maze) } else { None }
    }

    pub fn probes(&self) -> impl Iterator<Item = &Trial> {
        self.probes.iter()
    }

    pub fn probes_where(&self, wanted: impl Fn(&Maze) -> bool) -> impl Iterator<Item = &Trial> {
        self.probes.iter().filter(move |probe| probe.mazes(self.problem).iter().all(&wanted))
    }

    /// A probe of each family at each size, with its ends in opposite corners.
    pub fn probes_of(&self, families: &[Family], sizes: &[Sides]) -> Vec<Trial> {
        let mut probes = Vec::new();
        for &sides in sizes {
            let generator = || Generator::new(self.problem, sides.cols as u64);
            let mazes = families.iter().flat_map(|&family| generator().case(family, sides));
            probes.extend(mazes.filter_map(|maze| self.trial(vec![maze])));
        }
        probes
    }

    pub fn is_out_of_time(&self) -> bool {
        self.began.elapsed() > MAX_TIME
    }

    /// `None` if no runs are left. Then the trial neither passes nor fails, and proves nothing.
    pub fn run_on(&self, trial: &Trial) -> Option<Run> {
        if trial.input == self.failing.input {
            return Some(self.failing_run.clone());
        }
        let mut runs = self.runs.borrow_mut();
        if !runs.contains_key(&trial.input) {
            runs.insert(trial.input.clone(), self.spend_run(self.tester.program, trial)?);
        }
        runs.get(&trial.input).cloned()
    }

    fn spend_run(&self, solution: &dyn Solution, trial: &Trial) -> Option<Run> {
        if self.runs_spent.get() >= MAX_RUNS || self.is_out_of_time() {
            return None;
        }
        let run = solution.run(&trial.input, trial.expected.len().max(trial.input.len())).ok()?;
        let cost = if run.ending == Ending::TimedOut { RUNS_PER_TIME_OUT } else { 1 };
        self.runs_spent.set(self.runs_spent.get() + cost);
        Some(run)
    }

    pub fn passes(&self, trial: &Trial) -> bool {
        self.run_on(trial).is_some_and(|run| self.tester.judge(trial, &run).is_none())
    }

    pub fn fails(&self, trial: &Trial) -> bool {
        self.run_on(trial).is_some_and(|run| self.tester.judge(trial, &run).is_some())
    }

    /// Whether it passes all the trials, and there are enough of them for that to mean something.
    pub fn passes_all<'t>(&self, trials: impl IntoIterator<Item = &'t Trial>) -> bool {
        let trials = Vec::from_iter(trials);
        trials.len() >= 3 && trials.into_iter().all(|trial| self.passes(trial))
    }

    pub fn fails_at_least<'t>(&self, times: usize, among: impl Iterator<Item = &'t Trial>) -> bool {
        among.filter(|trial| self.fails(trial)).take(times).count() == times
    }
}
