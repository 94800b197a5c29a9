//! An input that the problem allows, with its answer.
//!
//! Drafts are written as text and read back by the real reader, and the promises are checked on
//! what comes out. So a fault in the writer can lose an input, but cannot cause a false verdict.

use crate::generate::{self, Draft};
use crate::grid::Maze;
use crate::input;
use crate::judge::{Case, Failure};
use crate::judge::{Program, Run};
use crate::problem::{Problem, Solvable};
use crate::search::{Algorithm, Question, Target, Unobserved};
use crate::support::error::Result;

#[derive(Clone, PartialEq)]
pub struct Trial {
    pub drafts: Vec<Draft>,
    pub input: Vec<u8>,
    pub expected: String,
}

/// What came of running a program on a trial.
#[derive(Clone)]
pub struct Attempt {
    pub run: Run,
    pub failure: Option<Failure>,
}

impl Trial {
    /// `None` if the judge would never send this. What is checked is the text, as read back.
    pub fn new(problem: &Problem, drafts: Vec<Draft>) -> Option<Trial> {
        let trial = Trial::unchecked(problem, drafts)?;
        let mazes = trial.mazes(problem);
        let is_whole = !mazes.is_empty() && mazes.len() == trial.drafts.len();
        (is_whole && mazes.iter().all(|maze| keeps(problem, maze))).then_some(trial)
    }

    /// Whatever the judge has promised.
    pub fn unchecked(problem: &Problem, mut drafts: Vec<Draft>) -> Option<Trial> {
        drafts.iter_mut().try_for_each(|draft| draft.settle(problem)).ok()?;
        let mut input = Vec::new();
        generate::write_input(problem.format(), &drafts, &mut input).ok()?;
        Some(Trial { expected: input::answers_to(&input, problem).ok()?, drafts, input })
    }

    pub fn mazes(&self, problem: &Problem) -> Vec<Maze> {
        input::read_all(&self.input, problem.format()).unwrap_or_default()
    }

    /// Whether it is one maze, with a goal and no way to it.
    pub fn has_no_route(&self, problem: &Problem) -> bool {
        let mut answers =
            self.mazes(problem).into_iter().map(|maze| problem.solve(1, maze, Algorithm::Auto));
        self.drafts.len() == 1 && answers.all(|answer| answer.is_ok_and(|it| it.has_failed()))
    }

    pub fn case<'a>(&'a self, problem: &'a Problem) -> Case<'a> {
        Case { problem, input: &self.input, expected: &self.expected }
    }

    pub fn attempt(&self, problem: &Problem, program: &Program, patience: u32) -> Result<Attempt> {
        let run = program.run(&self.input, self.expected.len(), patience)?;
        Ok(Attempt { failure: self.case(problem).judge(&run), run })
    }
}

fn keeps(problem: &Problem, maze: &Maze) -> bool {
    let (promises, size) = (problem.promises(), maze.layer_size());
    let is_open_rim = |point| size.is_on_rim(point) && maze.grid.is_open(point);
    let layers = problem.format().has_layers().then_some(maze.layers);
    let mut sides = [size.rows, size.cols]
        .into_iter()
        .chain(layers)
        .filter(|_| problem.format().size.is_none());
    let question = Question { target: problem.question().target, ..Question::LENGTH };
    sides.all(|side| (promises.smallest_side..=promises.largest_side).contains(&side))
        && !(promises.distinct_ends && maze.starts.iter().any(|&start| maze.is_goal(start)))
        && !(promises.walled && maze.grid.size().points().any(is_open_rim))
        && match (promises.solvable, question.target) {
            (Solvable::Maybe, _) => true,
            // With no goal, the promise is that there is somewhere to set out from.
            (_, Target::Nothing) => problem.format().starts.is_empty() || !maze.starts.is_empty(),
            (Solvable::Uniquely, Target::NearestGoal) => has_one_shortest_route(maze),
            _ => {
                Algorithm::Auto.ask(question, maze.clone()).is_ok_and(|found| found.moves.is_some())
            }
        }
}

/// A second shortest route would miss some cell of the first, and survive a wall there.
fn has_one_shortest_route(maze: &Maze) -> bool {
    let Ok(Some(route)) = Algorithm::Bfs.route(maze, &mut Unobserved) else {
        return false;
    };
    route.points().all(|point| {
        let mut blocked = maze.clone();
        blocked.grid.set(point, false);
        Algorithm::Auto.moves(blocked).ok() != Some(Some(route.moves()))
    })
}
