//! The limits on time and memory, and how much more some judges allow Java and Python.

use super::settings::Settings;
use crate::support::error::Result;
use std::time::Duration;

const MEGABYTE: u64 = 1 << 20;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Processor time, for each input.
    pub time: Duration,
    /// In bytes.
    pub memory: Option<u64>,
    /// Whether the judge may allow more than `time`, by an amount that we do not know.
    is_time_uncertain: bool,
    judge: Allowances,
    /// A limit that is given as a flag holds for every language.
    is_time_a_flag: bool,
    is_memory_a_flag: bool,
}

/// What runs a program. Judges allow more to those that are slow.
#[derive(Clone, Copy, PartialEq)]
pub enum Runtime {
    Native,
    Java,
    Python,
}

/// Each limit is multiplied by the first number. The second, in seconds or megabytes, is added.
#[derive(Clone, Copy, Debug)]
struct Allowance {
    time: (u32, u64),
    memory: (u64, u64),
}

/// `None` where we do not know.
#[derive(Clone, Copy, Debug)]
struct Allowances {
    java: Option<Allowance>,
    python: Option<Allowance>,
}

const NO_MORE: Allowance = Allowance { time: (1, 0), memory: (1, 0) };
const ALL_ALIKE: Allowances = Allowances { java: Some(NO_MORE), python: Some(NO_MORE) };
const UNKNOWN: Allowances = Allowances { java: None, python: None };
const BAEKJOON: Allowances = Allowances {
    java: Some(Allowance { time: (2, 1), memory: (2, 16) }),
    python: Some(Allowance { time: (3, 2), memory: (2, 32) }),
};

const JUDGES: [(&str, Allowances); 4] = [
    ("baekjoon", BAEKJOON),
    ("hdu", Allowances { java: Some(Allowance { time: (2, 0), memory: (2, 0) }), python: None }),
    ("luogu", ALL_ALIKE),
    ("openjudge", Allowances { java: None, python: Some(Allowance { time: (10, 0), ..NO_MORE }) }),
];
/// Their allowances are unknown.
const OTHER_JUDGES: [&str; 7] = ["acwing", "atcoder", "cses", "poj", "spoj", "uva", "ybt"];

impl Limits {
    pub fn new(settings: &Settings) -> Result<Limits> {
        let has_judge = settings.has("judge");
        let judges = [&JUDGES[..], &OTHER_JUDGES.map(|name| (name, UNKNOWN))].concat();
        Ok(Limits {
            time: settings.one("time-limit", "seconds, such as `0.5`", seconds)?,
            memory: settings.optional("memory-limit", "megabytes, such as `64`", megabytes)?,
            is_time_uncertain: false,
            judge: if has_judge { settings.choice("judge", &judges)? } else { ALL_ALIKE },
            is_time_a_flag: settings.is_flag("time-limit"),
            is_memory_a_flag: settings.is_flag("memory-limit"),
        })
    }

    /// For a generator or a checker, which the judge's limits are not about.
    pub fn generous(self) -> Limits {
        let time = self.time.max(Duration::from_secs(10));
        Limits { time, memory: None, judge: ALL_ALIKE, ..self }
    }

    /// The limits with the judge's allowance for `runtime`.
    pub fn allowing_for(mut self, runtime: Runtime) -> Limits {
        let allowance = match runtime {
            Runtime::Native => Some(NO_MORE),
            Runtime::Java => self.judge.java,
            Runtime::Python => self.judge.python,
        };
        let Allowance { time, memory } = allowance.unwrap_or(NO_MORE);
        if !self.is_time_a_flag {
            self.time = scaled(self.time, time);
            self.is_time_uncertain = allowance.is_none();
        }
        if !self.is_memory_a_flag {
            self.memory = self.memory.map(|bytes| bytes * memory.0 + memory.1 * MEGABYTE);
        }
        self
    }

    /// The processor time past which a program is too slow, whatever an unknown allowance is.
    pub fn most_time(&self) -> Duration {
        if self.is_time_uncertain { scaled(self.time, (3, 2)) } else { self.time }
    }

    /// The limit on the clock, which stops a program that waits. It is loose, since on a busy
    /// machine any program has to wait.
    pub fn clock_time(&self) -> Duration {
        scaled(self.most_time(), (3, 2))
    }
}

fn scaled(time: Duration, (factor, extra_seconds): (u32, u64)) -> Duration {
    time.saturating_mul(factor).saturating_add(Duration::from_secs(extra_seconds))
}

fn seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.parse().ok()?).ok().filter(|limit| !limit.is_zero())
}

fn megabytes(text: &str) -> Option<u64> {
    let number: f64 = text.trim_end_matches("mb").trim().parse().ok()?;
    (1.0..=1e6).contains(&number).then_some((number * MEGABYTE as f64) as u64)
}
