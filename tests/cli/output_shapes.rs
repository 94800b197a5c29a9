//! What `test` and `stress` observe of a wrong output, and what they show of a crash.

use crate::harness::*;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

/// Small inputs of a few cases.
const SMALL_CASES: &str = "--repeat counted --most-cases 5 --sides 1..9";

/// A C program that runs `body` for each case, where `cols` is that of the case.
fn program(name: &str, body: &str) -> PathBuf {
    let source = scratch(name).join("main.c");
    let text = format!(
        r#"#include <stdio.h>
        #include <stdlib.h>
        int main(void) {{
            int cases, rows, cols;
            char row[99];
            scanf("%d", &cases);
            while (cases--) {{
                scanf("%d %d", &rows, &cols);
                while (rows--) scanf("%s", row);
                {body}
            }}
            return 0;
        }}"#
    );
    fs::write(&source, text).unwrap();
    compile(&source)
}

/// Each sample is one open row, so its answer is the number of columns.
fn test(name: &str, body: &str) -> String {
    let folder = scratch(&format!("{name}-samples"));
    for cols in 2..5 {
        let row = ".".repeat(cols);
        fs::write(folder.join(format!("{cols}.in")), format!("1\n1 {cols}\n{row}\n")).unwrap();
        fs::write(folder.join(format!("{cols}.out")), format!("{cols}\n")).unwrap();
    }
    let mut command = Command::new(MAZE);
    command.arg("test").arg(folder).args(["--repeat", "counted", "--time-limit", "60", "--"]);
    run(command.arg(program(name, body)), "").stdout
}

/// Against a reference that prints the number of columns.
fn stress(name: &str, body: &str) -> String {
    let reference = program(&format!("{name}-reference"), r#"printf("%d\n", cols);"#);
    let mut command = Command::new(MAZE);
    command
        .args(["stress", "--answer", "{reference}", "--time-limit", "60"])
        .args(SMALL_CASES.split(' '));
    command.arg("--save").arg(scratch(&format!("{name}-saved"))).arg("--against").arg(reference);
    run(command.arg("--").arg(program(name, body)), "").stdout
}

#[test]
fn a_debug_line_is_observed() {
    let body = r#"printf("debug\n%d\n", cols);"#;
    let fact = "Observed: the right answer is there among other lines; line 1, `debug`, is extra";
    let report = test("shape-debug-test", body);
    assert!(report.contains(&format!("{fact}.\n")), "{report}");
    let report = stress("shape-debug-stress", body);
    assert!(report.contains(&format!("{fact} (likewise on 12 of 12 other")), "{report}");
}

#[test]
fn a_constant_is_observed_over_several_inputs() {
    let body = r#"printf("%d\n", cols + 2);"#;
    for report in [test("shape-plus-test", body), stress("shape-plus-stress", body)] {
        assert_eq!(report.matches("each wrong number is 2 too large").count(), 1, "{report}");
    }
    let body = r#"printf("%d\n", cols * 2);"#;
    for report in [test("shape-twice-test", body), stress("shape-twice-stress", body)] {
        assert!(report.starts_with("WA") && !report.contains("constant"), "{report}");
    }
}

#[test]
fn a_reference_shows_after_which_case_it_stops() {
    let report = stress("shape-first-case", r#"printf("%d\n", cols); break;"#);
    assert!(report.contains("stops after case 1 of 2 (likewise"), "{report}");
}

#[test]
fn a_crash_shows_what_was_printed_and_does_not_deny_what_was_lost() {
    let body = r#"puts("so far"); fflush(stdout); abort();"#;
    for report in [test("crash-flushed-test", body), stress("crash-flushed-stress", body)] {
        assert!(report.contains("may be lost):\nso far\n"), "{report}");
    }
    let body = r#"puts("so far"); abort();"#;
    for report in [test("crash-buffered-test", body), stress("crash-buffered-stress", body)] {
        assert!(report.contains("may be lost): nothing arrived\n"), "{report}");
    }
}
