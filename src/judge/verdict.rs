//! Compares output as judges do.

use super::program::{Ending, Run};
use super::route;
use crate::problem::Problem;
use crate::wording::excerpt;

pub struct Case<'a> {
    pub problem: &'a Problem,
    pub input: &'a [u8],
    pub expected: &'a str,
}

pub struct Failure {
    /// WA, RE or TLE.
    pub verdict: &'static str,
    pub reason: String,
    /// The lines of output that were right before it. With several mazes, each has one.
    pub right_lines: usize,
}

impl Case<'_> {
    pub fn judge(&self, run: &Run) -> Option<Failure> {
        let (verdict, reason) = match &run.ending {
            Ending::Finished => ("WA", self.fault_in(&run.stdout)?),
            Ending::Flooded => ("WA", "far more output than the answer has".into()),
            Ending::Crashed(how) => ("RE", how.clone()),
            Ending::TimedOut => ("TLE", "over the time limit".into()),
        };
        Some(Failure {
            verdict,
            reason,
            right_lines: same_lines(&tidy(self.expected), &tidy(&run.stdout)),
        })
    }

    /// What is wrong with `output`, if anything.
    pub fn fault_in(&self, output: &str) -> Option<String> {
        let (expected, output) = (tidy(self.expected), tidy(output));
        if expected == output {
            return None;
        }
        let right_lines = same_lines(&expected, &output);
        if let Some(check) = route::Check::of(self, &expected)
            && right_lines >= check.first_line
        {
            return check.fault_in(&output);
        }
        let [expected, output] = [expected, output].map(|text| {
            let line = text.lines().nth(right_lines);
            line.map_or("the end of the output".into(), |line| format!("`{}`", excerpt(line)))
        });
        Some(format!("line {}: expected {expected}, found {output}", right_lines + 1))
    }
}

/// With one style of line end, no blanks before it, and no blank lines at the end.
fn tidy(text: &str) -> String {
    let mut tidy: String = text
        .split('\n')
        .flat_map(|line| line.trim_end_matches('\r').split('\r'))
        .flat_map(|line| [line.trim_ascii_end(), "\n"])
        .collect();
    tidy.truncate(tidy.trim_ascii_end().len());
    tidy
}

fn same_lines(expected: &str, output: &str) -> usize {
    expected.lines().zip(output.lines()).take_while(|(ours, theirs)| ours == theirs).count()
}
