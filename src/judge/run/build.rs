//! From the words after `--` to a program. A lone source file is compiled first, as a judge would.

use super::channel::Channel;
use super::checked::{self, CheckedBuild, Obstacle, Recipe};
use super::compiler::{Compiled, Compiler, OrCompileError};
use super::language::Language;
use super::package::Package;
use super::program::{self, Program};
use super::standard::{self, Standard};
use super::workspace::Workspace;
use super::{interpreter, java, machine, python, warnings};
use crate::problem::{Limits, Runtime};
use crate::support::error::{Error, Result};
use crate::support::parallel;
use std::ffi::OsString;
use std::path::{self, Path};

/// What is built from the user's words.
pub struct Build<'a> {
    pub program: Program<'a>,
    /// Those of the compiler's warnings that can explain a failure.
    pub warnings: String,
    /// The C++ standard that it took, if the usual one failed.
    pub other_standard: Option<Standard>,
    pub package: Option<Package>,
    /// `None` if none was wanted, or the language has none.
    checked: Option<std::result::Result<CheckedBuild<'a>, Obstacle>>,
}

impl<'a> Build<'a> {
    pub fn checked_build(&self) -> Option<&CheckedBuild<'a>> {
        self.checked.as_ref()?.as_ref().ok()
    }

    /// What has kept the checked build from its work so far, if anything.
    pub fn obstacle_to_check(&self) -> Option<Obstacle> {
        match self.checked.as_ref()? {
            Ok(checked) => checked.obstacle(),
            Err(obstacle) => Some(*obstacle),
        }
    }
}

/// With `wants_checked_build`, a C or C++ file is built a second time, as `checked` explains.
pub fn build<'a>(
    mut words: Vec<OsString>,
    limits: Limits,
    channel: Channel<'a>,
    workspace: &'a Workspace,
    wants_checked_build: bool,
) -> Result<OrCompileError<Build<'a>>> {
    if let [word] = words.as_slice() {
        let file = Path::new(word);
        if let Some(language) = Language::of(file) {
            return build_source(file, language, limits, channel, workspace, wants_checked_build)
                .map_err(machine::blame_temporary_folder);
        }
        // It will run in another folder. A bare name is left for the system to find in PATH.
        if file.components().count() > 1 {
            words = vec![path::absolute(file)?.into()];
        }
    }
    let is_one_word = words.len() == 1;
    let launch = interpreter::resolve(words);
    let mut program = Program::new(launch.words, limits.allowing_for(launch.runtime), workspace);
    program.has_own_folder = is_one_word;
    if let Some(files) = channel.files()
        && !program.has_own_folder
    {
        let cause = format!(
            "a command of several words runs among your own files, so it cannot be given {}",
            files.input
        );
        return Err(Error::new(cause).hint("after --, name one source file or one executable"));
    }
    program.channel = channel;
    Ok(Ok(Build {
        program,
        warnings: String::new(),
        other_standard: None,
        package: None,
        checked: None,
    }))
}

fn build_source<'a>(
    file: &Path,
    language: Language,
    limits: Limits,
    channel: Channel<'a>,
    workspace: &'a Workspace,
    wants_checked_build: bool,
) -> Result<OrCompileError<Build<'a>>> {
    let source = path::absolute(file)?;
    if !source.is_file() {
        return Err(Error::new(format!("there is no file {file:?}")));
    }
    let mut compiler = Compiler::new(language, workspace, program::stack_bytes(limits))?;
    let is_checked = wants_checked_build && matches!(language, Language::C | Language::Cpp);
    let recipe = |standard| Recipe {
        language,
        standard,
        source: source.clone(),
        limits: checked::loosened(limits),
        channel,
        workspace,
    };
    let (compiled, mut checked) = if is_checked {
        let worth_a_thread = true;
        parallel::both(
            worth_a_thread,
            || compile(&mut compiler, language, &source),
            || Some(CheckedBuild::new(recipe(Standard::USUAL))),
        )
    } else {
        (compile(&mut compiler, language, &source), None)
    };
    let compiled = match compiled? {
        Ok(compiled) => compiled,
        Err(error) => {
            machine::check_compiler_errors(&error.messages, &source, workspace)?;
            compiler.check_that_it_works()?;
            return Ok(Err(error));
        }
    };
    let mut other_standard = None;
    if compiler.standard != Standard::USUAL {
        other_standard = Some(compiler.standard);
        // The checked build was made with the usual standard, so it must be made again. But if the
        // sanitizers cannot start, another standard will not help.
        if is_checked && !matches!(checked, Some(Err(Obstacle::CannotStart))) {
            checked = Some(CheckedBuild::new(recipe(compiler.standard)));
        }
    }

    let runtime = match language {
        Language::C | Language::Cpp | Language::Rust => Runtime::Native,
        Language::Java => Runtime::Java,
        Language::Python => python::runtime(Path::new(&compiled.words[0])),
    };
    let mut program = Program::new(compiled.words, limits.allowing_for(runtime), workspace);
    // Python and Java are run by several words, but we chose them, and their paths are absolute.
    program.has_own_folder = true;
    program.channel = channel;
    Ok(Ok(Build {
        program,
        warnings: warnings::that_can_explain_a_failure(&compiled.warnings),
        other_standard,
        package: compiled.package,
        checked,
    }))
}

fn compile(
    compiler: &mut Compiler,
    language: Language,
    source: &Path,
) -> Result<OrCompileError<Compiled>> {
    match language {
        Language::Java => java::compile(compiler, source),
        Language::Cpp => standard::compile(compiler, source),
        _ => compiler.compile(source),
    }
}
