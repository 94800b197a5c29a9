//! Runs someone's solution as a judge does: built once, fed a file, with a large stack, and held
//! to limits on time and memory.

mod build;
mod checked;
mod compiler;
mod java;
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(unix, path = "unix.rs")]
mod process;
mod program;
pub mod sanitizer;
mod tool;
#[cfg(unix)]
mod usage;
mod workspace;

pub use build::{Build, build};
pub use program::{Ending, Program, Run};
pub use workspace::{Workspace, new_temporary_folder};
