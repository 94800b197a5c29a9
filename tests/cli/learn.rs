use crate::harness::*;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// From `S` to `T` in 5 moves.
const MARKED_MAZE: &str = "3 4\nS..#\n.#.#\n...T\n";

fn folder_of(name: &str, samples: &[(&str, &str)]) -> PathBuf {
    let folder = scratch(name);
    for (number, (input, output)) in samples.iter().enumerate() {
        fs::write(folder.join(format!("{number}.in")), input).unwrap();
        fs::write(folder.join(format!("{number}.out")), output).unwrap();
    }
    folder
}

fn learn(folder: &Path, flags: &str) -> Run {
    run(Command::new(MAZE).arg("learn").arg(folder).args(flags.split_whitespace()), "")
}

/// The lines of the printed file, without its comments.
fn keys(run: &Run) -> Vec<&str> {
    assert_eq!(run.status, Some(0), "{run:?}");
    run.stdout.lines().filter(|line| !line.starts_with('#')).collect()
}

fn assert_no_file(run: &Run, words: &[&str]) {
    assert_eq!((run.status, run.stdout.as_str()), (Some(1), ""), "{run:?}");
    for word in words {
        assert!(run.stderr.contains(word), "{word}: {run:?}");
    }
}

#[test]
fn a_fit_gives_the_file_the_ids_and_the_meaning_but_no_sizes_or_limits() {
    let run = learn(&folder_of("fit", &[(MARKED_MAZE, "5\n")]), "");
    assert_eq!(keys(&run), ["from = S", "to = T", "answer = {moves}"]);
    assert!(run.stderr.contains("openjudge-6264, ybt-1254"), "{run:?}");
    assert!(run.stderr.contains("from `S` to `T`"), "{run:?}");
}

#[test]
fn problems_that_differ_only_in_their_sizes_mean_the_same() {
    let run = learn(Path::new("samples/poj-2386"), "");
    assert_eq!(keys(&run), ["open = W", "wall = .", "steps = king", "answer = {regions}"]);
    assert!(run.stderr.contains("poj-2386, ybt-1249"), "{run:?}");

    // Only ybt-1249 allows more than 100 columns.
    let wide_lake = format!("1 105\n{}\n", "W".repeat(105));
    let run = learn(&folder_of("wide-lake", &[(&wide_lake, "1\n")]), "");
    assert!(run.stderr.contains("ybt-1249") && !run.stderr.contains("poj-2386"), "{run:?}");
}

#[test]
fn problems_that_differ_are_listed_with_their_meanings() {
    // One cell is both a route of one cell and one room.
    let folder = folder_of("differ", &[("1 1\n.\n", "1\n")]);
    assert_no_file(&learn(&folder, ""), &["openjudge-2753", "cses-1192", "Answer", "regions"]);
    assert_eq!(keys(&learn(&folder, "--problem cses-1192")), ["answer = {regions}"]);
}

#[test]
fn if_none_fits_it_names_those_that_read_the_input() {
    let run = learn(&folder_of("misfit", &[(MARKED_MAZE, "5\n"), (MARKED_MAZE, "77\n")]), "");
    assert_no_file(&run, &["sample 1: the answer differs", "maze problems openjudge-6264 --file"]);
    assert!(!run.stderr.contains("openjudge-2753"), "{run:?}");
}

#[test]
fn input_that_no_problem_reads_is_named_by_its_line() {
    let samples = [("2 2\n..\n..\n", "3\n"), ("3 3\n...\n..\n...\n", "5\n")];
    assert_no_file(&learn(&folder_of("unreadable", &samples), ""), &["sample 1: line 3"]);
}

#[test]
fn a_right_answer_is_not_enough_if_a_constraint_is_broken() {
    let wide_maze = format!("1 41\n{}\n", ".".repeat(41));
    let eleven_cases = format!("11\n{}", "2 2\nS.\n.E\n".repeat(11));
    let eleven_answers = "2\n".repeat(11);
    let samples = [
        ("openjudge-2753", wide_maze.as_str(), "41\n", "`sides`"),
        ("openjudge-2753", "2 2\n.#\n#.\n", "-1\n", "`solvable`"),
        ("openjudge-2753", "2 2\n. .\n. .\n", "3\n", "`spaced = no`"),
        ("acwing-844", "2 2\n00\n00\n", "2\n", "`spaced = yes`"),
        ("luogu-b3625", "2 2\n#.\n..\n", "No\n", "`open-ends`"),
        ("atcoder-abc007-c", "1 2\n1 1\n1 2\n..\n", "1\n", "`walled`"),
        ("openjudge-7218", &eleven_cases, &eleven_answers, "`most-cases`"),
        ("hdu-1253", "1\n1 1 2 1001\n0 0\n", "1\n", "`limit-range`"),
    ];
    for (id, input, answer, constraint) in samples {
        let folder = folder_of("broken-constraint", &[(input, answer)]);
        maze(&format!("test {} --problem {id}", folder.display()), "").answer();
        assert_no_file(&learn(&folder, &format!("--problem {id}")), &[constraint]);
    }
}

#[test]
fn options_adjust_every_problem_and_stay_in_the_file() {
    let folder = folder_of("options", &[(MARKED_MAZE, "6\n")]);
    assert_no_file(&learn(&folder, ""), &["no problem fits"]);
    let run = learn(&folder, "--count cells --sides 1..7");
    assert_eq!(keys(&run), ["from = S", "to = T", "answer = {cells}", "sides = 1..7"]);

    learn(&folder, "--steps bishop").assert_refused("--steps");
    learn(&folder, "--marks x").assert_refused("--marks");
    learn(&folder, "--answer {length}").assert_refused("--answer");
    learn(&folder, "--answer {reference}").assert_refused("--against");
}

#[test]
fn every_built_in_problem_is_recognised_from_its_samples() {
    for id in problem_ids() {
        let run = learn(&Path::new("samples").join(&id), "");
        if needs_reference(&id) {
            let mut lines =
                run.stderr.lines().skip_while(|line| !line.split(", ").any(|it| it == id));
            assert!(
                lines.nth(1).is_some_and(|line| line.contains("only a reference")),
                "{id}: {run:?}"
            );
            continue;
        }
        assert!(run.status == Some(0) && run.stderr.contains(&id), "{id}: {run:?}");
        let file = scratch("learnt").join("my.problem");
        fs::write(&file, &run.stdout).unwrap();
        maze(&format!("test samples/{id} --problem {}", file.display()), "").answer();
    }
}
