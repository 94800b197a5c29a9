//! Every command in the manual is run: those in `console` blocks here, and the rest by `.ci/run`.

#![cfg(unix)]

use crate::harness::*;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn pages() -> Vec<PathBuf> {
    let all = files_in(".").into_iter().chain(files_in("docs"));
    all.filter(|file| file.extension().is_some_and(|it| it == "md")).collect()
}

fn blocks(page: &Path, kind: &str) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let opening = format!("```{kind}\n");
    text.split(&opening).skip(1).map(|rest| rest.split("```").next().unwrap().to_owned()).collect()
}

/// In a page, `…` stands for any text, such as a time.
fn matches(shown: &str, printed: &str) -> bool {
    let mut pieces = shown.split('…');
    let rest = printed.strip_prefix(pieces.next().unwrap());
    let last = pieces.next_back();
    let rest =
        rest.and_then(|rest| pieces.try_fold(rest, |rest, piece| Some(rest.split_once(piece)?.1)));
    rest.is_some_and(|rest| last.map_or(rest.is_empty(), |last| rest.ends_with(last)))
}

/// A command in a `console` block, and the output that the page shows under it.
struct Example {
    command: String,
    shown: String,
}

fn examples(page: &Path) -> Vec<Example> {
    let mut examples = Vec::new();
    for line in blocks(page, "console").concat().lines() {
        if let Some(command) = line.strip_prefix("$ ") {
            examples.push(Example { command: command.to_owned(), shown: String::new() });
        } else {
            let example = examples.last_mut().expect("a block begins with a command");
            example.shown += &format!("{line}\n");
        }
    }
    examples
}

/// The verdicts that make `maze test` and `maze stress` exit with 1.
const FAILURES: [&str; 6] = ["WA", "TLE", "MLE", "RE", "CE", "UB"];

/// The exit status that a reader of this output would expect. A page cannot hide a failure in `…`.
fn expected_status(example: &Example) -> i32 {
    let first_words: Vec<_> =
        example.shown.lines().filter_map(|line| line.split([' ', ':']).next()).collect();
    let message = example.shown.lines().find_map(|line| line.strip_prefix("maze: "));
    if first_words.iter().any(|word| FAILURES.contains(word)) {
        return 1;
    }
    if first_words.contains(&"??") {
        return 2;
    }
    // Only `maze learn` has messages that are not errors.
    match message {
        None => 0,
        Some(text) if text.starts_with("no problem fits") => 1,
        Some(text) if text.starts_with("the samples fit problems that differ") => 1,
        Some(text) if text.starts_with("the samples fit") => 0,
        Some(_) => 2,
    }
}

/// Runs a line of the manual, with stderr among its stdout, as on a terminal.
fn run_in_shell(command: &str, folder: &Path) -> Run {
    // `cargo test` needs no C++ compiler.
    let command = command.replace("--lang cpp >", "--lang c >").replace("main.cpp", "main.c");
    // A busy machine must not turn a verdict into a TLE.
    let command = command
        .replace("maze test ", "maze test --time-limit 60 ")
        .replace("maze stress ", "maze stress --time-limit 60 --cases 500 ");
    let folder_of_maze = Path::new(MAZE).parent().unwrap();
    let path = format!("{}:{}", folder_of_maze.display(), std::env::var("PATH").unwrap());

    // A shell gives the status of the last command only. With `errexit` a failure before a `;`
    // counts too, and with `pipefail` one before a `|`.
    let mut shell = Command::new("bash");
    shell.args(["-o", "errexit", "-o", "pipefail", "-c", &format!("exec 2>&1; {command}")]);
    run(shell.current_dir(folder).env("PATH", path), "")
}

#[test]
fn each_command_prints_and_exits_as_its_page_says() {
    let mut commands = 0;
    for page in pages() {
        let folder = scratch("page");
        run(Command::new("cp").args(["-R", "samples", "tests"]).arg(&folder), "").answer();
        for example in examples(&page) {
            let run = run_in_shell(&example.command, &folder);
            let context = format!("{page:?}: {}\n{}", example.command, run.stdout);
            assert!(matches(example.shown.trim_end(), run.stdout.trim_end()), "{context}");
            assert_eq!(run.status, Some(expected_status(&example)), "{context}");
            commands += 1;
        }
    }
    assert!(commands > 15);
}

#[test]
fn a_failure_counts_wherever_it_stands_in_a_line() {
    for command in ["maze no-such-file | cat", "maze no-such-file; true"] {
        assert_eq!(run_in_shell(command, Path::new(".")).status, Some(2), "{command}");
    }
}

#[test]
fn the_other_commands_are_run_by_the_ci_script() {
    let script = fs::read_to_string(".ci/run").unwrap();
    for block in pages().iter().flat_map(|page| blocks(page, "sh")) {
        for command in block.lines().map(|line| line.split('#').next().unwrap().trim()) {
            assert!(script.contains(command), "{command}");
        }
    }
}

#[test]
fn both_readmes_have_the_same_commands() {
    let commands = |page: &str| {
        let lines =
            [blocks(page.as_ref(), "sh"), blocks(page.as_ref(), "console")].concat().concat();
        let is_command = |line: &&str| line.starts_with("$ ") || line.starts_with("cargo ");
        lines
            .lines()
            .filter(is_command)
            .map(|it| it.split('#').next().unwrap().trim().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(commands("README.md"), commands("README.zh-CN.md"));
}
