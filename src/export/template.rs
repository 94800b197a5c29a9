//! The template language: `{{name}}` is a value, and these lines choose what is kept.
//!
//! ```text
//!   @if fact other-fact      true if any of the facts holds; blocks may nest
//!   @else
//!   @end
//! ```

/// Values go in once and are not looked at again, so a user's text cannot act as template text.
pub fn render(
    template: &str,
    holds: impl Fn(&str) -> bool,
    value: impl Fn(&str) -> String,
) -> String {
    let mut program = String::new();
    let mut conditions = Vec::new();
    for line in template.lines() {
        if let Some(facts) = line.strip_prefix("@if ") {
            conditions.push(facts.split(' ').any(&holds));
        } else if line == "@else" {
            let was_true = conditions.pop() == Some(true);
            conditions.push(!was_true);
        } else if line == "@end" {
            conditions.pop();
        } else if !conditions.contains(&false) {
            let mut rest = line;
            while let Some((before, after)) = rest.split_once("{{")
                && let Some((name, after)) = after.split_once("}}")
            {
                program.extend([before, &value(name)]);
                rest = after;
            }
            program.extend([rest, "\n"]);
        }
    }
    program
}
