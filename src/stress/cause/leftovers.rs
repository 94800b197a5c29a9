//! A program that does not clear its state between the cases of one input.

use super::prober::{ENOUGH_PROBES, Prober};
use crate::judge::{Ending, tidy};
use crate::stress::trial::Trial;

/// How many longer inputs to try, and how many of them must show the mistake too.
const LONGER_INPUTS: usize = 8;
const CONFIRMATIONS: usize = 2;

/// Each case is right alone. In one input, the first is still right but a later one is wrong.
pub fn leftover_state(prober: &Prober<'_>) -> Option<String> {
    if !prober.has_ended() || prober.failing.cases.len() < 2 {
        return None;
    }
    let is_proven = fails_only_together(prober, prober.failing)
        && prober.passes_all(prober.probes().take(ENOUGH_PROBES))
        && recurs_with_one_more_case(prober);
    if !is_proven {
        return None;
    }
    Some("something is left over from one case to the next; clear the visited array, the queue and the counts for each case.".into())
}

fn recurs_with_one_more_case(prober: &Prober<'_>) -> bool {
    let mut confirmations = 0;
    for probe in prober.probes().take(LONGER_INPUTS) {
        let mut cases = prober.failing.cases.clone();
        cases.extend_from_slice(&probe.cases);
        let Some(longer) = prober.trial(cases) else { continue };
        if fails_only_together(prober, &longer) {
            confirmations += 1;
        }
        if confirmations == CONFIRMATIONS {
            return true;
        }
    }
    false
}

fn fails_only_together(prober: &Prober<'_>, trial: &Trial) -> bool {
    let mut singles = Vec::new();
    for case in &trial.cases {
        let Some(single) = prober.trial(vec![case.clone()]) else { return false };
        singles.push(single);
    }
    let Some(run) = prober.run_on(trial) else { return false };
    let has_crashed = matches!(run.ending, Ending::Crashed(_));
    let goes_wrong = has_crashed || has_later_wrong_answer(&tidy(&run.stdout), &singles);
    goes_wrong && prober.fails(trial) && singles.iter().all(|single| prober.passes(single))
}

/// `singles` has each case of the input as an input of its own.
fn has_later_wrong_answer(output: &str, singles: &[Trial]) -> bool {
    let first_answer = tidy(&singles[0].expected) + "\n";
    // Calling every case "Case 1", or stopping after the first, are other mistakes.
    let single_answers: String = singles.iter().map(|single| single.expected.as_str()).collect();
    let only_misnumbers = output == tidy(&single_answers);
    let stops_early = output.lines().count() < singles.len();
    output.starts_with(&first_answer) && !only_misnumbers && !stops_early
}
