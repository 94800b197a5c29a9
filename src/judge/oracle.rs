//! Where the right answer comes from. In testing, that is called the oracle.
//!
//! By default our solver gives the answer, and we compare the output with it. The user may replace
//! either half: a reference (`--against`) gives the answer, and a checker (`--checker`) judges the
//! output. A command chooses its oracle once, and all else asks the oracle.

use super::checker::Checker;
use super::run::{Evidence, Program, Run};
use super::solution::Solution;
use super::verdict::Failure;
use crate::problem::Problem;
use crate::support::error::Result;

#[derive(Clone, Copy)]
pub struct Oracle<'a> {
    /// False for a problem with `answer = {reference}`, whose rules we do not know.
    has_own_answer: bool,
    reference: Option<&'a dyn Solution>,
    users_checker: Option<&'a Program<'a>>,
}

impl<'a> Oracle<'a> {
    pub fn new(
        problem: &Problem,
        reference: Option<&'a dyn Solution>,
        users_checker: Option<&'a Program<'a>>,
    ) -> Oracle<'a> {
        Oracle { has_own_answer: !problem.needs_reference(), reference, users_checker }
    }

    /// Whether our solver can answer the problem, even if a reference answers in its place.
    pub fn has_own_answer(&self) -> bool {
        self.has_own_answer
    }

    /// If there is one, its output takes the place of our answer.
    pub fn reference(&self) -> Option<&'a dyn Solution> {
        self.reference
    }

    /// Whether the answer that an output must match is our solver's.
    pub fn expects_own_answer(&self) -> bool {
        self.has_own_answer && self.reference.is_none()
    }

    /// If so, an output that differs from the answer may be right too.
    pub fn has_checker(&self) -> bool {
        self.users_checker.is_some()
    }

    /// Whether our solver can show that a reference or an answer file is wrong. With the user's
    /// checker it cannot: the problem may be one that we do not know.
    pub fn can_give_second_opinion(&self) -> bool {
        self.has_own_answer && !self.has_checker()
    }

    /// Judges a run by the user's checker, or else by `comparison`. `None` if it is accepted.
    pub fn judge(&self, comparison: &Checker<'_>, run: &Run) -> Result<Option<Failure>> {
        comparison.judge_by(self.users_checker, run)
    }

    /// What the solution's checked build finds on the input of `run`, which `is_right` if it was
    /// accepted.
    pub fn examine(
        &self,
        solution: &dyn Solution,
        comparison: &Checker<'_>,
        run: &Run,
        is_right: bool,
    ) -> Option<String> {
        let accepts = |other_run: &Run| matches!(self.judge(comparison, other_run), Ok(None));
        solution.examine(&Evidence { input: comparison.input, run, is_right, accepts: &accepts })
    }
}
