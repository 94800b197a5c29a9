//! How much more time and memory each judge allows Java and Python. docs/judges.md has the sources.

use super::limits::MEGABYTE;
use std::time::Duration;

/// What runs a program. Judges allow more to those that are slow.
#[derive(Clone, Copy, PartialEq)]
pub enum Runtime {
    Native,
    Java,
    Python,
    PyPy,
}

/// How a judge raises a limit: with `times: 2` and `plus: 1`, 3 seconds become 7.
#[derive(Clone, Copy, Debug)]
pub struct Raise {
    pub times: u32,
    /// In seconds or megabytes.
    pub plus: u64,
}

/// `None` where we do not know.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub time: Option<Raise>,
    pub memory: Option<Raise>,
}

#[derive(Clone, Copy, Debug)]
pub struct Allowances {
    java: Allowance,
    python: Allowance,
    pypy: Allowance,
}

const fn raise(times: u32, plus: u64) -> Option<Raise> {
    Some(Raise { times, plus })
}

const NO_MORE: Allowance = Allowance { time: raise(1, 0), memory: raise(1, 0) };
const UNKNOWN: Allowance = Allowance { time: None, memory: None };

pub const ALL_ALIKE: Allowances = Allowances { java: NO_MORE, python: NO_MORE, pypy: NO_MORE };
const ALL_UNKNOWN: Allowances = Allowances { java: UNKNOWN, python: UNKNOWN, pypy: UNKNOWN };
const BAEKJOON: Allowances = Allowances {
    java: Allowance { time: raise(2, 1), memory: raise(2, 16) },
    python: Allowance { time: raise(3, 2), memory: raise(2, 32) },
    pypy: Allowance { time: raise(3, 2), memory: None },
};
const HDU: Allowances =
    Allowances { java: Allowance { time: raise(2, 0), memory: raise(2, 0) }, ..ALL_UNKNOWN };
const OPENJUDGE: Allowances = Allowances {
    java: UNKNOWN,
    python: Allowance { time: raise(10, 0), memory: None },
    pypy: Allowance { time: raise(3, 0), memory: None },
};

pub const JUDGES: &[(&str, Allowances)] = &[
    ("baekjoon", BAEKJOON),
    ("hdu", HDU),
    ("luogu", ALL_ALIKE),
    ("openjudge", OPENJUDGE),
    ("acwing", ALL_UNKNOWN),
    ("atcoder", ALL_UNKNOWN),
    ("cses", ALL_UNKNOWN),
    ("kattis", ALL_UNKNOWN),
    ("poj", ALL_UNKNOWN),
    ("spoj", ALL_UNKNOWN),
    ("uva", ALL_UNKNOWN),
    ("ybt", ALL_UNKNOWN),
];

impl Allowances {
    pub fn of(&self, runtime: Runtime) -> Allowance {
        match runtime {
            Runtime::Native => NO_MORE,
            Runtime::Java => self.java,
            Runtime::Python => self.python,
            Runtime::PyPy => self.pypy,
        }
    }
}

impl Raise {
    pub fn of_time(self, time: Duration) -> Duration {
        time.saturating_mul(self.times).saturating_add(Duration::from_secs(self.plus))
    }

    pub fn of_memory(self, bytes: u64) -> u64 {
        bytes * u64::from(self.times) + self.plus * MEGABYTE
    }
}
