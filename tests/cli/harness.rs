use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, mpsc};
use std::time::Duration;
use std::{fs, thread};

pub const MAZE: &str = env!("CARGO_BIN_EXE_maze");
pub const SAMPLE: &str = "5 5\n...##\n#...#\n#.#.#\n#.#.#\n#.#..\n";
pub const WALLED_ROOM: &str = "samples/routes/walled-room.in --open 0 --wall 1 --from 1,1 --to 8,8";

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// The stdout of a clean run.
    #[track_caller]
    pub fn answer(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (Some(0), ""), "{self:?}");
        self.stdout
    }

    #[track_caller]
    pub fn assert_refused(&self, cause: &str) {
        assert_eq!((self.status, self.stdout.as_str()), (Some(2), ""), "{self:?}");
        assert!(self.stderr.starts_with("maze: ") && self.stderr.contains(cause), "{self:?}");
    }
}

pub fn spawn(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Fails the test, where a program that waits for more input would hang it.
pub fn within_minutes<T: Send + 'static>(wait: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(wait()).ok());
    receiver.recv_timeout(Duration::from_secs(180)).expect("the program is still waiting")
}

/// Waits until a process is gone, or is a zombie.
#[cfg(target_os = "linux")]
pub fn wait_for_end_of(process: &str) {
    let stat = format!("/proc/{process}/stat");
    within_minutes(move || {
        while fs::read_to_string(&stat).is_ok_and(|state| !state.contains(") Z")) {
            thread::yield_now();
        }
    });
}

pub fn finish(child: Child) -> Run {
    let output = within_minutes(|| child.wait_with_output().unwrap());
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

pub fn run(command: &mut Command, input: &str) -> Run {
    let mut child = spawn(command);
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        // A program may rightly exit before it has read everything.
        scope.spawn(move || stdin.write_all(input.as_bytes()).ok());
        finish(child)
    })
}

/// Runs `maze` with arguments that are split at spaces.
pub fn maze(arguments: &str, input: &str) -> Run {
    run(Command::new(MAZE).args(arguments.split_whitespace()), input)
}

/// Runs a command of `maze` on a problem whose lines have `; ` between them, each given as a flag.
pub fn with_keys(command: &str, keys: &str, input: &str) -> Run {
    let (command, solution) = command.split_once(" -- ").unwrap_or((command, ""));
    let flags = keys.split("; ").map(|line| format!("--{}", line.replacen(" = ", "=", 1)));
    let mut maze = Command::new(MAZE);
    maze.args(command.split_whitespace()).args(flags);
    if !solution.is_empty() {
        maze.arg("--").args(solution.split_whitespace());
    }
    run(&mut maze, input)
}

/// Does `work` for each job, on every core.
pub fn in_parallel<Job: Sync>(jobs: &[Job], work: impl Fn(&Job) + Sync) {
    let waiting = Mutex::new(jobs.iter());
    let next_job = || waiting.lock().unwrap().next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while let Some(job) = next_job() {
                    work(job);
                }
            });
        }
    });
}

/// An empty folder for one test.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    folder
}

pub fn files_in(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let mut files: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

/// One ID for each built-in problem. Its copies on other judges are left out.
pub fn problem_ids() -> Vec<String> {
    let list = maze("problems", "").answer();
    let is_problem =
        |line: &&str| !line.is_empty() && !line.ends_with(':') && !line.contains("(a copy of");
    list.lines().filter(is_problem).map(|line| line.split(' ').next().unwrap().to_owned()).collect()
}

pub fn problem_file(id: &str) -> String {
    maze(&format!("problems {id} --file"), "").answer()
}

/// Whether only a reference solution knows the answers to this built-in problem.
pub fn needs_reference(id: &str) -> bool {
    problem_file(id).contains("{reference}")
}

/// Compiles a source file, with any warning an error. MAZE_RUSTC, MAZE_CC and MAZE_CXX name other
/// compilers.
pub fn compile(source: &Path) -> PathBuf {
    let strict_c = "-Wall -Wextra -pedantic -Werror";
    let (variable, usual, strict) = match source.extension().unwrap().to_str().unwrap() {
        "rs" => ("MAZE_RUSTC", "rustc", "-D warnings"),
        "cpp" => ("MAZE_CXX", "g++ -std=c++98", strict_c),
        _ => ("MAZE_CC", "cc -std=c89", strict_c),
    };
    let line = format!("{} {strict}", std::env::var(variable).unwrap_or(usual.into()));
    let words: Vec<_> = line.split(' ').collect();
    let binary = source.with_extension("exe");
    run(Command::new(words[0]).args(&words[1..]).arg(source).arg("-o").arg(&binary), "").answer();
    binary
}

/// Exports a program, and returns a file that runs it.
pub fn exported(name: &str, language: &str, options: &[&str]) -> PathBuf {
    let text =
        run(Command::new(MAZE).args(["export", "--lang", language]).args(options), "").answer();
    assert!(text.is_ascii() && text.len() < 8000);
    let folder = scratch(&format!("{name}-{language}"));
    let source = folder.join(source_name(language));
    fs::write(&source, &text).unwrap();
    let command = match language {
        "python" => {
            // All are kept in one folder too, for the linter and the type checker.
            let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join("python");
            fs::create_dir_all(&kept).unwrap();
            fs::write(kept.join(name.replace('-', "_") + ".py"), &text).unwrap();
            format!("{} {source:?}", std::env::var("MAZE_PYTHON").unwrap_or("python3".into()))
        }
        "java" => {
            assert!(!text.contains("<>"), "old judges have no diamond operator");
            let strict = ["--release", "8", "-Xlint:all,-options", "-Werror"];
            run(Command::new("javac").args(strict).arg(&source), "").answer();
            format!("java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -cp {folder:?} Main")
        }
        _ => return compile(&source),
    };
    let script = folder.join("run");
    // Another process writes it: while this one had it open, a child of another test's could
    // inherit it, and the system would refuse to run it.
    let write = format!("cat > {script:?} && chmod +x {script:?}");
    run(Command::new("sh").args(["-c", &write]), &format!("#!/bin/sh\nexec {command}\n")).answer();
    script
}

pub fn source_name(language: &str) -> &'static str {
    match language {
        "rust" => "main.rs",
        "c" => "main.c",
        "cpp" => "main.cpp",
        "python" => "main.py",
        _ => "Main.java",
    }
}
