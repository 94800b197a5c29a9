//! For one reading: what the characters could be, where the ends could be, and how one could move.
//!
//! The costs add up, so the guesses of one cost are found by spending what is left on each choice
//! in turn: the start, the goal, the steps, and last the division of the cells.

use super::Learner;
use super::readings::Reading;
use crate::problem::Settings;

#[rustfmt::skip]
const STEPS: &[(&str, usize)] = &[
    ("UDLR", 0), ("king", 2), ("knight", 3), ("DR", 3), ("UL", 7), ("DL", 7), ("UR", 7), ("DLR", 6), ("ULR", 7),
    ("UDL", 7), ("UDR", 7), ("LR", 7), ("UD", 7), ("R", 9), ("D", 9), ("L", 9), ("U", 9),
];
const EDGES: [&str; 5] = ["top", "bottom", "left", "right", "border"];
const LIKE_A_START: &str = "Ss@AIK";
const LIKE_A_WALL: &str = "#1*Xx墙";
const LIKE_OPEN: &str = ".0_ 口";
/// With more kinds of cell, the ways to divide them are too many to try.
const MOST_KINDS: usize = 7;

/// All but the text of the answer.
pub struct Guess {
    pub settings: Settings,
    pub has_goal: bool,
}

/// The values of `from` or of `to`.
#[derive(Clone)]
struct Ends {
    cost: usize,
    values: Vec<String>,
    marks: Vec<char>,
}

pub struct Choices<'a> {
    reading: &'a Reading,
    starts: Vec<Ends>,
    /// `None` stands for no goal at all.
    goals: Vec<Option<Ends>>,
}

impl<'a> Choices<'a> {
    pub fn of(reading: &'a Reading) -> Choices<'a> {
        let plain = |cost, values: &[&str]| Ends {
            cost,
            values: values.iter().map(|&it| it.into()).collect(),
            marks: Vec::new(),
        };
        let ends = |role: &str| {
            let mut all = vec![plain(0, &[])];
            if reading.settings.text("input").contains(role) {
                return all;
            }
            let mark = |&(symbol, fewest, most): &(char, usize, usize)| {
                let is_one = fewest == 1 && most == 1;
                let is_odd = LIKE_A_START.contains(symbol) != (role == "start");
                let cost = if is_one {
                    usize::from(is_odd)
                } else {
                    1 + 3 * usize::from(LIKE_OPEN.contains(symbol) || symbol == '#')
                };
                Ends {
                    cost,
                    values: vec![format!("{}{symbol}", if is_one { "" } else { "every " })],
                    marks: vec![symbol],
                }
            };
            let mut singles: Vec<_> = reading.symbols.iter().map(mark).collect();
            singles.extend(EDGES.map(|edge| plain(3, &[edge])));
            singles
                .extend((0..16).map(|place| plain(7, &[&format!("{},{}", place / 4, place % 4)])));
            for (index, one) in singles.iter().enumerate() {
                all.push(one.clone());
                all.extend(singles[..index].iter().map(|other| Ends {
                    cost: one.cost + other.cost + 6,
                    values: [&other.values[..], &one.values].concat(),
                    marks: [&other.marks[..], &one.marks].concat(),
                }));
            }
            all.sort_by_key(|ends| ends.cost);
            all
        };
        let mut goals: Vec<_> = ends("goal").into_iter().map(Some).collect();
        if goals.len() > 1 {
            goals.extend([None, Some(plain(2, &["all"]))]);
        }
        Choices { reading, starts: ends("start"), goals }
    }

    pub fn costing(&self, cost: usize, learner: &Learner<'_>) -> impl Iterator<Item = Guess> {
        let left = cost.checked_sub(self.reading.cost);
        let starts = self
            .starts
            .iter()
            .filter_map(move |start| Some((left?.checked_sub(start.cost)?, start)));
        let ends = starts.flat_map(move |(left, start)| {
            let cost = |goal: &Option<Ends>| goal.as_ref().map_or(1, |goal| goal.cost);
            let differs = move |goal: &&Option<Ends>| {
                goal.as_ref()
                    .is_none_or(|goal| goal.values.is_empty() || goal.values != start.values)
            };
            self.goals
                .iter()
                .filter(differs)
                .filter_map(move |goal| Some((left.checked_sub(cost(goal))?, start, goal)))
        });
        ends.take_while(|_| !learner.is_late()).flat_map(move |(left, start, goal)| {
            // On a board with no walls, the usual steps would make a poor problem.
            let discount =
                |steps| 3 * usize::from(steps == "knight" && self.reading.symbols.is_empty());
            let steps = STEPS.iter().filter_map(move |&(steps, cost)| {
                Some((left.checked_sub(cost - discount(steps))?, steps))
            });
            steps.flat_map(move |(left, steps)| {
                let marks: Vec<_> =
                    goal.iter().chain([start]).flat_map(|ends| ends.marks.clone()).collect();
                self.cells(&marks, left).into_iter().map(move |[open, wall]| {
                    let mut settings = self.reading.settings.clone();
                    learner.propose(&mut settings, "open", &[open]);
                    learner.propose(&mut settings, "wall", &[wall]);
                    learner.propose(&mut settings, "from", &start.values);
                    learner.propose(
                        &mut settings,
                        "to",
                        goal.as_ref().map_or(&[][..], |goal| &goal.values),
                    );
                    learner.propose(&mut settings, "steps", &[steps]);
                    Guess { settings, has_goal: goal.is_some() }
                })
            })
        })
    }

    /// The ways, at just this cost, to divide what is not a mark into open cells and walls.
    fn cells(&self, marks: &[char], cost: usize) -> Vec<[String; 2]> {
        let symbols = &self.reading.symbols;
        let kinds: Vec<_> = symbols.iter().filter(|(symbol, ..)| !marks.contains(symbol)).collect();
        let divide = |walls: usize| {
            let (mut sets, mut sum) = ([String::new(), String::new()], 0);
            for (place, &&(symbol, fewest, most)) in kinds.iter().enumerate() {
                let is_wall = walls >> place & 1 == 1;
                sets[usize::from(is_wall)].push(symbol);
                sum += usize::from(if is_wall { LIKE_OPEN } else { LIKE_A_WALL }.contains(symbol));
                // What every maze has just one of is probably a mark.
                sum += 4 * usize::from(
                    fewest == 1
                        && most == 1
                        && !LIKE_A_WALL.contains(symbol)
                        && !LIKE_OPEN.contains(symbol),
                );
            }
            sum += 3 * usize::from(walls == 0 && kinds.len() > 1);
            // A kind that the samples do not show keeps its usual character, if that is free.
            let is_free = |symbol| symbols.iter().all(|known| known.0 != symbol);
            if sets[0].is_empty() {
                sets[0].push(Some('.').filter(|&it| is_free(it))?);
            }
            if sets == [".", ""] && is_free('#') {
                sets[1].push('#');
            }
            (sum == cost).then_some(sets)
        };
        (0..if kinds.len() <= MOST_KINDS { 1 << kinds.len() } else { 0 })
            .filter_map(divide)
            .collect()
    }
}
