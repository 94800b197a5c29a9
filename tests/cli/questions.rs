//! Layers, other steps, many ends, counts and regions.

use crate::harness::*;
use crate::inventor::{Dice, Invention};
use crate::oracle;
use std::fs;
use std::process::Command;

#[test]
fn invented_problems_get_the_oracle_s_answers() {
    let folder = scratch("oracle");
    for seed in 0..400 {
        let problem = Invention::new(seed);
        fs::write(folder.join("my.problem"), problem.file()).unwrap();
        for number in 0..3 {
            let (input, output) = oracle::sample(&problem, &mut Dice(seed + number));
            fs::write(folder.join(format!("{number}.in")), &input).unwrap();
            fs::write(folder.join(format!("{number}.out")), &output).unwrap();
            // Of a king's or a knight's shortest routes, the oracle may pick another.
            if !problem.steps.starts_with('k') || !problem.answer.concat().contains("{col") {
                let answer = run(
                    Command::new(MAZE).current_dir(&folder).args(["--problem", "my.problem"]),
                    &input,
                );
                assert_eq!(answer.answer(), output, "seed {seed}\n{}{input}", problem.file());
            }
        }
        let test = ["test", ".", "--problem", "my.problem", "--time-limit", "60"];
        let report = run(Command::new(MAZE).current_dir(&folder).args(test), "");
        assert_eq!(report.status, Some(0), "seed {seed}\n{}{report:?}", problem.file());
    }
}

#[test]
fn only_the_first_route_is_right_if_ties_say_so() {
    let folder = scratch("ties");
    fs::write(folder.join("1.in"), "2 2\n..\n..\n").unwrap();
    fs::write(folder.join("1.out"), "RD\n").unwrap();
    let status = |flags| {
        maze(&format!("test {} --answer {{letters}} --time-limit 60 {flags}", folder.display()), "")
            .status
    };
    assert_eq!(
        ["", "--ties first", "--ties first --steps RDLU"].map(status),
        [Some(0), Some(1), Some(0)]
    );
}

#[test]
fn they_are_drawn() {
    for (flags, input, picture) in [
        (
            "--problem poj-2251",
            "2 1 3\nS.#\n#.E\n0 0 0\n",
            "S*#\n\n#*G\nSuccess! 3 moves, 4 explored\n",
        ),
        ("--problem poj-1915", "1\n3\n0 0\n0 2\n", "S.G\n...\n.*.\nSuccess! 2 moves, 5 explored\n"),
        ("--problem poj-1979", "4 1\n.@#.\n0 0\n", "oS#.\n2 cells reached\n"),
        (
            "--problem cses-1192",
            "2 4\n.#..\n.##.\n",
            "1#22\n1##2\n2 regions, the largest of 3 cells\n",
        ),
        ("--from left --to right", "2 3\n.#.\n...\n", "S#G\nS*G\nSuccess! 3 cells, 4 explored\n"),
    ] {
        assert_eq!(maze(&format!("draw {flags}"), input).answer(), picture);
        assert!(
            maze(&format!("draw {flags} --svg --animate"), input).answer().contains("<animate")
        );
    }
}

#[test]
fn what_means_nothing_is_refused() {
    for (flags, cause) in [
        ("--steps knight --route letters", "can only have the steps"),
        ("--steps UDU", "some of the letters"),
        ("--steps DR --answer {regions}", "taken back"),
        ("--answer {reached}{moves}", "needs a goal"),
        ("--to all --route coords", "--route: with `to = all` there is no one route"),
        ("--from all", "only be the goal"),
        ("--from boarder", "did you mean `border`?"),
        ("--problem poj-2251 --route coords", "names a layer"),
        ("--problem poj-2251 --from top", "name no layer"),
        ("--problem poj-1915 --from S", "needs `grid`"),
        ("--problem poj-1979 --algo dfs", "whole maze"),
        ("--problem hdu-1253 --algo dfs", "over the limit"),
        ("--problem cses-1192 --unreachable 0", "no goal to miss"),
        ("--answer {reference} --unreachable 0", "--unreachable: "),
        ("draw --problem cses-1192 --explored", "does not apply"),
    ] {
        maze(flags, SAMPLE).assert_refused(cause);
    }
}

#[test]
fn the_limits_cover_layers_and_mazes_with_no_rows() {
    maze("--problem luogu-p1443", "1000000 1000000 1 1\n").assert_refused("over the limit");
    maze("--problem poj-2251", "1025 1024 1024\n").assert_refused("over the limit");
    maze("--problem poj-2251", "0 1 1\n").assert_refused("at least 1 layer");
}

#[test]
fn a_million_regions_and_a_million_starts() {
    let board =
        format!("2000 1000\n{}", (".#".repeat(500) + "\n" + &"#.".repeat(500) + "\n").repeat(1000));
    assert_eq!(maze("--problem cses-1192", &board).answer(), "1000000\n");
    let flags = ["--open", "#", "--wall", "", "--from", "every .", "--to", "all"];
    assert_eq!(run(Command::new(MAZE).args(flags), &board).answer(), "2\n");
}
