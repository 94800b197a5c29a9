//! Builds programs, and races them on one input.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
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

/// A program, and the way it gets its input.
#[derive(Clone)]
pub struct Runner {
    pub program: PathBuf,
    pub arguments: &'static str,
    pub crlf: bool,
    pub piped: bool,
    /// A baseline, which prints no answer.
    pub silent: bool,
}

impl Runner {
    pub fn new(program: impl Into<PathBuf>) -> Runner {
        Runner { program: program.into(), arguments: "", crlf: false, piped: false, silent: false }
    }

    pub fn with(self, arguments: &'static str) -> Runner {
        Runner { arguments, ..self }
    }

    pub fn peak_bytes(&self, maze: &str) -> f64 {
        let input = File::open(save("maze.in", maze)).unwrap();
        let [_, kibibytes] = output_of(
            Command::new("/usr/bin/time").args(["-f", "%M"]).arg(&self.program).stdin(input),
        );
        kibibytes.trim().parse::<f64>().unwrap() * 1024.0
    }

    /// The milliseconds and the answer.
    fn run(&self, input: &Path) -> (f64, String) {
        let mut command = Command::new(&self.program);
        command.args(self.arguments.split_whitespace()).stdin(File::open(input).unwrap());
        let began = Instant::now();
        let mut cat = self
            .piped
            .then(|| Command::new("cat").arg(input).stdout(Stdio::piped()).spawn().unwrap());
        if let Some(cat) = &mut cat {
            command.stdin(cat.stdout.take().unwrap());
        }
        let [answer, _] = output_of(&mut command);
        let milliseconds = began.elapsed().as_secs_f64() * 1e3;
        cat.map(|mut cat| cat.wait()).transpose().unwrap();
        (milliseconds, answer)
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
pub fn race<const N: usize>(runners: &[Runner; N], maze: &str, rounds: usize) -> [f64; N] {
    let plain = save("maze.in", maze);
    let inputs = runners.each_ref().map(|runner| {
        if runner.crlf { save("crlf.in", &maze.replace('\n', "\r\n")) } else { plain.clone() }
    });
    let (_, expected) = runners[0].run(&inputs[0]);
    let mut times = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for ((runner, input), times) in runners.iter().zip(&inputs).zip(&mut times) {
            let (milliseconds, answer) = runner.run(input);
            assert!(
                runner.silent || answer == expected,
                "{:?}: {answer:?}, not {expected:?}",
                runner.program
            );
            times.push(milliseconds);
        }
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[rounds / 2]
    })
}
