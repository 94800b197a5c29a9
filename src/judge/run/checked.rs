//! The checked build of a C or C++ solution. It finds undefined behaviour that happens to work here.
//!
//! The compiler's sanitizers stop it at a bad index or an overflow. They cannot see a variable that
//! was never set, so this build fills its variables with a pattern. A second one fills them with
//! zeros, and if the two print different answers, the program has read one.

use super::channel::Channel;
use super::compiler::Compiler;
use super::language::Language;
use super::outcome::{Ending, Run};
use super::program::Program;
use super::sanitizer;
use super::standard::Standard;
use super::workspace::Workspace;
use crate::problem::Limits;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

const SANITIZERS: &str = "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -w \
    -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE";
/// No judge minds a leak. A failed assertion gets a stack trace, and the heap is filled too.
const ASAN_OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:detect_stack_use_after_return=0:\
    handle_abort=1:handle_sigill=1:handle_sigtrap=1:allow_addr2line=1:max_malloc_fill_size=268435456";
/// The checked build is not timed or weighed. These only stop one that would never end.
const TIME_FACTOR: u32 = 10;
const MEMORY: u64 = 4 << 30;
const NEVER_SET: &str = "the output depends on a variable or an array that is never set";

/// What memory holds before the program sets it.
struct Fill {
    /// The compiler's options, which fill local variables.
    options: &'static str,
    /// The address sanitizer fills what `malloc` and `new` return with this byte.
    heap_byte: u8,
}

const PATTERN: Fill = Fill { options: "-ftrivial-auto-var-init=pattern", heap_byte: 0xfe };
/// GCC before 12 cannot fill variables.
const PATTERN_IN_HEAP_ONLY: Fill = Fill { options: "", ..PATTERN };
const ZEROS: Fill = Fill { options: "-ftrivial-auto-var-init=zero", heap_byte: 0 };
/// Clang before 16 wants to be asked twice.
const ZEROS_FOR_OLD_CLANG: Fill = Fill {
    options: "-ftrivial-auto-var-init=zero \
        -enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang",
    ..ZEROS
};

pub struct CheckedBuild<'a> {
    recipe: Recipe<'a>,
    with_pattern: Program<'a>,
    /// It is compiled when it is first needed, which for a right program is never.
    with_zeros: OnceLock<Option<Program<'a>>>,
    pub fills_variables: bool,
}

impl<'a> CheckedBuild<'a> {
    /// `None` if the compiler has no sanitizers.
    pub fn new(
        language: Language,
        standard: Standard,
        source: &Path,
        mut limits: Limits,
        channel: Channel<'a>,
        workspace: &'a Workspace,
    ) -> Option<Self> {
        limits.time = limits.time.saturating_mul(TIME_FACTOR);
        limits.memory = Some(MEMORY);
        let recipe =
            Recipe { language, standard, source: source.into(), limits, channel, workspace };

        let filled = recipe.build(&PATTERN);
        let fills_variables = filled.is_some();
        let with_pattern = filled.or_else(|| recipe.build(&PATTERN_IN_HEAP_ONLY))?;
        Some(CheckedBuild { recipe, with_pattern, with_zeros: OnceLock::new(), fills_variables })
    }

    /// What is undefined in the program's run on `input`, if anything. `right_output` is what the
    /// judge's build printed, if that was accepted.
    pub fn examine(&self, input: &[u8], right_output: Option<&str>) -> Option<String> {
        let answer_length = right_output.map_or(input.len(), str::len);
        let run = run_within_limits(&self.with_pattern, input, answer_length)?;
        // The sanitizers make each call's frame larger, so the judge's build may have stack enough.
        if right_output.is_some() && run.stderr.contains("stack-overflow") {
            return None;
        }
        if let Some(summary) = sanitizer::summary(&run.stderr, &self.recipe.source) {
            return Some(summary);
        }
        if right_output == Some(&run.stdout) {
            return None;
        }

        let run_with_zeros = run_within_limits(self.with_zeros()?, input, answer_length)?;
        if run_with_zeros.stdout == run.stdout {
            return None;
        }
        // A second run with the pattern rules out a program that prints at random.
        let second_run = run_within_limits(&self.with_pattern, input, answer_length)?;
        if second_run.stdout != run.stdout {
            return None;
        }
        let name = self.recipe.source.file_name()?.display();
        Some(format!("{name}: {NEVER_SET}"))
    }

    fn with_zeros(&self) -> Option<&Program<'a>> {
        let build =
            || self.recipe.build(&ZEROS).or_else(|| self.recipe.build(&ZEROS_FOR_OLD_CLANG));
        self.with_zeros.get_or_init(build).as_ref()
    }
}

/// `None` if we had to stop the run, or could not start it. Such a run shows nothing.
fn run_within_limits(program: &Program<'_>, input: &[u8], answer_length: usize) -> Option<Run> {
    let run = program.run(input, answer_length).ok()?;
    match run.ending {
        Ending::Finished | Ending::Crashed(_) => Some(run),
        Ending::TimedOut | Ending::OutOfMemory(_) | Ending::TooMuchOutput => None,
    }
}

/// All that the build with a pattern and the build with zeros have in common.
struct Recipe<'a> {
    language: Language,
    standard: Standard,
    source: PathBuf,
    limits: Limits,
    channel: Channel<'a>,
    workspace: &'a Workspace,
}

impl<'a> Recipe<'a> {
    /// `None` if it does not compile with these options.
    fn build(&self, fill: &Fill) -> Option<Program<'a>> {
        let mut compiler = Compiler::new(self.language, self.workspace, MEMORY).ok()?;
        compiler.standard = self.standard;
        compiler.extra_options = format!("{SANITIZERS} {}", fill.options);
        let Ok(Ok(compiled)) = compiler.compile(&self.source) else {
            return None;
        };
        let mut program = Program::new(compiled.words, self.limits, self.workspace);
        program.channel = self.channel;
        program.environment = vec![
            ("ASAN_OPTIONS", format!("{ASAN_OPTIONS}:malloc_fill_byte={}", fill.heap_byte)),
            ("UBSAN_OPTIONS", "print_stacktrace=1".into()),
        ];
        Some(program)
    }
}
