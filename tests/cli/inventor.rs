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

/// A problem as data, so that a test can solve it without `maze`'s help.
#[derive(Clone)]
pub struct Invention {
    pub input: String,
    pub base: usize,
    pub size: Option<[usize; 2]>,
    pub repeat: &'static str,
    pub open: &'static str,
    pub wall: &'static str,
    pub from: Vec<&'static str>,
    pub to: Vec<&'static str>,
    pub steps: &'static str,
    pub answer: Vec<&'static str>,
    pub otherwise: Vec<&'static str>,
}

impl Invention {
    pub fn new(seed: u64) -> Invention {
        let dice = &mut Dice(seed);
        let (has_layers, has_grid) = (dice.one_in(5), !dice.one_in(6));
        let size = dice.pick(&["rows cols", "rows cols", "cols rows", "rows / cols", "side", ""]);
        let size = if size.is_empty() && !has_grid { "side" } else { size };
        let mut words = vec![
            if has_layers { "layers" } else { "" },
            size,
            if has_grid { "/ grid /" } else { "" },
        ];
        for extra in
            &["start", "goal-col goal-row", "_", "/", "limit"][2 * usize::from(has_layers)..]
        {
            if dice.one_in(4) {
                words.insert(dice.below(words.len() + 1), extra);
            }
        }
        let input = words.join(" ");
        let opens_with_grid = input.trim_start_matches([' ', '/']).starts_with("grid");
        let (open, wall) = dice.pick(&[
            (".", "#"),
            (".", "#"),
            ("0", "1"),
            ("._", "*X"),
            ("口", "墙"),
            ("'", "\\"),
            ("0", ""),
        ]);
        let mut ends = |marks: &[&'static str], places: &[&'static str]| -> Vec<_> {
            let choices =
                [if has_grid { marks } else { &[] }, if has_layers { &[] } else { places }]
                    .concat();
            (0..dice.pick(&[0, 0, 1, 1, 2]))
                .filter(|_| !choices.is_empty())
                .map(|_| dice.pick(&choices))
                .collect()
        };
        let from = ends(&["S", "$", "every F"], &["0,1", "2,0", "top", "left"]);
        let mut to = ends(&["T", "@", "every G"], &["1,1", "2,2", "bottom", "right", "border"]);
        let steps = dice.pick(&["UDLR", "UDLR", "UDLR", "RDLU", "DR", "LR", "king", "knight"]);

        let mut answers =
            vec!["Yes", "", "步 {case-3} moves", "{reached}", "[{distances}]", "{distances}"];
        if steps != "DR" {
            answers.extend(["{regions}", "{largest-1} {regions}", "{largest}"]);
        }
        if dice.one_in(8) {
            to = vec!["all"];
        }
        if !to.is_empty() || input.contains("goal") || dice.one_in(2) {
            answers.truncate(if to.is_empty() && !input.contains("goal") { 3 } else { 99 });
            answers.extend(["{cells}", "{moves}", "Case {case}: {moves-2} %d"]);
            if to != ["all"] {
                answers.extend(["{spare} {{left}}", "{goals}"]);
            }
            if to != ["all"] && !has_layers {
                answers.extend(["({row+1}, {col-1})", "{col} of {cells}"]);
                answers.extend(
                    ["{letters}", "{moves} \"{letters}\" $body"]
                        .iter()
                        .filter(|_| !steps.starts_with('k')),
                );
            }
        }
        let otherwise = ["-1", "", "#{case}: no route", "letters 100%"];
        Invention {
            base: usize::from(
                (input.contains("start") || input.contains("goal")) && dice.one_in(2),
            ),
            size: size.is_empty().then(|| [3 + dice.below(4), 3 + dice.below(4)]),
            repeat: dice.pick(
                &["once", "counted", "until-end", "until-zeros"]
                    [..4 - usize::from(opens_with_grid)],
            ),
            answer: (0..1 + dice.below(3)).map(|_| dice.pick(&answers)).collect(),
            otherwise: (0..1 + dice.below(2)).map(|_| dice.pick(&otherwise)).collect(),
            input,
            open,
            wall,
            from,
            to,
            steps,
        }
    }

    pub fn file(&self) -> String {
        let Invention { input, base, repeat, open, wall, steps, .. } = self;
        let mut file = format!(
            "title = */ \"x\" \\\nsides = 1..9\nopen-ends = no\ninput = {input}\nbase = {base}\n\
             repeat = {repeat}\nopen = {open}\nwall = {wall}\nsteps = {steps}\n"
        );
        file += if *wall == "1" { "spaced = yes\n" } else { "" };
        file.extend(self.size.map(|[rows, cols]| format!("size = {rows}x{cols}\n")));
        for (key, values) in [
            ("from", &self.from),
            ("to", &self.to),
            ("answer", &self.answer),
            ("otherwise", &self.otherwise),
        ] {
            file.extend(values.iter().map(|value| format!("{key} = {value}\n")));
        }
        file
    }
}

pub fn invent(seed: u64) -> String {
    Invention::new(seed).file()
}
