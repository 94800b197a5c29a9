//! `maze test`: judges a solver on a folder of samples.
//!
//! Our own solver runs on every case too. If it disagrees with the answer file, then the file or
//! the chosen problem is the likelier culprit, and a note says so.

use super::arguments::Arguments;
use super::{Command, options, reference, report};
use crate::input;
use crate::judge::{self, Checker, Peaks, Program, Run, Sample, Verdict};
use crate::problem::Problem;
use crate::problem::Topic;
use crate::support::error::{Error, Result};
use crate::support::wording::excerpt;
use std::io::Write;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "test",
    help: include_str!("help/test.txt"),
    flags: &[],
    topics: &[Topic::Reading, Topic::Answering, Topic::Judging],
    status_on_closed_pipe: ExitCode::FAILURE,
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
    let program = match command.map(|words| report::compile(words, &problem, out)).transpose()? {
        Some(None) => return Ok(ExitCode::FAILURE),
        program => program.flatten(),
    };
    let mut tester = Tester { problem, program, peaks: Peaks::default() };
    let mut passed = 0;
    for sample in &samples {
        if tester.test(sample, out)? {
            passed += 1;
        }
        out.flush()?;
    }
    if let Some(program) = &tester.program {
        if passed < samples.len() {
            report::warnings(program, out)?;
        }
        report::peaks(&tester.peaks, program, out)?;
    }
    writeln!(out, "{passed} of {} passed", samples.len())?;
    Ok(if passed == samples.len() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

struct Tester {
    problem: Problem,
    /// `None` tests our own solver.
    program: Option<Program>,
    peaks: Peaks,
}

impl Tester {
    /// Tells whether the sample passed.
    fn test(&mut self, sample: &Sample, out: &mut dyn Write) -> Result<bool> {
        let name = excerpt(&sample.name);
        let mut no_verdict =
            |why: String| Ok(writeln!(out, "??  {:8}  {name}: {why}", "").map(|()| false)?);
        let (input, expected) = match sample.read()? {
            Ok(texts) => texts,
            Err(why) => return no_verdict(why),
        };
        let checker = Checker { problem: &self.problem, input: &input, expected: &expected };
        let solve = || input::answers_to(&input, &self.problem);
        let time_limit = self.problem.constraints().time_limit;
        let ours = (!self.problem.needs_reference()).then(|| Run::in_process(time_limit, solve));
        let theirs =
            self.program.as_ref().map(|program| program.run(&input, expected.len())).transpose()?;
        let Some(run) = theirs.as_ref().or(ours.as_ref()) else { return Ok(false) };
        self.peaks.note(run);

        let failure = checker.judge(run);
        if failure.is_some()
            && self.program.is_some()
            && let Some(line) = input::title_in(&input, self.problem.format())
        {
            return no_verdict(format!(
                "line {line} of the input is a title, which no judge sends; remove it"
            ));
        }
        let verdict = failure.as_ref().map_or(Verdict::Accepted, |failure| failure.verdict);
        writeln!(out, "{verdict:3} {:5} ms  {name}", run.time.as_millis())?;
        if let Some(failure) = &failure {
            writeln!(out, "{}", failure.reason)?;
            if !run.stderr.is_empty() {
                report::quote("Stderr", &run.stderr, out)?;
            }
            if ours.is_some()
                && let Some(maze) = checker.first_wrong_maze(&run.stdout)
            {
                report::picture(&self.problem, &maze, out)?;
            }
        }
        if let Some(ours) = &ours {
            self.note_disagreement(&checker, ours, out)?;
        }
        Ok(failure.is_none())
    }

    /// Says so if our own solver disagrees with the files.
    fn note_disagreement(
        &self,
        checker: &Checker<'_>,
        ours: &Run,
        out: &mut dyn Write,
    ) -> Result<()> {
        let note = if let Some(refusal) = ours.stderr.lines().next() {
            let shown_above = self.program.is_none();
            format!(
                "maze cannot read this input{}",
                if shown_above { String::new() } else { format!(" ({refusal})") }
            )
        } else if let Some(fault) = checker.fault_in(&ours.stdout) {
            format!("the answer file may be wrong: maze's own answer differs ({fault})")
        } else {
            return Ok(());
        };
        Ok(writeln!(
            out,
            "note: {note}; is --problem {} right? `maze learn` can find out",
            self.problem.name()
        )?)
    }
}
