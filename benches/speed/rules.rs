//! Problems with a rule, against the usual C++ solution of each.

use crate::ours;
use crate::timing::{build, race};

const BYTES_PER_MEGABYTE: f64 = 1024.0 * 1024.0;

pub fn table() {
    println!("| Rule | Side | Walls | `maze`, ms | C++, ms | Speed-up | `maze`, MB |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    let peer = build("rules", "g++ -std=c++17 -O2", "benches/peers/rules.cpp".as_ref());
    for (rule, side, flags) in [
        ("breaks", 1000, &["--breaks", "10"][..]),
        ("costs", 1000, &["--cost", "x 2", "--cost", "y 5"]),
        ("fire", 1000, &["--fire", "F"]),
        ("keys", 50, &["--keys", "a-f A-F"]),
    ] {
        let mut runners = [ours("--answer {moves}"), peer.clone().with(rule)];
        runners[0].arguments.extend(flags.iter().map(|flag| flag.to_string()));
        for walls in [0, 20, 35] {
            let maze = input(rule, side, walls);
            let times = race(&runners, &maze, if side < 100 { 101 } else { 7 });
            let (time, peer_time) = (times[0], times[1]);
            let megabytes = runners[0].peak_bytes(&maze) / BYTES_PER_MEGABYTE;
            println!(
                "| {rule} | {side} | {walls}% | {time:.1} | {peer_time:.1} | {:.2} | {megabytes:.0} |",
                peer_time / time
            );
        }
    }
}

/// Walls at random, in the given percentage of the cells, and the characters of the rule.
fn input(rule: &str, side: usize, walls: usize) -> String {
    let mut state: u64 = 1;
    // A linear congruential generator. Its high bits are the more random.
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % bound
    };
    let open: &[char] = if rule == "costs" { &['.', 'x', 'y'] } else { &['.'] };
    let last = side - 1;
    let mut grid = vec![vec!['.'; side]; side];
    for (row, cells) in grid.iter_mut().enumerate() {
        for (col, cell) in cells.iter_mut().enumerate() {
            // The ends are kept clear, so that a few walls cannot cut the search short.
            if (10..2 * last - 10).contains(&(row + col)) {
                *cell = if below(100) < walls { '#' } else { open[below(open.len())] };
            }
        }
    }
    match rule {
        "fire" => {
            // The fire starts in a dead end behind the start, so both it and the route cover the maze.
            grid[0][4..6].copy_from_slice(&['F', '#']);
            grid[1][1..5].fill('#');
        }
        "keys" => {
            // The goal lies at the end of a corridor with all six doors.
            for (index, (key, door)) in ('a'..='f').zip('A'..='F').enumerate() {
                grid[last][last - 1 - index] = door;
                grid[last - 1][last - index] = '#';
                grid[1 + index * (side / 7)][below(side)] = key;
            }
        }
        _ => {}
    }
    let rows = grid.iter().map(|row| String::from_iter(row) + "\n");
    format!("{side} {side}\n{}", String::from_iter(rows))
}
