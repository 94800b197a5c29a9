//! Faults of this machine that look like a program's: a full temporary folder, or a library that is
//! not installed. The judge may have neither fault, so they are errors and never verdicts.

use super::outcome::Ending;
use super::workspace::{NamelessFile, Workspace};
use crate::support::error::{Error, Result};
use crate::support::wording::excerpt;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;
use std::{env, fmt, fs};

/// On most file systems, a file that grows by this much needs a new block of the disk.
const BLOCK_BYTES: usize = 4096;
/// What a compiler may need: a small Rust program takes 4 MB.
const ROOM_TO_COMPILE: usize = 8 << 20;
/// How the system words the errors ENOSPC, EDQUOT and EFBIG, and the signal SIGXFSZ.
const NO_ROOM: [&str; 4] = [
    "No space left on device",
    "Disk quota exceeded",
    "File too large",
    "File size limit exceeded",
];
/// How GCC, Clang and rustc say that they cannot find a library.
const NOT_FOUND: [&str; 4] =
    ["No such file or directory", "file not found", "unresolved import", "can't find crate"];
/// Libraries that some judges have. Any other name that is not found is taken for a typing mistake.
const JUDGES_LIBRARIES: [&str; 5] = ["atcoder/", "boost/", "ext/pb_ds/", "extc++.h", "proconio"];

/// While we build or run a program, all that we write goes into the temporary folder.
pub fn blame_temporary_folder(error: Error) -> Error {
    match error {
        Error::Write(cause) => cannot_write(cause),
        other => other,
    }
}

pub fn cannot_write(cause: impl fmt::Display) -> Error {
    let folder = env::temp_dir();
    let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    let message = format!("cannot write in the temporary folder {folder:?}: {cause}");
    Error::new(message).hint(format!("make room there, or set {variable} to another folder"))
}

/// Fails if a program may have been unable to write all of its `output`. Few programs notice that,
/// so we try to write more to the same file.
pub fn check_room_after(output: &NamelessFile, ending: &Ending) -> Result<()> {
    // Under `ulimit -f`, the system ends a program whose output is too long.
    if let Ending::Crashed(Some(status)) = ending
        && status.to_string().contains("SIGXFSZ")
    {
        return Err(cannot_write("the output is over the limit on the size of a file"));
    }
    append_block(output).map_err(cannot_write)
}

/// Finds out whether the file can still grow. The zeros stay in it, so read it first.
pub fn append_block(file: &NamelessFile) -> io::Result<()> {
    let mut writer = &file.writer;
    writer.seek(SeekFrom::End(0))?;
    writer.write_all(&[0; BLOCK_BYTES])
}

/// Fails if a compiler that printed these errors was stopped by this machine, not by the source.
pub fn check_compiler_errors(messages: &str, source: &Path, workspace: &Workspace) -> Result<()> {
    let source_bytes = fs::read(source).map_err(Error::unreadable(source))?;
    let source_text = String::from_utf8_lossy(&source_bytes);
    for line in messages.lines() {
        // GCC, Clang and rustc quote the source as in `  12 | puts("File too large");`. Python and
        // javac quote its line as it is.
        let only_quotes_source = line.contains(" | ") || source_text.contains(line.trim());
        if only_quotes_source {
            continue;
        }
        if let Some(cause) = NO_ROOM.iter().find(|cause| line.contains(*cause)) {
            return Err(cannot_write(cause));
        }
        if has_any(line, &NOT_FOUND) && has_any(line, &JUDGES_LIBRARIES) {
            let message = "a library is not installed here, so there is no verdict";
            return Err(Error::new(format!("{message}\n{}", excerpt(line))));
        }
    }
    // The messages may not be in English, so we also try the disk ourselves. The compiler has
    // removed what it wrote, so a small file would fit even if the compiler's did not.
    workspace.file_of(&vec![0; ROOM_TO_COMPILE]).map_err(cannot_write)?;
    Ok(())
}

fn has_any(line: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| line.contains(phrase))
}

/// Fails if a Python program was stopped by importing a module that is not installed.
pub fn check_modules(ending: &Ending, stderr: &str) -> Result<()> {
    // After an exception in another thread, Python still exits with 0.
    let was_stopped =
        matches!(ending, Ending::Crashed(_)) || stderr.contains("Exception in thread");
    if was_stopped && let Some(module) = missing_module(stderr) {
        let module = excerpt(module);
        let message =
            format!("the module `{module}` is not installed here, so there is no verdict");
        return Err(Error::new(message).hint("check its spelling; if the judge has it, install it"));
    }
    Ok(())
}

/// Finds `numpy` in a traceback that ends "ModuleNotFoundError: No module named 'numpy'".
fn missing_module(stderr: &str) -> Option<&str> {
    let last_line = stderr.trim_end().lines().last()?;
    let (exception, rest) = last_line.split_once(": No module named ")?;
    if !matches!(exception, "ModuleNotFoundError" | "ImportError") {
        return None;
    }
    // Python 2 puts no quotes round the name.
    let module = rest.trim_start_matches('\'').split('\'').next()?;
    // With a name such as `collections.deque`, the package was found, and the program is wrong.
    if module.contains('.') { None } else { Some(module) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_name_in_an_installed_module_is_the_programs_fault() {
        for (last_line, module) in [
            ("ModuleNotFoundError: No module named 'numpy'", Some("numpy")),
            ("ImportError: No module named numpy", Some("numpy")),
            ("ModuleNotFoundError: No module named 'os.pth'; 'os' is not a package", None),
            ("ImportError: cannot import name 'dequeue' from 'collections'", None),
            ("ModuleNotFoundError: No module named 'numpy'\nIndexError: out of range", None),
        ] {
            let stderr = format!("Traceback (most recent call last):\n{last_line}\n");
            assert_eq!(missing_module(&stderr), module, "{last_line}");
        }
    }
}
