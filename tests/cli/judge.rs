use crate::harness::*;
use std::fs;
use std::process::Command;

/// Runs `maze test` on a folder with these files.
fn test(name: &str, files: &[(&str, &str)], arguments: &[&str]) -> Run {
    let folder = scratch(name);
    files.iter().for_each(|(file, text)| fs::write(folder.join(file), text).unwrap());
    let limit = if arguments.contains(&"--time-limit") { &[][..] } else { &["--time-limit", "60"] };
    run(Command::new(MAZE).arg("test").arg(folder).args(limit).args(arguments), "")
}

#[track_caller]
fn assert_fails(run: Run, pieces: &[&str]) {
    assert!(
        run.status == Some(1) && pieces.iter().all(|piece| run.stdout.contains(piece)),
        "{run:?}"
    );
}

#[test]
fn cases_run_in_natural_order() {
    let files = [
        ("a10.in", SAMPLE),
        ("a10.ans", "9"),
        ("a2.in", SAMPLE),
        ("a2.out", "\u{feff}9 \r\n\r\n"),
        ("notes.txt", ""),
    ];
    for command in [&[][..], &["--", MAZE]] {
        let report = test("order", &files, command).answer();
        let lines: Vec<_> = report
            .lines()
            .filter(|line| !line.starts_with("Largest"))
            .map(|line| (&line[..2], line.rsplit(' ').next().unwrap()))
            .collect();
        assert_eq!(lines, [("AC", "a2"), ("AC", "a10"), ("2 ", "passed")]);
    }
}

#[test]
fn nothing_to_compare_is_never_a_pass() {
    assert_fails(test("no-answer", &[("a.in", SAMPLE)], &[]), &["no a.out", "0 of 1"]);
    maze("test samples/openjudge-2753 -- missing.cpp", "")
        .assert_refused("no file \"missing.cpp\"");
    test("no-cases", &[("a.out", "9")], &[]).assert_refused("no samples");
    test("archive", &[("tests.ZIP", "PK")], &[]).assert_refused("unpack");
}

#[test]
fn a_failure_shows_the_difference_and_a_right_route() {
    let run = test(
        "wrong",
        &[("a.in", "1 3\n...\n"), ("a.out", "3\n")],
        &["--", MAZE, "--count", "moves"],
    );
    assert!(!run.stdout.contains("may be wrong"));
    assert_fails(run, &["WA", "line 1: expected `3`, found `2`", "S*G"]);
}

#[test]
fn doubtful_files_are_pointed_out() {
    assert_fails(
        test("doubt", &[("a.in", SAMPLE), ("a.out", "8\n")], &[]),
        &["WA", "answer file may be wrong"],
    );
    assert_fails(
        test("refused", &[("a.in", "1 1\nx\n"), ("a.out", "1\n")], &[]),
        &["RE", "found 'x'"],
    );
}

#[test]
fn another_shortest_route_passes() {
    let files = [("a.in", "2 2\nA.\n.B\n"), ("a.out", "YES\n2\nRD\n")];
    assert!(!test("other-route", &files, &["--problem", "cses-1193"]).answer().contains("note"));
}

#[test]
#[cfg(unix)]
fn unruly_commands_get_their_verdicts() {
    let input = format!("1000 1000\n{}", (".".repeat(1000) + "\n").repeat(1000));
    let judge = |seconds, script| {
        test(
            "unruly",
            &[("a.in", &input), ("a.out", "1999")],
            &["--time-limit", seconds, "--", "sh", "-c", script],
        )
    };
    assert_fails(judge("0.2", "sleep 1000"), &["TLE", "waiting"]);
    assert_fails(judge("0.2", "yes >&2"), &["TLE"]);
    assert_fails(judge("60", "yes | head -c 3000000 >&2"), &["WA", "lines left out]"]);
    assert_fails(judge("0.2", "kill -STOP 0"), &["TLE"]);
    assert_fails(judge("60", "printf '\\357\\273\\2771999'"), &["found `\\u{feff}1999`"]);
    assert_fails(judge("60", "yes"), &["WA", "far more output"]);
    assert_fails(judge("60", "echo 1999; echo oops >&2; exit 3"), &["RE", "status: 3", "oops"]);
    assert_fails(judge("60", "kill -SEGV $$"), &["RE", "SIGSEGV"]);
    assert!(judge("60", "sleep 1000 & echo 1999").answer().starts_with("AC"));
}

#[test]
#[cfg(unix)]
fn time_is_that_of_the_processor_with_all_children() {
    let judge = |script| {
        let files = [("a.in", SAMPLE), ("a.out", "9")];
        test("processor", &files, &["--time-limit", "0.3", "--", "sh", "-c", script])
    };
    judge("sleep 0.4; echo 9").answer();
    assert_fails(judge("(while :; do :; done) & sleep 1000"), &["TLE", "over the time limit\n"]);
}

#[test]
#[cfg(unix)]
fn only_a_longer_command_runs_among_the_users_files() {
    let folder = scratch("own-folder");
    // It is right only in a folder that has no `1.out`, and it leaves one behind.
    let source = r#"#include <stdio.h>
        int main(void) { puts(fopen("1.out", "r") ? "0" : "9"); return !fopen("1.out", "w"); }"#;
    let files = [("1.in", SAMPLE), ("1.out", "9"), ("2.in", SAMPLE), ("2.out", "9")];
    for (name, text) in files.into_iter().chain([("main.c", source)]) {
        fs::write(folder.join(name), text).unwrap();
    }
    compile(&folder.join("main.c"));
    for command in [&["main.c"][..], &["./main.exe"], &["cat", "1.out"]] {
        run(Command::new(MAZE).current_dir(&folder).args(["test", ".", "--"]).args(command), "")
            .answer();
        assert_eq!(fs::read_to_string(folder.join("1.out")).unwrap(), "9");
    }
}

#[test]
#[cfg(unix)]
fn a_report_says_nothing_against_its_verdict() {
    let files = [("a.in", "1 2\n0 1\n"), ("a.out", "1")];
    assert!(!test("other-problem", &files, &["--", "echo", "1"]).answer().contains("note"));
    let files = [("a.in", "1 3\n...\n"), ("a.out", "2")];
    let run = test("no-success", &files, &["--to", "all", "--count", "moves", "--", "echo", "1"]);
    assert!(!run.stdout.contains("Success"), "{run:?}");
    assert_fails(run, &["WA"]);
}

#[test]
#[ignore = "needs Python"]
fn python_gets_its_flags_and_its_judges_allowance() {
    for python in ["python3 -O", "env -u UNUSED python3 -X utf8 -O"] {
        judge_source_with(&[("PYTHON", python)], "flags.py", "assert 0\nprint(9)", "").answer();
    }
    let folder = scratch("allowance");
    let judge = |answer, arguments| {
        let source = format!("import time\nwhile time.process_time() < 1.1: pass\nprint({answer})");
        fs::write(folder.join("slow.py"), source).unwrap();
        let sample = fs::canonicalize("samples/openjudge-2753/statement.in").unwrap();
        let mut command = Command::new(MAZE);
        run(
            command.current_dir(&folder).arg("test").arg(sample).args(str::split(arguments, ' ')),
            "",
        )
    };
    judge(9, "--judge baekjoon -- python3 slow.py").answer();
    assert_fails(judge(9, "--judge baekjoon --time-limit 1 -- slow.py"), &["TLE"]);
    assert_fails(judge(9, "--judge ybt -- slow.py"), &["??", "the output is right"]);
    assert_fails(judge(8, "--judge ybt -- slow.py"), &["WA"]);
}

#[test]
fn every_usual_layout_of_a_folder_is_read() {
    for (input, answer) in [
        ("in1.txt", "ans1.txt"),
        ("in/1.txt", "out/1.txt"),
        ("A1.IN", "A1.OUT"),
        ("data/secret/group/1.in", "data/secret/group/1.ans"),
        ("input/input01.txt", "output/output01.txt"),
        ("maze.in1", "maze.out1"),
        ("out.in", "out.out"),
        ("tests/01", "tests/01.a"),
        ("01/X.INP", "01/X.OUT"),
    ] {
        let folder = scratch("layout");
        for (file, text) in [
            (input, SAMPLE),
            (answer, "9\n"),
            ("input.py", ""),
            ("a.out", ""),
            ("._1.in", "\0"),
            ("__MACOSX/1.in", "\0"),
        ] {
            fs::create_dir_all(folder.join(file).parent().unwrap()).unwrap();
            fs::write(folder.join(file), text).unwrap();
        }
        for place in [".", input] {
            let report = run(Command::new(MAZE).current_dir(&folder).args(["test", place]), "");
            assert!(report.answer().ends_with("\n1 of 1 passed\n"), "{input}");
        }
    }
}

#[test]
fn a_fault_in_the_files_is_not_blamed_on_the_program() {
    let files = [("1.in", SAMPLE), ("1.out", "9"), ("1.ans", "8")];
    assert_fails(test("two-answers", &files, &[]), &["??", "1.out", "1.ans", "differ"]);
    test("same-answers", &[("1.in", SAMPLE), ("1.out", "9"), ("1.ans", "9\r\n")], &[]).answer();
    for file in ["1.in", "1.out"] {
        let folder = scratch("utf-16");
        for (name, text) in [("1.in", SAMPLE), ("1.out", "9"), ("2.in", SAMPLE), ("2.out", "9")] {
            fs::write(folder.join(name), text).unwrap();
        }
        fs::write(folder.join(file), b"\xff\xfe9\0\n\0").unwrap();
        let report = run(Command::new(MAZE).args(["test", "--time-limit", "60"]).arg(folder), "");
        assert_fails(report, &["??", file, "UTF-16", "1 of 2 passed"]);
    }

    let command = ["--time-limit", "60", "--", "tests/wrong/first-route.c"];
    test("bom", &[("1.in", &format!("\u{feff}{SAMPLE}")), ("1.out", "\u{feff}9")], &command)
        .answer();
    let titled =
        test("title", &[("1.in", &format!("Sample Input\n{SAMPLE}")), ("1.out", "9")], &command);
    assert_fails(titled, &["??", "line 1 of the input is a title"]);
}

/// Judges a source file on the sample, and checks that nothing is left beside it.
fn judge_source(file: &str, source: &str, options: &str) -> Run {
    judge_source_with(&[], file, source, options)
}

fn judge_source_with(variables: &[(&str, &str)], file: &str, source: &str, options: &str) -> Run {
    let folder = scratch(&format!("source-{file}"));
    fs::write(folder.join(file), source).unwrap();
    let sample = fs::canonicalize("samples/openjudge-2753/statement.in").unwrap();
    let mut command = Command::new(MAZE);
    command.envs(variables.iter().copied());
    command.current_dir(&folder).arg("test").arg(sample).args(["--time-limit", "60"]);
    let report = run(command.args(options.split_whitespace()).args(["--", file]), "");
    assert_eq!(files_in(&folder).len(), 1);
    report
}

#[test]
fn a_source_file_is_compiled() {
    judge_source("-my main.rs", "fn main() { println!(\"9\"); }", "").answer();
    assert_fails(judge_source("typo.c", "int main(void) { return nien; }", ""), &["CE", "nien"]);
}

#[test]
#[ignore = "needs g++, Python and Java"]
fn other_languages_are_compiled_too() {
    let java = "public class Main { static class In {}\n public static void main(String[] x) { System.out.println(9); } }";
    judge_source("main.java", java, "--memory-limit 256").answer();
    judge_source("Own.java", &java.replace("Main", "Own"), "").answer();
    judge_source("Own.java", &java.replace("public class Main", "class Own"), "").answer();
    for class in ["Main", "Own"] {
        let typo = judge_source("Own.java", &java.replace("Main", class).replace('9', "nien"), "");
        assert!(!typo.stdout.contains("should be declared"), "{typo:?}");
        assert_fails(typo, &["CE", "nien"]);
    }
    judge_source("main.cpp", "#include <iostream>\nint main() { std::cout << 9; }", "").answer();
    judge_source("main.py", "print(9)", "").answer();
    let is_buffered = "import sys\nprint(0 if sys.stdout.write_through else 9)";
    judge_source_with(&[("PYTHONUNBUFFERED", "1")], "main.py", is_buffered, "").answer();
    assert_fails(judge_source("typo.py", "print(9", ""), &["CE", "SyntaxError"]);
    judge_source_with(&[("PYTHON", "true")], "main.py", "print(9)", "")
        .assert_refused("cannot run");
    let modern = "#include <cstdio>\nconsteval int nine() { return 9; } int main() { printf(\"%d\", nine()); }";
    judge_source_with(&[("CXXFLAGS", "-std=c++20")], "modern.CXX", modern, "").answer();
}

#[test]
#[ignore = "needs Java"]
fn java_runs_as_on_a_judge() {
    let source = |megabytes| {
        format!(
            "/*\npublic class Old {{}}\n*/ class A {{ public static void main(String[] x) {{}} }}
            final public class Zed {{ public static void main(String[] x) {{
                byte[] room = new byte[{megabytes} << 20];
                if (System.getProperty(\"ONLINE_JUDGE\") != null) System.out.println(9 + room[0]); }} }}"
        )
    };
    assert!(judge_source("Zed.JAVA", &source(24), "--memory-limit 32").answer().contains("JVM"));
    assert_fails(judge_source("Zed.JAVA", &source(40), "--memory-limit 32"), &["MLE"]);
}

#[test]
#[cfg(unix)]
fn the_environment_chooses_the_compiler() {
    let source =
        "#include <stdio.h>\nint main(void) { int class = NINE; return !printf(\"%d\", class); }";
    assert_fails(judge_source("chosen.C", source, ""), &["CE", "The command was `", "CFLAGS"]);
    judge_source_with(&[("CC", "cc -O0"), ("CFLAGS", "-DNINE=9")], "chosen.C", source, "").answer();
    for unusable in
        [("CC", "no-such-cc"), ("CC", "false"), ("CC", "true"), ("CFLAGS", "-std=c3000")]
    {
        judge_source_with(&[unusable], "chosen.C", source, "").assert_refused("cannot run");
    }
}

#[test]
fn warnings_come_only_with_a_failure() {
    let source = |answer| {
        format!(
            "#include <stdio.h>\nint f(void) {{}}\nint main(void) {{ return !puts(\"{answer}\"); }}"
        )
    };
    assert!(!judge_source("warned.c", &source(9), "").answer().contains("warn"));
    assert_fails(judge_source("warned.c", &source(8), ""), &["WA", "return"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_gets_a_file_and_a_large_stack() {
    let source = "#include <stdio.h>\n#include <sys/stat.h>
        int dive(int depth) { volatile char room[1000]; room[0] = 1; return depth ? dive(depth - 1) * room[0] : 9; }
        int main(void) { struct stat in; fstat(0, &in); return !printf(\"%d\", in.st_size > 30 ? dive(100000) : 0); }";
    judge_source("deep.c", source, "--memory-limit 128").answer();
    judge_source("deep.c", source, "--memory-limit 200").answer();
    assert_fails(judge_source("deep.c", source, "--memory-limit 64"), &["MLE"]);
}

#[test]
#[cfg(target_os = "linux")]
fn memory_is_judged_by_what_is_resident() {
    let source = |pages| {
        format!(
            "#include <stdio.h>\n#include <stdlib.h>
        int main(void) {{ long page; volatile char *all = malloc(1500L << 20);
        for (page = 0; page < {pages}; page++) all[page << 12] = 1; return !puts(\"9\"); }}"
        )
    };
    let report = judge_source("hog.c", &source(40 * 256), "--memory-limit 64").answer();
    assert!(report.contains("memory 4"), "{report}");
    assert_fails(
        judge_source("hog.c", &source(40 * 256), "--memory-limit 32"),
        &["MLE", "over 32 MB"],
    );
    assert_fails(judge_source("hog.c", &source(200 * 256), ""), &["MLE", "over 64 MB"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_child_in_its_own_group_ends_with_the_rest() {
    // It is the flood of output that makes `maze` stop it.
    let script =
        "timeout 1000 sh -c 'echo $$ >&2; head -c 9000000 /dev/zero; exec sleep 1000'; true";
    let report = test(
        "own-group",
        &[("a.in", SAMPLE), ("a.out", "9")],
        &["--time-limit", "600", "--", "sh", "-c", script],
    );
    let child = report.stdout.split_once("Stderr:\n").unwrap().1.lines().next().unwrap();
    wait_for_end_of(child);
}
