//! `maze test`: judges a solver on a folder of samples.
//!
//! Our own solver runs on every case too. If a case fails and we too disagree with its answer file,
//! then the file or the chosen problem is the likelier culprit, and a note says so.

use super::arguments::Arguments;
use super::{Command, options, reference, report};
use crate::input;
use crate::judge::{self, Build, Checker, Peaks, Program, Run, Sample, Verdict, Workspace};
use crate::problem::Problem;
use crate::problem::Topic;
use crate::stress;
use crate::support::error::{Error, Result};
use crate::support::wording::excerpt;
use std::io::Write;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "test",
    help: include_str!("help/test.txt"),
    flags: &["--checker"],
    topics: &[Topic::Reading, Topic::Answering, Topic::Judging],
    run,
};

fn run(mut arguments: Arguments, out: &mut dyn Write) -> Result<ExitCode> {
    let problem = options::problem(&arguments)?;
    let command = arguments.solution()?;
    let folder = arguments
        .file()
        .map_err(|error| error.hint("a command goes after --, as in `maze test DIR -- ./a.out`"))?
        .ok_or(Error::new("`maze test` needs a folder of cases"))?;
    if command.is_none() {
        reference::require_own_answer(&problem)?;
    }
    let samples = judge::samples_in(&folder)?;
    // Our own solver needs no temporary folder.
    let workspace =
        (command.is_some() || arguments.has("--checker")).then(Workspace::new).transpose()?;
    let (mut program, mut checker) = (None, None);
    if let Some(workspace) = &workspace {
        checker =
            reference::build("--checker", &arguments, &problem, workspace)?.map(|it| it.program);
        if let Some(words) = command {
            let Some(build) = report::compile(words, &problem, workspace, out)? else {
                return Ok(ExitCode::FAILURE);
            };
            program = Some(build);
        }
    }
    let (mut passed, mut peaks) = (0, Peaks::default());
    for sample in &samples {
        if passes(sample, &problem, program.as_ref(), checker.as_ref(), &mut peaks, out)? {
            passed += 1;
        }
        out.flush()?;
    }
    if let Some(program) = &program {
        if passed < samples.len() {
            // A warning often names the very bug, but it is only worth reading after a failure.
            report::quote_if_any("The compiler warns", &program.warnings, out)?;
        }
        report::peaks(&peaks, program, out)?;
    }
    writeln!(out, "{passed} of {} passed", samples.len())?;
    Ok(if passed == samples.len() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Prints the verdict on one sample. With no `program`, it is our own solver that is judged.
fn passes(
    sample: &Sample,
    problem: &Problem,
    program: Option<&Build<'_>>,
    own_checker: Option<&Program<'_>>,
    peaks: &mut Peaks,
    out: &mut dyn Write,
) -> Result<bool> {
    let name = excerpt(&sample.name);
    let mut no_verdict =
        |why: String| Ok(writeln!(out, "??  {:8}  {name}: {why}", "").map(|()| false)?);
    let (input, expected) = match sample.read(own_checker.is_none())? {
        Ok(texts) => texts,
        Err(why) => return no_verdict(why),
    };
    let checker = Checker { problem, input: &input, expected: &expected };
    let solve = || input::answers_to(&input, problem);
    let time_limit = problem.limits().clock_time();
    let ours = (!problem.needs_reference()).then(|| Run::in_process(time_limit, solve));
    let theirs = program.map(|build| build.program.run(&input, expected.len())).transpose()?;
    let Some(run) = theirs.as_ref().or(ours.as_ref()) else { return Ok(false) };
    peaks.note(run);

    let failure = checker.judge_by(own_checker, run)?;
    if failure.is_some()
        && program.is_some()
        && let Some(line) = input::title_in(&input, problem.format())
    {
        let why = format!("line {line} of the input is a title, which no judge sends; remove it");
        return no_verdict(why);
    }
    let verdict = failure.as_ref().map_or(Verdict::Accepted, |failure| failure.verdict);
    writeln!(out, "{verdict:3} {:5} ms  {name}", run.time.as_millis())?;
    let cause = program.and_then(|program| stress::unread_input(problem, program, run));
    let Some(failure) = failure else {
        if let Some(cause) = cause {
            writeln!(out, "But {cause}")?;
        }
        return Ok(true);
    };
    writeln!(out, "{}", failure.reason)?;
    if verdict == Verdict::Unknown {
        return Ok(false);
    }
    if let Some(finding) = program.and_then(|it| it.checked.as_ref()?.examine(&input, None)) {
        writeln!(out, "{finding}")?;
    }
    report::quote_if_any("Stderr", &run.stderr, out)?;
    if let Some(cause) = cause {
        writeln!(out, "Likely cause: {cause}")?;
    }
    // With a checker, the problem may be any, and our own answer says nothing about it.
    let ours = ours.as_ref().filter(|_| own_checker.is_none());
    if ours.is_some()
        && let Some(maze) = checker.first_wrong_maze(&run.stdout)
    {
        report::picture(problem, &maze, out)?;
    }
    if let Some(note) = ours.and_then(|ours| disagreement(&checker, ours, program.is_none())) {
        let name = problem.name();
        writeln!(out, "note: {note}; is --problem {name} right? `maze learn` can find out")?;
    }
    Ok(false)
}

/// How our own solver disagrees with the files, if it does.
fn disagreement(checker: &Checker<'_>, ours: &Run, is_stderr_shown: bool) -> Option<String> {
    Some(match ours.stderr.lines().next() {
        Some(_) if is_stderr_shown => "maze cannot read this input".into(),
        Some(refusal) => format!("maze cannot read this input ({refusal})"),
        None => {
            let fault = checker.fault_in(&ours.stdout)?;
            format!("the answer file may be wrong: maze's own answer differs ({fault})")
        }
    })
}
