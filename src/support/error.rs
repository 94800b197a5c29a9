//! The one error type: all that ends a run with exit status 2, except a lack of memory.

use std::path::Path;
use std::{fmt, io};

pub type Result<T> = std::result::Result<T, Error>;

pub const NOT_UTF8_HINT: &str = "save it as UTF-8; PowerShell's `>` can write UTF-16";

#[derive(Debug)]
pub enum Error {
    /// Bad input or bad usage: what is wrong, and what the user could try.
    Refused { message: String, hint: Option<String> },
    /// `?` on an I/O error means a failed write. A failed read goes through `unreadable`.
    Write(io::Error),
}

impl Error {
    pub fn new(message: impl Into<String>) -> Error {
        Error::Refused { message: message.into(), hint: None }
    }

    /// For `map_err` on a read of `path`.
    pub fn unreadable(path: &Path) -> impl Fn(io::Error) -> Error {
        move |cause| Error::new(format!("cannot read {path:?}: {cause}"))
    }

    /// Sets the hint, in place of any earlier one.
    pub fn hint(self, hint: impl fmt::Display) -> Error {
        Error::Refused { message: self.message(), hint: Some(hint.to_string()) }
    }

    /// Puts a location, such as a file or a flag, before the message.
    pub fn within(self, location: impl fmt::Display) -> Error {
        match self {
            Error::Refused { message, hint } => {
                Error::Refused { message: format!("{location}: {message}"), hint }
            }
            // `main` must still recognise a closed pipe, in order to exit quietly.
            Error::Write(_) => self,
        }
    }

    /// What is wrong, without the hint.
    pub fn message(&self) -> String {
        match self {
            Error::Refused { message, .. } => message.clone(),
            Error::Write(cause) => format!("cannot write the output: {cause}"),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Refused { message, hint: Some(hint) } => write!(out, "{message}\nhint: {hint}"),
            _ => out.write_str(&self.message()),
        }
    }
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Error {
        Error::Write(cause)
    }
}
