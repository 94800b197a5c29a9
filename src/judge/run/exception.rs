//! Recognises an uncaught exception, by what the language prints on stderr.
//!
//! The exit status cannot tell. Python and Java exit with 1, as after `exit(1)`, and even with 0
//! if it was not the main thread that died.

use super::outcome::{Ending, Run};
use std::fs;

const PYTHON_TRACEBACK: &str = "Traceback (most recent call last):";
/// Java prints this for any thread, and Python for any but the main one.
const DEAD_THREAD: &str = "Exception in thread";
const RUST_PANIC: &str = " panicked at ";
/// From libstdc++, libc++ and Node.js.
const OTHER_EXCEPTIONS: [&str; 3] = ["terminate called", "uncaught exception", "\nNode.js v"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exception {
    /// The author foresaw this, and meant the program to stop.
    FailedAssert,
    Other,
}

impl Run {
    /// The exception that ended the program, or one of its threads.
    pub fn exception(&self) -> Option<Exception> {
        let has_died = match self.ending {
            Ending::Crashed(_) => true,
            Ending::Finished => self.stderr.contains(DEAD_THREAD),
            _ => false,
        };
        if has_died { exception_in(&self.stderr) } else { None }
    }
}

fn exception_in(stderr: &str) -> Option<Exception> {
    let is_assert = if let Some((_, traceback)) = stderr.rsplit_once(PYTHON_TRACEBACK) {
        is_python_assert(traceback)
    } else if let Some((_, report)) = stderr.split_once(DEAD_THREAD) {
        report.lines().next()?.contains("java.lang.AssertionError")
    } else if let Some((_, report)) = stderr.split_once(RUST_PANIC) {
        is_rust_assert(report)
    } else if OTHER_EXCEPTIONS.iter().any(|sign| stderr.contains(sign)) {
        stderr.contains("\nAssertionError")
    } else {
        return None;
    };
    Some(if is_assert { Exception::FailedAssert } else { Exception::Other })
}

/// The calls in a traceback are indented. The first line that is not names the exception.
fn is_python_assert(traceback: &str) -> bool {
    let exception = traceback.lines().find(|line| !line.is_empty() && !line.starts_with(' '));
    exception.is_some_and(|line| line.starts_with("AssertionError"))
}

/// `report` has a place, such as "main.rs:7:5:", and on the next line a message. An `assert!` with
/// a message of its own prints just what `panic!` does, so then we look at that place.
fn is_rust_assert(report: &str) -> bool {
    let Some((place, message)) = report.split_once('\n') else { return false };
    message.starts_with("assertion ")
        || source_at(place).is_some_and(|code| code.starts_with("assert"))
}

/// The rest of the line, from a place such as "main.rs:7:5:". Lines and columns count from 1.
fn source_at(place: &str) -> Option<String> {
    let (file_and_line, column) = place.trim_end().trim_end_matches(':').rsplit_once(':')?;
    let (file, line) = file_and_line.rsplit_once(':')?;
    let lines_before = line.parse::<usize>().ok()?.checked_sub(1)?;
    let columns_before = column.parse::<usize>().ok()?.checked_sub(1)?;
    let source = fs::read_to_string(file).ok()?;
    Some(source.lines().nth(lines_before)?.chars().skip(columns_before).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_assert_is_told_from_other_exceptions() {
        let python =
            |last| format!("{PYTHON_TRACEBACK}\n  File \"a.py\"\n    assert d[0]\n{last}\n");
        let java =
            |name| format!("Exception in thread \"main\" java.lang.{name}\n\tat Main.main\n");
        let rust = |message| format!("thread 'main' panicked at none.rs:7:5:\n{message}\n");
        for assert in [python("AssertionError"), java("AssertionError"), rust("assertion failed")] {
            assert_eq!(exception_in(&assert), Some(Exception::FailedAssert), "{assert}");
        }
        for other in [
            python("KeyError: 0"),
            python("AssertionError") + &python("NameError"),
            java("NullPointerException"),
            rust("index out of bounds"),
            "terminate called after throwing an instance of 'std::out_of_range'".into(),
        ] {
            assert_eq!(exception_in(&other), Some(Exception::Other), "{other}");
        }
        assert_eq!(exception_in("the maze is too large\n"), None);
    }
}
