use super::shrink::shrink;
use super::*;
use crate::grid::{Direction, Maze, Size, Step};
use crate::input::read_all;
use crate::problem::{Problem, Repeat, Solvable, Word, built_ins};
use crate::search::{Algorithm, Question};
use crate::testing::{fewest_moves, problem};

fn mazes(problem: &Problem, trial: &Trial) -> Vec<Maze> {
    read_all(&trial.input, problem.format()).unwrap()
}

fn goes(maze: &Maze, way: Direction) -> bool {
    let route = Algorithm::Bfs.ask(Question::ROUTE, &mut maze.clone()).route;
    route.is_some_and(|route| route.steps().any(|step| step.direction() == Some(way)))
}

#[test]
fn the_inputs_keep_every_constraint_and_include_every_edge_case() {
    for id in built_ins().map(|built_in| built_in.ids[0]) {
        let problem = &problem(id);
        if !problem.question().is_about_one_route()
            || problem.format().steps != Step::STRAIGHT
            || problem.format().layout.has(Word::Layers)
        {
            continue;
        }
        let constraints = problem.constraints();
        let inputs: Vec<_> =
            Inputs::new(problem, 1, 40).unwrap().map(|trial| mazes(problem, &trial)).collect();
        assert_eq!(inputs.len(), 40, "{id}");
        let most_cases = inputs.iter().map(Vec::len).max().unwrap();
        assert_eq!(
            most_cases,
            if problem.format().repeat == Repeat::Once { 1 } else { constraints.most_cases }
        );

        let all = inputs.concat();
        let sides = || all.iter().flat_map(|maze| [maze.grid.size().rows, maze.grid.size().cols]);
        let smallest = if constraints.walled { 3 } else { constraints.smallest_side };
        assert_eq!(
            (sides().min(), sides().max()),
            (Some(smallest), Some(constraints.largest_side)),
            "{id}"
        );
        let longest_row = Size { rows: smallest, cols: constraints.largest_side };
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
        assert_eq!(all.iter().all(has_open_ends), constraints.open_ends, "{id}");
    }
}

#[test]
fn shrinking_leaves_a_small_maze_that_needs_a_step_up() {
    let problem = &problem("");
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
    let all = |text| Vec::from_iter(Inputs::new(&problem(text), 1, 60).unwrap());
    let limits = all("input = rows cols limit / grid; limit-range = 3..50; otherwise = no");
    let limits = || limits.iter().map(|trial| trial.mazes[0].limit);
    assert_eq!((limits().min(), limits().max()), (Some(3), Some(50)));
    for trial in all("repeat = counted; case-gap = yes; sides = 1..5") {
        assert_eq!(
            String::from_utf8_lossy(&trial.input).matches("\n\n").count(),
            trial.mazes.len() - 1
        );
    }
    assert!(all("answer = {regions}").iter().any(|trial| trial.mazes[0].grid.open_cells() == 0));
}

#[test]
fn the_cap_on_cells_covers_every_case() {
    let problem = &problem("repeat = counted; most-cases = 1000; sides = 500..500");
    assert_eq!(generator::Generator::new(problem, 1).most_cases(), 16);
}

#[test]
fn a_route_is_unique_if_a_wall_on_any_of_its_cells_makes_it_longer() {
    let ends = "from = every S; to = every T; sides = 1..9";
    let (any, unique) = (problem(ends), problem(&format!("{ends}; solvable = uniquely")));
    let mut counts = [0, 0];
    for trial in Inputs::new(&any, 1, 600).unwrap() {
        let maze = &trial.mazes[0];
        let route = Algorithm::Bfs.ask(Question::ROUTE, &mut maze.clone()).route.unwrap();
        let is_unique = route.points().all(|point| {
            let mut blocked = maze.clone();
            blocked.grid.set(point, false);
            fewest_moves(&blocked) != Some(route.moves())
        });
        assert_eq!(Trial::new(&unique, trial.mazes).is_ok(), is_unique);
        counts[usize::from(is_unique)] += 1;
    }
    assert!(counts.iter().all(|&count| count > 50), "{counts:?}");
}
