use super::shrink::shrink;
use super::*;
use crate::grid::{Direction, Maze, Sides, Size, Step};
use crate::input::read_mazes;
use crate::problem::{End, Problem, Repeat, Solvable, Word, built_ins};
use crate::search::{Algorithm, Question};
use crate::testing::{fewest_moves, problem};

fn mazes(problem: &Problem, trial: &Trial) -> Vec<Maze> {
    read_mazes(&trial.input, problem.format()).unwrap()
}

fn trials(text: &str, wanted: usize) -> Vec<Trial> {
    Inputs::new(&problem(text), 1, wanted).unwrap().collect()
}

fn goes(maze: &Maze, way: Direction) -> bool {
    let route = Algorithm::Bfs.ask(Question::ROUTE, &mut maze.clone()).route;
    route.is_some_and(|route| route.steps().any(|step| step.direction() == Some(way)))
}

#[test]
fn the_inputs_keep_every_constraint_and_include_every_edge_case() {
    for id in built_ins().filter(|it| it.id == it.original_id()).map(|it| it.id) {
        let problem = &problem(id);
        if !problem.question().is_about_one_route()
            || problem.format().steps != Step::STRAIGHT
            || problem.format().layout.has(Word::Layers)
            || !problem.is_only_about_walls()
            || problem.format().ends().count() > 2
            || problem.format().ends().any(|end| matches!(end, End::Edge(_) | End::Every(_)))
        {
            continue;
        }
        let constraints = problem.constraints();
        let inputs: Vec<_> =
            Inputs::new(problem, 1, 40).unwrap().map(|trial| mazes(problem, &trial)).collect();
        assert_eq!(inputs.len(), 40, "{id}");
        let smallest = if constraints.walled { 3 } else { constraints.smallest.rows };
        let largest = constraints.largest.rows;
        let most_cases = inputs.iter().map(Vec::len).max().unwrap();
        let usual = if problem.format().repeat == Repeat::Once { 1 } else { 20 };
        assert_eq!(most_cases, constraints.most_cases.unwrap_or(usual), "{id}");

        let all = inputs.concat();
        let sides = || all.iter().flat_map(|maze| [maze.grid.size().rows, maze.grid.size().cols]);
        assert_eq!((sides().min(), sides().max()), (Some(smallest), Some(largest)), "{id}");
        let longest_row = Size { rows: smallest, cols: largest };
        assert!(
            problem.format().layout.has(Word::Side)
                || all.iter().any(|maze| maze.grid.size() == longest_row)
        );

        let small = || all.iter().filter(|maze| maze.grid.size().cells() < 2000);
        assert_eq!(
            small().any(|maze| fewest_moves(maze).is_none()),
            constraints.solvable == Solvable::Maybe,
            "{id}"
        );
        assert!(
            [Direction::Up, Direction::Left].iter().all(|&way| small().any(|maze| goes(maze, way))),
            "{id}"
        );
        let has_open_ends =
            |maze: &Maze| maze.grid.is_open(maze.starts[0]) && maze.grid.is_open(maze.goals[0]);
        let are_both_open = constraints.open_ends == crate::problem::OpenEnds::Both;
        assert_eq!(all.iter().all(has_open_ends), are_both_open, "{id}");
    }
}

#[test]
fn shrinking_leaves_a_small_maze_that_needs_a_step_up() {
    let problem = &problem("sides = 1..40");
    let fails = |trial: &Trial| goes(&mazes(problem, trial)[0], Direction::Up);
    let mut cells = Vec::new();
    for mut trial in Inputs::new(problem, 1, 60).unwrap().filter(fails) {
        assert_eq!(shrink(problem, &mut trial, |trial| Ok(fails(trial))).unwrap(), Shrunk::Fully);
        assert!(fails(&trial));
        cells.push(trial.cells());
    }
    // The least such maze is 2x5. No single cut need lead there, so some stop a little larger.
    cells.sort();
    assert!(
        cells[0] == 10 && cells[cells.len() / 2] <= 30 && cells[cells.len() - 1] <= 64,
        "{cells:?}"
    );
}

#[test]
fn the_judge_s_own_rules_shape_the_inputs() {
    let all = |text| trials(text, 60);
    let limits =
        all("input = rows cols limit / grid; limit-range = 3..50; sides = 1..9; otherwise = no");
    let limits = || limits.iter().map(|trial| trial.cases[0].limit);
    assert_eq!((limits().min(), limits().max()), (Some(3), Some(50)));
    for trial in all("repeat = counted; case-gap = yes; sides = 1..5") {
        assert_eq!(
            String::from_utf8_lossy(&trial.input).matches("\n\n").count(),
            trial.cases.len() - 1
        );
    }
    assert!(
        all("answer = {regions}; sides = 1..9")
            .iter()
            .any(|trial| trial.cases[0].grid.open_cells() == 0)
    );
}

#[test]
fn both_ends_of_every_range_are_tried_and_nothing_outside() {
    // The sides are layers, rows and columns.
    for (text, smallest, largest) in [
        ("rows = 1..3; cols = 20..50", [1, 1, 20], [1, 3, 50]),
        ("sides = 2..9; cols = 30..31", [1, 2, 30], [1, 9, 31]),
        ("walled = yes; from = S; to = E; sides = 5..9", [1, 5, 5], [1, 9, 9]),
        (
            "walled = yes; input = rows cols / grid / start; answer = {reference}; sides = 1..6",
            [1, 3, 3],
            [1, 6, 6],
        ),
        ("input = layers / grid; size = 3x4; layers = 2..30", [2, 3, 4], [30, 3, 4]),
        ("input = layers side / grid; sides = 3..5; layers = 1..12", [1, 3, 3], [12, 5, 5]),
        ("marks = K 6; rows = 1..2; cols = 4..30", [1, 1, 4], [1, 2, 30]),
    ] {
        let mut tried = Vec::new();
        for trial in trials(text, 40) {
            let Sides { layers, rows, cols } = trial.cases[0].sides();
            tried.push([layers, rows, cols]);
        }
        for axis in 0..3 {
            let lengths = tried.iter().map(|sides| sides[axis]);
            assert_eq!(lengths.clone().min(), Some(smallest[axis]), "{text}");
            assert_eq!(lengths.max(), Some(largest[axis]), "{text}");
        }
        assert!(tried.contains(&largest), "{text}");
    }
}

#[test]
fn sizes_that_are_missing_or_too_large_are_asked_for() {
    for (text, cause) in [
        ("otherwise = -1", "how many rows"),
        ("rows = 1..5", "how many cols"),
        ("input = layers / grid; size = 5x5", "how many layers"),
        ("sides = 1..5001", "25 million"),
    ] {
        let problem = problem(text);
        assert!(Inputs::new(&problem, 1, 1).err().unwrap().message().contains(cause), "{text}");
    }
}

#[test]
fn several_cases_hold_one_largest_case_unless_their_number_is_stated() {
    let most_cells = |text| trials(text, 60).iter().map(Trial::cells).max();
    assert_eq!(most_cells("repeat = counted; sides = 1..30"), Some(900));
    assert_eq!(most_cells("repeat = counted; sides = 1..30; most-cases = 7"), Some(6300));
    let problem = &problem("repeat = counted; most-cases = 1000; sides = 1..500");
    assert_eq!(Inputs::new(problem, 1, 1).unwrap().fewer_cases(), Some(100));
}

#[test]
fn some_promises_a_mark_and_a_limit_stays_within_the_cells() {
    let all = |text| trials(text, 100);
    let lacks_fire = |trial: &Trial| !trial.input.contains(&b'F');
    assert!(all("from = every F; otherwise = -1; sides = 1..6").iter().any(lacks_fire));
    assert!(!all("from = some F; otherwise = -1; sides = 1..6").iter().any(lacks_fire));
    let limited = all("input = rows cols limit / grid; otherwise = -1; sides = 1..6");
    assert!(limited.iter().all(|trial| (1..=trial.cells()).contains(&trial.cases[0].limit)));
}

#[test]
fn an_example_keeps_to_the_constraints() {
    let trial = example(&problem("steps = DR; sides = 10..20")).unwrap();
    assert!(!trial.lacks_route && trial.cells() >= 100);
}

#[test]
fn a_route_is_unique_if_a_wall_on_any_of_its_cells_makes_it_longer() {
    let ends = "from = every S; to = every T; sides = 1..9";
    let any = problem(ends);
    let unique = problem(&format!("{ends}; solvable = uniquely"));
    let mut with_one_route = 0;
    let mut with_several = 0;
    for trial in Inputs::new(&any, 1, 600).unwrap() {
        let maze = &trial.mazes(&any)[0];
        let route = Algorithm::Bfs.ask(Question::ROUTE, &mut maze.clone()).route.unwrap();
        let is_unique = route.points().all(|point| {
            let mut blocked = maze.clone();
            blocked.grid.set(point, false);
            fewest_moves(&blocked) != Some(route.moves())
        });
        assert_eq!(Trial::new(&unique, trial.cases).is_ok(), is_unique);
        if is_unique {
            with_one_route += 1;
        } else {
            with_several += 1;
        }
    }
    assert!(with_one_route > 50 && with_several > 50, "{with_one_route} and {with_several}");
}

#[test]
fn a_preview_gives_the_same_inputs_and_uses_none_up() {
    let problem = &problem("sides = 1..9");
    let inputs = Inputs::new(problem, 1, 60).unwrap();
    let mut previewed = Vec::new();
    let mut preview = inputs.preview();
    while let Some(trial) = preview.next_trial().unwrap() {
        previewed.push(trial);
    }
    drop(preview);
    assert_eq!(previewed.len(), 60);
    assert!(inputs.eq(previewed));
}

#[test]
fn the_order_does_not_depend_on_how_many_inputs_are_wanted() {
    let text = "from = S; to = E; otherwise = -1; repeat = counted; sides = 1..20";
    let many = trials(text, 300);
    for wanted in [1, 60, 200] {
        let few = trials(text, wanted);
        assert!(few.len() >= wanted && many.starts_with(&few), "{wanted}");
        assert!(few.iter().any(|trial| trial.cases[0].cells() == 400), "{wanted}");
    }
}

#[test]
fn a_mirror_image_has_the_same_answer() {
    for text in [
        "input = layers rows cols / grid; from = S; to = E; otherwise = -1; sides = 1..5",
        "input = rows cols / grid / start goal; numbers = 0..9; cost = number; sides = 1..6",
    ] {
        let problem = &problem(text);
        for trial in trials(text, 60) {
            for number in 0..symmetry::Symmetry::COUNT {
                let mut case = trial.cases[0].clone();
                symmetry::Symmetry::numbered(number).apply(&mut case);
                assert_eq!(Trial::new(problem, vec![case]).unwrap().expected, trial.expected);
            }
        }
    }
}

#[test]
#[ignore = "makes the largest inputs of every problem"]
fn every_built_in_problem_gets_its_smallest_and_largest_inputs() {
    for built_in in built_ins().filter(|it| it.id == it.original_id()) {
        let (id, problem) = (built_in.id, &problem(built_in.id));
        let constraints = problem.constraints();
        let mut sides = Vec::new();
        let mut counts = Vec::new();
        for trial in Inputs::new(problem, 1, 120).unwrap() {
            for case in crate::input::read_all(&trial.input, problem.format()).unwrap() {
                assert!(crate::generate::check(problem, &case).is_ok(), "{id}");
                sides.push(case.sides());
                counts.push(case.list.lines as i64);
            }
        }
        assert!(sides.contains(&constraints.largest), "{id}");
        // One cell may be too few for the ends, so the rows and the columns are counted apart.
        let least = if constraints.walled { Sides::flat(3, 3) } else { constraints.smallest };
        assert_eq!(sides.iter().map(|it| it.rows).min(), Some(least.rows), "{id}");
        assert_eq!(sides.iter().map(|it| it.cols).min(), Some(least.cols), "{id}");
        if let Some(range) = constraints.count_range {
            assert!(counts.contains(&range.low) && counts.contains(&range.high), "{id}");
        }
    }
}
