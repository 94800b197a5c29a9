//! From arguments to a command. Only this module touches the terminal or picks an exit status.

mod arguments;
mod terminal;

use crate::error::{Error, Result};
use crate::input::{Reader, Stream};
use crate::search::Algorithm;
use arguments::Arguments;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::process::ExitCode;

/// Runs the `maze` command on this process's arguments and standard streams.
pub fn main() -> ExitCode {
    let mut out: BufWriter<StdoutLock<'_>> = BufWriter::new(io::stdout().lock());
    match run(&mut out).and_then(|()| Ok(out.flush()?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Error::Write(cause)) if cause.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            terminal::tell(error);
            ExitCode::from(2)
        }
    }
}

fn run(out: &mut dyn Write) -> Result<()> {
    let flags: &[&str] = &["-h", "--help", "-V", "--version", "--open", "--wall", "--algo"];
    let mut arguments: Arguments =
        Arguments::parse(std::env::args_os().skip(1).collect(), "maze", &[flags])?;
    if arguments.has("-h") || arguments.has("--help") {
        return Ok(out.write_all(include_bytes!("help/solve.txt"))?);
    }
    if arguments.has("-V") || arguments.has("--version") {
        return Ok(writeln!(out, "maze {}", env!("CARGO_PKG_VERSION"))?);
    }
    let algorithm: Option<Algorithm> =
        arguments.choice("--algo", &[("auto", Algorithm::Auto), ("bfs", Algorithm::Bfs)])?;
    let mut stream: Stream = terminal::open_input(arguments.last_operand()?.as_deref())?;
    let open: &str = arguments.value("--open")?.unwrap_or(".");
    let wall: &str = arguments.value("--wall")?.unwrap_or("#");
    if open.is_empty() || wall.is_empty() || open.contains(|symbol: char| wall.contains(symbol)) {
        return Err(Error::new("--open and --wall each need characters of their own"));
    }
    let mut reader: Reader<'_> = Reader::new(&mut stream, open, wall);
    match algorithm.unwrap_or(Algorithm::Auto).moves(reader.read_maze()?)? {
        Some(moves) => writeln!(out, "{}", moves + 1)?,
        None => writeln!(out, "-1")?,
    }
    if let Some(warning) = reader.surplus() {
        terminal::tell(format!("warning: {warning}"));
    }
    Ok(())
}
