//! The built-in problems. `catalog/` has a file for each judge, and in it each problem is a problem
//! file under a line of its IDs:
//!
//! ```text
//!   == poj-2386 ybt-1249             the same problem on two judges
//!   # unconfirmed: …                 what no copy of the statement said; `maze problems` shows it
//!   answer = {regions}
//!   [ybt-1249] sides = 1..110        a line for some of the IDs alone
//! ```

use super::Settings;
use crate::support::error::Result;

/// The problem whose format is that of an empty problem file.
pub const DEFAULT_ID: &str = "openjudge-2753";

pub struct Judge {
    pub name: &'static str,
    /// Its IDs begin with this and a dash.
    prefix: &'static str,
    problems: &'static str,
}

/// The default problem is the very first, so plain `maze` looks at no other.
#[rustfmt::skip]
pub const JUDGES: &[Judge] = &[
    Judge { name: "OpenJudge (NOI)", prefix: "openjudge", problems: include_str!("catalog/openjudge.txt") },
    Judge { name: "AcWing", prefix: "acwing", problems: include_str!("catalog/acwing.txt") },
    Judge { name: "AtCoder", prefix: "atcoder", problems: include_str!("catalog/atcoder.txt") },
    Judge { name: "Baekjoon", prefix: "boj", problems: include_str!("catalog/boj.txt") },
    Judge { name: "Bailian 百练", prefix: "bailian", problems: include_str!("catalog/bailian.txt") },
    Judge { name: "CS101 (OpenJudge)", prefix: "cs101", problems: include_str!("catalog/cs101.txt") },
    Judge { name: "CSES", prefix: "cses", problems: include_str!("catalog/cses.txt") },
    Judge { name: "HDU", prefix: "hdu", problems: include_str!("catalog/hdu.txt") },
    Judge { name: "Kattis", prefix: "kattis", problems: include_str!("catalog/kattis.txt") },
    Judge { name: "Luogu 洛谷", prefix: "luogu", problems: include_str!("catalog/luogu.txt") },
    Judge { name: "POJ", prefix: "poj", problems: include_str!("catalog/poj.txt") },
    Judge { name: "SPOJ", prefix: "spoj", problems: include_str!("catalog/spoj.txt") },
    Judge { name: "UVa", prefix: "uva", problems: include_str!("catalog/uva.txt") },
    Judge { name: "YBT 一本通", prefix: "ybt", problems: include_str!("catalog/ybt.txt") },
];

impl Judge {
    pub fn has(&self, id: &str) -> bool {
        id.split('-').next() == Some(self.prefix)
    }
}

/// A problem, as one of its judges sets it.
pub struct BuiltIn {
    pub id: &'static str,
    /// All its IDs. The first is the one under which the catalog and the samples have it.
    ids: &'static str,
    text: &'static str,
}

impl BuiltIn {
    pub fn settings(&self) -> Result<Settings> {
        let lines: Vec<&str> = self.own_lines().collect();
        Settings::parse(self.id, &lines.join("\n"))
    }

    /// Its copies on other judges.
    pub fn other_ids(&self) -> Vec<&'static str> {
        self.ids.split(' ').filter(|&id| id != self.id).collect()
    }

    /// The ID of which this is a copy, or else its own.
    pub fn original_id(&self) -> &'static str {
        self.ids.split(' ').next().unwrap_or(self.id)
    }

    /// What we could not find out from copies of the statement.
    pub fn unconfirmed(&self) -> impl Iterator<Item = &'static str> {
        self.own_lines().filter_map(|line| line.strip_prefix("# unconfirmed: "))
    }

    fn own_lines(&self) -> impl Iterator<Item = &'static str> {
        self.text.lines().filter_map(|line| line_for(self.id, line))
    }
}

/// The line without its `[ID ID]`, or `None` if it belongs to other IDs.
fn line_for<'a>(id: &str, line: &'a str) -> Option<&'a str> {
    let Some(rest) = line.strip_prefix('[') else { return Some(line) };
    let (owners, line) = rest.split_once("] ")?;
    if owners.split(' ').any(|owner| owner == id) { Some(line) } else { None }
}

/// One for each ID. None is parsed until its `settings` are asked for.
pub fn built_ins() -> impl Iterator<Item = BuiltIn> {
    let sections = JUDGES.iter().flat_map(|judge| judge.problems.split("== "));
    let problems = sections.filter_map(|section| section.split_once('\n'));
    problems.flat_map(|(first_line, text)| copies(first_line, text))
}

/// The problem of one section, once for each ID in its first line.
fn copies(first_line: &'static str, text: &'static str) -> impl Iterator<Item = BuiltIn> {
    let ids = first_line.trim_end();
    ids.split(' ').map(move |id| BuiltIn { id, ids, text })
}

pub fn built_in(id: &str) -> Option<BuiltIn> {
    built_ins().find(|problem| problem.id.eq_ignore_ascii_case(id))
}
