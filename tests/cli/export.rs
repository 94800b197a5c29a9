use crate::harness::*;
use crate::inventor::invent;
use crate::shapes::Shapes;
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

/// A problem to export.
struct Subject {
    name: String,
    /// The value of `--problem`: an ID, or the path of a file.
    problem: String,
    is_built_in: bool,
}

impl Subject {
    fn export(&self, language: &str) -> Run {
        run(Command::new(MAZE).args(["export", "--lang", language, "--problem", &self.problem]), "")
    }
}

/// The built-in problems that can be exported. `export` may refuse only those that a plain BFS
/// cannot answer.
fn built_in_subjects() -> Vec<Subject> {
    let mut subjects = Vec::new();
    for id in problem_ids() {
        let subject = Subject { name: id.clone(), problem: id, is_built_in: true };
        let run = subject.export("c");
        if run.status == Some(0) {
            subjects.push(subject);
        } else {
            run.assert_refused("");
            assert!(is_beyond_plain_bfs(&subject.name), "{}: {run:?}", subject.name);
        }
    }
    subjects
}

fn is_beyond_plain_bfs(id: &str) -> bool {
    let keys = ["cost", "breaks", "keys", "fire", "portals", "jumps", "numbers", "list"];
    let file = problem_file(id);
    let has_key = |key| file.lines().any(|line| line.starts_with(&format!("{key} =")));
    let placeholders = ["{size", "{regions ", "{distances ", "{reference}"];
    keys.into_iter().any(has_key) || placeholders.iter().any(|start| file.contains(start))
}

/// MAZE_INVENTED says how many.
fn invented_subjects() -> Vec<Subject> {
    let usual_count = if is_thorough() { 60 } else { 24 };
    let count = std::env::var("MAZE_INVENTED").map_or(usual_count, |count| count.parse().unwrap());
    let folder = scratch("invented-files");
    let mut subjects = Vec::new();
    for seed in 0..count {
        let name = format!("invented-{seed}");
        let file = folder.join(format!("{name}.problem"));
        fs::write(&file, invent(seed)).unwrap();
        let problem = file.to_str().unwrap().to_owned();
        subjects.push(Subject { name, problem, is_built_in: false });
    }
    subjects
}

/// C is quick to build and to run, so it takes every problem, and tests the part of the exporter
/// that all languages share. Another language, or a second C compiler in MAZE_CC, takes enough to
/// cover every shape of code, as far as it can from the first group. With MAZE_EVERY_EXPORT set, it
/// too takes them all.
fn worth_building<'a>(groups: &'a [Vec<Subject>], language: &str) -> Vec<&'a Subject> {
    let is_usual_c = language == "c" && std::env::var_os("MAZE_CC").is_none();
    if is_usual_c || std::env::var_os("MAZE_EVERY_EXPORT").is_some() {
        return groups.iter().flatten().collect();
    }
    let mut shapes = Shapes::default();
    let mut chosen = Vec::new();
    for group in groups {
        let programs: Vec<_> =
            group.iter().map(|subject| subject.export(language).answer()).collect();
        for index in shapes.cover(&programs) {
            chosen.push(&group[index]);
        }
    }
    chosen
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
        let fixed_sizes = ["5 5", "10 10"].map(String::from);
        let shapes =
            [[format!("{side} {}", 20 - seed), format!("{side} {side}")], fixed_sizes].concat();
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
    let is_built_in = problem_ids().iter().any(|id| id == name);
    let reads_until_end = is_built_in && problem_file(name).contains("repeat = until-end");
    for input in inputs {
        let expected = run(Command::new(MAZE).args(options), input).answer();
        let output = if reads_until_end {
            run(&mut Command::new(&program), input).answer()
        } else {
            output_of(&program, input)
        };
        assert_eq!(output, expected, "{language} {options:?}\n{input}");
    }
}

#[test]
fn built_in_and_invented_problems_agree_with_maze() {
    let groups = [built_in_subjects(), invented_subjects()];
    let mut builds = Vec::new();
    for language in ALL_LANGUAGES {
        // This exports every subject, which must succeed even in a language that is not built.
        let chosen = worth_building(&groups, language);
        if languages().contains(&language) {
            // rustc is slow to start, so plain `cargo test` gives it every second program.
            let step = if language == "rust" && !is_thorough() { 2 } else { 1 };
            builds.extend(chosen.into_iter().step_by(step).map(|subject| (subject, language)));
        }
    }
    in_parallel(&builds, |(subject, language)| {
        eprintln!("{} in {language}", subject.problem);
        let inputs = if subject.is_built_in { inputs_for(&subject.name) } else { Vec::new() };
        assert_exports_agree(&subject.name, language, &["--problem", &subject.problem], &inputs);
    });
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
    for subject in built_in_subjects() {
        let most = if subject.name == "openjudge-2753" { 60 } else { 100 };
        for language in ALL_LANGUAGES {
            let program = subject.export(language).answer();
            assert!(program.lines().count() <= most, "{language} {}", subject.name);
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
fn no_route_leads_everywhere_from_a_wall() {
    let options = ["--to", "all"];
    assert_eq!(maze("--to all", "1 2\n##\n").answer(), "-1\n");
    for language in languages() {
        assert_eq!(output_of(&exported("all", language, &options), "1 2\n##\n"), "-1\n");
    }
}

/// A square of this side has a million cells, where memory and the size of the output begin to matter.
const LARGE_SIDE: usize = 1000;

/// The 40 of `sides = 1..40`, or 0 for a problem of one fixed size.
fn longest_side(id: &str) -> usize {
    let file = problem_file(id);
    let Some(sides) = file.lines().find_map(|line| line.strip_prefix("sides = ")) else { return 0 };
    sides.rsplit("..").next().unwrap().parse().unwrap()
}

/// Speed depends on the machine, so the time limit is lifted and the time is only printed. The manual
/// lists the exports that come close to a limit; set MAZE_EVERY_EXPORT to time them all.
#[test]
#[ignore = "needs all five languages, and minutes"]
fn no_export_is_wrong_at_its_judge_s_largest_sizes() {
    // Each shape of code is tried on a large problem, if one has it.
    let is_large = |subject: &Subject| longest_side(&subject.name) >= LARGE_SIDE;
    let (large, small) = built_in_subjects().into_iter().partition(is_large);
    let groups = [large, small];
    let mut builds = Vec::new();
    for language in ALL_LANGUAGES {
        let chosen = worth_building(&groups, language);
        builds.extend(chosen.into_iter().map(|subject| (subject, language)));
    }
    in_parallel(&builds, |(subject, language)| {
        let id = &subject.name;
        let source = scratch(&format!("largest-{id}-{language}")).join(source_name(language));
        fs::write(&source, subject.export(language).answer()).unwrap();
        let stress = ["stress", "--problem", id, "--cases", "30", "--time-limit", "60", "--"];
        let run = run(Command::new(MAZE).args(stress).arg(source), "");
        assert_eq!(run.status, Some(0), "{id} {language}: {run:?}");
        print!("{id} {language}: {}", run.answer());
    });
}
