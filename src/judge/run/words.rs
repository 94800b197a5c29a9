//! The words of a command, from our own text or from an environment variable such as `CXX`.

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

pub fn split(text: &str) -> Vec<String> {
    text.split_whitespace().map(String::from).collect()
}

/// The words of an environment variable, or of `default` if it is unset or blank.
pub fn from_variable(variable: &str, default: &str) -> Vec<String> {
    let value = match env::var(variable) {
        Ok(value) if !value.trim().is_empty() => value,
        _ => default.to_string(),
    };
    // A path such as `C:\Program Files\gcc.exe` is one word.
    if Path::new(&value).is_file() { vec![value] } else { split(&value) }
}

/// The first word is the program, and the others are its arguments. It gets no input.
pub fn to_command(words: &[String]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(Stdio::null());
    command
}

/// The command as one line, to show to the user.
pub fn to_line(command: &Command) -> String {
    let mut words = vec![command.get_program().to_string_lossy()];
    for argument in command.get_args() {
        words.push(argument.to_string_lossy());
    }
    words.join(" ")
}
