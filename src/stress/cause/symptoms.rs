//! The mistakes whose output cannot be foretold. Each shows in the kind of input that fails.

use super::lab::Lab;
use crate::generate::Family;
use crate::grid::Maze;
use crate::judge::Check;
use crate::judge::Ending;
use crate::judge::tidy;
use crate::stress::generator::Generator;
use crate::stress::trial::Trial;
use std::fs;

/// So many probes must pass, for a kind of input to count as sound.
const SOUND: usize = 20;
const LOOP_FREE: [Family; 4] =
    [Family::Kruskal, Family::Backtracker, Family::SnakeRows, Family::SnakeCols];

fn advice(is_proven: bool, text: &str) -> Option<String> {
    is_proven.then(|| text.into())
}

fn failing_maze(lab: &Lab<'_>) -> Option<Maze> {
    lab.failing.mazes(lab.problem).pop().filter(|_| lab.failing.drafts.len() == 1)
}

/// The language says so itself.
pub fn deep_recursion(lab: &Lab<'_>) -> Option<String> {
    let has_said =
        ["RecursionError", "StackOverflowError"].iter().any(|it| lab.run.stderr.contains(it));
    advice(
        has_said && lab.passes_all(lab.probes(), SOUND),
        "its recursion goes as deep as the maze is large; use a queue, or raise the limit on recursion.",
    )
}

/// It has the call in it, and prints the same whatever the input.
pub fn freopen(lab: &Lab<'_>) -> Option<String> {
    let has_call = |bytes: Vec<u8>| {
        let text = String::from_utf8_lossy(&bytes);
        text.contains("\0freopen")
            || text.lines().any(|line| line.replace(' ', "").starts_with("sys.stdin=open("))
    };
    let mut others =
        lab.probes().filter(|probe| probe.expected != lab.failing.expected).take(3).peekable();
    let is_deaf = |probe| {
        lab.run_on(probe)
            .is_some_and(|run| run.stdout == lab.run.stdout && run.ending == lab.run.ending)
    };
    advice(
        lab.program.words.iter().flat_map(fs::read).any(has_call)
            && others.peek().is_some()
            && others.all(is_deaf),
        "a `freopen` or the like is left in, so it uses a file and not stdin or stdout; remove that line.",
    )
}

pub fn start_is_goal(lab: &Lab<'_>) -> Option<String> {
    let is_there = |maze: &Maze| maze.open_starts().any(|start| maze.is_goal(start));
    advice(
        is_there(&failing_maze(lab)?)
            && lab.probes_with(is_there).take(4).all(|probe| lab.fails(probe))
            && lab.passes_all(lab.probes_with(|maze| !is_there(maze)), SOUND)
            && lab.passes_all(
                lab.probes_with(|maze| {
                    !is_there(maze) && maze.grid.size().rows.min(maze.grid.size().cols) <= 2
                }),
                8,
            ),
        "it goes wrong when the start is the goal; test for the goal when a cell leaves the queue, the first one too.",
    )
}

/// Each case is right alone and gets its own lines in company, but then a later one is wrong.
pub fn leftover_state(lab: &Lab<'_>) -> Option<String> {
    let shows = |trial: &Trial| -> Option<bool> {
        let alone: Vec<_> = trial
            .drafts
            .iter()
            .map(|draft| lab.trial_of(vec![draft.clone()]))
            .collect::<Option<_>>()?;
        let (run, first) = (lab.run_on(trial)?, tidy(&alone[0].expected));
        let output = tidy(&run.stdout);
        let is_only_misnumbered =
            output == tidy(&alone.iter().map(|it| it.expected.as_str()).collect::<String>());
        let has_every_answer =
            output.lines().count() >= alone.len() && output.starts_with(&(first + "\n"));
        let is_crash = matches!(run.ending, Ending::Crashed(_));
        Some(
            (has_every_answer && !is_only_misnumbered || is_crash)
                && lab.fails(trial)
                && alone.iter().all(|it| lab.passes(it)),
        )
    };
    let drafts = Some(&lab.failing.drafts).filter(|drafts| drafts.len() > 1)?;
    let with_one_more = lab
        .probes()
        .take(8)
        .filter_map(|probe| lab.trial_of([&drafts[..], &probe.drafts].concat()));
    advice(
        shows(lab.failing)?
            && lab.passes_all(lab.probes(), SOUND)
            && with_one_more.filter(|it| shows(it) == Some(true)).nth(1).is_some(),
        "something is left over from one case to the next; clear the visited array, the queue and the counts for each case.",
    )
}

/// Its routes are real, and right wherever there is only one, but some are too long.
pub fn first_route(lab: &Lab<'_>) -> Option<String> {
    let is_real = |trial: &Trial| {
        let check = Check::new(lab.problem, &trial.input).filter(|_| trial.input.len() < 10_000);
        check.zip(lab.run_on(trial)).is_some_and(|(check, run)| {
            run.ending == Ending::Finished && check.has_longer_routes(&tidy(&run.stdout))
        })
    };
    let sizes = [[1, 5, 5], [1, 7, 9], [1, 11, 11], [1, 15, 13]];
    let loop_free: Vec<_> = sizes
        .iter()
        .flat_map(|&size| LOOP_FREE.map(|it| lab.probe_of(it, size)))
        .flatten()
        .collect();
    let roomy = [Family::Braided, Family::Random(15), Family::Random(25), Family::Rooms];
    let looped: Vec<_> =
        sizes.iter().flat_map(|&size| roomy.map(|it| lab.probe_of(it, size))).flatten().collect();
    let others = || lab.probes().take(SOUND).chain(&looped);
    advice(
        lab.problem.question().is_of_one_route()
            && is_real(lab.failing)
            && lab.passes_all(loop_free.iter(), SOUND)
            && others().all(is_real)
            && lab.fails_some(others(), 2),
        "it takes the first route that it finds, as DFS or a stack does, and that need not be shortest; search with a queue.",
    )
}

/// It is right on every square, and wrong on oblongs that fit in those squares.
pub fn rows_for_columns(lab: &Lab<'_>) -> Option<String> {
    let is_square = |maze: &Maze| maze.layer_size().rows == maze.layer_size().cols;
    let is_oblong = |maze: &Maze| {
        !is_square(maze)
            && (3..8).contains(&maze.layer_size().rows)
            && (3..8).contains(&maze.layer_size().cols)
    };
    let winding: Vec<_> =
        LOOP_FREE.iter().filter_map(|&family| lab.probe_of(family, [2, 9, 9])).collect();
    advice(
        !is_square(&failing_maze(lab)?)
            && lab.passes_all(lab.probes_with(is_square), SOUND)
            && lab.passes_all(winding.iter(), SOUND)
            && lab.fails_some(lab.probes_with(is_oblong).take(SOUND), 4),
        "rows and columns are swapped somewhere, since it is right on squares; check the header, the bounds and the goal.",
    )
}

/// The queue then holds a cell once for each shortest route to it. A narrow band has few cells and
/// a vast number of such routes. A backtracking search also chokes there, but in constant memory.
pub fn late_marking(lab: &Lab<'_>) -> Option<String> {
    let is_plain = lab.failing.mazes(lab.problem).iter().all(Maze::is_plain);
    let small =
        lab.probe_of(Family::Open, [1, 4, 4]).filter(|small| is_plain && lab.passes(small))?;
    let controls = [
        (Family::SnakeRows, 30),
        (Family::SnakeCols, 30),
        (Family::Band, 5),
        (Family::Kruskal, 30),
    ];
    let controls: Vec<_> = controls
        .into_iter()
        .filter_map(|(family, side)| lab.probe_of(family, [1, side, side]))
        .collect();
    let memory = lab.run_on(&small)?.memory;
    let overflows = |side| -> Option<bool> {
        let run = lab.run_on(&lab.probe_of(Family::Band, [1, side, side])?)?;
        Some(match run.ending {
            Ending::Crashed(_) | Ending::OutOfMemory(_) => true,
            Ending::TimedOut => run.memory > 2 * memory + (8 << 20),
            Ending::Finished | Ending::Flooded => false,
        })
    };
    advice(
        lab.passes_all(controls.iter(), SOUND) && overflows(30)?,
        "it marks a cell as visited when it leaves the queue, so the queue fills with copies; mark it when it joins.",
    )
}

/// It is right on smaller mazes, and wrong on the plainest ones of the failing size and above.
pub fn small_array(lab: &Lab<'_>) -> Option<String> {
    let maze = failing_maze(lab)?;
    let sides = [maze.layers, maze.layer_size().rows, maze.layer_size().cols];
    let longest = sides.into_iter().max().filter(|&side| side >= 10)?;
    let largest = Generator::new(lab.problem, 0).largest_side();
    let families =
        [Family::Open, Family::SnakeRows, Family::SnakeCols, Family::Zigzag, Family::Branching];
    let of_size =
        |sides| families.into_iter().filter_map(move |family| lab.probe_of(family, sides));
    let smaller: Vec<_> =
        of_size(sides.map(|side| side / 2)).chain(of_size(sides.map(|side| side / 3))).collect();
    let is_small = |it: &Maze| {
        it.grid.size().cells() * 2 < maze.grid.size().cells().max(longest * 4)
            && it.layer_size().rows.max(it.layer_size().cols) < longest
    };
    let grown = |more: usize| of_size(sides.map(move |side| side + more));
    let is_wrong = |trial: &Trial| {
        lab.fails(trial) && lab.run_on(trial).is_some_and(|run| run.ending != Ending::TimedOut)
    };
    let larger = grown(1)
        .chain(grown(4))
        .chain(of_size([largest; 3]))
        .filter(|it| it.input != lab.failing.input);
    advice(
        lab.passes_all(lab.probes_with(is_small).take(SOUND).chain(&smaller), 2 * SOUND)
            && of_size([largest; 3]).any(|it| is_wrong(&it))
            && larger.filter(is_wrong).nth(1).is_some(),
        "an array, a queue or a number is too small, since it is right on smaller mazes; size it for the largest, with room to spare.",
    )
}
