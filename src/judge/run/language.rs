//! Tells the language of a source file, and the runtime of a command, from their names.

use crate::problem::Runtime;
use std::ffi::OsString;
use std::path::Path;

/// The languages whose source files we build.
#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Python,
    Java,
}

/// A source file of our own, to try a compiler on.
pub struct SourceFile {
    pub name: &'static str,
    pub text: &'static str,
}

impl Language {
    pub fn of(source: &Path) -> Option<Language> {
        match source.extension()?.to_ascii_lowercase().to_str()? {
            "c" => Some(Language::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Language::Cpp),
            "rs" => Some(Language::Rust),
            "py" => Some(Language::Python),
            "java" => Some(Language::Java),
            _ => None,
        }
    }

    /// A file that every compiler accepts.
    pub fn empty_program(self) -> SourceFile {
        match self {
            Language::C | Language::Cpp => {
                SourceFile { name: "empty.c", text: "int main(void) { return 0; }\n" }
            }
            Language::Rust => SourceFile { name: "empty.rs", text: "fn main() {}\n" },
            Language::Python => SourceFile { name: "empty.py", text: "" },
            Language::Java => SourceFile { name: "Empty.java", text: "class Empty {}\n" },
        }
    }

    /// What the user can change when our command does not build their file.
    pub fn build_advice(self) -> &'static str {
        match self {
            Language::C => "CC names another compiler; CFLAGS adds options such as -std=c99",
            Language::Cpp => "CXX names another compiler; CXXFLAGS adds options such as -std=c++20",
            Language::Python => "PYTHON names another interpreter",
            Language::Rust => "you can also build it yourself, and name that after --",
            Language::Java => "as on a judge, the class Main must have the `main`",
        }
    }
}

/// What runs a command, going by the first interpreter or source file that it names.
pub fn runtime_of(words: &[OsString]) -> Runtime {
    // A lone word is one path, even if it has blanks.
    if let [word] = words {
        return runtime_named_by(&word.to_string_lossy()).unwrap_or(Runtime::Native);
    }
    // In a longer command, a word may itself be a command, as in `sh -c 'python3 main.py'`.
    let line = words.join(" ".as_ref());
    line.to_string_lossy().split(' ').find_map(runtime_named_by).unwrap_or(Runtime::Native)
}

/// Both `main.py` and `python3` name Python.
fn runtime_named_by(word: &str) -> Option<Runtime> {
    match Language::of(Path::new(word)) {
        Some(Language::Python) => Some(Runtime::Python),
        Some(Language::Java) => Some(Runtime::Java),
        _ => runtime_of_interpreter(word),
    }
}

/// `None` unless the word is an interpreter, such as `/usr/bin/python3.12` or `java.exe`.
pub fn runtime_of_interpreter(word: &str) -> Option<Runtime> {
    let name = Path::new(word).file_stem()?.to_str()?.to_ascii_lowercase();
    let without_version =
        name.trim_end_matches(|symbol: char| symbol.is_ascii_digit() || symbol == '.');
    match without_version {
        "python" | "py" => Some(Runtime::Python),
        "pypy" => Some(Runtime::PyPy),
        "java" => Some(Runtime::Java),
        _ => None,
    }
}
