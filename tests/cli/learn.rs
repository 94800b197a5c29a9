use crate::harness::*;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn folder_of(name: &str, samples: &[(&str, &str)]) -> PathBuf {
    let folder = scratch(name);
    for (number, (input, output)) in samples.iter().enumerate() {
        fs::write(folder.join(format!("{number}.in")), input).unwrap();
        fs::write(folder.join(format!("{number}.out")), output).unwrap();
    }
    folder
}

fn learn(folder: &Path, flags: &str) -> Run {
    run(Command::new(MAZE).arg("learn").arg(folder).args(flags.split_whitespace()), "")
}

fn keys_of(run: &Run) -> Vec<&str> {
    run.stdout.lines().filter(|line| !line.starts_with('#')).collect()
}

const CHEESE: [(&str, &str); 2] = [
    ("3\n2 5\nS#...\n...#E\n1 3\nS#E\n2 2\nS#\n#E\n", "Case 1: 7\nCase 2: oop!\nCase 3: oop!\n"),
    ("2\n3 3\nE#S\n.#.\n...\n1 2\nSE\n", "Case 1: 6\nCase 2: 1\n"),
];

fn doubts_of(run: &Run) -> Vec<&str> {
    run.stderr.lines().filter_map(|line| line.strip_prefix("undecided: ")).collect()
}

#[test]
fn samples_that_settle_everything_leave_no_doubt() {
    let run = learn(&folder_of("settled", &CHEESE), "");
    let keys = [
        "repeat = counted",
        "from = S",
        "to = E",
        "answer = Case {case}: {moves}",
        "otherwise = Case {case}: oop!",
    ];
    assert_eq!(keys_of(&run), keys);
    assert_eq!(run.answer().lines().count(), 1 + keys.len());
}

#[test]
fn one_sample_gives_the_likely_problem() {
    for (input, output, keys) in [
        (SAMPLE, "9\n", "answer = {cells}"),
        ("3 4\nA..#\n.#.#\n...B\n", "6\n", "from = A; to = B; answer = {cells}"),
        ("4 5\n11000\n11000\n00100\n00011\n", "3\n", "open = 1; wall = 0; answer = {regions}"),
        ("3 3\n...\n##.\n...\n", "RRDD\n", "answer = {letters}"),
        (
            "3 5\n.....\n.###.\n...#.\n1 1\n3 5\n",
            "6\n",
            "input = rows cols / grid / start / goal; base = 1; answer = {moves}",
        ),
        // The first case is too narrow to show the blanks.
        (
            "2\n2 1\n0\n0\n2 3\n0 1 0\n0 0 0\n",
            "1\n3\n",
            "repeat = counted; open = 0; wall = 1; spaced = yes; answer = {moves}",
        ),
    ] {
        let run = learn(&folder_of("likely", &[(input, output)]), "");
        assert_eq!((run.status, keys_of(&run).join("; ").as_str()), (Some(0), keys));
        let doubts = doubts_of(&run);
        assert!(doubts.len() <= 3 && doubts.last().unwrap().contains("number"), "{run:?}");
    }
}

#[test]
fn a_doubt_names_the_flag_that_settles_it() {
    let folder = folder_of("open", &[("4 5\n**..*\n*....\n..*..\n*...*\n", "5\n")]);
    let run = learn(&folder, "--answer {regions}");
    assert_eq!(keys_of(&run), ["open = *", "wall = .", "answer = {regions}"]);

    let folder = folder_of("open", &[("3 5\n**..*\n**...\n...**\n", "3\n")]);
    let question = "may a move be diagonal? If so, add `--steps king`";
    assert_eq!(doubts_of(&learn(&folder, ""))[0], question);
    let told = learn(&folder, "--steps king");
    assert!(keys_of(&told).contains(&"steps = king") && !told.stderr.contains("diagonal"));
}

#[test]
fn if_no_answer_fits_the_input_is_described() {
    for (input, output, keys) in [
        ("3 4\nS.x.\n.#x.\n..#T\n", "41\n", "from = S; to = T; marks = x any"),
        ("3 3\n1 20 3\n4 5 6\n17 8 9\n", "20\n", "numbers = 1..20; spaced = yes"),
    ] {
        let run = learn(&folder_of("beyond", &[(input, output)]), "");
        let mut expected = Vec::from_iter(keys.split("; ").chain(["answer = {reference}"]));
        let mut found = keys_of(&run);
        expected.sort();
        found.sort();
        assert_eq!((run.status, found), (Some(1), expected));
        assert!(run.stderr.contains("--against"), "{run:?}");
    }
}

#[test]
fn the_one_sample_that_does_not_fit_is_named() {
    let wrong = ("2 4\n....\n....\n", "77\n");
    let samples = [(SAMPLE, "9\n"), ("1 3\n...\n", "3\n"), wrong, ("2 3\n..#\n#..\n", "4\n")];
    let run = learn(&folder_of("one-wrong", &samples), "");
    assert!(run.status == Some(1) && run.stderr.contains("every sample but 2;"), "{run:?}");
}

#[test]
fn input_that_no_layout_reads_is_named_by_its_line() {
    let samples = [("2 2\n..\n..\n", "3\n"), ("3 3\n...\n..\n...\n", "5\n")];
    let run = learn(&folder_of("misfit", &samples), "");
    assert_eq!((run.status, run.stdout.as_str()), (Some(1), ""));
    assert!(run.stderr.contains("1: line 3"), "{run:?}");
    learn(&folder_of("misfit", &CHEESE), "--steps bishop").assert_refused("--steps");
}

#[test]
fn the_samples_of_every_built_in_problem_give_a_file_that_passes_them() {
    for id in problem_ids() {
        let run = learn(&Path::new("samples").join(&id), "");
        assert!(run.stderr.contains("fits too"), "{run:?}");
        let file = scratch("learnt").join("my.problem");
        fs::write(&file, &run.stdout).unwrap();
        maze(&format!("test samples/{id} --problem {}", file.display()), "").answer();
    }
}

#[test]
fn the_lowest_number_in_an_answer_is_not_a_shifted_length() {
    let samples = [("1 1\n.\n", "-9223372036854775808\n"), ("1 3\n...\n", "2\n")];
    let run = learn(&folder_of("lowest", &samples), "");
    assert!(run.status == Some(1) && run.stderr.contains("nothing plausible"), "{run:?}");
}
