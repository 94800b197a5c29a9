//! Where a mark may stand. Placing marks and checking them both ask here.

use crate::grid::{Point, Size};
use crate::problem::{Case, Problem, Role};
use crate::support::error::Result;

/// The cells of a case on which a mark may stand, if they have no other symbol.
pub struct MarkRoom {
    /// The size of a layer, if a wall runs all round it.
    walled: Option<Size>,
    /// A key on the very cell where the route starts is a case that few statements allow.
    fixed_ends: Vec<Point>,
}

impl MarkRoom {
    pub fn new(problem: &Problem, case: &Case) -> Result<MarkRoom> {
        let format = problem.format();
        let mut fixed_ends = Vec::new();
        for role in [Role::Start, Role::Goal] {
            let is_fixed = format.ends_of(role).iter().any(|end| end.is_fixed());
            if is_fixed && problem.constraints().open_ends.includes(role) {
                fixed_ends.extend(format.cells_of(role, case)?);
            }
        }
        fixed_ends.sort_unstable();
        let size = case.layer_size();
        let has_border = problem.constraints().border_in(size) > 0;
        Ok(MarkRoom { walled: has_border.then_some(size), fixed_ends })
    }

    pub fn has(&self, cell: Point) -> bool {
        let is_in_border = self.walled.is_some_and(|size| size.is_on_border(cell));
        !is_in_border && self.fixed_ends.binary_search(&cell).is_err()
    }
}
