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

const OUTSIDE_AN_ARRAY: &str = "it reads or writes outside an array";
const NOT_ITS_OWN: &str = "it uses an address that is not its own, as by an index far out of range";
const FAILED_ASSERTION: &str =
    "an assertion fails, as when an index is past the end or a container is empty";
const BAD_FREE: &str = "it frees memory twice, or memory that it did not allocate";
const STACK_OVERFLOW_MARK: &str = "Sanitizer: stack-overflow";

impl Kind {
    const fn meaning(mark: &'static str, meaning: &'static str) -> Kind {
        Kind { mark, meaning: Some(meaning) }
    }

    const fn quoted(mark: &'static str) -> Kind {
        Kind { mark, meaning: None }
    }
}

/// The first kind that fits a line is taken, so the general ones come last.
const KINDS: &[Kind] = &[
    Kind::meaning("with insufficient space for an object", OUTSIDE_AN_ARRAY),
    Kind::meaning("misaligned address", "it uses a pointer that is never set, or is misaligned"),
    Kind::meaning("overflowed to 0x", NOT_ITS_OWN),
    Kind::meaning("' failed", FAILED_ASSERTION),
    // libc++ words its assertions in its own way, or only stops the program by a trap.
    Kind::meaning(": assertion ", FAILED_ASSERTION),
    Kind::meaning("Hardening assertion ", FAILED_ASSERTION),
    Kind::meaning("Sanitizer: ILL", FAILED_ASSERTION),
    Kind::meaning("Sanitizer: TRAP", FAILED_ASSERTION),
    Kind::meaning("Sanitizer: ABRT", "it aborts, as by a failed assertion"),
    Kind::meaning("-buffer-", OUTSIDE_AN_ARRAY),
    Kind::meaning("container-overflow", "it reads or writes past the end of a container"),
    Kind::meaning(
        "-use-after-",
        "it uses memory that is gone, as by a reference after `pop` or `push_back`",
    ),
    Kind::meaning("attempting double-free", BAD_FREE),
    Kind::meaning("attempting free", BAD_FREE),
    Kind::meaning("-param-overlap", "it copies between two ranges that overlap"),
    Kind::meaning("requested allocation size", "it asks for a negative or huge amount of memory"),
    Kind::meaning(
        STACK_OVERFLOW_MARK,
        "the stack overflows, by endless or deep recursion, or a large local array",
    ),
    Kind::meaning("Sanitizer: SEGV", NOT_ITS_OWN),
    Kind::meaning("Sanitizer: BUS", NOT_ITS_OWN),
    Kind::meaning("Sanitizer: FPE", "it divides by zero"),
    Kind::meaning("Sanitizer: unknown-crash", NOT_ITS_OWN),
    Kind::quoted("runtime error: "),
    // An uncaught exception, in GCC's library and in two versions of libc++.
    Kind::quoted("  what():  "),
    Kind::quoted("terminating with "),
    Kind::quoted("terminating due to "),
    Kind::quoted("ERROR: AddressSanitizer: "),
];

/// With these, the sanitizer reports a trouble of its own, and no fault of the program.
const OWN_TROUBLES: [&str; 3] =
    ["Sanitizer failed to ", "Sanitizer: out of memory", "allocator is out of memory"];

pub fn has_stack_overflow(stderr: &str) -> bool {
    stderr.contains(STACK_OVERFLOW_MARK)
}

/// The line that a sanitizer prints when it finds something and lets the program go on.
pub fn complaint(stderr: &str) -> Option<&str> {
    stderr.lines().find(|line| line.contains(": runtime error: "))
}

/// Such as "main.cpp:18: index -1 is out of bounds for `int [101]`", and then the line itself.
pub fn summary(stderr: &str, source: &Path) -> Option<String> {
    let has_report = complaint(stderr).is_some() || stderr.contains("ERROR: AddressSanitizer");
    if !has_report || OWN_TROUBLES.iter().any(|trouble| stderr.contains(trouble)) {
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
    for kind in KINDS {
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
    excerpt(&without_addresses(message))
        .replace(" out of bounds for type", " is out of bounds for")
        .replace('\'', "`")
}

/// An address means nothing to the reader, and changes from run to run. So "bad-thing on address
/// 0x6020 at pc 0x55d0" becomes "bad-thing", and "member call on 0x6020 of ..." has "…" for it.
fn without_addresses(message: &str) -> String {
    let message = message.split(" at pc 0x").next().unwrap_or(message);
    let mut words = Vec::new();
    for word in message.split(' ') {
        let is_address = word.trim_start_matches(['(', '[']).starts_with("0x");
        words.push(if is_address { "…" } else { word });
    }
    words.join(" ").trim_end_matches(" on address …").to_string()
}

/// The 18 of the first `main.cpp:18` in the report. A stack trace starts at the innermost call,
/// which may be in the library, so the calls in other files are passed over.
fn first_line_number(report: &str, file_name: &str) -> Option<usize> {
    for (start, found) in report.match_indices(&format!("{file_name}:")) {
        // `x.cpp` is also the end of the sanitizer's own `asan_malloc_linux.cpp`.
        let is_whole_name = start == 0 || report[..start].ends_with(['/', '\\', ' ', '\n']);
        if is_whole_name && let Some(number) = leading_number(&report[start + found.len()..]) {
            return Some(number);
        }
    }
    None
}

fn leading_number(text: &str) -> Option<usize> {
    let digits = text.split(|symbol: char| !symbol.is_ascii_digit()).next()?;
    digits.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_report_of_an_unknown_kind_loses_its_addresses() {
        let line = "==7==ERROR: AddressSanitizer: odd-access on address 0x60 at pc 0x55 bp 0x7f";
        assert_eq!(meaning_of(line).unwrap(), "odd-access");
        let line = "a.cpp:3:5: runtime error: member call on address 0x60 which is not a 'Node'";
        assert_eq!(meaning_of(line).unwrap(), "member call on address … which is not a `Node`");
    }

    #[test]
    fn the_line_is_not_taken_from_a_file_whose_name_ends_alike() {
        let trace = "#0 in free /lib/asan_malloc_linux.cpp:52\n#1 in main /home/x.cpp:9:3\n";
        assert_eq!(first_line_number(trace, "x.cpp"), Some(9));
    }

    #[test]
    fn a_sanitizer_that_is_out_of_memory_has_found_nothing() {
        let report = "==7==ERROR: AddressSanitizer: allocator is out of memory trying to allocate";
        assert_eq!(summary(report, Path::new("a.c")), None);
    }
}
