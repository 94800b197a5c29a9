//! From the words after `--` to a program. A lone source file is compiled first, as a judge would.

use super::checked::CheckedBuild;
use super::compiler::{Compiled, Compiler, Language, runtime_of};
use super::java;
use super::program::Program;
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

/// The inner error is the compiler's: the source file does not compile.
pub fn build(
    words: Vec<OsString>,
    limits: Limits,
    workspace: &Workspace,
    is_checked: bool,
) -> Result<std::result::Result<Build<'_>, Compiled>> {
    let limits = limits.allowing_for(runtime_of(&words));
    let program = Program::new(words, limits, workspace);
    let mut build = Build { program, warnings: String::new(), missing_check: None, checked: None };
    let [word] = &mut build.program.words[..] else { return Ok(Ok(build)) };
    let Some(language) = Language::of(word.as_ref()) else {
        // It will run in another folder. A bare name is left for the system to find in PATH.
        if Path::new(word).components().count() > 1 {
            *word = path::absolute(&word)?.into();
        }
        return Ok(Ok(build));
    };
    let source = path::absolute(&word)?;
    if !source.is_file() {
        return Err(Error::new(format!("there is no file {word:?}")));
    }
    let compiler = Compiler::new(language, workspace, build.program.stack_bytes())?;
    let wants_check = is_checked && matches!(language, Language::C | Language::Cpp);
    let compile = || match language {
        Language::Java => java::compile(&compiler, &source),
        _ => compiler.compile(&source),
    };
    let check = || wants_check.then(|| CheckedBuild::new(language, &source, limits, workspace))?;
    let (compiled, checked) = parallel::both(wants_check, compile, check);
    let compiled = compiled?;
    let Some(words) = compiled.words else {
        compiler.check_that_it_works()?;
        return Ok(Err(compiled));
    };
    build.program.words = words;
    build.missing_check = match &checked {
        Some(checked) => (!checked.fills_variables).then_some("unset variables"),
        None => wants_check.then_some("undefined behaviour"),
    };
    Ok(Ok(Build { warnings: compiled.messages, checked, ..build }))
}
