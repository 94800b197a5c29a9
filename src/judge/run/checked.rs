//! The checked build of a C or C++ solution. It finds undefined behaviour that happens to work here.
//!
//! The compiler's sanitizers stop it at a bad index or an overflow. They cannot see a variable that
//! was never set, so this build fills its variables with a pattern. A second one fills them with
//! zeros, and if the two print different answers, the program has read one.

use super::compiler::{Compiler, Language};
use super::program::{Ending, Program, Run};
use super::sanitizer;
use super::workspace::Workspace;
use crate::problem::Limits;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

const SANITIZERS: &str = "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -w \
    -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE";
/// The first choice that compiles is taken. GCC before 12 has no such option.
const FILL_WITH_PATTERN: [&str; 2] = ["-ftrivial-auto-var-init=pattern", ""];
/// Clang before 16 wants to be asked twice.
const FILL_WITH_ZEROS: [&str; 2] = [
    "-ftrivial-auto-var-init=zero",
    "-ftrivial-auto-var-init=zero -enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang",
];
/// No judge minds a leak. A failed assertion gets a stack trace, and the heap is filled too.
const ASAN_OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:detect_stack_use_after_return=0:\
    handle_abort=1:handle_sigill=1:handle_sigtrap=1:allow_addr2line=1:max_malloc_fill_size=268435456";
/// The checked build is not timed or weighed. These only stop one that would never end.
const TIME_FACTOR: u32 = 10;
const MEMORY: u64 = 4 << 30;

pub struct CheckedBuild<'a> {
    language: Language,
    source: PathBuf,
    with_pattern: Program<'a>,
    /// It is compiled when it is first needed, which for a right program is never.
    with_zeros: OnceLock<Option<Program<'a>>>,
    pub fills_variables: bool,
}

impl<'a> CheckedBuild<'a> {
    /// `None` if the compiler has no sanitizers.
    pub fn new(
        language: Language,
        source: &Path,
        mut limits: Limits,
        workspace: &'a Workspace,
    ) -> Option<Self> {
        (limits.time, limits.memory) = (limits.time.saturating_mul(TIME_FACTOR), Some(MEMORY));
        let compile = |fill| Some((build(language, source, fill, limits, workspace)?, fill));
        let (with_pattern, fill) = FILL_WITH_PATTERN.into_iter().find_map(compile)?;
        let (source, with_zeros) = (source.into(), OnceLock::new());
        let fills_variables = !fill.is_empty();
        Some(CheckedBuild { language, source, with_pattern, with_zeros, fills_variables })
    }

    /// What is undefined in the program's run on `input`, if anything. `right_output` is what the
    /// judge's build printed, if that was accepted.
    pub fn examine(&self, input: &[u8], right_output: Option<&str>) -> Option<String> {
        let run = |program: &Program<'_>| {
            let run = program.run(input, right_output.map_or(input.len(), str::len)).ok()?;
            matches!(run.ending, Ending::Finished | Ending::Crashed(_)).then_some(run)
        };
        let first = run(&self.with_pattern)?;
        // The sanitizers make each call's frame larger, so the judge's build may have stack enough.
        if right_output.is_some() && first.stderr.contains("stack-overflow") {
            return None;
        }
        let report = sanitizer::summary(&first.stderr, &self.source);
        if report.is_some() || right_output == Some(&first.stdout) {
            return report;
        }
        let Program { limits, workspace, .. } = self.with_pattern;
        let compile = |fill: &&str| build(self.language, &self.source, fill, limits, workspace);
        let with_zeros = self.with_zeros.get_or_init(|| FILL_WITH_ZEROS.iter().find_map(compile));
        let is_alike = |other: Run| other.stdout == first.stdout;
        // The second run with the pattern rules out a program that prints at random.
        let is_unset = !is_alike(run(with_zeros.as_ref()?)?) && is_alike(run(&self.with_pattern)?);
        let name = self.source.file_name()?.display();
        let finding = "the output depends on a variable or an array that is never set";
        is_unset.then(|| format!("{name}: {finding}"))
    }
}

fn build<'a>(
    language: Language,
    source: &Path,
    fill: &str,
    limits: Limits,
    workspace: &'a Workspace,
) -> Option<Program<'a>> {
    let mut compiler = Compiler::new(language, workspace, MEMORY).ok()?;
    compiler.options = format!("{SANITIZERS} {fill}");
    let words = compiler.compile(source).ok()?.words?;
    let heap_byte = if FILL_WITH_ZEROS.contains(&fill) { 0 } else { 0xfe };
    let environment = vec![
        ("ASAN_OPTIONS", format!("{ASAN_OPTIONS}:malloc_fill_byte={heap_byte}")),
        ("UBSAN_OPTIONS", "print_stacktrace=1".into()),
    ];
    Some(Program { environment, ..Program::new(words, limits, workspace) })
}
