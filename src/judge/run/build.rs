//! From the words after `--` to a program. A lone source file is compiled first, as a judge would.

use super::checked::CheckedBuild;
use super::compiler::{Compiled, Compiler, OrCompileError};
use super::java;
use super::language::{Language, runtime_of};
use super::program::{self, Program};
use super::workspace::Workspace;
use crate::problem::Limits;
use crate::support::error::{Error, Result};
use crate::support::parallel;
use std::ffi::OsString;
use std::path::{self, Path};

/// What is built from the user's words.
pub struct Build<'a> {
    pub program: Program<'a>,
    /// What the compiler printed.
    pub warnings: String,
    /// What the checked build should look for, and cannot with this compiler.
    pub missing_check: Option<&'static str>,
    pub checked: Option<CheckedBuild<'a>>,
}

/// With `wants_checked_build`, a C or C++ file is built a second time, as `checked.rs` explains.
pub fn build(
    mut words: Vec<OsString>,
    limits: Limits,
    workspace: &Workspace,
    wants_checked_build: bool,
) -> Result<OrCompileError<Build<'_>>> {
    let limits = limits.allowing_for(runtime_of(&words));
    if let [word] = words.as_slice() {
        let file = Path::new(word);
        if let Some(language) = Language::of(file) {
            return build_source(file, language, limits, workspace, wants_checked_build);
        }
        // It will run in another folder. A bare name is left for the system to find in PATH.
        if file.components().count() > 1 {
            words = vec![path::absolute(file)?.into()];
        }
    }
    let program = Program::new(words, limits, workspace);
    Ok(Ok(Build { program, warnings: String::new(), missing_check: None, checked: None }))
}

fn build_source<'a>(
    file: &Path,
    language: Language,
    limits: Limits,
    workspace: &'a Workspace,
    wants_checked_build: bool,
) -> Result<OrCompileError<Build<'a>>> {
    let source = path::absolute(file)?;
    if !source.is_file() {
        return Err(Error::new(format!("there is no file {file:?}")));
    }
    let compiler = Compiler::new(language, workspace, program::stack_bytes(limits))?;
    let is_checked = wants_checked_build && matches!(language, Language::C | Language::Cpp);
    let (compiled, checked) = if is_checked {
        parallel::both(
            true,
            || compile(&compiler, language, &source),
            || CheckedBuild::new(language, &source, limits, workspace),
        )
    } else {
        (compile(&compiler, language, &source), None)
    };
    let compiled = match compiled? {
        Ok(compiled) => compiled,
        Err(error) => {
            compiler.check_that_it_works()?;
            return Ok(Err(error));
        }
    };

    let mut program = Program::new(compiled.words, limits, workspace);
    // Python and Java are run by several words, but we chose them, and their paths are absolute.
    program.has_own_folder = true;
    let missing_check = if is_checked { missing_check(checked.as_ref()) } else { None };
    Ok(Ok(Build { program, warnings: compiled.warnings, missing_check, checked }))
}

fn compile(
    compiler: &Compiler,
    language: Language,
    source: &Path,
) -> Result<OrCompileError<Compiled>> {
    match language {
        Language::Java => java::compile(compiler, source),
        _ => compiler.compile(source),
    }
}

fn missing_check(checked: Option<&CheckedBuild<'_>>) -> Option<&'static str> {
    match checked {
        None => Some("undefined behaviour"),
        Some(checked) if !checked.fills_variables => Some("unset variables"),
        Some(_) => None,
    }
}
