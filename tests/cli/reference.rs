//! Problems that only a reference solution answers.

use crate::harness::*;
use crate::inventor::Dice;
use std::fs;
use std::process::Command;

const GUARDS: &str = "--problem tests/reference/guards.problem";

#[test]
fn each_wrong_solution_is_found_and_shrunk_and_the_right_one_passes() {
    for name in ["guards", "fire", "keys"] {
        let stem = format!("tests/reference/{name}");
        let stress =
            format!("stress --problem {stem}.problem --time-limit 60 --against {stem}-right.c");
        let run = maze(&format!("{stress} --cases 500 -- {stem}-wrong.c"), "");
        let header = run.stdout.split_once("Input:\n").unwrap().1.split_whitespace();
        let cells: usize = header.take(2).map(|side| side.parse::<usize>().unwrap()).product();
        assert!(run.status == Some(1) && run.stdout.starts_with("WA") && cells <= 40, "{run:?}");
        assert!(
            maze(&format!("{stress} --cases 40 -- {stem}-right.c"), "")
                .answer()
                .contains("AC on 40")
        );
    }
}

/// A mark, its count as a file gives it, and the counts that this allows.
type Mark = (char, &'static str, fn(usize) -> bool);

/// A description as data, so that an input can be checked without `maze`'s help.
struct Description {
    is_counted: bool,
    sides: (i64, i64),
    extra: (i64, i64),
    numbers: Option<(i64, i64)>,
    has_ends: bool,
    is_walled: bool,
    marks: Vec<Mark>,
}

impl Description {
    fn invent(seed: u64) -> Description {
        let dice = &mut Dice(seed);
        let numbers = dice.pick(&[None, None, None, Some((0, 9)), Some((-1, 1)), Some((1, 500))]);
        let mut marks: Vec<Mark> = vec![
            ('K', "1", |count| count == 1),
            ('F', "2..4", |count| (2..=4).contains(&count)),
            ('x', "any", |_| true),
            ('P', "pair", |count| count == 0 || count == 2),
        ];
        marks.retain(|_| numbers.is_none() && !dice.one_in(3));
        let has_ends = numbers.is_none() && dice.one_in(2);
        Description {
            is_counted: dice.one_in(3),
            sides: dice.pick(&[(1, 7), (2, 9), (5, 5)]),
            extra: dice.pick(&[(0, 9), (-5, -2), (3, 1_000_000_000_000)]),
            is_walled: has_ends && dice.one_in(3),
            numbers,
            has_ends,
            marks,
        }
    }

    fn file(&self) -> String {
        let Description { sides, extra, .. } = self;
        let mut file = format!(
            "answer = {{reference}}\nmost-cases = 3\nsides = {}..{}\ninput = rows cols {}..{} / grid\n",
            sides.0, sides.1, extra.0, extra.1
        );
        file += &match self.numbers {
            Some((low, high)) => format!("numbers = {low}..{high}\nspaced = yes\n"),
            None => "open = .,\nwall = #%\n".into(),
        };
        file += if self.is_counted { "repeat = counted\n" } else { "" };
        file += if self.has_ends { "from = S\nto = E\n" } else { "" };
        file += if self.is_walled { "walled = yes\n" } else { "" };
        file.extend(self.marks.iter().map(|(mark, count, _)| format!("marks = {mark} {count}\n")));
        file
    }

    fn assert_allows(&self, input: &str) {
        let numbers =
            |line: &str| Vec::from_iter(line.split(' ').map(|it| it.parse::<i64>().unwrap()));
        let within = |(low, high), number| (low..=high).contains(&number);
        let lines = &mut input.lines();
        let cases = if self.is_counted { numbers(lines.next().unwrap())[0] } else { 1 };
        assert!(within((1, 3), cases));
        for _ in 0..cases {
            let [rows, cols, extra] = numbers(lines.next().unwrap())[..] else { panic!() };
            assert!(
                within(self.sides, rows) && within(self.sides, cols) && within(self.extra, extra)
            );
            let grid: Vec<_> = lines.take(rows as usize).collect();
            assert_eq!(grid.len() as i64, rows);
            if let Some(range) = self.numbers {
                assert!(
                    grid.iter()
                        .map(|row| numbers(row))
                        .all(|row| row.len() as i64 == cols
                            && row.iter().all(|&it| within(range, it)))
                );
                continue;
            }
            let cells = grid.concat();
            let count = |symbol| cells.matches(symbol).count();
            assert!(grid.iter().all(|row| row.len() as i64 == cols));
            assert!(self.marks.iter().all(|&(mark, _, allows)| allows(count(mark))));
            assert!(
                cells
                    .chars()
                    .all(|it| ".,#%SE".contains(it) || self.marks.iter().any(|mark| mark.0 == it))
            );
            assert_eq!([count('S'), count('E')], [usize::from(self.has_ends); 2]);
            assert!(self.has_ends || cells.starts_with(['.', ',']) && cells.ends_with(['.', ',']));
            let border = [grid[0], grid[grid.len() - 1]].concat();
            let has_wall =
                grid.iter().all(|row| row.starts_with(['#', '%']) && row.ends_with(['#', '%']));
            assert!(!self.is_walled || has_wall && border.chars().all(|it| "#%".contains(it)));
        }
        assert_eq!(lines.next(), None);
    }
}

#[test]
#[cfg(unix)]
fn every_input_keeps_to_its_description() {
    let folder = scratch("descriptions");
    let reference = folder.join("silent.c");
    fs::write(&reference, "int main(void) { return 0; }\n").unwrap();
    let reference = compile(&reference);
    for seed in 0..16 {
        let (description, inputs) = (Description::invent(seed), scratch("described-inputs"));
        fs::write(folder.join("my.problem"), description.file()).unwrap();
        // It keeps each input. It is wrong on long ones that come late, so those get shrunk.
        let keep = r#"f=$(mktemp XXXXXXXX); cat > $f; set -- *; [ $# -lt 60 ] || [ $(wc -c < $f) -lt 24 ] || echo 1"#;
        let mut command = Command::new(MAZE);
        command.current_dir(&inputs).args([
            "stress",
            "--time-limit",
            "60",
            "--cases",
            "70",
            "--problem",
        ]);
        command.arg(folder.join("my.problem")).arg("--against").arg(&reference);
        let report = run(command.args(["--", "sh", "-c", keep]), "");
        assert!(report.stdout.contains("then shrunk"), "{}{report:?}", description.file());
        for input in files_in(&inputs).iter().map(|file| fs::read_to_string(file).unwrap()) {
            eprintln!("{}{input}", description.file());
            description.assert_allows(&input);
        }
    }
}

#[test]
fn a_description_that_cannot_be_met_is_refused_with_its_line() {
    let file = scratch("unmet").join("my.problem");
    for (lines, cause) in [
        ("marks = K 30\nsides = 1..5", "line 2: marks: the marks and ends need 32 cells"),
        ("marks = K 4..1", "line 2: marks: expected"),
        ("input = rows cols 9..0 / grid", "line 2: input: expected a range"),
        ("numbers = 5..1", "line 2: numbers: expected a range"),
        ("marks = AB 1\nmarks = B any\nmarks = C 1", "line 3: marks: 'B' already has another role"),
        ("marks = # 1", "another role"),
        ("numbers = 1..500", "spaced = yes"),
        ("numbers = 0..9\nfrom = S", "line 3: from: with `numbers`"),
        ("otherwise = no", "line 2: otherwise: {reference} stands alone"),
        ("answer = {moves}", "stands alone"),
    ] {
        fs::write(&file, format!("answer = {{reference}}\n{lines}")).unwrap();
        run(Command::new(MAZE).arg("problems").arg(&file), "").assert_refused(cause);
    }
}

#[test]
fn the_other_commands_point_to_against() {
    for command in
        ["", "draw", "export", "test samples/openjudge-2753", "learn samples/openjudge-2753"]
    {
        maze(&format!("{command} {GUARDS}"), SAMPLE).assert_refused("--against");
    }
    maze(&format!("stress {GUARDS} -- x"), "").assert_refused("--against");
    assert!(
        maze("problems tests/reference/keys.problem", "")
            .answer()
            .contains("Example input:\n5 5\nS")
    );
}

#[test]
fn a_reference_may_drop_inputs_but_not_most() {
    let folder = scratch("dropping");
    let with_test = |test: &str| {
        let right = fs::read_to_string("tests/reference/guards-right.c").unwrap();
        let source = right
            .replace("    while (head", &format!("    if ({test}) return 3;\n    while (head"));
        fs::write(folder.join("picky.c"), source).unwrap();
        let mut command = Command::new(MAZE);
        command.args(format!("stress {GUARDS} --time-limit 60 --cases 40 --against").split(' '));
        run(command.arg(folder.join("picky.c")).args(["--", "tests/reference/guards-right.c"]), "")
    };
    assert!(with_test("rows == 1").answer().contains("dropped: the reference failed"));
    with_test("rows > 1").assert_refused("Input:\n");
    with_test("no such thing").assert_refused("the reference (--against): ");
}

#[test]
fn a_reference_takes_the_place_of_our_answer_in_any_problem() {
    let against = "stress --time-limit 60 --cases 30 --against tests/wrong/counts-moves.c --";
    maze(&format!("{against} tests/wrong/counts-moves.c"), "").answer();
    assert_eq!(maze(&format!("{against} tests/wrong/first-route.c"), "").status, Some(1));
}

#[test]
fn stored_files_of_format_1_are_tested_against_their_answers() {
    let stem = "tests/format-1/reference/guards";
    let test = format!(
        "test {stem}.in --problem {stem}.problem --time-limit 60 -- tests/reference/guards"
    );
    maze(&format!("{test}-right.c"), "").answer();
    assert!(maze(&format!("{test}-wrong.c"), "").stdout.starts_with("WA"));
    for file in ["guards", "heights", "portals"] {
        maze(&format!("gen kruskal 5 5 --problem tests/format-1/reference/{file}.problem"), "")
            .answer();
    }
}
