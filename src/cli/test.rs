//! `maze test`: judges a solver on a folder of samples.
//!
//! Our own solver runs on every case too. If a case fails and we too disagree with its answer file,
//! then the file or the chosen problem is the likelier culprit, and a note says so.

use super::arguments::Arguments;
use super::{Command, options, reference, report};
use crate::input;
use crate::judge::{self, Build, Checker, Peaks, Program, Run, Sample, Verdict, Workspace};
use crate::problem::{Problem, Topic};
use crate::stress::{self, Solution};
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
    let hint = "a command goes after --, as in `maze test DIR -- ./a.out`";
    let folder = arguments.file().map_err(|error| error.hint(hint))?;
    let folder = folder.ok_or(Error::new("`maze test` needs a folder of cases"))?;
    if command.is_none() {
        reference::require_own_answer(&problem)?;
    }
    let samples = judge::samples_in(&folder)?;
    // Our own solver needs no temporary folder.
    let needs_workspace = command.is_some() || arguments.has("--checker");
    let workspace = needs_workspace.then(Workspace::new).transpose()?;
    let (mut program, mut checker) = (None, None);
    if let Some(workspace) = &workspace {
        checker = reference::build("--checker", &arguments, &problem, workspace)?;
        if let Some(words) = command {
            program = report::compile(words, &problem, workspace, out)?;
            if program.is_none() {
                return Ok(ExitCode::FAILURE);
            }
        }
    }
    let (program, checker) = (program.as_ref(), checker.as_ref().map(|it| &it.program));
    let (mut passed, mut peaks) = (0, Peaks::default());
    for sample in &samples {
        passed += usize::from(passes(sample, &problem, program, checker, &mut peaks, out)?);
        out.flush()?;
    }
    if let Some(program) = program {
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
    let mut no_verdict = |why| Ok(writeln!(out, "{:14}{name}: {why}", "??").map(|()| false)?);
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
        cause.iter().try_for_each(|cause| writeln!(out, "But {cause}"))?;
        return Ok(true);
    };
    writeln!(out, "{}", failure.reason)?;
    if verdict == Verdict::Unknown {
        return Ok(false);
    }
    if let Some(finding) = program.and_then(|it| it.examine(&input, None)) {
        writeln!(out, "{finding}")?;
    }
    report::quote_if_any("Stderr", &run.stderr, out)?;
    if let Some(cause) = cause {
        writeln!(out, "Likely cause: {cause}")?;
    }
    // With a checker, the problem may be any, and our own answer says nothing about it.
    let Some(ours) = ours.as_ref().filter(|_| own_checker.is_none()) else { return Ok(false) };
    if let Some(maze) = checker.first_wrong_maze(&run.stdout) {
        report::picture(problem, &maze, out)?;
    }
    let note = match (ours.stderr.lines().next(), checker.fault_in(&ours.stdout)) {
        // Its reason is shown above, as the run's stderr.
        (Some(_), _) if program.is_none() => "maze cannot read this input".into(),
        (Some(refusal), _) => format!("maze cannot read this input ({refusal})"),
        (None, Some(fault)) => format!("the answer file may be wrong: maze's differs ({fault})"),
        (None, None) => return Ok(false),
    };
    let name = problem.name();
    writeln!(out, "note: {note}; is --problem {name} right? `maze learn` can find out")?;
    Ok(false)
}
