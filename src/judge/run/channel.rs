//! How a program gets its input and gives its output: by stdin and stdout, or by named files.

use crate::problem::NamedFiles;
use std::fs::{self, File};
use std::io;
use std::path::Path;

#[derive(Clone, Copy)]
pub enum Channel<'a> {
    Streams,
    /// As on the judge that names them, stdin is empty and stdout is ignored.
    Files(&'a NamedFiles),
    /// For a reference, which may have been written for another judge.
    Either(&'a NamedFiles),
}

impl<'a> Channel<'a> {
    pub fn for_solution(files: Option<&'a NamedFiles>) -> Self {
        files.map_or(Channel::Streams, Channel::Files)
    }

    pub fn for_reference(files: Option<&'a NamedFiles>) -> Self {
        files.map_or(Channel::Streams, Channel::Either)
    }

    pub(super) fn files(self) -> Option<&'a NamedFiles> {
        match self {
            Channel::Streams => None,
            Channel::Files(files) | Channel::Either(files) => Some(files),
        }
    }

    pub(super) fn uses_streams(self) -> bool {
        !matches!(self, Channel::Files(_))
    }

    /// Puts the input file into the folder of a run.
    pub(super) fn write_input_file(self, folder: &Path, input: &[u8]) -> io::Result<()> {
        let Some(files) = self.files() else { return Ok(()) };
        fs::write(folder.join(&files.input), input)
    }

    /// In bytes. It is 0 if the program has made no such file.
    pub(super) fn output_file_size(self, folder: &Path) -> u64 {
        let Some(files) = self.files() else { return 0 };
        match fs::metadata(folder.join(&files.output)) {
            Ok(metadata) if metadata.is_file() => metadata.len(),
            _ => 0,
        }
    }

    /// Where a run's output is: in the named file if it wrote to that, and otherwise in `stdout`.
    pub(super) fn output_file(self, folder: &Path, stdout: File) -> io::Result<File> {
        match self.files() {
            Some(files) if self.output_file_size(folder) > 0 => {
                File::open(folder.join(&files.output))
            }
            _ => Ok(stdout),
        }
    }
}
