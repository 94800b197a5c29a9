//! Recognises our fill pattern in a sanitizer's report, as in "index -16843010 is out of bounds".

/// GCC fills variables with 0xfe, and Clang with 0xaa. We fill the heap with 0xfe under both.
const PATTERN_BYTES: [u8; 2] = [0xfe, 0xaa];
/// The program may have added a step to the value before using it, as in `row + 1`.
const LARGEST_STEP: i128 = 2;

/// The first number in `report` that an `int` or a `long long` full of the pattern would give.
pub fn find_in(report: &str) -> Option<i128> {
    let words = report.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '-');
    words.filter_map(|word| word.parse().ok()).find(|&number| is_near_pattern(number))
}

fn is_near_pattern(number: i128) -> bool {
    let mut values = PATTERN_BYTES.into_iter().flat_map(values_filled_with);
    values.any(|value| (value - LARGEST_STEP..=value + LARGEST_STEP).contains(&number))
}

/// Shorter types are left out, since a program may well compute -2 or -258.
fn values_filled_with(byte: u8) -> [i128; 4] {
    [
        i32::from_le_bytes([byte; 4]).into(),
        u32::from_le_bytes([byte; 4]).into(),
        i64::from_le_bytes([byte; 8]).into(),
        u64::from_le_bytes([byte; 8]).into(),
    ]
}

#[cfg(test)]
mod tests {
    use super::find_in;

    #[test]
    fn only_numbers_near_a_pattern_are_found() {
        assert_eq!(find_in("a.c:9:3: index -16843009 out of bounds"), Some(-16843009));
        assert_eq!(find_in("overflow: 7 * -1431655766 cannot be"), Some(-1431655766));
        assert_eq!(find_in("index 18374403900871474942"), Some(18374403900871474942));
        assert_eq!(find_in("a.c:9:3: index -2 and 16843010 and 2147483647 - -"), None);
    }
}
