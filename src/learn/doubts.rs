//! Writes the problem file, and says what the samples leave open.
//!
//! Two problems that both fit may be one problem in other words. So an alternative counts only once an
//! input is found on which the two disagree, and that input is the sample that would settle it.

use super::learner::{Example, Learner};
use super::{Report, budget};
use crate::grid::Step;
use crate::input;
use crate::judge::tidy;
use crate::problem::{KEYS, Problem, Repeat, Settings};
use crate::stress::{Generator, Trial};
use crate::support::wording::excerpt;

const DRAWS: usize = 200;

/// The keys in which an alternative differs, the alternative, and what would settle it.
type Doubt = (Vec<&'static str>, Settings, String);

/// The file, and a sentence for each doubt.
pub fn report(
    learner: &Learner<'_>,
    best: &Problem,
    alternatives: &[Problem],
    built_ins: Vec<&'static str>,
    was_cut_short: bool,
) -> Report {
    let mut doubts: Vec<Doubt> = Vec::new();
    for alternative in alternatives.iter().take_while(|_| !learner.budget.is_spent()) {
        let differs =
            |key: &&str| !best.settings().texts(key).eq(alternative.settings().texts(key));
        let keys: Vec<_> = KEYS.iter().map(|key| key.name).filter(differs).collect();
        let is_new = doubts.iter().all(|(known, ..)| !known.iter().all(|key| keys.contains(key)));
        if is_new && let Some(input) = disagreement(learner, best, alternative) {
            let lines = String::from_utf8_lossy(&input).trim_end().replace('\n', " / ");
            doubts.push((
                keys,
                alternative.settings().clone(),
                format!("a sample such as `{}`", excerpt(&lines)),
            ));
        }
    }
    let mut settings = best.settings().clone();
    let mut doubt = |key, value: &str, sample: &str| {
        let mut other = best.settings().clone();
        other.set(key, [value]);
        doubts.push((vec![key], other, sample.into()));
    };
    if !best.format().goals.is_empty() && !settings.has("otherwise") {
        doubt("otherwise", "THE TEXT FOR NO ROUTE", "a sample that has no route");
    }
    if let Some(order) = order_of_steps(learner, best) {
        learner.set(&mut settings, "steps", &[order]);
        doubt("ties", "first", "the statement's word on several shortest routes");
    }

    let said = |settings: &Settings, keys: &[&str]| {
        let said = |key: &&str| match settings.texts(key).collect::<Vec<_>>() {
            values if values.is_empty() => format!("no `{key}`"),
            values => format!("`{key} = {}`", excerpt(&values.join("`, `"))),
        };
        keys.iter().map(said).collect::<Vec<_>>().join(" with ")
    };
    let sentence = |(keys, other, sample): &Doubt| {
        format!(
            "took {}, but {} fits too; {sample} would settle it",
            said(&settings, keys),
            said(other, keys)
        )
    };
    let mut sentences: Vec<_> = doubts.iter().map(sentence).collect();
    if was_cut_short || learner.budget.is_spent() {
        sentences.push(
            "there was no time to try every other problem; smaller samples would settle it".into(),
        );
    }
    sentences.extend(learner.budget.timeout_warning());
    Report { file: file(&settings, &doubts, &built_ins), undecided: sentences, built_ins }
}

/// An order of the steps, other than ours, that gives just the samples' routes.
fn order_of_steps(learner: &Learner<'_>, best: &Problem) -> Option<String> {
    let misses = |problem: &Problem| {
        let differs = |example: &&Example| {
            learner
                .output_of(problem, example)
                .is_none_or(|ours| tidy(&ours) != tidy(&example.output))
        };
        learner.small_examples.iter().filter(differs).count()
    };
    // One sample would agree with some order by chance.
    if !best.takes_any_route()
        || best.format().steps != Step::STRAIGHT
        || learner.known.has("steps")
        || misses(best) < 3
    {
        return None;
    }
    let orders =
        (0..256).map(|number| [6, 4, 2, 0].map(|shift| ['U', 'D', 'L', 'R'][number >> shift & 3]));
    orders.map(String::from_iter).filter(|order| "UDLR".chars().all(|it| order.contains(it))).find(
        |order| {
            let mut settings = best.settings().clone();
            settings.set("steps", [order]);
            Problem::new(settings).is_ok_and(|problem| misses(&problem) == 0)
        },
    )
}

/// A small input that one of them allows, and that the other answers differently.
fn disagreement(learner: &Learner<'_>, one: &Problem, other: &Problem) -> Option<Vec<u8>> {
    let [ours, theirs] = [one, other].map(Problem::format);
    // A mark that is missing or doubled is refused aloud, which is no disagreement.
    let must_read = (ours.repeat, &ours.layout, ours.size, ours.base)
        != (theirs.repeat, &theirs.layout, theirs.size, theirs.base);
    let mut generators = [one, other].map(|problem| Generator::new(problem, 1));
    (0..DRAWS).find_map(|draw| {
        learner.budget.spend(4, budget::PER_CANDIDATE);
        let (generator, reader) = (&mut generators[draw % 2], [other, one][draw % 2]);
        let cases =
            if generator.problem.format().repeat == Repeat::Once { 1 } else { 1 + draw / 2 % 2 };
        let drafts =
            (0..cases).map(|_| generator.random_maze(2 + draw / 25).ok()).collect::<Option<_>>()?;
        let trial = Trial::unchecked(generator.problem, drafts).ok()?;
        let disagrees = match input::answers_to(&trial.input, reader) {
            Ok(answers) => trial.checker(generator.problem).fault_in(&answers).is_some(),
            Err(_) => must_read,
        };
        disagrees.then_some(trial.input)
    })
}

/// Each alternative stands, as a comment, beside the first key in which it differs.
fn file(settings: &Settings, doubts: &[Doubt], built_ins: &[&str]) -> String {
    let mut file = String::new();
    if !built_ins.is_empty() {
        file += &format!("# These built-in problems fit too: {}\n", built_ins.join(", "));
    }
    for key in KEYS {
        file += &settings.lines_of(key.name).unwrap_or_default();
        for (keys, other, _) in doubts.iter().filter(|(keys, ..)| keys[0] == key.name) {
            file += "# Undecided. It could also be:\n";
            for key in keys {
                let lines = other.lines_of(key).ok().filter(|lines| !lines.is_empty());
                let default = other
                    .texts(key)
                    .next()
                    .map_or(format!("(no `{key}`)"), |value| format!("{key} = {value}"));
                file.extend(lines.unwrap_or(default).lines().map(|line| format!("# {line}\n")));
            }
        }
    }
    if !settings.has("sides") && !settings.has("size") {
        file += "# Samples do not show the judge's limits. Fill in the sizes, for `maze stress`:\n# sides = 1..40\n";
    }
    file
}
