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
#[ignore = "needs g++, Clang and libc++"]
fn an_index_that_is_the_fill_pattern_was_never_set() {
    for compiler in COMPILERS {
        let unset = "static int a[9]; volatile int i; if (rows > 2) a[i + 1] = 1;";
        let run = stress_with(compiler, "", unset);
        assert!(run.stdout.contains("comes from a variable that is never set"), "{run:?}");
        let own = "static int a[9]; volatile int i = 0xfefefefe; if (rows > 2) a[i] = 1;";
        let run = stress_with(compiler, "", own);
        assert!(run.status == Some(1) && !run.stdout.contains("never set"), "{run:?}");
    }
}

#[test]
#[ignore = "needs g++"]
fn an_endless_loop_and_growing_memory_are_observed() {
    let stress = |flags: &str, statement: &str| {
        let marker = "    // One flat array.";
        let source = maze("export --lang cpp", "").answer().replacen(
            marker,
            &format!("{statement}\n{marker}"),
            1,
        );
        let file = scratch("endless-and-growing").join("main.cpp");
        fs::write(&file, source).unwrap();
        run(
            Command::new(MAZE).args(format!("stress --cases 40 {flags} --").split(' ')).arg(file),
            "",
        )
        .stdout
    };
    let report = stress("--time-limit 0.3", "for (volatile int n = cols; n == 2; n = cols) {}");
    assert!(report.contains("that is an endless loop"), "{report}");
    let quadratic = "static vector<char> v; v.assign(40LL * rows * cols * rows * cols, 1);";
    let report = stress("--time-limit 60", quadratic);
    assert!(report.contains("its memory grows faster") && !report.contains("endless"), "{report}");
    let linear = "static vector<char> v; v.assign(60000LL * rows * cols, 1);";
    let report = stress("--time-limit 60", linear);
    assert!(report.starts_with("MLE") && !report.contains("grows faster"), "{report}");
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

/// Runs `test` on a program with this `main`. The right answer to its one sample is 1.
fn test_main(compiler: &str, before_main: &str, body: &str) -> Run {
    let folder = scratch(std::thread::current().name().unwrap().replace("::", "-").as_str());
    let source = format!("#include <bits/stdc++.h>\n{before_main}\nint main() {{\n{body}\n}}\n");
    fs::write(folder.join("main.cpp"), source).unwrap();
    fs::write(folder.join("1.in"), "1 1\n.\n").unwrap();
    fs::write(folder.join("1.out"), "1\n").unwrap();
    let mut command = Command::new(MAZE);
    command.args("test 1.in -- main.cpp".split(' '));
    run(command.current_dir(folder).env("CXX", compiler).env("CXXFLAGS", ""), "")
}

#[test]
#[ignore = "needs g++, Clang and libc++"]
fn test_names_the_line_behind_a_right_output_and_no_address() {
    for compiler in COMPILERS {
        for statement in [
            "std::vector<int> v(1); v.reserve(9); volatile int x = v[5];",
            "char a[9] = {}; volatile int n = 4; memcpy(a, a + 1, n);",
        ] {
            let run = test_main(compiler, "", &format!("{statement} puts(\"1\");"));
            assert!(run.status == Some(1) && run.stdout.starts_with("UB"), "{run:?}");
            assert!(run.stdout.contains("main.cpp:4: ") && !run.stdout.contains("0x"), "{run:?}");
        }
    }
}

#[test]
#[ignore = "needs g++, Clang and libc++"]
fn endless_recursion_overflows_the_stack() {
    let endless = "volatile int calls; void visit() { if (++calls) visit(); calls--; }";
    for compiler in COMPILERS {
        let run = test_main(compiler, endless, "visit();");
        assert!(run.stdout.contains("main.cpp:2: the stack overflows"), "{run:?}");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_program_that_differs_from_itself_is_not_said_to_read_unset_memory() {
    // It counts its runs. The judge's run is right, and the next ones are wrong and right by turns.
    let counter = scratch("checked-counter").join("runs");
    let body = format!(
        "FILE* runs = fopen({counter:?}, \"a\"); fputc('.', runs); puts(ftell(runs) % 2 ? \"1\" : \"2\");"
    );
    assert!(test_main("g++", "", &body).answer().starts_with("AC"));
    assert!(fs::read(counter).unwrap().len() > 3, "the two fills were not compared");
}

#[test]
#[ignore = "needs g++"]
fn sanitizers_that_die_or_hang_are_admitted() {
    let header = scratch("checked-header").join("early.h");
    for trouble in ["__builtin_exit(1);", "for (volatile int spins = 1; spins;) {}"] {
        let early = format!("__attribute__((constructor)) static void early() {{ {trouble} }}");
        let early = format!("#ifdef __SANITIZE_ADDRESS__\n{early}\n#endif");
        fs::write(&header, &early).unwrap();
        let in_every_program = format!("g++ -include {}", header.display());
        let report = test_main(&in_every_program, "", "puts(\"1\");").answer();
        assert!(report.contains("not made: the sanitizers cannot start"), "{report}");

        let report = test_main("g++", &early, "puts(\"1\");").answer();
        assert!(report.contains("not made in full"), "{report}");
    }
}
