//! Builds programs, and races them on one input.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

pub const MAZE: &str = env!("CARGO_BIN_EXE_maze");

pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("bench-{name}"))
}

/// The stdout and stderr of a command that must succeed.
pub fn output_of(command: &mut Command) -> [String; 2] {
    let output = command.output().unwrap_or_else(|cause| panic!("{command:?}: {cause}"));
    assert!(output.status.success(), "{command:?}: {output:?}");
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

pub fn build(name: &str, compiler: &str, source: &Path) -> Runner {
    let words: Vec<&str> = compiler.split_whitespace().collect();
    output_of(Command::new(words[0]).args(&words[1..]).arg(source).arg("-o").arg(scratch(name)));
    Runner::new(scratch(name))
}

#[derive(Clone)]
pub struct Runner {
    pub program: PathBuf,
    pub arguments: Vec<String>,
    /// A baseline, which prints no answer.
    pub silent: bool,
}

impl Runner {
    pub fn new(program: impl Into<PathBuf>) -> Runner {
        Runner { program: program.into(), arguments: Vec::new(), silent: false }
    }

    pub fn with(mut self, arguments: &str) -> Runner {
        self.arguments.extend(arguments.split_whitespace().map(String::from));
        self
    }

    pub fn peak_bytes(&self, maze: &str) -> f64 {
        let input = File::open(save("maze.in", maze)).unwrap();
        let [_, kibibytes] = output_of(
            Command::new("/usr/bin/time")
                .args(["-f", "%M"])
                .arg(&self.program)
                .args(&self.arguments)
                .stdin(input),
        );
        kibibytes.trim().parse::<f64>().unwrap() * 1024.0
    }

    /// The milliseconds and the answer.
    fn run(&self, input: &Path) -> (f64, Vec<u8>) {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).stdin(File::open(input).unwrap());
        let began = Instant::now();
        let output = command.output().unwrap();
        let milliseconds = began.elapsed().as_secs_f64() * 1e3;
        assert!(output.status.success(), "{command:?}");
        (milliseconds, output.stdout)
    }
}

/// Synced, so that the disk is idle while we time.
fn save(name: &str, text: &str) -> PathBuf {
    fs::write(scratch(name), text).unwrap();
    File::open(scratch(name)).unwrap().sync_all().unwrap();
    scratch(name)
}

/// The median milliseconds of each runner. They take turns, so a drift in the machine's speed hits
/// all alike. All must give the first one's answer, unless they are silent.
pub fn race(runners: &[Runner], maze: &str, rounds: usize) -> Vec<f64> {
    let input = save("maze.in", maze);
    let (_, expected) = runners[0].run(&input);
    let mut times = vec![Vec::new(); runners.len()];
    for _ in 0..rounds {
        for (runner, times) in runners.iter().zip(&mut times) {
            let (milliseconds, answer) = runner.run(&input);
            assert!(
                runner.silent || answer == expected,
                "{:?} gives another answer",
                runner.program
            );
            times.push(milliseconds);
        }
    }
    times
        .iter_mut()
        .map(|times| *times.select_nth_unstable_by(rounds / 2, f64::total_cmp).1)
        .collect()
}
