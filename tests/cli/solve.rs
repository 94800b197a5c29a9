use crate::harness::*;
use std::fs;
use std::io::Write;
use std::process::Command;

#[test]
fn edge_cases_have_their_answers() {
    for (input, expected) in
        [("1 1\n.\n", "1\n"), ("1 1\n#\n", "-1\n"), ("1 3\n.#.\n", "-1\n"), ("1 2\n.#\n", "-1\n")]
    {
        for arguments in ["", "-", "--algo bfs", "--algo=auto"] {
            assert_eq!(maze(arguments, input).answer(), expected);
        }
    }
}

#[test]
fn cell_characters_can_be_chosen() {
    assert_eq!(maze("--open 0 --wall 1", "2 2\n0 1\n0 0\n").answer(), "3\n");
    assert_eq!(maze("--open=-_ --wall 墙X", "2 3\n-墙X\n_-_\n").answer(), "4\n");
    assert_eq!(run(Command::new(MAZE).args(["--open", " "]), "2 2\n #\n  \n").answer(), "3\n");
}

#[test]
fn it_answers_while_the_pipe_is_still_open() {
    for input in [SAMPLE, SAMPLE.trim_end()] {
        let mut child = spawn(&mut Command::new(MAZE));
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(input.as_bytes()).unwrap();
        assert_eq!(finish(child).answer(), "9\n");
    }
}

#[test]
fn spare_rows_in_a_pipe_are_refused_even_beyond_the_first_read() {
    let input = format!("1 4088\n{}\n..\n", ".".repeat(4088));
    maze("", &input).assert_refused("line 3: more rows");
}

#[test]
fn a_large_file_is_read_exactly_whatever_happens_in_its_second_half() {
    let path = scratch("large-file").join("maze.in");
    let solve = |row_1500: &str| {
        let mut rows = vec![".".repeat(2100); 2100];
        rows[1500] = row_1500.to_owned();
        fs::write(&path, format!("2100 2100\n{}", rows.join("\n"))).unwrap();
        run(Command::new(MAZE).arg(&path), "")
    };
    assert_eq!(solve(&".".repeat(2100)).answer(), "4199\n");
    assert_eq!(solve(&"#".repeat(2100)).answer(), "-1\n");
    assert_eq!(solve(&format!("\n {}…\r", "#".repeat(2000))).answer(), "4199\n");
    solve(&".".repeat(2099)).assert_refused("line 1502: this row has 2099 cells");
    solve(&(".".repeat(2099) + "x")).assert_refused("line 1502: found 'x'");
}

#[test]
fn bad_usage_is_refused() {
    for (arguments, cause) in [
        ("--fast", "no option \"--fast\""),
        ("--algo", "needs a value"),
        ("--algo a-star", "expected one of auto, bfs"),
        ("--algo bfs --algo auto", "more than once"),
        ("--open #", "--open and --wall"),
        ("--wall=", "--wall"),
        ("no-such-file.in", "cannot read \"no-such-file.in\""),
        ("stres", "no file or command \"stres\""),
        ("samples", "cannot read"),
        ("a b", "unexpected argument \"b\""),
    ] {
        maze(arguments, SAMPLE).assert_refused(cause);
    }
}

#[test]
fn help_and_version() {
    assert!(maze("--help", "").answer().contains("Example"));
    assert!(!maze("stress --help", "").answer().contains("--layer-gap"));
    assert!(maze("stress --help-all", "").answer().contains("--layer-gap"));
    assert_eq!(maze("-h", "").answer(), maze("--help", "").answer());
    assert_eq!(maze("-V", "").answer(), format!("maze {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = spawn(&mut Command::new(MAZE));
    drop(child.stdout.take());
    child.stdin.as_ref().unwrap().write_all(SAMPLE.as_bytes()).unwrap();
    assert_eq!(finish(child).answer(), "");
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_an_error() {
    let full = fs::File::create("/dev/full").unwrap();
    let output = Command::new(MAZE)
        .arg("samples/openjudge-2753/statement.in")
        .stdout(full)
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"));
}

#[test]
fn a_missing_header_and_commas_are_named() {
    for (flags, input, cause) in [
        ("", "..#\n#..\n", "--input grid --size 2x3"),
        ("--open 1 --wall 0", "1 1 0\n0 1 1\n0 0 1\n", "--input grid --size 3x3"),
        ("--open 0 --wall 1", "Sample\r\n0 0 1 0\r\n1 0 0 0\r\n", "--size 2x4"),
        ("--open 1 --wall 0", "1101\n1111\n1001\n", "--size 3x4"),
        ("--problem acwing-1076", "1 0\n0 0\n", "header is missing"),
        ("", "3\n...\n.#.\n...\n", "--input 'side / grid'"),
        ("--open 1 --wall 0", "3\n111\n101\n111\n", "--input 'side / grid'"),
        ("--open 0 --wall 1", "2 2\n0,0\n1,0\n", "commas"),
        ("--problem poj-3984", "0，0，0，0，0\n", "commas"),
    ] {
        maze(flags, input).assert_refused(cause);
    }
    assert!(!maze("--open 1 --wall 0", "10 10\n1111\n").stderr.contains("missing"));
}
