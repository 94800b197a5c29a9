//! Makes up a case of an invented problem, and answers it in the plainest way there is: with maps
//! of coordinates, and distances lowered until they settle. It shares no code with `maze`.

use crate::inventor::{Dice, Invention};
use std::collections::BTreeMap;

/// A layer, a row and a column.
type Cell = [i64; 3];

pub struct Case<'a> {
    problem: &'a Invention,
    size: Cell,
    symbols: BTreeMap<Cell, char>,
    start: Cell,
    goal: Cell,
    limit: i64,
}

/// An input of a few cases, and the right output.
pub fn sample(problem: &Invention, dice: &mut Dice) -> (String, String) {
    let count = if problem.repeat == "once" { 1 } else { 1 + dice.below(4) };
    let mut input = if problem.repeat == "counted" { format!("{count}\n") } else { String::new() };
    let mut output = String::new();
    for number in 1..=count {
        let case = Case::new(problem, dice);
        input += &case.text();
        output += &case.answer(number as i64);
    }
    if problem.repeat == "until-zeros" {
        let numbers =
            problem.input.split("grid").next().unwrap().replace("start", "r c").replace('/', "");
        input += &format!("{}\n", vec!["0"; numbers.split_whitespace().count()].join(" "));
    }
    (input, output)
}

impl<'a> Case<'a> {
    fn new(problem: &'a Invention, dice: &mut Dice) -> Case<'a> {
        let has = |word| problem.input.contains(word);
        let side = 3 + dice.below(6);
        let [rows, cols] =
            problem.size.unwrap_or([side, if has("side") { side } else { 3 + dice.below(6) }]);
        let size =
            [if has("layers") { 1 + dice.below(4) } else { 1 }, rows, cols].map(|side| side as i64);
        let (mut symbols, walls) = (BTreeMap::new(), dice.pick(&[1, 2, 3, 4, 6]));
        for index in 0..size[0] * size[1] * size[2] {
            let is_wall = has("grid") && !problem.wall.is_empty() && dice.below(10) < walls;
            let set: Vec<_> = if is_wall { problem.wall } else { problem.open }.chars().collect();
            symbols.insert(
                [index / size[2] / size[1], index / size[2] % size[1], index % size[2]],
                dice.pick(&set),
            );
        }
        let mut free: Vec<_> = symbols.keys().copied().collect();
        let mut anywhere = |dice: &mut Dice| free.remove(dice.below(free.len()));
        for end in std::collections::BTreeSet::from_iter(problem.from.iter().chain(&problem.to)) {
            let count =
                if end.starts_with("every") { dice.below(3) } else { usize::from(end.len() == 1) };
            for _ in 0..count {
                symbols.insert(anywhere(dice), end.chars().last().unwrap());
            }
        }
        // Not the first cell, whose coordinates could be taken for the closing zeros.
        let cells: Vec<_> = symbols.keys().copied().skip(1).collect();
        Case {
            problem,
            size,
            symbols,
            start: dice.pick(&cells),
            goal: dice.pick(&cells),
            limit: 1 + dice.below(12) as i64,
        }
    }

    fn text(&self) -> String {
        let base = self.problem.base as i64;
        let word = |word| match word {
            "layers" => self.size[0].to_string(),
            "rows" | "side" => self.size[1].to_string(),
            "cols" => self.size[2].to_string(),
            "start" => format!("{} {}", self.start[1] + base, self.start[2] + base),
            "goal-row" => (self.goal[1] + base).to_string(),
            "goal-col" => (self.goal[2] + base).to_string(),
            "limit" => self.limit.to_string(),
            "_" => (self.symbols.len() as i64 + self.start[1] * 7 + self.limit).to_string(),
            _ => {
                let symbols: Vec<_> = self.symbols.values().collect();
                let rows = symbols
                    .chunks(self.size[2] as usize)
                    .map(|row| row.iter().copied().collect::<String>());
                rows.collect::<Vec<_>>().join("\n")
            }
        };
        let lines = self.problem.input.split('/').filter(|line| !line.trim().is_empty());
        lines
            .map(|line| line.split_whitespace().map(word).collect::<Vec<_>>().join(" ") + "\n")
            .collect()
    }

    fn open_cells(&self) -> Vec<Cell> {
        self.symbols
            .iter()
            .filter(|(_, symbol)| !self.problem.wall.contains(**symbol))
            .map(|it| *it.0)
            .collect()
    }

    fn ends(&self, names: &[&str], otherwise: Cell) -> Vec<Cell> {
        let is_named = |cell @ [_, row, col]: Cell, name: &str| {
            let edges = [row == 0, row == self.size[1] - 1, col == 0, col == self.size[2] - 1];
            match ["top", "bottom", "left", "right"].iter().position(|edge| *edge == name) {
                Some(edge) => edges[edge],
                None if name == "border" => edges.contains(&true),
                None if name.contains(',') => name == format!("{row},{col}"),
                None => name == "all" || name.ends_with(self.symbols[&cell]),
            }
        };
        let is_end = |&cell: &Cell| {
            names.iter().any(|name| is_named(cell, name)) || names.is_empty() && cell == otherwise
        };
        self.open_cells().into_iter().filter(is_end).collect()
    }

    /// With a letter for each, in the order that breaks ties.
    fn neighbours(&self, [layer, row, col]: Cell) -> Vec<(char, Cell)> {
        let near = (-2..=2i64).flat_map(|down| (-2..=2i64).map(move |right| (down, right)));
        let steps: Vec<_> = match self.problem.steps {
            "king" => near
                .filter(|(down, right)| down.abs().max(right.abs()) == 1)
                .map(|it| ('?', it))
                .collect(),
            "knight" => {
                near.filter(|(down, right)| (down * right).abs() == 2).map(|it| ('?', it)).collect()
            }
            letters => {
                let step =
                    |letter| [(-1, 0), (1, 0), (0, -1), (0, 1)]["UDLR".find(letter).unwrap()];
                letters.chars().map(|letter| (letter, step(letter))).collect()
            }
        };
        let flat = steps
            .into_iter()
            .map(|(letter, (down, right))| (letter, [layer, row + down, col + right]));
        let all = flat.chain([('?', [layer - 1, row, col]), ('?', [layer + 1, row, col])]);
        all.filter(|(_, next)| {
            self.symbols.get(next).is_some_and(|&it| !self.problem.wall.contains(it))
        })
        .collect()
    }

    fn distances(&self, starts: &[Cell]) -> BTreeMap<Cell, i64> {
        let mut known: BTreeMap<_, _> = starts.iter().map(|&start| (start, 0)).collect();
        loop {
            let before = known.clone();
            for (&cell, moves) in &before {
                for (_, next) in self.neighbours(cell) {
                    known
                        .entry(next)
                        .and_modify(|old| *old = (moves + 1).min(*old))
                        .or_insert(moves + 1);
                }
            }
            if known == before {
                return known;
            }
        }
    }

    fn answer(&self, number: i64) -> String {
        let Invention { input, from, to, answer, otherwise, .. } = self.problem;
        let prints = |name: &str| answer.iter().any(|line| line.contains(&format!("{{{name}")));
        let starts = self.ends(from, if input.contains("start") { self.start } else { [0; 3] });
        let goals = self.ends(
            to,
            if input.contains("goal") { self.goal } else { self.size.map(|side| side - 1) },
        );
        let has_goal = !to.is_empty()
            || input.contains("goal")
            || !["reached", "distances", "regions", "largest"].into_iter().any(prints);
        let mut reached = self.distances(&starts);
        reached.retain(|_, moves| !input.contains("limit") || *moves <= self.limit);
        let to_goals: Vec<_> = goals.iter().filter_map(|goal| reached.get(goal).copied()).collect();
        let moves = match to[..] {
            ["all"] => {
                let is_fixed = from.is_empty() || from.iter().any(|end| end.contains(','));
                let starts_on_wall = is_fixed && starts.is_empty();
                (to_goals.len() == goals.len() && !starts_on_wall)
                    .then(|| to_goals.iter().copied().fold(0, i64::max))
            }
            _ => to_goals.iter().copied().min(),
        };
        let lines = if has_goal && moves.is_none() { otherwise } else { answer };
        let moves = moves.unwrap_or(0);

        // The first start, and then each time the first step, from which a goal is still in time.
        let is_in_time = |cell, left| {
            self.distances(&[cell]).iter().any(|(it, &moves)| moves == left && goals.contains(it))
        };
        let mut route = Vec::new();
        if lines == answer && ["letters", "row", "col"].into_iter().any(prints) {
            route.extend(
                starts.iter().find(|&&start| is_in_time(start, moves)).map(|&start| (' ', start)),
            );
            for left in (0..moves).rev() {
                let here = route[route.len() - 1].1;
                route.extend(
                    self.neighbours(here).into_iter().find(|&(_, next)| is_in_time(next, left)),
                );
            }
        }
        let (mut left, mut regions) = (self.open_cells(), Vec::new());
        while let Some(&cell) = left.first().filter(|_| prints("regions") || prints("largest")) {
            let region = self.distances(&[cell]);
            left.retain(|cell| !region.contains_key(cell));
            regions.push(region.len() as i64);
        }

        let numbers = |[_, row, col]: Cell| {
            [
                ("cells", moves + 1),
                ("moves", moves),
                ("case", number),
                ("row", row),
                ("col", col),
                ("spare", self.open_cells().len() as i64 - moves - 1),
                ("reached", reached.len() as i64),
                ("goals", to_goals.len() as i64),
                ("regions", regions.len() as i64),
                ("largest", regions.iter().copied().fold(0, i64::max)),
            ]
        };
        let fill = |line: &str, cell| {
            let mut text =
                line.replace("{letters}", &route.iter().skip(1).map(|it| it.0).collect::<String>());
            for ((name, value), shift) in
                numbers(cell).into_iter().flat_map(|it| (-3..=1i64).map(move |shift| (it, shift)))
            {
                let hole =
                    if shift == 0 { format!("{{{name}}}") } else { format!("{{{name}{shift:+}}}") };
                text = text.replace(&hole, &(value + shift).to_string());
            }
            text.replace("{{", "{").replace("}}", "}") + "\n"
        };
        let all: Vec<_> =
            self.symbols.keys().map(|cell| reached.get(cell).unwrap_or(&-1).to_string()).collect();
        let print = |line: &&str| -> String {
            if line.contains("{row") || line.contains("{col") {
                route.iter().map(|&(_, cell)| fill(line, cell)).collect()
            } else if line.contains("{distances}") {
                all.chunks(self.size[2] as usize)
                    .map(|row| fill(&line.replace("{distances}", &row.join(" ")), [0; 3]))
                    .collect()
            } else {
                fill(line, [0; 3])
            }
        };
        lines.iter().map(print).collect()
    }
}
