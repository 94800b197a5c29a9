use super::alphabet::Alphabet;
use super::history::History;
use super::lines::Lines;
use super::source::Source;
use super::*;
use crate::grid::{Grid, Point, Size};
use crate::support::random::Random;
use crate::support::vector::Backend;
use crate::testing::{problem, random_grid, rows_of};
use std::io::{self, Read};

const SAMPLE: &str = "5 5\n...##\n#...#\n#.#.#\n#.#.#\n#.#..\n";

/// A pipe that delivers seeded pieces, and whose writer may never close it.
struct Pipe<'a> {
    bytes: &'a [u8],
    random: Random,
    longest_piece: usize,
    stays_open: bool,
}

impl Source for Pipe<'_> {
    /// Where the writer stays, it also pauses after every piece, except far inside a long line.
    fn is_ready(&self) -> bool {
        !self.stays_open || self.bytes.len() > 400
    }
}

impl Read for Pipe<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(!(self.stays_open && self.bytes.is_empty()), "would hang");
        let length = buffer.len().min(1 + self.random.below(self.longest_piece));
        self.bytes.read(&mut buffer[..length])
    }
}

fn read_from(source: &mut dyn Source) -> Result<Grid, String> {
    let cases = Reader::new(source, problem("").format()).collect();
    cases.map(|mut cases| cases.remove(0).grid).map_err(|error| error.to_string())
}

fn read(text: impl AsRef<[u8]>) -> Result<Grid, String> {
    read_from(&mut text.as_ref())
}

fn clean_text(grid: &Grid) -> String {
    format!("{} {}\n{}\n", grid.size().rows, grid.size().cols, rows_of(grid).join("\n"))
}

fn spaced(text: &str, blank: &str) -> String {
    text.replace('.', &format!(".{blank}")).replace('#', &format!("#{blank}"))
}

fn full_width(text: &str) -> String {
    let widen =
        |c: char| if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c };
    text.replace(' ', "\u{3000}").chars().map(widen).collect()
}

fn untidy_forms(text: &str) -> Vec<String> {
    let mut forms = vec![
        text.to_owned(),
        text.trim_end().to_owned(),
        format!("\u{feff}{text}\x1a"),
        format!("{}\x1a", text.trim_end()),
        format!("\n\n  {text}"),
        format!("样例输入\n```text\n{text}```\n样例输出\n9\n"),
        format!("# Sample Input 1\n---\n{text}\nSample Output 1\n9\n"),
        text.replacen(' ', ",", 1),
        text.replacen(' ', "， ", 1),
        text.replacen(' ', "\n", 1),
        text.replace('\n', " "),
        text.replace('\n', " ") + "Sample Output 9",
        text.replace('\n', ""),
        full_width(text),
    ];
    let line_ends =
        ["\r\n", "\r", "\r\r\n", "\n\n", " \t\n", "\n    ", "\u{2028}", "\u{a0}\n\u{200b}"];
    forms.extend(line_ends.map(|end| text.replace('\n', end)));
    forms.extend([" ", "\t", "\u{a0}", "\u{3000}", "\u{200b}"].map(|blank| spaced(text, blank)));
    forms
}

#[test]
fn untidy_forms_give_the_clean_grid_however_the_reads_are_split() {
    let mut random = Random::new(1);
    for (rows, cols) in
        [(1, 1), (1, 7), (7, 1), (2, 2), (5, 5), (3, 63), (3, 64), (3, 65), (70, 130), (3, 9000)]
    {
        let grid = random_grid(&mut random, Size { rows, cols });
        for form in untidy_forms(&clean_text(&grid)) {
            for longest_piece in [1, 5, 300, 1 << 20] {
                let random = Random::new(random.bits());
                let mut pipe =
                    Pipe { bytes: form.as_bytes(), random, longest_piece, stays_open: true };
                assert_eq!(read_from(&mut pipe).as_ref(), Ok(&grid), "{form:?}");
            }
        }
    }
}

#[test]
fn every_backend_reads_every_width() {
    let mut random = Random::new(2);
    let alphabet = Alphabet::new(problem("").format());
    for cols in 1..=260 {
        let size = Size { rows: 4, cols };
        let grid = random_grid(&mut random, size);
        let good = rows_of(&grid).join("\n").into_bytes();
        let mut bad = good.clone();
        bad[cols + 1 + random.below(cols)] = b'x';
        for backend in Backend::available() {
            let read = |mut bytes: &[u8]| {
                let mut lines = Lines::new(&mut bytes);
                let mut case = crate::problem::Case::default();
                let rows = &mut rows::Rows::new(&mut case, size);
                body::read(&mut lines, &alphabet, &mut History::default(), rows, backend)
                    .map(|()| case.grid)
            };
            assert_eq!(read(&good).unwrap(), grid, "{backend:?}");
            assert!(
                read(&bad).unwrap_err().to_string().starts_with("line 2: found 'x'"),
                "{backend:?}"
            );
        }
    }
}

#[test]
fn cases_with_symbols_read_the_same_whether_or_not_their_lines_are_clean() {
    let problem = problem(
        "repeat = until-end; input = rows cols / limit _ / grid; open = ._; wall = #X; from = every S; to = E",
    );
    let (mut random, mut refused) = (Random::new(3), 0);
    for cols in (1..=140).cycle().take(1000) {
        let mut text = String::new();
        for _ in 0..3 {
            let rows = 1 + random.below(4);
            let mut cells =
                Vec::from_iter((0..rows * cols).map(|_| random.pick(b"..........####_XS")));
            for _ in 0..random.pick(&[1, 1, 1, 1, 1, 1, 2]) {
                cells[random.below(rows * cols)] = b'E';
            }
            text += &format!("{rows} {cols}\n{} {}\n", random.below(12), random.bits());
            text.extend(
                cells.chunks(cols).map(|row| format!("{}\n", str::from_utf8(row).unwrap())),
            );
        }
        // An error quotes its line after the message, and the two forms of that line differ.
        let read = |text: &str| {
            let first_line = |message: String| message.lines().next().map(String::from);
            read_all(text.as_bytes(), problem.format())
                .map_err(|error| first_line(error.to_string()))
        };
        let clean = read(&text);
        assert_eq!(clean, read(&full_width(&text)), "{text}");
        refused += usize::from(clean.is_err());
    }
    assert!((100..900).contains(&refused));
}

#[test]
fn an_ellipsis_is_restored_exactly_when_one_row_could_have_made_it() {
    let blogged = |row: &str| {
        row.split('#')
            .map(|dots| if dots.len() < 2 { dots } else { "…" })
            .collect::<Vec<_>>()
            .join("#")
    };
    for cols in 1..=9 {
        let spell = |bits: u32| {
            (0..cols).map(|i| if bits >> i & 1 == 1 { '.' } else { '#' }).collect::<String>()
        };
        let rows: Vec<String> = (0..1 << cols).map(spell).collect();
        for row in &rows {
            let readings = rows.iter().filter(|other| blogged(other) == blogged(row)).count();
            match read(format!("1 {cols}\n{}\n", blogged(row))) {
                Ok(grid) => assert_eq!((readings, &rows_of(&grid)[0]), (1, row)),
                Err(message) => {
                    assert!(readings > 1 && message.contains("several ways"), "{row}: {message}")
                }
            }
        }
    }
    assert_eq!(read("5 5 …## #…# #.#.# #.#.# #.#…"), read(SAMPLE));
}

#[test]
fn symbols_keep_their_positions_in_untidy_rows() {
    let format = problem("from = A; to = T").format().clone();
    let ends = |text: &str| {
        let maze =
            read_mazes(text.as_bytes(), &format).map_err(|error| error.to_string())?.remove(0);
        Ok::<_, String>((maze.starts, maze.goals[0]))
    };
    let at = |row, col| Point { row, col };
    for form in untidy_forms("2 6\nA...#A\n#...T.\n").into_iter().chain(["2 6\nA…#A\n#…T.".into()])
    {
        assert_eq!(ends(&form), Ok((vec![at(0, 0), at(0, 5)], at(1, 4))), "{form:?}");
    }
    assert!(ends("1 7\n…A…T\n").unwrap_err().contains("several ways"));
}

#[test]
fn a_title_may_start_with_a_number() {
    let format = problem("repeat = counted; input = side / grid").format().clone();
    let read = |title| read_all(format!("{title}1\n2\n..\n#.\n").as_bytes(), &format).unwrap();
    for title in ["1256：献给阿尔吉侬的花束\n", "1792. 迷宫\n", "0 基础 BFS\n", "2753 - Maze\n"]
    {
        assert_eq!(read(title), read(""));
    }
}

#[test]
fn other_numbers_keep_their_order_and_sign_and_saturate() {
    let format = problem("input = _ rows cols _ / grid / _ _ _").format().clone();
    let huge = "9".repeat(30);
    let input = format!("-7 1 2 8\n..\n{huge} -{huge} -9223372036854775807\n");
    let cases = read_all(input.as_bytes(), &format).unwrap();
    assert_eq!(cases[0].unnamed_numbers, [-7, 8, i64::MAX, i64::MIN, i64::MIN + 1]);
}

#[test]
fn bad_input_is_named_with_its_line() {
    for (text, expected) in [
        (&b""[..], "the input is empty"),
        (b" \n\n", "the input is empty"),
        (b"..\n..\n", "line 1: expected a header"),
        (b"2\n..\n..\n", "line 2: expected a header"),
        (b"-2 2\n..\n..\n", "line 1: expected a header"),
        (b"2.5 2\n..\n..\n", "line 1: expected a header"),
        (b"0 5\n", "line 1: a maze needs at least 1 row"),
        (b"1000001 1\n", "over the limit of 1,000,000"),
        (b"99999999999999999999999 1\n", "over the limit of 1,000,000"),
        (b"32769 32768\n", "over the limit of 2^30"),
        (b"2 2\n..\n.\n", "line 3: this row has 1 cell, but the header says 2 columns"),
        (b"2 2\r\n\r\n..\r\n...\r\n", "line 4: this row has 3 cells"),
        (b"2 2\r..\r...\r", "line 3: this row has 3 cells"),
        (b"2 2\n...\n.\n", "line 2: this row has 3 cells"),
        (b"2 2\n.\n...\n", "line 2: this row has 1 cell"),
        (b"3 2\n..\n....\n", "line 3: this row has 4 cells"),
        (b"2 2\n....\n####\n", "line 3: more rows follow"),
        (b"2 3 .. .. ..\n", "does not split into rows of 3"),
        (b"3 2\n...\n...\n", "are they swapped?"),
        (b"3 2\n..\n..\n", "the input ends after 2 rows, but the header says 3 rows"),
        (b"3 2\n..\n..\nSample Output\n", "if the maze ends here, it has 2 rows"),
        (b"2 2\n..\n.x\n", "line 3: found 'x'"),
        (b"2 2\n0 1\n0 0\n", "--open 0 --wall 1"),
        (b"\xff\xfe2\0 \x002\0", "PowerShell"),
        (b"2 2\n..\n.\xa3\n", "line 3: the input is not UTF-8"),
    ] {
        let message = read(text).unwrap_err();
        assert!(message.contains(expected), "{:?}: {message}", String::from_utf8_lossy(text));
    }
}

#[test]
fn quoted_lines_cannot_steer_the_terminal() {
    assert!(!read("1 9\n.\x1b[2J\n").unwrap_err().contains('\x1b'));
}

#[test]
fn titles_and_a_pasted_answer_may_follow_the_last_case() {
    for (settings, input) in [
        ("", "1 2\n..\n\n2\n"),
        ("", "1 2\n..\n```\n### 说明\nThe route has 2 cells.\n"),
        ("", "1 2\n..\nSample Output\n2\nNote\n**\n..\n"),
        ("boj-2178", "2 3\n111\n111\n10\n"),
        ("acwing-1076", "3\n0 0 0\n0 0 0\n0 0 0\n0 0\n0 1\n1 1\n"),
        ("acwing-1076", "2\n0 0\n0 0\nOutput\n0 0\n0 1\n1 1\n"),
        ("poj-3984", &("0 0 0 0 0\n".repeat(5) + "(0, 0)\n(1, 0)\n")),
        ("poj-2251", "1 1 2\nSE\n0 0 0\nEscaped in 1 minute(s).\n"),
        ("luogu-p1443", "1 3 1 1\n0    -1   -1\n"),
        ("cses-1193", "1 2\nAB\nYES\n1\nR\n"),
        ("repeat = until-end", "1 2\n..\nSample Output\n2\n"),
    ] {
        let cases = read_all(input.as_bytes(), problem(settings).format());
        assert_eq!(
            cases.map(|cases| cases.len()).map_err(|error| error.to_string()),
            Ok(1),
            "{input:?}"
        );
    }
}

#[test]
fn rows_and_cases_after_the_last_are_refused() {
    for (settings, input, line) in [
        ("", "1 2\n..\n.#\n", 3),
        ("", "1 2\n..\n\n\n…#", 5),
        ("", "1 3\n...\n#x.\n", 3),
        ("", "1 2\n..\nCase 2:\n1 2\n..\n", 4),
        ("", "1 2\n..\nSample Output 1\n2\nSample Input 2\n1 1\n.\n", 6),
        ("boj-2178", "1 2\n11\n10\n", 3),
        ("acwing-1076", "1\n0\n2\n0 0\n0 0\n", 4),
        ("poj-1915", "1\n8\n0 0\n7 0\n8\n0 0\n1 2\n", 6),
        ("luogu-p1443", "1 3 1 1\n3 3 1 1\n", 2),
        ("openjudge-7218", "0\n1 2\nSE\n", 2),
        ("openjudge-2727", "1 2\n@*\n0 0\n1 2\n@*\n", 4),
        ("repeat = until-end", "1 2\n..\nExpected output\n2\n1 3\n...\n", 5),
        ("repeat = until-end; input = side / grid", "1\n.\noutput\n1\n1\n.\n", 6),
    ] {
        let message = refusal(settings, input);
        assert!(message.starts_with(&format!("line {line}: more")), "{input:?}: {message}");
    }
}

#[test]
fn a_damaged_first_row_is_no_title() {
    for row in ["O..", "OO.", "x . .", "Sx."] {
        let input = format!("{row}\nS..\n...\n");
        let message = refusal("input = grid; size = 2x3; from = S", &input);
        assert!(message.starts_with("line 1: found"), "{message}");
    }
}

#[test]
fn a_pause_ends_neither_a_number_nor_a_row_that_goes_on() {
    let paused = |settings, bytes| {
        let mut pipe = Pipe { bytes, random: Random::new(1), longest_piece: 1, stays_open: true };
        Reader::new(&mut pipe, problem(settings).format()).collect()
    };
    let cases = paused("poj-1915", b"1\n130\n0 0\n0 120 ").unwrap();
    assert_eq!(cases[0].given_goal, Point { row: 0, col: 120 });
    assert!(paused("repeat = counted; open = 0; wall = 1", b"2\n1 1\n0 1\n1\n0\n").is_err());
}

#[test]
fn a_maze_on_one_line_may_be_longer_than_any_other_line() {
    let grid = random_grid(&mut Random::new(5), Size { rows: 1500, cols: 1500 });
    assert!(read(clean_text(&grid).replace('\n', " ")) == Ok(grid));
}

#[test]
fn mutated_input_never_panics_and_reads_the_same_in_any_pieces() {
    let mut random = Random::new(3);
    let forms = untidy_forms(SAMPLE);
    let scraps =
        ["", ".", "#", "…", "\n", "\r", " ", "0", "1", "7", ",", "-", "x", "\0", "５", "\u{feff}"];
    for _ in 0..30_000 {
        let mut bytes = forms[random.below(forms.len())].clone().into_bytes();
        for _ in 0..1 + random.below(3) {
            let at = random.below(bytes.len());
            bytes.splice(at..at + random.below(2), random.pick(&scraps).bytes());
        }
        let mut pipe = Pipe {
            bytes: &bytes,
            random: Random::new(random.bits()),
            longest_piece: 4,
            stays_open: false,
        };
        assert_eq!(
            read_from(&mut pipe).ok(),
            read(&bytes).ok(),
            "{:?}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

fn refusal(settings: &str, input: &str) -> String {
    read_all(input.as_bytes(), problem(settings).format()).expect_err(input).to_string()
}

#[test]
fn a_count_above_a_lone_case_is_named() {
    for (settings, input) in [
        ("", "1\n2 3\n..#\n#..\n"),
        ("", "2\n1 1\n.\n1 1\n.\n"),
        ("boj-2178", "1\n2 11\n11111111111\n11111111111\n"),
        ("boj-2178", "2\n2 11\n11111111111\n11111111111\n"),
        ("acwing-844", "1\n1 1\n0\n"),
        ("acwing-1076", "1\n2\n0 0\n0 0\n"),
        ("acwing-1076", "1\n1\n0\n"),
        ("acwing-1076", "2\n2\n0 0\n0 0\n2\n0 0\n0 0\n"),
        ("luogu-p1746", "1\n2\n00\n00\n1 1 2 2\n"),
        ("atcoder-abc007-c", "1\n2 2\n1 1\n2 2\n..\n..\n"),
        ("poj-3984", "1\n0 0 0 0 0\n"),
    ] {
        let message = refusal(settings, input);
        assert!(message.contains("--repeat counted"), "{input:?}: {message}");
    }
}

#[test]
fn markup_is_named_and_not_parsed() {
    for (input, markup) in [
        ("2 2<br>\n..<br>\n..<br>\n", "`<br>` is HTML"),
        ("2 2\n..<br/>\n..\n", "`<br/>` is HTML"),
        ("2&nbsp;2\n..\n..\n", "`&nbsp;` is HTML"),
        ("2 2\n&nbsp;..\n..\n", "`&nbsp;` is HTML"),
        ("2 2\n..\n\\#.\n", "`\\#` is Markdown"),
        ("> 2 2\n> ..\n> ..\n", "`>` is quotation"),
        ("// 2 2\n// ..\n// ..\n", "`//` is comment"),
    ] {
        let message = refusal("", input);
        assert!(message.contains(markup) && !message.contains("--open"), "{message}");
    }
}

#[test]
fn a_damaged_line_of_coordinates_is_refused() {
    for line in ["1 1 2 2 2", "1 1 2 2.5", "1 1 2 2x", "1 1.5 2 2", "1 1x 2 2", "1 1 2 2 -1"] {
        assert!(
            refusal("luogu-p1746", &format!("2\n00\n00\n{line}\n")).contains("line 4"),
            "{line}"
        );
        let two_cases = format!("2\n3\n...\n...\n...\n{line}\n1\n.\n0 0 0 0\n");
        assert!(refusal("openjudge-1792", &two_cases).contains("line 6"), "{line}");
    }
    for (start, goal) in [("1 1 1", "2 2"), ("1 1", "2 2 2"), ("1 1", "2 2.5"), ("1 1x", "2 2")] {
        refusal("atcoder-abc007-c", &format!("2 2\n{start}\n{goal}\n..\n..\n"));
    }
}

#[test]
fn only_a_title_is_skipped_between_cases() {
    let input = |line| format!("2\n1 2\nSE\n{line}\n1 3\nS.E\n");
    for damaged in ["x1 3 S#E", "l 3", "S#E", "1 3x", "SE"] {
        assert!(refusal("openjudge-7218", &input(damaged)).contains("line 4"), "{damaged}");
    }
    for title in ["Case 2:", "Case #2", "---", "样例 2"] {
        assert_eq!(
            read_all(input(title).as_bytes(), problem("openjudge-7218").format()).unwrap().len(),
            2
        );
    }
}

#[test]
#[cfg(unix)]
fn the_parallel_reader_takes_nearly_all_of_a_large_file() {
    struct Counting(Stream, usize);
    impl Read for Counting {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(buffer).inspect(|count| self.1 += count)
        }
    }
    impl Source for Counting {
        fn regular_file(&self) -> Option<&std::fs::File> {
            self.0.regular_file()
        }
    }
    let grid = random_grid(&mut Random::new(4), Size { rows: 2500, cols: 2500 });
    let path = std::env::temp_dir().join(format!("maze-test-{}.in", std::process::id()));
    std::fs::write(&path, clean_text(&grid)).unwrap();
    let mut source = Counting(Stream::new(std::fs::File::open(&path).unwrap(), || ()), 0);
    std::fs::remove_file(path).unwrap();
    assert!(read_from(&mut source) == Ok(grid));
    assert!(source.1 < 500_000, "{} bytes were read one after another", source.1);
}
