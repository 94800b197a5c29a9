//! What Java needs beyond other languages: a file named for its class, and options for the JVM.

use super::compiler::{Compiled, Compiler};
use crate::support::error::{Error, Result};
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

/// Compiles a copy of the source, and also returns the name that the copy got.
///
/// `javac` wants the file named for its public class. We do not parse Java to find that class: if
/// it is not `Main`, the error says what the file should be called.
pub fn compile(
    compiler: &Compiler<'_>,
    source: &Path,
    folder: &Path,
) -> Result<(Compiled, String)> {
    let bytes = fs::read(source).map_err(Error::unreadable(source))?;
    let text = String::from_utf8_lossy(&bytes);
    let compile_as = |class: &str| -> Result<_> {
        let name = format!("{class}.java");
        fs::write(folder.join(&name), text.trim_start_matches('\u{feff}'))?;
        Ok((compiler.compile(name.as_ref())?, class.to_owned()))
    };
    let first_try: (Compiled, String) = compile_as("Main")?;
    let wanted_class = first_try.0.messages.lines().find_map(|line| {
        let (before_extension, _) = line.strip_prefix("Main.java:")?.rsplit_once(".java")?;
        before_extension.rsplit(|it: char| !it.is_alphanumeric() && !"_$".contains(it)).next()
    });
    match wanted_class {
        Some(class) if !first_try.0.succeeded => {
            fs::remove_file(folder.join("Main.java"))?;
            compile_as(class)
        }
        _ => Ok(first_try),
    }
}

/// The words that run the compiled classes: the public one if it has a `main`, or else another.
pub fn command(folder: &Path, public_class: &str) -> Result<Vec<OsString>> {
    if !Command::new("java").arg("-version").output().is_ok_and(|it| it.status.success()) {
        return Err(Error::new("cannot run \"java\"").hint("install a JDK"));
    }
    let is_named = |class: &str, name| class.rsplit('.').next() == Some(name);
    let with_main =
        classes_in(folder).into_iter().filter(|class| class.has_main).map(|class| class.name);
    let main =
        with_main.min_by_key(|it| (!is_named(it, public_class), !is_named(it, "Main"), it.clone()));
    Ok(vec![
        "java".into(),
        "-XX:+UseSerialGC".into(),
        "-cp".into(),
        folder.into(),
        main.unwrap_or(public_class.into()).into(),
    ])
}

/// The options that make a JVM behave as on a judge, where the memory limit is that of the heap.
pub fn options(heap_bytes: u64, stack_bytes: u64) -> Vec<OsString> {
    vec![
        "-DONLINE_JUDGE=true".into(),
        // Otherwise it writes a file into the temporary folder, which stays if it is killed.
        "-XX:-UsePerfData".into(),
        format!("-Xmx{}", heap_bytes.max(8 << 20)).into(),
        // Otherwise a third of the heap is kept for new objects, and no large array can use it.
        "-XX:NewRatio=8".into(),
        // Its threads ignore the stack limit of the process.
        format!("-Xss{}", stack_bytes.min(1 << 30)).into(),
    ]
}

pub fn has_classes(folder: &Path) -> bool {
    !classes_in(folder).is_empty()
}

struct Class {
    /// With its package.
    name: String,
    has_main: bool,
}

fn classes_in(folder: &Path) -> Vec<Class> {
    let mut classes = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if let Some(class) = name.strip_suffix(".class") {
            // A name in a class file has its length in front.
            let bytes = fs::read(entry.path()).unwrap_or_default();
            let has_main = bytes.windows(6).any(|bytes| bytes == b"\0\x04main");
            classes.push(Class { name: class.into(), has_main });
        } else if entry.path().is_dir() {
            let in_package =
                |class: Class| Class { name: format!("{name}.{}", class.name), ..class };
            classes.extend(classes_in(&entry.path()).into_iter().map(in_package));
        }
    }
    classes
}
