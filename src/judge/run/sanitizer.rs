//! Cuts a sanitizer's long report down to what went wrong, and the line of the user's file.

use crate::support::wording::excerpt;
use std::fs;
use std::path::Path;

/// A kind of report.
struct Kind {
    /// Text by which its first line is known.
    mark: &'static str,
    /// `None` where the rest of that line says it well enough.
    meaning: Option<&'static str>,
}

const KINDS: [Kind; 8] = [
    Kind { mark: "runtime error: ", meaning: None },
    Kind {
        mark: "' failed",
        meaning: Some(
            "an assertion fails, as when an index is past the end or a container is empty",
        ),
    },
    Kind { mark: "  what():  ", meaning: None },
    Kind { mark: "-buffer-", meaning: Some("it reads or writes outside an array") },
    Kind {
        mark: "-use-after-",
        meaning: Some("it uses memory that is gone, as by a reference after `pop` or `push_back`"),
    },
    Kind {
        mark: "Sanitizer: stack-overflow",
        meaning: Some("the stack overflows, by deep recursion or a large local array"),
    },
    Kind {
        mark: "Sanitizer: SEGV",
        meaning: Some("it uses an address that is not its own, as by an index far out of range"),
    },
    Kind { mark: "ERROR: AddressSanitizer: ", meaning: None },
];

/// The line that a sanitizer prints when it finds something and lets the program go on.
pub fn complaint(stderr: &str) -> Option<&str> {
    stderr.lines().find(|line| line.contains(": runtime error: "))
}

/// Such as "main.cpp:18: index -1 is out of bounds for `int [101]`", and below that the line itself.
pub fn summary(stderr: &str, source: &Path) -> Option<String> {
    let has_report = complaint(stderr).is_some() || stderr.contains("ERROR: AddressSanitizer");
    if !has_report {
        return None;
    }
    let meaning = stderr.lines().find_map(meaning_of)?;
    let file_name = source.file_name()?.to_string_lossy();
    let Some(line_number) = first_line_number(stderr, &file_name) else {
        return Some(format!("{file_name}: {meaning}"));
    };
    let code = fs::read(source).ok()?;
    let code = String::from_utf8_lossy(&code);
    let line = code.lines().nth(line_number.saturating_sub(1)).unwrap_or_default();
    Some(format!("{file_name}:{line_number}: {meaning}\n  {line_number} | {}", excerpt(line)))
}

/// What went wrong, if this is the first line of a report.
fn meaning_of(line: &str) -> Option<String> {
    for kind in &KINDS {
        if let Some((_, rest)) = line.split_once(kind.mark) {
            return Some(match kind.meaning {
                Some(meaning) => meaning.to_string(),
                None => in_our_style(rest),
            });
        }
    }
    None
}

/// "index 5 out of bounds for type 'int [5]'" becomes "index 5 is out of bounds for `int [5]`".
fn in_our_style(message: &str) -> String {
    excerpt(message).replace(" out of bounds for type", " is out of bounds for").replace('\'', "`")
}

/// The 18 of the first `main.cpp:18` in the report. A stack trace starts at the innermost call,
/// which may be in the library, so the calls in other files are passed over.
fn first_line_number(report: &str, file_name: &str) -> Option<usize> {
    report.split(&format!("{file_name}:")).skip(1).find_map(leading_number)
}

fn leading_number(text: &str) -> Option<usize> {
    let digits = text.split(|symbol: char| !symbol.is_ascii_digit()).next()?;
    digits.parse().ok()
}
