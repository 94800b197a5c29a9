//! Runs the program on small inputs (probes), and remembers what it did on each.

use crate::generate::Family;
use crate::grid::Maze;
use crate::judge::{Ending, Run, Solution};
use crate::problem::{Case, Problem};
use crate::stress::generator::{Generator, Sides};
use crate::stress::reference::fault_in_ending;
use crate::stress::trial::Trial;
use crate::stress::{Counterexample, Tester};
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::time::{Duration, Instant};

/// The program must pass this many probes of a kind, to count as right on that kind.
pub const ENOUGH_PROBES: usize = 20;
/// Passing fewer trials than this may be luck.
const FEWEST_PASSES: usize = 3;
/// Many are made and few are run, so that there are probes even of a rare kind.
const RANDOM_CASES: usize = 1500;
/// How far the sides of a random probe may vary. Layers multiply the cells, so they get less.
const SPREAD: usize = 9;
const SPREAD_WITH_LAYERS: usize = 4;
/// Each probe costs a run of the reference, if only that can answer it.
const PROBES_BY_REFERENCE: usize = 2 * ENOUGH_PROBES;
/// A longer input is too slow to run and to analyse many times over.
pub const MAX_PROBE_BYTES: usize = 10_000;
/// Probing stops by a count of runs, so that its result does not depend on the machine's speed.
const MAX_RUNS: usize = 400;
/// A run that times out is slow, so it counts as this many.
const RUNS_PER_TIME_OUT: usize = 40;
/// A time limit as well, for a program that is very slow.
const MAX_TIME: Duration = Duration::from_secs(120);
/// The observations get runs and time of their own, since the diagnoses may have used up theirs.
const RUNS_TO_OBSERVE: usize = 600;
const TIME_TO_OBSERVE: Duration = Duration::from_secs(10);

/// Whether a layer has cells that are not on its border.
pub fn is_wide(maze: &Maze) -> bool {
    maze.layer_size().rows.min(maze.layer_size().cols) >= 3
}

/// A random input of one case. It keeps its maze, since most diagnoses choose probes by that.
struct Probe {
    trial: Trial,
    maze: Maze,
}

impl Probe {
    fn new(problem: &Problem, trial: Trial) -> Option<Probe> {
        let maze = trial.mazes(problem).pop()?;
        Some(Probe { trial, maze })
    }
}

/// Small random probes, all different.
fn random_probes(problem: &Problem) -> Vec<Probe> {
    let mut generator = Generator::new(problem, 0);
    let spread = if problem.format().has_layers() { SPREAD_WITH_LAYERS } else { SPREAD };
    let mut probes: Vec<Probe> = Vec::new();
    for _ in 0..RANDOM_CASES {
        let Ok(case) = generator.random_case(spread) else { continue };
        let Ok(trial) = Trial::new(problem, vec![case]) else { continue };
        if trial.input.len() > MAX_PROBE_BYTES {
            break;
        }
        let is_new = probes.iter().all(|probe| probe.trial.input != trial.input);
        if is_new && let Some(probe) = Probe::new(problem, trial) {
            probes.push(probe);
        }
    }
    probes
}

pub struct Prober<'a> {
    pub problem: &'a Problem,
    pub tester: &'a Tester<'a>,
    pub failing: &'a Trial,
    pub failing_run: &'a Run,
    probes: Vec<Probe>,
    /// By input. The failing input is left out, since it may be large.
    runs: RefCell<HashMap<Vec<u8>, Run>>,
    /// By input. `None` where the reference gave no answer.
    reference_answers: RefCell<HashMap<Vec<u8>, Option<String>>>,
    runs_left: Cell<usize>,
    deadline: Instant,
}

impl<'a> Prober<'a> {
    pub fn new(tester: &'a Tester<'a>, counterexample: &'a Counterexample) -> Prober<'a> {
        let problem = tester.problem;
        let mut prober = Prober {
            problem,
            tester,
            failing: &counterexample.trial,
            failing_run: &counterexample.run,
            probes: Vec::new(),
            runs: RefCell::default(),
            reference_answers: RefCell::default(),
            runs_left: Cell::new(MAX_RUNS),
            deadline: Instant::now() + MAX_TIME,
        };
        if prober.can_probe() {
            prober.probes = random_probes(problem);
        }
        if !tester.oracle.has_own_answer() {
            prober.probes = prober.probes_answered_by_reference();
        }
        prober
    }

    /// False under `--generator`, since our probes may break its promises, and under `--checker`,
    /// since only that knows which outputs are right. Then the program is not run again.
    pub fn can_probe(&self) -> bool {
        !self.failing.is_from_users_generator() && !self.tester.oracle.has_checker()
    }

    /// Renews the runs and the time. The runs made so far are remembered, and cost nothing.
    pub fn begin_observing(&mut self) {
        self.runs_left.set(RUNS_TO_OBSERVE);
        self.deadline = Instant::now() + TIME_TO_OBSERVE;
    }

    fn probes_answered_by_reference(&self) -> Vec<Probe> {
        self.probes()
            .filter_map(|probe| self.trial(probe.cases.clone()))
            .filter_map(|trial| Probe::new(self.problem, trial))
            .take(PROBES_BY_REFERENCE)
            .collect()
    }

    /// Whether the failing run finished or crashed, and was not stopped at a limit.
    pub fn has_ended(&self) -> bool {
        matches!(self.failing_run.ending, Ending::Finished | Ending::Crashed(_))
    }

    /// Most diagnoses need both. If only a reference knows the rules, no mistake in following them
    /// can be named.
    pub fn has_ended_and_rules_are_known(&self) -> bool {
        self.has_ended() && self.tester.oracle.has_own_answer()
    }

    /// An input with its answer. `None` if the problem or the reference does not allow it.
    pub fn trial(&self, cases: Vec<Case>) -> Option<Trial> {
        let mut trial = Trial::new(self.problem, cases).ok()?;
        if !self.tester.oracle.has_own_answer() {
            trial.expected = self.answer_of_reference(&trial)?;
        }
        Some(trial)
    }

    /// `None` if the reference refuses the input or fails on it, or if no runs are left.
    pub fn answer_of_reference(&self, trial: &Trial) -> Option<String> {
        let mut answers = self.reference_answers.borrow_mut();
        if !answers.contains_key(&trial.input) {
            let run = self.spend_run(self.tester.oracle.reference()?, trial)?;
            let answer = if fault_in_ending(&run).is_none() { Some(run.stdout) } else { None };
            answers.insert(trial.input.clone(), answer);
        }
        answers.get(&trial.input)?.clone()
    }

    /// The maze of the failing input, if it has only one.
    pub fn failing_maze(&self) -> Option<Maze> {
        self.problem.format().maze_of(self.failing_case()?).ok()
    }

    pub fn failing_case(&self) -> Option<&Case> {
        if let [case] = &self.failing.cases[..] { Some(case) } else { None }
    }

    pub fn probes(&self) -> impl Iterator<Item = &Trial> {
        self.probes.iter().map(|probe| &probe.trial)
    }

    pub fn probes_where(&self, wanted: impl Fn(&Maze) -> bool) -> impl Iterator<Item = &Trial> {
        self.probes.iter().filter(move |probe| wanted(&probe.maze)).map(|probe| &probe.trial)
    }

    /// A probe of each family at each size, with its ends in opposite corners.
    pub fn probes_of(&self, families: &[Family], sizes: &[Sides]) -> Vec<Trial> {
        let mut probes = Vec::new();
        for &sides in sizes {
            for &family in families {
                let mut generator = Generator::new(self.problem, sides.cols as u64);
                let Ok(case) = generator.case(family, sides) else { continue };
                if let Some(probe) = self.trial(vec![case]) {
                    probes.push(probe);
                }
            }
        }
        probes
    }

    pub fn is_out_of_time(&self) -> bool {
        Instant::now() > self.deadline
    }

    pub fn has_runs_left(&self) -> bool {
        self.can_probe() && self.runs_left.get() > 0 && !self.is_out_of_time()
    }

    pub fn has_run_on(&self, trial: &Trial) -> bool {
        self.runs.borrow().contains_key(&trial.input)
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
        if !self.has_runs_left() {
            return None;
        }
        let output_size = trial.expected.len().max(trial.input.len());
        let run = solution.run(&trial.input, output_size).ok()?;
        let cost = if run.ending == Ending::TimedOut { RUNS_PER_TIME_OUT } else { 1 };
        self.runs_left.set(self.runs_left.get().saturating_sub(cost));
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
        let trials: Vec<_> = trials.into_iter().collect();
        trials.len() >= FEWEST_PASSES && trials.into_iter().all(|trial| self.passes(trial))
    }

    pub fn fails_at_least<'t>(&self, times: usize, among: impl Iterator<Item = &'t Trial>) -> bool {
        among.filter(|trial| self.fails(trial)).take(times).count() == times
    }
}
