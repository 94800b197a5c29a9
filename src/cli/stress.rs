//! `maze stress`: looks for the smallest input on which a solution is wrong.

use super::arguments::Arguments;
use super::terminal::Progress;
use super::{Command, options, reference, report};
use crate::input;
use crate::judge::{self, Build, Oracle, Solution, Verdict, Workspace};
use crate::problem::{KEYS, Key, Problem, Settings, Topic};
use crate::stress::{self, Cause, Counterexample, Shrunk, Summary, Tester, Unanswered};
use crate::stress::{Generated, Inputs, Source};
use crate::support::error::{Error, Result};
use crate::support::wording::counted;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "stress",
    help: include_str!("help/stress.txt"),
    flags: &["--seed", "--cases", "--save", "--against", "--generator", "--checker"],
    topics: &[Topic::Reading, Topic::Writing, Topic::Answering, Topic::Judging, Topic::Constraints],
    run,
};

/// An input that is longer than a screen is saved, and not printed.
const SCREEN_LINES: usize = 50;
const SCREEN_BYTES: usize = 4000;

fn run(mut arguments: Arguments, out: &mut dyn Write) -> Result<ExitCode> {
    let problem = &problem_of(&arguments)?;
    let no_command = Error::new("`maze stress` needs a command after --");
    let command = arguments.solution()?.ok_or(no_command.hint("try `maze stress -- ./a.out`"))?;
    arguments.finish()?;
    let (seed, folder) = (options::seed(&arguments)?, arguments.value("--save")?);
    let cases = arguments.number("--cases")?.unwrap_or(stress::DEFAULT_INPUTS);
    if cases == 0 {
        return Err(Error::new("--cases must be at least 1"));
    }
    let own_inputs = || Inputs::new(problem, seed, cases);
    let planned = (!arguments.has("--generator")).then(own_inputs).transpose()?;
    let (largest, fewer_cases) = planned.map_or((0, None), |it| (it.largest_cells, it.fewer_cases));

    let workspace = Workspace::new()?;
    let build = |flag| reference::build(flag, &arguments, problem, &workspace);
    let (reference, generator) = (build("--against")?, build("--generator")?);
    let checker = build("--checker")?;
    if reference.is_none() && checker.is_none() {
        reference::require_own_answer(problem)?;
    }
    let Some(program) = &report::compile(command, problem, &workspace, out)? else {
        return Ok(ExitCode::FAILURE);
    };
    let inputs = || -> Result<Box<dyn Source>> {
        Ok(match &generator {
            Some(build) => Box::new(Generated::new(problem, &build.program, seed, cases)),
            None => Box::new(own_inputs()?),
        })
    };
    let reference = reference.as_ref().map(|it| it as &dyn Solution);
    let checker = checker.as_ref().map(|it| &it.program);
    let progress = Progress::new();
    let show_progress = &|text| progress.show(text);
    let tester = Tester {
        problem,
        program,
        oracle: Oracle::new(problem, reference, checker),
        show_progress,
    };

    if let Some(reference) = reference
        && let Some(silent) = stress::find_silence(reference, &mut *inputs()?)?
    {
        return blame_reference(problem, &silent, folder);
    }
    let (summary, shrunk) = stress::hunt(&tester, &mut *inputs()?)?;
    progress.show(String::new());
    if let Some(bad) = &summary.bad_reference {
        return blame_reference(problem, bad, folder);
    }
    let Some(counterexample) = &summary.counterexample else {
        let reached = summary.coverage.largest_cells;
        if reference.is_some() && reached < largest - largest / 10 {
            writeln!(out, "The reference answered cases of up to {reached} cells, not {largest}.")?;
        }
        if let Some(cases) = fewer_cases {
            writeln!(out, "A limit of 25 million cells cut `most-cases` to {cases} at full size.")?;
        }
        return show_pass(&tester, program, &summary, seed, out);
    };
    show_failure(&tester, counterexample, &program.warnings, out)?;
    let trial = &counterexample.trial;
    let origin = match trial.seed {
        Some(seed) => format!("The shortest failing input, from the seed {seed}"),
        None => format!("Found on input {} with --seed {seed}", summary.found_on),
    };
    let how_far = match shrunk {
        None => "",
        Some(Shrunk::Fully) => ", then shrunk",
        Some(Shrunk::UntilWorkLimit) => ", then partly shrunk",
        Some(Shrunk::UntilTimeLimit) => ", then shrunk until a minute had passed",
    };
    writeln!(out, "{}{origin}{how_far}.", reference::dropped_inputs(&summary))?;
    if folder.is_some() || !fits_screen(&trial.input) {
        let path = save(folder, &trial.input, Some(&trial.expected))?;
        writeln!(out, "Saved as {}, with its .out.", path.display())?;
    }
    Ok(ExitCode::FAILURE)
}

/// With a generator and someone else's verdict, and nothing that describes the input, it may be anything.
fn problem_of(arguments: &Arguments) -> Result<Problem> {
    let is_given = |key: &&Key| arguments.has(&format!("--{}", key.name));
    let shapes_inputs = |key: &&Key| matches!(key.topic, Topic::Writing | Topic::Constraints);
    if arguments.has("--generator")
        && let Some(key) = KEYS.iter().filter(shapes_inputs).find(is_given)
    {
        return Err(Error::new(format!(
            "--{} does not apply: --generator makes the inputs",
            key.name
        )));
    }
    let is_described =
        options::maze_options(&[Topic::Reading, Topic::Answering]).iter().any(is_given);
    let has_judge = arguments.has("--against") || arguments.has("--checker");
    if !arguments.has("--generator") || !has_judge || is_described {
        return options::problem(arguments);
    }
    let mut settings = Settings::new("your generator");
    settings.set("answer", ["{reference}"]);
    options::adjusted(settings, arguments)
}

fn blame_reference(problem: &Problem, bad: &Unanswered, folder: Option<&str>) -> Result<ExitCode> {
    let mut shown = String::new();
    if fits_screen(&bad.input) {
        shown = format!("Input:\n{}", String::from_utf8_lossy(&bad.input));
    }
    if folder.is_some() || shown.is_empty() {
        // With no answer that we can trust, an answer file would give a false verdict later.
        shown += &format!("The input is saved as {}.\n", save(folder, &bad.input, None)?.display());
    }
    Err(reference::error(problem, bad, &shown))
}

fn show_pass(
    tester: &Tester<'_>,
    build: &Build<'_>,
    summary: &Summary,
    seed: u64,
    out: &mut dyn Write,
) -> Result<ExitCode> {
    write!(out, "{}", reference::dropped_inputs(summary))?;
    if let Some(what) = build.missing_check {
        writeln!(out, "The check for {what} was not made: this compiler cannot build it.")?;
    }
    report::peaks(&summary.peaks, build, out)?;
    let kinds = summary.coverage.describe(tester.problem);
    let tried = format!("{} with --seed {seed}: {kinds}", counted(summary.tried, "input"));
    let Some((reason, size)) = &summary.unknown else {
        writeln!(out, "AC on {tried}.")?;
        return Ok(ExitCode::SUCCESS);
    };
    writeln!(out, "??: {reason}\nInput: {size}\nThe output was right on {tried}.")?;
    Ok(ExitCode::from(2))
}

fn show_failure(
    tester @ &Tester { problem, program, oracle, show_progress }: &Tester<'_>,
    found @ Counterexample { trial, run, failure }: &Counterexample,
    warnings: &str,
    out: &mut dyn Write,
) -> Result<()> {
    show_progress("looking for the cause".into());
    let (cause, remark) = if failure.verdict.is_sure_failure() {
        (stress::likely_cause(tester, found), program.examine(&trial.input, None))
    } else {
        (Cause::Unknown, Some("The output was right here, but a judge may give WA or RE.".into()))
    };
    show_progress(String::new());

    writeln!(out, "{}: {}", failure.verdict, failure.reason)?;
    remark.iter().try_for_each(|remark| writeln!(out, "{remark}"))?;
    if fits_screen(&trial.input) {
        write!(out, "Input:\n{}", String::from_utf8_lossy(&trial.input))?;
    } else {
        let size = stress::size_of_input(trial);
        writeln!(out, "Input: too long to print ({size}); the last line names its file")?;
    }
    if oracle.has_checker() {
        report::quote_if_any("A right answer", &trial.expected, out)?;
    } else {
        write!(out, "{}", report::quoted("Right answer", &trial.expected))?;
    }
    write!(out, "{}", report::quoted("Your answer", &run.stdout))?;
    report::quote_if_any("Stderr", &run.stderr, out)?;
    if fits_screen(&trial.input) && oracle.expects_own_answer() {
        let mazes = input::read_all(&trial.input, problem.format())?;
        mazes.iter().try_for_each(|maze| report::picture(problem, maze, out))?;
    }
    let is_unlike_reference =
        failure.verdict == Verdict::WrongAnswer && oracle.reference().is_some();
    if is_unlike_reference && !oracle.has_checker() && trial.expected.split_whitespace().count() > 1
    {
        writeln!(out, "If this problem has several right answers, judge them with --checker.")?;
    }
    report::quote_if_any("The compiler warns", warnings, out)?;
    match cause {
        Cause::Likely(advice) => Ok(writeln!(out, "Likely cause: {advice}")?),
        Cause::OutOfTime => Ok(writeln!(out, "The search for a cause ran out of time.")?),
        Cause::Unknown => Ok(()),
    }
}

fn save(folder: Option<&str>, input: &[u8], answer: Option<&str>) -> Result<PathBuf> {
    let folder = folder.map_or_else(judge::new_temporary_folder, |it| Ok(it.into()))?;
    judge::save(&folder, input, answer)
}

fn fits_screen(input: &[u8]) -> bool {
    input.len() <= SCREEN_BYTES && input.split(|&byte| byte == b'\n').count() <= SCREEN_LINES
}
