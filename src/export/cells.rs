//! The code that reads a cell of the grid into `symbol`, and tells whether it is a wall.

use super::literal;
use super::needs::uses_starts;
use super::template::Template;
use crate::problem::{Problem, Word};

pub fn declare(problem: &Problem, template: &mut Template) {
    let format = problem.format();
    let has_grid = format.layout.has(Word::Grid);
    let reads_marks = uses_starts(problem) && format.legend.ends().next().is_some();
    let is_all_ascii = format.legend.symbols().all(|symbol| symbol.is_ascii());
    template.flag("grid", has_grid);
    template.flag("uses_symbol", format.has_walls() || reads_marks);
    template.flag("unicode", has_grid && !is_all_ascii);
    declare_walls(problem, template);
    declare_blank_cells(problem, template);
}

/// The code that tests whether the cell just read is `symbol`, such as `symbol == '#'`.
pub fn is_symbol(symbol: char, template: &Template) -> String {
    format!("symbol == {}", literal::symbol(symbol, template))
}

fn declare_walls(problem: &Problem, template: &mut Template) {
    let format = problem.format();
    let walls: Vec<char> = format.legend.walls().collect();
    let tests: Vec<_> = walls.iter().map(|&wall| is_symbol(wall, template)).collect();
    template.flag("walls", format.has_walls());
    template.set("is_wall", template.join("either", &tests));

    // If nothing else is asked of a cell, one line can read it and compare it with `$wall`.
    let has_one_wall = format.layout.has(Word::Grid) && walls.len() == 1;
    let wall = if has_one_wall { walls[0] } else { '#' };
    template.flag("one_wall", has_one_wall);
    template.set("wall", literal::symbol(wall, template));
}

/// A program skips the blanks between cells, but must not skip a blank that is itself a cell.
fn declare_blank_cells(problem: &Problem, template: &mut Template) {
    let format = problem.format();
    let blank_cells: String = format.legend.symbols().filter(|&symbol| is_blank(symbol)).collect();
    template.flag("blank_cells", format.layout.has(Word::Grid) && !blank_cells.is_empty());

    // This goes after a test for a byte to skip. If a space is a cell, it is ` && code != 32`.
    let mut exceptions = String::new();
    for byte in blank_cells.bytes() {
        if byte <= b' ' {
            exceptions += &format!(" && code != {byte}");
        }
    }
    template.set("and_is_no_cell", exceptions);
}

/// Whether a program in some language would skip this character.
fn is_blank(symbol: char) -> bool {
    symbol <= ' ' || symbol.is_whitespace()
}
