//! The values of `from` and `to`: where the starts and the goals are.

use crate::error::{Error, Result};
use crate::grid::{Point, Size};
use crate::symbol::{is_blank, plain};
use crate::wording::{excerpt, near_miss};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    /// The first cell for a start, and the last for a goal.
    Corner,
    At(Point),
    /// The input must have it; as a goal, only once.
    Mark(char),
    /// A mark that the input may have any number of.
    Every(char),
    /// Where the input's coordinates say.
    Given,
    /// The open cells along it.
    Edge(Edge),
    /// Every open cell must be reached.
    All,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    Top,
    Bottom,
    Left,
    Right,
    Border,
}

impl End {
    pub const NAMES: [(&str, End); 6] = [
        ("top", End::Edge(Edge::Top)),
        ("bottom", End::Edge(Edge::Bottom)),
        ("left", End::Edge(Edge::Left)),
        ("right", End::Edge(Edge::Right)),
        ("border", End::Edge(Edge::Border)),
        ("all", End::All),
    ];

    pub fn parse(text: &str) -> Result<End> {
        if let Some(point) = Point::parse(text) {
            let is_inside = point.row.max(point.col) < Size::MAX_SIDE;
            return is_inside
                .then_some(End::At(point))
                .ok_or(Error::new(format!("{point} is outside every maze")));
        }
        let every = text.split_once(is_blank).filter(|(word, _)| plain(word) == "every");
        let every =
            every.and_then(|(_, mark)| mark.trim_matches(is_blank).parse().or(mark.parse()).ok());
        let named = End::NAMES.iter().find(|(name, _)| *name == plain(text)).map(|&(_, end)| end);
        text.parse().ok().map(End::Mark).or(every.map(End::Every)).or(named).ok_or_else(|| {
            let cause = format!("expected ROW,COL or one character, found `{}`", excerpt(text));
            Error::new(cause).hint(
                match near_miss(&plain(text), &End::NAMES.map(|(name, _)| name)) {
                    Some(name) => format!("did you mean `{name}`?"),
                    None => "for example `0,4`, `S`, `every S`, `top`, `border` or `all`".into(),
                },
            )
        })
    }

    pub fn mark(self) -> Option<char> {
        if let End::Mark(symbol) | End::Every(symbol) = self { Some(symbol) } else { None }
    }
}

impl Edge {
    /// Its cells, some of them twice.
    pub fn points(self, size: Size) -> impl Iterator<Item = Point> {
        let (last, has) = (size.bottom_right(), move |edge| self == edge || self == Edge::Border);
        let rows =
            [(Edge::Top, 0), (Edge::Bottom, last.row)].into_iter().filter(move |it| has(it.0));
        let cols =
            [(Edge::Left, 0), (Edge::Right, last.col)].into_iter().filter(move |it| has(it.0));
        let across =
            rows.flat_map(move |(_, row)| (0..size.cols).map(move |col| Point { row, col }));
        across
            .chain(cols.flat_map(move |(_, col)| (0..size.rows).map(move |row| Point { row, col })))
    }
}
