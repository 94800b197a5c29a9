//! An input that is longer than a screen, or is not UTF-8, is saved, and not printed.

use crate::judge;
use crate::support::error::Result;
use std::path::PathBuf;

const SCREEN_LINES: usize = 50;
const SCREEN_BYTES: usize = 4000;

pub fn fits_screen(input: &[u8]) -> bool {
    is_short(input) && str::from_utf8(input).is_ok()
}

pub fn is_short(input: &[u8]) -> bool {
    input.len() <= SCREEN_BYTES && input.split(|&byte| byte == b'\n').count() <= SCREEN_LINES
}

/// Saves the input if `--save` names a folder, or if it cannot be printed. Returns its path.
pub fn save_if_needed(
    folder: Option<&str>,
    input: &[u8],
    answer: Option<&str>,
) -> Result<Option<PathBuf>> {
    let folder = match folder {
        Some(name) => PathBuf::from(name),
        None if fits_screen(input) => return Ok(None),
        None => judge::new_temporary_folder()?,
    };
    let path = judge::save(&folder, input, answer)?;
    Ok(Some(path))
}
