//! The failing input, small probes to choose from, and what the program did on those it was given.

use crate::generate::{Draft, Family};
use crate::grid::Maze;
use crate::judge::{Program, Run};
use crate::problem::Problem;
use crate::stress::generator::Generator;
use crate::stress::trial::{Attempt, Trial};
use std::cell::RefCell;
use std::collections::HashMap;
use std::time::{Duration, Instant};

const DRAWS: usize = 1500;
/// After this no probe is run, and what is unproven stays unsaid.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Lab<'a> {
    pub problem: &'a Problem,
    pub program: &'a Program,
    pub failing: &'a Trial,
    pub run: &'a Run,
    /// Inputs of one case, all different, each with its maze.
    probes: Vec<(Trial, Maze)>,
    runs: RefCell<HashMap<Vec<u8>, Run>>,
    deadline: Instant,
}

impl<'a> Lab<'a> {
    pub fn new(
        problem: &'a Problem,
        program: &'a Program,
        failing: &'a Trial,
        attempt: &'a Attempt,
    ) -> Lab<'a> {
        let mut generator = Generator::new(problem, 0);
        let spread = if generator.has_layers() { 4 } else { 9 };
        let drafts = (0..DRAWS).filter_map(|_| generator.random_draft(spread));
        let mut probes: Vec<(Trial, Maze)> = Vec::new();
        for trial in drafts
            .filter_map(|draft| Trial::new(problem, vec![draft]))
            .take_while(|it| it.input.len() < 10_000)
        {
            if probes.iter().all(|(known, _)| known.input != trial.input) {
                probes.extend(trial.mazes(problem).pop().map(|maze| (trial, maze)));
            }
        }
        let runs = RefCell::new(HashMap::from([(failing.input.clone(), attempt.run.clone())]));
        Lab {
            problem,
            program,
            failing,
            run: &attempt.run,
            probes,
            runs,
            deadline: Instant::now() + PATIENCE,
        }
    }

    pub fn probes(&self) -> impl Iterator<Item = &Trial> {
        self.probes_with(|_| true)
    }

    pub fn probes_with(&self, wanted: impl Fn(&Maze) -> bool) -> impl Iterator<Item = &Trial> {
        self.probes.iter().filter(move |(_, maze)| wanted(maze)).map(|(trial, _)| trial)
    }

    /// A probe of a family and a size, with its ends in opposite corners.
    pub fn probe_of(&self, family: Family, sides: [usize; 3]) -> Option<Trial> {
        self.trial_of(vec![Generator::new(self.problem, sides[2] as u64).draft(family, sides)?])
    }

    pub fn trial_of(&self, drafts: Vec<Draft>) -> Option<Trial> {
        Trial::new(self.problem, drafts)
    }

    /// `None` if our patience is at an end.
    pub fn run_on(&self, trial: &Trial) -> Option<Run> {
        if !self.runs.borrow().contains_key(&trial.input) && Instant::now() < self.deadline {
            let run = self.program.run(&trial.input, trial.expected.len(), 1).ok()?;
            self.runs.borrow_mut().insert(trial.input.clone(), run);
        }
        self.runs.borrow().get(&trial.input).cloned()
    }

    pub fn passes(&self, trial: &Trial) -> bool {
        self.run_on(trial).is_some_and(|run| trial.case(self.problem).judge(&run).is_none())
    }

    pub fn fails(&self, trial: &Trial) -> bool {
        self.run_on(trial).is_some_and(|run| trial.case(self.problem).judge(&run).is_some())
    }

    /// Whether there are at least three trials, and it passes the first `most`.
    pub fn passes_all<'t>(&self, trials: impl Iterator<Item = &'t Trial>, most: usize) -> bool {
        let trials: Vec<_> = trials.take(most).collect();
        trials.len() >= 3 && trials.into_iter().all(|trial| self.passes(trial))
    }

    /// Whether it fails on `least` of the trials.
    pub fn fails_some<'t>(&self, trials: impl Iterator<Item = &'t Trial>, least: usize) -> bool {
        trials.filter(|trial| self.fails(trial)).nth(least - 1).is_some()
    }
}
