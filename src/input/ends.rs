//! The starts and the goals of one maze, from corners, coordinates and marks.

use super::header::Header;
use super::rows::Rows;
use crate::error::{Error, Result};
use crate::grid::{Maze, Point};
use crate::memory;
use crate::problem::{End, Format, Word};

/// Each mark that was seen, with its cells in reading order.
#[derive(Default)]
pub struct Marks(Vec<(char, Vec<Point>)>);

impl Marks {
    pub fn add(&mut self, mark: char, point: Point) -> Result<()> {
        match self.0.iter_mut().find(|(known, _)| *known == mark) {
            Some((_, points)) => memory::push(points, point),
            None => memory::push(&mut self.0, (mark, vec![point])),
        }
    }

    pub fn of(&self, mark: char) -> &[Point] {
        self.0.iter().find(|(known, _)| *known == mark).map_or(&[], |(_, points)| points)
    }
}

pub fn maze(format: &Format, header: &Header, rows: Rows) -> Result<Maze> {
    let size = rows.grid.size();
    let locate = |ends: &[End], role: &str, corner: Point, words| -> Result<Vec<Point>> {
        let mut points = Vec::new();
        for &end in ends {
            let found = match end {
                End::All => &[][..],
                End::Every(mark) => rows.marks.of(mark),
                End::Edge(edge) => {
                    &memory::collect(edge.points(size).filter(|&point| rows.grid.is_open(point)))?
                }
                End::Corner => &[corner],
                End::At(point) => &[size.require(role, point)?],
                End::Given => &[header.point(words, format.base).unwrap_or(corner)],
                End::Mark(mark) => match rows.marks.of(mark) {
                    [] => {
                        return Err(Error::new(format!("the maze has no {mark:?} to mark {role}")));
                    }
                    found => found,
                },
            };
            points.try_reserve(found.len())?;
            points.extend(found);
        }
        points.sort_unstable();
        points.dedup();
        Ok(points)
    };
    let starts = locate(&format.starts, "the start", Point::ORIGIN, Word::START)?;
    let goals = locate(&format.goals, "the goal", size.bottom_right(), Word::GOAL)?;
    let layers = header.layers();
    Ok(Maze {
        grid: rows.grid,
        layers,
        starts,
        goals,
        steps: format.steps_in(layers),
        limit: header.limit(),
    })
}
