//! Seeded problem files that nobody has seen, with every key in play.

pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        ((self.0 ^ self.0 >> 29).wrapping_mul(0xbf58476d1ce4e5b9) >> 33) as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }
}

pub fn invent(seed: u64) -> String {
    let dice = &mut Dice(seed);
    let mut lines = vec!["title = */ \"x\" \\".to_owned(), "sides = 1..9".into()];
    let size = dice.pick(&["rows cols", "rows cols", "cols rows", "rows / cols", "side", ""]);
    let mut words = vec![size, "/ grid /"];
    if size.is_empty() {
        lines.push(format!("size = {}x{}", 3 + dice.below(4), 3 + dice.below(4)));
    }
    for extra in ["start", "goal-col goal-row", "_", "/"] {
        if dice.one_in(3) {
            words.insert(dice.below(words.len() + 1), extra);
        }
    }
    let input = words.join(" ");
    if (input.contains("start") || input.contains("goal")) && dice.one_in(2) {
        lines.push("base = 1".into());
    }
    let opens_with_grid = input.trim_start_matches([' ', '/']).starts_with("grid");
    let repeats = ["once", "counted", "until-end", "until-zeros"];
    lines.push(format!("repeat = {}", dice.pick(&repeats[..4 - usize::from(opens_with_grid)])));
    lines.push(format!("input = {input}"));

    let (open, wall) =
        dice.pick(&[(".", "#"), ("0", "1"), ("._", "*X"), ("口", "墙"), ("'", "\\")]);
    lines.extend([format!("open = {open}"), format!("wall = {wall}")]);
    lines.push(format!("spaced = {}", dice.pick(&["yes", "no"])));
    for (key, ends) in [("from", ["S", "$", "0,1", "2,0"]), ("to", ["T", "@", "1,1", "2,2"])] {
        lines.extend(
            (0..dice.pick(&[0, 0, 1, 1, 2])).map(|_| format!("{key} = {}", dice.pick(&ends))),
        );
    }
    let answers = [
        "{cells}",
        "{moves}",
        "Yes",
        "",
        "Case {case}: {moves-2} %d",
        "{spare} {{left}}",
        "{letters}",
        "{moves} \"{letters}\" $body",
        "({row+1}, {col-1})",
        "{col} of {cells}",
        "步 {case-3} moves",
    ];
    lines.extend((0..1 + dice.below(3)).map(|_| format!("answer = {}", dice.pick(&answers))));
    let otherwise = ["-1", "", "#{case}: no route", "letters 100%"];
    lines.extend((0..1 + dice.below(2)).map(|_| format!("otherwise = {}", dice.pick(&otherwise))));
    lines.push(format!("open-ends = {}", dice.pick(&["yes", "no"])));
    lines.join("\n") + "\n"
}
