//! Picks out the compiler's warnings that can explain a failure.
//!
//! A missing `return` can. An ignored result of `scanf`, an unused variable or a deprecated
//! function cannot, and would send a student looking in the wrong place.

/// A warning is kept if its first line has one of these. Each for GCC and Clang is the start of an
/// option's name, so `[-Wshift-` stands for `[-Wshift-overflow]` and `[-Wshift-count-negative]`.
#[rustfmt::skip]
const SIGNS_OF_A_BUG: &[&str] = &[
    // A value that was never set, or is gone.
    "[-Wreturn-", "[-Wuninitialized", "[-Wmaybe-uninitialized", "[-Wsometimes-uninitialized",
    "[-Winit-self", "[-Wself-assign", "[-Wdangling", "[-Wuse-after-free", "[-Wnonnull",
    // Memory outside an array, or the wrong amount of it.
    "[-Warray-bounds", "[-Waggressive-loop", "[-Wstringop-over", "[-Wfortify-source",
    "[-Wsizeof-", "[-Wmemset-",
    // A value of the wrong type, or one that does not fit its type.
    "[-Wformat", "[-Wint-conversion", "[-Wincompatible-pointer-types]", "[-Wmultichar",
    "[-Woverflow", "[-Winteger-overflow", "[-Wconstant-conversion", "[-Wliteral-conversion",
    "[-Wshift-", "[-Wdiv",
    // Code that does not do what it seems to.
    "[-Wparentheses", "[-Wlogical-not-", "[-Wbool-", "[-Wtautological-", "[-Waddress",
    "[-Wstring-compare", "[-Wmisleading-indentation", "[-Wempty-body", "[-Wsequence-point",
    "[-Wunsequenced", "[-Winfinite-recursion", "[-Wunused-comparison",
    // Rust.
    "cannot return without recursing", "comparison is useless", "warning: unreachable",
    // Java.
    "[divzero]",
    // Python.
    "SyntaxWarning: \"is", "perhaps you missed a comma", "assertion is always true",
];

/// Each comes with the lines of source that the compiler quotes under it.
pub fn that_can_explain_a_failure(messages: &str) -> String {
    let mut kept = String::new();
    let mut is_keeping = false;
    for line in messages.lines() {
        if !is_quotation(line) {
            is_keeping = SIGNS_OF_A_BUG.iter().any(|sign| line.contains(sign));
        }
        if is_keeping {
            kept += line;
            kept.push('\n');
        }
    }
    kept
}

/// Such as `   12 | int f() {}`, or the line under it that points at a column.
fn is_quotation(line: &str) -> bool {
    line.starts_with(|symbol: char| symbol.is_whitespace() || symbol.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_warning_is_kept_or_dropped_with_its_quotation() {
        let harmless = "/a.c:3:5: warning: ignoring return value of 'scanf' [-Wunused-result]\n    \
            3 |     scanf(\"%d\", &n);\n";
        let serious = "/a.c:9:1: warning: control reaches end of function [-Wreturn-type]\n    \
            9 | }\n      | ^\n";
        let linker = "a.c:(.text+0x9): warning: the `gets' function is dangerous\n";
        let messages = format!("/a.c: In function 'main':\n{harmless}{serious}{linker}{harmless}");
        assert_eq!(that_can_explain_a_failure(&messages), serious);
    }
}
