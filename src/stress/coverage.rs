//! What kinds of input were tried, so that a pass can say what it proves.

use super::trial::Trial;
use crate::problem::{Problem, Repeat};
use std::fmt;

#[derive(Default)]
pub struct Coverage {
    rows: Extent,
    cols: Extent,
    layers: Extent,
    cases: Extent,
    list_lines: Extent,
    /// The inputs in which some case has no route.
    without_route: usize,
    /// The cells of the largest case.
    pub largest_cells: usize,
}

impl Coverage {
    pub fn note(&mut self, trial: &Trial) {
        if trial.lacks_route {
            self.without_route += 1;
        }
        for case in &trial.cases {
            let sides = case.sides();
            self.rows.include(sides.rows);
            self.cols.include(sides.cols);
            self.layers.include(sides.layers);
            self.list_lines.include(case.list.lines);
            self.cases.include(trial.cases.len());
            self.largest_cells = self.largest_cells.max(sides.cells());
        }
    }

    /// Such as "rows 1..40, columns 1..40, 12 without a route".
    pub fn describe(&self, problem: &Problem) -> String {
        // We see no cases in an input that we did not make.
        if self.cases.is_empty() {
            return "all from your generator".into();
        }
        let mut parts = vec![format!("rows {}", self.rows), format!("columns {}", self.cols)];
        if problem.format().has_layers() {
            parts.push(format!("layers {}", self.layers));
        }
        if problem.format().list.is_some() {
            parts.push(format!("lines in the list {}", self.list_lines));
        }
        if problem.format().repeat != Repeat::Once {
            parts.push(format!("cases {}", self.cases));
        }
        if problem.has_goal() && !problem.needs_reference() {
            parts.push(match self.without_route {
                0 => "none without a route".into(),
                count => format!("{count} without a route"),
            });
        }
        parts.join(", ")
    }
}

/// The fewest and the most of something, such as rows, that were seen.
struct Extent {
    fewest: usize,
    most: usize,
}

impl Extent {
    fn include(&mut self, count: usize) {
        self.fewest = self.fewest.min(count);
        self.most = self.most.max(count);
    }

    fn is_empty(&self) -> bool {
        self.fewest > self.most
    }
}

impl Default for Extent {
    /// Empty: the first count replaces both ends.
    fn default() -> Extent {
        Extent { fewest: usize::MAX, most: 0 }
    }
}

impl fmt::Display for Extent {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}..{}", self.fewest, self.most)
    }
}
