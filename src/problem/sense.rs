//! Keys that are each valid may still mean nothing together. Those problems are refused here.

use super::{End, Field, Problem, Word};
use crate::search::{Algorithm, Target};
use crate::support::error::Result;

impl Problem {
    pub(super) fn check_sense(&self) -> Result<()> {
        let (format, target) = (&self.format, self.question().target);
        let prints_any = |fields: &[Field]| fields.iter().any(|&field| self.prints(field));
        let has_layers = format.has_layers();
        let is_straight = format.steps.iter().all(|step| step.direction().is_some());
        let has_flat_ends = format.ends().any(|end| matches!(end, End::At(_) | End::Edge(_)));
        let needs_route = self.prints_route() || self.prints(Field::Spare);
        let needs_goal = needs_route || prints_any(&[Field::Cells, Field::Moves, Field::Goals]);
        // Whether it is so, the keys to blame, and why it cannot be.
        let faults: [(bool, &[&str], &str); 10] = [
            (format.starts.contains(&End::All), &["from"], "`all` can only be the goal"),
            (
                target == Target::All && format.goals.len() > 1,
                &["to"],
                "`all` leaves no other goal",
            ),
            (
                target == Target::All && (needs_route || self.prints(Field::Goals)),
                &["to", "answer"],
                "with `to = all` there is no one route or goal to print; there is a length",
            ),
            (
                target == Target::Nothing && needs_goal,
                &["answer"],
                "this answer needs a goal, but it also counts cells or regions: give `to`",
            ),
            (
                !is_straight && self.prints(Field::Letters),
                &["steps", "answer"],
                "{letters} can only spell the steps U, D, L and R",
            ),
            (
                !is_straight && self.takes_first_route,
                &["steps", "ties"],
                "a king's or a knight's steps have no order to break ties by",
            ),
            (
                !format.goes_both_ways() && prints_any(&[Field::Regions, Field::Largest]),
                &["steps", "answer"],
                "regions need steps that can each be taken back",
            ),
            (
                has_layers && self.prints_route(),
                &["input", "answer"],
                "a route through layers cannot be printed: no placeholder names a layer",
            ),
            (
                has_layers && (has_flat_ends || format.layout.has_coordinates()),
                &["input", "from", "to"],
                "coordinates and edges name no layer: with layers, the ends are corners or marks",
            ),
            (
                !format.layout.has(Word::Grid) && format.marks().next().is_some(),
                &["input", "from", "to"],
                "a mark needs `grid` in the input",
            ),
        ];
        let fault = faults.into_iter().find(|fault| fault.0);
        fault.map_or(Ok(()), |(_, keys, cause)| Err(self.settings.blame(keys, cause)))
    }

    /// Why an algorithm cannot answer this problem, if it cannot.
    pub fn objection_to(&self, algorithm: Algorithm) -> Option<&'static str> {
        match algorithm {
            Algorithm::Auto | Algorithm::Bfs => None,
            _ if !self.question().is_of_one_route() => {
                Some("it looks for one route to a goal, and this problem asks about the whole maze")
            }
            Algorithm::Dfs if self.format.layout.has(Word::Limit) => {
                Some("the first route may be over the limit where a shorter one is not")
            }
            Algorithm::Dfs | Algorithm::DfsShortest => None,
        }
    }
}
