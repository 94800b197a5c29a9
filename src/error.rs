//! The one error type: everything that ends a run with exit status 2.

use std::collections::TryReserveError;
use std::path::Path;
use std::{fmt, io};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub enum Error {
    /// Bad input or bad usage, in words for the user.
    Message(String),
    /// `?` on an I/O error means a failed write; reads name their source in a `Message`.
    Write(io::Error),
    OutOfMemory,
}

impl Error {
    pub fn new(cause: impl Into<String>) -> Error {
        Error::Message(cause.into())
    }

    /// For `map_err` on a read of `path`.
    pub fn unreadable(path: &Path) -> impl Fn(io::Error) -> Error {
        move |cause| Error::new(format!("cannot read {path:?}: {cause}"))
    }

    pub fn hint(self, advice: impl fmt::Display) -> Error {
        Error::new(format!("{self}\nhint: {advice}"))
    }

    /// Makes way for a better hint.
    pub fn without_hint(self) -> Error {
        let message = self.to_string();
        Error::new(message.split("\nhint: ").next().unwrap_or_default())
    }

    /// Says where it happened. A failed write stays one, so that a closed pipe stays quiet.
    pub fn within(self, place: impl fmt::Display) -> Error {
        if let Error::Write(_) = self { self } else { Error::new(format!("{place}: {self}")) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Message(message) => out.write_str(message),
            Error::Write(cause) => write!(out, "cannot write the output: {cause}"),
            Error::OutOfMemory => out.write_str("out of memory: the maze is too large to hold"),
        }
    }
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Error {
        Error::Write(cause)
    }
}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Error {
        Error::OutOfMemory
    }
}
