use crate::harness::*;
use std::fs;
use std::process::Command;

/// Runs `maze test` on a folder with these files.
fn test(name: &str, files: &[(&str, &str)], arguments: &[&str]) -> Run {
    let folder = scratch(name);
    files.iter().for_each(|(file, text)| fs::write(folder.join(file), text).unwrap());
    run(Command::new(MAZE).arg("test").arg(folder).args(arguments), "")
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
        let lines: Vec<_> =
            report.lines().map(|line| (&line[..2], line.rsplit(' ').next().unwrap())).collect();
        assert_eq!(lines, [("AC", "a2"), ("AC", "a10"), ("2 ", "passed")]);
    }
}

#[test]
fn nothing_to_compare_is_never_a_pass() {
    assert_fails(test("no-answer", &[("a.in", SAMPLE)], &[]), &["no a.out", "0 of 1"]);
    test("no-cases", &[("a.out", "9")], &[]).assert_refused("no cases");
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
    assert_fails(judge("0.2", "sleep 1000"), &["TLE"]);
    assert_fails(judge("0.2", "yes >&2"), &["TLE", "lines left out]"]);
    assert_fails(judge("0.2", "kill -STOP 0"), &["TLE"]);
    assert_fails(judge("60", "printf '\\357\\273\\2771999'"), &["found `\\u{feff}1999`"]);
    assert_fails(judge("60", "yes"), &["WA", "far more output"]);
    assert_fails(judge("60", "echo 1999; echo oops >&2; exit 3"), &["RE", "status: 3", "oops"]);
    assert_fails(judge("60", "kill -SEGV $$"), &["RE", "SIGSEGV"]);
    assert!(judge("60", "sleep 1000 & echo 1999").answer().starts_with("AC"));
}
