//! What `stress --against` generates must keep to the problem file, shrunk inputs too.

#![cfg(unix)]

use crate::harness::*;
use crate::inventor::Dice;
use std::fs;
use std::process::Command;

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

/// It adds each input to the file `inputs`, with a `$` after it. It is wrong on long ones that come
/// late, so those get shrunk.
const KEEPER: &str = r#"#include <stdio.h>
int main(void) {
    static char input[4000];
    FILE *inputs = fopen("inputs", "a"), *runs = fopen("runs", "a");
    size_t length = fread(input, 1, sizeof input - 1, stdin);
    fprintf(inputs, "%s$", input);
    fputc('.', runs);
    fflush(runs);
    puts(ftell(runs) >= 60 && length >= 24 ? "1" : "0");
    return 0;
}
"#;

#[test]
fn every_input_keeps_to_its_description() {
    let folder = scratch("descriptions");
    let [reference, keeper] = [
        ("zero.c", "int puts(const char *);\nint main(void) { return puts(\"0\") < 0; }\n"),
        ("keeper.c", KEEPER),
    ]
    .map(|(name, source)| {
        fs::write(folder.join(name), source).unwrap();
        compile(&folder.join(name))
    });
    for seed in 0..16 {
        let (description, folder) = (Description::invent(seed), scratch("described-inputs"));
        fs::write(folder.join("my.problem"), description.file()).unwrap();
        let mut command = Command::new(MAZE);
        command.args("stress --time-limit 60 --cases 70 --problem my.problem --against".split(' '));
        // With a second word, it runs where it was typed.
        command.arg(&reference).arg("--").arg(&keeper).arg("here");
        let report = run(command.current_dir(&folder), "");
        assert!(report.stdout.contains("then shrunk"), "{}{report:?}", description.file());
        for input in fs::read_to_string(folder.join("inputs")).unwrap().split_terminator('$') {
            eprintln!("{}{input}", description.file());
            description.assert_allows(input);
        }
    }
}
