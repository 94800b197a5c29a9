//! Folders of NAME.in files, each with its NAME.out or NAME.ans.

use crate::error::{Error, Result};
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const ANSWER_EXTENSIONS: [&str; 2] = ["out", "ans"];

pub struct Sample {
    pub name: String,
    input: PathBuf,
}

impl Sample {
    pub fn input(&self) -> Result<Vec<u8>> {
        fs::read(&self.input).map_err(Error::unreadable(&self.input))
    }

    /// `None` if there is no answer file.
    pub fn answer(&self) -> Result<Option<String>> {
        let Some(path) = answer_file(&self.input) else { return Ok(None) };
        let text = fs::read_to_string(&path).map_err(Error::unreadable(&path))?;
        Ok(Some(text.trim_start_matches('\u{feff}').trim_end_matches('\x1a').into()))
    }
}

fn answer_file(input: &Path) -> Option<PathBuf> {
    ANSWER_EXTENSIONS
        .map(|extension| input.with_extension(extension))
        .into_iter()
        .find(|path| path.exists())
}

/// In natural order: 2 comes before 10.
pub fn samples_in(folder: &Path) -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for entry in fs::read_dir(folder).map_err(Error::unreadable(folder))? {
        let input = entry.map_err(Error::unreadable(folder))?.path();
        if input.extension() == Some(OsStr::new("in")) && !input.is_dir() {
            let name: String = input.file_stem().unwrap_or_default().to_string_lossy().into();
            samples.push(Sample { name, input });
        }
    }
    if samples.is_empty() {
        return Err(Error::new(format!("{folder:?} has no cases"))
            .hint("a case is NAME.in with NAME.out or NAME.ans, directly in the folder"));
    }
    samples.sort_by_cached_key(|sample| (natural_key(&sample.name), sample.name.clone()));
    Ok(samples)
}

/// The name with each number padded to one width.
fn natural_key(name: &str) -> String {
    name.as_bytes()
        .chunk_by(|left, right| left.is_ascii_digit() == right.is_ascii_digit())
        .map(|piece| {
            let width = if piece[0].is_ascii_digit() { 255 } else { 0 };
            format!("{:0>width$}", String::from_utf8_lossy(piece))
        })
        .collect()
}

/// Writes a case under the first name that is free, and returns its input's path.
pub fn save(folder: &Path, input: &[u8], answer: &str) -> Result<PathBuf> {
    let path = (1..)
        .map(|number| folder.join(format!("stress-{number}.in")))
        .find(|path| !path.exists() && answer_file(path).is_none())
        .unwrap_or_default();
    let write = || -> io::Result<()> {
        fs::create_dir_all(folder)?;
        File::create_new(&path)?.write_all(input)?;
        File::create_new(path.with_extension("out"))?.write_all(answer.as_bytes())
    };
    write().map_err(|cause| Error::new(format!("cannot save {path:?}: {cause}")))?;
    Ok(path)
}
