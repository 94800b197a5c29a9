//! The key `promise`. Each input that a solution gets is measured by a plain solver.

use crate::harness::*;
use crate::picture::{Picture, distances};
#[cfg(unix)]
use std::fs;

type Holds = fn(&Picture) -> bool;

fn moves_of(picture: &Picture) -> Option<usize> {
    let open = picture.with(".SG");
    let reached = distances(picture.with("S"), |cell, _| open.contains(&cell));
    reached.get(picture.with("G").first()?).copied()
}

fn unreached_in(picture: &Picture) -> usize {
    let open = picture.with(".SG");
    open.len() - distances(picture.with("S"), |cell, _| open.contains(&cell)).len()
}

const PROMISES: [(&str, Holds); 6] = [
    ("open-ends = no; promise = {regions} 1", |it| it.region_sizes(".").len() == 1),
    ("open-ends = no; promise = {regions} 4..6", |it| {
        (4..=6).contains(&it.region_sizes(".").len())
    }),
    ("open-ends = no; promise = {largest} 2..9; promise = {regions} 2..", |it| {
        matches!(it.region_sizes(".")[..], [_, .., 2..=9])
    }),
    ("from = S; to = G; promise = {regions} ..2", |it| it.region_sizes(".SG").len() <= 2),
    ("from = S; to = G; promise = {moves} 5..", |it| moves_of(it).is_none_or(|moves| moves >= 5)),
    ("from = S; to = G; promise = {unreached} 1..", |it| unreached_in(it) >= 1),
];

#[test]
#[cfg(unix)]
fn every_input_keeps_them_up_to_the_largest_size_and_when_shrunk() {
    for (keys, holds) in PROMISES {
        let folder = scratch("promises");
        // It keeps each input, and is wrong from the 80th on.
        let keeper = format!(
            "cat > {0}/$$.in; [ $(ls {0} | wc -l) -lt 80 ] && echo 0; true",
            folder.display()
        );
        let programs = scratch("promises-programs");
        fs::write(programs.join("keeper.sh"), keeper).unwrap();
        let zero = programs.join("zero.c");
        fs::write(&zero, "int puts(const char *);\nint main(void) { return puts(\"0\") < 0; }\n")
            .unwrap();

        let command = format!(
            "stress --time-limit 60 --sides 1..14 --against {} -- sh {}/keeper.sh",
            compile(&zero).display(),
            programs.display()
        );
        let report = with_keys(&command, &format!("answer = {{reference}}; {keys}"), "");
        assert!(report.stdout.contains("then shrunk"), "{keys}: {report:?}");
        let inputs =
            Vec::from_iter(files_in(&folder).iter().map(|file| fs::read_to_string(file).unwrap()));
        assert!(inputs.iter().any(|input| input.starts_with("14 14\n")), "{keys}");
        for input in inputs {
            assert!(holds(&Picture::parse(&input)), "{keys}\n{input}");
        }
    }
}

#[test]
fn gen_keeps_them() {
    for (keys, holds) in PROMISES {
        let keys = keys.trim_start_matches("open-ends = no; ");
        let input = with_keys("gen random40 12 12", keys, "").answer();
        assert!(holds(&Picture::parse(&input)), "{keys}\n{input}");
    }
}

#[test]
fn a_promise_that_cannot_be_kept_is_named() {
    let keys = "sides = 1..3; promise = {moves} 50..";
    with_keys("stress -- x", keys, "").assert_refused("`promise = {moves} 50..` forbids");
    with_keys("gen open 3 3", "promise = {regions} 9", "")
        .assert_refused("`promise = {regions} 9`");
}

#[test]
fn what_means_nothing_is_refused() {
    for (keys, cause) in [
        ("promise = {letters} 1", "name one of"),
        ("promise = {regions} 3..2", "a placeholder and a range"),
        ("promise = {regions} ..", "a placeholder and a range"),
        ("answer = {regions}; promise = {moves} 1..", "needs a goal"),
        ("answer = {regions}; promise = {reached} 1..", "needs a start"),
    ] {
        with_keys("problems", keys, "").assert_refused(cause);
    }
}
