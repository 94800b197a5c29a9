//! Runs a command on one input. Whatever it does, it cannot hang us or fill our memory.
//!
//! As on a judge, its input and output are files. Every few milliseconds we look at its processor
//! time, its memory, its output and the clock, and end it when one of them is over the limit.

use super::channel::Channel;
use super::outcome::{Ending, Excess, Run};
use super::process::Process;
use super::workspace::{NamelessFile, Workspace};
use super::{java, machine};
use crate::problem::Limits;
use crate::support::error::{Error, Result};
use crate::support::lossless;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// Output may be this much longer than twice the answer.
const SPARE_OUTPUT: u64 = 8 << 20;
/// A flood of debugging output must not fill the disk.
const KEPT_STDERR: u64 = 1 << 20;
/// This applies if the problem has no memory limit.
const USUAL_STACK: u64 = 256 << 20;
/// What a JVM may take for itself, beyond its heap.
const JVM_OVERHEAD: u64 = 1024 << 20;

/// Between two looks at a run, we pause for its age divided by this: 1 ms when it is 16 ms old. So
/// a quick run is not kept waiting, and a long one is not looked at too often.
const AGE_PER_PAUSE: u32 = 16;
const SHORTEST_PAUSE: Duration = Duration::from_micros(200);
const LONGEST_PAUSE: Duration = Duration::from_millis(4);

/// Many containers set this variable, and judges do not. It makes `print` several times slower.
const UNBUFFERED_PYTHON: &str = "PYTHONUNBUFFERED";

const HINT_FOR_A_FILE: &str = "only .c, .cpp, .rs, .py and .java are built for you; name an \
    interpreter, as in `-- node main.js`, or an executable, as in `-- ./a.out`";
const HINT_FOR_NO_FILE: &str =
    "no shell reads the command: write `-- ./a.out` or `-- main.cpp`, unquoted";

pub struct Program<'a> {
    pub words: Vec<OsString>,
    pub(super) environment: Vec<(&'static str, String)>,
    /// With the judge's allowance for its language.
    limits: Limits,
    pub(super) stack_bytes: u64,
    /// Whether each run is in a new, empty folder, where it cannot overwrite the user's files. A
    /// command of several words is not, since they may be relative paths.
    pub(super) has_own_folder: bool,
    /// Named files need `has_own_folder`.
    pub(super) channel: Channel<'a>,
    pub(super) workspace: &'a Workspace,
}

/// The files that one run reads and writes.
struct Streams {
    stdin: NamelessFile,
    stdout: NamelessFile,
    stderr: NamelessFile,
}

/// As on most judges, the stack may take all of the memory limit.
pub(super) fn stack_bytes(limits: Limits) -> u64 {
    limits.memory.unwrap_or(USUAL_STACK)
}

impl<'a> Program<'a> {
    pub(super) fn new(words: Vec<OsString>, limits: Limits, workspace: &'a Workspace) -> Self {
        let has_own_folder = words.len() == 1;
        Program {
            words,
            environment: Vec::new(),
            limits,
            stack_bytes: stack_bytes(limits),
            has_own_folder,
            channel: Channel::Streams,
            workspace,
        }
    }

    /// A JVM takes much memory for itself, so judges limit only its heap.
    pub fn is_java(&self) -> bool {
        Path::new(&self.words[0]).file_stem().is_some_and(|name| name == "java")
    }

    pub fn run(&self, input: &[u8], answer_length: usize) -> Result<Run> {
        self.run_with(&[], input, answer_length)
    }

    /// The `arguments` are added to its command.
    pub fn run_with(
        &self,
        arguments: &[OsString],
        input: &[u8],
        answer_length: usize,
    ) -> Result<Run> {
        let max_output = 2 * answer_length as u64 + SPARE_OUTPUT;
        let run_with_heap = |heap_bytes| {
            let command = self.command(arguments, heap_bytes);
            self.supervise(command, input, max_output).map_err(machine::blame_temporary_folder)
        };
        let memory_limit = self.limits.memory_or_usual();
        let most_memory = self.limits.most_memory();
        let mut run = run_with_heap(memory_limit)?;
        let is_over_memory =
            if self.is_java() { self.heap_ran_out(&run) } else { run.memory > memory_limit };
        // We cannot see how much of its heap a JVM needs, so a larger heap takes a second run.
        if self.heap_ran_out(&run) && most_memory > memory_limit {
            run = run_with_heap(most_memory)?;
        }
        if self.heap_ran_out(&run) {
            run.ending = Ending::OutOfMemory(most_memory);
        }
        run.excess = self.excess(run.time, is_over_memory);
        machine::check_modules(&run.ending, &run.stderr)?;
        Ok(run)
    }

    fn heap_ran_out(&self, run: &Run) -> bool {
        self.is_java()
            && matches!(run.ending, Ending::Crashed(_))
            && run.stderr.contains("java.lang.OutOfMemoryError")
    }

    /// The limit that a run went over, if we doubt that limit. A sure one ends the run instead.
    fn excess(&self, time: Duration, is_over_memory: bool) -> Option<Excess> {
        if time > self.limits.time {
            Some(Excess::Time(self.limits.time, self.limits.time_doubt?))
        } else if is_over_memory {
            Some(Excess::Memory(self.limits.memory_or_usual(), self.limits.memory_doubt?))
        } else {
            None
        }
    }

    fn cannot_run(&self, cause: &io::Error) -> Error {
        let name = &self.words[0];
        let hint = if Path::new(name).is_file() { HINT_FOR_A_FILE } else { HINT_FOR_NO_FILE };
        Error::new(format!("cannot run {name:?}: {cause}")).hint(hint)
    }

    /// Starts the program, watches it to its end, and collects what it wrote.
    fn supervise(&self, mut command: Command, input: &[u8], max_output: u64) -> Result<Run> {
        let folder = self.workspace.unused_path();
        if self.has_own_folder {
            fs::create_dir(&folder)?;
            self.channel.write_input_file(&folder, input)?;
            command.current_dir(&folder).env("PWD", &folder);
        }
        let stdin_text = if self.channel.uses_streams() { input } else { b"" };
        let mut streams = Streams {
            stdin: self.workspace.file_of(stdin_text)?,
            stdout: self.workspace.file_of(b"")?,
            stderr: self.workspace.file_of(b"")?,
        };
        command.stdin(streams.stdin.reader.try_clone()?);
        if self.channel.uses_streams() {
            command.stdout(streams.stdout.writer.try_clone()?);
        } else {
            command.stdout(Stdio::null());
        }
        command.stderr(streams.stderr.writer.try_clone()?);

        let mut process = Process::start(command, self.stack_bytes, &self.workspace.guard)
            .map_err(|cause| self.cannot_run(&cause))?;
        let ending = self.watch(&mut process, &streams, &folder, max_output)?;
        let time = process.time;
        let memory = process.peak_memory;
        // This ends all that is still running, so nothing writes to the files any more.
        drop(process);
        let output_file = self.channel.output_file(&folder, streams.stdout.reader.try_clone()?)?;
        let stdout = text_of(output_file, max_output)?;
        if ending != Ending::TooMuchOutput {
            machine::check_room_after(&streams.stdout, &ending)?;
        }
        fs::remove_dir_all(folder).ok();

        let stderr = text_of(streams.stderr.reader, KEPT_STDERR)?;
        // The program's stdin is a clone of our reader, and the two share one position.
        let has_read_input = streams.stdin.reader.stream_position()? > 0;
        let time_limit = self.limits.time;
        Ok(Run { ending, time, time_limit, memory, stdout, stderr, has_read_input, excess: None })
    }

    /// Only Java takes a size for its heap.
    fn command(&self, arguments: &[OsString], heap_bytes: u64) -> Command {
        let mut command = Command::new(&self.words[0]);
        if self.is_java() {
            command.args(java::options(heap_bytes, self.stack_bytes));
        }
        command.args(&self.words[1..]).args(arguments);
        command.env_remove(UNBUFFERED_PYTHON).envs(self.environment.clone());
        command
    }

    /// Waits until the process ends, or goes over a limit.
    fn watch(
        &self,
        process: &mut Process,
        streams: &Streams,
        folder: &Path,
        max_output: u64,
    ) -> Result<Ending> {
        let began = Instant::now();
        let max_resident = self.max_resident_memory();
        loop {
            // The pause comes first, since a program that has just been started has used nothing.
            thread::sleep((began.elapsed() / AGE_PER_PAUSE).clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
            let exit_status = process.try_wait().map_err(|cause| self.cannot_run(&cause))?;
            if streams.stderr.size()? > KEPT_STDERR {
                // If stderr has filled the disk, some output may be lost. Cutting stderr makes room
                // and would hide that, so we first see whether there is any.
                machine::append_block(&streams.stderr)?;
                streams.stderr.writer.set_len(KEPT_STDERR)?;
            }

            // These limits hold even for a program that has just ended.
            let output_size = streams.stdout.size()?.max(self.channel.output_file_size(folder));
            if output_size > max_output {
                return Ok(Ending::TooMuchOutput);
            }
            if process.peak_memory > max_resident {
                return Ok(Ending::OutOfMemory(self.limits.most_memory()));
            }
            if process.time > self.limits.most_time() {
                return Ok(Ending::TimedOut);
            }

            match exit_status {
                Some(status) if status.success() => return Ok(Ending::Finished),
                Some(status) => return Ok(Ending::Crashed(Some(status))),
                None if began.elapsed() > self.limits.clock_time() => return Ok(Ending::TimedOut),
                None => {}
            }
        }
    }

    /// The size at which we stop its process.
    fn max_resident_memory(&self) -> u64 {
        let most_memory = self.limits.most_memory();
        if self.is_java() { most_memory + JVM_OVERHEAD } else { most_memory }
    }
}

fn text_of(file: File, max_bytes: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.take(max_bytes).read_to_end(&mut bytes)?;
    Ok(lossless::decode(&bytes))
}
