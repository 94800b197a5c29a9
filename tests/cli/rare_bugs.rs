//! The programs in `tests/rare` are right on nearly every small random maze.

use crate::harness::*;
use std::fs;
use std::path::Path;
use std::process::Command;

const ROUTE: &str = "--from S --to E --answer {moves} --otherwise -1";

fn assert_is_caught(name: &str, problem: &str) {
    let folder = scratch(name);
    for file in [name, "grid.h"] {
        fs::copy(Path::new("tests/rare").join(file), folder.join(file)).unwrap();
    }
    let program = compile(&folder.join(name));
    let mut command = Command::new(MAZE);
    command.args(["stress", "--cases", "1000", "--time-limit", "60"]).args(problem.split(' '));
    command.arg("--save").arg(folder).arg("--").arg(program);
    let run = run(&mut command, "");
    assert!(run.status == Some(1) && run.stdout.starts_with("WA"), "{run:?}");
}

#[test]
fn a_bug_that_needs_a_winding_route_is_caught() {
    assert_is_caught("astar-never-improves.c", &format!("{ROUTE} --sides 1..50"));
}

#[test]
fn a_bug_that_needs_a_middle_size_is_caught() {
    assert_is_caught("parent-for-root.c", "--answer {regions} --sides 1..50");
}

#[test]
fn a_bug_that_needs_256_cases_is_caught() {
    let problem = format!("{ROUTE} --repeat counted --most-cases 300 --sides 1..12");
    assert_is_caught("byte-stamp.c", &problem);
}
