use super::evidence::{Evidence, Sample};
use super::{PROPERTIES, when_it_fails};
use crate::grid::Maze;
use crate::input::{answers_to, read_mazes};
use crate::judge::{self, Channel, Oracle, Run, Solution, Workspace};
use crate::problem::Problem;
use crate::stress::cause::prober::Prober;
use crate::stress::trial::{fewest_moves, hash_of};
use crate::stress::{Inputs, Source, Tester, hunt};
use crate::support::error::Result;
use crate::support::random::Random;
use crate::testing::problem;
use std::fs;
use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

/// Solves a problem, but spoils its output if the function says so of any maze in the input.
struct WrongWhere<'a, F>(&'a Problem, F);

impl<F: Fn(&Maze) -> bool + Sync> Solution for WrongWhere<'_, F> {
    fn run(&self, input: &[u8], _: usize) -> Result<Run> {
        let WrongWhere(problem, is_wrong) = self;
        Ok(Run::in_process(Duration::MAX, || {
            let answers = answers_to(input, problem)?;
            let mazes = read_mazes(input, problem.format())?;
            Ok(if mazes.iter().any(is_wrong) { format!("7{answers}") } else { answers })
        }))
    }
}

fn tester<'a>(
    problem: &'a Problem,
    program: &'a dyn Solution,
    reference: Option<&'a dyn Solution>,
) -> Tester<'a> {
    Tester { problem, program, oracle: Oracle::new(problem, reference, None), show_progress: &drop }
}

fn observe(tester: &Tester<'_>) -> Option<String> {
    let (summary, _) = hunt(tester, &mut Inputs::new(tester.problem, 1, 300).unwrap()).unwrap();
    let counterexample = summary.counterexample.expect("the mistake is caught");
    let mut prober = Prober::new(tester, &counterexample);
    prober.begin_observing();
    when_it_fails(&prober)
}

fn observe_wrong_where(settings: &str, is_wrong: impl Fn(&Maze) -> bool + Sync) -> Option<String> {
    let problem = &problem(&format!("sides = 1..20; otherwise = -1; {settings}"));
    observe(&tester(problem, &WrongWhere(problem, is_wrong), None))
}

fn is_oblong(maze: &Maze) -> bool {
    maze.sides().rows != maze.sides().cols
}

#[test]
fn the_property_that_decides_is_named() {
    type IsWrong = fn(&Maze) -> bool;
    let mistakes: [(&str, IsWrong, &str); 7] = [
        ("", |maze| fewest_moves(maze.clone()).is_none(), "there is no route"),
        ("", |maze| fewest_moves(maze.clone()) == Some(0), "the start is the goal (1 of"),
        ("", |maze| maze.sides().rows == 1, "the grid is one row ("),
        ("", is_oblong, "not square"),
        ("", |maze| is_oblong(maze) && maze.grid.open_cells() % 2 == 0, "not square"),
        ("from = every S; to = G", |maze| maze.starts.len() > 1, "several starts"),
        (
            "input = rows cols limit / grid",
            |maze| fewest_moves(maze.clone()) == Some(maze.limit),
            "as long as the limit",
        ),
    ];
    for (settings, is_wrong, place) in mistakes {
        let line = observe_wrong_where(settings, is_wrong);
        assert!(line.as_ref().is_some_and(|line| line.contains(place)), "{place}: {line:?}");
    }
}

#[test]
fn a_reference_allows_only_the_properties_that_need_no_rules() {
    let ours = &problem("sides = 1..20; otherwise = -1");
    let theirs = &problem("sides = 1..20; answer = {reference}");
    let reference = WrongWhere(ours, |_: &Maze| false);

    let swaps_sides = WrongWhere(ours, is_oblong);
    let line = observe(&tester(theirs, &swaps_sides, Some(&reference)));
    assert!(line.as_ref().is_some_and(|line| line.contains("not square")), "{line:?}");

    let needs_route = WrongWhere(ours, |maze: &Maze| fewest_moves(maze.clone()).is_none());
    assert_eq!(observe(&tester(theirs, &needs_route, Some(&reference))), None);
}

#[test]
fn failures_on_large_mazes_get_no_property() {
    assert_eq!(observe_wrong_where("", |maze| maze.sides().cols > 12), None);
    assert_eq!(observe_wrong_where("", |maze| maze.sides().cells() > 60), None);
}

#[test]
fn a_second_mistake_clears_the_property_of_the_first() {
    let has_two_mistakes = |maze: &Maze| matches!(fewest_moves(maze.clone()), None | Some(0));
    assert_eq!(observe_wrong_where("", has_two_mistakes), None);
}

#[test]
fn a_program_that_prints_random_numbers_gets_no_property() {
    for percent in [100, 50, 10, 3] {
        let random = Mutex::new(Random::new(1));
        let differs_each_run = |_: &Maze| random.lock().unwrap().chance(percent);
        let repeats_itself = |maze: &Maze| {
            Random::new(hash_of(crate::testing::describe(maze).as_bytes())).chance(percent)
        };
        assert_eq!(observe_wrong_where("from = S; to = G", differs_each_run), None, "{percent}");
        assert_eq!(observe_wrong_where("", repeats_itself), None, "{percent}");
    }
}

#[test]
fn a_failure_is_compared_only_with_inputs_that_are_as_large() {
    let evidence_with_controls_of = |cells| {
        let mut evidence = Evidence::default();
        for _ in 0..4 {
            evidence.samples.push(Sample { has_property: true, has_failed: true, cells: 50 });
            evidence.samples.push(Sample { has_property: false, has_failed: false, cells });
        }
        evidence
    };
    assert_eq!(evidence_with_controls_of(64).chance(), 1.0 / 16.0);
    assert_eq!(evidence_with_controls_of(49).chance(), 1.0);
}

/// If a property is stated of the program, it must pass every fresh input that lacks the property.
/// These come from the hunt, not from the pool. Returns whether a property was stated.
fn check_against_fresh_inputs(problem: &Problem, source: &Path) -> bool {
    let workspace = Workspace::new().unwrap();
    let words = vec![source.into()];
    let build = judge::build(words, problem.limits(), Channel::Streams, &workspace, false);
    let Ok(Ok(program)) = build else { panic!("{source:?} does not compile") };
    let tester = tester(problem, &program, None);
    let Some(line) = observe(&tester) else { return false };
    println!("{source:?}: {line}");

    let is_stated = |place| line.contains(&format!("where {place} ("));
    let property = PROPERTIES.iter().find(|property| is_stated(property.place)).unwrap();
    let mut inputs = Inputs::new(problem, 2, 500).unwrap();
    while let Some(trial) = inputs.next_trial().unwrap() {
        if !property.holds_in(problem, &trial.cases) {
            let run = program.run(&trial.input, trial.expected.len()).unwrap();
            let input = String::from_utf8_lossy(&trial.input);
            assert!(tester.judge(&trial, &run).is_none(), "{source:?}: {line}\n{input}");
        }
    }
    true
}

#[test]
#[ignore = "compiles and runs two dozen programs"]
fn no_line_about_a_wrong_solution_is_false() {
    let mut stated = 0;
    for entry in fs::read_dir("tests/wrong").unwrap() {
        let source = entry.unwrap().path();
        let (id, sides) = match source.file_stem().unwrap().to_str().unwrap() {
            "small-infinity" => ("openjudge-7218", "2..14"),
            "counts-cells" | "stack" | "swapped-bounds" | "no-route-text" | "left-over"
            | "small-queue" | "small-ring" => ("openjudge-7218", "2..32"),
            "digits-as-number" => ("boj-2178", "1..40"),
            "letter-case" => ("luogu-b3625", "1..40"),
            "wall-on-start" => ("openjudge-1792", "1..40"),
            _ => ("openjudge-2753", "1..40"),
        };
        let problem = problem(id).with(&[("sides", sides)]).unwrap();
        if check_against_fresh_inputs(&problem, &source) {
            stated += 1;
        }
    }
    assert!(stated >= 6, "only {stated} programs got a property");
}

#[test]
#[ignore = "compiles and runs 14 programs"]
fn no_line_about_a_mistake_with_a_rule_is_false() {
    let rules = [
        ("cost", "x 5", "IGNORES_COSTS FIRST_ARRIVAL"),
        ("breaks", "1", "NEVER_BREAKS ONE_FLAG"),
        ("keys", "a-f A-F", "IGNORES_DOORS NEVER_OPENS_DOORS ONE_FLAG"),
        ("fire", "F", "IGNORES_FIRE MOVES_BEFORE_FIRE ONLY_FIRST_FIRE"),
        ("portals", "A-C", "IGNORES_PORTALS ONLY_FORWARD ONLY_BACKWARD"),
        ("jumps", "a-z", "IGNORES_JUMPS"),
    ];
    let mut stated = 0;
    let folder = judge::new_temporary_folder().unwrap();
    for (rule, value, macros) in rules {
        let ends = "from = S; to = G; answer = {moves}; otherwise = -1; sides = 1..30";
        let problem = problem(&format!("{ends}; {rule} = {value}"));
        let text = fs::read_to_string(format!("tests/rules/{rule}.c")).unwrap();
        for name in macros.split(' ') {
            let source = folder.join(format!("{rule}-{name}.c"));
            fs::write(&source, format!("#define {name}\n{text}")).unwrap();
            if check_against_fresh_inputs(&problem, &source) {
                stated += 1;
            }
        }
    }
    fs::remove_dir_all(folder).unwrap();
    assert!(stated >= 10, "only {stated} programs got a property");
}
