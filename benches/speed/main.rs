//! Times whole processes beside the programs in `benches/peers`, and prints the tables of
//! `docs/benchmarks.md`. `cargo bench -- shapes` prints one. It needs Linux, g++, Python and GNU time.

mod cases;
mod mazes;
mod rules;
mod timing;

use mazes::generate;
use std::path::Path;
use std::process::Command;
use std::{env, fs};
use timing::{MAZE, Runner, build, output_of, race, scratch};

const NATIVE: &str = "-O3 -march=native -static";
const FAMILIES: &[&str] = &[
    "open",
    "random20",
    "random30",
    "random38",
    "cut in two",
    "rooms",
    "backtracker",
    "kruskal",
    "braided",
    "snake-rows",
    "snake-cols",
];

fn main() {
    let words: Vec<_> = env::args().skip(1).filter(|word| word != "--bench").collect();
    let tables: [(&str, fn()); 7] = [
        ("cases", cases::table),
        ("jobs", jobs),
        ("exports", exports),
        ("questions", questions),
        ("rules", rules::table),
        ("shapes", shapes),
        ("others", others),
    ];
    for (name, table) in tables {
        if words.is_empty() || words.iter().any(|word| word == name) {
            println!("\n## {name}\n");
            table();
        }
    }
}

/// `ours`, and then the two builds of a peer: with and without branches.
fn against(ours: Runner, peer: &str, options: &str, arguments: &str) -> Vec<Runner> {
    let source = format!("benches/peers/{peer}.cpp");
    let built = ["", "-DBRANCHLESS"].map(|flag| {
        let name = format!("{peer}{options}{flag}").replace(' ', "");
        build(&name, &format!("g++ -std=c++17 {options} {flag}"), Path::new(&source))
            .with(arguments)
    });
    [ours].into_iter().chain(built).collect()
}

/// Our milliseconds, and our speed-up over the fastest of the others.
fn speed_up(runners: &[Runner], maze: &str, rounds: usize) -> (f64, f64) {
    let times = race(runners, maze, rounds);
    (times[0], times[1..].iter().copied().fold(f64::MAX, f64::min) / times[0])
}

fn heading() {
    println!(
        "| Job | Size | Mean speed-up | Weakest | `maze`, ms | Most memory / peer's |\n|---|---|--:|---|--:|--:|"
    );
}

/// One job on every family.
fn row(job: &str, side: usize, runners: &[Runner], rounds: usize) {
    let (mut results, mut memory) = (Vec::new(), 0.0_f64);
    for &family in FAMILIES {
        let maze = match family {
            "cut in two" => mazes::cut_in_two(&generate("random25", side, side)),
            _ => generate(family, side, side),
        };
        let (time, ratio) = speed_up(runners, &maze, rounds);
        memory = memory.max(runners[0].peak_bytes(&maze) / runners[1].peak_bytes(&maze));
        eprintln!("{job} {family}: {time:.1} ms, {ratio:.2}");
        results.push((ratio, time, family));
    }
    let mean =
        (results.iter().map(|result| result.0.ln()).sum::<f64>() / results.len() as f64).exp();
    let (least, most) = results
        .iter()
        .fold((f64::MAX, 0.0_f64), |(least, most), it| (least.min(it.1), most.max(it.1)));
    results.sort_by(|left, right| left.0.total_cmp(&right.0));
    let (worst, _, family) = results[0];
    println!(
        "| {job} | {side} | {mean:.2} | {worst:.2}, {family} | {least:.0} to {most:.0} | {memory:.2} |"
    );
}

fn ours(arguments: &str) -> Runner {
    Runner::new(MAZE).with(arguments)
}

fn exported(language: &str, file: &str) -> std::path::PathBuf {
    let [source, _] = output_of(Command::new(MAZE).args(["export", "--lang", language]));
    fs::write(scratch(file), source).unwrap();
    scratch(file)
}

fn jobs() {
    heading();
    for (side, rounds) in [(6001, 5), (1001, 41)] {
        row("Length", side, &against(ours(""), "tuned", NATIVE, ""), rounds);
        row(
            "`--route letters`",
            side,
            &against(ours("--route letters"), "route", NATIVE, ""),
            rounds,
        );
    }
    row("`--algo bfs`", 1001, &against(ours("--algo bfs"), "tuned", NATIVE, ""), 41);
}

fn exports() {
    heading();
    let textbook = build("textbook", "g++ -std=c++17 -O2", "benches/peers/textbook.cpp".as_ref());
    for (job, compiler, source) in [
        ("Rust export", "rustc -O", exported("rust", "export.rs")),
        ("C export", "gcc -O2", exported("c", "export.c")),
        ("C++ export", "g++ -O2", exported("cpp", "export.cpp")),
    ] {
        row(job, 1000, &[build("export", compiler, &source), textbook.clone()], 21);
    }
    // `python3` may be a slow script that looks for the interpreter.
    let [python, _] =
        output_of(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]));
    let by_python = |script: &Path| Runner {
        arguments: vec![script.display().to_string()],
        ..Runner::new(python.trim())
    };
    row(
        "Python export",
        1000,
        &[
            by_python(&exported("python", "export.py")),
            by_python("benches/peers/usual.py".as_ref()),
        ],
        7,
    );
}

fn questions() {
    heading();
    for question in ["reached", "regions", "distances"] {
        let runners =
            against(ours(&format!("--answer {{{question}}}")), "survey", NATIVE, question);
        row(
            &format!("`{{{question}}}`"),
            4000,
            &runners,
            if question == "distances" { 3 } else { 5 },
        );
    }
}

/// Mazes that were made to find cliffs.
fn shapes() {
    println!("| Maze | Length | Route |\n|---|--:|--:|");
    let both = |flags: &str, goal| {
        [
            against(ours(flags), "tuned", NATIVE, goal),
            against(ours(flags).with("--route letters"), "route", NATIVE, goal),
        ]
    };
    let (to_corner, to_middle) = (both("", ""), both("--to 2000,2000", "2000 2000"));
    let row = |name: &str, jobs: &[Vec<Runner>; 2], maze: String| {
        let [length, route] = jobs.each_ref().map(|runners| speed_up(runners, &maze, 5).1);
        println!("| {name} | {length:.2} | {route:.2} |");
    };
    let backtracker = generate("backtracker", 4001, 4001);
    row("backtracker with a short cut round it", &to_corner, mazes::with_bypass(&backtracker));
    row("backtracker, goal in the middle", &to_middle, backtracker);
    row(
        "backtracker, corridors 14 wide",
        &to_corner,
        mazes::widened(&generate("backtracker", 533, 533), 14),
    );
    row("spiral", &to_corner, generate("spiral", 4001, 4001));
    for width in [10, 2] {
        row(
            &format!("diagonal corridors {width} wide"),
            &to_corner,
            mazes::diagonal_snake(4001, width),
        );
    }
    let pillared = mazes::with_pillars(&mazes::widened(&generate("backtracker", 799, 799), 9));
    row("backtracker, corridors 9 wide with pillars", &to_corner, pillared);
    row("a snake full of pillars", &to_corner, mazes::pillared_snake(4001));
    for (rows, cols) in [(35, 999_999), (999_999, 35), (3, 999_999), (999_999, 3)] {
        for family in ["kruskal", "snake-rows"] {
            row(&format!("{family} {rows}x{cols}"), &to_corner, generate(family, rows, cols));
        }
    }
    row("random5 999999x5, sealed near the start", &to_corner, generate("random5", 999_999, 5));
}

fn others() {
    let empty =
        Runner { silent: true, ..build("empty", "rustc -O", "benches/peers/empty.rs".as_ref()) };
    let times = race(&[ours(""), empty], &generate("random20", 40, 40), 2001);
    println!(
        "A 40x40 maze takes {:.2} ms, and an empty Rust program {:.2} ms.",
        times[0], times[1]
    );
    let [small, large] =
        [1001, 3163].map(|side| race(&[ours(&format!("gen kruskal {side} {side}"))], "", 5)[0]);
    println!(
        "`maze gen kruskal` takes {small:.0} ms at 1001x1001, and {large:.0} ms at 3163x3163."
    );
}
