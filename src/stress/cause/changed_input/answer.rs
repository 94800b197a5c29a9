//! Works out the answer to an input after an edit: by our solver, or else by the reference.

use crate::generate::write_input;
use crate::grid::Maze;
use crate::problem::{Case, End, Format, Role, Word};
use crate::search::Algorithm;
use crate::stress::cause::edits::Edit;
use crate::stress::cause::prober::Prober;
use crate::stress::trial::Trial;

/// Whether the answer to the changed input is wrong for the real one.
pub fn is_affected(prober: &Prober<'_>, trial: &Trial, changed: &Trial) -> bool {
    trial.checker(prober.problem).fault_in(&changed.expected).is_some()
}

/// The trial after the edit, with its answer. `None` if it has none, which proves nothing.
pub fn changed_trial(prober: &Prober<'_>, edit: Edit, trial: &Trial) -> Option<Trial> {
    let format = prober.problem.format();
    let mut changed = Trial::default();
    for case in &trial.cases {
        changed.cases.push(edit.apply(format, case)?);
    }
    if changed.cases == trial.cases {
        return Some(trial.clone());
    }
    write_input(format, &changed.cases, &mut changed.input).ok()?;

    if !prober.tester.oracle.has_own_answer() {
        if !can_be_written(format, edit) {
            return None;
        }
        changed.expected = prober.answer_of_reference(&changed)?;
        return Some(changed);
    }
    for (index, case) in changed.cases.iter().enumerate() {
        let mut maze = format.maze_of(case).ok()?;
        keep_ends_in_place(format, edit, &trial.cases[index], &mut maze)?;
        changed.expected += &prober.problem.solve(index + 1, &mut maze, Algorithm::Auto).to_text();
    }
    Some(changed)
}

/// On a larger board a corner or an edge is elsewhere, but the program still aims for the old one.
fn keep_ends_in_place(format: &Format, edit: Edit, original: &Case, maze: &mut Maze) -> Option<()> {
    let Edit::Enlarge(margins) = edit else { return Some(()) };
    maze.starts = format.cells_of(Role::Start, original).ok()?;
    maze.goals = format.cells_of(Role::Goal, original).ok()?;
    for end in maze.starts.iter_mut().chain(&mut maze.goals) {
        *end = margins.image_of(*end, original.layer_size());
    }
    Some(())
}

/// Whether the text of an input can tell a reference of the edit. It cannot if the size is fixed,
/// if a square would lose its shape, or if the ends would move with the corners. A list that stands
/// in for the grid does not follow a change to the grid.
fn can_be_written(format: &Format, edit: Edit) -> bool {
    if format.listed().is_some() && matches!(edit, Edit::Enlarge(_) | Edit::OpenEnds(_)) {
        return false;
    }
    let Edit::Enlarge(margins) = edit else { return true };
    let stays_square = margins.top + margins.bottom == margins.left + margins.right;
    let has_ends = format.ends().next().is_some();
    format.size.is_none()
        && (stays_square || !format.layout.has(Word::Side))
        && has_ends
        && format.ends().all(|end| end == End::Given || end.symbol().is_some())
}
