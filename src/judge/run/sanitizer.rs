//! Cuts a sanitizer's long report down to what went wrong, and the line of the user's file.

use crate::support::wording::excerpt;
use std::fs;
use std::path::Path;

/// What marks the first line of each kind of report, and its meaning. An empty meaning stands for
/// the rest of that line.
const REPORTS: [(&str, &str); 8] = [
    ("runtime error: ", ""),
    ("' failed", "an assertion fails, as when an index is past the end or a container is empty"),
    ("  what():  ", ""),
    ("-buffer-", "it reads or writes outside an array"),
    ("-use-after-", "it uses memory that is gone, as by a reference after `pop` or `push_back`"),
    ("Sanitizer: stack-overflow", "the stack overflows, by deep recursion or a large local array"),
    ("Sanitizer: SEGV", "it uses an address that is not its own, as by an index far out of range"),
    ("ERROR: AddressSanitizer: ", ""),
];

/// The line that a sanitizer prints when it finds something and lets the program go on.
pub fn complaint(stderr: &str) -> Option<&str> {
    stderr.lines().find(|line| line.contains(": runtime error: "))
}

/// Such as "main.cpp:18: index -1 is out of bounds for `int [101]`", and below that the line itself.
pub fn summary(stderr: &str, source: &Path) -> Option<String> {
    if complaint(stderr).is_none() && !stderr.contains("ERROR: AddressSanitizer") {
        return None;
    }
    let (meaning, rest) = stderr.lines().find_map(|line| {
        REPORTS.iter().find_map(|&(mark, meaning)| Some((meaning, line.split_once(mark)?.1)))
    })?;
    let own_words = excerpt(rest).replace(" out of bounds for type", " is out of bounds for");
    let what = if meaning.is_empty() { own_words.replace('\'', "`") } else { meaning.into() };

    // A stack trace starts at the innermost call, which may be in the library.
    let name = source.file_name()?.to_string_lossy();
    let number_in = |text: &str| text.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok();
    let number: Option<usize> = stderr.split(&format!("{name}:")).skip(1).find_map(number_in);
    let Some(number) = number else { return Some(format!("{name}: {what}")) };
    let code = fs::read(source).ok()?;
    let code = String::from_utf8_lossy(&code);
    let line = code.lines().nth(number.saturating_sub(1)).unwrap_or_default();
    Some(format!("{name}:{number}: {what}\n  {number} | {}", excerpt(line)))
}
