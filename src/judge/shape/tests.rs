use super::*;
use crate::testing::problem;
use std::time::Duration;

const TWO_ROUTES: &str = "2 3\nA.#\n..B\n";

fn shape_of(settings: &str, input: &str, expected: &str, output: &str, ending: Ending) -> String {
    let mut run = Run::in_process(Duration::MAX, || Ok(output.into()));
    run.ending = ending;
    let checker = Checker { problem: &problem(settings), input: input.as_bytes(), expected };
    Shape::of(&checker, &run).map(|shape| shape.to_string()).unwrap_or_default()
}

fn shape(settings: &str, input: &str, expected: &str, output: &str) -> String {
    shape_of(settings, input, expected, output, Ending::Finished)
}

#[test]
fn extra_and_missing_text_is_quoted() {
    for (expected, output, said) in [
        ("4\n", "4\n\ndone\n", "follows it: `done`"),
        ("4\n", "4 steps\r\n", "follows it: `steps`"),
        ("4\n", "debug\n4\nbye\n", "line 1, `debug`, is extra"),
        ("4\n5\n", "4\n\n5\n", "line 2 is an extra blank line"),
        ("4\n5\n", "Case 1: 4\nCase 2: 5\n", "on its line: `Case 1: `"),
        ("1\n", "1 2\n2 3\n1\n", "line 1, `1 2`, is extra"),
        ("4\n", "Enter the maze:\nAnswer: 4\n", "on its line: `Answer: `"),
        ("YES\n3\n", "YES\n", "stops before `3`"),
        ("RRDD\n", "RRD\n", "stops before `D`"),
    ] {
        let found = shape("", "", expected, output);
        assert!(found.ends_with(said), "{output:?}: {found}");
    }
}

#[test]
fn another_number_or_order_has_no_shape() {
    for output in ["12", "", "1", "123", "112", "-12", "12.5", "7 12", "x = 0.12", "a\n13"] {
        assert_eq!(shape("", "", "12\n", output), "", "{output:?}");
    }
    assert_eq!(shape("", "", "1\n2\n", "2\nx\n1\n"), "");
}

#[test]
fn any_shortest_route_counts_as_the_answer() {
    let shape = |output| shape("cses-1193", TWO_ROUTES, "YES\n3\nDRR\n", output);
    assert!(shape("debug\nYES\n3\nRDR\n").contains("among other lines"));
    assert!(shape("YES\n3\nRDR\nbye\n").contains("follows it"));
    assert_eq!(shape("debug\nYES\n3\nRRD\n"), "");
}

#[test]
fn it_stops_after_a_case_only_at_the_end_of_that_case() {
    let settings = "repeat = counted; answer = yes; answer = {moves}";
    let shape = |output| shape(settings, "2\n1 2\n..\n1 3\n...\n", "yes\n1\nyes\n2\n", output);
    assert!(shape("yes\n1\n").ends_with("after case 1 of 2"));
    assert!(shape("yes\n1\nyes\n").ends_with("stops before `2`"));
    assert_eq!(shape("yes\n7\n"), "");
}

#[test]
fn a_tie_is_blamed_only_for_a_shortest_route_that_is_not_the_first() {
    let settings = "steps = DLRU; ties = first; answer = {letters}";
    let shape = |expected, output| shape(settings, "2 2\n..\n..\n", expected, output);
    assert!(shape("DR", "RD").ends_with("order of the steps, DLRU"));
    assert_eq!(shape("DR", "RLRD"), "");
    assert_eq!(shape("RD", "DR"), "", "it is the answer file that breaks the tie wrongly");
}

#[test]
fn output_that_a_crash_may_have_cut_has_no_shape() {
    let shape = |output| shape_of("", "", "1\n2\n", output, Ending::Crashed(None));
    assert_eq!(shape("1\n"), "");
    assert!(shape("1\n2\n").contains("whole right answer"));
}

#[test]
fn a_constant_needs_several_numbers_and_no_exception() {
    let observed = |pairs: &[(&str, &str)]| {
        let mut offsets = Offsets::default();
        for (answer, output) in pairs {
            offsets.note(answer, output);
        }
        offsets.observation()
    };
    let off_by_two = [("4", "2"), ("9 -1", "7 -1"), ("YES 12", "YES 10")];
    assert!(observed(&off_by_two).unwrap().contains("2 too small (3 different numbers, in 3"));
    assert_eq!(observed(&[("4", "2"), ("4", "2"), ("9", "7")]), None);
    for exception in [("5", "4"), ("5", "no"), ("5", "3 3"), ("5", "05"), ("5 6", "5\n6")] {
        assert_eq!(observed(&[&off_by_two[..], &[exception]].concat()), None, "{exception:?}");
    }
}
