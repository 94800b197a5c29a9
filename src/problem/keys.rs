//! The keys of a problem file. Each is also a flag, on the commands that its topic affects.

use Topic::*;

/// A group of keys. Each command lists the groups that it takes as flags.
#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Title,
    /// How a maze is written down.
    Reading,
    /// What only matters when we write one.
    Writing,
    /// What is asked of it.
    Answering,
    /// How a solution is judged.
    Judging,
    /// Which mazes the judge may send.
    Constraints,
    /// What holds of the judge's mazes whatever their size, so that `maze gen` keeps to it too.
    Contents,
}

impl Topic {
    pub const ALL: &[Topic] = &[Title, Reading, Writing, Answering, Judging, Constraints, Contents];
}

pub struct Key {
    pub name: &'static str,
    pub topic: Topic,
    /// `None` if there is no default, or if it depends on other keys.
    pub default: Option<&'static str>,
    /// For `--help`: what a value looks like, and what it means.
    pub value: &'static str,
    pub meaning: &'static str,
}

impl Key {
    pub fn named(name: &str) -> Option<&'static Key> {
        KEYS.iter().find(|key| key.name == name)
    }

    pub fn may_repeat(&self) -> bool {
        matches!(self.name, "marks" | "cost" | "from" | "to" | "answer" | "otherwise" | "promise")
    }
}

const fn key(
    topic: Topic,
    name: &'static str,
    default: Option<&'static str>,
    value: &'static str,
    meaning: &'static str,
) -> Key {
    Key { name, topic, default, value, meaning }
}

/// In the order in which a file is printed.
#[rustfmt::skip]
pub const KEYS: &[Key] = &[
    key(Title, "title", Some(""), "TEXT", "the problem's name"),
    key(Reading, "repeat", Some("once"), "HOW", "once, counted, until-zeros or until-end"),
    key(Reading, "input", Some("rows cols / grid"), "WORDS", "the layout of one case"),
    key(Reading, "list", None, "WORDS", "one line of the input's list, such as `row col`"),
    key(Reading, "listed", None, "open|wall", "what the listed cells are, if there is no grid"),
    key(Reading, "size", None, "ROWSxCOLS", "the size, if the input has none"),
    key(Reading, "base", Some("0"), "0|1", "whether coordinates in the input count from 0 or 1"),
    key(Reading, "open", Some("."), "CHARS", "characters of open cells"),
    key(Reading, "wall", Some("#"), "CHARS", "characters of walls"),
    key(Reading, "marks", None, "'CHARS COUNT'", "other open cells: `K 1`, `F 0..4`, `x any`, `AB pair`"),
    key(Reading, "numbers", None, "LOW..HIGH", "every cell is a number, and so are walls and marks"),
    key(Writing, "spaced", Some("no"), "yes|no", "write blanks between cells"),
    key(Writing, "layer-gap", None, "yes|no", "write a blank line after each layer"),
    key(Writing, "case-gap", Some("no"), "yes|no", "write a blank line between cases"),
    key(Reading, "from", None, "END", "the start: ROW,COL from 0, a mark such as S, `every S`, `some S`, top, border, ..."),
    key(Reading, "to", None, "END", "the goal, likewise, or all; both flags may be repeated"),
    key(Reading, "cost", None, "'CHARS N'", "entering these takes N moves; or number, or climb"),
    key(Reading, "breaks", None, "N|MIN..MAX", "how many times a route may enter a wall"),
    key(Reading, "keys", None, "'KEYS DOORS'", "such as `a-f A-F`: a door opens once its key is held"),
    key(Reading, "fire", None, "CHARS", "fire spreads from these, a cell each move"),
    key(Reading, "fireproof", None, "CHARS", "fire does not enter these"),
    key(Reading, "portals", None, "CHARS", "entering one puts you on its twin"),
    key(Reading, "jumps", None, "CHARS", "one move leads to any cell with the same character"),
    key(Answering, "steps", Some("UDLR"), "STEPS", "some of UDLR, or king, or knight"),
    key(Answering, "answer", Some("{cells}"), "LINE", "a line of output, such as `Case {case}: {moves}`"),
    key(Answering, "otherwise", Some("-1"), "LINE", "a line of output when there is no route"),
    key(Judging, "ties", Some("any"), "any|first", "which shortest routes are right"),
    key(Judging, "shortest", Some("yes"), "yes|no", "with no, a longer route is right too"),
    key(Judging, "compare", Some("lines"), "lines|tokens", "with tokens, all whitespace is alike"),
    key(Constraints, "sides", None, "MIN..MAX", "how many rows, columns and layers the judge may send"),
    key(Constraints, "rows", None, "MIN..MAX", "the same, for the rows alone"),
    key(Constraints, "cols", None, "MIN..MAX", "for the columns alone"),
    key(Constraints, "layers", None, "MIN..MAX", "for the layers alone"),
    key(Constraints, "most-cases", None, "N", "the most cases in one input"),
    key(Constraints, "limit-range", None, "MIN..MAX", "the values of `limit` in the input"),
    key(Contents, "count-range", None, "MIN..MAX", "the values of `count` in the input"),
    key(Contents, "promise", None, "'{NAME} RANGE'", "what holds of every case, such as `{regions} 2..`"),
    key(Constraints, "solvable", None, "HOW", "is there a route: maybe, always, or uniquely (one shortest)"),
    key(Constraints, "open-ends", Some("yes"), "WHICH", "which ends are never walls: yes (both), start, goal or no"),
    key(Constraints, "distinct-ends", Some("no"), "yes|no", "no start is a goal"),
    key(Writing, "walled", Some("no"), "yes|no", "a wall runs all round"),
    key(Judging, "time-limit", Some("2"), "SECONDS", "processor time for each input"),
    key(Judging, "memory-limit", None, "MB", "for each input"),
    key(Judging, "files", None, "'IN OUT'", "the judge uses these files, and not stdin and stdout"),
    key(Judging, "confirmed-limits", Some("yes"), "yes|no", "with no, a run that is somewhat over them gets no verdict"),
    key(Judging, "judge", None, "NAME", "whose allowances Java and Python get, such as baekjoon"),
];

// These flags are not keys of a file, but `--help` lists them in the same way.
#[rustfmt::skip]
pub const PROBLEM: Key = key(Title, "problem", Some(super::DEFAULT_ID), "ID|FILE", "a built-in problem or a problem file");
#[rustfmt::skip]
pub const SHORTHANDS: &[Key] = &[
    key(Answering, "count", None, "cells|moves", "cells includes both ends; moves is one less"),
    key(Answering, "unreachable", None, "TEXT", "like --otherwise, but printed exactly as typed"),
];
