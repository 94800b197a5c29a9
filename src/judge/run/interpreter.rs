//! Finds the Python that a command or a script's `#!` line starts.
//!
//! With a version manager such as pyenv, `python3` is a slow script that looks for the real one. A
//! judge does not time that, so we ask Python once for its own path, and run it directly:
//!
//! ```text
//!   python3 main.py                              -->  /opt/3.12/bin/python3 main.py
//!   ./sol, with `#!/usr/bin/env -S python3 -u`   -->  /opt/3.12/bin/python3 -u ./sol
//! ```

use super::language::{runtime_of, runtime_of_interpreter};
use crate::problem::Runtime;
use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Linux reads no more of a `#!` line.
const LONGEST_SHEBANG: u64 = 256;
const PRINT_OWN_PATH: &str = "import sys; sys.stdout.write(sys.executable)";

/// A command, and what runs it.
pub struct Launch {
    pub words: Vec<OsString>,
    pub runtime: Runtime,
}

/// The words stay as they are, unless they start a Python that tells us its path.
pub fn resolve(words: Vec<OsString>) -> Launch {
    let spelled_out = python_script_command(&words).unwrap_or_else(|| words.clone());
    let runtime = runtime_of(&spelled_out);
    match with_own_path(&spelled_out) {
        Some(direct) => {
            let executable = Path::new(&direct[0]);
            Launch { runtime: refine(runtime, executable), words: direct }
        }
        None => Launch { words, runtime },
    }
}

/// Corrects a runtime that was guessed from a name. In a virtual environment, `python` may be a
/// link to PyPy.
pub fn refine(runtime: Runtime, executable: &Path) -> Runtime {
    let target = fs::canonicalize(executable).unwrap_or_default();
    match runtime_of_interpreter(&target.to_string_lossy()) {
        Some(Runtime::PyPy) => Runtime::PyPy,
        _ => runtime,
    }
}

/// If the first word is a script whose `#!` line names Python, the command that the system runs.
fn python_script_command(words: &[OsString]) -> Option<Vec<OsString>> {
    let script = find_file(Path::new(&words[0]))?;
    let mut start = Vec::new();
    File::open(&script).ok()?.take(LONGEST_SHEBANG).read_to_end(&mut start).ok()?;
    let mut command = shebang_words(&String::from_utf8_lossy(&start))?;
    // A version manager's `python3` may itself be written in Python.
    if is_python(&words[0]) || !command.iter().any(is_python) {
        return None;
    }
    command.push(script.into());
    command.extend_from_slice(&words[1..]);
    Some(command)
}

/// As the system does, this looks for a bare name in PATH.
fn find_file(name: &Path) -> Option<PathBuf> {
    if name.components().count() > 1 {
        return name.is_file().then(|| name.into());
    }
    let folders = env::var_os("PATH")?;
    env::split_paths(&folders).map(|folder| folder.join(name)).find(|path| path.is_file())
}

/// `#!/usr/bin/env -S python3 -u` gives `python3` and `-u`: `env -S` only splits the line.
fn shebang_words(text: &str) -> Option<Vec<OsString>> {
    let line = text.lines().next()?.strip_prefix("#!")?.trim();
    let mut command = line;
    if let Some((program, rest)) = line.split_once([' ', '\t'])
        && Path::new(program).ends_with("env")
    {
        command = rest.trim_start().trim_start_matches("-S");
    }
    Some(command.split_whitespace().map(OsString::from).collect())
}

/// The same command, with the path that Python gives for itself as the first word. `None` unless
/// that word is Python: the one in `docker run image python3` is not on this machine.
fn with_own_path(words: &[OsString]) -> Option<Vec<OsString>> {
    let (python, arguments) = words.split_first()?;
    // Windows' launcher `py` chooses a version by the arguments, as in `py -3.12`.
    let is_launcher = Path::new(python).file_stem()?.eq_ignore_ascii_case("py");
    if !is_python(python) || is_launcher {
        return None;
    }
    let mut question = Command::new(python);
    question.args(["-c", PRINT_OWN_PATH]).stdin(Stdio::null());
    let path = PathBuf::from(String::from_utf8(question.output().ok()?.stdout).ok()?);
    if !path.is_file() {
        return None;
    }
    let mut direct = vec![path.into()];
    direct.extend_from_slice(arguments);
    Some(direct)
}

fn is_python(word: &OsString) -> bool {
    matches!(runtime_of_interpreter(&word.to_string_lossy()), Some(Runtime::Python | Runtime::PyPy))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shebang_line_is_read_without_env() {
        for (text, command) in [
            ("#!/usr/bin/python3\nprint(1)", "/usr/bin/python3"),
            ("#! /usr/bin/env pypy3\r\n", "pypy3"),
            ("#!/usr/bin/env -S python3 -u\n", "python3 -u"),
            ("#!/usr/bin/env -Spython3 -u\n", "python3 -u"),
        ] {
            assert_eq!(shebang_words(text).unwrap().join(" ".as_ref()), command);
        }
        assert_eq!(shebang_words("# python3\n"), None);
    }
}
