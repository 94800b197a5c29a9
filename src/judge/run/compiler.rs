//! The command that compiles each language, as the user's environment adjusts it.
//!
//! A compiler runs inside our temporary folder, and is given only relative paths for what it
//! writes. MinGW's linker fails on a path that is not ASCII, which that folder's may be.

use crate::support::error::{Error, Result};
use std::path::{self, Path};
use std::process::{Command, Stdio};
use std::{env, fs};

pub const BINARY: &str = "solution.exe";
/// Python has no compiler, so this checks the syntax. It also prints the interpreter's own path,
/// since `python3` may be a slow script that looks for one.
const CHECK_SYNTAX: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); sys.stdout.buffer.write(sys.executable.encode())";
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
            Language::C => "CC names another compiler, and CFLAGS adds options such as -std=c99",
            Language::Cpp => {
                "CXX names another compiler, and CXXFLAGS adds options such as -std=c++20"
            }
            Language::Python => "PYTHON names another interpreter",
            Language::Rust | Language::Java => {
                "you can also build it yourself, and name that after --"
            }
        }
    }
}

pub struct Compiler<'a> {
    language: Language,
    folder: &'a Path,
    /// The words that come before the source file, and those that come after it.
    before: Vec<String>,
    after: Vec<String>,
}

pub struct Compiled {
    pub succeeded: bool,
    /// Its errors and warnings.
    pub messages: String,
    pub stdout: String,
    /// The command, and how to change it.
    pub advice: String,
}

impl<'a> Compiler<'a> {
    pub fn new(language: Language, folder: &'a Path, stack_bytes: u64) -> Compiler<'a> {
        let output = format!("-o {BINARY}");
        let (before, after) = match language {
            Language::C | Language::Cpp => {
                let is_c = language == Language::C;
                let mut before = if is_c { setting("CC", "gcc") } else { setting("CXX", "g++") };
                let flags = setting(if is_c { "CFLAGS" } else { "CXXFLAGS" }, "");
                before.extend(split(C_OPTIONS));
                // An old compiler rejects our standard, even if a later option overrides it.
                if !is_c && !before.iter().chain(&flags).any(|word| word.contains("-std=")) {
                    before.push("-std=gnu++17".into());
                }
                // On Windows, the size of the stack is written into the program.
                if cfg!(windows) {
                    before.push(format!("-Wl,--stack,{stack_bytes}"));
                }
                // Without `-x`, the compiler would go by the extension's letter case.
                before.extend(split(if is_c { "-x c" } else { "-x c++" }));
                (before, [split("-x none"), flags, split("-lm"), split(&output)].concat())
            }
            Language::Rust => {
                (split("rustc -O --edition=2021 --crate-name=solution"), split(&output))
            }
            Language::Java => (split("javac -encoding UTF-8 -d ."), Vec::new()),
            Language::Python => {
                let command = setting("PYTHON", usual_python());
                ([command, vec!["-c".into(), CHECK_SYNTAX.into()]].concat(), Vec::new())
            }
        };
        Compiler { language, folder, before, after }
    }

    pub fn compile(&self, source: &Path) -> Result<Compiled> {
        let mut command = Command::new(&self.before[0]);
        command.args(&self.before[1..]).arg(source).args(&self.after).stdin(Stdio::null());
        // Python writes nothing, and the current folder may decide which version runs.
        if self.language != Language::Python {
            command
                .current_dir(self.folder)
                .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, ".")));
        }
        let output = command.output().map_err(|cause| self.unusable(&cause.to_string()))?;
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8_lossy(&it).into_owned());
        // A stub may claim success, and do nothing.
        let (has_result, messages) = match self.language {
            Language::Python => (Path::new(&stdout).is_file(), stderr),
            Language::Java => (super::java::has_classes(self.folder), stderr + &stdout),
            _ => (self.folder.join(BINARY).exists(), stderr + &stdout),
        };
        let line =
            format!("{} {} {}", self.before.join(" "), source.display(), self.after.join(" "));
        let line = line.replace(&format!("-c {CHECK_SYNTAX} "), "");
        let advice =
            format!("The command was `{}`.\n{}.", line.trim(), self.language.how_to_choose());
        Ok(Compiled { succeeded: output.status.success() && has_result, messages, stdout, advice })
    }

    pub fn check_that_it_works(&self) -> Result<()> {
        let (name, text) = self.language.empty_program();
        let source = self.folder.join(name);
        fs::write(&source, text)?;
        let compiled = self.compile(&source)?;
        if compiled.succeeded {
            return Ok(());
        }
        let said = compiled.messages.lines().next().unwrap_or("it prints no reason");
        Err(self.unusable(&format!("it fails even on an empty program: {said}")))
    }

    fn unusable(&self, cause: &str) -> Error {
        Error::new(format!("cannot run {:?}: {cause}", self.before[0]))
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

fn split(text: &str) -> Vec<String> {
    text.split_whitespace().map(String::from).collect()
}

/// The words of an environment variable. Its paths are made absolute, since the compiler runs in
/// another folder.
fn setting(variable: &str, usual: &str) -> Vec<String> {
    let value = env::var(variable).ok().filter(|it| !it.trim().is_empty()).unwrap_or(usual.into());
    let is_one_path = Path::new(&value).is_file();
    let words = if is_one_path { vec![value] } else { split(&value) };
    words.iter().map(|word| with_absolute_path(word).unwrap_or(word.clone())).collect()
}

/// `None` unless the word is a path with a folder in it, or an option such as `-Iinclude`.
fn with_absolute_path(word: &str) -> Option<String> {
    let option = ["-I", "-L"].into_iter().find(|option| word.starts_with(option)).unwrap_or("");
    let path = path::absolute(&word[option.len()..]).ok()?;
    let is_path = path.is_dir() && word.starts_with(['-', '.'])
        || path.exists() && word.contains(path::is_separator);
    is_path.then(|| format!("{option}{}", path.display()))
}
