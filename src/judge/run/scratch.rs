//! A temporary folder, so that nothing of ours lands among the user's files.

use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

pub struct Scratch {
    pub folder: PathBuf,
    inputs: AtomicUsize,
}

impl Scratch {
    pub fn new() -> io::Result<Scratch> {
        let builder = &mut DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
        let mut number = 0;
        loop {
            let folder = std::env::temp_dir().join(format!("maze-{}-{number}", std::process::id()));
            match builder.create(&folder) {
                Err(cause) if cause.kind() == ErrorKind::AlreadyExists => number += 1,
                outcome => {
                    return outcome.map(|()| Scratch { folder, inputs: AtomicUsize::new(0) });
                }
            }
        }
    }

    /// A regular file that holds `input`. It has no name any more, so it goes when it is closed.
    pub fn file_of(&self, input: &[u8]) -> io::Result<File> {
        let path = self.folder.join(format!("{}.in", self.inputs.fetch_add(1, Ordering::Relaxed)));
        fs::write(&path, input)?;
        let file = File::open(&path);
        fs::remove_file(&path).ok();
        file
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.folder).ok();
    }
}
