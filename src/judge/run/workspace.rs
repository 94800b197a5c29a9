//! The temporary folder of one `maze` command, so that we write nothing among the user's files.

use super::process::Guard;
use crate::support::error::{Error, Result};
use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Write};
use std::path::{self, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

/// Every program of the command is built and run in it. Dropping it removes the folder.
pub struct Workspace {
    folder: PathBuf,
    paths_given: AtomicUsize,
    pub(super) guard: Guard,
}

impl Workspace {
    pub fn new() -> Result<Workspace> {
        let folder = new_temporary_folder()?;
        let guard = Guard::of(&folder)
            .map_err(|cause| Error::new(format!("cannot start a process: {cause}")))?;
        Ok(Workspace { folder, paths_given: AtomicUsize::new(0), guard })
    }

    /// A name for a new file or folder.
    pub(super) fn unused_path(&self) -> PathBuf {
        let number = self.paths_given.fetch_add(1, Ordering::Relaxed);
        self.folder.join(number.to_string())
    }

    pub(super) fn file_of(&self, text: &[u8]) -> io::Result<NamelessFile> {
        let path = self.unused_path();
        let mut writer = File::create(&path)?;
        writer.write_all(text)?;
        let reader = File::open(&path)?;
        fs::remove_file(&path).ok();
        Ok(NamelessFile { reader, writer })
    }
}

/// A regular file that has no name any more, so it goes when it is closed.
pub(super) struct NamelessFile {
    pub reader: File,
    pub writer: File,
}

impl NamelessFile {
    /// In bytes.
    pub fn size(&self) -> io::Result<u64> {
        Ok(self.reader.metadata()?.len())
    }
}

/// Makes a folder such as `/tmp/maze-4711-0`, and returns its absolute path.
pub fn new_temporary_folder() -> Result<PathBuf> {
    create_under_first_free_name()
        .map_err(|cause| Error::new(format!("cannot make a temporary folder: {cause}")))
}

fn create_under_first_free_name() -> io::Result<PathBuf> {
    let builder = &mut DirBuilder::new();
    // Only its owner may look into it.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
    let mut number = 0;
    loop {
        let folder = std::env::temp_dir().join(format!("maze-{}-{number}", std::process::id()));
        match builder.create(&folder) {
            Ok(()) => return path::absolute(folder),
            Err(cause) if cause.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(cause) => return Err(cause),
        }
    }
}
