//! Which problem `maze stress` tests. With `--generator`, that may be one that we know nothing of.

use crate::cli::arguments::Arguments;
use crate::cli::options;
use crate::problem::{KEYS, Key, Problem, Settings, Topic};
use crate::support::error::{Error, Result};

pub fn chosen_by(arguments: &Arguments) -> Result<Problem> {
    if !arguments.has("--generator") {
        return options::problem(arguments);
    }
    refuse_options_that_shape_inputs(arguments)?;

    let describing_keys = options::maze_options(&[Topic::Reading, Topic::Answering]);
    let is_described = describing_keys.iter().any(|key| is_given(key, arguments));
    let has_other_judge = arguments.has("--against") || arguments.has("--checker");
    if is_described || !has_other_judge {
        return options::problem(arguments);
    }
    // We neither make the input nor answer it, so it may be anything.
    let mut settings = Settings::new("your generator");
    settings.set("answer", ["{reference}"]);
    options::adjusted(settings, arguments)
}

fn refuse_options_that_shape_inputs(arguments: &Arguments) -> Result<()> {
    for key in KEYS.iter() {
        let shapes_inputs = matches!(key.topic, Topic::Writing | Topic::Constraints);
        if shapes_inputs && is_given(key, arguments) {
            let message = format!("--{} does not apply: --generator makes the inputs", key.name);
            return Err(Error::new(message));
        }
    }
    Ok(())
}

fn is_given(key: &Key, arguments: &Arguments) -> bool {
    arguments.has(&format!("--{}", key.name))
}
