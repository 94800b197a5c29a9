use crate::harness::*;
use crate::inventor::{Dice, Invention};
use crate::oracle;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn folder_of(name: &str, samples: &[(impl AsRef<str>, impl AsRef<str>)]) -> PathBuf {
    let folder = scratch(name);
    for (number, (input, output)) in samples.iter().enumerate() {
        fs::write(folder.join(format!("{number}.in")), input.as_ref()).unwrap();
        fs::write(folder.join(format!("{number}.out")), output.as_ref()).unwrap();
    }
    folder
}

fn learn(folder: &Path, flags: &str) -> Run {
    run(Command::new(MAZE).arg("learn").arg(folder).args(flags.split_whitespace()), "")
}

fn keys_of(run: &Run) -> Vec<&str> {
    run.stdout.lines().filter(|line| !line.starts_with('#')).collect()
}

fn passes(file: &str, folder: &Path) -> bool {
    fs::write(folder.join("my.problem"), file).unwrap();
    let test = ["test", ".", "--problem", "my.problem", "--time-limit", "60"];
    run(Command::new(MAZE).current_dir(folder).args(test), "").status == Some(0)
}

const CHEESE: [(&str, &str); 2] = [
    ("3\n2 5\nS#...\n...#E\n1 3\nS#E\n2 2\nS#\n#E\n", "Case 1: 7\nCase 2: oop!\nCase 3: oop!\n"),
    ("2\n3 3\nE#S\n.#.\n...\n1 2\nSE\n", "Case 1: 6\nCase 2: 1\n"),
];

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
    assert!(run.answer().contains("\n# sides = "));
}

#[test]
fn what_is_left_open_is_announced() {
    let folder = folder_of("open", &[("4 4\n.#..\n....\n###.\n....\n", "7\n"), (SAMPLE, "9\n")]);
    let run = learn(&folder, "");
    assert_eq!((run.status, keys_of(&run)), (Some(0), vec![]));
    for other in ["input = cols rows / grid", "repeat = until-end", "steps = DR", "otherwise = "] {
        assert!(run.stdout.contains(&format!("\n# {other}")), "{other}: {run:?}");
        assert!(
            run.stderr.lines().any(|line| line.starts_with("undecided: ") && line.contains(other))
        );
    }
    assert!(run.stdout.contains("fit too: openjudge-2753"));

    let told = learn(&folder, "--steps DR --repeat once");
    assert_eq!(keys_of(&told), ["repeat = once", "steps = DR"]);
    assert!(!told.stderr.contains("repeat") && !told.stderr.contains("steps"), "{told:?}");
}

#[test]
fn if_nothing_fits_it_says_how_far_it_got() {
    for (samples, cause) in [
        ([("1 2\n..\n", "7\n"), ("1 2\n..\n", "8\n")], "can be read"),
        ([("2 2\n..\n..\n", "3\n"), ("3 3\n...\n..\n...\n", "5\n")], "1: line 3"),
    ] {
        let run =
            learn(&folder_of("misfit", &samples), "--repeat once --steps UDLR --from 0,0 --to 0,1");
        assert!(
            run.status == Some(1) && run.stdout.is_empty() && run.stderr.contains(cause),
            "{run:?}"
        );
    }
    learn(&folder_of("misfit", &CHEESE), "--steps bishop").assert_refused("--steps");
}

#[test]
fn the_samples_of_every_built_in_problem_give_a_file_that_passes_them() {
    for id in problem_ids() {
        let run = learn(&Path::new("samples").join(&id), "");
        assert!(run.stdout.contains(&id), "{run:?}");
        let file = scratch("learnt").join("my.problem");
        fs::write(&file, &run.stdout).unwrap();
        maze(&format!("test samples/{id} --problem {}", file.display()), "").answer();
    }
}

/// Six samples that cover the cases, as a statement's would: between them they show what is printed
/// with a route and without, and they tell the problem from the ones that are most like it.
fn covering_samples(problem: &Invention, seed: u64) -> Vec<(String, String)> {
    let like = |steps, from: &str, to| {
        let swap = |line: &&'static str| if line.contains(from) { to } else { *line };
        Invention { steps, answer: problem.answer.iter().map(swap).collect(), ..problem.clone() }
    };
    let rivals = [
        like("UDLR", "?", ""),
        like("king", "?", ""),
        like("knight", "?", ""),
        like(problem.steps, "{largest}", "{reached}"),
        like(problem.steps, "{reached}", "{largest}"),
        like(problem.steps, "{largest-1}", "{reached-1} {regions}"),
        Invention { answer: vec!["?"], ..problem.clone() },
        Invention { otherwise: vec!["?"], ..problem.clone() },
    ];
    let draw = |number| {
        let sample = |it| oracle::sample(it, &mut Dice(100 * seed + number));
        let (ours, theirs) = (sample(problem), rivals.each_ref().map(sample));
        let tells: Vec<_> = (0..theirs.len()).filter(|&rival| theirs[rival] != ours).collect();
        (ours, tells)
    };
    let (mut all, mut chosen, mut told): (Vec<_>, Vec<_>, Vec<usize>) =
        ((0..40).map(draw).collect(), vec![], vec![]);
    while chosen.len() < 6 {
        let worth = |((_, output), tells): &((String, String), Vec<usize>)| {
            let is_new = chosen.iter().all(|(_, known): &(String, String)| known != output);
            (tells.iter().filter(|rival| !told.contains(rival)).count(), is_new, tells.len())
        };
        let best = (0..all.len()).max_by_key(|&index| worth(&all[index])).unwrap();
        let (sample, tells) = all.swap_remove(best);
        told.extend(tells);
        chosen.push(sample);
    }
    chosen
}

/// Prints the figures of the manual. MAZE_INVENTED sets the number of problems.
#[test]
#[ignore = "needs an optimised build"]
fn invented_problems_are_learnt_or_the_miss_is_announced() {
    let count = std::env::var("MAZE_INVENTED").map_or(40, |count| count.parse().unwrap());
    let (mut right, mut announced, mut refused, mut silent) = (0, 0, 0, Vec::new());
    for seed in 0..count {
        let (problem, dice) = (Invention::plausible(seed), &mut Dice(!seed));

        let run = learn(&folder_of("invented-samples", &covering_samples(&problem, seed)), "");
        let fresh: Vec<_> = (0..40).map(|_| oracle::sample(&problem, dice)).collect();
        match run.status {
            Some(0) if passes(&run.stdout, &folder_of("invented-fresh", &fresh)) => {
                right += 1;
                continue;
            }
            // A doubt about repeating is nearly always there, and so excuses nothing.
            Some(0)
                if run
                    .stderr
                    .lines()
                    .any(|it| it.starts_with("undecided:") && !it.contains("`repeat = once`")) =>
            {
                announced += 1
            }
            Some(0) => silent.push(seed),
            _ => refused += 1,
        }
        eprintln!("seed {seed}\n{}\n{}{}", problem.file(), run.stdout, run.stderr);
    }
    println!(
        "of {count}: {right} right, {announced} wrong and announced, {refused} not found, silent {silent:?}"
    );
    // The search is bounded by the clock, so a slower machine loses a few of the hardest.
    assert!(silent.is_empty() && 100 * right >= 85 * count);
}

#[test]
fn the_lowest_number_in_an_answer_is_not_a_shifted_length() {
    let samples = [("1 1\n.\n", "-9223372036854775808\n"), ("1 3\n...\n", "2\n")];
    let folder = folder_of("lowest", &samples);
    let run = learn(&folder, "");
    assert_eq!(run.status, Some(0), "{}", run.stderr);
    assert!(passes(&run.stdout, &folder), "{}", run.stdout);
}
