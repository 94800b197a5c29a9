//! Runs someone's solution as a judge does: built once, fed a file, with a large stack, and held
//! to limits on time and memory.
//!
//! ```text
//!   words after `--`  --build-->  Program  --run, on an input-->  Run
//! ```
//!
//! - Building: `build` asks `language` what the words name, and `compiler` compiles it. What is
//!   special to a language is in `c`, `standard`, `java`, `package` and `python`. `warnings` sifts
//!   what the compiler printed.
//! - Running: `program` watches one run. `process` starts and ends it, in the way of this system.
//!   `channel` says whether it uses stdin and stdout, or files that the judge names.
//!   `interpreter` finds the Python behind a command. `machine` tells this machine's faults from
//!   the program's.
//! - Programs that help to judge: `checked` is a second build that finds undefined behaviour, and
//!   `tool` is a generator or a checker of the user's own. `users_checker` reads a checker's reply,
//!   and `exception` tells how a tool died.

mod build;
mod c;
mod channel;
mod checked;
mod compiler;
mod exception;
#[cfg(unix)]
mod guard;
mod interpreter;
mod java;
mod language;
mod machine;
mod outcome;
mod package;
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(unix, path = "unix.rs")]
mod process;
#[cfg(unix)]
mod process_tree;
mod program;
mod python;
pub mod sanitizer;
mod standard;
mod tool;
#[cfg(unix)]
mod usage;
mod users_checker;
mod warnings;
mod words;
mod workspace;

pub use build::{Build, build};
pub use channel::Channel;
pub use checked::{Evidence, Obstacle};
pub use exception::Exception;
pub use outcome::{Ending, Excess, Run};
pub use package::Package;
pub use program::Program;
pub use standard::Standard;
pub use users_checker::Decision;
pub use workspace::{Workspace, new_temporary_folder};
