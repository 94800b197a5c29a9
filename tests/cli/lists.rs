//! An input that holds a list of cells or rectangles.

use crate::harness::*;
use crate::inventor::Dice;
use crate::picture::{Picture, joined};
use std::collections::BTreeSet;

const CELLS: &str =
    "input = rows cols count / list; list = row col; listed = wall; answer = {regions}";

#[test]
fn lists_agree_with_a_plain_solver() {
    let dice = &mut Dice(1);
    for (words, listed, base) in [
        ("row col", "wall", 0),
        ("col row", "open", 1),
        ("row col 0..9 row col", "open", 0),
        ("col row end-col end-row", "wall", 0),
        ("end-row row -5..5 col end-col", "open", 1),
    ] {
        let mut input = String::new();
        let mut expected = String::new();
        for _ in 0..500 {
            let mut picture = Picture::random(dice, "u");
            let count = dice.below(6);
            input += &format!("{} {} {count}\n", picture.cols, picture.rows);
            for _ in 0..count {
                let [one, other] = [picture.any_cell(dice), picture.any_cell(dice)];
                let (mut rows, mut cols) = (vec![one.0, other.0], vec![one.1, other.1]);
                if words.contains("end") {
                    rows.sort();
                    cols.sort();
                    for ((row, col), symbol) in &mut picture.cells {
                        if (rows[0]..=rows[1]).contains(row) && (cols[0]..=cols[1]).contains(col) {
                            *symbol = 'l';
                        }
                    }
                } else {
                    let named = &[one, other][..words.matches("row").count()];
                    picture.cells.extend(named.iter().map(|&cell| (cell, 'l')));
                }
                let ends = (rows[1] + 1, cols[1] + 1);
                let numbers = words.split(' ').map(|word| match word {
                    "row" => rows.remove(0) + base,
                    "col" => cols.remove(0) + base,
                    "end-row" => ends.0 + base,
                    "end-col" => ends.1 + base,
                    _ => -3,
                });
                input += &(joined(numbers) + "\n");
            }
            expected +=
                &(joined(picture.region_sizes(if listed == "open" { "l" } else { "u" })) + "\n");
        }
        let keys = format!(
            "repeat = until-end; input = cols rows count / list; list = {words}; listed = {listed}; \
             base = {base}; answer = {{sizes}}"
        );
        assert_eq!(with_keys("", &keys, &input).answer(), expected, "{words}");
    }
}

#[test]
fn untidy_copies_read_alike() {
    for input in [
        "2 3 2\n0 1\n1 1\n",
        "2 3 2\r\n\r\n 0\t1 \r\n1, 1",
        "\u{feff}Sample Input\n```\n2 3\n2\n０　１\n1\u{a0}1\n```\nSample Output\n2\n",
        "2 3 2 0 1 1 1\n",
        "2\n3\n2\n0\n1\n1\n1\n",
        "2 3 3\n0 1\n1 1\n0 1\n2\n",
    ] {
        assert_eq!(with_keys("", CELLS, input).answer(), "2\n", "{input:?}");
    }
}

#[test]
fn an_error_names_its_line() {
    for (input, cause) in [
        ("2 3 2\n0 1\n2 1\n", "line 3: the cell at row 2, column 1 is outside the 2x3 maze"),
        ("2 3 1\n-1 0\n", "line 2: the cell at row -1"),
        ("2 3 3\n0 1\n1 1\n", "has 3 lines, and it has 2 so far"),
        ("2 3 2\n0 1\nSample Output\n1 1\n", "line 3: expected a line of the list"),
        ("2 3 1\n0 1\n1 1\n", "line 3: more numbers"),
        ("2 3 2\n0 1 0\n1 1 0\n", "line 3: expected a line of the list"),
        ("2 3 1\n0 x\n", "line 2: expected a line of the list"),
        ("2 3 25000001\n", "line 1: the count is over the limit"),
    ] {
        with_keys("", CELLS, input).assert_refused(cause);
    }
    for (input, cause) in [
        ("5 5 1\n1 1 1 2\n", "line 2: this rectangle is empty"),
        ("5 5 1\n1 1 6 2\n", "line 2: this rectangle reaches outside"),
        // The spare line must not pass for the answer's `{sizes}`.
        ("5 5 1\n1 1 2 2\n0 0 1 1\n", "line 3: more numbers"),
    ] {
        maze("--problem boj-2583", input).assert_refused(cause);
    }
}

#[test]
fn a_million_large_rectangles_are_not_filled_one_by_one() {
    let input = format!("2000 2000 1000000\n{}", "1 0 1999 2000\n".repeat(1_000_000));
    for text in [input.clone(), input.replace('\n', " ")] {
        assert_eq!(maze("--problem boj-2583", &text).answer(), "2\n2000 2000\n");
    }
}

#[test]
fn gen_lists_no_cell_twice_and_in_no_order() {
    let keys = "input = rows cols count / list; list = row col; listed = wall; count-range = 5..40";
    for (family, count) in [("open", 5), ("random100", 40), ("snake-rows", 32)] {
        let input = with_keys(&format!("gen {family} 9 9"), keys, "").answer();
        let lines = Vec::from_iter(input.lines().skip(1));
        assert!(input.starts_with(&format!("9 9 {count}\n")), "{input}");
        assert_eq!(BTreeSet::from_iter(&lines).len(), count);
        assert!(!lines.contains(&"0 0") && !lines.contains(&"8 8"), "the ends are open");
        assert!(!lines.is_sorted());
    }
}

#[test]
fn what_means_nothing_is_refused() {
    let list = "input = rows cols count / list";
    for (keys, cause) in [
        ("input = rows cols / list", "both `count` and `list`"),
        ("input = rows cols / list / count", "`count` before `list`"),
        (list, "needs the words of a line"),
        ("list = row col", "the input has no `list`"),
        (&format!("{list}; list = row"), "a `col` for each `row`"),
        (&format!("{list}; list = row col end-row"), "a rectangle has"),
        (&format!("{list}; list = row col"), "only a reference knows"),
        (&format!("{list} / grid; list = row col; listed = open"), "with no `grid`"),
    ] {
        with_keys("", keys, "").assert_refused(cause);
    }
    with_keys("stress -- x", &format!("{CELLS}; sides = 1..9"), "").assert_refused("count-range");
}
