use crate::harness::*;
use crate::inventor::invent;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::Command;

/// The program must answer while its input is still open.
fn output_of(program: &Path, input: &str) -> String {
    let mut child = spawn(&mut Command::new(program));
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(input.as_bytes()).ok();
    finish(child).answer()
}

/// `cargo test` needs no Python. `.ci/run` sets MAZE_PYTHON, and runs the ignored tests too.
fn languages() -> impl Iterator<Item = &'static str> {
    ["rust", "c"].into_iter().chain(std::env::var("MAZE_PYTHON").ok().map(|_| "python"))
}

/// Our samples, those in the folders that MAZE_MORE_SAMPLES names, and seeded random mazes.
fn inputs_for(id: &str) -> Vec<String> {
    let folders = ["samples".to_owned()].into_iter().chain(std::env::var("MAZE_MORE_SAMPLES"));
    let mut inputs: Vec<_> = folders
        .flat_map(|folders| std::env::split_paths(&folders).collect::<Vec<_>>())
        .filter(|folder| folder.join(id).is_dir())
        .flat_map(|folder| files_in(folder.join(id)))
        .filter(|file| file.extension().unwrap() == "in")
        .map(|file| fs::read_to_string(file).unwrap() + "\n")
        .collect();
    for (seed, family) in
        ["random10", "random30", "random45", "braided"].repeat(3).iter().enumerate()
    {
        let side = 3 + seed * seed;
        let shapes = [format!("{side} {}", 20 - seed), format!("{side} {side}"), "5 5".into()];
        let runs = shapes
            .iter()
            .map(|shape| maze(&format!("gen {family} {shape} --seed {seed} --problem {id}"), ""));
        inputs.push(runs.into_iter().find(|run| run.status == Some(0)).unwrap().stdout);
    }
    inputs.push(inputs[0].replace('\n', " \t\r\n").replace('#', " # "));
    inputs
}

fn assert_exports_agree(name: &str, language: &str, options: &[&str], inputs: &[String]) {
    let program = exported(name, language, options);
    let stress = [
        "--sides",
        "1..12",
        "--cases",
        "20",
        "--time-limit",
        "60",
        "--",
        program.to_str().unwrap(),
    ];
    run(Command::new(MAZE).arg("stress").args(options).args(stress), "").answer();
    for input in inputs {
        let expected = run(Command::new(MAZE).args(options), input).answer();
        assert_eq!(output_of(&program, input), expected, "{language} {options:?}\n{input}");
    }
}

fn assert_every_problem_agrees(language: &str) {
    for id in problem_ids() {
        assert_exports_agree(&id, language, &["--problem", &id], &inputs_for(&id));
    }
}

#[test]
fn every_rust_export_agrees_with_maze() {
    assert_every_problem_agrees("rust");
}

#[test]
fn every_c_export_agrees_with_maze() {
    assert_every_problem_agrees("c");
}

#[test]
fn options_carry_over() {
    for (name, options, input) in [
        (
            "starts",
            "--problem cses-1193 --from 2,3 --from A --from 0,2 --count cells",
            "3 4\nA.#.\n.B..\nA...\n",
        ),
        ("points", "--problem luogu-p1746 --from 0,1 --to 1,0", "2\n10\n00\n1 1 2 2\n"),
        ("one-point", "--problem atcoder-abc007-c --to 1,1", "2 2\n1 1\n1 2\n..\n#.\n"),
        ("quotes", "--open ? --wall '\\ --from \" --to {", "2 3\n\"'{\n???\n"),
        ("unicode", "--open 口é --wall 墙# --from 起 --to 🏁", "2 3\n起 墙 🏁\n口é口\n"),
    ] {
        let options: Vec<_> = options.split(' ').collect();
        for language in languages() {
            assert_exports_agree(name, language, &options, &[input.into()]);
        }
    }
}

#[test]
fn users_text_comes_out_as_typed() {
    let text = "\"); %s %n {} {{id}} ??/ \\n */ 无解\u{202e}1\t\r\n@end\n'";
    for language in languages() {
        let program = exported("text", language, &["--unreachable", text]);
        assert_eq!(output_of(&program, "1 2\n.#\n"), format!("{text}\n"));
    }
}

#[test]
fn the_default_programs_are_short() {
    assert!(maze("export", "").answer().lines().count() <= 80);
    assert!(maze("export --lang c", "").answer().lines().count() <= 80);
}

#[test]
fn long_text_and_blank_cells_export_too() {
    let text = "长%".repeat(250);
    for language in languages() {
        let program = exported("long", language, &["--open", " ", "--unreachable", &text]);
        assert_eq!(output_of(&program, "2 2\n #\n  \n"), "3\n");
        assert_eq!(output_of(&program, "1 2\n #\n"), format!("{text}\n"));
    }
}

fn assert_invented_problems_agree(language: &str, usual_count: u64) {
    let count = std::env::var("MAZE_INVENTED").map_or(usual_count, |count| count.parse().unwrap());
    for seed in 0..count {
        let file = scratch(&format!("invented-{language}-file")).join("my.problem");
        fs::write(&file, invent(seed)).unwrap();
        eprintln!("seed {seed}:\n{}", invent(seed));
        assert_exports_agree(
            &format!("invented-{seed}"),
            language,
            &["--problem", file.to_str().unwrap()],
            &[],
        );
    }
}

#[test]
fn invented_problems_export_to_rust() {
    assert_invented_problems_agree("rust", 25);
}

#[test]
fn invented_problems_export_to_c() {
    assert_invented_problems_agree("c", 60);
}

#[test]
#[ignore = "needs Python"]
fn every_python_export_agrees_with_maze() {
    assert_every_problem_agrees("python");
}

#[test]
#[ignore = "needs Python"]
fn invented_problems_export_to_python() {
    assert_invented_problems_agree("python", 60);
}
