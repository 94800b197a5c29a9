use super::*;
use crate::testing::problem;

fn fault(id: &str, input: &str, expected: &str, output: &str) -> Option<String> {
    Checker { problem: &problem(id), input: input.as_bytes(), expected }.fault_in(output)
}

#[test]
fn only_what_judges_ignore_is_ignored() {
    let fault = |output| fault("openjudge-7218", "", "1\n2", output);
    for right in ["1\n2\n", "1 \t\r\n2\r\n\r\n \n", "1\r2\r"] {
        assert_eq!(fault(right), None);
    }
    assert_eq!(fault("1\n3\n").unwrap(), "line 2: expected `2`, found `3`");
    for wrong in ["", "1\n", "1 2\n", " 1\n2\n", "1\n\n2\n", "1\n2\n3\n"] {
        assert!(fault(wrong).is_some(), "{wrong:?}");
    }
}

#[test]
fn any_shortest_route_is_right_and_no_other() {
    let letters = |output| fault("cses-1193", "2 3\nA.#\n..B\n", "YES\n3\nDRR\n", output);
    let coords = |output| fault("acwing-1076", "2\n0 0\n0 0\n", "0 0\n1 0\n1 1\n", output);
    assert_eq!(letters("YES\n3\nRDR\n"), None);
    assert_eq!(coords("0 0\n0 1\n1 1"), None);
    for (found, cause) in [
        (letters("NO\n"), "expected `YES`"),
        (letters("YES\n5\nRLRDR\n"), "expected `3`"),
        (letters("YES\n3\nRLRDR\n"), "has 6 cells, not 4"),
        (letters("YES\n3\nRRD\n"), "wall at 0,2"),
        (letters("YES\n3\nUDR\n"), "leaves the maze"),
        (letters("YES\n3\nRDL\n"), "does not end"),
        (letters("YES\n3\nrdr\n"), "letter 1 is `r`"),
        (letters("YES\n3\nRDR\nR\n"), "follows the route"),
        (coords(""), "does not begin"),
        (coords("1 1\n0 1\n0 0\n"), "does not begin"),
        (coords("0 0\n1 1\n"), "no step from 0,0"),
        (coords("0 0\n0,1\n1 1\n"), "line 2 is `0,1`"),
        (fault("cses-1193", "1 3\nA#B\n", "NO\n", "YES\n2\nRR\n"), "expected `NO`"),
    ] {
        assert!(found.as_ref().is_some_and(|found| found.contains(cause)), "{found:?} {cause}");
    }
}

#[test]
fn a_route_is_walked_however_it_is_spelt() {
    let input = "2\n2 2\n..\n..\n1 2\n.#\n";
    for (answer, expected, other, wrong) in [
        ("go {letters}! {moves}", "go DR! 2", "go RD! 2", "go RD! 3"),
        ("{col+1}{row-1}", "1-1\n10\n20", "1-1\n2-1\n20", "1-1\n20\n20"),
        ("{row}", "0\n1\n1", "0\n0\n1", "0\n0\n0"),
        ("{row}; answer = {letters}", "0\n1\n1\nDR", "0\n0\n1\nRD", "0\n0\n1\nDR"),
    ] {
        let settings = format!("repeat = counted; answer = {answer}; otherwise = no {{case}}");
        let fault = |output| {
            fault(&settings, input, &format!("{expected}\nno 2\n"), &format!("{output}\nno 2"))
        };
        assert_eq!(fault(other), None);
        assert!(fault(wrong).is_some(), "{wrong}");
    }
}

#[test]
fn tokens_may_be_spaced_in_any_way() {
    let table = |output| fault("luogu-p1443", "", "0    -1   \n-1   2\n", output);
    assert_eq!(table("0 -1\n-1 2\n"), None);
    assert_eq!(table(" 0\n\n-1 -1\t2"), None);
    for wrong in ["0 -1 -1", "0 -1 -1 2 2", "0-1 -1 2"] {
        assert!(table(wrong).is_some(), "{wrong}");
    }
    let route = |output| {
        fault("compare = tokens; answer = {row}  {col}", "2 2\n..\n..\n", "0 0 1 0 1 1", output)
    };
    assert_eq!(route("0 0\n0 1\n1 1\n"), None);
    assert!(route("0 0 1 1 1 1").is_some());
}
