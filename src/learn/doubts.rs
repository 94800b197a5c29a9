//! Asks what the samples leave open, as questions that the problem's statement answers.

use super::evidence::Evidence;
use crate::problem::{KEYS, Problem, describe};
use std::collections::HashSet;

const MAX_QUESTIONS: usize = 3;
/// With fewer different outputs than this, a rule that the samples do not show is quite likely.
const CONVINCING_SAMPLES: usize = 5;

const ABOUT_NO_ROUTE: &str =
    "may there be no route? If so, add `--otherwise TEXT` with what to print then";
const ABOUT_STATEMENT: &str = "so few samples can fit by accident. Does the statement agree with \
    the file's comment? If not, add `--answer` or another flag";

/// The likeliest come first, as `alternatives` does.
pub fn questions(evidence: &Evidence<'_>, best: &Problem, alternatives: &[Problem]) -> Vec<String> {
    let mut questions = Vec::new();
    if best.has_goal() && !best.settings().has("otherwise") {
        questions.push(ABOUT_NO_ROUTE.into());
    }
    let mut asked_keys = Vec::new();
    for other in alternatives {
        let differs = |key: &&str| !best.settings().texts(key).eq(other.settings().texts(key));
        let keys: Vec<_> = KEYS.iter().map(|key| key.name).filter(differs).collect();
        // A route is as long in one direction as in the other.
        let is_reversed = keys == ["from", "to"] && best.format().starts == other.format().goals;
        if !is_reversed && !keys.iter().any(|key| asked_keys.contains(key)) {
            questions.extend(question(best, other, &keys));
            asked_keys.extend(keys);
        }
    }
    let outputs: HashSet<_> = evidence.examples.iter().map(|it| it.output.trim()).collect();
    if outputs.len() < CONVINCING_SAMPLES {
        questions.truncate(MAX_QUESTIONS - 1);
        questions.push(ABOUT_STATEMENT.into());
    }
    questions.truncate(MAX_QUESTIONS);
    questions
}

/// Asks about the first thing that `maze problems` would say differently of the other problem.
/// `keys` are those in which the two differ.
fn question(best: &Problem, other: &Problem, keys: &[&str]) -> Option<String> {
    let ours = describe(best);
    let (label, text) = describe(other).into_iter().find(|line| !ours.contains(line))?;
    let question = match (keys, other.settings().text("steps")) {
        (["repeat"], _) => "may more cases follow, until the input ends".into(),
        (["steps"], "king") => "may a move be diagonal".into(),
        (["steps"], "UDLR") => "are the moves just up, down, left and right".into(),
        _ => format!("does the statement say this instead: \"{label}: {text}\""),
    };
    let mut flags = Vec::new();
    for key in keys {
        flags.extend(other.settings().texts(key).map(|value| format!("--{key} {}", quoted(value))));
    }
    (!flags.is_empty()).then(|| format!("{question}? If so, add `{}`", flags.join(" ")))
}

/// A value as it must be typed in a shell.
fn quoted(value: &str) -> String {
    let is_safe = !value.is_empty() && value.chars().all(|it| it.is_alphanumeric() || it == '-');
    if is_safe { value.into() } else { format!("'{}'", value.replace('\'', r"'\''")) }
}
