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

const ALL_LANGUAGES: [&str; 5] = ["rust", "c", "cpp", "python", "java"];

/// `cargo test` only needs Rust and C. `.ci/run` names the others in MAZE_LANGUAGES.
fn languages() -> Vec<&'static str> {
    let chosen = std::env::var("MAZE_LANGUAGES").unwrap_or("rust c".into());
    ALL_LANGUAGES
        .into_iter()
        .filter(|&language| chosen.split(' ').any(|it| it == language))
        .collect()
}

/// Compilers are slow to start, so only `.ci/run`, which names its languages, compiles everything.
fn is_thorough() -> bool {
    std::env::var_os("MAZE_LANGUAGES").is_some()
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
    // The judges' own limits have a test of their own.
    let stress = "stress --sides 1..12 --cases 20 --time-limit 60 --memory-limit 1024".split(' ');
    run(Command::new(MAZE).args(stress).args(options).arg("--").arg(&program), "").answer();
    for input in inputs {
        let expected = run(Command::new(MAZE).args(options), input).answer();
        assert_eq!(output_of(&program, input), expected, "{language} {options:?}\n{input}");
    }
}

#[test]
fn every_built_in_problem_agrees_with_maze() {
    for (index, id) in problem_ids().iter().enumerate() {
        let inputs = inputs_for(id);
        for language in languages() {
            if language != "rust" || is_thorough() || index % 3 == 0 {
                assert_exports_agree(id, language, &["--problem", id], &inputs);
            }
        }
    }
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
fn the_programs_are_short() {
    for language in ALL_LANGUAGES {
        for id in problem_ids() {
            let program = maze(&format!("export --lang {language} --problem {id}"), "").answer();
            let most = if id == "openjudge-2753" { 60 } else { 100 };
            assert!(program.lines().count() <= most, "{language} {id}");
        }
    }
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

#[test]
fn invented_problems_agree_with_maze() {
    let usual_count = if is_thorough() { 60 } else { 24 };
    let count = std::env::var("MAZE_INVENTED").map_or(usual_count, |count| count.parse().unwrap());
    let file = scratch("invented-file").join("my.problem");
    let options = ["--problem", file.to_str().unwrap()];
    for seed in 0..count {
        fs::write(&file, invent(seed)).unwrap();
        eprintln!("seed {seed}:\n{}", invent(seed));
        for language in ALL_LANGUAGES {
            // rustc is slow to start, so it gets every third problem unless more are asked for.
            let is_skipped = language == "rust" && count == usual_count && seed % 3 != 0;
            if languages().contains(&language) && !is_skipped {
                assert_exports_agree(&format!("invented-{seed}"), language, &options, &[]);
            } else {
                run(Command::new(MAZE).args(["export", "--lang", language]).args(options), "")
                    .answer();
            }
        }
    }
}

#[test]
fn no_route_leads_everywhere_from_a_wall() {
    let options = ["--to", "all"];
    assert_eq!(maze("--to all", "1 2\n##\n").answer(), "-1\n");
    for language in languages() {
        assert_eq!(output_of(&exported("all", language, &options), "1 2\n##\n"), "-1\n");
    }
}

/// Speed depends on the machine, so the time limit is lifted and the time is only printed. The manual
/// lists the exports that are too slow for their judge.
#[test]
#[ignore = "needs all five languages, and minutes of a quiet machine"]
fn no_export_is_wrong_at_its_judge_s_largest_sizes() {
    for (id, language) in problem_ids().iter().flat_map(|id| ALL_LANGUAGES.map(|it| (id, it))) {
        let source = scratch("largest").join(source_name(language));
        let program = maze(&format!("export --problem {id} --lang {language}"), "").answer();
        fs::write(&source, program).unwrap();
        let stress = ["stress", "--problem", id, "--cases", "30", "--time-limit", "60", "--"];
        print!("{id} {language}: ");
        print!("{}", run(Command::new(MAZE).args(stress).arg(source), "").answer());
    }
}
