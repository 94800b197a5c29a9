//! Source files as students write them: for another standard, in a package, or for named files.

use crate::harness::*;
use std::fs;
use std::process::Command;

const FILES: &str = "--problem named.problem";
const PRINTS_NINE: &str = "#include <stdio.h>\nint main(void) { return !puts(\"9\"); }";
/// It prints the number of rows plus 4, which is right for the sample.
const USES_STREAMS: &str = r#"#include <stdio.h>
    int main(void) { int rows = 0; /* open */ scanf("%d", &rows); printf("%d\n", rows + 4); return 0; }"#;

fn uses_files() -> String {
    let open = r#"puts("ignored"); fflush(stdout);
        if (!freopen("Maze.in", "r", stdin) || !freopen("Maze.out", "w", stdout)) return 1;"#;
    USES_STREAMS.replace("/* open */", open)
}

/// Runs `maze` in a folder that has these files, the sample `1.in`, and `named.problem`.
fn maze_among(files: &[(&str, &str)], cxxflags: &str, arguments: &str) -> Run {
    let folder = scratch(&format!("sources-{}", files[0].0));
    let problem = "files = Maze.in Maze.out\nsides = 1..5\nanswer = {reference}";
    let usual = [("1.in", SAMPLE), ("1.out", "9\n"), ("named.problem", problem)];
    for (name, text) in files.iter().chain(&usual) {
        fs::write(folder.join(name), text).unwrap();
    }
    let (command, rest) = arguments.split_once(' ').unwrap();
    let mut maze = Command::new(MAZE);
    maze.current_dir(&folder).env("CXXFLAGS", cxxflags).args([command, "--time-limit", "60"]);
    let report = run(maze.args(rest.split_whitespace()), "");
    assert_eq!(files_in(&folder).len(), files.len() + usual.len());
    report
}

fn test_source(name: &str, source: &str, options: &str) -> Run {
    maze_among(&[(name, source)], "", &format!("test 1.in {options} -- {name}"))
}

#[track_caller]
fn assert_fails_saying(report: &Run, phrase: &str) {
    assert!(report.status == Some(1) && report.stdout.contains(phrase), "{report:?}");
}

#[test]
fn named_files_take_the_place_of_stdin_and_stdout() {
    test_source("files.c", &uses_files(), FILES).answer();
    assert_fails_saying(&test_source("files.c", &uses_files(), ""), "--files");
    assert_fails_saying(&test_source("files.c", PRINTS_NINE, FILES), "Maze.out");
    let reads_stdin = uses_files().replace(r#"!freopen("Maze.in", "r", stdin) ||"#, "");
    assert_fails_saying(&test_source("files.c", &reads_stdin, FILES), "Maze.in");
    let floods = uses_files().replace("return 0;", r#"for (;;) puts("a long line of output");"#);
    assert_fails_saying(&test_source("files.c", &floods, FILES), "far more output");
}

#[test]
fn a_reference_may_use_the_files_or_the_streams() {
    for reference in [&uses_files(), USES_STREAMS] {
        let files = [("either.c", reference), ("mine.c", &uses_files())];
        let command = format!("stress {FILES} --cases 5 --against either.c -- mine.c");
        assert!(maze_among(&files, "", &command).answer().contains("AC on"));
    }
}

#[test]
fn what_cannot_keep_to_named_files_is_refused() {
    let problem = "--problem tests/format-1/files.problem";
    maze(&format!("export {problem}"), "").assert_refused("maze.in");
    maze(&format!("test tests/format-1/files.in {problem} -- sh run.sh"), "")
        .assert_refused("several words");
    for (names, cause) in [
        ("maze.in", "two names"),
        ("../maze.in maze.out", "bare"),
        ("maze.in C:out", "bare"),
        ("maze.in, maze.out", "bare"),
        ("maze.in ..", "bare"),
        ("maze.txt MAZE.TXT", "different names"),
    ] {
        run(Command::new(MAZE).args(["test", "samples", "--files", names]), "")
            .assert_refused(cause);
    }
}

#[test]
fn a_warning_that_explains_nothing_is_not_shown() {
    let source = "fn main() { let unused = 1; std::fs::remove_dir(\"none\"); println!(\"8\"); }";
    let report = test_source("noisy.rs", source, "");
    assert_fails_saying(&report, "WA");
    assert!(!report.stdout.contains("warn"), "{report:?}");
}

#[test]
#[ignore = "needs g++"]
fn cpp_is_built_by_a_standard_that_takes_it() {
    let new = format!("consteval int one() {{ return 1; }}\n{PRINTS_NINE}");
    assert!(test_source("any.cpp", &new, "").answer().contains("as C++2"));
    let old = format!("int constexpr;\n{PRINTS_NINE}");
    assert!(test_source("any.cpp", &old, "").answer().contains("as C++98"));
    let between =
        format!("auto one = [](auto) {{ return 1; }}; void f() throw(int);\n{PRINTS_NINE}");
    assert!(test_source("any.cpp", &between, "").answer().contains("as C++14"));
    assert!(!test_source("any.cpp", PRINTS_NINE, "").answer().contains("C++"));

    let obeyed = maze_among(&[("any.cpp", &new)], "-std=c++17", "test 1.in -- any.cpp");
    assert_fails_saying(&obeyed, "CE");
    assert_fails_saying(&test_source("any.cpp", "int main() { nien; }", ""), "-std=gnu++17");
}

#[test]
#[ignore = "needs g++ with its sanitizers"]
fn the_checked_build_has_the_same_standard_and_files() {
    let overruns = uses_files().replace("return 0;", "seen[rows + 1] = 1; return 0;");
    let source = format!("int constexpr; volatile int seen[2];\n{overruns}");
    let files = [("checked.cpp", source.as_str()), ("right.c", USES_STREAMS)];
    let command = format!("stress {FILES} --cases 5 --against right.c -- checked.cpp");
    assert_fails_saying(&maze_among(&files, "", &command), "out of bounds");
}

#[test]
#[ignore = "needs Java"]
fn java_in_a_package_is_tested_and_then_refused() {
    let class = "public class Maze { static class Node {}
        public static void main(String[] x) { System.out.println(9); } }";
    for head in ["package 백준.bfs;", "package a.b; import a.b.Maze.Node;"] {
        let report = test_source("Maze.java", &format!("// Mine\n{head}\n{class}"), "");
        assert_fails_saying(&report, "CE: line 2: a judge refuses `package ");
        assert_fails_saying(&report, "right on 1 input");
        assert!(!report.stdout.contains("AC"), "{report:?}");
    }
    let wrong = test_source("Maze.java", &format!("package a; {}", class.replace('9', "8")), "");
    assert!(wrong.stdout.starts_with("WA") && wrong.stdout.contains("`package a;`"), "{wrong:?}");
}
