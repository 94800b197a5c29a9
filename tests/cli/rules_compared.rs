//! Every rule, and every pair of rules, against `rules_oracle` on seeded problems and cases.

use crate::harness::*;
use crate::inventor::Dice;
use crate::rules_oracle::{
    Case, Cell, DOORS, FIRE, JUMPS, KEYS, PORTALS, Rule, Rule::*, number_of,
};
use std::collections::BTreeMap;
use std::process::Command;

const PROBLEMS: u64 = 18;
const CASES: usize = 25;

#[derive(Clone, Copy, PartialEq)]
enum Ends {
    /// Any number of starts and goals, on cells of their own.
    Marks,
    /// A start and a goal on any cells, even walls, keys, doors, fire or portals.
    Coordinates,
    /// From the open cells of the top row to those of the bottom row.
    Edges,
}

struct Problem {
    rules: Vec<Rule>,
    costs: Vec<(&'static str, i64)>,
    has_numbers: bool,
    has_layers: bool,
    has_limit: bool,
    fixed_breaks: usize,
    steps: &'static str,
    ends: Ends,
    answer: &'static str,
}

impl Problem {
    fn new(rules: &[Rule], dice: &mut Dice) -> Problem {
        let ends = dice.pick(&[Ends::Marks, Ends::Coordinates, Ends::Edges]);
        let has_layers = ends == Ends::Marks && dice.one_in(2);
        let steps = dice.pick(&["UDLR", "UDLR", "UDLR", "DR", "LRD", "king", "knight"]);
        let answer = dice.pick(&["{moves}", "{cells}", "{moves} {cells}"]);
        let mut costs = vec![("x", 2 + dice.below(6) as i64), ("o", 0)];
        for (rule, shared) in [(Keys, "aB"), (Portals, "P"), (Jumps, "j")] {
            if rules.contains(&rule) && dice.one_in(2) {
                costs.push((shared, dice.pick(&[0, 3])));
            }
        }
        Problem {
            rules: rules.to_vec(),
            costs,
            has_numbers: rules.iter().any(|it| NUMBER_RULES.contains(it)) || dice.one_in(5),
            has_layers,
            has_limit: dice.one_in(3),
            fixed_breaks: 1 + dice.below(2),
            steps: if has_layers { "UDLR" } else { steps },
            ends,
            answer: if rules.contains(&Climb) { "{moves}" } else { answer },
        }
    }

    /// The texts of a wall, a start and a goal.
    fn marks(&self) -> [&'static str; 3] {
        if self.has_numbers { ["7", "1", "12"] } else { ["#", "S", "G"] }
    }

    fn list(&self, characters: &str) -> String {
        if !self.has_numbers {
            return characters.into();
        }
        let numbers = characters.chars().map(|it| number_of(&it.to_string()).to_string());
        Vec::from_iter(numbers).join(",")
    }

    fn file(&self) -> String {
        let [wall, start, goal] = self.marks();
        let word = |is_there, word| if is_there { word } else { "" };
        let mut file = format!(
            "repeat = counted\ninput = {}rows cols{}{} / grid{}\n",
            word(self.has_layers, "layers "),
            word(self.rules.contains(&HeaderBreaks), " breaks"),
            word(self.has_limit, " limit"),
            word(self.ends == Ends::Coordinates, " / start goal"),
        );
        file += &format!("wall = {wall}\nsteps = {}\nanswer = {}\n", self.steps, self.answer);
        file += word(self.has_numbers, "numbers = 0..25\nspaced = yes\n");
        file += &match self.ends {
            Ends::Marks => format!("from = every {start}\nto = every {goal}\n"),
            Ends::Coordinates => String::new(),
            Ends::Edges => "from = top\nto = bottom\n".into(),
        };
        for rule in &self.rules {
            file += &match rule {
                CharacterCost => {
                    let line = |&(list, cost)| format!("cost = {} {cost}\n", self.list(list));
                    self.costs.iter().map(line).collect::<Vec<_>>().concat()
                }
                NumberCost => "cost = number\n".into(),
                Climb => "cost = climb\n".into(),
                FixedBreaks => format!("breaks = {}\n", self.fixed_breaks),
                HeaderBreaks => "breaks = 0..3\n".into(),
                Keys => format!("keys = {} {}\n", self.list(KEYS), self.list(DOORS)),
                Fire => format!("fire = {}\n", self.list(FIRE)),
                Portals => format!("portals = {}\n", self.list(PORTALS)),
                Jumps => format!("jumps = {}\n", self.list(JUMPS)),
            };
        }
        file + "otherwise = none\n"
    }

    fn offsets(&self) -> Vec<Cell> {
        let is_step = |&[layer, row, col]: &Cell| match self.steps {
            _ if layer != 0 => row == 0 && col == 0,
            "king" => row.abs().max(col.abs()) == 1,
            "knight" => (row * col).abs() == 2,
            letters => [('U', -1, 0), ('D', 1, 0), ('L', 0, -1), ('R', 0, 1)]
                .iter()
                .any(|step| letters.contains(step.0) && (step.1, step.2) == (row, col)),
        };
        let centred = |[layer, row, col]: Cell| [layer - 1, row - 2, col - 2];
        cells_of([3, 5, 5]).into_iter().map(centred).filter(is_step).collect()
    }

    fn cells(&self, places: &[Cell], dice: &mut Dice) -> BTreeMap<Cell, String> {
        let [wall, start, goal] = self.marks();
        let mut common =
            if self.has_numbers { vec!["0", "2", "3", "5", "10", "11"] } else { vec!["."; 6] };
        common.extend(vec![wall; 1 + dice.below(5)]);
        let mut rare = Vec::new();
        for rule in &self.rules {
            match rule {
                CharacterCost => common.extend(["x", "x", "o", "o"]),
                Keys => common.extend(["a", "b", "c", "A", "B", "C"]),
                Jumps => common.extend(["j", "k"]),
                Fire => rare.extend(vec![FIRE; dice.below(3)]),
                Portals => rare.extend(&["P", "P", "Q", "Q"][..2 * dice.below(3)]),
                _ => {}
            }
        }
        if self.ends == Ends::Marks {
            rare.extend(vec![start; 1 + dice.below(3)]);
            rare.extend(vec![goal; 1 + dice.below(2)]);
        }
        let mut texts = Vec::from_iter(places.iter().map(|_| dice.pick(&common)));
        let mut free = Vec::from_iter(0..places.len());
        for text in rare {
            texts[free.swap_remove(dice.below(free.len()))] = text;
        }
        places.iter().copied().zip(texts.into_iter().map(String::from)).collect()
    }

    /// A case, and its text.
    fn case(&self, dice: &mut Dice) -> (Case, String) {
        let [wall, start, goal] = self.marks();
        let size = match self.has_layers {
            true => [2 + dice.below(2), 2 + dice.below(2), 3],
            false => [1, 3 + dice.below(4), 4 + dice.below(3)],
        };
        let [layers, rows, cols] = size.map(|side| side as i32);
        let places = cells_of([layers, rows, cols]);
        let cells = self.cells(&places, dice);
        let [starts, goals] = [(start, 0), (goal, rows - 1)].map(|(mark, row)| {
            let all = places.iter().copied();
            match self.ends {
                Ends::Marks => all.filter(|it| cells[it] == mark).collect(),
                Ends::Coordinates => vec![dice.pick(&places)],
                Ends::Edges => all.filter(|it| it[1] == row && cells[it] != wall).collect(),
            }
        });

        let mut text = if self.has_layers { format!("{layers} ") } else { String::new() };
        text += &format!("{rows} {cols}");
        let mut breaks = if self.rules.contains(&FixedBreaks) { self.fixed_breaks } else { 0 };
        if self.rules.contains(&HeaderBreaks) {
            breaks = dice.below(4);
            text += &format!(" {breaks}");
        }
        let mut limit = None;
        if self.has_limit {
            let most = 1 + dice.below(if self.has_numbers { 30 } else { 8 });
            text += &format!(" {most}");
            limit = Some(most as i64);
        }
        let written =
            |it: &String| if self.has_numbers { number_of(it).to_string() } else { it.clone() };
        for row in Vec::from_iter(cells.values().map(written)).chunks(cols as usize) {
            text += &format!("\n{}", row.join(if self.has_numbers { " " } else { "" }));
        }
        if self.ends == Ends::Coordinates {
            text += &format!("\n{} {} {} {}", starts[0][1], starts[0][2], goals[0][1], goals[0][2]);
        }
        let (rules, costs, steps) = (self.rules.clone(), self.costs.clone(), self.offsets());
        (Case { rules, costs, wall, steps, cells, starts, goals, breaks, limit }, text + "\n")
    }

    fn answer_to(&self, case: &Case) -> String {
        let Some(lengths) = case.solve() else { return "none".into() };
        let answer = self.answer.replace("{moves}", &lengths.moves.to_string());
        answer.replace("{cells}", &lengths.cells.to_string())
    }
}

fn cells_of([layers, rows, cols]: Cell) -> Vec<Cell> {
    let cell = |index| [index / (rows * cols), index / cols % rows, index % cols];
    (0..layers * rows * cols).map(cell).collect()
}

fn without(rule: Rule, case: &Case) -> Case {
    let mut case = case.clone();
    case.rules.retain(|&other| other != rule);
    if matches!(rule, FixedBreaks | HeaderBreaks) {
        case.breaks = 0;
    }
    case
}

fn compare(rules: &[Rule]) {
    let name = String::from_iter(rules.iter().map(|rule| format!("{rule:?}")));
    let path = scratch(&name).join("my.problem");
    let dice = &mut Dice(name.bytes().map(u64::from).sum());
    // Agreement means little unless each rule changes some answers.
    let mut idle_rules = rules.to_vec();
    for _ in 0..PROBLEMS {
        let problem = Problem::new(rules, dice);
        let file = problem.file();
        std::fs::write(&path, &file).unwrap();
        let (cases, texts): (Vec<_>, Vec<_>) = (0..CASES).map(|_| problem.case(dice)).unzip();
        let input = format!("{CASES}\n{}", texts.concat());
        let run = run(Command::new(MAZE).arg("--problem").arg(&path), &input);
        assert_eq!((run.status, run.stdout.lines().count()), (Some(0), CASES), "{file}{run:?}");
        for ((case, text), found) in cases.iter().zip(&texts).zip(run.stdout.lines()) {
            assert_eq!(found, problem.answer_to(case), "\n{file}\n1\n{text}");
            idle_rules.retain(|&rule| found == problem.answer_to(&without(rule, case)));
        }
    }
    assert_eq!(idle_rules, [], "in {name}");
}

const CHARACTER_RULES: [Rule; 5] = [CharacterCost, Keys, Fire, Portals, Jumps];
const NUMBER_RULES: [Rule; 2] = [NumberCost, Climb];
const BREAK_RULES: [Rule; 2] = [FixedBreaks, HeaderBreaks];

#[test]
fn each_rule_alone() {
    for rule in [&CHARACTER_RULES[..], &NUMBER_RULES, &BREAK_RULES].concat() {
        compare(&[rule]);
    }
}

#[test]
fn each_pair_of_rules_that_name_characters() {
    for (index, &first) in CHARACTER_RULES.iter().enumerate() {
        for &second in &CHARACTER_RULES[index + 1..] {
            compare(&[first, second]);
        }
    }
}

#[test]
fn costs_by_number_with_each_rule_that_names_cells() {
    for cost in NUMBER_RULES {
        for rule in [Keys, Fire, Portals, Jumps] {
            compare(&[cost, rule]);
        }
    }
}

#[test]
fn each_rule_with_breaks() {
    for rule in [&CHARACTER_RULES[..], &NUMBER_RULES].concat() {
        for breaks in BREAK_RULES {
            compare(&[rule, breaks]);
        }
    }
}

#[test]
fn six_rules_at_once() {
    compare(&[CharacterCost, HeaderBreaks, Keys, Fire, Portals, Jumps]);
}
