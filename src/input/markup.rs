//! Recognises what a web page, a chat or a source file leaves around pasted input.

use super::alphabet::{Alphabet, Kind};

struct Markup {
    origin: &'static str,
    pieces: &'static [&'static str],
    /// Whether a piece counts only at the start of a line.
    is_prefix: bool,
}

const MARKUP: &[Markup] = &[
    Markup {
        origin: "HTML",
        pieces: &[
            "<br>", "<br/>", "<br />", "<p>", "</p>", "<pre>", "<code>", "&nbsp;", "&#", "</",
        ],
        is_prefix: false,
    },
    Markup { origin: "Markdown or string", pieces: &["\\#", "\\*", "\\n", "\\"], is_prefix: false },
    Markup { origin: "comment", pieces: &["//", "/*", "-- ", "% ", "; "], is_prefix: true },
    Markup { origin: "quotation", pieces: &[">"], is_prefix: true },
    Markup { origin: "source code", pieces: &["\"", "'", "[", "{"], is_prefix: true },
    Markup { origin: "Markdown", pieces: &["`", "**", "|", "- "], is_prefix: true },
];

/// A hint that names the markup in a line, if it has any.
pub fn name_markup(line: &str, alphabet: &Alphabet) -> Option<String> {
    let line = line.trim_start().trim_start_matches("```");
    for markup in MARKUP {
        for &piece in markup.pieces {
            let is_found =
                if markup.is_prefix { line.starts_with(piece) } else { line.contains(piece) };
            // Text that consists only of the problem's own characters may be real cells.
            let is_foreign = piece.contains(|symbol| alphabet.kind(symbol) == Kind::Unknown);
            if is_found && is_foreign {
                let remedy = "remove it from every line, or copy the plain text";
                return Some(format!(
                    "`{}` is {} markup; {remedy}",
                    piece.trim_end(),
                    markup.origin
                ));
            }
        }
    }
    None
}
