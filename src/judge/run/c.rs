//! The options with which C and C++ are compiled, as the user's environment adjusts them.

use super::standard::Standard;
use super::words;
use std::env;
use std::path::Path;

/// The warnings that are left out are usual in a contest, and would hide those that matter.
const OPTIONS: &str = "-O2 -DONLINE_JUDGE -Wall -Wno-sign-compare -Wno-unused -Wno-unused-result";

/// The words on either side of the source file in a compiler's command.
pub struct Invocation {
    /// The compiler, and our options.
    pub before_source: Vec<String>,
    /// The user's options. They come later than ours, and so override them.
    pub after_source: Vec<String>,
}

pub fn invocation_for_c() -> Invocation {
    invocation(words::from_variable("CC", "gcc"), "c", "CFLAGS")
}

pub fn invocation_for_cpp(standard: Standard) -> Invocation {
    let mut compiler = words::from_variable("CXX", "g++");
    // An old compiler rejects our standard, even if a later option overrides it.
    if !user_names_a_standard() {
        compiler.push(standard.option.into());
    }
    invocation(compiler, "c++", "CXXFLAGS")
}

fn invocation(compiler: Vec<String>, language: &str, flags_variable: &str) -> Invocation {
    let mut before_source = compiler;
    before_source.extend(words::split(OPTIONS));
    // Without `-x`, the compiler would go by the extension's letter case: `main.C` would be C++.
    before_source.extend(["-x".into(), language.into()]);

    // If the user's flags name another file, such as a library, `-x none` ends that choice. With no
    // file after it, Clang would warn of it.
    let mut after_source = words::from_variable(flags_variable, "");
    if after_source.iter().any(|word| Path::new(word).is_file()) {
        after_source.splice(..0, words::split("-x none"));
    }
    Invocation { before_source, after_source }
}

pub fn user_names_a_standard() -> bool {
    names_a_standard("CXX") || names_a_standard("CXXFLAGS")
}

/// `-ansi` is another name for C++98.
fn names_a_standard(variable: &str) -> bool {
    env::var(variable).is_ok_and(|value| value.contains("-std=") || value.contains("-ansi"))
}
