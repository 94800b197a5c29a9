//! From an ID to its problem, or to the IDs that were probably meant.

use super::{PROBLEMS, Problem};
use crate::error::{Error, Result};

const MOST_TYPOS: usize = 3;

pub fn find(id: &str) -> Result<Problem> {
    let typed = id.to_lowercase();
    if let Some(&problem) = PROBLEMS.iter().find(|problem| problem.ids.contains(&&*typed)) {
        return Ok(problem);
    }
    let mut near = Vec::new();
    for problem in PROBLEMS {
        for &known in problem.ids {
            let is_part = known.contains(&typed) || problem.title.to_lowercase() == typed;
            let shares_number = known
                .rsplit('-')
                .next()
                .is_some_and(|number| number.len() > 1 && typed.ends_with(number));
            near.push((if is_part || shares_number { 0 } else { typos(&typed, known) }, known));
        }
    }
    let fewest = near.iter().map(|&(typos, _)| typos).min();
    near.retain(|&(typos, _)| Some(typos) == fewest && typos <= MOST_TYPOS);
    let names: Vec<&str> = near.into_iter().map(|(_, known)| known).collect();
    let question = if names.is_empty() {
        String::new()
    } else {
        format!("did you mean {}? ", names.join(" or "))
    };
    Err(Error::new(format!("there is no problem {id:?}"))
        .hint(format!("{question}`maze problems` lists them all")))
}

/// The edit distance.
fn typos(typed: &str, known: &str) -> usize {
    let mut row: Vec<usize> = (0..=known.len()).collect();
    for typed_byte in typed.bytes() {
        let mut diagonal = row[0];
        row[0] += 1;
        for (index, known_byte) in known.bytes().enumerate() {
            let replaced = diagonal + usize::from(typed_byte != known_byte);
            diagonal = row[index + 1];
            row[index + 1] = replaced.min(diagonal + 1).min(row[index] + 1);
        }
    }
    row[known.len()]
}
