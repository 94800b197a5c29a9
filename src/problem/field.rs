//! What a placeholder such as `{moves}` prints. `docs/problems.md` lists them for users.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Cells,
    Moves,
    Spare,
    Case,
    Letters,
    Row,
    Col,
    Reached,
    Unreached,
    Goals,
    Distances,
    Regions,
    /// `{regions R,GB}`
    RegionsOfGroups,
    Largest,
    Size,
    Sizes,
    /// We cannot print this one. It says that a reference solution gives the answer.
    Reference,
}

impl Field {
    pub const NAMES: &[(&str, Field)] = &[
        ("cells", Field::Cells),
        ("moves", Field::Moves),
        ("spare", Field::Spare),
        ("case", Field::Case),
        ("letters", Field::Letters),
        ("row", Field::Row),
        ("col", Field::Col),
        ("reached", Field::Reached),
        ("unreached", Field::Unreached),
        ("goals", Field::Goals),
        ("distances", Field::Distances),
        ("regions", Field::Regions),
        ("largest", Field::Largest),
        ("size", Field::Size),
        ("sizes", Field::Sizes),
        ("reference", Field::Reference),
    ];

    pub fn named(wanted: &str) -> Option<Field> {
        Field::NAMES.iter().find(|&&(name, _)| name == wanted).map(|&(_, field)| field)
    }

    pub fn name(self) -> &'static str {
        if self == Field::RegionsOfGroups {
            return Field::Regions.name();
        }
        Field::NAMES.iter().find(|&&(_, field)| field == self).map_or("", |&(name, _)| name)
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Field::Cells => "the number of cells on a shortest route, both ends included",
            Field::Moves => "the number of moves in a shortest route",
            Field::Spare => "the number of open cells that are not on a shortest route",
            Field::Case => "the number of the case",
            Field::Letters => "a shortest route in the letters `UDLR`",
            Field::Row => "a row",
            Field::Col => "a column",
            Field::Reached => "the number of cells that can be reached, the starts included",
            Field::Unreached => "the number of open cells that cannot be reached",
            Field::Goals => "the number of goals that can be reached",
            Field::Distances => "the moves to each cell, or -1, in a line for each row",
            Field::Regions | Field::RegionsOfGroups => {
                "the number of connected regions of open cells"
            }
            Field::Largest => "the number of cells in the largest connected region",
            Field::Size => {
                "the number of cells in a region, in a line for each, the smallest first"
            }
            Field::Sizes => "the number of cells in each region, on one line, the smallest first",
            Field::Reference => "whatever a reference solution prints; see `maze stress --against`",
        }
    }

    /// Whether it needs the route itself, and not only its length.
    pub fn needs_route(self) -> bool {
        matches!(self, Field::Letters | Field::Row | Field::Col)
    }

    pub fn is_number(self) -> bool {
        !matches!(self, Field::Letters | Field::Distances | Field::Sizes | Field::Reference)
    }
}
