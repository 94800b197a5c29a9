//! The same bytes must get the same result wherever a pipe splits them.

use super::source::Source;
use super::{Reader, answers_to};
use crate::problem::{Problem, Repeat};
use crate::search::Algorithm;
use crate::support::random::Random;
use crate::testing::problem;
use std::cell::Cell;
use std::io::{self, Read};

const COSTS: &str = "numbers = 0..9; cost = number";

/// A problem, and a clean input for it.
const SAMPLES: &[(&str, &str)] = &[
    ("", "2 3\n..#\n#..\n"),
    ("", "1 1\n.\n"),
    ("open = 0; wall = 1", "2 2\n01\n00\n"),
    ("open = \" \"", "2 3\n  #\n#  \n"),
    ("input = grid; size = 2x2; from = S", "S.\n#.\n"),
    ("input = grid; size = 1x2; from = S; to = E; repeat = until-end", "SE\nES\n"),
    ("input = grid; size = 2x2; open = 0; wall = 1; repeat = counted", "2\n0 0\n1 0\n0 1\n1 0\n"),
    (COSTS, "2 3\n1 9 3\n4 5 6\n"),
    (COSTS, "2 3\n193\n456\n"),
    ("numbers = -5..99; wall = -1; repeat = until-end", "2 1\n12\n34\n1 2\n7 -1\n"),
    ("luogu-p1746", "2\n00\n10\n1 1 2 2\n"),
    ("luogu-p1443", "3 3 1 1\n"),
    ("atcoder-abc007-c", "2 2\n1 1\n2 2\n..\n#.\n"),
    ("poj-1915", "2\n8\n0 0\n7 0\n12\n1 1\n1 10\n"),
    ("openjudge-1792", "2\n2\n..\n#.\n0 0 1 1\n1\n.\n0 0 0 0\n"),
    ("openjudge-7218", "2\n1 2\nSE\n2 2\nS.\n#E\n"),
    ("openjudge-2727", "1 2\n@*\n2 2\n@.\n#*\n0 0\n"),
    ("poj-2251", "2 1 2\nS.\n\n#E\n\n0 0 0\n"),
    ("repeat = until-end", "1 2\n..\n2 2\n..\n#.\n"),
    ("repeat = until-end; open = 0; wall = 1", "1 1\n0\n2 2\n00\n10\n"),
    ("repeat = until-end; input = rows cols / grid / limit _", "1 2\n..\n5 -1\n1 1\n.\n3 4\n"),
    ("boj-1012", "2\n3 2 2\n0 0\n2 1\n12 1 1\n10 0\n"),
    ("boj-2583", "3 4 2\n0 0 1 3\n2 1 4 2\n"),
    ("input = rows cols count / list / start; list = row col; listed = wall", "2 3 1\n1 1\n0 2\n"),
    ("repeat = until-zeros; input = rows cols limit", "2 2 9\n3 4 9\n0 0 0\n"),
];

const SCRAPS: &[&str] = &[
    "", "", " ", " ", "\n", "\n", "\r", ",", " ,", ".", "#", "…", "0", "1", " 1", "7", "-", "x",
    "S", "`", " Case", "５", "\u{feff}",
];

/// A pipe whose writer pauses after each piece.
struct Pipe<'a> {
    pieces: &'a [&'a [u8]],
    arrived: &'a [u8],
    /// How many bytes the writer has sent.
    sent: &'a Cell<usize>,
}

impl Source for Pipe<'_> {
    fn is_ready(&self) -> bool {
        !self.arrived.is_empty() || self.pieces.is_empty()
    }
}

impl Read for Pipe<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.arrived.is_empty()
            && let Some((piece, later)) = self.pieces.split_first()
        {
            self.arrived = piece;
            self.pieces = later;
            self.sent.set(self.sent.get() + piece.len());
        }
        self.arrived.read(buffer)
    }
}

#[derive(Debug)]
struct Outcome {
    answers: Vec<String>,
    /// For each answer, the bytes that had been sent by then.
    sent_at_answer: Vec<usize>,
    sent_at_exit: usize,
    succeeded: bool,
}

fn run(problem: &Problem, pieces: &[&[u8]]) -> Outcome {
    let sent = Cell::new(0);
    let mut pipe = Pipe { pieces, arrived: &[], sent: &sent };
    let mut answers = Vec::new();
    let mut sent_at_answer = Vec::new();
    let result = Reader::new(&mut pipe, problem.format()).for_each_maze(|case_number, maze| {
        let mut output = Vec::new();
        problem.solve(case_number, maze, Algorithm::Auto).write(&mut output)?;
        // The grid is compared too, since a misread may leave the length as it is.
        answers.push(format!("{} {:?}", String::from_utf8_lossy(&output), maze.grid));
        sent_at_answer.push(sent.get());
        Ok(())
    });
    Outcome { answers, sent_at_answer, sent_at_exit: sent.get(), succeeded: result.is_ok() }
}

/// Only text that spoils a case after its answer, or that comes after our exit,
/// may make a difference.
fn check_split(problem: &Problem, input: &[u8], whole: &Outcome, pieces: &[&[u8]]) {
    let split = run(problem, pieces);
    if split.answers == whole.answers && split.succeeded == whole.succeeded {
        return;
    }
    let shown: Vec<_> = pieces.iter().map(|piece| String::from_utf8_lossy(piece)).collect();
    let context = format!("{shown:?}\nwhole: {whole:?}\nsplit: {split:?}");
    assert!(!whole.succeeded, "{context}");
    assert!(split.answers.starts_with(&whole.answers), "{context}");
    if split.answers.len() > whole.answers.len() {
        // A byte that is not UTF-8 spoils every case on its line.
        let is_text = str::from_utf8(input).is_ok();
        assert!(!is_text || split.answers.len() == whole.answers.len() + 1, "{context}");
        let sent = split.sent_at_answer[split.answers.len() - 1];
        assert!(run(problem, &[&input[..sent]]).answers.starts_with(&split.answers), "{context}");
    }
    if split.succeeded {
        assert!(problem.format().repeat != Repeat::UntilEnd, "{context}");
        assert!(run(problem, &[&input[..split.sent_at_exit]]).succeeded, "{context}");
    }
}

fn check_every_split(problem: &Problem, input: &[u8]) -> Outcome {
    let whole = run(problem, &[input]);
    for offset in 1..input.len() {
        check_split(problem, input, &whole, &[&input[..offset], &input[offset..]]);
    }
    check_split(problem, input, &whole, &Vec::from_iter(input.chunks(1)));
    whole
}

fn untidy_forms(text: &str) -> Vec<String> {
    let mut forms = vec![
        text.to_owned(),
        text.trim_end().to_owned(),
        text.replace(' ', "\n"),
        text.replace(' ', " , "),
        text.replacen(' ', "\n", 1).replace('\n', " ").replacen(' ', "\n", 1),
        text.replace("..", "…"),
        format!("Sample Input\n```\n{text}```\nSample Output\n3\n"),
        format!("1792. 迷宫\n{text}### Note\n1 2 go\n"),
        format!("{text}12\n"),
        format!("{text}{text}"),
    ];
    for line_end in [" ", "", "\r\n", "\r", " \n", " ,\n", "\n\n "] {
        forms.push(text.replace('\n', line_end));
    }
    forms
}

#[test]
fn a_pause_at_any_offset_changes_no_result() {
    let mut random = Random::new(1);
    let mut accepted = 0;
    let mut refused = 0;
    for (settings, sample) in SAMPLES {
        let problem = problem(settings);
        for form in untidy_forms(sample) {
            for damages in [0, 1, 1, 1, 2, 3] {
                let mut input = form.clone().into_bytes();
                for _ in 0..damages {
                    let offset = random.below(input.len());
                    let replaced = offset..offset + random.below(2);
                    input.splice(replaced, random.pick(SCRAPS).bytes());
                }
                if check_every_split(&problem, &input).succeeded {
                    accepted += 1;
                } else {
                    refused += 1;
                }
            }
        }
    }
    assert!(accepted > 300 && refused > 300, "{accepted} accepted, {refused} refused");
}

#[test]
fn an_answer_never_waits_for_the_next_case() {
    for (settings, sample) in SAMPLES {
        let problem = problem(settings);
        let input = sample.as_bytes();
        let slow = run(&problem, &Vec::from_iter(input.chunks(1)));
        assert!(slow.succeeded, "{sample:?}");
        for (index, &sent) in slow.sent_at_answer.iter().enumerate() {
            // The line on which the answer came must be one that the case needs.
            let line_start = sample[..sent - 1].rfind('\n').unwrap_or(0);
            let was_complete = run(&problem, &[&input[..line_start]]).answers.len() > index;
            assert!(!was_complete, "{sample:?}: answer {index} took {sent} bytes");
        }
    }
}

#[test]
fn a_row_of_numbers_is_never_split_or_dropped_for_another() {
    for (settings, input, line) in [
        (COSTS, "2 1\n12\n34\n", 2),
        (COSTS, "2 2\n1234\n5678\n", 3),
        (COSTS, "2 2 1234\n567\n", 2),
        (COSTS, "2 2\n12\n34\n56\n", 4),
        ("numbers = 0..99; cost = number", "2 1\n12\n34\n56\n", 4),
        ("open = 0; wall = 1", "2 1\n00\n10\n", 3),
    ] {
        let message = answers_to(input.as_bytes(), &problem(settings)).unwrap_err().to_string();
        assert!(message.starts_with(&format!("line {line}:")), "{input:?}: {message}");
    }
    let answer = |input: &str| answers_to(input.as_bytes(), &problem(COSTS)).unwrap();
    for input in ["2 2\n1234\n", "2 2\n1234\n7\n", "2 2\n12\n34\nOutput\n56\n"] {
        assert_eq!(answer(input), answer("2 2\n1 2\n3 4\n"), "{input:?}");
    }
}

#[test]
fn corridors_of_blanks_get_a_hint_that_works() {
    let message = |input: &str| answers_to(input.as_bytes(), &problem("")).unwrap_err().to_string();
    for input in
        ["2 3\n  #\n#  \n", "2 4\n####\n#  #\n", "2 3\r\n   \r\n###\r\n", "2 3\n# #\n# #\n"]
    {
        assert!(message(input).contains("--open ' '"), "{input:?}");
        assert!(answers_to(input.as_bytes(), &problem("open = \" \"")).is_ok(), "{input:?}");
    }
    for input in ["2 3\n. #\n. .\n", "2 3\n##\n##\n", "2 3\n\n###\n"] {
        assert!(!message(input).contains("--open"), "{input:?}");
    }
}
