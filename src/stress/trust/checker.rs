//! Tries a checker on outputs whose verdict is known.
//!
//! That catches one that always exits with 0, does not parse, follows another judge's convention,
//! or wants its arguments in another order.

use crate::judge::{Decision, Oracle, Program, Sample};
use crate::stress::reference::{Fault, fault_in_ending};
use crate::stress::source::Source;
use crate::support::error::Result;
use crate::support::wording::excerpt;

/// The first inputs are tiny, and may have an answer such as "NO". So we choose among this many.
const CANDIDATES: usize = 8;
/// No length, count or coordinate in a sample is this large, and yet it fits an `int`.
const JUNK_NUMBER: &str = "987654321";
const JUNK_WORD: &str = "junk";

/// An input, with a right answer if we know one.
struct Example {
    input: Vec<u8>,
    answer: Option<String>,
}

impl Example {
    /// The checker gets an empty file in place of an unknown answer.
    fn answer_text(&self) -> &str {
        self.answer.as_deref().unwrap_or_default()
    }

    fn words_in_answer(&self) -> Option<usize> {
        self.answer.as_ref().map(|answer| answer.split_whitespace().count())
    }
}

/// For `maze test`.
pub fn try_checker_on_samples(checker: &Program<'_>, samples: &[Sample]) -> Result<()> {
    // A sample with an answer file comes before one without.
    let mut samples: Vec<&Sample> = samples.iter().collect();
    samples.sort_by_key(|sample| !sample.has_answer());

    let mut examples = Vec::new();
    for sample in samples {
        let needs_answer = false;
        if let Ok((input, answer)) = sample.read(needs_answer)? {
            examples.push(Example { input, answer: sample.has_answer().then_some(answer) });
        }
        if examples.len() == CANDIDATES {
            break;
        }
    }
    try_checker(checker, &examples)
}

/// For `maze stress`.
pub fn try_checker_on_inputs(
    checker: &Program<'_>,
    oracle: Oracle<'_>,
    inputs: &dyn Source,
) -> Result<()> {
    let mut preview = inputs.preview();
    let mut examples = Vec::new();
    while examples.len() < CANDIDATES
        && let Some(trial) = preview.next_trial()?
    {
        let Some(reference) = oracle.reference() else {
            let answer = oracle.has_own_answer().then_some(trial.expected);
            examples.push(Example { input: trial.input, answer });
            continue;
        };
        let run = reference.run(&trial.input, trial.expected.len())?;
        match fault_in_ending(&run) {
            None => examples.push(Example { input: trial.input, answer: Some(run.stdout) }),
            Some(Fault::OverLimit) => preview.avoid_larger_than(&trial),
            Some(Fault::Refused) => {}
            // The search will end here too, and report the crash.
            Some(_) => break,
        }
    }
    try_checker(checker, &examples)
}

fn try_checker(checker: &Program<'_>, examples: &[Example]) -> Result<()> {
    // The longest answer gives a checker the most to get wrong. With no example, nothing is judged.
    let Some(example) = examples.iter().max_by_key(|example| example.words_in_answer()) else {
        return Ok(());
    };
    if let Some(answer) = &example.answer {
        checker.require_acceptance(&example.input, answer)?;
    }
    try_junk(checker, example)?;
    try_order_of_arguments(checker, example)
}

/// Gives the checker junk until it rejects some. Many checkers crash on what they cannot parse.
/// That tells us nothing, so the next junk looks more like an answer.
fn try_junk(checker: &Program<'_>, example: &Example) -> Result<()> {
    let answer = example.answer_text();
    let mut outputs = vec![format!("{JUNK_NUMBER} {JUNK_WORD}\n"), format!("{JUNK_NUMBER}\n")];
    if !answer.trim().is_empty() {
        outputs.insert(0, String::new());
        outputs.push(junk_shaped_like(answer));
    } else if checker.ask_checker(&example.input, "", answer)?.decision == Decision::Rejects {
        // Here an empty output may be right, so to accept it would have been no fault.
        return Ok(());
    }

    for output in outputs {
        let reply = checker.ask_checker(&example.input, &output, answer)?;
        match reply.decision {
            Decision::Rejects => break,
            Decision::BreaksDown => {}
            Decision::Accepts | Decision::OtherConvention(_) => {
                return Err(reply.distrust(&in_words(&output)));
            }
        }
    }
    Ok(())
}

/// As many lines and words as the answer has, each word a junk number.
fn junk_shaped_like(answer: &str) -> String {
    let mut junk = String::new();
    for line in answer.lines() {
        let words = vec![JUNK_NUMBER; line.split_whitespace().count()];
        junk += &words.join(" ");
        junk.push('\n');
    }
    junk
}

fn in_words(output: &str) -> String {
    match output.lines().next() {
        Some(line) => format!("the output `{}`", excerpt(line)),
        None => "an empty output".into(),
    }
}

/// HUSTOJ's checkers take `INPUT ANSWER OUTPUT`. Such a one may pass the trials above, and then
/// check our route in place of the solution's. It gives itself away if it notices damage at the end
/// of the answer, and not the same damage in the output.
fn try_order_of_arguments(checker: &Program<'_>, example: &Example) -> Result<()> {
    let answer = example.answer_text();
    let all_but_last_word =
        answer.trim_end().trim_end_matches(|symbol: char| !symbol.is_whitespace());
    if all_but_last_word.trim().is_empty() {
        return Ok(());
    }
    let damaged = format!("{all_but_last_word}{JUNK_WORD}\n");

    let on_damaged_output = checker.ask_checker(&example.input, &damaged, answer)?;
    if on_damaged_output.decision != Decision::Accepts {
        return Ok(());
    }
    let on_damaged_answer = checker.ask_checker(&example.input, answer, &damaged)?;
    if on_damaged_answer.decision == Decision::Accepts {
        return Ok(());
    }
    Err(on_damaged_output
        .distrust("junk at the end of an output, as if OUTPUT and ANSWER swapped places"))
}
