//! The groups of `{regions R,GB}`. A group's cells join into regions, and all else is wall.
//!
//! ```text
//!   R R G      the group R:   . . #      the group GB:   # # .
//!   B R G      1 region       # . #      2 regions       . # .
//! ```

use super::case::Case;
use super::characters::cells_in;
use super::legend::Legend;
use super::template::Line;
use crate::grid::Grid;
use crate::support::error::{Error, Result};
use crate::support::symbol::{of_number, quoted};

#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    /// As the placeholder writes it, such as `a-c`.
    pub name: String,
    /// Such as `abc`.
    symbols: String,
}

/// The different groups that the lines name.
pub fn groups_in(lines: &[Line], legend: &Legend) -> Result<Vec<Group>> {
    let mut groups = Vec::new();
    for placeholder in lines.iter().flat_map(Line::placeholders) {
        for name in placeholder.groups() {
            let group = Group::new(name, legend)?;
            if !groups.contains(&group) {
                groups.push(group);
            }
        }
    }
    Ok(groups)
}

impl Group {
    fn new(name: &str, legend: &Legend) -> Result<Group> {
        let symbols = cells_in(name, legend.cell_range())?;
        for symbol in symbols.chars() {
            let is_cell = legend.cell_range().is_some() || legend.meaning_of(symbol).is_some();
            if !is_cell || legend.is_wall(symbol) {
                let cause = format!("{} is not an open cell, so it has no regions", quoted(symbol));
                return Err(Error::new(cause).hint("list it in `open`, and not in `wall`"));
            }
        }
        Ok(Group { name: name.into(), symbols })
    }

    /// The case's grid, with only this group's cells open.
    pub fn grid_of(&self, case: &Case, legend: &Legend) -> Grid {
        let size = case.grid.size();
        if legend.cell_range().is_some() {
            return Grid::from_fn(size, |cell| {
                // A case that is still being generated may not have its numbers yet.
                let number = case.cell_numbers.get(size.index_of(cell)).copied();
                number.and_then(of_number).is_some_and(|own| self.has(own))
            });
        }
        // An open cell that has no symbol has the first colour.
        let has_first_colour = legend.floor().first().is_some_and(|&first| self.has(first));
        let mut grid = if has_first_colour { case.grid.clone() } else { Grid::walls(size) };
        for &(cell, symbol) in &case.symbols {
            grid.set(cell, self.has(symbol));
        }
        grid
    }

    fn has(&self, symbol: char) -> bool {
        self.symbols.contains(symbol)
    }
}
