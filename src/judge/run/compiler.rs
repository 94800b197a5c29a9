//! The command that compiles each language, as the user's environment adjusts it.

use super::workspace::Workspace;
use crate::problem::Runtime;
use crate::support::error::{Error, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

const BINARY: &str = "solution.exe";
/// Python has no compiler, so this checks the syntax. It also prints the interpreter's own path,
/// since `python3` may be a slow script that looks for one.
const CHECK_SYNTAX: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); sys.stdout.buffer.write(sys.executable.encode())";
const STANDARD: &str = "-std=gnu++17";
/// The warnings that are left out are usual in a contest, and would hide those that matter.
const C_OPTIONS: &str = "-O2 -DONLINE_JUDGE -Wall -Wno-sign-compare -Wno-unused -Wno-unused-result";

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Python,
    Java,
}

impl Language {
    pub fn of(source: &Path) -> Option<Language> {
        match source.extension()?.to_ascii_lowercase().to_str()? {
            "c" => Some(Language::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Language::Cpp),
            "rs" => Some(Language::Rust),
            "py" => Some(Language::Python),
            "java" => Some(Language::Java),
            _ => None,
        }
    }

    /// The name and the text of a file that every compiler accepts.
    fn empty_program(self) -> (&'static str, &'static str) {
        match self {
            Language::C | Language::Cpp => ("empty.c", "int main(void) { return 0; }\n"),
            Language::Rust => ("empty.rs", "fn main() {}\n"),
            Language::Python => ("empty.py", ""),
            Language::Java => ("Empty.java", "class Empty {}\n"),
        }
    }

    fn how_to_choose(self) -> &'static str {
        match self {
            Language::C => "CC names another compiler; CFLAGS adds options such as -std=c99",
            Language::Cpp => "CXX names another compiler; CXXFLAGS adds options such as -std=c++20",
            Language::Python => "PYTHON names another interpreter",
            Language::Rust => "you can also build it yourself, and name that after --",
            Language::Java => "as on a judge, the class Main must have the `main`, and no package",
        }
    }
}

/// What runs a command, going by the interpreter or the source file that it names.
pub fn runtime_of(words: &[OsString]) -> Runtime {
    let line = words.join(" ".as_ref());
    let named = |word: &str| match Language::of(word.as_ref()) {
        Some(Language::Python) => Some(Runtime::Python),
        Some(Language::Java) => Some(Runtime::Java),
        _ => interpreter(word),
    };
    // Only a longer command is split, as `sh -c 'python3 main.py'` needs.
    let is_gap = |symbol| symbol == ' ' && words.len() > 1;
    line.to_string_lossy().split(is_gap).find_map(named).unwrap_or(Runtime::Native)
}

fn interpreter(word: &str) -> Option<Runtime> {
    let name = Path::new(word).file_stem()?.to_str()?.to_ascii_lowercase();
    match name.trim_end_matches(|it: char| it.is_ascii_digit() || it == '.') {
        "python" | "pypy" | "py" => Some(Runtime::Python),
        "java" => Some(Runtime::Java),
        _ => None,
    }
}

pub struct Compiler {
    pub language: Language,
    /// An empty folder for what it writes.
    pub folder: PathBuf,
    stack_bytes: u64,
    /// For C and C++. They come last, so they override all others.
    pub options: String,
}

pub struct Compiled {
    /// The command that runs the result, or `None` if compiling failed.
    pub words: Option<Vec<OsString>>,
    /// The compiler's errors and warnings.
    pub messages: String,
    /// The compiler's command, and how to change it.
    pub advice: String,
}

impl Compiler {
    pub fn new(language: Language, workspace: &Workspace, stack_bytes: u64) -> Result<Compiler> {
        let folder = workspace.unused_path();
        fs::create_dir_all(folder.join("bits"))?;
        fs::write(folder.join("bits/stdc++.h"), include_str!("stdc++.h"))?;
        Ok(Compiler { language, folder, stack_bytes, options: String::new() })
    }

    fn command(&self, source: &Path) -> Command {
        let words = match self.language {
            // Without `-x`, the compiler would go by the extension's letter case.
            Language::C => [setting("CC", "gcc"), split(C_OPTIONS), split("-x c")].concat(),
            Language::Cpp => {
                // An old compiler rejects our standard, even if a later option overrides it.
                let is_chosen = |name| env::var(name).is_ok_and(|it| it.contains("-std="));
                let ours = if is_chosen("CXX") || is_chosen("CXXFLAGS") { "" } else { STANDARD };
                [setting("CXX", "g++"), split(ours), split(C_OPTIONS), split("-x c++")].concat()
            }
            Language::Rust => split("rustc -O --edition=2021 --crate-name=solution"),
            Language::Java => split("javac -encoding UTF-8 -d ."),
            Language::Python => setting("PYTHON", usual_python()),
        };
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::null());
        if self.language == Language::Python {
            command.args(["-c", CHECK_SYNTAX]).arg(source);
            return command;
        }
        // MinGW's linker fails on a path that is not ASCII, which our folder's may be. So there it
        // runs inside the folder, as `javac` does, and is given only relative paths to write to.
        let mut folder = self.folder.as_path();
        if cfg!(windows) || self.language == Language::Java {
            command.current_dir(folder);
            folder = Path::new(".");
        }
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder))).arg(source);
        if let Language::C | Language::Cpp = self.language {
            let flags = if self.language == Language::C { "CFLAGS" } else { "CXXFLAGS" };
            command.args(["-x", "none"]).args(setting(flags, "")).args(split(&self.options));
            // Our `bits/stdc++.h` is found only if the compiler has none.
            command.arg("-idirafter").arg(folder).arg("-lm");
            // On Windows, the size of the stack is written into the program.
            if cfg!(windows) {
                command.arg(format!("-Wl,--stack,{}", self.stack_bytes));
            }
        }
        if self.language != Language::Java {
            command.arg("-o").arg(folder.join(BINARY));
        }
        command
    }

    pub fn compile(&self, source: &Path) -> Result<Compiled> {
        let mut command = self.command(source);
        let output = command.output().map_err(|cause| self.unusable(&cause.to_string()))?;
        let mut messages = String::from_utf8_lossy(&output.stderr).into_owned();
        let (product, words): (PathBuf, Vec<OsString>) = match self.language {
            Language::Python => {
                let python = String::from_utf8_lossy(&output.stdout).into_owned();
                let words = [vec![python.clone(), "-B".into()], python_flags()].concat();
                (python.into(), words.into_iter().map(Into::into).chain([source.into()]).collect())
            }
            Language::Java => {
                let mut words = Vec::from(["java", "-XX:+UseSerialGC", "-cp"].map(OsString::from));
                words.extend([(&self.folder).into(), source.with_extension("").into()]);
                (self.folder.join(source).with_extension("class"), words)
            }
            _ => (self.folder.join(BINARY), vec![self.folder.join(BINARY).into()]),
        };
        if output.status.success() && !product.is_file() {
            messages += "it made no program to run\n";
        }
        let line = [command.get_program()].into_iter().chain(command.get_args());
        let line = Vec::from_iter(line.map(|word| word.to_string_lossy())).join(" ");
        let line = line.replace(&format!("-c {CHECK_SYNTAX} "), "");
        let advice = format!("The command was `{line}`.\n{}.", self.language.how_to_choose());
        let succeeded = output.status.success() && product.is_file();
        Ok(Compiled { words: succeeded.then_some(words), messages, advice })
    }

    /// A failure is only the user's error if the same command can compile an empty program.
    /// Otherwise the compiler is a stub, or rejects its options.
    pub fn check_that_it_works(&self) -> Result<()> {
        let (name, text) = self.language.empty_program();
        let source = self.folder.join(name);
        fs::write(&source, text)?;
        let compiled = self.compile(&source)?;
        if compiled.words.is_some() {
            return Ok(());
        }
        let said = compiled.messages.lines().next().unwrap_or("it prints no reason");
        Err(self.unusable(&format!("it fails even on an empty program: {said}")))
    }

    fn unusable(&self, cause: &str) -> Error {
        Error::new(format!("cannot run {:?}: {cause}", self.command("".as_ref()).get_program()))
            .hint(format!("install it; {}", self.language.how_to_choose()))
    }
}

/// On Windows, `python` may be a stub that opens the Store, while `py` works.
fn usual_python() -> &'static str {
    if !cfg!(windows) {
        "python3"
    } else if Command::new("py").arg("-V").output().is_ok_and(|it| it.status.success()) {
        "py"
    } else {
        "python"
    }
}

/// The interpreter's own flags in PYTHON, and not those of a launcher, as in `env python3 -O` or
/// `py -3.12 -O`.
fn python_flags() -> Vec<String> {
    let words = setting("PYTHON", "");
    let position = words.iter().rposition(|word| interpreter(word).is_some()).unwrap_or(0);
    let is_version = |word: &String| ["-2", "-3", "-V:"].iter().any(|it| word.starts_with(it));
    words.into_iter().skip(position + 1).skip_while(is_version).collect()
}

fn split(text: &str) -> Vec<String> {
    text.split_whitespace().map(String::from).collect()
}

/// The words of an environment variable. A path such as `C:\Program Files\gcc.exe` is one word.
fn setting(variable: &str, usual: &str) -> Vec<String> {
    let value = env::var(variable).ok().filter(|it| !it.trim().is_empty()).unwrap_or(usual.into());
    if Path::new(&value).is_file() { vec![value] } else { split(&value) }
}
