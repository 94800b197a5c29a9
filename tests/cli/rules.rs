//! Rules, grids of numbers and `{size}`: their limits, their refusals and their pictures.

use crate::harness::*;
use std::process::Command;

/// Runs a command on a problem file with these lines.
fn with_problem(command: &str, lines: &str, input: &str) -> Run {
    let test = std::thread::current().name().unwrap().replace(':', "-");
    let file = scratch(&test).join("my.problem");
    std::fs::write(&file, lines).unwrap();
    run(Command::new(MAZE).args(command.split_whitespace()).arg("--problem").arg(file), input)
}

fn solve(lines: &str, input: &str) -> Run {
    with_problem("", lines, input)
}

/// A square of `filler` whose first row begins with `beginning`.
fn square(side: usize, beginning: &str, filler: &str) -> String {
    let first_row = beginning.to_owned() + &filler.repeat(side - beginning.len());
    format!("{side} {side}\n{first_row}\n{}", (filler.repeat(side) + "\n").repeat(side - 1))
}

#[test]
fn a_rule_that_makes_no_sense_is_refused_with_its_line() {
    for lines in [
        "cost = x",
        "cost = x -1",
        "cost = x two",
        "cost = x 99999999999999999999999",
        "cost = # 2",
        "cost = number",
        "cost = climb",
        "cost = x 2\ncost = x 3",
        "numbers = -1..5\nspaced = yes\ncost = number",
        "numbers = 0..9\nanswer = {moves}\ncost = number\ncost = climb",
        "numbers = 0..9\ncost = x 2",
        "numbers = 0..9\nfire = F",
        "breaks = -1",
        "breaks = many",
        "breaks = 0..9",
        "input = rows cols breaks / grid\nbreaks = 9..0",
        "input = rows cols breaks / grid",
        "keys = a-f",
        "keys = a-f A-C",
        "keys = ab bc",
        "keys = ab AA",
        "keys = a #",
        "fire = #",
        "from = S\nfire = S",
        "to = G\nportals = A-Z",
        "portals = a\njumps = a",
    ] {
        let run = solve(lines, SAMPLE);
        let key = lines.lines().last().unwrap().split(' ').next().unwrap();
        let cause = format!("line {}: {key}: ", lines.lines().count());
        assert!(run.stderr.contains(&cause), "{lines}\n{run:?}");
        run.assert_refused(&cause);
    }
}

#[test]
fn with_a_rule_the_answer_is_a_length_to_the_nearest_goal() {
    for field in "letters row spare reached goals distances regions largest size".split(' ') {
        solve(&format!("breaks = 1\nanswer = {{{field}}}"), SAMPLE).assert_refused("line 2: ");
    }
    solve("breaks = 1\nto = all", SAMPLE).assert_refused("line 2: ");
    solve("numbers = 0..9\ncost = climb\nanswer = {cells}", "1 1\n1\n").assert_refused("{cells}");
    assert_eq!(solve("breaks = 1\nanswer = {case}: {moves+2}", SAMPLE).answer(), "1: 10\n");
}

#[test]
fn exports_and_depth_first_searches_refuse_a_rule() {
    for command in ["export", "--algo dfs", "--algo dfs-shortest", "draw --algo dfs"] {
        with_problem(command, "breaks = 1", SAMPLE).assert_refused("rule");
    }
}

#[test]
fn a_portal_is_on_no_cell_or_on_two() {
    assert_eq!(solve("portals = p", "1 3\n...\n").answer(), "3\n");
    for input in ["1 3\n.p.\n", "1 5\n.ppp.\n"] {
        solve("portals = p", input).assert_refused("'p'");
    }
}

#[test]
fn too_many_states_are_refused() {
    let alphabet = String::from_iter(('a'..='z').chain('A'..='Z'));
    solve("keys = a-z A-Z", &square(60, &alphabet, ".")).assert_refused("states");
    solve("breaks = 500", &square(1000, ".", "#")).assert_refused("states");
}

#[test]
fn only_the_keys_and_breaks_that_could_be_used_count() {
    assert_eq!(solve("keys = a-z A-Z", &square(100, ".zZYX", ".")).answer(), "199\n");
    assert_eq!(solve("breaks = 1000000000", &square(100, ".#", ".")).answer(), "199\n");
}

#[test]
fn enough_breaks_for_the_best_route_need_no_states() {
    let walls = square(600, &".".repeat(600), "#");
    for breaks in [1198, 1_000_000_000] {
        assert_eq!(solve(&format!("breaks = {breaks}"), &walls).answer(), "1199\n");
    }
    let with_costs = square(600, ".x", "#");
    assert_eq!(solve("breaks = 5000\ncost = x 0", &with_costs).answer(), "1198\n");
    solve("breaks = 1196\ncost = x 0", &with_costs).assert_refused("states");
    assert_eq!(solve("breaks = 5000", &square(600, "#", "#")).answer(), "-1\n");
}

#[test]
fn a_dearer_start_is_taken_if_only_its_route_is_within_the_limit() {
    let lines = "input = rows cols limit / grid\nnumbers = 0..9\ncost = number\nfrom = 0,0\nfrom = 0,4\nto = 0,2";
    assert_eq!(solve(lines, "1 5 5\n1 4 1 1 9\n").answer(), "6\n");
    assert_eq!(solve(lines, "1 5 4\n1 4 1 1 9\n").answer(), "11\n");
}

/// In quadratic time, this would take 10^11 steps.
#[test]
fn many_cells_may_share_a_jump_letter() {
    assert_eq!(solve("jumps = j\nto = G", &square(600, "j#G#", "j")).answer(), "3\n");
    let sealed = square(600, "j#G#", "j").replacen("\njjj", "\njj#", 1);
    assert_eq!(solve("jumps = j\nto = G", &sealed).answer(), "-1\n");
}

#[test]
fn a_total_cost_may_pass_32_bits() {
    assert_eq!(solve("cost = x 1000000000", &square(50, "", "x")).answer(), "99000000000\n");
    let row = "1 6\n1000000000 0 1000000000 0 1000000000 1000000000\n";
    let numbers = "numbers = 0..1000000000\nspaced = yes\n";
    assert_eq!(solve(&format!("{numbers}cost = number"), row).answer(), "4000000000\n");
    let climb = "numbers = -1000000000..1000000000\nspaced = yes\ncost = climb\nanswer = {moves}";
    let row = "1 4\n1000000000 -1000000000 1000000000 -1000000000\n";
    assert_eq!(solve(climb, row).answer(), "6000000000\n");
}

#[test]
fn a_cost_that_could_overflow_is_refused() {
    let most = i64::MAX;
    solve(&format!("cost = x {most}"), "1 5\n.xxx.\n").assert_refused("could cost over");
    let lines = format!("numbers = 0..{most}\nspaced = yes\ncost = number");
    solve(&lines, &format!("1 4\n0 {most} {most} {most}\n")).assert_refused("could cost over");
}

#[test]
fn one_key_may_open_several_doors() {
    assert_eq!(solve("keys = kk AB", "1 5\n.kAB.\n").answer(), "5\n");
}

#[test]
fn a_range_of_longer_numbers_is_not_read_digit_by_digit() {
    let run = solve("numbers = 0..20\nspaced = yes\nwall = 10-12", "1 3\n5 11 5\n");
    assert_eq!(run.answer(), "-1\n");
}

const NUMBERS: &str = "numbers = -20..300\nspaced = yes\nwall = -12\nfrom = 250\nto = -1\n";

#[test]
fn walls_and_ends_may_be_numbers_however_the_input_was_saved() {
    let clean = "2 3\n250 -12 -1\n12 1 25\n";
    let full_width = "２　３\n２５０　－１２　－１\n１２　１　２５\n";
    for input in [
        clean,
        clean.trim_end(),
        &clean.replace('\n', " \r\n"),
        &clean.replace(' ', "\t"),
        &clean.replace(' ', "   "),
        &format!("\u{feff}{clean}"),
        full_width,
    ] {
        assert_eq!(solve(NUMBERS, input).answer(), "5\n", "{input:?}");
    }
}

#[test]
fn digits_need_no_blanks_between_them() {
    assert_eq!(solve("numbers = 0..9\ncost = number", "2 3\n191\n234\n").answer(), "10\n");
}

#[test]
fn a_bad_row_of_numbers_is_refused_with_its_line() {
    for row in ["12 301 25", "12 -21 25", "12 x 25", "12 1.5 25", "1 99999999999999999999 2", "1 2"]
    {
        solve(NUMBERS, &format!("2 3\n250 -12 -1\n{row}\n")).assert_refused("line 3: ");
    }
    solve(NUMBERS, "1 2\n250 0\n").assert_refused("-1");
}

#[test]
fn a_wall_or_an_end_is_a_number_in_the_range() {
    for line in ["wall = #", "wall = 10", "from = S", "to = every 10"] {
        solve(&format!("numbers = 0..9\n{line}"), "1 1\n0\n").assert_refused("line 2: ");
    }
    let large = "numbers = -99999..99999\nspaced = yes\nwall = ";
    assert_eq!(solve(&format!("{large}-60000"), "1 3\n99999 -60000 0\n").answer(), "-1\n");
    solve(&format!("{large}99999"), "1 1\n0\n").assert_refused("line 3: ");
}

#[test]
fn sizes_are_printed_from_the_smallest() {
    let lines = "answer = {regions}\nanswer = {case}: {size}\n";
    let input = "3 5\n...#.\n###.#\n..###\n";
    assert_eq!(solve(lines, input).answer(), "4\n1: 1\n1: 1\n1: 2\n1: 3\n");
    assert_eq!(solve(&format!("{lines}steps = king"), input).answer(), "2\n1: 2\n1: 5\n");
    assert_eq!(solve(lines, "1 1\n#\n").answer(), "0\n");
}

#[test]
fn a_cheapest_route_is_drawn() {
    for (lines, input, picture) in [
        ("cost = x 5\nto = 0,2", "2 3\n.x.\n...\n", "SxG\n***\nSuccess! 5 cells"),
        ("cost = x 2\nanswer = {moves}", "1 3\n.x.\n", "S*G\nSuccess! 3 moves"),
        ("breaks = 1", "1 3\n.#.\n", "S*G\nSuccess! 3 cells"),
        ("portals = p", "1 7\n..p#p..\n", "S**#**G\nSuccess! a cost of 5"),
    ] {
        let drawn = with_problem("draw", lines, input).answer();
        assert!(drawn.starts_with(picture), "{drawn}");
        assert!(with_problem("draw --svg --animate", lines, input).answer().ends_with("</svg>\n"));
    }
    assert!(with_problem("draw", "keys = a A", "1 3\n.A.\n").answer().contains("Failed!"));
}

#[test]
fn a_spare_number_in_the_header_is_not_taken_for_a_row() {
    solve("numbers = 0..99", "3 1 50\n10\n20\n30\n").assert_refused("line 1: the header has more");
    assert_eq!(solve("numbers = 0..99", "2 1 50 10\n").answer(), "2\n");
    assert_eq!(solve("numbers = 0..99\ninput = grid\nsize = 2x1", " 5\n10\n").answer(), "2\n");
}

#[test]
fn a_picture_shows_the_fire_and_only_the_goal_that_is_reached() {
    let picture = maze("draw --from J --to border --fire F", "3 3\nF#.\n#J#\n...\n").answer();
    assert!(picture.starts_with("F#.\n#S#\n.G.\n"), "{picture}");
}
