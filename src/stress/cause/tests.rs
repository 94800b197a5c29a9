//! Wrong solutions, as Rust functions: each is caught, shrunk and explained, or else gets no guess.

use crate::grid::{Maze, Point, Step};
use crate::input::{answers_to, read_mazes};
use crate::judge::{Ending, Oracle, Run, Solution, Verdict};
use crate::problem::Problem;
use crate::search::{Algorithm, Question};
use crate::stress::{Cause, Inputs, Tester, hunt, investigate};
use crate::support::error::{Error, Result};
use std::collections::VecDeque;
use std::time::Duration;

fn problem(text: &str) -> Problem {
    let problem = crate::testing::problem(text);
    if problem.settings().has("sides") {
        problem
    } else {
        problem.with(&[("sides", "1..40")]).unwrap()
    }
}

/// From an input to its output. An error stands for a crash.
struct Function<F>(F);

impl<F: Fn(&[u8]) -> Result<String> + Sync> Solution for Function<F> {
    fn run(&self, input: &[u8], _: usize) -> Result<Run> {
        Ok(Run::in_process(Duration::MAX, || self.0(input)))
    }
}

#[derive(Debug)]
struct Caught {
    is_crash: bool,
    input: String,
    /// Empty if none is named.
    cause: String,
}

fn catch(problem: &Problem, solve: impl Fn(&[u8]) -> Result<String> + Sync) -> Caught {
    catch_with(&Tester {
        problem,
        program: &Function(solve),
        oracle: Oracle::new(problem, None, None),
        show_progress: &drop,
    })
}

fn catch_with(tester: &Tester<'_>) -> Caught {
    let (summary, _) = hunt(tester, &mut Inputs::new(tester.problem, 1, 500).unwrap()).unwrap();
    let counterexample = summary.counterexample.expect("the mistake is caught");
    let cause = match investigate(tester, &counterexample).cause {
        Cause::Likely(advice) => advice,
        Cause::Unknown | Cause::OutOfTime => String::new(),
    };
    let is_crash = counterexample.failure.verdict == Verdict::RuntimeError;
    Caught { is_crash, input: String::from_utf8(counterexample.trial.input).unwrap(), cause }
}

/// For a solution that reads and writes as it should. `search` gets the number of the case and its
/// maze, and returns the moves.
fn catch_search(
    settings: &str,
    search: impl Fn(usize, &Maze) -> Result<Option<usize>> + Sync,
) -> Caught {
    let problem = &problem(settings);
    catch(problem, |input| {
        let mut output = String::new();
        for (maze, case) in read_mazes(input, problem.format())?.iter().zip(1..) {
            let mut answer = problem.solve(case, &mut maze.clone(), Algorithm::Auto);
            answer.findings.moves = search(case, maze)?;
            output += &answer.to_text();
        }
        Ok(output)
    })
}

fn moves(maze: &Maze) -> Option<usize> {
    Algorithm::Bfs.ask(Question::LENGTH, &mut maze.clone()).moves
}

fn crash<T>() -> Result<T> {
    Err(Error::new("abort"))
}

#[test]
fn a_right_solution_of_another_problem_is_explained() {
    for (ours, theirs, cause) in [
        ("", "answer = {moves}", "print one more"),
        ("answer = {moves}", "answer = {cells}", "print one less"),
        ("", "steps = king", "diagonally"),
        ("", "steps = DR", "only right and down"),
        ("otherwise = oop!", "otherwise = -1", "print `oop!`"),
        ("answer = Yes; otherwise = No", "answer = YES; otherwise = NO", "`YES` for `Yes`"),
    ] {
        let other = problem(theirs);
        let caught = catch(&problem(ours), |input| answers_to(input, &other));
        assert!(caught.cause.contains(cause), "{theirs}: {caught:?}");
    }
}

#[test]
fn a_forgotten_direction() {
    let ours = problem("");
    let never_up = ours.with(&[("steps", "DLR")]).unwrap();
    let caught = catch(&ours, |input| answers_to(input, &never_up));
    assert_eq!(caught.input, "2 5\n.#...\n...#.\n");
    assert!(caught.cause.contains("never moves up"), "{caught:?}");
}

#[test]
fn a_forgotten_step_of_any_kind() {
    for (settings, missing, cause) in [
        ("steps = king; sides = 1..12", Step::KING[4], "never moves up and left;"),
        ("steps = knight; sides = 1..12", Step::KNIGHT[7], "never moves down and 2 left;"),
        ("poj-2251", Step::STAIRS[0], "never moves to the previous layer;"),
    ] {
        let caught = catch_search(settings, |_, maze| {
            let mut maze = maze.clone();
            maze.steps.retain(|&step| step != missing);
            Ok(moves(&maze))
        });
        assert!(caught.cause.contains(cause), "{cause}: {caught:?}");
    }
}

#[test]
fn a_length_that_overflows_its_type() {
    for (size, cause) in [(128, "about 127"), (256, "about 255"), (32_768, "about 32767")] {
        let settings = if size > 256 { "sides = 1..270" } else { "" };
        let problem = &problem(settings);
        let solve = |input: &[u8]| {
            let length = answers_to(input, problem)?.trim().parse::<i64>().unwrap();
            Ok(format!("{}\n", length % size))
        };
        let caught = catch(problem, solve);
        assert!(caught.cause.contains(cause), "{cause}: {}", caught.cause);
    }
}

#[test]
fn an_index_that_wraps() {
    let caught = catch_search("", |_, maze| {
        let (rows, cols) = (maze.grid.size().rows, maze.grid.size().cols);
        let mut seen = maze.starts.clone();
        let mut queue = VecDeque::from([(maze.starts[0], 0)]);
        while let Some((cell, moves)) = queue.pop_front() {
            if maze.is_goal(cell) {
                return Ok(Some(moves));
            }
            for step in &maze.steps {
                let Point { row, col } = step.after(cell, rows);
                let wrapped = |index, side| if index == usize::MAX { side - 1 } else { index };
                let next = Point { row: wrapped(row, rows), col: wrapped(col, cols) };
                if maze.grid.size().contains(next)
                    && maze.grid.is_open(next)
                    && !seen.contains(&next)
                {
                    seen.push(next);
                    queue.push_back((next, moves + 1));
                }
            }
        }
        Ok(None)
    });
    assert!(caught.cause.contains("negative index"), "{caught:?}");
}

/// Solves the default problem. Then the function gets the number of cells, and spoils the run.
struct Spoiled(fn(u32, &mut Run));

impl Solution for Spoiled {
    fn run(&self, input: &[u8], _: usize) -> Result<Run> {
        let mut run = Run::in_process(Duration::MAX, || answers_to(input, &problem("")));
        let mazes = read_mazes(input, problem("").format()).unwrap_or_default();
        let cells = mazes.first().map_or(0, |maze| maze.grid.size().cells());
        (run.time, run.time_limit) = (Duration::ZERO, Duration::from_secs(1));
        self.0(cells as u32, &mut run);
        if run.time > run.time_limit {
            run.ending = Ending::TimedOut;
        }
        Ok(run)
    }
}

#[test]
fn causes_that_need_no_answer_are_named_with_and_without_a_reference() {
    let programs = [
        (Spoiled(|cells, run| run.time = Duration::from_micros(1) * cells * cells), "grows faster"),
        (Spoiled(|cells, run| run.time = Duration::from_millis(1) * cells), ""),
        (Spoiled(|cells, run| run.time = Duration::from_secs(2) * u32::from(cells > 900)), ""),
        (Spoiled(|_, run| (run.stdout, run.has_read_input) = ("77".into(), false)), ""),
        (
            Spoiled(|_, run| {
                *run = Run { has_read_input: false, ..Run::in_process(run.time_limit, crash) }
            }),
            "never read",
        ),
        (Spoiled(|_, run| run.stdout = "77".into()), ""),
        (
            Spoiled(|_, run| {
                (run.stdout, run.has_read_input) = (format!("7{}", run.stdout), false)
            }),
            "",
        ),
    ];
    let right: &dyn Solution = &Spoiled(|_, _| {});
    for (settings, reference) in
        [("", None), ("", Some(right)), ("answer = {reference}", Some(right))]
    {
        for (program, wanted) in &programs {
            let problem = &problem(settings);
            let tester = Tester {
                problem,
                program,
                oracle: Oracle::new(problem, reference, None),
                show_progress: &drop,
            };
            let cause = catch_with(&tester).cause;
            assert!(
                cause.contains(wanted) && cause.is_empty() == wanted.is_empty(),
                "{wanted}: {cause}"
            );
        }
    }
}

#[test]
fn state_left_over_is_named_when_only_a_reference_has_the_answers() {
    let ours = &problem("repeat = counted");
    let reference = Function(|input: &[u8]| answers_to(input, ours));
    let program = Function(|input: &[u8]| {
        Ok(answers_to(input, ours)?.replace('\n', "\n1").trim_end_matches('1').into())
    });
    let problem = &problem("repeat = counted; answer = {reference}");
    let tester = Tester {
        problem,
        program: &program,
        oracle: Oracle::new(problem, Some(&reference), None),
        show_progress: &drop,
    };
    assert!(catch_with(&tester).cause.contains("left over"));
}

#[test]
fn a_mistake_in_the_search_is_explained() {
    type Search = fn(&Maze) -> Option<usize>;
    let searches: [(&str, Search, &str); 4] = [
        ("sides = 1..14", |maze| moves(maze).filter(|&moves| moves < 80), "too small"),
        ("", |maze| Algorithm::Dfs.ask(Question::LENGTH, &mut maze.clone()).moves, "first route"),
        (
            "",
            |maze| {
                let mut as_near_as_the_goal = Maze { limit: moves(maze)?, ..maze.clone() };
                let question = Question { reached: true, ..Question::LENGTH };
                Some(Algorithm::Bfs.ask(question, &mut as_near_as_the_goal).reached - 1)
            },
            "counts every cell",
        ),
        (
            "openjudge-1792",
            |maze| {
                let mut opened = maze.clone();
                opened.grid.set(maze.starts[0], true);
                moves(&opened)
            },
            "the start is a wall",
        ),
    ];
    for (settings, search, cause) in searches {
        let caught = catch_search(settings, |_, maze| Ok(search(maze)));
        assert!(caught.cause.contains(cause), "{cause}: {caught:?}");
    }
}

#[test]
fn state_left_over_between_cases() {
    let caught =
        catch_search("openjudge-2727", |case, maze| Ok(moves(maze).map(|it| it + case - 1)));
    assert!(caught.input.matches('@').count() == 2 && caught.input.len() <= 20, "{caught:?}");
    assert!(caught.cause.contains("left over"), "{caught:?}");
}

#[test]
fn an_unknown_mistake_gets_no_guess() {
    type Spoil = fn(&Maze, usize) -> Option<usize>;
    let mistakes: [Spoil; 7] = [
        |_, moves| Some(if moves == 6 { 7 } else { moves }),
        |_, moves| Some(if moves == 12 { 14 } else { moves }),
        |_, moves| Some(moves + 2),
        |maze, moves| (maze.grid.size().rows != 1).then_some(moves),
        |maze, moves| (maze.grid.size().rows != 13).then_some(moves),
        |maze, moves| (maze.grid.size().rows == 1).then_some(moves),
        |maze, moves| Some(if maze.grid.open_cells() % 3 == 0 { 0 } else { moves }),
    ];
    for spoil in mistakes {
        let caught = catch_search("", |_, maze| Ok(moves(maze).and_then(|it| spoil(maze, it))));
        assert_eq!(caught.cause, "", "{caught:?}");
    }

    type Misprint = fn(String) -> String;
    let misprints: [(&str, Misprint); 4] = [
        ("luogu-b3625", |output| output.replace("No", "Yes")),
        ("openjudge-7218", |output| output.replace('\n', " ")),
        ("openjudge-7218", |output| output.lines().take(1).collect()),
        ("repeat = counted; answer = {case}:{moves}", |output| output.replace("2:", "1:")),
    ];
    for (settings, misprint) in misprints {
        let problem = &problem(settings);
        let caught = catch(problem, |input| answers_to(input, problem).map(misprint));
        assert_eq!(caught.cause, "", "{caught:?}");
    }

    let blind_to_walls = problem("open = .#X; wall = ?");
    let caught = catch(&problem("wall = #X"), |input| answers_to(input, &blind_to_walls));
    assert_eq!(caught.cause, "", "{caught:?}");
}

#[test]
fn a_crash_shrinks_to_what_causes_it() {
    let too_wide = catch_search("sides = 1..40", |_, maze| {
        if maze.grid.size().cols == 40 { crash() } else { Ok(moves(maze)) }
    });
    assert_eq!((too_wide.is_crash, too_wide.input), (true, format!("1 40\n{}\n", ".".repeat(40))));
    let no_route =
        catch_search("luogu-b3625", |_, maze| moves(maze).map(Some).map_or_else(crash, Ok));
    assert!(no_route.is_crash && no_route.input.contains('#') && no_route.input.len() <= 12);
}

#[test]
fn mistakes_in_the_other_questions_shrink_too() {
    let never_climbs = catch_search("poj-2251", |_, maze| {
        let mut maze = maze.clone();
        maze.steps.retain(|&step| step != Step::STAIRS[0]);
        Ok(moves(&maze))
    });
    assert!(never_climbs.input.len() <= "2 1 1\nE\n\nS\n\n0 0 0\n".len() + 2, "{never_climbs:?}");

    let tiles = &problem("poj-1979");
    let stops_at_two = catch(tiles, |input| {
        let capped = |count: &str| format!("{}\n", count.parse::<usize>().unwrap().min(2));
        Ok(answers_to(input, tiles)?.lines().map(capped).collect())
    });
    assert!(stops_at_two.input.len() <= "3 1\n.@.\n0 0\n".len() + 2, "{stops_at_two:?}");

    let lakes = &problem("poj-2386");
    let straight = lakes.with(&[("steps", "UDLR")]).unwrap();
    let no_diagonals = catch(lakes, |input| answers_to(input, &straight));
    assert_eq!(no_diagonals.input.len(), "2 2\n.W\nW.\n".len(), "{no_diagonals:?}");
}
