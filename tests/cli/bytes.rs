//! Programs that print bytes that are not UTF-8. A judge compares the bytes.

use crate::harness::*;
use std::fs;
use std::path::Path;
use std::process::Command;

/// It accepts an output only if all three files begin with the same byte as "yes" in GBK.
const CHECKER: &str = r#"
    int index;
    for (index = 1; index < argc; index++) if (fgetc(fopen(argv[index], "rb")) != 0xca) return 1;"#;

fn stress(folder: &Path, arguments: &str) -> Run {
    for (name, body) in [
        ("generator.c", r#"printf("\xca\xc7 %s\n", argv[1]);"#),
        ("yes.c", r#"getchar(); puts("\xca\xc7");"#),
        ("no.c", r#"getchar(); puts("\xb7\xf1");"#),
        ("checker.c", CHECKER),
    ] {
        let source = format!("#include <stdio.h>\nint main(int argc, char **argv) {{ {body} }}");
        fs::write(folder.join(name), source).unwrap();
    }
    let line = format!(
        "stress --time-limit 60 --cases 3 --generator generator.c --against yes.c {arguments}"
    );
    run(Command::new(MAZE).current_dir(folder).args(line.split(' ')), "")
}

#[test]
fn two_words_in_gbk_differ_and_are_saved_as_printed() {
    let folder = scratch("gbk-differs");
    let found = stress(&folder, "--save saved -- no.c");
    assert!(
        found.stdout.contains(r"WA: line 1: expected `\xca\xc7`, found `\xb7\xf1`"),
        "{found:?}"
    );
    assert!(found.stdout.contains("Input: not UTF-8"), "{found:?}");
    assert!(fs::read(folder.join("saved/stress-1.in")).unwrap().starts_with(b"\xca\xc7 "));
    assert_eq!(fs::read(folder.join("saved/stress-1.out")).unwrap().trim_ascii(), b"\xca\xc7");
}

#[test]
fn a_checker_gets_the_bytes_that_were_printed() {
    let folder = scratch("gbk-checker");
    assert!(stress(&folder, "--checker checker.c -- yes.c").answer().contains("AC on"));
}
