//! Times whole processes beside the programs in `benches/peers`, and prints the tables of
//! `docs/benchmarks.md`. `cargo bench -- growth` runs one table. It needs Linux, g++ and GNU time.

mod mazes;
mod timing;

use mazes::generate;
use std::process::Command;
use std::{env, fs};
use timing::{MAZE, Runner, build, output_of, race, scratch};

const SIDE: usize = 6001;
const FAMILIES: [&str; 11] = [
    "open",
    "random20",
    "random30",
    "random38",
    "rooms",
    "backtracker",
    "kruskal",
    "braided",
    "spiral",
    "snake-rows",
    "snake-cols",
];

fn main() {
    let words: Vec<String> = env::args().skip(1).filter(|word| word != "--bench").collect();
    let tables: [(&str, fn()); 5] = [
        ("families", families),
        ("shapes", shapes),
        ("growth", growth),
        ("small", small),
        ("exports", exports),
    ];
    for (name, table) in tables {
        if words.is_empty() || words.iter().any(|word| word == name) {
            println!("\n## {name}\n");
            table();
        }
    }
}

fn tuned() -> [Runner; 2] {
    ["", "-DBRANCHLESS"].map(|flag| {
        build(
            &format!("tuned{flag}"),
            &format!("g++ -std=c++17 -O3 -march=native -static {flag}"),
            "benches/peers/tuned.cpp".as_ref(),
        )
    })
}

fn families() {
    let [tuned, branchless] = tuned();
    let floor = Runner {
        silent: true,
        ..build("floor", "g++ -O2 -static", "benches/peers/floor.cpp".as_ref())
    };
    let runners =
        [Runner::new(MAZE), tuned, branchless, floor, Runner::new(MAZE).with("--algo bfs")];
    println!(
        "| Maze | `maze` | Tuned C++ | Speed-up | Read floor | `--algo bfs` | Memory / input |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|");
    let mut logarithms = Vec::new();
    let mut row = |name: &str, maze: String| {
        let [ours, tuned, branchless, floor, bfs] = race(&runners, &maze, 7);
        let (peer, share) =
            (tuned.min(branchless), runners[0].peak_bytes(&maze) / maze.len() as f64);
        println!(
            "| {name} | {ours:.1} | {peer:.0} | {:.1} | {floor:.1} | {bfs:.0} | {share:.2} |",
            peer / ours
        );
        logarithms.push((peer / ours).ln());
    };
    for family in FAMILIES {
        row(family, generate(family, SIDE, SIDE));
    }
    row("random25, cut in two", mazes::cut_in_two(&generate("random25", SIDE, SIDE)));
    println!(
        "\nGeometric mean: {:.1}",
        (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp()
    );
}

fn shapes() {
    println!("| Maze | `maze` | Tuned C++ | Speed-up |\n|---|--:|--:|--:|");
    let row = |name: &str, runners, maze: String| {
        let [ours, tuned, branchless] = race(&runners, &maze, 7);
        println!(
            "| {name} | {ours:.1} | {:.0} | {:.1} |",
            tuned.min(branchless),
            tuned.min(branchless) / ours
        );
    };
    let [tuned, branchless] = tuned();
    let against = |ours| [ours, tuned.clone(), branchless.clone()];
    let ours = || Runner::new(MAZE);
    row(
        "random20 with CRLF",
        against(Runner { crlf: true, ..ours() }),
        generate("random20", SIDE, SIDE),
    );
    row(
        "random20 through a pipe",
        against(Runner { piped: true, ..ours() }),
        generate("random20", SIDE, SIDE),
    );
    for family in ["rooms", "backtracker"] {
        let runners = [
            ours().with("--to 3000,3000"),
            tuned.clone().with("3000 3000"),
            branchless.clone().with("3000 3000"),
        ];
        row(&format!("{family}, goal in the middle"), runners, generate(family, SIDE, SIDE));
    }
    for family in ["backtracker", "snake-cols"] {
        row(
            &format!("{family}, corridors 14 wide"),
            against(ours()),
            mazes::widened(&generate(family, 799, 799), 14),
        );
    }
    for width in [10, 2] {
        row(
            &format!("diagonal corridors {width} wide"),
            against(ours()),
            mazes::diagonal_snake(SIDE, width),
        );
    }
    row("a snake full of pillars", against(ours()), mazes::pillared_snake(SIDE));
    for (rows, cols) in [(35, 999_999), (999_999, 35), (999_999, 5)] {
        for family in ["random5", "kruskal", "braided", "snake-cols"] {
            row(&format!("{family} {rows}x{cols}"), against(ours()), generate(family, rows, cols));
        }
    }
}

/// Each side gives ten times the cells of the one before.
fn growth() {
    println!("| Maze | 1897x1897 | 6001x6001 | 18977x18977 |\n|---|--:|--:|--:|");
    for family in ["open", "random30", "backtracker", "braided"] {
        let times = [1897, SIDE, 18977].map(|side| {
            format!("{:.1}", race(&[Runner::new(MAZE)], &generate(family, side, side), 7)[0])
        });
        println!("| {family} | {} |", times.join(" | "));
    }
}

fn small() {
    let empty =
        Runner { silent: true, ..build("empty", "rustc -O", "benches/peers/empty.rs".as_ref()) };
    let [ours, empty] = race(&[Runner::new(MAZE), empty], &generate("random20", 40, 40), 2001);
    println!("40x40: {ours:.2} ms, {:.2} times an empty Rust program", ours / empty);
}

fn exports() {
    let export = |language, name| {
        let [source, _] = output_of(Command::new(MAZE).args(["export", "--lang", language]));
        fs::write(scratch(name), source).unwrap();
        scratch(name)
    };
    let runners = [
        build("textbook", "g++ -std=c++17 -O2", "benches/peers/textbook.cpp".as_ref()),
        build("rust", "rustc -O", &export("rust", "export.rs")),
        build("c", "gcc -O2", &export("c", "export.c")),
    ];
    println!("| Maze | Textbook C++ | Rust speed-up | C speed-up |\n|---|--:|--:|--:|");
    for family in ["open", "random30", "backtracker", "kruskal", "snake-rows"] {
        let [textbook, rust, c] = race(&runners, &generate(family, 1000, 1000), 51);
        println!("| {family} | {textbook:.1} | {:.1} | {:.1} |", textbook / rust, textbook / c);
    }
}
