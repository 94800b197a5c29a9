//! What a file's path says: whether it is an input or an answer, and where it comes in order.

use std::path::Path;

const INPUT_WORDS: [&str; 3] = ["in", "inp", "input"];
const ANSWER_WORDS: [&str; 5] = ["out", "output", "ans", "answer", "expected"];
/// No file's name is longer, so no number in one has more digits.
const NUMBER_WIDTH: usize = 255;

#[derive(Clone, Copy)]
pub enum Role {
    Input,
    Answer,
}

/// `out/1.txt` has the pattern `*/1.txt`, and the role `Answer`.
pub struct ParsedPath {
    /// The path in lower case, with `*` for each word that means input or answer.
    pub pattern: String,
    /// What the last such word means.
    pub role: Role,
}

/// `None` if the file is neither an input nor an answer.
pub fn parse(path: &Path) -> Option<ParsedPath> {
    if !has_sample_extension(path) {
        return None;
    }
    let mut pattern = String::new();
    let mut last_role = None;
    for piece in pieces(&path.to_string_lossy().to_lowercase(), u8::is_ascii_alphabetic) {
        if let Some(role) = role_of(&piece) {
            last_role = Some(role);
            pattern += "*";
        } else {
            pattern += &piece;
        }
    }
    Some(ParsedPath { pattern, role: last_role? })
}

/// `input.txt`, `input.7` and `maze.in3` have one; `input.cpp` does not.
fn has_sample_extension(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let letters = extension.trim_matches(|symbol: char| symbol.is_ascii_digit());
    letters.is_empty() || letters == "txt" || role_of(letters).is_some()
}

fn role_of(word: &str) -> Option<Role> {
    if INPUT_WORDS.contains(&word) {
        Some(Role::Input)
    } else if ANSWER_WORDS.contains(&word) {
        Some(Role::Answer)
    } else {
        None
    }
}

/// The name with each number padded with zeros to one width, so that `a2` sorts before `a10`.
pub fn natural_key(name: &str) -> String {
    let mut key = String::new();
    for piece in pieces(name, u8::is_ascii_digit) {
        if piece.starts_with(|symbol: char| symbol.is_ascii_digit()) {
            key += &format!("{piece:0>NUMBER_WIDTH$}");
        } else {
            key += &piece;
        }
    }
    key
}

/// The text, cut wherever `is_kind` changes. Cut by letters, `in1.txt` is `in`, `1.` and `txt`.
fn pieces(text: &str, is_kind: fn(&u8) -> bool) -> Vec<String> {
    let chunks = text.as_bytes().chunk_by(|left, right| is_kind(left) == is_kind(right));
    chunks.map(|chunk| String::from_utf8_lossy(chunk).into()).collect()
}
