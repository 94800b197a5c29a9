//! Finds a C++ standard under which a file compiles. Most judges offer a choice of several.
//!
//! No one standard takes every right program: `set::contains` came with C++20, `gets` went with
//! C++14, and a global array named `data` clashes with `std::data` since C++17.

use super::c;
use super::compiler::{Compiled, Compiler, OrCompileError};
use crate::support::error::Result;
use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub struct Standard {
    /// As a judge's list of languages has it.
    pub name: &'static str,
    pub option: &'static str,
}

impl Standard {
    pub const USUAL: Standard = Standard { name: "C++17", option: "-std=gnu++17" };
}

/// The newest comes first. More compilers know a draft's name, such as `2b`, than the final `23`.
const NEWER: [Standard; 3] = [
    Standard { name: "C++26", option: "-std=gnu++2c" },
    Standard { name: "C++23", option: "-std=gnu++2b" },
    Standard { name: "C++20", option: "-std=gnu++2a" },
];

/// The last two are for a program that has both something new, such as `auto`, and something old.
const OLDER: [Standard; 3] = [
    Standard { name: "C++98", option: "-std=gnu++98" },
    Standard { name: "C++14", option: "-std=gnu++14" },
    Standard { name: "C++11", option: "-std=gnu++11" },
];

/// Leaves `compiler` set to the standard that worked. If none does, the error is the usual one's.
pub fn compile(compiler: &mut Compiler, source: &Path) -> Result<OrCompileError<Compiled>> {
    let first_attempt = compiler.compile(source)?;
    if first_attempt.is_ok() || c::user_names_a_standard() {
        return Ok(first_attempt);
    }
    let newest = newest_known_to(compiler);
    for standard in newest.into_iter().chain(OLDER) {
        compiler.standard = standard;
        if let Ok(compiled) = compiler.compile(source)? {
            return Ok(Ok(compiled));
        }
    }
    compiler.standard = Standard::USUAL;
    Ok(first_attempt)
}

/// Leaves `compiler` set to the last standard that it tried.
fn newest_known_to(compiler: &mut Compiler) -> Option<Standard> {
    for standard in NEWER {
        compiler.standard = standard;
        if compiler.check_that_it_works().is_ok() {
            return Some(standard);
        }
    }
    None
}
