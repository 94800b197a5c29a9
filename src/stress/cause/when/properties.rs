//! The properties of an input on which a failure may depend. A new property is one row.

use crate::grid::{Maze, Point, Rules};
use crate::problem::{Case, Problem, Rule};
use crate::search::Algorithm;
use crate::stress::mistakes::usual_mistakes;
use crate::stress::trial::fewest_moves;

pub struct Property {
    /// Completes "it fails only where".
    pub place: &'static str,
    needs: Needs,
    holds: fn(&Subject<'_>) -> bool,
    pub advice: &'static str,
}

/// What we must know of a problem to tell whether a case has a property.
enum Needs {
    /// Only how the input is written, which we know even if a reference gives the answers.
    Layout,
    /// Where a route starts and ends.
    Ends,
    /// How to solve it.
    Rules,
}

/// One case of an input, to be tested for a property.
struct Subject<'a> {
    problem: &'a Problem,
    case: &'a Case,
    maze: Maze,
    cases_in_input: usize,
}

const RULE_ADVICE: &str = "Look at how it follows that rule; `maze problems` says it in words.";

/// The first that is proven is reported, so a property comes before any wider one that it implies.
pub const PROPERTIES: &[Property] = &[
    Property {
        place: "the start is the goal",
        needs: Needs::Ends,
        holds: |subject| subject.maze.starts.iter().any(|&start| subject.maze.is_goal(start)),
        advice: "Test for the goal when a cell leaves the queue, the first one too.",
    },
    Property {
        place: "the start is a wall",
        needs: Needs::Ends,
        holds: |subject| subject.is_single_wall(&subject.maze.starts),
        advice: "Look at that cell before the search begins.",
    },
    Property {
        place: "the goal is a wall",
        needs: Needs::Ends,
        holds: |subject| subject.is_single_wall(&subject.maze.goals),
        advice: "Test whether a cell is open before you test whether it is the goal.",
    },
    Property {
        place: "the route is exactly as long as the limit",
        needs: Needs::Rules,
        holds: |subject| subject.exceeds_limit_by(0),
        advice: "Check `<` against `<=` where it tests the limit.",
    },
    Property {
        place: "the route is one move longer than the limit",
        needs: Needs::Rules,
        holds: |subject| subject.exceeds_limit_by(1),
        advice: "Check `<` against `<=` where it tests the limit.",
    },
    Property {
        place: "the route is longer than the limit",
        needs: Needs::Rules,
        holds: |subject| subject.moves().is_some_and(|moves| moves > subject.maze.limit),
        advice: "Compare the length with the limit before you print it.",
    },
    Property {
        place: "there are several fires",
        needs: Needs::Layout,
        holds: |subject| subject.rules().is_some_and(|rules| rules.fires.len() > 1),
        advice: "Put every fire in the queue before it spreads.",
    },
    Property {
        place: "there are several keys",
        needs: Needs::Layout,
        holds: |subject| subject.key_count() > 1,
        advice: "Check how it records which keys it holds.",
    },
    Property {
        place: "there are several pairs of portals",
        needs: Needs::Layout,
        holds: |subject| subject.rules().is_some_and(|rules| rules.portals.len() > 1),
        advice: "Keep the two ends of each pair apart from those of the others.",
    },
    Property {
        place: "`cost` makes a difference",
        needs: Needs::Rules,
        holds: |subject| subject.depends_on(Rule::Cost),
        advice: RULE_ADVICE,
    },
    Property {
        place: "`breaks` makes a difference",
        needs: Needs::Rules,
        holds: |subject| subject.depends_on(Rule::Breaks),
        advice: RULE_ADVICE,
    },
    Property {
        place: "`keys` makes a difference",
        needs: Needs::Rules,
        holds: |subject| subject.depends_on(Rule::Keys),
        advice: RULE_ADVICE,
    },
    Property {
        place: "`fireproof` makes a difference",
        needs: Needs::Rules,
        holds: |subject| subject.depends_on(Rule::Fireproof),
        advice: RULE_ADVICE,
    },
    Property {
        place: "`fire` makes a difference",
        needs: Needs::Rules,
        holds: |subject| subject.depends_on(Rule::Fire),
        advice: RULE_ADVICE,
    },
    Property {
        place: "`portals` makes a difference",
        needs: Needs::Rules,
        holds: |subject| subject.depends_on(Rule::Portals),
        advice: RULE_ADVICE,
    },
    Property {
        place: "`jumps` makes a difference",
        needs: Needs::Rules,
        holds: |subject| subject.depends_on(Rule::Jumps),
        advice: RULE_ADVICE,
    },
    Property {
        place: "there is no route",
        needs: Needs::Rules,
        holds: |subject| subject.lacks_route(),
        advice: "See what it prints when the search ends without reaching the goal.",
    },
    Property {
        place: "there are several starts",
        needs: Needs::Ends,
        holds: |subject| subject.maze.starts.len() > 1,
        advice: "Put every start in the queue before the search begins.",
    },
    Property {
        place: "the input has several cases",
        needs: Needs::Layout,
        holds: |subject| subject.cases_in_input > 1,
        advice: "Check what it reads, clears and prints between one case and the next.",
    },
    Property {
        place: "the grid is one row",
        needs: Needs::Layout,
        holds: |subject| subject.case.sides().rows == 1,
        advice: "There the top row is also the bottom row.",
    },
    Property {
        place: "the grid is one column",
        needs: Needs::Layout,
        holds: |subject| subject.case.sides().cols == 1,
        advice: "There the left column is also the right column.",
    },
    Property {
        place: "the grid is one row or one column",
        needs: Needs::Layout,
        holds: |subject| subject.case.sides().rows == 1 || subject.case.sides().cols == 1,
        advice: "There a cell lies on two opposite edges.",
    },
    Property {
        place: "the grid is not square",
        needs: Needs::Layout,
        holds: |subject| subject.case.sides().rows != subject.case.sides().cols,
        advice: "Are rows and columns swapped in the header, the bounds or the goal?",
    },
    Property {
        place: "there are several layers",
        needs: Needs::Layout,
        holds: |subject| subject.case.layers > 1,
        advice: "Check how it reads the layers and moves between them.",
    },
    Property {
        place: "the start is on the edge",
        needs: Needs::Ends,
        holds: |subject| subject.has_edge_among(&subject.maze.starts),
        advice: "Check its bounds tests, and what it does before the first move.",
    },
    Property {
        place: "the goal is on the edge",
        needs: Needs::Ends,
        holds: |subject| subject.has_edge_among(&subject.maze.goals),
        advice: "Check its bounds tests.",
    },
    Property {
        place: "there are several goals",
        needs: Needs::Ends,
        holds: |subject| subject.has_several_marked_goals(),
        advice: "Keep every goal, not only the first or the last.",
    },
];

impl Property {
    /// An input has a property if any of its cases does.
    pub fn holds_in(&self, problem: &Problem, cases: &[Case]) -> bool {
        if !self.needs.is_met_by(problem) {
            return false;
        }
        cases.iter().any(|case| {
            let Ok(maze) = problem.format().maze_of(case) else { return false };
            (self.holds)(&Subject { problem, case, maze, cases_in_input: cases.len() })
        })
    }
}

impl Needs {
    fn is_met_by(&self, problem: &Problem) -> bool {
        match self {
            Needs::Layout => true,
            // Under a reference, the usual corners may mean nothing unless the user names them.
            Needs::Ends => !problem.needs_reference() || problem.settings().has("from"),
            Needs::Rules => !problem.needs_reference(),
        }
    }
}

/// The length of the shortest route, however far over the limit it is.
pub fn moves_without_limit(maze: &Maze) -> Option<usize> {
    fewest_moves(Maze { limit: Maze::NO_LIMIT, ..maze.clone() })
}

impl Subject<'_> {
    fn moves(&self) -> Option<usize> {
        moves_without_limit(&self.maze)
    }

    fn exceeds_limit_by(&self, excess: usize) -> bool {
        self.moves().and_then(|moves| moves.checked_sub(self.maze.limit)) == Some(excess)
    }

    fn lacks_route(&self) -> bool {
        let mut maze = self.maze.clone();
        self.problem.has_goal() && self.problem.solve(1, &mut maze, Algorithm::Auto).has_failed()
    }

    /// Only a single end counts. If a whole edge is the goal, it nearly always has some walls.
    fn is_single_wall(&self, ends: &[Point]) -> bool {
        matches!(ends, [end] if !self.maze.grid.is_open(*end))
    }

    fn has_edge_among(&self, ends: &[Point]) -> bool {
        let size = self.maze.layer_size();
        ends.iter().any(|end| {
            let row = end.row % size.rows;
            row == 0 || row == size.rows - 1 || end.col == 0 || end.col == size.cols - 1
        })
    }

    fn has_several_marked_goals(&self) -> bool {
        self.case.symbols.iter().filter(|&&(point, _)| self.maze.is_goal(point)).count() > 1
    }

    fn rules(&self) -> Option<&Rules> {
        self.maze.rules.as_deref()
    }

    fn key_count(&self) -> usize {
        let Some(rules) = self.rules() else { return 0 };
        rules.keys.iter().map(|key| key.cells.len()).sum()
    }

    /// A rule makes a difference if one of the usual mistakes with it changes the answer.
    fn depends_on(&self, rule: Rule) -> bool {
        let mistakes = usual_mistakes(self.problem);
        mistakes.iter().any(|mistake| mistake.rule == rule && mistake.solver.is_wrong_on(self.case))
    }
}
