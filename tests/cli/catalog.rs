//! Finding a built-in problem, and testing a solution to it with nothing but its ID.

use crate::harness::*;
use std::fs;

#[test]
fn a_word_finds_ids_and_titles_in_any_letter_case() {
    let found = |word| maze(&format!("problems {word}"), "").answer();
    assert_eq!(found("7576"), "Baekjoon:\nboj-7576          토마토\n");
    assert_eq!(found("토마토").lines().count(), 3);
    assert!(found("MONSTERS").contains("cses-1194"));
    let on_baekjoon = found("BOJ");
    assert!(on_baekjoon.lines().skip(1).all(|line| line.starts_with("boj-")));
    assert!(on_baekjoon.contains("boj-7562          Knight Moves (a copy of poj-1915)"));
}

#[test]
fn the_list_marks_just_the_problems_that_need_a_reference() {
    let list = maze("problems", "").answer();
    for id in problem_ids() {
        let line = list.lines().find(|line| line.starts_with(&format!("{id} "))).unwrap();
        assert_eq!(line.contains("needs a reference"), needs_reference(&id), "{line}");
    }
    maze("stress --problem boj-1987 -- no-such-file.cpp", "").assert_refused("--against");
}

#[test]
fn an_unknown_id_gets_the_closest_ones() {
    maze("--problem 7576", "").assert_refused("did you mean boj-7576?");
    maze("--problem 1194", "").assert_refused("did you mean boj-1194 or cses-1194?");
    maze("--problem boj-7577", "").assert_refused("did you mean boj-7576?");
    maze("problems 7576 --file", "").assert_refused("did you mean boj-7576?");
}

#[test]
fn what_is_unconfirmed_is_shown() {
    let doubt = "unconfirmed: the statement gives no bound on the number of cases";
    assert!(maze("problems hdu-1241", "").answer().contains(doubt));
    assert!(problem_file("hdu-1241").contains(doubt));
    assert!(!maze("problems boj-4677", "").answer().contains("unconfirmed"));
}

#[test]
#[ignore = "makes the largest inputs of every problem"]
fn maze_itself_passes_every_problem_that_it_can_solve() {
    in_parallel(&problem_ids(), |id| {
        if !needs_reference(id) {
            let command =
                format!("stress --problem {id} --cases 1 --time-limit 60 --memory-limit 2000");
            maze(&format!("{command} -- {MAZE} --problem {id}"), "").answer();
        }
    });
}

/// A program in `tests/catalog`, a macro that puts a mistake into it, and words of the explanation.
const MISTAKES: [(&str, &str, &str); 10] = [
    ("boj-1012", "KEEPS_FIELD", "left over"),
    ("boj-1012", "SWAPS_BOUNDS", "not square"),
    ("boj-2583", "UNSORTED", "in another order"),
    ("boj-2583", "INCLUDES_ENDS", "each rectangle one larger"),
    ("boj-10026", "JOINS_GREEN_AND_BLUE", "only number 2 is wrong"),
    ("boj-10026", "KEEPS_VISITED", "only number 2 is wrong"),
    ("boj-3055", "FLOODS_DEN", "`fireproof` protects"),
    ("boj-3055", "MOVES_FIRST", "moves before the fire"),
    ("cses-1194", "TIES_WITH_MONSTER", "moves before the fire"),
    ("cses-1194", "NEVER_STARTS_OUTSIDE", "the start is the goal"),
];

fn stress(id: &str, macro_name: &str) -> Run {
    let text = fs::read_to_string(format!("tests/catalog/{id}.c")).unwrap();
    let source = scratch(&format!("{id}-{macro_name}")).join("main.c");
    fs::write(&source, format!("#define {macro_name}\n{text}")).unwrap();
    let program = compile(&source);
    maze(&format!("stress --problem {id} --cases 150 --time-limit 60 -- {}", program.display()), "")
}

#[test]
fn a_right_solution_passes() {
    for id in ["boj-1012", "boj-2583", "boj-10026", "boj-3055", "cses-1194"] {
        assert!(stress(id, "NO_MISTAKE").answer().contains("AC on 150 inputs"));
    }
}

#[test]
fn a_usual_mistake_is_found_shrunk_and_explained() {
    for (id, macro_name, words) in MISTAKES {
        let report = stress(id, macro_name).stdout;
        let input =
            report.split_once("Input:\n").and_then(|(_, rest)| rest.split_once("Right answer"));
        assert!(
            input.is_some_and(|(input, _)| input.lines().count() <= 7),
            "{macro_name}: {report}"
        );
        let is_explanation =
            |line: &&str| line.starts_with("Observed:") || line.starts_with("Likely cause:");
        assert!(
            report.lines().filter(is_explanation).any(|line| line.contains(words)),
            "{macro_name}: {report}"
        );
    }
}
