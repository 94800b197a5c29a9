//! Runs a language's compiler on a source file, and says what came of it.

use super::language::Language;
use super::package::Package;
use super::standard::Standard;
use super::workspace::Workspace;
use super::{c, python, words};
use crate::support::error::{Error, Result};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const EXECUTABLE: &str = "solution.exe";
const RUSTC: &str = "rustc -O --edition=2021 --crate-name=solution";
const JAVAC: &str = "javac -encoding UTF-8 -d .";

pub struct Compiler {
    language: Language,
    /// A folder of its own, for what it writes.
    pub folder: PathBuf,
    stack_bytes: u64,
    /// For C and C++. They come last, so they override all others.
    pub extra_options: String,
    /// For C++, unless the user names one.
    pub standard: Standard,
}

/// What a compiler made of a file, or why it refused it.
pub type OrCompileError<T> = std::result::Result<T, CompileError>;

pub struct Compiled {
    /// The command that runs the result.
    pub words: Vec<OsString>,
    pub warnings: String,
    /// Only a Java file can have one.
    pub package: Option<Package>,
}

pub struct CompileError {
    /// The compiler's errors and warnings.
    pub messages: String,
    /// The compiler's command, and how to change it.
    pub advice: String,
}

/// What a compiler leaves behind when it succeeds.
struct Product {
    /// The file without which there is nothing to run.
    file: PathBuf,
    /// The command that runs it.
    words: Vec<OsString>,
}

impl Compiler {
    pub fn new(language: Language, workspace: &Workspace, stack_bytes: u64) -> Result<Compiler> {
        let folder = workspace.unused_path();
        // Judges have this header of GCC's, and Clang's library lacks it.
        fs::create_dir_all(folder.join("bits"))?;
        fs::write(folder.join("bits/stdc++.h"), include_str!("stdc++.h"))?;
        Ok(Compiler {
            language,
            folder,
            stack_bytes,
            extra_options: String::new(),
            standard: Standard::USUAL,
        })
    }

    /// The outer error is this machine's: the compiler cannot be run at all.
    pub fn compile(&self, source: &Path) -> Result<OrCompileError<Compiled>> {
        let mut command = self.command(source);
        let output = command.output().map_err(|cause| self.unusable(&cause.to_string()))?;
        let mut messages = String::from_utf8_lossy(&output.stderr).into_owned();
        if output.status.success() {
            let product = self.product(source, &output.stdout);
            if product.file.is_file() {
                return Ok(Ok(Compiled {
                    words: product.words,
                    warnings: messages,
                    package: None,
                }));
            }
            messages += "it made no program to run\n";
        }
        let line = python::without_syntax_check(&words::to_line(&command));
        let advice = format!("The command was `{line}`.\n{}.", self.language.build_advice());
        Ok(Err(CompileError { messages, advice }))
    }

    /// A failure is only the user's error if the same command can compile an empty program.
    /// Otherwise the compiler is a stub, or rejects its options.
    pub fn check_that_it_works(&self) -> Result<()> {
        let empty = self.language.empty_program();
        let source = self.folder.join(empty.name);
        fs::write(&source, empty.text)?;
        if let Err(error) = self.compile(&source)? {
            let reason = error.messages.lines().next().unwrap_or("it prints no reason");
            return Err(self.unusable(&format!("it fails even on an empty program: {reason}")));
        }
        Ok(())
    }

    fn command(&self, source: &Path) -> Command {
        match self.language {
            Language::C => self.c_command(c::invocation_for_c(), source),
            Language::Cpp => self.c_command(c::invocation_for_cpp(self.standard), source),
            Language::Rust => self.rust_command(source),
            Language::Java => self.command_in_folder(&words::split(JAVAC), source),
            Language::Python => python::syntax_check(source),
        }
    }

    fn c_command(&self, invocation: c::Invocation, source: &Path) -> Command {
        let mut command = self.command_in_folder(&invocation.before_source, source);
        command.args(invocation.after_source);
        command.args(words::split(&self.extra_options));
        // With `-idirafter`, our `bits/stdc++.h` is found only if the compiler has none.
        command.arg("-idirafter").arg(self.output_folder());
        command.arg("-lm");
        // On Windows, the size of the stack is written into the program.
        if cfg!(windows) {
            command.arg(format!("-Wl,--stack,{}", self.stack_bytes));
        }
        command.arg("-o").arg(self.output_folder().join(EXECUTABLE));
        command
    }

    fn rust_command(&self, source: &Path) -> Command {
        let mut command = self.command_in_folder(&words::split(RUSTC), source);
        command.arg("-o").arg(self.output_folder().join(EXECUTABLE));
        command
    }

    /// The command `compiler source`, set to keep its temporary files in our folder.
    fn command_in_folder(&self, compiler: &[String], source: &Path) -> Command {
        let mut command = words::to_command(compiler);
        command.arg(source);
        if self.runs_inside_folder() {
            command.current_dir(&self.folder);
        }
        for variable in ["TMPDIR", "TMP", "TEMP"] {
            command.env(variable, self.output_folder());
        }
        command
    }

    /// MinGW's linker fails on a path that is not ASCII, which our folder's may be. So on Windows a
    /// compiler runs inside the folder, as `javac` does, and writes only to relative paths.
    fn runs_inside_folder(&self) -> bool {
        cfg!(windows) || self.language == Language::Java
    }

    /// Our folder, as the compiler's command names it.
    fn output_folder(&self) -> &Path {
        if self.runs_inside_folder() { Path::new(".") } else { &self.folder }
    }

    fn product(&self, source: &Path, compiler_stdout: &[u8]) -> Product {
        match self.language {
            Language::C | Language::Cpp | Language::Rust => {
                let file = self.folder.join(EXECUTABLE);
                Product { words: vec![file.clone().into()], file }
            }
            Language::Java => {
                // `source` is a path within our folder: `Main.java` gives the class `Main`.
                let class = source.with_extension("");
                let words = vec![
                    "java".into(),
                    "-XX:+UseSerialGC".into(),
                    "-cp".into(),
                    self.folder.clone().into(),
                    class.into(),
                ];
                Product { file: self.folder.join(source).with_extension("class"), words }
            }
            Language::Python => {
                // Python makes no file. Our syntax check prints the interpreter's path instead.
                let interpreter = String::from_utf8_lossy(compiler_stdout).into_owned();
                let words = python::words_to_run(&interpreter, source);
                Product { file: interpreter.into(), words }
            }
        }
    }

    fn unusable(&self, cause: &str) -> Error {
        // We only want the compiler's name, so any source will do.
        let command = self.command(Path::new(""));
        let hint = format!("install it; {}", self.language.build_advice());
        Error::new(format!("cannot run {:?}: {cause}", command.get_program())).hint(hint)
    }
}
