//! The limits on time and memory, and how much more some judges allow Java and Python.

use super::settings::Settings;
use crate::support::error::Result;
use std::time::Duration;

pub const MEGABYTE: u64 = 1 << 20;
/// The time that a generator or a checker gets at least.
const GENEROUS_TIME: Duration = Duration::from_secs(10);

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

/// How a judge raises a limit: with `times: 2` and `plus: 1`, 3 seconds become 7.
#[derive(Clone, Copy, Debug)]
struct Raise {
    times: u32,
    /// In seconds or megabytes.
    plus: u64,
}

#[derive(Clone, Copy, Debug)]
struct Allowance {
    time: Raise,
    memory: Raise,
}

/// `None` where we do not know.
#[derive(Clone, Copy, Debug)]
struct Allowances {
    java: Option<Allowance>,
    python: Option<Allowance>,
}

const SAME: Raise = Raise { times: 1, plus: 0 };
const TWICE: Raise = Raise { times: 2, plus: 0 };
/// For a time that we cannot know, and would rather overestimate. It is Baekjoon's raise for Python.
const WIDE_MARGIN: Raise = Raise { times: 3, plus: 2 };

const NO_MORE: Allowance = Allowance { time: SAME, memory: SAME };
const ALL_ALIKE: Allowances = Allowances { java: Some(NO_MORE), python: Some(NO_MORE) };
const UNKNOWN: Allowances = Allowances { java: None, python: None };
const BAEKJOON: Allowances = Allowances {
    java: Some(Allowance {
        time: Raise { times: 2, plus: 1 },
        memory: Raise { times: 2, plus: 16 },
    }),
    python: Some(Allowance {
        time: Raise { times: 3, plus: 2 },
        memory: Raise { times: 2, plus: 32 },
    }),
};
const HDU: Allowances =
    Allowances { java: Some(Allowance { time: TWICE, memory: TWICE }), python: None };
const OPENJUDGE: Allowances = Allowances {
    java: None,
    python: Some(Allowance { time: Raise { times: 10, plus: 0 }, memory: SAME }),
};

const JUDGES: &[(&str, Allowances)] = &[
    ("baekjoon", BAEKJOON),
    ("hdu", HDU),
    ("luogu", ALL_ALIKE),
    ("openjudge", OPENJUDGE),
    ("acwing", UNKNOWN),
    ("atcoder", UNKNOWN),
    ("cses", UNKNOWN),
    ("poj", UNKNOWN),
    ("spoj", UNKNOWN),
    ("uva", UNKNOWN),
    ("ybt", UNKNOWN),
];

impl Limits {
    pub fn new(settings: &Settings) -> Result<Limits> {
        Ok(Limits {
            time: settings.one("time-limit", "seconds, such as `0.5`", parse_seconds)?,
            memory: settings.optional(
                "memory-limit",
                "megabytes, such as `64`",
                parse_megabytes,
            )?,
            is_time_uncertain: false,
            judge: if settings.has("judge") {
                settings.choice("judge", JUDGES)?
            } else {
                ALL_ALIKE
            },
            is_time_a_flag: settings.is_flag("time-limit"),
            is_memory_a_flag: settings.is_flag("memory-limit"),
        })
    }

    /// For a generator or a checker, which the judge's limits are not about.
    pub fn generous(self) -> Limits {
        Limits { time: self.time.max(GENEROUS_TIME), memory: None, judge: ALL_ALIKE, ..self }
    }

    /// The limits with the judge's allowance for `runtime`.
    pub fn allowing_for(mut self, runtime: Runtime) -> Limits {
        let known = match runtime {
            Runtime::Native => Some(NO_MORE),
            Runtime::Java => self.judge.java,
            Runtime::Python => self.judge.python,
        };
        let allowance = known.unwrap_or(NO_MORE);
        if !self.is_time_a_flag {
            self.time = allowance.time.of_time(self.time);
            self.is_time_uncertain = known.is_none();
        }
        if !self.is_memory_a_flag {
            self.memory = self.memory.map(|bytes| allowance.memory.of_memory(bytes));
        }
        self
    }

    /// The processor time past which a program is too slow, whatever an unknown allowance is.
    pub fn most_time(&self) -> Duration {
        if self.is_time_uncertain { WIDE_MARGIN.of_time(self.time) } else { self.time }
    }

    /// The limit on the clock, which stops a program that waits. It is loose, since on a busy
    /// machine any program has to wait.
    pub fn clock_time(&self) -> Duration {
        WIDE_MARGIN.of_time(self.most_time())
    }
}

impl Raise {
    fn of_time(self, time: Duration) -> Duration {
        time.saturating_mul(self.times).saturating_add(Duration::from_secs(self.plus))
    }

    fn of_memory(self, bytes: u64) -> u64 {
        bytes * u64::from(self.times) + self.plus * MEGABYTE
    }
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
