//! Many cells as one SVG path, with a single stroke for each run of adjacent cells.
//!
//! In a path, `M2 0h3` is a horizontal stroke of length 3 from x = 2, y = 0. `v` makes a vertical
//! stroke, and `l1 2` a slanted one. A stroke that is 1 wide fills the cells that it passes over.
//! A cell's coordinates are those of its top left corner, so each path is shifted by half a cell.

use crate::grid::{Direction, Point, Step};
use crate::support::error::Result;
use std::io::Write;

/// Fills cells by rows or by columns, whichever takes less text.
pub fn fill_cells(points: &mut [Point], colour: &str, out: &mut dyn Write) -> Result<()> {
    let length_by_rows = text_length(horizontal_strokes(points));
    let length_by_cols = text_length(vertical_strokes(points));
    let is_by_rows = length_by_rows <= length_by_cols;
    let shift = if is_by_rows { "0 .5" } else { ".5 0" };
    write!(out, r#"<path transform="translate({shift})" stroke="{colour}""#)?;
    write!(out, r#" shape-rendering="crispEdges""#)?;
    if is_by_rows {
        end_path(horizontal_strokes(points), out)
    } else {
        end_path(vertical_strokes(points), out)
    }
}

/// Joins the middle of each cell to the middle of the cell that `step` leads to.
pub fn join_cells(
    points: &mut [Point],
    step: Step,
    colour: &str,
    width: f32,
    out: &mut dyn Write,
) -> Result<()> {
    // Straight strokes go right or down, so a step up or left is drawn from the cell where it ends.
    let shift = match step.direction() {
        Some(Direction::Up) => ".5 -.5",
        Some(Direction::Left) => "-.5 .5",
        _ => ".5 .5",
    };
    write!(out, r#"<path transform="translate({shift})" stroke="{colour}""#)?;
    write!(out, r#" stroke-width="{width}" stroke-linecap="round""#)?;
    match step.direction() {
        Some(Direction::Left | Direction::Right) => end_path(horizontal_strokes(points), out),
        Some(Direction::Up | Direction::Down) => end_path(vertical_strokes(points), out),
        None => end_path(points.iter().map(|&point| slanted_stroke(point, step)), out),
    }
}

/// The strokes go out one by one, since together they can be larger than the maze.
fn end_path(strokes: impl Iterator<Item = String>, out: &mut dyn Write) -> Result<()> {
    write!(out, " d=\"")?;
    for stroke in strokes {
        out.write_all(stroke.as_bytes())?;
    }
    writeln!(out, "\"/>")?;
    Ok(())
}

fn text_length(strokes: impl Iterator<Item = String>) -> usize {
    strokes.map(|stroke| stroke.len()).sum()
}

fn horizontal_strokes(points: &mut [Point]) -> impl Iterator<Item = String> {
    points.sort_unstable_by_key(|point| (point.row, point.col));
    let runs = points.chunk_by(|&point, &next| point.toward(Direction::Right) == next);
    runs.map(|run| format!("M{} {}h{}", run[0].col, run[0].row, run.len()))
}

fn vertical_strokes(points: &mut [Point]) -> impl Iterator<Item = String> {
    points.sort_unstable_by_key(|point| (point.col, point.row));
    let runs = points.chunk_by(|&point, &next| point.toward(Direction::Down) == next);
    runs.map(|run| format!("M{} {}v{}", run[0].col, run[0].row, run.len()))
}

/// A step to another layer has no length here, and shows as a dot.
fn slanted_stroke(from: Point, step: Step) -> String {
    let delta = step.delta();
    format!("M{} {}l{} {}", from.col, from.row, delta.cols, delta.rows)
}
