#![cfg(target_os = "linux")]

use crate::harness::*;
use std::io::Write;
use std::process::Command;

/// A `maze` that has only this much address space.
fn limited(megabytes: usize, arguments: &str) -> Command {
    let script = format!("ulimit -v {}; exec \"$0\" {arguments}", megabytes * 1024);
    let mut command = Command::new("sh");
    command.args(["-c", &script, MAZE]);
    command
}

/// Feeds it `header`, and then `piece` without end.
fn flood(megabytes: usize, arguments: &str, header: &str, piece: &str) -> Run {
    let mut child = spawn(&mut limited(megabytes, arguments));
    let mut stdin = child.stdin.take().unwrap();
    let pieces = piece.repeat(1 + 65536 / piece.len());
    stdin.write_all(header.as_bytes()).unwrap();
    while stdin.write_all(pieces.as_bytes()).is_ok() {}
    finish(child)
}

#[test]
fn endless_input_without_a_row_is_refused() {
    for (header, piece) in [
        ("", "\n"),
        ("", "title\n"),
        ("", "7"),
        ("5 5\n", " "),
        ("5 5\n", "."),
        ("5 5\n.....\n", "\r\n"),
    ] {
        flood(256, "", header, piece).assert_refused("16 MiB");
    }
}

#[test]
fn memory_follows_the_rows_and_not_the_header() {
    flood(32, "", "32000 32000\n", "x").assert_refused("found 'x'");
}

#[test]
fn running_out_of_memory_is_a_message() {
    flood(32, "", "32000 32000\n", &(".".repeat(32000) + "\n")).assert_refused("out of memory");
    let open = |side| format!("{side} {side}\n") + &(".".repeat(side) + "\n").repeat(side);
    run(&mut limited(32, "--algo bfs"), &open(7000)).assert_refused("out of memory");
}

#[test]
fn an_open_19000_square_fits_256_megabytes() {
    for row_end in ["\n", " "] {
        let mut child = spawn(&mut limited(256, ""));
        let (mut stdin, row) = (child.stdin.take().unwrap(), ".".repeat(19000) + row_end);
        // All on one line it is slower, so that maze only has to be past the limit on other lines.
        let rows = if row_end == "\n" { 19000 } else { 1000 };
        writeln!(stdin, "{rows} 19000").unwrap();
        (0..rows).for_each(|_| stdin.write_all(row.as_bytes()).unwrap());
        assert_eq!(finish(child).answer(), format!("{}\n", rows + 18999));
    }
}

#[test]
fn the_answers_before_a_lack_of_memory_are_printed() {
    // The second board has no rows to wait for, so nothing else flushes the first answer.
    let boards = "2\n8\n0 0\n7 0\n30000\n0 0\n7 0\n";
    let run = run(&mut limited(32, "--problem poj-1915"), boards);
    assert_eq!((run.status, run.stdout.as_str()), (Some(2), "5\n"), "{run:?}");
    assert!(run.stderr.starts_with("maze: out of memory"), "{run:?}");
}

#[test]
fn an_svg_over_its_limits_is_refused() {
    flood(128, "draw --svg --problem openjudge-2727", "", "1 2\n@*\n")
        .assert_refused("10,000 mazes");
    let maze = "2049 2048\n".to_string() + &(".".repeat(2048) + "\n").repeat(2049);
    run(&mut limited(128, "draw --svg"), &maze).assert_refused("4,194,304 cells");
}

/// How much memory the picture needs is no promise, so either outcome is right. An abort is not.
#[test]
fn the_largest_svg_with_little_memory_is_whole_or_a_message() {
    let maze = "2048 2048\n".to_string() + &(".".repeat(2048) + "\n").repeat(2048);
    let run = run(&mut limited(32, "draw --svg --animate --explored"), &maze);
    if run.status == Some(0) {
        assert!(run.stdout.ends_with("</svg>\n"));
    } else {
        assert_eq!(run.status, Some(2), "{}", run.stderr);
        assert!(run.stderr.starts_with("maze: out of memory"), "{}", run.stderr);
    }
}
