//! `{sizes}`, `{regions R,GB}`, `{unreached}` and `{distances 0}`.

use crate::harness::*;
use crate::inventor::Dice;
use crate::picture::{Picture, distances, joined};

#[test]
fn they_agree_with_a_plain_solver() {
    let dice = &mut Dice(1);
    let mut input = String::new();
    let mut expected = String::new();
    for _ in 0..3000 {
        let symbols = dice.pick(&["RGB#", "RRRG#S", "RGB", "##R", "BBG#S"]);
        let picture = Picture::random(dice, symbols);
        input += &picture.text();
        let open = picture.with("RGBS");
        let reached = distances(picture.with("S"), |cell, _| open.contains(&cell));
        let regions = |groups: &[&str]| -> usize {
            groups.iter().map(|group| picture.region_sizes(group).len()).sum()
        };
        expected += &format!("[{}]\n", joined(picture.region_sizes("RGBS")));
        expected += &format!("{} {} ", regions(&["R", "GB"]), regions(&["G", "RS", "G"]) + 1);
        expected += &format!("{}\n", open.len() - reached.len());
        for row in 0..picture.rows {
            let text_of = |col| match reached.get(&(row, col)) {
                Some(moves) => moves.to_string(),
                None if open.contains(&(row, col)) => "-1".into(),
                None => "Wall".into(),
            };
            expected += &(joined((0..picture.cols).map(text_of)) + "\n");
        }
    }
    let keys = "repeat = until-end; open = RGB; from = every S; answer = [{sizes}]; \
        answer = {regions R,GB} {regions G, RS, G +1} {unreached}; answer = {distances Wall}";
    for algorithm in ["auto", "bfs"] {
        assert_eq!(with_keys(&format!("--algo {algorithm}"), keys, &input).answer(), expected);
    }
}

#[test]
fn a_group_may_name_numbers() {
    let keys = "numbers = 0..12; answer = {regions 12,0-1}";
    assert_eq!(with_keys("", keys, "2 3\n12 5 12\n0 1 12\n").answer(), "3\n");
}

#[test]
fn a_shift_of_regions_keeps_its_meaning() {
    assert_eq!(
        with_keys("", "answer = {regions -1} {regions + 2}", "1 3\n.#.\n").answer(),
        "1 4\n"
    );
}

#[test]
fn what_means_nothing_is_refused() {
    for (keys, cause) in [
        ("answer = {regions X}", "'X' is not an open cell"),
        ("answer = {regions #}", "'#' is not an open cell"),
        ("answer = {regions .,}", "with a comma between"),
        ("answer = {regions .}; steps = DR", "taken back"),
        ("answer = {sizes+1}", "cannot be shifted"),
        ("answer = {moves 0}", "takes no `0`"),
    ] {
        with_keys("", keys, SAMPLE).assert_refused(cause);
    }
}

#[test]
fn export_names_what_it_cannot_write() {
    for (id, obstacle) in [
        ("boj-2583", "a `list`"),
        ("boj-10026", "{regions R,G,B}"),
        ("boj-14940", "{distances 0}"),
        ("boj-2667", "{size}"),
        ("boj-3055", "`fire`"),
        ("boj-7576", "`numbers`"),
    ] {
        maze(&format!("export --problem {id}"), "").assert_refused(obstacle);
    }
    maze("export --answer {sizes}", "").assert_refused("{sizes}");
}
