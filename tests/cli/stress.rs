use crate::harness::*;
use std::fs;
use std::path::Path;
use std::process::Command;

fn caught_input<'a>(run: &'a Run, verdict: &str) -> &'a str {
    assert_eq!(run.status, Some(1), "{run:?}");
    assert!(run.stdout.starts_with(verdict) && run.stdout.contains("--seed 1"), "{run:?}");
    run.stdout.split_once("Input:\n").unwrap().1.split_once("Right answer:").unwrap().0
}

#[test]
#[ignore = "compiles and runs two dozen programs; unit tests cover the causes"]
fn each_wrong_solution_is_caught_and_explained() {
    let solutions = [
        ("first-route", "openjudge-2753", "first route"),
        ("counts-moves", "openjudge-2753", "print one more"),
        ("counts-cells", "openjudge-7218", "print one less"),
        ("stack", "openjudge-7218", "first route"),
        ("diagonals", "openjudge-2753", "diagonally"),
        ("right-and-down", "openjudge-2753", "only right and down"),
        ("never-up", "openjudge-2753", "never moves up"),
        ("swapped-header", "openjudge-2753", "swapped"),
        ("swapped-bounds", "openjudge-7218", "swapped"),
        ("no-route-text", "openjudge-7218", "print `oop!`"),
        ("start-is-goal", "openjudge-2753", "start is the goal"),
        ("left-over", "openjudge-7218", "left over"),
        ("small-queue", "openjudge-7218", "too small"),
        ("small-infinity", "openjudge-7218", "too small"),
        ("small-ring", "openjudge-7218", "too small"),
        ("small-grid", "openjudge-2753", "too small"),
        ("freopen", "openjudge-2753", "freopen"),
        ("late-marking", "openjudge-2753", "leaves the queue"),
        ("counts-visits", "openjudge-2753", "counts every cell"),
        ("line-ends", "openjudge-2753", "line end for a cell"),
        ("digits-as-number", "boj-2178", "expects blanks"),
        ("letter-case", "luogu-b3625", "`YES` for `Yes`"),
        ("wall-on-start", "openjudge-1792", "the start is a wall"),
    ];
    // The last one, `backtracking`, has a test of its own.
    assert_eq!(solutions.len() + 1, files_in("tests/wrong").len());
    for (name, id, cause) in solutions {
        // A failure that needs a large maze cannot shrink much, so larger sides would only take longer.
        let sides = match (name, id) {
            ("small-infinity", _) => "2..14",
            (_, "openjudge-7218") => "2..32",
            _ => "1..40",
        };
        let limits = format!("--sides {sides} --time-limit 60 --memory-limit 32 --cases 80");
        let run = maze(&format!("stress --problem {id} {limits} -- tests/wrong/{name}.c"), "");
        // These are known by the inputs on which they fail. No model predicts their outputs.
        let is_observed = ["swapped-header", "swapped-bounds", "start-is-goal"].contains(&name);
        let label = if is_observed { "Observed: it fails only" } else { "Likely cause: " };
        let line = run.stdout.lines().find(|line| line.starts_with(label));
        if let Some((_, saved)) = run.stdout.split_once("Saved as ") {
            fs::remove_dir_all(Path::new(saved.split(", with").next().unwrap()).parent().unwrap())
                .unwrap();
        }
        assert!(
            run.status == Some(1) && line.is_some_and(|line| line.contains(cause)),
            "{name}: {line:?}"
        );
    }
}

#[test]
#[cfg(unix)]
fn a_time_out_is_not_shrunk() {
    let run = maze("stress --time-limit 0.05 -- sleep 1000", "");
    assert!(caught_input(&run, "TLE").starts_with("1 1") && !run.stdout.contains("shrunk"));
}

#[test]
fn adjusted_options_shape_the_inputs() {
    for (ours, theirs) in [("--unreachable NO", ""), ("--wall #X", "--open .X")] {
        let mut command = Command::new(MAZE);
        command
            .args(["stress", "--time-limit", "60"])
            .args(ours.split(' '))
            .args(["--", MAZE])
            .args(theirs.split_whitespace());
        caught_input(&run(&mut command, ""), "WA");
    }
}

#[test]
fn a_closed_pipe_does_not_hide_a_failure() {
    for arguments in [&["stress"][..], &["test", "samples/openjudge-2753"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(MAZE);
        let output =
            command.args(arguments).args(["--", MAZE, "-V"]).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(1), vec![]));
    }
}

#[test]
#[cfg(unix)]
fn a_closed_pipe_does_not_hide_a_failure_with_a_long_report() {
    let noisy = "yes $(printf %0300d 0) | head -n 30 | tee /dev/stderr";
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(MAZE);
    let output = command.args(["stress", "--", "sh", "-c", noisy]).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(1), vec![]));
}

#[test]
fn saving_overwrites_nothing() {
    let folder = scratch("saved");
    fs::write(folder.join("stress-1.ans"), "mine").unwrap();
    for _ in 0..2 {
        let mut command = Command::new(MAZE);
        command
            .args(["stress", "--time-limit", "60", "--save"])
            .arg(&folder)
            .args(["--", MAZE, "--count", "moves"]);
        assert_eq!(run(&mut command, "").status, Some(1));
    }
    let read =
        |file: &Path| (file.file_name().unwrap().to_owned(), fs::read_to_string(file).unwrap());
    let saved: Vec<_> = files_in(&folder).iter().map(|file| read(file)).collect();
    let expected = [
        ("stress-1.ans", "mine"),
        ("stress-2.in", "1 1\n.\n"),
        ("stress-2.out", "1\n"),
        ("stress-3.in", "1 1\n.\n"),
        ("stress-3.out", "1\n"),
    ];
    assert_eq!(saved, expected.map(|(name, text)| (name.into(), text.to_owned())));
}

#[test]
fn bad_usage_is_refused() {
    for (arguments, cause) in [
        ("", "needs a command"),
        ("--", "must follow"),
        ("-- ./no-such-program", "cannot run"),
        ("--cases 0 -- x", "--cases"),
        ("--time-limit -1 -- x", "--time-limit"),
        ("--to 40,0 -- x", "outside `sides`, which ends at 40"),
        ("--walled yes -- x", "is in the wall"),
        ("--sides 1..5001 -- x", "25 million"),
        ("--problem poj-2251 --sides 200..300 -- x", "25 million"),
        ("--limit-range 1..9 -- x", "no `limit`"),
    ] {
        maze(&format!("stress {arguments}"), "").assert_refused(cause);
    }
}

#[test]
#[ignore = "waits for several time-outs"]
fn backtracking_is_named() {
    let run = maze("stress --time-limit 2 -- tests/wrong/backtracking.c", "");
    assert!(run.stdout.starts_with("TLE") && run.stdout.contains("through every route"), "{run:?}");
}

#[test]
fn a_long_counterexample_is_saved_and_not_printed() {
    let folder = scratch("long-counterexample");
    let mut command = Command::new(MAZE);
    command.args(["stress", "--time-limit", "60", "--sides", "70..70", "--", MAZE, "-V"]);
    let report = run(command.envs(["TMPDIR", "TMP"].map(|name| (name, &folder))), "").stdout;
    let saved = report.split_once("Saved as ").unwrap().1.split(", with").next().unwrap();
    assert!(report.len() < 1000 && fs::read_to_string(saved).unwrap().starts_with("70 70\n"));
}

#[test]
fn a_pass_says_what_was_tried() {
    let run = maze(&format!("stress --time-limit 60 --cases 30 --sides 2..9 -- {MAZE}"), "");
    let tried = "AC on 30 inputs with --seed 1: rows 2..9, columns 2..9, none without a route.\n";
    assert!(run.answer().ends_with(tried));
}

#[test]
#[cfg(unix)]
fn nothing_is_left_behind_after_a_kill() {
    let folder = scratch("killed");
    let mut command = Command::new(MAZE);
    command.env("TMPDIR", &folder).args(["stress", "--time-limit", "600", "--", "sh", "-c"]);
    let solution = r#"sleep 1000 & echo $$ $! >> "$0"; kill -KILL $PPID; wait"#;
    let list = scratch("killed-processes").join("list");
    assert_eq!(run(command.arg(solution).arg(&list), "").status, None);
    within_minutes(move || {
        while !files_in(&folder).is_empty() {
            std::thread::yield_now();
        }
    });
    #[cfg(target_os = "linux")]
    fs::read_to_string(list).unwrap().split_whitespace().for_each(wait_for_end_of);
}
