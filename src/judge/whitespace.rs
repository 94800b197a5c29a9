//! Takes out the differences in whitespace that judges ignore, so that `==` can compare texts.

use crate::support::symbol;

/// The same text with one style of line end, no blanks before it, and no blank lines at the end.
pub fn tidy(text: &str) -> String {
    let mut tidy = String::new();
    for line in symbol::lines(text) {
        tidy += line.trim_ascii_end();
        tidy += "\n";
    }
    tidy.truncate(tidy.trim_ascii_end().len());
    tidy
}

/// The tokens of `text`, with the whitespace of `model` between them. With the model "1 2\n3 4",
/// the text "5  6 7 8" becomes "5 6\n7 8".
pub fn spaced_like(model: &str, text: &str) -> String {
    let mut gaps = model.split(|symbol| !is_blank(symbol)).filter(|gap| !gap.is_empty());
    let mut spaced = String::new();
    for (index, token) in text.split_ascii_whitespace().enumerate() {
        let has_gap_before = index > 0 || model.starts_with(is_blank);
        if has_gap_before {
            spaced += gaps.next().unwrap_or(" ");
        }
        spaced += token;
    }
    spaced
}

fn is_blank(symbol: char) -> bool {
    symbol.is_ascii_whitespace()
}
