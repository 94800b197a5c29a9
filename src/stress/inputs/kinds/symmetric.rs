//! One case in all its mirror images, since a bug often favours a direction.

use super::random::allowed_case;
use crate::generate::Family;
use crate::problem::Case;
use crate::stress::generator::Generator;
use crate::stress::symmetry::Symmetry;

/// Room for a route to turn back several times.
const SPREAD: usize = 20;

/// Eight turns in a row share one case, and each lays it down another way.
pub fn mirror_image(generator: &mut Generator<'_>, turn: usize) -> Option<Vec<Case>> {
    let mut same_for_all_eight = generator.branch(turn / Symmetry::COUNT);
    let mut case = allowed_case(&mut same_for_all_eight, corner_to_corner)?;
    Symmetry::numbered(turn % Symmetry::COUNT).apply(&mut case);
    Some(vec![case])
}

/// As it is made, such a case always starts at the top left.
fn corner_to_corner(generator: &mut Generator<'_>) -> Option<Case> {
    let family = Family::any(&mut generator.random);
    let sides = generator.sides_between(1, SPREAD);
    generator.case(family, sides).ok()
}
