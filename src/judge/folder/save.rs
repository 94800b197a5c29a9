//! Adds a sample to a folder. It never overwrites a file.

use crate::support::error::{Error, Result};
use crate::support::lossless;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// A name is taken if a file has it with any of these: an old `.ans` would pass for our answer.
const EXTENSIONS: [&str; 3] = ["in", "out", "ans"];

/// Writes a sample under the first name that is free, and returns its input's path.
pub fn save(folder: &Path, input: &[u8], answer: Option<&str>) -> Result<PathBuf> {
    let path = first_free_path(folder);
    write_files(folder, &path, input, answer)
        .map_err(|cause| Error::new(format!("cannot save {path:?}: {cause}")))?;
    Ok(path)
}

fn first_free_path(folder: &Path) -> PathBuf {
    let mut number = 1;
    loop {
        let path = folder.join(format!("stress-{number}.in"));
        let is_taken = EXTENSIONS.iter().any(|extension| path.with_extension(extension).exists());
        if !is_taken {
            return path;
        }
        number += 1;
    }
}

fn write_files(folder: &Path, path: &Path, input: &[u8], answer: Option<&str>) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    File::create_new(path)?.write_all(input)?;
    if let Some(answer) = answer {
        File::create_new(path.with_extension("out"))?.write_all(&lossless::encode(answer))?;
    }
    Ok(())
}
