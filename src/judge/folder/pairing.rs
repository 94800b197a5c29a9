//! Pairs each input file with its answer files.
//!
//! One rule pairs them: an answer's path is its input's, with `out` or `ans` in place of `in`.
//!
//! ```text
//!   1.in    in1.txt    in/1.txt    secret/A.IN
//!   1.out   ans1.txt   out/1.txt   secret/A.ANS
//! ```
//!
//! The one exception is Polygon's naming: `01` and `01.a`.

use super::names::{self, Role};
use super::sample::Sample;
use crate::support::error::{Error, Result};
use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

/// The files whose paths differ only in their words for input and answer.
#[derive(Default)]
struct Group {
    inputs: Vec<PathBuf>,
    answers: Vec<PathBuf>,
}

/// Finds the samples in `root`, and in the subfolders up to `max_depth` below it.
pub fn find_samples(root: &Path, max_depth: usize) -> Result<Vec<Sample>> {
    let mut groups: BTreeMap<String, Group> = BTreeMap::new();
    for file in files_below(root, max_depth)? {
        if is_polygon_answer(&root.join(&file)) {
            let group = groups.entry(file.display().to_string()).or_default();
            group.inputs.push(file.with_extension(""));
            group.answers.push(file);
        } else if let Some(parsed) = names::parse(&file) {
            let group = groups.entry(parsed.pattern).or_default();
            match parsed.role {
                Role::Input => group.inputs.push(file),
                Role::Answer => group.answers.push(file),
            }
        }
    }

    let mut samples = Vec::new();
    for mut group in groups.into_values() {
        group.answers.sort();
        for input in &group.inputs {
            samples.push(group.sample_of(input, root));
        }
    }
    Ok(samples)
}

impl Group {
    fn sample_of(&self, input: &Path, root: &Path) -> Sample {
        let stem = input.with_extension("");
        let mut answers = Vec::new();
        for answer in &self.answers {
            // `in.in` and `out.in` are two samples, each with the answer that shares its stem.
            if self.inputs.len() == 1 || answer.with_extension("") == stem {
                answers.push(root.join(answer));
            }
        }
        let name = if has_extension(input, "in") { &stem } else { input };
        Sample { name: name.display().to_string(), input: root.join(input), answers }
    }
}

/// The paths are relative to `root`.
fn files_below(root: &Path, max_depth: usize) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    let mut pending = vec![PathBuf::new()];
    while let Some(folder) = pending.pop() {
        let depth = folder.components().count();
        // The parent of `1.in` is the empty path, which cannot be listed without a `.` before it.
        let whole_path = Path::new(".").join(root).join(&folder);
        for entry in fs::read_dir(whole_path).map_err(Error::unreadable(root))?.flatten() {
            let name = entry.file_name();
            if is_hidden(&name) {
                continue;
            }
            if !entry.path().is_dir() {
                files.push(folder.join(name));
            } else if depth < max_depth {
                pending.push(folder.join(name));
            }
        }
    }
    Ok(files)
}

/// A zip that was made on a Mac has a second, binary file for each real one: `__MACOSX/._1.in`.
fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}

fn is_polygon_answer(path: &Path) -> bool {
    has_extension(path, "a") && path.with_extension("").is_file()
}

/// In either letter case.
fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}
