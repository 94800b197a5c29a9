//! From the words after `--` to a program. A lone source file is compiled first, as a judge would.
//!
//! A failed compilation is only the user's error if the same command can compile an empty program.
//! Otherwise the compiler is missing, is a stub, or rejects its options.

use super::Program;
use super::compiler::{BINARY, Compiler, Language};
use super::java;
use super::scratch::Scratch;
use crate::problem::Constraints;
use crate::support::error::{Error, Result};
use std::ffi::OsString;
use std::fs;
use std::path::{self, Path};

pub enum Built {
    Program(Program),
    CompileError {
        /// What the compiler printed.
        messages: String,
        /// The command, and how to change it.
        advice: String,
    },
}

pub fn build(words: Vec<OsString>, constraints: &Constraints) -> Result<Built> {
    let mut program = Program {
        words,
        warnings: String::new(),
        time_limit: constraints.time_limit,
        memory_limit: constraints.memory_limit,
        scratch: Scratch::new()?,
    };
    let [word] = &program.words[..] else { return Ok(Built::Program(program)) };
    let source = path::absolute(word).unwrap_or(word.into());
    if Language::of(&source).is_some() && !source.exists() {
        return Err(Error::new(format!("there is no file {word:?}")));
    }
    let Some(language) = Language::of(&source).filter(|_| is_source(&source)) else {
        return Ok(Built::Program(program));
    };
    let folder = &program.scratch.folder;
    let compiler = Compiler::new(language, folder, program.stack_bytes());
    let (compiled, public_class) = match language {
        Language::Java => java::compile(&compiler, &source, folder)?,
        _ => (compiler.compile(&source)?, String::new()),
    };
    if !compiled.succeeded {
        compiler.check_that_it_works()?;
        return Ok(Built::CompileError { messages: compiled.messages, advice: compiled.advice });
    }
    program.words = match language {
        Language::Python => vec![compiled.stdout.into(), "-B".into(), source.into()],
        Language::Java => java::command(folder, &public_class)?,
        Language::C | Language::Cpp | Language::Rust => vec![folder.join(BINARY).into()],
    };
    program.warnings = compiled.messages;
    Ok(Built::Program(program))
}

/// Some disks call every file executable, so a script must also name its interpreter.
fn is_source(path: &Path) -> bool {
    #[cfg(unix)]
    if super::process::is_executable(path) {
        let mut start = [0; 2];
        let was_read = fs::File::open(path)
            .and_then(|mut file| std::io::Read::read_exact(&mut file, &mut start));
        return was_read.is_err() || ![b"#!", b"\x7fE"].contains(&&start);
    }
    fs::metadata(path).is_ok_and(|about| about.is_file())
}
