//! A range of whole numbers as a problem file writes it, such as `-1..9`. Both ends are included.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub low: i64,
    pub high: i64,
}

impl Span {
    /// What a message says is expected.
    pub const EXAMPLE: &str = "a range with the lower number first, such as `0..9`";

    pub fn only(number: i64) -> Span {
        Span { low: number, high: number }
    }

    /// `None` if it is not a range, or is reversed.
    pub fn parse(text: &str) -> Option<Span> {
        let (low, high) = text.split_once("..")?;
        let span = Span { low: low.trim().parse().ok()?, high: high.trim().parse().ok()? };
        (span.low <= span.high).then_some(span)
    }

    /// A range from 0 up, or one such number that is both of its ends.
    pub fn parse_count(text: &str) -> Option<Span> {
        let span = match text.trim().parse() {
            Ok(number) => Span::only(number),
            Err(_) => Span::parse(text)?,
        };
        if span.low >= 0 { Some(span) } else { None }
    }

    /// Whether some number in it takes more than one character to write.
    pub fn is_beyond_digits(self) -> bool {
        self.low < 0 || self.high > 9
    }

    pub fn contains(self, number: i64) -> bool {
        (self.low..=self.high).contains(&number)
    }

    /// The number in the range that is nearest to `number`.
    pub fn clamp(self, number: i64) -> i64 {
        number.clamp(self.low, self.high)
    }
}

impl fmt::Display for Span {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}..{}", self.low, self.high)
    }
}
