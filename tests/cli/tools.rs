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
    for (body, cause) in [("abort();", "crashed"), ("return 3;", "crashed"), ("}", "compile")] {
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
    stress(r#"puts("1 2\n.");"#).assert_refused("the generator prints for the seed 1");
    stress("").assert_refused("printed nothing");
    maze(&format!("{NEAREST} --sides 1..2 -- x"), "").assert_refused("--sides does not apply");
}
