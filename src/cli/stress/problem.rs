//! Which problem `maze stress` tests. With `--generator`, that may be one that we know nothing of.

use crate::cli::arguments::Arguments;
use crate::cli::options;
use crate::problem::{KEYS, Key, Problem, Settings, Topic};
use crate::stress::LimitsAre;
use crate::support::error::{Error, Result};

pub fn chosen_by(arguments: &Arguments) -> Result<Problem> {
    if !arguments.has("--generator") {
        return options::problem(arguments);
    }
    refuse_options_of(Topic::Writing, "--generator makes the inputs", arguments)?;

    let describing_keys = options::maze_options(&[Topic::Reading, Topic::Answering]);
    let is_described = describing_keys.iter().any(|key| is_given(key, arguments));
    let has_other_judge = arguments.has("--against") || arguments.has("--checker");
    if is_described || !has_other_judge {
        return options::problem(arguments);
    }
    // We neither make the input nor answer it, so it may be anything.
    for topic in [Topic::Constraints, Topic::Contents] {
        refuse_options_of(topic, "no option describes the input", arguments)?;
    }
    let mut settings = Settings::new("your generator");
    settings.set("answer", ["{reference}"]);
    options::adjusted(settings, arguments)
}

/// Whether the problem's limits, such as `sides`, bind the user's generator.
pub fn limits_for_generator(problem: &Problem, arguments: &Arguments) -> LimitsAre {
    let limiting_keys = options::maze_options(&[Topic::Constraints, Topic::Contents]);
    // These keys include `--problem`, so without any of them the limits are just our defaults.
    let has_chosen_limits = limiting_keys.iter().any(|key| is_given(key, arguments));
    if !has_chosen_limits {
        return if problem.needs_reference() { LimitsAre::Unknown } else { LimitsAre::Assumed };
    }
    // A file may hold only `answer = {reference}` and the limits on time and memory.
    let input_keys = options::maze_options(&[Topic::Reading, Topic::Constraints, Topic::Contents]);
    let describes_input = input_keys.iter().any(|key| problem.settings().has(key.name));
    if problem.needs_reference() && !describes_input {
        return LimitsAre::Unknown;
    }
    LimitsAre::Described
}

fn refuse_options_of(topic: Topic, reason: &str, arguments: &Arguments) -> Result<()> {
    for key in KEYS.iter() {
        if key.topic == topic && is_given(key, arguments) {
            return Err(Error::new(format!("--{} does not apply: {reason}", key.name)));
        }
    }
    Ok(())
}

fn is_given(key: &Key, arguments: &Arguments) -> bool {
    arguments.has(&format!("--{}", key.name))
}
