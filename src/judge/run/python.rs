//! Python has no compiler. In its place, we find the interpreter and have it check the syntax.

use super::language::runtime_of_interpreter;
use super::{interpreter, words};
use crate::problem::Runtime;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

/// After the check it prints the interpreter's own path, since `python3` may be a slow script that
/// looks for one.
const CHECK_SYNTAX: &str = "import sys; \
    sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); \
    sys.stdout.buffer.write(sys.executable.encode())";
/// Otherwise Python leaves a `__pycache__` folder among the user's files.
const WRITE_NO_BYTECODE: &str = "-B";
/// How the flags begin with which the launcher `py` chooses a version, as in `py -3.12`.
const VERSION_FLAGS: [&str; 3] = ["-2", "-3", "-V:"];

/// If the syntax is right, this command prints the path of the interpreter.
pub fn syntax_check(source: &Path) -> Command {
    let mut command = words::to_command(&words::from_variable("PYTHON", default_interpreter()));
    command.args(["-c", CHECK_SYNTAX]).arg(source);
    command
}

/// A command line without our script, which would only puzzle the user.
pub fn without_syntax_check(line: &str) -> String {
    line.replace(&format!("-c {CHECK_SYNTAX} "), "")
}

pub fn words_to_run(interpreter: &str, source: &Path) -> Vec<OsString> {
    let mut words = vec![interpreter.into(), WRITE_NO_BYTECODE.into()];
    words.extend(interpreter_flags().into_iter().map(OsString::from));
    words.push(source.into());
    words
}

/// Whether a source file is run by Python or PyPy. `executable` is the path that PYTHON led to.
pub fn runtime(executable: &Path) -> Runtime {
    let words = words::from_variable("PYTHON", "");
    if words.iter().any(|word| runtime_of_interpreter(word) == Some(Runtime::PyPy)) {
        return Runtime::PyPy;
    }
    interpreter::refine(Runtime::Python, executable)
}

fn default_interpreter() -> &'static str {
    if !cfg!(windows) {
        return "python3";
    }
    // On Windows, `python` may be a stub that opens the Store, while `py` works.
    let has_py = Command::new("py").arg("-V").output().is_ok_and(|output| output.status.success());
    if has_py { "py" } else { "python" }
}

/// The interpreter's own flags in PYTHON, without those of a launcher. Both `env python3 -O` and
/// `py -3.12 -O` give `-O`.
fn interpreter_flags() -> Vec<String> {
    let words = words::from_variable("PYTHON", "");
    let interpreter_index =
        words.iter().rposition(|word| runtime_of_interpreter(word).is_some()).unwrap_or(0);
    let flags = words.into_iter().skip(interpreter_index + 1);
    flags.skip_while(|flag| chooses_version(flag)).collect()
}

fn chooses_version(flag: &str) -> bool {
    VERSION_FLAGS.iter().any(|prefix| flag.starts_with(prefix))
}
