//! The two answers that can be as long as the maze is large. `write!` would take longer over them
//! than the search does, so they are put together in a buffer by hand.

use crate::grid::Route;
use crate::search::Distances;
use std::io::{self, Write};

const BUFFER: usize = 32 << 10;

pub fn write_letters(route: &Route, out: &mut dyn Write) -> io::Result<()> {
    let mut letters = [0; BUFFER];
    let mut length = 0;
    for &(step, times) in route.runs() {
        if length + 256 > BUFFER {
            out.write_all(&letters[..std::mem::take(&mut length)])?;
        }
        // Most runs are short, and filling a fixed length takes one instruction.
        let filled =
            if times <= 16 { &mut letters[length..][..16] } else { &mut letters[length..][..256] };
        filled.fill(step.letter());
        length += usize::from(times);
    }
    out.write_all(&letters[..length])
}

/// With one blank between them.
pub fn write_distances(row: &[u32], out: &mut dyn Write) -> io::Result<()> {
    let mut text = Vec::new();
    for (index, &moves) in row.iter().enumerate() {
        if index > 0 {
            text.push(b' ');
        }
        if moves == Distances::NONE { text.extend(b"-1") } else { write!(text, "{moves}")? }
    }
    out.write_all(&text)
}
