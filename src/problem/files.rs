//! The key `files`, for a judge that wants `maze.in` and `maze.out` in place of stdin and stdout.

use super::settings::Settings;
use crate::support::error::{Error, Result};
use crate::support::wording::excerpt;

/// In bytes. Few file systems take a longer name.
const LONGEST_NAME: usize = 255;

/// Two different names, neither of which leads out of the folder that a solution runs in.
#[derive(Clone, Debug)]
pub struct NamedFiles {
    pub input: String,
    pub output: String,
}

impl NamedFiles {
    /// `None` if the judge uses stdin and stdout.
    pub(super) fn new(settings: &Settings) -> Result<Option<NamedFiles>> {
        Ok(settings.all("files", NamedFiles::parse)?.pop())
    }

    fn parse(text: &str) -> Result<NamedFiles> {
        let names: Vec<_> = text.split_whitespace().collect();
        let [input, output] = names[..] else {
            let error = Error::new(format!("expected two names, found `{}`", excerpt(text)));
            return Err(error.hint("name the input and the output: --files 'maze.in maze.out'"));
        };
        for name in names {
            if !is_bare_name(name) {
                let error = Error::new(format!("`{}` is not a bare file name", excerpt(name)));
                return Err(error.hint("use only letters, digits and . _ - +, as in `maze.in`"));
            }
        }
        // Windows and macOS take `maze.txt` and `MAZE.TXT` for one file.
        if input.to_lowercase() == output.to_lowercase() {
            return Err(Error::new("the input and the output need different names"));
        }
        Ok(NamedFiles { input: input.into(), output: output.into() })
    }
}

fn is_bare_name(name: &str) -> bool {
    let has_plain_symbols =
        name.chars().all(|symbol| symbol.is_alphanumeric() || "._-+".contains(symbol));
    // This rules out `.` and `..`, which are folders. Windows also drops a last dot.
    has_plain_symbols && !name.ends_with('.') && name.len() <= LONGEST_NAME
}
