//! Holds any bytes in a `String`, and gives the same bytes back.
//!
//! A judge compares bytes, and a program may print GBK or Latin-1. `String::from_utf8_lossy` makes
//! all bytes that are not UTF-8 alike. Here each gets a stand-in character of its own, as with
//! Python's "surrogateescape": the byte 0xCA is U+10FFCA. So two texts are equal exactly when their
//! bytes are.

use std::borrow::Cow;

/// The stand-in for a byte is this plus the byte. No script has its characters so high up.
const STAND_IN_BASE: u32 = 0x10_FF00;

pub fn decode(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        if has_stand_in(chunk.valid()) {
            push_look_alikes_as_bytes(chunk.valid(), &mut text);
        } else {
            text += chunk.valid();
        }
        text.extend(chunk.invalid().iter().copied().map(stand_in_for));
    }
    text
}

/// The bytes that `decode` was given.
pub fn encode(text: &str) -> Cow<'_, [u8]> {
    if !has_stand_in(text) {
        return Cow::Borrowed(text.as_bytes());
    }
    let mut bytes = Vec::new();
    for symbol in text.chars() {
        match byte_behind(symbol) {
            Some(byte) => bytes.push(byte),
            None => bytes.extend(symbol.to_string().bytes()),
        }
    }
    Cow::Owned(bytes)
}

/// The byte that `symbol` stands for, if it is a stand-in.
pub fn byte_behind(symbol: char) -> Option<u8> {
    let offset = u32::from(symbol).checked_sub(STAND_IN_BASE)?;
    u8::try_from(offset).ok()
}

fn stand_in_for(byte: u8) -> char {
    char::from_u32(STAND_IN_BASE + u32::from(byte)).expect("Unicode goes up to U+10FFFF")
}

fn has_stand_in(text: &str) -> bool {
    !text.is_ascii() && text.chars().any(|symbol| byte_behind(symbol).is_some())
}

/// If a program really prints U+10FFCA, that must not pass for 0xCA. It is kept as its four bytes.
fn push_look_alikes_as_bytes(valid: &str, text: &mut String) {
    for symbol in valid.chars() {
        if byte_behind(symbol).is_some() {
            text.extend(symbol.to_string().bytes().map(stand_in_for));
        } else {
            text.push(symbol);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{decode, encode};
    use crate::support::wording::excerpt;

    #[test]
    fn any_bytes_come_back() {
        for pair in 0..=u16::MAX {
            let bytes = pair.to_be_bytes();
            assert_eq!(*encode(&decode(&bytes)), bytes);
        }
        let look_alike = ["是\u{10FFCA}".as_bytes(), b"\xca"].concat();
        assert_eq!(encode(&decode(&look_alike)), look_alike);
    }

    #[test]
    fn a_message_shows_the_bytes_that_are_not_utf_8() {
        assert_eq!(excerpt(&decode(b"1 \xca\xc7")), r"1 \xca\xc7");
        assert_eq!(excerpt(&decode("1 是".as_bytes())), "1 是");
    }
}
