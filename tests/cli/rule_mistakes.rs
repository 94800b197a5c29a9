//! `stress` names a mistake in a rule by acting it out. These tests hold that model against programs
//! that share no code with it: one in `tests/rules` for each rule, where a macro chooses the mistake.

use crate::harness::*;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

/// What the programs have in common. Their arrays hold 30 rows and columns.
const PROBLEM: &str = "--from S --to G --answer {moves} --otherwise -1 --sides 1..30";

/// Compiles the program for a rule, with one macro defined.
fn program_with(rule: &str, macro_name: &str) -> PathBuf {
    let text = fs::read_to_string(format!("tests/rules/{rule}.c")).unwrap();
    let source = scratch(&format!("{rule}-{macro_name}")).join("main.c");
    fs::write(&source, format!("#define {macro_name}\n{text}")).unwrap();
    compile(&source)
}

fn stress(rule: &str, value: &str, macro_name: &str) -> Run {
    let mut command = Command::new(MAZE);
    command.args(["stress", "--cases", "100", "--time-limit", "60"]);
    command.args(PROBLEM.split(' '));
    command.args([&format!("--{rule}"), value]);
    command.arg("--").arg(program_with(rule, macro_name));
    run(&mut command, "")
}

/// Each of `mistakes` is a macro, and words that only the advice for that mistake has.
fn assert_right_passes_and_each_is_named(rule: &str, value: &str, mistakes: &[(&str, &str)]) {
    let report = stress(rule, value, "NO_MISTAKE").answer();
    assert!(report.contains("AC on 100 inputs"), "{report}");

    for (macro_name, advice) in mistakes {
        let run = stress(rule, value, macro_name);
        assert!(run.status == Some(1) && run.stdout.starts_with("WA"), "{macro_name}: {run:?}");
        let cause = run.stdout.lines().find(|line| line.starts_with("Likely cause: "));
        assert!(cause.is_some_and(|cause| cause.contains(advice)), "{macro_name}: {run:?}");
    }
}

#[test]
fn mistakes_with_costs_are_named() {
    let mistakes =
        [("IGNORES_COSTS", "counts every move as 1"), ("FIRST_ARRIVAL", "keeps the first arrival")];
    assert_right_passes_and_each_is_named("cost", "x 5", &mistakes);
}

#[test]
fn mistakes_with_breaks_are_named() {
    let mistakes = [("NEVER_BREAKS", "never enters a wall"), ("ONE_FLAG", "more breaks left")];
    assert_right_passes_and_each_is_named("breaks", "1", &mistakes);
}

#[test]
fn mistakes_with_keys_are_named() {
    let mistakes = [
        ("IGNORES_DOORS", "walks through doors"),
        ("NEVER_OPENS_DOORS", "every door for a wall"),
        ("ONE_FLAG", "cannot come back with a key"),
    ];
    assert_right_passes_and_each_is_named("keys", "a-f A-F", &mistakes);
}

#[test]
fn mistakes_with_fire_are_named() {
    let mistakes = [
        ("IGNORES_FIRE", "ignores the fire"),
        ("MOVES_BEFORE_FIRE", "moves before the fire"),
        ("ONLY_FIRST_FIRE", "only the first fire"),
    ];
    assert_right_passes_and_each_is_named("fire", "F", &mistakes);
}

#[test]
fn mistakes_with_portals_are_named() {
    let mistakes = [
        ("IGNORES_PORTALS", "walks over portals"),
        ("ONLY_FORWARD", "from the first of a pair"),
        ("ONLY_BACKWARD", "from the second of a pair"),
    ];
    assert_right_passes_and_each_is_named("portals", "A-C", &mistakes);
}

#[test]
fn a_mistake_with_jumps_is_named() {
    assert_right_passes_and_each_is_named("jumps", "a-z", &[("IGNORES_JUMPS", "never jumps")]);
}
