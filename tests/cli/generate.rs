use crate::harness::*;
use crate::inventor::invent;

#[test]
fn a_seed_always_gives_the_same_bytes() {
    assert_eq!(
        maze("gen kruskal 4 7 --seed 5", "").answer(),
        "4 7\n...#...\n##.#.#.\n.....#.\n######.\n"
    );
    assert_eq!(maze("gen random40 2 9", "").answer(), "2 9\n........#\n......#..\n");
    assert_ne!(
        maze("gen backtracker 9 9", "").answer(),
        maze("gen backtracker 9 9 --seed 2", "").answer()
    );
}

#[test]
fn a_problem_shapes_the_text() {
    assert_eq!(maze("gen open 1 3 --problem openjudge-2727", "").answer(), "1 3\n@.*\n0 0\n");
    assert_eq!(maze("gen open 2 2 --problem acwing-1076", "").answer(), "2\n0 0\n0 0\n");
    assert_eq!(
        maze("gen open 3 4 --problem atcoder-abc007-c", "").answer(),
        "3 4\n2 2\n2 3\n####\n#..#\n####\n"
    );
}

#[test]
fn impossible_requests_are_refused() {
    for (arguments, cause) in [
        ("open 3", "FAMILY ROWS COLS"),
        ("cave 3 3", "no family"),
        ("random101 3 3", "no family"),
        ("open 0 3", "at least 1 row"),
        ("open 3 x", "COLS"),
        ("open 40000 40000", "over the limit"),
        ("open 3 4 --problem acwing-1076", "square"),
        ("open 3 3 --problem poj-3984", "5x5"),
        ("open 1 1 --problem cses-1193", "marks"),
        ("open 3 3 --count moves", "no option"),
    ] {
        maze(&format!("gen {arguments}"), "").assert_refused(cause);
    }
}

#[test]
fn whatever_gen_writes_maze_reads() {
    let file = scratch("own-input").join("my.problem");
    let odd = [
        "repeat = until-zeros\ninput = rows cols / layers / grid",
        "to = E\nto = every .",
        "from = .\nopen = .,",
    ];
    let mut written = 0;
    for (seed, text) in (0..150).map(invent).chain(odd.map(String::from)).enumerate() {
        std::fs::write(&file, &text).unwrap();
        let fixed = text.lines().find_map(|line| line.strip_prefix("size = "));
        let (family, size) =
            (["kruskal", "random60"][seed % 2], fixed.unwrap_or("4x4").replace('x', " "));
        let input = maze(&format!("gen {family} {size} --problem {}", file.display()), "");
        if input.status == Some(0) {
            maze(&format!("--problem {}", file.display()), &input.stdout).answer();
            written += 1;
        }
    }
    assert!(written > 145, "{written}");
    maze("gen open 2 2 --to .", "").assert_refused("only once");
}
