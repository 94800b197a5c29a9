use crate::harness::*;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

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

#[test]
fn the_file_goes_to_stdout_and_the_doubts_to_stderr() {
    let folder = folder_of("marks", &[("3 4\nA..#\n.#.#\n...B\n", "6\n")]);
    let run = learn(&folder, "");
    assert!(run.stdout.ends_with("\nfrom = A\nto = B\nanswer = {cells}\n"), "{run:?}");
    assert!(run.status == Some(0) && run.stderr.starts_with("undecided: "), "{run:?}");

    let run = learn(&folder, "--count moves");
    assert!(run.stdout.ends_with("answer = {reference}\n"), "{run:?}");
    assert!(run.status == Some(1) && run.stderr.contains("--against"), "{run:?}");

    learn(&folder, "--steps bishop").assert_refused("--steps");
    learn(&folder, "--marks x").assert_refused("--marks");
    learn(&folder, "--answer {length}").assert_refused("--answer");
}

#[test]
fn input_that_no_layout_reads_is_named_by_its_line() {
    let samples = [("2 2\n..\n..\n", "3\n"), ("3 3\n...\n..\n...\n", "5\n")];
    let run = learn(&folder_of("misfit", &samples), "");
    assert_eq!((run.status, run.stdout.as_str()), (Some(1), ""));
    assert!(run.stderr.contains("1: line 3"), "{run:?}");
}

#[test]
fn every_built_in_problem_is_recognised_from_its_samples() {
    for id in problem_ids() {
        let run = learn(&Path::new("samples").join(&id), "");
        assert!(run.stderr.contains("fits too"), "{run:?}");
        let file = scratch("learnt").join("my.problem");
        fs::write(&file, &run.stdout).unwrap();
        maze(&format!("test samples/{id} --problem {}", file.display()), "").answer();
    }
}
