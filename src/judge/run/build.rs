//! From the words after `--` to a program. A lone source file is compiled first, as a judge would.

use super::compiler::{Compiled, Compiler, Language, runtime_of};
use super::java;
use super::program::Program;
use super::workspace::Workspace;
use crate::problem::Limits;
use crate::support::error::{Error, Result};
use std::ffi::OsString;
use std::fs;
use std::path::{self, Path};

/// A program, or else what the compiler said.
pub type Built<'a> = std::result::Result<Program<'a>, Compiled>;

pub fn build(words: Vec<OsString>, limits: Limits, workspace: &Workspace) -> Result<Built<'_>> {
    let (limits, has_own_folder) = (limits.allowing_for(runtime_of(&words)), words.len() == 1);
    let mut program = Program { words, warnings: String::new(), limits, has_own_folder, workspace };
    let [word] = &mut program.words[..] else { return Ok(Ok(program)) };
    let Some(language) = Language::of(word.as_ref()) else {
        // It will run in another folder. A bare name is left for the system to find in PATH.
        if Path::new(word).components().count() > 1 {
            *word = path::absolute(&word)?.into();
        }
        return Ok(Ok(program));
    };
    let source = path::absolute(&word)?;
    if !source.is_file() {
        return Err(Error::new(format!("there is no file {word:?}")));
    }
    let folder = workspace.unused_path();
    fs::create_dir(&folder)?;
    let compiler = Compiler { language, folder, stack_bytes: program.stack_bytes() };
    let compiled = match language {
        Language::Java => java::compile(&compiler, &source)?,
        _ => compiler.compile(&source)?,
    };
    let Some(words) = compiled.words else {
        compiler.check_that_it_works()?;
        return Ok(Err(compiled));
    };
    Ok(Ok(Program { words, warnings: compiled.messages, ..program }))
}
