//! Problem files, as users keep them.

use crate::harness::*;
use crate::inventor::invent;
use std::fs;
use std::process::Command;

fn saved(name: &str, text: impl AsRef<[u8]>) -> String {
    let file = scratch(name).join("my.problem");
    fs::write(&file, text).unwrap();
    file.to_str().unwrap().to_owned()
}

fn with_file(command: &str, file: &str, input: &str) -> Run {
    run(Command::new(MAZE).args(command.split_whitespace()).args(["--problem", file]), input)
}

/// These files are never edited: every later release must read them as they are.
#[test]
fn files_of_format_1_give_their_answers() {
    let problems: Vec<_> = files_in("tests/format-1")
        .into_iter()
        .filter(|it| it.extension().is_some_and(|it| it == "problem"))
        .collect();
    assert!(problems.len() >= 3);
    for file in problems {
        let [input, output] =
            ["in", "out"].map(|it| fs::read_to_string(file.with_extension(it)).unwrap());
        assert_eq!(with_file("", file.to_str().unwrap(), &input).answer(), output, "{file:?}");
    }
}

#[test]
fn a_printed_file_behaves_as_its_id() {
    for id in problem_ids() {
        // `--open` does not suit cells that are numbers, or that a group names.
        let own_file = problem_file(&id);
        let fixes_its_cells = own_file.contains("numbers =") || own_file.contains("{regions ");
        let changes = if fixes_its_cells { "--title Other" } else { "--open ," };
        for flags in ["", &format!("{changes} --judge baekjoon")] {
            let file =
                saved("printed", maze(&format!("problems {id} {flags} --file"), "").answer());
            let page = |name: &str, flags: &str| {
                let page = run(
                    Command::new(MAZE).args(["problems", name]).args(flags.split_whitespace()),
                    "",
                );
                // In a file, what is unconfirmed is only a comment.
                let page = page.answer();
                let lines = page.lines().skip(1).filter(|line| !line.starts_with("Doubt"));
                Vec::from_iter(lines.map(String::from))
            };
            assert_eq!(page(&file, ""), page(&id, flags));
        }
    }
}

#[test]
fn an_invented_file_is_described_drawn_and_printed_again() {
    for seed in 0..40 {
        let file = saved("again", invent(seed));
        let page = with_file("problems", &file, "").answer();
        let example = page.split_once("Example input:\n").unwrap().1;
        let (input, output) = example.split_once("\nExample output:\n").unwrap();
        assert!(with_file("draw", &file, input).answer().lines().count() > 3);
        let file = saved("again", with_file("problems --file", &file, "").answer());
        assert_eq!(with_file("", &file, input).answer(), output, "{}", invent(seed));
    }
}

#[test]
fn an_id_wins_over_a_file() {
    let folder = scratch("id-wins");
    fs::write(folder.join("luogu-b3625"), "answer = mine").unwrap();
    let answer = |name| {
        run(Command::new(MAZE).current_dir(&folder).args(["--problem", name]), SAMPLE).answer()
    };
    assert_eq!(["luogu-b3625", "./luogu-b3625"].map(answer), ["Yes\n", "mine\n"]);
}

#[test]
fn how_a_file_was_saved_makes_no_difference() {
    for text in [
        "\u{feff}Answer = <{moves}>\r\n\r\n",
        "\t# note\r  answer=\"<{ MOVES }>\"  \x1a",
        "answer ＝ <{moves}>",
    ] {
        assert_eq!(with_file("", &saved("saved-as", text), SAMPLE).answer(), "<8>\n");
    }
}

#[test]
fn a_bad_file_is_named_with_its_line() {
    for (text, cause) in [
        (
            "\nanwser = 1",
            "my.problem: line 2: there is no key `anwser`\nhint: did you mean `answer`?",
        ),
        (
            "answer = {move}",
            "line 1: answer: there is no placeholder {move}\nhint: did you mean `{moves}`?",
        ),
        ("repeat = count", "did you mean `counted`?"),
        ("input = rows col / grid", "did you mean `cols`?"),
        ("open = .\nopen = 0", "line 2: `open` is already given on line 1"),
        ("open", "line 1: expected `key = value`"),
        ("input = grid", "or a `size`"),
        ("otherwise = {moves}", "no placeholder but {case}"),
        ("sides = 9..2", "line 1: sides: expected a range"),
        ("\n\nwall = .", "line 3: wall: '.' cannot be both"),
        ("\u{feff}\r\n", "is empty"),
        (&"#".repeat(65537), "64 KiB"),
    ] {
        with_file("", &saved("bad", text), SAMPLE).assert_refused(cause);
    }
}
