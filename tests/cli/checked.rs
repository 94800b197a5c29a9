//! The checked build, with each compiler that has one.

use crate::harness::*;
use std::fs;
use std::process::Command;

const COMPILERS: [&str; 3] = ["g++", "clang++", "clang++ -stdlib=libc++"];

/// Runs `stress` on the exported solution, with one more statement after its header is read.
fn stress_with(compiler: &str, flags: &str, statement: &str) -> Run {
    let marker = "    // One flat array.";
    let right = maze("export --lang cpp", "").answer();
    assert!(right.contains(marker));
    let source = right.replacen(marker, &format!("{statement}\n{marker}"), 1);
    let folder = scratch(std::thread::current().name().unwrap().replace("::", "-").as_str());
    fs::write(folder.join("main.cpp"), format!("#include <bits/stdc++.h>\n{source}")).unwrap();
    let mut command = Command::new(MAZE);
    command.args("stress --cases 40 --time-limit 60 -- main.cpp".split(' '));
    run(command.current_dir(folder).env("CXX", compiler).env("CXXFLAGS", flags), "")
}

#[test]
#[ignore = "needs g++, Clang and libc++"]
fn a_fault_is_named_with_its_line() {
    for compiler in COMPILERS {
        for (statement, verdict, cause) in [
            ("static int a[40]; volatile int x = a[rows];", "UB", "index 40 is out of bounds"),
            ("vector<int> v(rows); volatile int x = v.data()[rows];", "UB", "outside an array"),
            ("volatile int x = 2147483640 + cols;", "UB", "overflow"),
            ("volatile int* p = (int*)64; if (rows > 2) *p = 1;", "RE", "not its own"),
        ] {
            let run = stress_with(compiler, "", statement);
            assert!(run.status == Some(1) && run.stdout.starts_with(verdict), "{run:?}");
            let line = format!(" | {statement}\n");
            assert!(run.stdout.contains(cause) && run.stdout.contains(&line), "{run:?}");
            assert!(run.stdout.contains("then shrunk"), "{run:?}");
        }
    }
}

#[test]
#[ignore = "needs g++, Clang and libc++"]
fn unset_memory_is_found_and_a_right_program_is_clean() {
    for compiler in COMPILERS {
        for unset in ["volatile int a[900000];", "volatile int* a = new int[900000];"] {
            let run = stress_with(compiler, "", &format!("{unset} if (a[cols]) puts(\"?\");"));
            assert!(run.status == Some(1) && run.stdout.contains("never set"), "{run:?}");
        }
        let report = stress_with(compiler, "", "new int[rows];").answer();
        assert!(report.contains("AC on") && !report.contains("not made"), "{report}");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_real_failure_comes_first_and_a_missing_check_is_admitted() {
    let run =
        stress_with("g++", "", "volatile int x = 2147483647 + cols; if (rows == 40) return 0;");
    assert!(run.stdout.starts_with("WA") && run.stdout.contains("overflow"), "{run:?}");
    // The address sanitizer cannot be linked statically.
    assert!(stress_with("g++", "-static", "").answer().contains("was not made"));
}
