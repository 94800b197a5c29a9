//! The one error type: everything that ends a run with exit status 2.

use std::collections::TryReserveError;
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

    pub fn hint(self, advice: impl fmt::Display) -> Error {
        Error::new(format!("{self}\nhint: {advice}"))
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
