//! How a checked build is compiled and run: its sanitizers, what fills its memory, and its limits.

use crate::judge::run::channel::Channel;
use crate::judge::run::compiler::Compiler;
use crate::judge::run::language::Language;
use crate::judge::run::program::Program;
use crate::judge::run::standard::Standard;
use crate::judge::run::workspace::Workspace;
use crate::problem::Limits;
use std::path::PathBuf;
use std::time::Duration;

/// Without `llvm-symbolizer`, Clang's reports get their lines from `addr2line`, which may not read
/// a later DWARF than 4.
const SANITIZERS: &str = "-O0 -gdwarf-4 -fsanitize=address,undefined -fno-sanitize-recover=all -w \
    -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE";
/// No judge minds a leak. A failed assertion gets a stack trace, and the heap is filled too.
const ASAN_OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:detect_stack_use_after_return=0:\
    handle_abort=1:handle_sigill=1:handle_sigtrap=1:allow_addr2line=1:max_malloc_fill_size=268435456";

/// No verdict rests on the time or memory of a checked build. These only stop a runaway program.
const TIME_FACTOR: u32 = 10;
const MEMORY: u64 = 1536 << 20;
/// Enough for the sanitizers to start and to write a report, however tight the judge's limit is.
pub const LEAST_TIME: Duration = Duration::from_secs(2);
/// It holds a recursion through a million cells at 500 bytes a call. It is well below `MEMORY`, so
/// endless recursion overflows the stack, and is reported, before we stop it for its size.
const STACK: u64 = 512 << 20;

/// What memory holds before the program sets it.
pub struct Fill {
    /// The compiler's options, which fill local variables.
    options: &'static str,
    /// The address sanitizer fills what `malloc` and `new` return with this byte.
    heap_byte: u8,
}

pub const PATTERN: Fill = Fill { options: "-ftrivial-auto-var-init=pattern", heap_byte: 0xfe };
/// GCC before 12 cannot fill variables.
pub const PATTERN_IN_HEAP_ONLY: Fill = Fill { options: "", ..PATTERN };
pub const ZEROS: Fill = Fill { options: "-ftrivial-auto-var-init=zero", heap_byte: 0 };
/// Clang before 16 refuses to fill with zeros, unless it also gets this second option.
pub const ZEROS_FOR_OLD_CLANG: Fill = Fill {
    options: "-ftrivial-auto-var-init=zero \
        -enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang",
    ..ZEROS
};

/// All that the build with a pattern and the build with zeros have in common.
#[derive(Clone)]
pub struct Recipe<'a> {
    pub language: Language,
    pub standard: Standard,
    pub source: PathBuf,
    /// As `loosened` gives them.
    pub limits: Limits,
    pub channel: Channel<'a>,
    pub workspace: &'a Workspace,
}

/// The limits of a checked build, given the judge's.
pub fn loosened(judges_limits: Limits) -> Limits {
    let mut limits = judges_limits.without_margins();
    limits.time = limits.time.saturating_mul(TIME_FACTOR).max(LEAST_TIME);
    limits.memory = Some(MEMORY);
    limits
}

impl<'a> Recipe<'a> {
    /// `None` if it does not compile with these options.
    pub fn build(&self, fill: &Fill) -> Option<Program<'a>> {
        let mut compiler = Compiler::new(self.language, self.workspace, STACK).ok()?;
        compiler.standard = self.standard;
        compiler.extra_options = format!("{SANITIZERS} {}", fill.options);
        let Ok(Ok(compiled)) = compiler.compile(&self.source) else {
            return None;
        };
        let mut program = Program::new(compiled.words, self.limits, self.workspace);
        program.stack_bytes = STACK;
        program.channel = self.channel;
        program.environment = vec![
            ("ASAN_OPTIONS", format!("{ASAN_OPTIONS}:malloc_fill_byte={}", fill.heap_byte)),
            ("UBSAN_OPTIONS", "print_stacktrace=1".into()),
        ];
        Some(program)
    }
}
