use super::*;
use crate::grid::{Direction, Maze, Size, Step};
use crate::input::read_all;
use crate::problem::{Problem, Repeat, Solvable, Word, built_ins};
use crate::search::{Algorithm, Question};
use crate::testing::{fewest_moves, problem, rows_of};

fn mazes(problem: &Problem, trial: &Trial) -> Vec<Maze> {
    read_all(&trial.input, problem.format()).unwrap()
}

fn goes(maze: &Maze, way: Direction) -> bool {
    let route = Algorithm::Bfs.ask(Question::ROUTE, maze.clone()).unwrap().route;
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
fn shrinking_reaches_the_least_maze_that_needs_a_step_up() {
    let problem = &problem("");
    let fails = |trial: &Trial| goes(&mazes(problem, trial)[0], Direction::Up);
    let mut trial = Inputs::new(problem, 1, 40).unwrap().filter(fails).last().unwrap();
    assert_eq!(shrink(problem, &mut trial, |trial| Ok(fails(trial))).unwrap(), Shrunk::Fully);
    let rows = rows_of(&trial.mazes[0].grid);
    assert!(fails(&trial) && rows.concat().len() <= 30, "{rows:#?}");
}
