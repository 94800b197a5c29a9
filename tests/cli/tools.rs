//! A generator and a checker of the user's own. The programs are in `tests/tools`.

use crate::harness::*;
use std::fs;
use std::path::Path;
use std::process::Command;

const NEAREST: &str = "stress --time-limit 60 --cases 40 --generator tests/tools/generator.c \
    --against tests/tools/first.c";

fn program(folder: &str, body: &str) -> String {
    let file = scratch(folder).join("program.c");
    let headers = "#include <stdio.h>\n#include <stdlib.h>";
    fs::write(&file, format!("{headers}\nint main(int argc, char **argv) {{ {body} }}")).unwrap();
    file.strip_prefix(env!("CARGO_MANIFEST_DIR")).unwrap_or(&file).display().to_string()
}

#[test]
fn the_shortest_failing_input_of_a_generator_is_shown() {
    let folder = scratch("tools");
    let [generator, right, wrong] = ["generator", "first", "wrong"].map(|name| {
        let (source, program) = (format!("tests/tools/{name}.c"), folder.join(name));
        run(Command::new("cc").args(["-w", &source, "-o"]).arg(&program), "").answer();
        program
    });
    let output = |program: &Path, argument: u32, input: &str| {
        run(Command::new(program).arg(argument.to_string()), input).answer()
    };
    let inputs = (1..=40).map(|seed| output(&generator, seed, ""));
    let failing = inputs.filter(|input| output(&right, 0, input) != output(&wrong, 0, input));
    let shortest = failing.min_by_key(String::len).unwrap().replace('\r', "");

    let found = maze(&format!("{NEAREST} -- tests/tools/wrong.c"), "");
    assert_eq!(found.status, Some(1));
    assert!(found.stdout.contains(&format!("Input:\n{shortest}Right answer")), "{found:?}");
    assert!(found.stdout.contains("--checker"), "{found:?}");
}

#[test]
fn a_checker_accepts_another_right_answer_and_explains_a_wrong_one() {
    let judge = |name| {
        maze(&format!("{NEAREST} --checker tests/tools/checker.c -- tests/tools/{name}.c"), "")
    };
    assert!(judge("last").answer().contains("AC on"));
    let wrong = judge("wrong");
    assert!(wrong.status == Some(1) && wrong.stdout.contains("not the nearest"), "{wrong:?}");
}

#[test]
fn a_tool_that_breaks_down_gives_no_verdict() {
    for (body, cause) in [("abort();", "crashed"), ("return 9;", "crashed"), ("}", "compile")] {
        let broken = program("broken-tool", body);
        let as_generator = maze(&format!("stress --generator {broken} -- {MAZE}"), "");
        let as_checker = maze(&format!("test samples/openjudge-2753 --checker {broken}"), "");
        for (run, name) in [(as_generator, "the generator"), (as_checker, "the checker")] {
            run.assert_refused(name);
            run.assert_refused(cause);
        }
    }
}

#[test]
fn a_generator_alone_must_print_mazes_that_we_can_answer() {
    let stress = |body| {
        let generator = program("maze-generator", body);
        maze(&format!("stress --cases 9 --generator {generator} -- {MAZE}"), "")
    };
    let passed = stress(r#"puts(atoi(argv[1]) % 2 ? "1 2\n.." : "1 1\n.");"#).answer();
    assert!(passed.contains("AC on 2 inputs"), "{passed}");
    stress(r#"printf("2 %s\n.\n", argv[1]);"#)
        .assert_refused("the generator prints for the seed 1");
    stress("").assert_refused("printed nothing");
    maze(&format!("{NEAREST} --sides 1..2 -- x"), "").assert_refused("--sides does not apply");
}

/// `maze test` with one sample, a checker in C, and our own solver, which prints 3.
fn test_with_checker(name: &str, answer: Option<&str>, body: &str) -> Run {
    let files = r#"FILE *output = fopen(argv[2], "r"), *answer = fopen(argv[3], "r"); int a, b;"#;
    let checker = program(name, &format!("{files} {body}"));
    let samples = scratch(&format!("{name}-samples"));
    fs::write(samples.join("1.in"), "2 2\n..\n..\n").unwrap();
    if let Some(answer) = answer {
        fs::write(samples.join("1.out"), answer).unwrap();
    }
    run(Command::new(MAZE).arg("test").arg(samples).args(["--checker", &checker]), "")
}

#[test]
fn a_checker_that_fails_on_known_outputs_gives_no_verdict() {
    // It takes OUTPUT for the answer, of which it needs only the first number.
    let swapped =
        r#"return fscanf(output, "%d", &a) != 1 || fscanf(answer, "%d %d", &a, &b) != 2;"#;
    for (answer, body, cause) in [
        (Some("3\n"), "return 0;", "accepts an empty output"),
        (None, "return 0;", "accepts the output"),
        (
            Some("3\n"),
            r#"puts("never"); return 1;"#,
            "the right answer, so there is no verdict\nnever",
        ),
        (Some(""), "return 1;", "rejects the right answer"),
        (Some("3\n"), "return 42;", "exits with 42"),
        (None, "return 43;", "exits with 43"),
        (Some("3\n"), "if (fgetc(output) == EOF) abort();", "accepts the output"),
        (Some("3\n1\n"), swapped, "OUTPUT and ANSWER swapped"),
    ] {
        let run = test_with_checker("bad-checker", answer, body);
        run.assert_refused(cause);
        run.assert_refused("INPUT OUTPUT ANSWER");
    }
}

#[test]
fn a_checker_is_believed_where_the_answer_is_empty_or_unknown() {
    let nothing_or_three = r#"return fscanf(output, "%d", &a) == 1 && a != 3;"#;
    for answer in [Some(""), None] {
        test_with_checker("good-checker", answer, nothing_or_three).answer();
    }
}

#[test]
fn a_generator_must_use_its_seed_if_there_is_more_than_one_input() {
    let generator = program("constant-generator", r#"puts("1 1\n.");"#);
    let stress = |flags| maze(&format!("stress {flags} --generator {generator} -- {MAZE}"), "");
    stress("--cases 2").assert_refused("the same input for every seed");
    assert!(stress("--cases 1").answer().contains("AC on 1 input"));
    assert!(stress("--cases 2 --sides 1..1").answer().contains("AC on 1 input"));
}

#[test]
fn an_input_outside_the_limits_convicts_nobody() {
    let corridor = r#"int n = 37 + atoi(argv[1]); printf("1 %d\n", n); while (n--) putchar('.');"#;
    let generator = program("wide-generator", corridor);
    let solution = program("up-to-40", r#"int n; scanf("1 %d", &n); printf("%d\n", n % 41);"#);
    let stress = |flags| {
        let command = format!("stress --time-limit 60 --cases 5 --generator {generator}");
        maze(&format!("{command} {flags} -- {solution}"), "")
    };
    assert!(stress("--problem openjudge-2753").answer().contains("2 inputs dropped"));
    stress("--sides 1..9").assert_refused("does not allow any input");
    stress("--seed 1").assert_refused("only on inputs that the default problem");
    assert_eq!(stress("--sides 1..99").status, Some(1));
}

#[test]
fn every_promise_of_the_problem_binds_a_generator() {
    for (flags, input, cause) in [
        ("--repeat counted --most-cases 1", r"2\n1 1\n.\n1 1\n.", "`most-cases`"),
        ("--problem openjudge-2753", r"1 3\n.#.", "`solvable`"),
        ("--problem tests/reference/guards.problem", r"1 2 -7\n@+", "-7 is outside"),
    ] {
        let generator = program("careless-generator", &format!(r#"puts("{input}");"#));
        let tools = format!("--generator {generator} --against tests/tools/first.c");
        let command = format!("stress --cases 1 {flags} {tools} -- {MAZE}");
        maze(&command, "").assert_refused(cause);
    }
}
