//! From a case, as it is written, to a maze, as it is searched.

use super::case::Case;
use super::ends::Role;
use super::format::Format;
use super::placing::place_rules;
use super::states::limit_states;
use crate::grid::{Maze, Point};
use crate::support::error::Result;

impl Format {
    /// The error says why the case makes no sense, as when it lacks its `S`.
    pub fn maze_of(&self, case: &Case) -> Result<Maze> {
        let mut maze = Maze::default();
        self.interpret(case, &mut maze)?;
        maze.grid = case.grid.clone();
        Ok(maze)
    }

    /// Fills in all of `maze` but its grid, which the caller copies or moves from the case.
    pub fn interpret(&self, case: &Case, maze: &mut Maze) -> Result<()> {
        maze.starts = self.cells_of(Role::Start, case)?;
        maze.goals = self.cells_of(Role::Goal, case)?;
        maze.steps = self.steps_in(case.layers).collect();
        maze.layers = case.layers;
        maze.limit = case.limit;
        maze.groups = self.groups.iter().map(|group| group.grid_of(case, &self.legend)).collect();
        if self.has_rules() {
            let mut rules = place_rules(self, case)?;
            limit_states(maze, &case.grid, &mut rules)?;
            maze.rules = Some(Box::new(rules));
        }
        Ok(())
    }

    /// The cells whose characters a rule or a group tells apart, for a picture to show.
    pub fn symbols_to_draw(&self, case: &Case) -> Vec<(Point, char)> {
        let colours = self.colours_to_list();
        let is_drawn = |symbol| self.legend.has_rule(symbol) || colours.contains(&symbol);
        case.symbols.iter().copied().filter(|&(_, symbol)| is_drawn(symbol)).collect()
    }

    /// The starts or the goals of a case, in reading order.
    pub fn cells_of(&self, role: Role, case: &Case) -> Result<Vec<Point>> {
        let mut cells = Vec::new();
        for end in self.ends_of(role) {
            end.locate(role, case, &mut cells)?;
        }
        cells.sort_unstable();
        cells.dedup();
        Ok(cells)
    }
}
