//! From the words after `--` to a program. A lone source file is compiled first, as a judge would.

use super::compiler::{Compiled, Compiler, Language};
use super::java;
use super::program::Program;
use super::workspace::Workspace;
use crate::problem::Constraints;
use crate::support::error::{Error, Result};
use std::ffi::OsString;
use std::{fs, path};

/// A program, or else what the compiler said.
pub type Built<'a> = std::result::Result<Program<'a>, Compiled>;

pub fn build<'a>(
    words: Vec<OsString>,
    constraints: &'a Constraints,
    workspace: &'a Workspace,
) -> Result<Built<'a>> {
    let program = Program { words, warnings: String::new(), constraints, workspace };
    let (Some(language), [word]) = (Language::of(program.words[0].as_ref()), &program.words[..])
    else {
        return Ok(Ok(program));
    };
    let source = path::absolute(word)?;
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
