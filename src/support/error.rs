//! The one error type: all that ends a run with exit status 2, except a lack of memory.

use std::path::Path;
use std::{fmt, io};

pub type Result<T> = std::result::Result<T, Error>;

pub const NOT_UTF8_HINT: &str = "save it as UTF-8; PowerShell's `>` can write UTF-16";

#[derive(Debug)]
pub enum Error {
    /// Bad input or bad usage: what is wrong, and what the user could try.
    Refused { message: String, hints: Vec<String> },
    /// `?` on an I/O error means a failed write. A failed read goes through `unreadable`.
    Write(io::Error),
}

impl Error {
    pub fn new(message: impl Into<String>) -> Error {
        Error::Refused { message: message.into(), hints: Vec::new() }
    }

    /// For `map_err` on a read of `path`.
    pub fn unreadable(path: &Path) -> impl Fn(io::Error) -> Error {
        move |cause| Error::new(format!("cannot read {path:?}: {cause}"))
    }

    /// Sets the hint, in place of any earlier ones.
    pub fn hint(self, hint: impl fmt::Display) -> Error {
        Error::Refused { message: self.message(), hints: vec![hint.to_string()] }
    }

    /// Adds a hint after those that the error already has.
    pub fn further_hint(mut self, hint: impl fmt::Display) -> Error {
        if let Error::Refused { hints, .. } = &mut self {
            hints.push(hint.to_string());
        }
        self
    }

    /// Puts a location, such as a file or a flag, before the message.
    pub fn within(self, location: impl fmt::Display) -> Error {
        match self {
            Error::Refused { message, hints } => {
                Error::Refused { message: format!("{location}: {message}"), hints }
            }
            // `main` must still recognise a closed pipe, in order to exit quietly.
            Error::Write(_) => self,
        }
    }

    /// What is wrong, without the hints.
    pub fn message(&self) -> String {
        match self {
            Error::Refused { message, .. } => message.clone(),
            Error::Write(cause) => format!("cannot write the output: {cause}"),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message())?;
        if let Error::Refused { hints, .. } = self {
            for hint in hints {
                write!(out, "\nhint: {hint}")?;
            }
        }
        Ok(())
    }
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Error {
        Error::Write(cause)
    }
}
