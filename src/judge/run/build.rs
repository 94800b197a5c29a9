//! From the words after `--` to a program. A lone source file is compiled first, as a judge would.

use super::Program;
use super::scratch::Scratch;
use crate::problem::Constraints;
use crate::support::error::{Error, Result};
use std::ffi::OsString;
use std::path::{self, Path};
use std::process::Command;
use std::{fs, io};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// It also names the interpreter itself, since `python3` may be a slow script that looks for one.
const CHECK_SYNTAX: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); sys.stdout.buffer.write(sys.executable.encode())";

pub enum Built {
    Program(Program),
    /// With the compiler's words.
    CompileError(String),
}

pub fn build(words: Vec<OsString>, constraints: &Constraints) -> Result<Built> {
    let scratch = Scratch::new()
        .map_err(|cause| Error::new(format!("cannot make a temporary folder: {cause}")))?;
    let mut program = Program {
        words,
        time_limit: constraints.time_limit,
        memory_limit: constraints.memory_limit,
        scratch,
    };
    let [word] = &program.words[..] else { return Ok(Built::Program(program)) };
    let source = path::absolute(word).unwrap_or(word.into());
    let extension = source.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let (folder, stack) = (&program.scratch.folder, program.stack_bytes());
    let binary = folder.join("solution.exe");
    // On Windows, the size of the stack is written into the program.
    let for_stack = if cfg!(windows) { format!("-Wl,--stack,{stack}") } else { "-pipe".into() };
    let mut compiler = match extension.as_str() {
        _ if !is_source(&source) => return Ok(Built::Program(program)),
        "c" => command("gcc", &["-O2", "-DONLINE_JUDGE", &for_stack], &source),
        "cpp" | "cc" | "cxx" => {
            command("g++", &["-O2", "-std=gnu++17", "-DONLINE_JUDGE", &for_stack], &source)
        }
        "rs" => command("rustc", &["-O", "--edition=2021", "--crate-name=solution"], &source),
        "py" => command(PYTHON, &["-c", CHECK_SYNTAX], &source),
        "java" => command("javac", &["-encoding", "UTF-8"], &copy_for_javac(&source, folder)?),
        _ => return Ok(Built::Program(program)),
    };
    match extension.as_str() {
        "py" => &mut compiler,
        "java" => compiler.arg("-d").arg(folder),
        "rs" => compiler.arg("-o").arg(&binary),
        _ => compiler.arg("-lm").arg("-o").arg(&binary),
    };
    let output = compiler.output().map_err(|cause| {
        Error::new(format!("cannot run {:?}: {cause}", compiler.get_program()))
            .hint("install it, or build the program yourself and name that after --")
    })?;
    if !output.status.success() {
        return Ok(Built::CompileError(
            String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into(),
        ));
    }
    program.words = match extension.as_str() {
        "py" => vec![(*String::from_utf8_lossy(&output.stdout)).into(), "-B".into(), source.into()],
        "java" => {
            // Left alone, Java sizes its heap by the machine, and its threads ignore our stack limit.
            let heap = format!("-Xmx{}", program.max_memory().max(16 << 20));
            let options =
                ["java", "-XX:+UseSerialGC", &heap, &format!("-Xss{}", stack.min(1 << 30)), "-cp"];
            let class = main_class(folder).unwrap_or("Main".into());
            options.map(OsString::from).into_iter().chain([folder.into(), class.into()]).collect()
        }
        _ => vec![binary.into()],
    };
    Ok(Built::Program(program))
}

fn command(name: &str, options: &[&str], source: &Path) -> Command {
    let mut command = Command::new(name);
    command.args(options).arg(source);
    command
}

/// Some disks call every file executable, so a script must also name its interpreter.
fn is_source(path: &Path) -> bool {
    #[cfg(unix)]
    if super::process::is_executable(path) {
        let mut start = [0; 2];
        let was_read =
            fs::File::open(path).and_then(|mut file| io::Read::read_exact(&mut file, &mut start));
        return was_read.is_err() || ![b"#!", b"\x7fE"].contains(&&start);
    }
    path.is_file()
}

/// `javac` wants the file named for its public class, which judges see to.
fn copy_for_javac(source: &Path, folder: &Path) -> Result<path::PathBuf> {
    let copy = || -> io::Result<_> {
        let text =
            String::from_utf8_lossy(&fs::read(source)?).trim_start_matches('\u{feff}').to_owned();
        let starts = ["public class ", "public final class "];
        let public = text
            .lines()
            .find_map(|line| starts.iter().find_map(|it| line.trim_start().strip_prefix(it)));
        let name =
            public.and_then(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next());
        let path = folder.join(format!("{}.java", name.unwrap_or("Main")));
        fs::write(&path, &text).map(|()| path)
    };
    copy().map_err(Error::unreadable(source))
}

/// The compiled class that has a `main`, with its package.
fn main_class(folder: &Path) -> Option<String> {
    fs::read_dir(folder).ok()?.flatten().find_map(|entry| {
        let name = entry.file_name().into_string().ok()?;
        if entry.path().is_dir() {
            return Some(format!("{name}.{}", main_class(&entry.path())?));
        }
        // A name in a class file has its length in front.
        let has_main = fs::read(entry.path()).ok()?.windows(6).any(|bytes| bytes == b"\0\x04main");
        name.strip_suffix(".class").filter(|_| has_main).map(String::from)
    })
}
