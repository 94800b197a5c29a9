//! Limits that are in doubt, and faults of this machine. Neither may convict a solution.
#![cfg(unix)]

use crate::harness::*;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

const HOLDS_200_MB: &str = "data = b'x' * (200 << 20)\ninput()\nprint(9)\n";

/// A folder with a sample whose answer is 9, and an executable file.
fn folder_with(name: &str, file: &str, text: &str) -> PathBuf {
    let folder = scratch(name);
    fs::write(folder.join("a.in"), SAMPLE).unwrap();
    fs::write(folder.join("a.out"), "9\n").unwrap();
    write_executable(&folder.join(file), text);
    folder
}

fn write_executable(path: &Path, text: &str) {
    fs::write(path, text).unwrap();
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

/// Runs a line of shell in which `$0` is `maze`.
fn shell(folder: &Path, line: &str) -> Run {
    run(Command::new("sh").current_dir(folder).args(["-c", line, MAZE]), "")
}

#[track_caller]
fn assert_reports(folder: &Path, options: &str, pieces: &[&str]) {
    let run = shell(folder, &format!("\"$0\" test a.in --time-limit 60 {options}"));
    assert!(pieces.iter().all(|piece| run.stdout.contains(piece)), "{options}: {run:?}");
}

#[test]
fn an_unconfirmed_limit_convicts_nobody_until_it_is_a_flag() {
    let source = "#include <stdio.h>\nvolatile char data[40 << 20];\nint main(void) {\n\
        for (int i = 0; i < 40 << 20; i += 512) data[i] = 1;\ngetchar(); puts(\"9\"); }\n";
    let folder = folder_with("unconfirmed", "main.c", source);
    fs::write(folder.join("p"), "memory-limit = 29.3\nconfirmed-limits = no\n").unwrap();
    assert_reports(&folder, "--problem p -- main.c", &["??", "over 29.3 MB", "unconfirmed"]);
    assert_reports(&folder, "--problem p --memory-limit 29.3 -- main.c", &["MLE", "over 29.3 MB"]);
}

#[test]
#[ignore = "needs Python"]
fn a_script_gets_the_allowance_of_its_first_line() {
    let script = format!("#!/usr/bin/env -S python3 -u\n{HOLDS_200_MB}");
    let folder = folder_with("shebang", "sol", &script);
    assert_reports(&folder, "--judge kattis -- ./sol", &["??", "--memory-limit"]);
    assert_reports(&folder, "--judge luogu -- ./sol", &["MLE"]);
}

#[test]
#[ignore = "needs Python"]
fn a_shim_is_run_once_and_pypy_has_its_own_allowance() {
    let folder = folder_with("shim", "main.py", &format!("#!/usr/bin/env pypy3\n{HOLDS_200_MB}"));
    fs::copy(folder.join("main.py"), folder.join("sol")).unwrap();
    fs::copy(folder.join("a.in"), folder.join("b.in")).unwrap();
    fs::copy(folder.join("a.out"), folder.join("b.out")).unwrap();
    write_executable(&folder.join("pypy3"), "#!/bin/sh\necho >>\"$LOG\"\nexec python3 \"$@\"\n");
    let test = "PATH=$PWD:$PATH LOG=$PWD/log PYTHON=pypy3 \"$0\" test . --time-limit 60";
    for command in ["main.py", "./sol", "pypy3 main.py"] {
        fs::write(folder.join("log"), "").unwrap();
        // Baekjoon's allowance of memory is known for Python, which would get MLE.
        let run = shell(&folder, &format!("{test} --judge baekjoon -- {command}"));
        assert!(run.stdout.starts_with("??"), "{command}: {run:?}");
        assert_eq!(fs::read_to_string(folder.join("log")).unwrap(), "\n", "{command}");
    }
}

#[test]
#[ignore = "needs Java"]
fn a_heap_within_an_unknown_allowance_has_no_verdict() {
    let source = "public class Main { public static void main(String[] words) throws Exception {\n\
        byte[] data = new byte[100 << 20]; System.in.read(data); System.out.println(9); } }\n";
    let folder = folder_with("heap", "Main.java", source);
    assert_reports(&folder, "-- Main.java", &["??", "over 64 MB"]);
    assert_reports(&folder, "--judge luogu -- Main.java", &["MLE"]);
}

#[test]
#[ignore = "needs Python"]
fn a_missing_module_is_not_a_runtime_error() {
    let folder = folder_with("module", "main.py", "import not_installed\n");
    shell(&folder, "\"$0\" test a.in -- main.py")
        .assert_refused("`not_installed` is not installed");
    fs::write(folder.join("main.py"), "import collections.deque\n").unwrap();
    assert_reports(&folder, "-- main.py", &["RE"]);
}

#[test]
#[ignore = "needs Python"]
fn a_compiler_that_quotes_the_source_does_not_report_a_full_disk() {
    for (file, source) in [
        ("main.py", "if True:\n    print('File too large' 1)\n"),
        ("main.c", "int main(void) {\n    puts(\"File too large\" 1);\n}\n"),
    ] {
        let folder = folder_with("quoted-source", file, source);
        assert_reports(&folder, &format!("-- {file}"), &["CE", "File too large"]);
    }
}

/// A limit on the size of a file stands in for a full disk, which only root can arrange.
#[test]
fn output_that_cannot_be_written_is_not_a_wrong_answer() {
    let folder = folder_with("no-room", "sol", "#!/bin/sh\nprintf '9%100000s\\n' ''\n");
    assert_reports(&folder, "-- ./sol", &["AC"]);
    for signal in ["", "trap '' XFSZ;"] {
        let line = format!("{signal} ulimit -f 64; \"$0\" test a.in --time-limit 60 -- ./sol");
        shell(&folder, &line).assert_refused("cannot write in the temporary folder");
    }
}
