//! Chooses which exports to build, since building each in every language takes too long.
//!
//! Hardly any two exports are the same program, but all are put together from the same few pieces.
//! A shape is three tokens that follow each other in a line, without the problem's own text and
//! numbers: `moves + 12` and `moves + 3` have the one shape `moves + 0`. We build enough programs
//! to hold every shape. So a new problem costs a build only if it needs new code.

use std::collections::HashSet;

/// Of 84 exports in Java, 26 hold every run of three tokens, but it takes 60 to hold every line.
const TOKENS_IN_SHAPE: usize = 3;

type Shape = Vec<String>;

/// `print("No", moves + 12)` gives `print` `(` `"` `,` `moves` `+` `0` `)`.
fn tokens_of(line: &str) -> Vec<String> {
    let mut tokens = Vec::new();
    let mut symbols = line.chars().peekable();
    while let Some(symbol) = symbols.next() {
        let mut token = symbol.to_string();
        if symbol == '"' || symbol == '\'' {
            skip_literal(&mut symbols, symbol);
        } else if symbol.is_alphanumeric() {
            while let Some(next) = symbols.next_if(|&next| next.is_alphanumeric() || next == '_') {
                token.push(next);
            }
        }
        if symbol.is_ascii_digit() {
            tokens.push("0".into());
        } else if symbol != ' ' {
            tokens.push(token);
        }
    }
    tokens
}

/// Reads up to and including the closing quote.
fn skip_literal(symbols: &mut impl Iterator<Item = char>, quote: char) {
    while let Some(symbol) = symbols.next() {
        if symbol == quote {
            return;
        }
        if symbol == '\\' {
            symbols.next();
        }
    }
}

fn shapes_in(program: &str) -> HashSet<Shape> {
    let mut shapes = HashSet::new();
    // The title is a comment that names the problem, and so would always be new.
    for line in program.lines().filter(|line| !line.contains("search of a grid, for")) {
        // The ends of the line count as tokens, so that even a lone `else` has a shape.
        let tokens = [vec!["start".into()], tokens_of(line), vec!["end".into()]].concat();
        shapes.extend(tokens.windows(TOKENS_IN_SHAPE).map(Shape::from));
    }
    shapes
}

/// The shapes in the programs that have been chosen, in one language.
#[derive(Default)]
pub struct Shapes {
    covered: HashSet<Shape>,
}

impl Shapes {
    /// The indexes of a few programs that hold all the shapes which are new. This is the greedy
    /// method for set cover: always take the program that adds the most.
    pub fn cover(&mut self, programs: &[String]) -> Vec<usize> {
        let shapes: Vec<_> = programs.iter().map(|program| shapes_in(program)).collect();
        let mut chosen = Vec::new();
        loop {
            let gain = |&index: &usize| shapes[index].difference(&self.covered).count();
            let best = (0..programs.len()).max_by_key(gain);
            let Some(best) = best.filter(|index| gain(index) > 0) else { return chosen };
            self.covered.extend(shapes[best].iter().cloned());
            chosen.push(best);
        }
    }
}

#[test]
fn only_new_code_costs_a_build() {
    let mut shapes = Shapes::default();
    let part = r#"print("No", moves + 1);"#;
    let whole = format!("if (cell == '#')\n{part}");
    assert_eq!(shapes.cover(&[part.into(), whole]), [1]);

    let other_text = r#"    print("say \"it's\"", moves + 25);"#;
    let other_code = r#"print("No", moves - 1);"#;
    assert_eq!(shapes.cover(&[other_code.into(), other_text.into()]), [0]);
}
