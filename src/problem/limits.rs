//! The limits on time and memory, and how sure we are of them.
//!
//! Where a limit is in doubt, a run that is over it goes on for a wide margin, and gets no verdict:
//!
//! ```text
//!   0 ------- AC ------- time ------- ?? ------- most_time() ------- TLE
//! ```

use super::allowances::{ALL_ALIKE, Allowances, JUDGES, Raise, Runtime};
use super::settings::Settings;
use crate::support::error::Result;
use std::time::Duration;

pub const MEGABYTE: u64 = 1 << 20;
/// The time that a generator or a checker gets at least.
const GENEROUS_TIME: Duration = Duration::from_secs(10);
/// For a time that we cannot know, and would rather overestimate.
/// It is Baekjoon's raise for Python.
const WIDE_MARGIN: Raise = Raise { times: 3, plus: 2 };
/// Likewise for memory, which HDU doubles for Java.
const WIDE_MEMORY_MARGIN: Raise = Raise { times: 2, plus: 0 };
/// The limit of a problem that has none. Few judges allow more.
const USUAL_MEMORY: u64 = 1024 * MEGABYTE;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Processor time, for each input.
    pub time: Duration,
    /// In bytes.
    pub memory: Option<u64>,
    pub time_doubt: Option<Doubt>,
    pub memory_doubt: Option<Doubt>,
    judge: Allowances,
    /// A limit that is given as a flag is sure, and holds for every language.
    is_time_a_flag: bool,
    is_memory_a_flag: bool,
}

/// Why the judge may allow more than our limit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doubt {
    /// The limit is not from the statement.
    Unconfirmed,
    /// We do not know how much more the judge allows the program's language.
    UnknownAllowance,
}

impl Limits {
    pub fn new(settings: &Settings) -> Result<Limits> {
        let is_confirmed = settings.is_yes("confirmed-limits")?;
        let doubt_unless =
            |is_a_flag| if is_confirmed || is_a_flag { None } else { Some(Doubt::Unconfirmed) };
        let is_time_a_flag = settings.is_flag("time-limit");
        let is_memory_a_flag = settings.is_flag("memory-limit");
        Ok(Limits {
            time: settings.one("time-limit", "seconds, such as `0.5`", parse_seconds)?,
            memory: settings.optional(
                "memory-limit",
                "megabytes, such as `64`",
                parse_megabytes,
            )?,
            time_doubt: doubt_unless(is_time_a_flag),
            memory_doubt: doubt_unless(is_memory_a_flag),
            judge: if settings.has("judge") {
                settings.choice("judge", JUDGES)?
            } else {
                ALL_ALIKE
            },
            is_time_a_flag,
            is_memory_a_flag,
        })
    }

    /// For a generator or a checker, which the judge's limits are not about.
    pub fn generous(self) -> Limits {
        let time = self.time.max(GENEROUS_TIME);
        Limits { time, memory: None, judge: ALL_ALIKE, ..self.without_margins() }
    }

    /// For a run that is not judged by its time or memory.
    pub fn without_margins(self) -> Limits {
        Limits { time_doubt: None, memory_doubt: None, ..self }
    }

    /// The limits with the judge's allowance for `runtime`.
    pub fn allowing_for(mut self, runtime: Runtime) -> Limits {
        let allowance = self.judge.of(runtime);
        if !self.is_time_a_flag {
            match allowance.time {
                Some(raise) => self.time = raise.of_time(self.time),
                None => self.time_doubt = self.time_doubt.or(Some(Doubt::UnknownAllowance)),
            }
        }
        if !self.is_memory_a_flag {
            match allowance.memory {
                Some(raise) => self.memory = self.memory.map(|bytes| raise.of_memory(bytes)),
                None => self.memory_doubt = self.memory_doubt.or(Some(Doubt::UnknownAllowance)),
            }
        }
        self
    }

    /// The processor time past which a program is too slow, whatever the doubt.
    pub fn most_time(&self) -> Duration {
        if self.time_doubt.is_some() { WIDE_MARGIN.of_time(self.time) } else { self.time }
    }

    /// In bytes, also for a problem that has no limit.
    pub fn memory_or_usual(&self) -> u64 {
        self.memory.unwrap_or(USUAL_MEMORY)
    }

    /// The bytes past which a program is too large, whatever the doubt.
    pub fn most_memory(&self) -> u64 {
        match self.memory {
            Some(bytes) if self.memory_doubt.is_some() => {
                WIDE_MEMORY_MARGIN.of_memory(bytes).max(USUAL_MEMORY)
            }
            _ => self.memory_or_usual(),
        }
    }

    /// The limit on the clock, which stops a program that waits. It is loose, since on a busy
    /// machine any program has to wait.
    pub fn clock_time(&self) -> Duration {
        WIDE_MARGIN.of_time(self.most_time())
    }
}

/// To a thousandth, such as "1.14 s".
pub fn time_in_words(time: Duration) -> String {
    let milliseconds = time.as_micros().div_ceil(1000);
    format!("{} s", milliseconds as f64 / 1000.0)
}

/// To a tenth, such as "29.3 MB" or "64 MB".
pub fn memory_in_words(bytes: u64) -> String {
    let tenths = (10.0 * bytes as f64 / MEGABYTE as f64).round();
    format!("{} MB", tenths / 10.0)
}

fn parse_seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.parse().ok()?).ok().filter(|limit| !limit.is_zero())
}

fn parse_megabytes(text: &str) -> Option<u64> {
    let megabytes: f64 = text.trim_end_matches("mb").trim().parse().ok()?;
    if !(1.0..=1_000_000.0).contains(&megabytes) {
        return None;
    }
    Some((megabytes * MEGABYTE as f64) as u64)
}
