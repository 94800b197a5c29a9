//! What Java needs beyond other languages: a file named for its class, and options for the JVM.

use super::compiler::{Compiled, Compiler};
use crate::support::error::{Error, Result};
use std::fs;
use std::path::Path;

/// `javac` wants the file named for its public class. On a judge that class is `Main`, whatever the
/// file is called. If it has another name, the error says what the file should be called.
pub fn compile(compiler: &Compiler, source: &Path) -> Result<Compiled> {
    let bytes = fs::read(source).map_err(Error::unreadable(source))?;
    let text = String::from_utf8_lossy(&bytes);
    let compile_as = |name: &Path| {
        fs::write(compiler.folder.join(name), text.trim_start_matches('\u{feff}'))?;
        compiler.compile(name)
    };
    let as_main = compile_as("Main.java".as_ref())?;
    if as_main.words.is_some() {
        return Ok(as_main);
    }
    let wanted_name = as_main.messages.lines().find_map(|line| {
        let name = line.strip_prefix("Main.java:")?.split(' ').find(|it| it.ends_with(".java"))?;
        Path::new(name).file_name()
    });
    let name = Path::new(wanted_name.or(source.file_name()).unwrap_or_default());
    let as_named = compile_as(&name.with_extension("java"))?;
    Ok(if as_named.words.is_some() || wanted_name.is_some() { as_named } else { as_main })
}

/// The options that make a JVM behave as on a judge, where the memory limit is that of the heap.
pub fn options(heap_bytes: u64, stack_bytes: u64) -> Vec<String> {
    vec![
        "-DONLINE_JUDGE=true".into(),
        // Otherwise it writes a file into the temporary folder, which stays if it is killed.
        "-XX:-UsePerfData".into(),
        format!("-Xmx{}", heap_bytes.max(8 << 20)),
        // Otherwise a third of the heap is kept for new objects, and no large array can use it.
        "-XX:NewRatio=8".into(),
        // Its threads ignore the stack limit of the process.
        format!("-Xss{}", stack_bytes.min(1 << 30)),
    ]
}
