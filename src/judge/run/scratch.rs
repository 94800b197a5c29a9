//! A temporary folder, so that nothing of ours lands among the user's files.

use crate::support::error::{Error, Result};
use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind};
use std::path::{self, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

pub struct Scratch {
    pub folder: PathBuf,
    inputs: AtomicUsize,
    /// Ctrl-C ends us without running `drop`, so another process stands by to remove the folder.
    #[cfg(unix)]
    _cleaner: Option<super::process::Cleaner>,
}

pub fn new_temporary_folder() -> Result<PathBuf> {
    let builder = &mut DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
    let mut number = 0;
    loop {
        let folder = std::env::temp_dir().join(format!("maze-{}-{number}", std::process::id()));
        match builder.create(&folder).and_then(|()| path::absolute(folder)) {
            Ok(folder) => return Ok(folder),
            Err(cause) if cause.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(cause) => {
                return Err(Error::new(format!("cannot make a temporary folder: {cause}")));
            }
        }
    }
}

impl Scratch {
    pub fn new() -> Result<Scratch> {
        let folder = new_temporary_folder()?;
        Ok(Scratch {
            #[cfg(unix)]
            _cleaner: super::process::Cleaner::of(&folder).ok(),
            folder,
            inputs: AtomicUsize::new(0),
        })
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
