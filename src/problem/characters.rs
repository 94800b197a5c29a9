//! A list of characters as a problem file writes it, in which `a-f` is short for `abcdef`.

/// Writes out each range: a dash between two letters of one case, or two digits, in rising order.
/// Any other dash is a dash.
pub fn expand(list: &str) -> String {
    let kinds = [char::is_ascii_lowercase, char::is_ascii_uppercase, char::is_ascii_digit];
    let is_range = |low, high| low < high && kinds.iter().any(|is| is(&low) && is(&high));
    let (symbols, mut expanded) = (Vec::from_iter(list.chars()), String::new());
    for (index, &symbol) in symbols.iter().enumerate() {
        match symbols[index.saturating_sub(1)..] {
            [low, '-', high, ..] if index > 0 && is_range(low, high) => {
                expanded.extend((low..high).skip(1));
            }
            _ => expanded.push(symbol),
        }
    }
    expanded
}

/// A list that means just these characters. If a dash would make a range, it moves to the end.
pub fn list_of(symbols: &str) -> String {
    if expand(symbols) == symbols { symbols.into() } else { symbols.replace('-', "") + "-" }
}
