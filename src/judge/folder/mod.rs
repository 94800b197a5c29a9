//! Folders of samples, as the many tools lay them out.
//!
//! This file chooses where to look. `pairing` matches inputs with answers, by the `names` of their
//! files. `sample` reads a pair, and `save` writes one.

mod names;
mod pairing;
mod sample;
mod save;

pub use sample::Sample;
pub use save::save;

use crate::support::error::{Error, Result};
use pairing::find_samples;
use std::path::Path;

/// How many levels of subfolders are searched.
const MAX_DEPTH: usize = 4;
const WHAT_A_SAMPLE_IS: &str = "a sample is an input and its answer, such as 1.in and 1.out, or \
    in/1.txt and out/1.txt; if they are in an archive, unpack it";

/// The samples of a folder in natural order, where 2 comes before 10; or that of one input file.
pub fn samples_in(place: &Path) -> Result<Vec<Sample>> {
    let mut samples = if place.is_file() { with_input(place)? } else { in_folder(place)? };
    // A stray `input.txt` among samples is not one of them. But `3.in` has lost its answer.
    if samples.iter().any(Sample::has_answer) {
        samples.retain(|sample| sample.has_answer() || is_dot_in(&sample.input));
    }
    if samples.is_empty() {
        return Err(Error::new(format!("{place:?} has no samples")).hint(WHAT_A_SAMPLE_IS));
    }
    // The name itself decides between `1` and `01`.
    samples.sort_by_cached_key(|sample| (names::natural_key(&sample.name), sample.name.clone()));
    Ok(samples)
}

/// The sample whose input is this file.
fn with_input(input: &Path) -> Result<Vec<Sample>> {
    let folder = input.parent().unwrap_or(input);
    // The answer to `in/1.txt` is in the folder next door, so the search begins one level up.
    let folder_has_role =
        folder.file_name().is_some_and(|name| names::parse(Path::new(name)).is_some());
    let mut samples = match folder.parent() {
        Some(above) if folder_has_role => find_samples(above, 1)?,
        _ => find_samples(folder, 0)?,
    };
    samples.retain(|sample| sample.input == input);
    Ok(samples)
}

/// Subfolders count only if no sample lies in the folder itself.
fn in_folder(folder: &Path) -> Result<Vec<Sample>> {
    let samples = find_samples(folder, 0)?;
    if samples.is_empty() { find_samples(folder, MAX_DEPTH) } else { Ok(samples) }
}

fn is_dot_in(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "in")
}
