//! The four moves.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// The order in which every search tries neighbours.
    pub const ALL: [Direction; 4] =
        [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

    pub fn clockwise(self) -> Direction {
        match self {
            Direction::Up => Direction::Right,
            Direction::Right => Direction::Down,
            Direction::Down => Direction::Left,
            Direction::Left => Direction::Up,
        }
    }

    pub fn opposite(self) -> Direction {
        self.clockwise().clockwise()
    }

    /// The neighbour of `index` in a flat array whose rows are `width` long.
    #[inline(always)]
    pub fn step(self, index: usize, width: usize) -> usize {
        match self {
            Direction::Up => index - width,
            Direction::Down => index + width,
            Direction::Left => index - 1,
            Direction::Right => index + 1,
        }
    }
}
