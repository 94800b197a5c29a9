//! Problems that only a reference solution answers. The examples in `tests/reference` are run with
//! the manual, by `docs.rs`.

use crate::harness::*;
use std::fs;
use std::process::Command;

const GUARDS: &str = "--problem tests/reference/guards.problem";

#[test]
fn a_description_that_cannot_be_met_is_refused_with_its_line() {
    let file = scratch("unmet").join("my.problem");
    for (lines, cause) in [
        ("marks = K 30\nsides = 1..5", "line 2: marks: the marks and ends need 32 cells"),
        ("marks = K 4..1", "line 2: marks: expected"),
        ("input = rows cols 9..0 / grid", "line 2: input: expected a range"),
        ("numbers = 5..1", "line 2: numbers: expected a range"),
        ("marks = AB 1\nmarks = B any\nmarks = C 1", "line 3: marks: 'B' already has another role"),
        ("marks = # 1", "another role"),
        ("numbers = 1..500\nspaced = no", "spaced = yes"),
        ("numbers = 0..9\nfrom = S", "line 3: from: expected ROW,COL or a number"),
        ("otherwise = no", "line 2: otherwise: {reference} stands alone"),
        ("answer = {moves}", "stands alone"),
    ] {
        fs::write(&file, format!("answer = {{reference}}\n{lines}")).unwrap();
        run(Command::new(MAZE).arg("problems").arg(&file), "").assert_refused(cause);
    }
}

#[test]
fn the_other_commands_point_to_against() {
    for command in
        ["", "draw", "export", "test samples/openjudge-2753", "learn samples/openjudge-2753"]
    {
        maze(&format!("{command} {GUARDS}"), SAMPLE).assert_refused("--against");
    }
    maze(&format!("stress {GUARDS} -- x"), "").assert_refused("--against");
    assert!(
        maze("problems tests/reference/ice.problem", "")
            .answer()
            .contains("Example input:\n5 5\nS")
    );
}

#[test]
fn a_description_names_only_the_ends_that_the_problem_has() {
    let file = scratch("named-ends").join("my.problem");
    fs::write(&file, "answer = {reference}\ninput = rows cols start goal / grid\n").unwrap();
    let given = run(Command::new(MAZE).arg("problems").arg(&file), "").answer();
    assert!(given.contains("Start      `r1 c1`\nGoal       `r2 c2`\n"), "{given}");

    let without_ends = maze("problems boj-2589", "").answer();
    assert!(!without_ends.contains("goal") && !without_ends.contains("route"), "{without_ends}");
}

#[test]
fn a_reference_may_drop_inputs_but_not_most() {
    let folder = scratch("dropping");
    let with_test = |test: &str| {
        let right = fs::read_to_string("tests/reference/guards-right.c").unwrap();
        let source = right
            .replace("    while (head", &format!("    if ({test}) return 3;\n    while (head"));
        fs::write(folder.join("picky.c"), source).unwrap();
        let mut command = Command::new(MAZE);
        command.args(format!("stress {GUARDS} --time-limit 60 --cases 40 --against").split(' '));
        run(command.arg(folder.join("picky.c")).args(["--", "tests/reference/guards-right.c"]), "")
    };
    assert!(with_test("rows == 1").answer().contains("dropped: the reference failed"));
    assert!(with_test("rows * cols > 10000").answer().contains("cells, not 40000"));
    with_test("rows > 1").assert_refused("Input:\n");
    with_test("no such thing").assert_refused("the reference (--against): ");
}

#[test]
fn a_reference_takes_the_place_of_our_answer_in_any_problem() {
    let against = "stress --time-limit 60 --cases 30 --against tests/wrong/counts-moves.c --";
    maze(&format!("{against} tests/wrong/counts-moves.c"), "").answer();
    maze(&format!("{against} tests/wrong/first-route.c"), "")
        .assert_refused("answer = {reference}");
}

#[test]
fn a_crash_of_the_reference_is_reported_and_a_long_input_is_saved() {
    let folder = scratch("crashing-reference");
    fs::write(folder.join("crash.c"), "int main(void) { return *(volatile int *)0; }").unwrap();
    let mut command = Command::new(MAZE);
    command.args("stress --time-limit 60 --sides 70..70 --against".split(' '));
    command.arg(folder.join("crash.c")).args(["--", MAZE]);
    let run = run(command.envs(["TMPDIR", "TMP"].map(|name| (name, &folder))), "");
    run.assert_refused("the reference (--against) crashed");
    let saved = run.stderr.split_once("saved as ").unwrap().1.split(".in.").next().unwrap();
    assert!(fs::read_to_string(format!("{saved}.in")).unwrap().starts_with("70 70\n"));
    assert!(!fs::exists(format!("{saved}.out")).unwrap());
}

#[test]
fn stored_files_of_format_1_are_tested_against_their_answers() {
    let stem = "tests/format-1/reference/guards";
    let test = format!(
        "test {stem}.in --problem {stem}.problem --time-limit 60 -- tests/reference/guards"
    );
    maze(&format!("{test}-right.c"), "").answer();
    assert!(maze(&format!("{test}-wrong.c"), "").stdout.starts_with("WA"));
    for file in ["guards", "heights", "portals"] {
        maze(&format!("gen kruskal 5 5 --problem tests/format-1/reference/{file}.problem"), "")
            .answer();
    }
}

#[test]
fn a_panic_of_the_reference_is_a_crash_unless_it_is_an_assert() {
    let source = scratch("panicking-reference").join("reference.rs");
    let stress = |statement: &str| {
        let read = "let text = std::io::read_to_string(std::io::stdin()).unwrap();";
        let body = format!("{read} let is_flat = text.starts_with(\"1 1\"); {statement};");
        fs::write(&source, format!("fn main() {{ {body} println!(\"0\"); }}")).unwrap();
        let mut command = Command::new(MAZE);
        command
            .args("stress --time-limit 60 --cases 9 --sides 1..4 --answer {reference}".split(' '));
        run(command.arg("--against").arg(&source).arg("--").arg(&source), "")
    };
    assert!(stress("assert!(!is_flat, \"too small\")").answer().contains("dropped"));
    stress("if is_flat { panic!(\"lost\") }").assert_refused("(--against) crashed");
}
