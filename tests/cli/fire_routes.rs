//! Routes through fire: `fireproof`, `{letters}` with `fire`, and `shortest = no`.

use crate::harness::*;
use crate::inventor::Dice;
use crate::picture::{Cell, Picture, distances, neighbours};
use std::collections::BTreeMap;
#[cfg(unix)]
use std::fs;

const ESCAPE: &str = "from = S; to = every D; fire = F; fireproof = Dw; otherwise = no";

fn random_picture(dice: &mut Dice) -> Picture {
    let mut picture = Picture::random(dice, "...........###wwDF");
    picture.cells.insert(picture.any_cell(dice), 'S');
    picture
}

/// When the fire reaches each cell.
fn fire_in(picture: &Picture) -> BTreeMap<Cell, usize> {
    let burnable = picture.with(".S");
    distances(picture.with("F"), |cell, _| burnable.contains(&cell))
}

fn is_safe(picture: &Picture, fire: &BTreeMap<Cell, usize>, cell: Cell, time: usize) -> bool {
    let is_open = picture.cells.get(&cell).is_some_and(|&symbol| symbol != '#');
    is_open && fire.get(&cell).is_none_or(|&burns| time < burns)
}

fn fewest_moves(picture: &Picture) -> Option<usize> {
    let fire = fire_in(picture);
    let reached = distances(picture.with("S"), |cell, time| is_safe(picture, &fire, cell, time));
    picture.with("D").iter().filter_map(|goal| reached.get(goal).copied()).min()
}

fn cells_along(picture: &Picture, letters: &str) -> Vec<Cell> {
    let mut cells = Vec::from_iter(picture.with("S"));
    for letter in letters.chars() {
        cells.push(neighbours(cells[cells.len() - 1])["UDLR".find(letter).unwrap()]);
    }
    cells
}

fn escapes(picture: &Picture, letters: &str) -> bool {
    let fire = fire_in(picture);
    let cells = cells_along(picture, letters);
    let survives =
        cells.iter().enumerate().all(|(time, &cell)| is_safe(picture, &fire, cell, time));
    survives && picture.cells[&cells[letters.len()]] == 'D'
}

#[test]
fn our_route_is_shortest_and_ahead_of_the_fire() {
    let dice = &mut Dice(1);
    let pictures = Vec::from_iter((0..3000).map(|_| random_picture(dice)));
    let input = String::from_iter(pictures.iter().map(Picture::text));
    let keys = format!("{ESCAPE}; repeat = until-end; answer = {{moves}} {{letters}}");
    let output = with_keys("", &keys, &input).answer();
    assert_eq!(output.lines().count(), pictures.len());
    for (picture, line) in pictures.iter().zip(output.lines()) {
        match line.split_once(' ') {
            None => assert_eq!(fewest_moves(picture), None, "{}", picture.text()),
            Some((moves, letters)) => {
                assert_eq!(moves.parse().ok(), fewest_moves(picture), "{}", picture.text());
                assert!(moves == letters.len().to_string() && escapes(picture, letters));
            }
        }
    }
}

/// Each case is an input and an output. Returns whether `maze test` accepts each output.
#[cfg(unix)]
fn verdicts(name: &str, keys: &str, cases: &[(String, String)]) -> Vec<bool> {
    let folder = scratch(name);
    let script = scratch(&format!("{name}-solution")).join("print.sh");
    // The solution knows an input by its checksum, and blank lines make equal inputs differ.
    let mut program = String::from("case $(cksum) in\n");
    for (number, (input, output)) in cases.iter().enumerate() {
        let input = input.clone() + &"\n".repeat(number);
        fs::write(folder.join(format!("{number}.in")), &input).unwrap();
        fs::write(
            folder.join(format!("{number}.out")),
            with_keys("", keys.trim_end_matches("; shortest = no"), &input).answer(),
        )
        .unwrap();
        let sum = run(&mut std::process::Command::new("cksum"), &input).answer();
        program += &format!("'{}') printf '{output}' ;;\n", sum.trim());
    }
    fs::write(&script, program + "esac\n").unwrap();
    let command = format!("test {} --time-limit 60 -- sh {}", folder.display(), script.display());
    let report = with_keys(&command, keys, "").stdout;
    let lines = report.lines().filter(|line| line.starts_with("AC ") || line.starts_with("WA "));
    let mut numbered = Vec::from_iter(lines.map(|line| {
        (line.rsplit(' ').next().unwrap().parse::<usize>().unwrap(), line.starts_with("AC"))
    }));
    numbered.sort();
    numbered.into_iter().map(|(_, is_accepted)| is_accepted).collect()
}

#[test]
#[cfg(unix)]
fn a_printed_route_is_followed_through_the_fire() {
    let dice = &mut Dice(2);
    let mut routes = Vec::new();
    while routes.len() < 120 {
        let picture = random_picture(dice);
        let letters =
            String::from_iter((0..1 + dice.below(7)).map(|_| dice.pick(&['U', 'D', 'L', 'R'])));
        let cells = cells_along(&picture, &letters);
        let keeps_off_walls =
            cells.iter().all(|cell| picture.cells.get(cell).is_some_and(|&it| it != '#'));
        if keeps_off_walls
            && picture.cells[&cells[letters.len()]] == 'D'
            && fewest_moves(&picture).is_some()
        {
            routes.push((picture, letters));
        }
    }
    let is_allowed = |(picture, letters): &(Picture, String)| {
        escapes(picture, letters) && letters.len() <= picture.cells.len()
    };
    let is_best = |route: &(Picture, String)| {
        is_allowed(route) && fewest_moves(&route.0) == Some(route.1.len())
    };
    let allowed = Vec::from_iter(routes.iter().map(is_allowed));
    let best = Vec::from_iter(routes.iter().map(is_best));
    assert!(allowed.contains(&false) && best.contains(&true) && allowed != best);

    let in_letters = Vec::from_iter(
        routes
            .iter()
            .map(|(picture, letters)| (picture.text(), format!("{}\n{letters}\n", letters.len()))),
    );
    let keys = format!("{ESCAPE}; answer = {{moves}}; answer = {{letters}}");
    assert_eq!(verdicts("fire-shortest", &keys, &in_letters), best);
    assert_eq!(verdicts("fire-any", &format!("{keys}; shortest = no"), &in_letters), allowed);

    let in_cells = Vec::from_iter(routes.iter().map(|(picture, letters)| {
        let lines =
            cells_along(picture, letters).into_iter().map(|(row, col)| format!("{row} {col}\n"));
        (picture.text(), lines.collect())
    }));
    let keys = format!("{ESCAPE}; answer = {{row}} {{col}}; shortest = no");
    assert_eq!(verdicts("fire-cells", &keys, &in_cells), allowed);
}

#[test]
#[cfg(unix)]
fn the_length_must_be_that_of_the_printed_route() {
    let keys = "from = S; to = border; answer = {moves}; answer = {letters}; shortest = no";
    let cases = [
        ("1 2\nS.\n", "0\n\n"),
        ("1 2\nS.\n", "2\nRL\n"),
        ("1 2\nS.\n", "0\nR\n"),
        ("1 2\nS.\n", "3\nRLR\n"),
    ];
    let cases = cases.map(|(input, output)| (input.into(), output.into()));
    assert_eq!(verdicts("any-length", keys, &cases), [true, true, false, false]);
}

#[test]
#[cfg(unix)]
fn routes_of_any_length_are_told_apart_between_cases() {
    // The first route could take in the second, which begins next to its goal.
    let input = "2 3\nS.G\n...\n1 3\n.SG\n";
    let keys = "repeat = until-end; from = S; to = G; answer = {row} {col}; shortest = no";
    let outputs =
        ["0 0\n0 1\n0 2\n0 1\n0 2\n", "0 0\n0 1\n0 2\n0 1\n0 2\n0 1\n0 2\n", "0 0\n0 1\n0 2\n"];
    let cases = outputs.map(|output| (input.into(), output.into()));
    assert_eq!(verdicts("several-routes", keys, &cases), [true, true, false]);
}

#[test]
fn what_means_nothing_is_refused() {
    for (keys, cause) in [
        ("fireproof = w", "there is no `fire`"),
        ("fire = F; fireproof = F", "is a fire"),
        ("fire = F; breaks = 1; answer = {letters}", "with fire alone"),
        ("shortest = no", "only a route that is printed"),
        ("shortest = no; ties = first; answer = {letters}", "no ties"),
    ] {
        with_keys("problems", keys, "").assert_refused(cause);
    }
}
