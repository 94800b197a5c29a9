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

#[test]
fn each_command_prints_what_its_page_says() {
    let path = format!(
        "{}:{}",
        Path::new(MAZE).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let mut commands = 0;
    for page in pages() {
        let folder = scratch("page");
        run(Command::new("cp").args(["-R", "samples", "tests"]).arg(&folder), "").answer();
        for exchange in format!("\n{}", blocks(&page, "console").concat()).split("\n$ ").skip(1) {
            let (command, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
            // `cargo test` needs no C++ compiler.
            let command =
                command.replace("--lang cpp >", "--lang c >").replace("main.cpp", "main.c");
            // A busy machine must not turn a verdict into a TLE.
            let command = command
                .replace("maze test ", "maze test --time-limit 60 ")
                .replace("maze stress ", "maze stress --time-limit 60 --cases 500 ");
            let mut shell = Command::new("sh");
            shell
                .args(["-c", &format!("exec 2>&1; {command}")])
                .current_dir(&folder)
                .env("PATH", &path);
            let printed = run(&mut shell, "").stdout;
            assert!(
                matches(shown.trim_end(), printed.trim_end()),
                "{page:?}: {command}\n{printed}"
            );
            commands += 1;
        }
    }
    assert!(commands > 15);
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
