#![cfg(target_os = "linux")]

use crate::harness::*;
use std::io::Write;
use std::process::Command;

/// Feeds `header` and then `piece` without end to a `maze` that has so much address space.
fn flood(megabytes: usize, arguments: &str, header: &str, piece: &str) -> Run {
    let script = format!("ulimit -v {}; exec \"$0\" {arguments}", megabytes * 1024);
    let mut child = spawn(Command::new("sh").args(["-c", &script, MAZE]));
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
    flood(32, "--algo bfs", "7000 7000\n", &(".".repeat(7000) + "\n"))
        .assert_refused("out of memory");
}

#[test]
fn an_open_19000_square_fits_256_megabytes() {
    assert_eq!(flood(256, "", "19000 19000\n", &(".".repeat(19000) + "\n")).stdout, "37999\n");
}

#[test]
fn an_svg_that_is_too_much_is_a_message() {
    flood(128, "draw --svg --problem openjudge-2727", "", "1 2\n@*\n")
        .assert_refused("10,000 mazes");
    let row = ".".repeat(2048) + "\n";
    flood(128, "draw --svg --animate --explored", "2048 2048\n", &row)
        .assert_refused("out of memory");
    let case = format!("40 40\n@{}*\n", ".".repeat(1598));
    flood(32, "draw --svg --animate --explored --problem openjudge-2727", "", &case)
        .assert_refused("out of memory");
}
