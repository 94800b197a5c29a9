//! The kinds of maze, named for their shape. Every family in `NAMES`, and `Random`, leaves the top
//! left and bottom right cells open.

use super::{lattice, patterns};
use crate::grid::{Grid, Size};
use crate::support::error::{Error, Result};
use crate::support::random::Random;

/// With more random walls than this, a maze nearly always falls apart into small regions.
const MOST_WALLS_PERCENT: usize = 45;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Family {
    Open,
    /// With this percentage of walls.
    Random(usize),
    Rooms,
    Backtracker,
    Kruskal,
    Braided,
    Spiral,
    SnakeRows,
    SnakeCols,
    // The rest have no name on the command line. `maze stress` uses them as worst cases.
    Zigzag,
    Branching,
    /// No two open cells share a side.
    Chessboard,
    /// Open only along the diagonal, five cells wide.
    Band,
}

impl Family {
    pub const NAMES: [(&str, Family); 8] = [
        ("open", Family::Open),
        ("rooms", Family::Rooms),
        ("backtracker", Family::Backtracker),
        ("kruskal", Family::Kruskal),
        ("braided", Family::Braided),
        ("spiral", Family::Spiral),
        ("snake-rows", Family::SnakeRows),
        ("snake-cols", Family::SnakeCols),
    ];

    pub fn named(name: &str) -> Result<Family> {
        if let Some(digits) = name.strip_prefix("random")
            && let Ok(percent) = digits.parse()
            && percent <= 100
        {
            return Ok(Family::Random(percent));
        }
        for (known, family) in Family::NAMES {
            if known == name {
                return Ok(family);
            }
        }
        let names = Family::NAMES.map(|(known, _)| known).join(", ");
        Err(Error::new(format!("there is no family {name:?}"))
            .hint(format!("choose randomNN (0 to 100 percent walls), {names}")))
    }

    /// Half the time one with random walls, since those are the most varied.
    pub fn any(random: &mut Random) -> Family {
        if random.chance(50) {
            Family::Random(random.below(MOST_WALLS_PERCENT + 1))
        } else {
            let (_name, family) = random.pick(&Family::NAMES);
            family
        }
    }

    pub fn grid(self, size: Size, random: &mut Random) -> Grid {
        match self {
            Family::Open => Grid::open(size),
            Family::Random(percent) => patterns::scatter(size, percent, random),
            Family::Rooms => patterns::rooms(size, random),
            Family::Backtracker => lattice::backtracker(size, random),
            Family::Kruskal => lattice::kruskal(size, random),
            Family::Braided => lattice::braided(size, random),
            Family::Zigzag => patterns::zigzag(size),
            Family::Branching => patterns::branching(size),
            Family::Chessboard => Grid::from_fn(size, |cell| (cell.row + cell.col) % 2 == 0),
            Family::Band => Grid::from_fn(size, |cell| cell.row.abs_diff(cell.col) <= 2),
            Family::Spiral => patterns::spiral(size),
            Family::SnakeRows => patterns::snake_rows(size),
            Family::SnakeCols => patterns::snake_cols(size),
        }
    }
}
