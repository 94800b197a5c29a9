//! Whether a start or a goal may be a wall: `open-ends`, and what `stress` does if nobody has said.

use crate::harness::*;
use std::fs;
use std::path::Path;
use std::process::Command;

const UNDECIDED: &str = "answer = {reference}\nsides = 1..6\n";
const COUNT_WALLS: &str = r#"
#include <assert.h>
#include <signal.h>
#include <stdio.h>
int main(void) {
    int rows, cols, index, walls = 0;
    char cell[100], *first = cell, *last;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (index = 0; index < rows * cols; index++) if (scanf(" %c", cell + index) != 1) return 1;
    last = cell + rows * cols - 1;
    /* change */
    for (index = 0; index < rows * cols; index++) walls += cell[index] == '#';
    printf("%d\n", walls);
    return 0;
}"#;

/// Writes a program that counts the walls, after it has done the statement `change`.
fn write_program(file: &Path, change: &str) {
    fs::write(file, COUNT_WALLS.replace("/* change */", change)).unwrap();
}

fn stress(name: &str, problem: &str, reference_change: &str, solution_change: &str) -> Run {
    let folder = scratch(name);
    fs::write(folder.join("my.problem"), problem).unwrap();
    write_program(&folder.join("reference.c"), reference_change);
    write_program(&folder.join("solution.c"), solution_change);
    let arguments = "stress --problem my.problem --time-limit 60 --cases 40 --save saved \
        --against reference.c -- solution.c";
    run(Command::new(MAZE).current_dir(folder).args(arguments.split(' ')), "")
}

#[test]
fn only_the_promised_end_is_kept_open() {
    for (promise, change) in [("start", "*first = '.';"), ("goal", "*last = '.';")] {
        let problem = format!("{UNDECIDED}open-ends = {promise}");
        let pass = stress("promised-end", &problem, "", change).answer();
        assert!(!pass.contains("first or last cell"), "{pass}");
    }
    // One cell would be both ends, so two are the fewest that show the mistake.
    for (promise, change, cells) in
        [("start", "*last = '.';", ".#"), ("goal", "*first = '.';", "#.")]
    {
        let found = stress("other-end", &format!("{UNDECIDED}open-ends = {promise}"), "", change);
        assert_eq!(found.status, Some(1), "{found:?}");
        assert!(found.stdout.replace('\n', "").contains(&format!("{cells}Right")), "{found:?}");
    }
}

#[test]
fn a_description_names_the_end_that_may_be_a_wall() {
    assert!(maze("problems hdu-1253", "").answer().contains("; a goal may be a wall"));
    assert!(maze("problems --open-ends goal", "").answer().contains("; a start may be a wall"));
}

#[test]
fn a_failure_only_on_a_walled_corner_is_no_verdict() {
    for change in ["*first = '.';", "*last = '.';"] {
        let asked = stress("corner-in-doubt", UNDECIDED, "", change);
        for part in ["Input:\n1 1\n#\n", "open-ends = yes", "open-ends = no"] {
            asked.assert_refused(part);
        }
        let saved = Path::new(env!("CARGO_TARGET_TMPDIR")).join("corner-in-doubt/saved");
        assert_eq!(files_in(&saved), [saved.join("stress-1.in")]);
    }
    stress("corner-promised", &format!("{UNDECIDED}open-ends = yes"), "", "*last = '.';").answer();
}

#[test]
fn a_reference_that_needs_open_corners_spoils_no_pass() {
    for change in [
        "assert(*first == '.' && *last == '.');",
        "if (*first == '#' || *last == '#') raise(SIGSEGV);",
    ] {
        let pass = stress("corner-refused", UNDECIDED, change, "*last = '.';").answer();
        assert!(pass.contains("gave no answer to") && pass.contains("AC on"), "{pass}");
    }
}
