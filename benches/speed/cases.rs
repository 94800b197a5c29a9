//! Input as judges set it: many small cases in one file, each with an `S` and an `E`.

use crate::timing::{MAZE, build, output_of};
use crate::{NATIVE, against, ours, speed_up};
use std::process::Command;

const CELLS_PER_FILE: usize = 6_000_000;
/// A file repeats this many mazes, but each time with other ends.
const DIFFERENT_MAZES: usize = 300;
const FLAGS: &str = "--repeat counted --from S --to E --answer {moves}";

/// The steps, the family of the walls, the layers and the side.
const LOADS: &[(&str, &str, usize, usize)] = &[
    ("straight", "random20", 1, 8),
    ("straight", "random20", 1, 20),
    ("straight", "kruskal", 1, 21),
    ("straight", "backtracker", 1, 41),
    ("straight", "random30", 1, 50),
    ("straight", "random20", 1, 100),
    ("straight", "kruskal", 1, 201),
    ("layers", "random30", 30, 30),
    ("layers", "random38", 50, 50),
    ("knight", "open", 1, 300),
    ("knight", "random30", 1, 100),
];

pub fn table() {
    println!("| Cases | Steps | Walls | Side | `maze`, ms | Speed-up |\n|--:|---|---|--:|--:|--:|");
    let mut product = 1.0;
    for &(steps, family, layers, side) in LOADS {
        let (our_flags, peer_flag) = match steps {
            "layers" => (vec!["--input", "layers rows cols / grid"], "-DLAYERS"),
            "knight" => (vec!["--steps", "knight"], "-DKNIGHT"),
            _ => (vec![], ""),
        };
        let mut runner = ours(FLAGS);
        runner.arguments.extend(our_flags.into_iter().map(String::from));
        let mut runners = against(runner, "cases", &format!("{NATIVE} {peer_flag}"), "");
        if cfg!(target_arch = "x86_64") && steps == "straight" && side < 64 {
            runners.push(build(
                "bitmap",
                &format!("g++ {NATIVE}"),
                "benches/peers/bitmap.cpp".as_ref(),
            ));
        }
        let count = CELLS_PER_FILE / (layers * side * side);
        let (time, ratio) = speed_up(&runners, &input(family, layers, side, count), 11);
        println!("| {count} | {steps} | {family} | {side} | {time:.0} | {ratio:.2} |");
        product *= ratio;
    }
    println!("\nThe geometric mean is {:.2}.", f64::powf(product, 1.0 / LOADS.len() as f64));
}

fn input(family: &str, layers: usize, side: usize, count: usize) -> String {
    let rows_of = |seed: usize| {
        let arguments = format!("gen {family} {} {side} --seed {seed}", layers * side);
        let [maze, _] = output_of(Command::new(MAZE).args(arguments.split(' ')));
        maze.split_once('\n').unwrap().1.to_owned()
    };
    let mazes = Vec::from_iter((0..count.min(DIFFERENT_MAZES)).map(rows_of));
    let mut state: u64 = 1;
    // A linear congruential generator. Its high bits are the more random.
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % bound
    };
    let layers_word = if layers > 1 { format!("{layers} ") } else { String::new() };
    let mut text = format!("{count}\n");
    for _ in 0..count {
        let mut rows = mazes[below(mazes.len())].clone();
        for mark in ["S", "E"] {
            let open = Vec::from_iter(rows.match_indices('.').map(|(index, _)| index));
            let index = open[below(open.len())];
            rows.replace_range(index..=index, mark);
        }
        text += &format!("{layers_word}{side} {side}\n{rows}");
    }
    text
}
