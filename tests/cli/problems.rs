use crate::harness::*;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::Command;

#[test]
fn every_problem_has_samples() {
    for id in problem_ids() {
        assert!(Path::new("samples").join(&id).is_dir(), "{id}");
    }
}

#[test]
fn a_page_ends_with_a_true_example() {
    for (id, example) in [
        (
            "cses-1193",
            "5 5\nA....\n.#.#.\n.#.#.\n##.##\n....B\n\nExample output:\nYES\n8\nRRDDDDRR\n",
        ),
        ("poj-1979", "5 5\n@....\n.#.#.\n.#.#.\n##.##\n.....\n0 0\n\nExample output:\n17\n"),
    ] {
        let page = maze(&format!("problems {id}"), "").answer();
        assert_eq!(page.split_once("Example input:\n").unwrap().1, example);
    }
}

#[test]
fn a_page_says_when_its_limits_are_unconfirmed() {
    let page = |id| maze(&format!("problems {id}"), "").answer();
    assert!(page("hdu-1312").contains("unconfirmed") && !page("ybt-1216").contains("unconfirmed"));
    assert!(
        page("boj-2178").contains("1 s and 192 MB; Java 3 s and 400 MB; Python 5 s and 416 MB")
    );
}

#[test]
fn ids_have_aliases_and_near_misses() {
    assert_eq!(maze("--problem YBT-1252", SAMPLE).answer(), "9\n");
    for (typed, meant) in
        [("2178", "boj-2178"), ("cess-1193", "cses-1193"), ("baekjoon2178", "boj-2178")]
    {
        maze(&format!("--problem {typed}"), "").assert_refused(&format!("did you mean {meant}?"));
    }
    maze("problems something-else", "").assert_refused("hint: `maze problems` lists");
}

#[test]
fn options_adjust_a_problem() {
    let marked = "1 4\nS..T\n";
    assert_eq!(maze("--problem openjudge-6264 --count cells", marked).answer(), "4\n");
    assert_eq!(maze("--problem openjudge-6264 --from 0,2", marked).answer(), "1\n");
    assert_eq!(maze("--problem luogu-p1746 --to 0,1", "2\n00\n00\n1 1 2 2\n").answer(), "1\n");
    assert_eq!(maze("--problem luogu-b3625 --route letters", "1 2\n..\n").answer(), "Yes\nR\n");
    maze("--problem luogu-b3625 --count moves", "").assert_refused("does not apply");
    maze("--problem cses-1193 --route coords", "").assert_refused("does not apply");
}

#[test]
fn every_problem_is_read_tolerantly_and_drawn() {
    for id in problem_ids().into_iter().filter(|id| !needs_reference(id)) {
        let [clean, expected] = [0, 1]
            .map(|it| std::fs::read_to_string(&files_in(format!("samples/{id}"))[it]).unwrap());
        let untidy = format!(
            "\u{feff}Sample Input 1\n```\n{}```\nSample Output 1\n4",
            clean.replace('\n', " \r\n\r\n")
        );
        let options = format!("--problem {id}");
        assert_eq!(maze(&options, &untidy).answer(), expected, "{id}");
        assert!(maze(&format!("draw {options}"), &clean).answer().lines().count() > 1);
    }
}

#[test]
fn each_case_is_answered_before_the_next_is_sent() {
    for (id, exchanges) in [
        ("openjudge-2727", [("1 2\n@*\n", "1\n"), ("1 3\n@#*\n0 0 ", "-1\n")]),
        ("openjudge-1792", [("2\n1\n.\n0 0 0 0\n", "YES\n"), ("2\n..\n.#\n0 0 1 1 ", "NO\n")]),
    ] {
        let mut child = spawn(Command::new(MAZE).args(["--problem", id]));
        let mut stdout = BufReader::new(child.stdout.take().unwrap());
        let mut stdin = child.stdin.take().unwrap();
        for (case, expected) in exchanges {
            stdin.write_all(case.as_bytes()).unwrap();
            let answer;
            (answer, stdout) = within_minutes(move || {
                (stdout.by_ref().lines().next().unwrap().unwrap() + "\n", stdout)
            });
            assert_eq!(answer, expected);
        }
        assert!(within_minutes(move || child.wait().unwrap()).success());
    }
}

#[test]
fn an_error_names_its_case_and_leaves_earlier_answers() {
    for (second, cause) in [
        ("1 2\nS.E\n", "line 5: this row has 3"),
        ("1 2\nS.\n", "the maze has no 'E'"),
        ("", "line 4: expected a header"),
    ] {
        let run = maze("--problem openjudge-7218", &format!("2\n1 2\nSE\n{second}"));
        assert_eq!((run.status, run.stdout.as_str()), (Some(2), "1\n"));
        assert!(run.stderr.starts_with(&format!("maze: case 2: {cause}")), "{run:?}");
    }
}

#[test]
fn a_hundred_thousand_cases_are_all_answered() {
    let input = "2 2\n@.\n#*\n".repeat(100_000);
    assert_eq!(maze("--problem openjudge-2727", &input).answer(), "2\n".repeat(100_000));
}

#[test]
fn numbers_that_do_not_fit_the_format_are_refused() {
    for (id, input, cause) in [
        ("luogu-p1746", "2\n00\n00\n0 0 1 1\n", "counts rows and columns from 1"),
        ("luogu-p1746", "2\n00\n00\n1 1 2\n", "but the input ends"),
        ("luogu-p1746", "2\n00\n00\n01\n1 1 2 2\n", "looks like a maze row"),
        ("acwing-1076", "2 2\n0 0\n0 0\n", "more numbers than"),
        ("poj-3984", "5 5\n0 0 0 0 0\n", "no header"),
        ("cses-3217", "4 6\n", "a number too many"),
        ("openjudge-2727", "", "the input is empty"),
        ("openjudge-2727", "0 3\n", "at least 1 row"),
    ] {
        maze(&format!("--problem {id}"), input).assert_refused(cause);
    }
}
