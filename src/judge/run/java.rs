//! What Java needs beyond other languages: a file named for its class, and options for the JVM.

use super::compiler::{Compiled, Compiler, OrCompileError};
use super::package::Package;
use crate::support::error::{Error, Result};
use std::ffi::OsStr;
use std::fs;
use std::path::Path;

/// A JVM does not start with a tiny heap, or with a larger stack than this.
const SMALLEST_HEAP: u64 = 8 << 20;
const LARGEST_STACK: u64 = 1 << 30;

/// A `package` line is left out if it can be, since its name may be one that no folder can have.
pub fn compile(compiler: &Compiler, source: &Path) -> Result<OrCompileError<Compiled>> {
    let bytes = fs::read(source).map_err(Error::unreadable(source))?;
    let text = String::from_utf8_lossy(&bytes);
    // `javac` refuses a byte order mark.
    let text = text.trim_start_matches('\u{feff}');

    let package = Package::declared_in(text);
    let mut outcome = match &package {
        None => compile_in(compiler, "", source, text)?,
        Some(package) if package.is_needed_by(text) => {
            let folder = package.name.replace('.', "/") + "/";
            fs::create_dir_all(compiler.folder.join(&folder))?;
            compile_in(compiler, &folder, source, text)?
        }
        Some(package) => compile_in(compiler, "", source, &package.removed_from(text))?,
    };
    if let Ok(compiled) = &mut outcome {
        compiled.package = package;
    }
    Ok(outcome)
}

/// `javac` wants the file named for its public class. On a judge that class is `Main`, whatever the
/// file is called, so that name is tried first. `package_folder` is empty, or such as `a/b/`.
fn compile_in(
    compiler: &Compiler,
    package_folder: &str,
    source: &Path,
    text: &str,
) -> Result<OrCompileError<Compiled>> {
    let folder = Path::new(package_folder);
    let error_as_main = match compile_as(compiler, &folder.join("Main.java"), text)? {
        Ok(compiled) => return Ok(Ok(compiled)),
        Err(error) => error,
    };
    if let Some(name) = error_as_main.messages.lines().find_map(file_name_asked_for) {
        return compile_as(compiler, &folder.join(name), text);
    }
    // A class that is not public gets no such error. It may be named as the user's file is.
    let own_name = folder.join(source.file_name().unwrap_or_default()).with_extension("java");
    match compile_as(compiler, &own_name, text)? {
        Ok(compiled) => Ok(Ok(compiled)),
        Err(_) => Ok(Err(error_as_main)),
    }
}

fn compile_as(compiler: &Compiler, name: &Path, text: &str) -> Result<OrCompileError<Compiled>> {
    fs::write(compiler.folder.join(name), text)?;
    compiler.compile(name)
}

/// Finds `Maze.java` in a line such as
/// "Main.java:1: error: class Maze is public, should be declared in a file named Maze.java".
fn file_name_asked_for(line: &str) -> Option<&OsStr> {
    let (_, message) = line.split_once("Main.java:")?;
    let name = message.split(' ').find(|word| word.ends_with(".java"))?;
    Path::new(name).file_name()
}

/// The options that make a JVM behave as on a judge, where the memory limit is that of the heap.
pub fn options(heap_bytes: u64, stack_bytes: u64) -> Vec<String> {
    vec![
        "-DONLINE_JUDGE=true".into(),
        // Otherwise it writes a file into the temporary folder, which stays if it is killed.
        "-XX:-UsePerfData".into(),
        format!("-Xmx{}", heap_bytes.max(SMALLEST_HEAP)),
        // Otherwise a third of the heap is kept for new objects, and no large array can use it.
        "-XX:NewRatio=8".into(),
        // Its threads ignore the stack limit of the process.
        format!("-Xss{}", stack_bytes.min(LARGEST_STACK)),
    ]
}
