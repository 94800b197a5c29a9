use super::*;

/// Each sample is an input and its output. `known` is the text of a problem file.
fn report(samples: &[(&str, &str)], known: &str) -> Report {
    let example = |&(input, output): &(&str, &str)| Example {
        name: "sample".into(),
        input: input.into(),
        output: output.into(),
    };
    let known = &Settings::parse("known", known).unwrap();
    learn(Evidence { examples: samples.iter().map(example).collect(), known, ruled_out: None })
        .unwrap()
}

fn keys(report: &Report) -> String {
    Vec::from_iter(report.file.lines().skip(1)).join("; ")
}

#[test]
fn the_search_finds_problems_that_are_not_built_in() {
    for (input, output, expected) in [
        ("3 4\nA..#\n.#.#\n...B\n", "6\n", "from = A; to = B; answer = {cells}"),
        ("4 5\n11000\n11000\n00100\n00011\n", "3\n", "open = 1; wall = 0; answer = {regions}"),
        ("3 3\n...\n##.\n...\n", "RRDD\n", "answer = {letters}"),
        ("2 3\n.#.\n...\n", "1,1\n2,1\n2,2\n2,3\n", "answer = {row+1},{col+1}"),
        ("2 4\n.S*.\n..*.\n", "4\n", "wall = *; from = S; answer = {reached}"),
        ("2 5\n10203\n40005\n", "3\n", "open = 123456789; wall = 0; answer = {regions}"),
        ("2 3\nsx.\n..t\n", "yes\n", "wall = x; from = s; to = t; answer = yes; otherwise = no"),
        (
            "2 5\n##.#.\n##..#\n",
            "2\n4\n",
            "open = #; wall = .; steps = king; answer = {regions}; answer = {largest}",
        ),
        (
            "3 5\n.....\n.###.\n...#.\n1 1\n3 5\n",
            "6\n",
            "input = rows cols / grid / start / goal; base = 1; answer = {moves}",
        ),
        (
            "8\n1 1 8 8\n",
            "6\n",
            "input = side / start goal; base = 1; steps = knight; answer = {moves}",
        ),
        // The first case is too narrow to show the blanks.
        (
            "2\n2 1\n0\n0\n2 3\n0 1 0\n0 0 0\n",
            "1\n3\n",
            "repeat = counted; open = 0; wall = 1; spaced = yes; answer = {moves}",
        ),
        (
            "3 2\nS#G\n...\n2 2\nS#\n#G\n2 2\nS.\n#G\n0 0\n",
            "Maze 1:\n4\n\nMaze 2:\nstuck\n\nMaze 3:\n2\n",
            "repeat = until-zeros; input = cols rows / grid; from = S; to = G; \
             answer = Maze {case}:; answer = {moves}; answer =; \
             otherwise = Maze {case}:; otherwise = stuck; otherwise =",
        ),
    ] {
        let report = report(&[(input, output)], "");
        // A built-in problem that fits would be named in the message.
        assert_eq!((keys(&report).as_str(), &report.message), (expected, &None));
        assert!(report.undecided.last().unwrap().contains("by accident"), "{input}");
    }
}

#[test]
fn what_a_guess_would_leave_unexplained_is_declined() {
    for (input, output) in [
        // A plain route gives each of these answers, but there are guards, a key, or a number.
        ("2 4\nS..T\nx#x.\n", "3\n"),
        ("2 4\nS..T\n.#k.\n", "3\n"),
        ("2 4 7\nS..T\n.#..\n", "3\n"),
        // The sizes of the regions, a drawn route, and a number that is too low to shift.
        ("3 4\n1101\n1001\n0001\n", "2\n3\n3\n3\n"),
        ("3 4\n1101\n1000\n1000\n", "2\n1\n4\n"),
        ("2 3\n...\n##.\n", "3\n***\n##*\n"),
        ("2 2\n..\n..\n", "-9223372036854775808\n"),
    ] {
        let report = report(&[(input, output)], "");
        assert!(!report.has_answer && report.file.contains("{reference}"), "{}", report.file);
    }
}

#[test]
fn a_list_is_not_taken_for_a_grid() {
    for input in
        ["b2 c4\nd4 d5\nh8 g6\n", "5 6 3\n1 1\n2 4\n5 5\n", "4 3\n1 2 5\n2 3 7\n1 4 4\n", ""]
    {
        assert_eq!(report(&[(input, "2\n")], "").file, "", "{input}");
    }
}

#[test]
fn the_users_keys_reach_problems_that_are_never_guessed() {
    for (input, output, known, expected) in [
        ("2 3\n100\n001\n", "1\n", "from = every 1\nto = all\nwall =", "answer = {moves}"),
        ("2 3\nS.#\n...\n", "0 1 -1\n1 2 3\n", "answer = {distances}", "from = S"),
        ("2 4\nS..T\nx#x.\n", "3\n", "open = .x", "to = T"),
        ("2 4 7\nS..T\n.#..\n", "3\n", "input = rows cols limit / grid", "to = T"),
        ("2 4\nS  T\n ## \n", "3\n", "open = \" \"", "to = T"),
        ("...\n#..\n", "3\n", "size = 2x3", "input = grid"),
    ] {
        let report = report(&[(input, output)], known);
        assert!(report.has_answer && keys(&report).contains(expected), "{known}: {}", report.file);
    }
}

#[test]
fn a_doubt_names_the_flag_that_settles_it() {
    let samples = [("3 5\n**..*\n**...\n...**\n", "3\n")];
    let question = "may a move be diagonal? If so, add `--steps king`";
    assert_eq!(report(&samples, "").undecided[0], question);
    let told = report(&samples, "steps = king");
    assert!(keys(&told).contains("steps = king") && !told.undecided.concat().contains("diagonal"));
}

#[test]
fn samples_that_settle_everything_leave_no_doubt() {
    let samples = [
        ("2\n2 5\nS#...\n...#G\n1 3\nS#G\n", "7\nnone\n"),
        ("1\n3 3\nG#S\n.#.\n...\n", "6\n"),
        ("1\n1 2\nSG\n", "1\n"),
        ("1\n2 2\nS.\n.G\n", "2\n"),
        ("1\n2 2\nS#\n#G\n", "none\n"),
    ];
    assert_eq!(report(&samples, "").undecided, [""; 0]);
    assert_eq!(report(&samples[..4], "").undecided.len(), 1);
}

#[test]
fn if_no_answer_fits_the_input_is_described() {
    for (input, expected) in [
        ("3 4\nS.x.\n.#x.\n..#T\n", "marks = x any; from = S; to = T"),
        ("3 3\n1 20 3\n4 5 6\n17 8 9\n", "numbers = 1..20; spaced = yes"),
        ("2 3 12\n..#\n...\n", "input = rows cols 0..12 / grid"),
    ] {
        let report = report(&[(input, "41\n")], "");
        assert_eq!(keys(&report), format!("{expected}; answer = {{reference}}"));
    }
}
