//! Asks what the samples leave open, as questions that the problem's statement answers.

use super::learner::Learner;
use crate::grid::Step;
use crate::input;
use crate::problem::{KEYS, Problem, describe};
use crate::stress::{Generator, Trial};

const MAX_QUESTIONS: usize = 3;
const MAX_ALTERNATIVES: usize = 200;
/// How many small inputs to try, to tell two problems apart.
const DRAWS: usize = 100;

/// The likeliest come first, as `alternatives` does.
pub fn questions(learner: &Learner<'_>, best: &Problem, alternatives: &[Problem]) -> Vec<String> {
    let mut questions = Vec::new();
    if best.has_goal() && !best.settings().has("otherwise") {
        questions.push(
            "may there be no route? If so, add `--otherwise TEXT` with what to print then".into(),
        );
    }
    let mut asked_keys = Vec::new();
    for other in alternatives.iter().take(MAX_ALTERNATIVES) {
        let differs = |key: &&str| !best.settings().texts(key).eq(other.settings().texts(key));
        let keys: Vec<_> = KEYS.iter().map(|key| key.name).filter(differs).collect();
        if questions.len() < MAX_QUESTIONS
            && !keys.iter().any(|key| asked_keys.contains(key))
            && disagree(best, other)
        {
            questions.extend(question(best, other, &keys));
            asked_keys.extend(keys);
        }
    }
    let warning = match learner.count_numbers() {
        0 => Some("the samples' answers hold no number, so this is a guess"),
        1 => Some("one number is all the evidence, so this is a guess"),
        2 => Some("two numbers are all the evidence, so this is a guess"),
        _ => learner.budget.is_spent().then_some("the search stopped early"),
    };
    if let Some(warning) = warning {
        questions.truncate(MAX_QUESTIONS - 1);
        questions.push(format!(
            "{warning}. Does the statement agree with the file's comment? \
             If not, add `--answer` or another flag"
        ));
    }
    questions
}

/// Asks about the first thing that `maze problems` would say differently of the other problem.
fn question(best: &Problem, other: &Problem, keys: &[&str]) -> Option<String> {
    let ours = describe(best);
    let is_news =
        |line: &(&str, String)| !ours.contains(line) && (keys != ["answer"] || line.0 == "Answer");
    let (label, text) = describe(other).into_iter().find(is_news)?;
    let question = match label {
        _ if keys == ["repeat"] => "may more cases follow, until the input ends".into(),
        _ if keys.contains(&"steps") && other.format().steps == Step::KING => {
            "may a move be diagonal".into()
        }
        _ if keys.contains(&"steps") && other.format().steps == Step::STRAIGHT => {
            "are the moves just up, down, left and right".into()
        }
        "Cells" | "Moves" => format!("are the {} {text}", label.to_lowercase()),
        "Input" => format!("does the input look like this: {text}"),
        "No route" => format!("is the answer for no route {text}"),
        _ => format!("is the {} {text}", label.to_lowercase()),
    };
    let flag = |key: &&str, value: &str| {
        let is_one_word = !value.is_empty()
            && value.chars().all(|it| it.is_ascii_alphanumeric() || "-.,".contains(it));
        if is_one_word {
            format!("--{key} {value}")
        } else {
            format!("--{key} '{}'", value.replace('\'', r"'\''"))
        }
    };
    let flags: Vec<_> = keys
        .iter()
        .flat_map(|key| other.settings().texts(key).map(move |value| flag(key, value)))
        .collect();
    (!flags.is_empty()).then(|| format!("{question}? If so, add `{}`", flags.join(" ")))
}

/// Two problems that both fit may be one problem in other words. They are not, if `one` cannot give
/// the answers of `other` to some small input.
fn disagree(one: &Problem, other: &Problem) -> bool {
    let mut generator = Generator::new(other, 1);
    (0..DRAWS).any(|draw| {
        let cases = generator.most_cases().min(2);
        let mazes = (0..cases).flat_map(|_| generator.random_maze(3 + draw / 16)).collect();
        Trial::unchecked(other, mazes).is_ok_and(|trial| {
            input::answers_to(&trial.input, one)
                .map_or(true, |ours| trial.checker(other).fault_in(&ours).is_some())
        })
    })
}
