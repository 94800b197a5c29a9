//! What kinds of input were tried, so that a pass can say what it proves.

use super::trial::Trial;
use crate::problem::{Problem, Repeat};

#[derive(Default)]
pub struct Coverage {
    /// The fewest and the most rows, columns, layers and cases.
    ranges: [Option<(usize, usize)>; 4],
    without_route: usize,
    /// The cells of the largest case.
    pub largest_cells: usize,
}

impl Coverage {
    pub fn note(&mut self, trial: &Trial) {
        self.without_route += usize::from(trial.lacks_route);
        for maze in &trial.cases {
            let size = maze.layer_size();
            let counts = [size.rows, size.cols, maze.layers, trial.cases.len()];
            for (range, count) in self.ranges.iter_mut().zip(counts) {
                let (fewest, most) = range.unwrap_or((count, count));
                *range = Some((fewest.min(count), most.max(count)));
            }
            self.largest_cells = self.largest_cells.max(size.cells() * maze.layers);
        }
    }

    /// Such as "rows 1..40, columns 1..40, 12 without a route".
    pub fn describe(&self, problem: &Problem) -> String {
        let format = problem.format();
        let applies = [true, true, format.has_layers(), format.repeat != Repeat::Once];
        let mut parts = Vec::new();
        for (index, name) in ["rows", "columns", "layers", "cases"].iter().enumerate() {
            if let Some((fewest, most)) = self.ranges[index].filter(|_| applies[index]) {
                parts.push(format!("{name} {fewest}..{most}"));
            }
        }
        match self.without_route {
            _ if parts.is_empty() => parts.push("all from your generator".into()),
            _ if !problem.has_goal() || problem.needs_reference() => {}
            0 => parts.push("none without a route".into()),
            count => parts.push(format!("{count} without a route")),
        }
        parts.join(", ")
    }
}
