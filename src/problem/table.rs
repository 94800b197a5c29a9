//! The judge problems, a row each. A row says only how it differs from the usual.

use super::{Notation, Part, Problem, Promises, Routes};
use crate::input::{Cases, Coordinates, End, Format, Header};

const DOTS: Format = Format::PLAIN;
const DIGITS: Format = Format { open: "0", wall: "1", ..DOTS };
const SPACED_DIGITS: Format = Format { spaced: true, ..DIGITS };

const fn marked(starts: &'static [End], goal: char) -> Format {
    Format { starts, goal: End::Mark(goal), ..DOTS }
}

const fn with_coordinates(format: Format, coordinates: Coordinates) -> Format {
    Format { coordinates: Some(coordinates), starts: &[End::Given], goal: End::Given, ..format }
}

const fn up_to(largest_side: usize, routes: Routes) -> Promises {
    Promises {
        smallest_side: 1,
        largest_side,
        most_cases: 20,
        routes,
        open_ends: true,
        distinct_ends: false,
        wall_all_round: false,
    }
}

const USUAL: Problem = Problem {
    ids: &["openjudge-2753", "bailian-3752", "ybt-1252"],
    title: "走迷宫",
    format: DOTS,
    answer: &[Part::Cells],
    no_route: "-1",
    promises: up_to(40, Routes::AtLeastOne),
};

pub const PROBLEMS: &[Problem] = &[
    USUAL,
    Problem {
        ids: &["openjudge-6264", "ybt-1254"],
        title: "走出迷宫",
        format: marked(&[End::Mark('S')], 'T'),
        answer: &[Part::Moves],
        promises: up_to(100, Routes::AtLeastOne),
        ..USUAL
    },
    Problem {
        ids: &["openjudge-1792", "bailian-2790", "ybt-1215"],
        title: "迷宫",
        format: with_coordinates(
            Format { cases: Cases::Counted, header: Header::Side, ..DOTS },
            Coordinates { before_rows: false, base: 0 },
        ),
        answer: &[Part::Word("YES")],
        no_route: "NO",
        promises: Promises { open_ends: false, ..up_to(100, Routes::MaybeNone) },
    },
    // The statement reads as if it counted cells, but its sample counts moves.
    Problem {
        ids: &["openjudge-2727", "bailian-3726", "ybt-1251"],
        title: "仙岛求药",
        format: Format { cases: Cases::UntilZeros, ..marked(&[End::Mark('@')], '*') },
        answer: &[Part::Moves],
        promises: up_to(20, Routes::MaybeNone),
        ..USUAL
    },
    Problem {
        ids: &["openjudge-7218", "ybt-1256"],
        title: "献给阿尔吉侬的花束",
        format: Format { cases: Cases::Counted, ..marked(&[End::Mark('S')], 'E') },
        answer: &[Part::Moves],
        no_route: "oop!",
        promises: Promises { smallest_side: 2, most_cases: 10, ..up_to(200, Routes::MaybeNone) },
    },
    Problem {
        ids: &["poj-3984", "openjudge-7084", "ybt-1255"],
        title: "迷宫问题",
        format: Format { header: Header::Absent(5), ..SPACED_DIGITS },
        answer: &[Part::Route(Notation::Pairs)],
        promises: Promises { smallest_side: 5, ..up_to(5, Routes::OneShortest) },
        ..USUAL
    },
    Problem {
        ids: &["boj-2178"],
        title: "미로 탐색",
        format: Format { open: "1", wall: "0", ..DOTS },
        promises: Promises { smallest_side: 2, ..up_to(100, Routes::AtLeastOne) },
        ..USUAL
    },
    Problem {
        ids: &["acwing-844"],
        title: "走迷宫",
        format: SPACED_DIGITS,
        answer: &[Part::Moves],
        promises: up_to(100, Routes::AtLeastOne),
        ..USUAL
    },
    Problem {
        ids: &["acwing-1076"],
        title: "迷宫问题",
        format: Format { header: Header::Side, ..SPACED_DIGITS },
        answer: &[Part::Route(Notation::Coords)],
        promises: up_to(1000, Routes::AtLeastOne),
        ..USUAL
    },
    Problem {
        ids: &["cses-1193"],
        title: "Labyrinth",
        format: marked(&[End::Mark('A')], 'B'),
        answer: &[Part::Word("YES"), Part::Moves, Part::Route(Notation::Letters)],
        no_route: "NO",
        promises: up_to(1000, Routes::MaybeNone),
    },
    Problem {
        ids: &["atcoder-abc007-c"],
        title: "幅優先探索",
        format: with_coordinates(DOTS, Coordinates { before_rows: true, base: 1 }),
        answer: &[Part::Moves],
        promises: Promises {
            distinct_ends: true,
            wall_all_round: true,
            ..up_to(50, Routes::AtLeastOne)
        },
        ..USUAL
    },
    Problem {
        ids: &["atcoder-atc001-a"],
        title: "深さ優先探索",
        format: marked(&[End::Mark('s')], 'g'),
        answer: &[Part::Word("Yes")],
        no_route: "No",
        promises: up_to(500, Routes::MaybeNone),
    },
    Problem {
        ids: &["atcoder-abc088-d"],
        title: "Grid Repainting",
        answer: &[Part::SpareCells],
        promises: Promises { smallest_side: 2, ..up_to(50, Routes::MaybeNone) },
        ..USUAL
    },
    Problem {
        ids: &["luogu-b3625"],
        title: "迷宫寻路",
        answer: &[Part::Word("Yes")],
        no_route: "No",
        promises: up_to(100, Routes::MaybeNone),
        ..USUAL
    },
    Problem {
        ids: &["luogu-p1746"],
        title: "离开中山路",
        format: with_coordinates(
            Format { header: Header::Side, ..DIGITS },
            Coordinates { before_rows: false, base: 1 },
        ),
        answer: &[Part::Moves],
        promises: up_to(1000, Routes::AtLeastOne),
        ..USUAL
    },
];
