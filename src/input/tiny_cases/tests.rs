//! With the shortcut and without it, every input must give the same answers and the same message.

use super::*;
use crate::generate::{self, Family};
use crate::grid::Sides;
use crate::input::Reader;
use crate::input::alphabet::Alphabet;
use crate::input::source::Source;
use crate::problem::Problem;
use crate::search::Algorithm;
use crate::support::random::Random;
use crate::testing::problem;
use std::cell::RefCell;
use std::io::Read;

const PROBLEMS: [&str; 8] = [
    "openjudge-7218",
    "openjudge-2727",
    "openjudge-1792",
    "repeat = until-end",
    "repeat = counted; open = 0; wall = 1; answer = Case {case-1}:; answer = {cells+2} {moves}; otherwise = no {case}",
    "repeat = until-zeros; input = limit / cols _ rows / grid / goal; base = 1; from = S; case-gap = yes",
    "repeat = counted; input = side start / grid; from = 0,0; to = G; open = \" .\"; steps = RDLU",
    "repeat = until-end; from = 1; to = 2; open = 0; wall = #X; marks = K 0..1",
];

const SCRAPS: [&str; 20] = [
    "", " ", "\n", "\n\n", "\r", "\r\n", "0", "1", "9", "64", ".", "#", "S", "E", "G", "@", "x",
    "．", "Output\n", "-",
];

/// A pipe whose writer pauses once, at the offset `pause`.
struct Pipe<'a> {
    input: &'a [u8],
    offset: usize,
    pause: usize,
    /// The answers so far, and those that were out when the reader began to wait.
    output: &'a RefCell<Vec<u8>>,
    output_at_pause: Vec<u8>,
}

impl Read for Pipe<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.offset == self.pause {
            self.output_at_pause = self.output.borrow().clone();
        }
        let end = if self.offset < self.pause { self.pause } else { self.input.len() };
        let count = (&self.input[self.offset..end]).read(buffer)?;
        self.offset += count;
        Ok(count)
    }
}

impl Source for Pipe<'_> {
    fn is_ready(&self) -> bool {
        self.offset != self.pause
    }
}

/// The answers, those that were out at the pause, and the message. Only `Auto` takes the shortcut.
fn run(problem: &Problem, input: &[u8], pause: usize, algorithm: Algorithm) -> [String; 3] {
    let output = RefCell::new(Vec::new());
    let mut pipe = Pipe { input, offset: 0, pause, output: &output, output_at_pause: Vec::new() };
    let mut reader = Reader::new(&mut pipe, problem.format());
    let outcome = reader.write_answers(problem, algorithm, || output.borrow_mut());
    let message = outcome.err().map_or(String::new(), |error| error.to_string());
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    [text(&output.borrow()), text(&pipe.output_at_pause), message]
}

fn random_input(
    problem: &Problem,
    cases: usize,
    longest_side: usize,
    random: &mut Random,
) -> Vec<u8> {
    let mut made = Vec::new();
    while made.len() < cases {
        let rows = 1 + random.below(longest_side);
        let is_square = problem.format().layout.has(Word::Side);
        let cols = if is_square { rows } else { 1 + random.below(longest_side) };
        let family = Family::any(random);
        let Ok(mut case) = generate::case(problem, family, Sides::flat(rows, cols), random) else {
            continue;
        };
        let anywhere = |_, _| vec![Point { row: random.below(rows), col: random.below(cols) }];
        if generate::place_ends(problem, &mut case, anywhere).is_ok() {
            // An end that is given by its place may be a wall.
            case.grid.set(Point { row: random.below(rows), col: random.below(cols) }, false);
            case.limit = random.below(rows + cols);
            made.push(case);
        }
    }
    let mut input = Vec::new();
    generate::write_input(problem.format(), &made, &mut input).unwrap();
    input
}

/// `None`, with a notice, on a processor that never takes the shortcut.
fn shortcut_for(problem: &Problem) -> Option<TinyCases> {
    if !Backend::fastest().has_avx2() {
        let notice = "SKIPPED: `tiny_cases` was not tested, because this processor has no AVX2";
        writeln!(io::stderr(), "{notice}").unwrap();
        return None;
    }
    Some(TinyCases::new(problem, &Alphabet::new(problem.format())).expect("the problem suits it"))
}

#[test]
fn it_takes_every_clean_case_but_those_at_the_end_of_the_buffer() {
    let problem = &problem("repeat = until-end; from = S; to = E");
    let Some(tiny) = shortcut_for(problem) else { return };
    let input = random_input(problem, 500, 63, &mut Random::new(1));
    let mut output = Vec::new();
    let answered = tiny.answer(&input, 1..usize::MAX, &mut output).unwrap();
    assert!(answered.cases >= 498, "{}", answered.cases);
    assert_eq!(
        answered.lines,
        input[..answered.bytes].iter().filter(|&&byte| byte == b'\n').count()
    );
    let [expected, ..] = run(problem, &input[..answered.bytes], 0, Algorithm::Bfs);
    assert_eq!(String::from_utf8(output).unwrap(), expected);
}

#[test]
fn clean_cases_of_every_size_get_the_general_answers() {
    let random = &mut Random::new(2);
    for problem in &PROBLEMS.map(problem) {
        if shortcut_for(problem).is_none() {
            return;
        }
        for longest_side in [3, 20, 66] {
            let input = random_input(problem, 400, longest_side, random);
            let expected = run(problem, &input, 0, Algorithm::Bfs);
            assert_eq!(expected[2], "");
            assert_eq!(run(problem, &input, 0, Algorithm::Auto), expected);
        }
    }
}

#[test]
fn damaged_inputs_split_at_every_offset_get_the_general_result() {
    let random = &mut Random::new(3);
    let mut refused = 0;
    for problem in &PROBLEMS.map(problem) {
        if shortcut_for(problem).is_none() {
            return;
        }
        for round in 0..40 {
            let mut input = random_input(problem, 8, 5, random);
            // The shortcut needs some bytes after a case.
            // With these it can reach the last ones too.
            input.extend([b'\n'; BLOCK]);
            for _ in 0..round % 3 {
                let offset = random.below(input.len() - BLOCK);
                input.splice(offset..offset + random.below(2), random.pick(&SCRAPS).bytes());
            }
            for pause in 0..=input.len() {
                let expected = run(problem, &input, pause, Algorithm::Bfs);
                let found = run(problem, &input, pause, Algorithm::Auto);
                assert_eq!(found, expected, "{pause} in {:?}", String::from_utf8_lossy(&input));
                refused += usize::from(pause == 0 && !expected[2].is_empty());
            }
        }
    }
    assert!((60..260).contains(&refused), "{refused}");
}

#[test]
fn every_byte_of_a_case_is_checked() {
    let random = &mut Random::new(4);
    for problem in &PROBLEMS.map(problem) {
        let clean = [random_input(problem, 4, 6, random), vec![b'\n'; BLOCK]].concat();
        for offset in 0..clean.len() - BLOCK {
            for byte in b"\0\t\n\r 012.#SEG@*KX\x80" {
                let mut input = clean.clone();
                input[offset] = *byte;
                let expected = run(problem, &input, 0, Algorithm::Bfs);
                assert_eq!(
                    run(problem, &input, 0, Algorithm::Auto),
                    expected,
                    "{:?}",
                    String::from_utf8_lossy(&input)
                );
            }
        }
    }
}
