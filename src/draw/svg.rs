//! Drawings as one self-contained SVG, one below the other, on a background of its own.
//!
//! A unit is a cell. Each run of equal tiles is one stroke, and each frame is a group that appears
//! at its time. A viewer that cannot animate shows all groups, which is the last picture.

use super::drawing::Drawing;
use super::picture::Tile;
use crate::grid::Direction::{self, Down, Left, Right, Up};
use crate::grid::{Delta, Point, Step};
use crate::problem::Role;
use crate::support::error::Result;
use std::collections::BTreeSet;
use std::io::Write;

/// For all the mazes of one picture together.
pub const MAX_CELLS: usize = 2048 * 2048;
pub const MAX_MAZES: usize = 10_000;
/// The mazes are scaled to about this many pixels, with cells of 1 to 32.
const PIXELS: usize = 640;
const MARGIN: usize = 12;
const CAPTION_HEIGHT: usize = 28;
const CAPTION_LETTER_WIDTH: usize = 9;
/// Seconds for which the last frame stays before the animation starts again.
const HOLD_SECONDS: f64 = 2.0;

const LETTER_STYLE: &str = r##"font-size=".6" text-anchor="middle" fill="#fff""##;

pub fn write(drawings: &[Drawing], out: &mut dyn Write) -> Result<()> {
    let size = |drawing: &Drawing| drawing.first_picture.size;
    let scale = |drawing| (PIXELS / size(drawing).rows.max(size(drawing).cols)).clamp(1, 32);
    let width_of = |drawing| {
        (size(drawing).cols * scale(drawing)).max(drawing.caption.len() * CAPTION_LETTER_WIDTH)
    };
    let height_of = |drawing| size(drawing).rows * scale(drawing) + CAPTION_HEIGHT + MARGIN;
    let width = drawings.iter().map(width_of).max().unwrap_or(0) + 2 * MARGIN;
    let height = drawings.iter().map(height_of).sum::<usize>() + MARGIN;
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" fill="none" font-family="monospace">
<rect width="{width}" height="{height}" rx="8" fill="#e2e8f0"/>"##
    )?;
    let mut top = MARGIN;
    for drawing in drawings {
        writeln!(out, r#"<g transform="translate({MARGIN} {top}) scale({})">"#, scale(drawing))?;
        write_drawing(drawing, scale(drawing), out)?;
        top += height_of(drawing);
        let (baseline, caption) = (top - MARGIN - 5, escaped(&drawing.caption));
        write!(out, r#"</g><text x="{MARGIN}" y="{baseline}" font-size="14""#)?;
        writeln!(out, r##" fill="#1e293b">{caption}</text>"##)?;
    }
    Ok(writeln!(out, "</svg>")?)
}

fn write_drawing(drawing: &Drawing, scale: usize, out: &mut dyn Write) -> Result<()> {
    let picture = &drawing.first_picture;
    let (rows, cols) = (picture.size.rows, picture.size.cols);
    writeln!(out, r##"<rect width="{cols}" height="{rows}" fill="#fff"/>"##)?;
    // Small cells would make the route and its ends too thin to see.
    let (line_width, radius) = ((2.0 / scale as f32).max(0.3), (4.0 / scale as f32).max(0.4));
    let tiles = || picture.size.points().map(|point| (point, picture.tile(point)));
    write_tiles(tiles, line_width, out)?;

    let seconds = drawing.delay.as_secs_f64() * drawing.frames.len() as f64 + HOLD_SECONDS;
    for (index, frame) in drawing.frames.iter().enumerate() {
        let shown = drawing.delay.as_secs_f64() * (index + 1) as f64 / seconds;
        writeln!(
            out,
            r#"<g><animate attributeName="visibility" values="hidden;visible" keyTimes="0;{shown:.5}" calcMode="discrete" dur="{seconds:.3}s" repeatCount="indefinite"/>"#
        )?;
        write_tiles(|| frame.iter().copied(), line_width, out)?;
        writeln!(out, "</g>")?;
    }

    for &(Point { row, col }, role) in &picture.ends {
        let (colour, letter) =
            if role == Role::Start { ("#15803d", 'S') } else { ("#be123c", 'G') };
        write!(out, r#"<circle cx="{col}.5" cy="{row}.5" r="{radius}" fill="{colour}"/>"#)?;
        writeln!(out, r#"<text x="{col}.5" y="{row}.7" {LETTER_STYLE}>{letter}</text>"#)?;
    }
    Ok(())
}

fn write_tiles<Tiles: Iterator<Item = (Point, Tile)>>(
    tiles: impl Fn() -> Tiles,
    line_width: f32,
    out: &mut dyn Write,
) -> Result<()> {
    let mut kinds = BTreeSet::new();
    kinds.extend(tiles().map(|(_, tile)| tile).filter(|&tile| tile != Tile::Open));
    for tile in kinds {
        let mut points = Vec::from_iter(tiles().filter(|it| it.1 == tile).map(|(point, _)| point));
        let colour = match tile {
            Tile::Wall => "#334155",
            Tile::Mark(_) => "#f5d0fe",
            Tile::Explored => "#bfdbfe",
            Tile::Active => "#3b82f6",
            Tile::Gap => "#e2e8f0",
            // 137 degrees, the golden angle, keeps the hues of any few numbers far apart.
            Tile::Region(number) => &format!("hsl({},70%,72%)", usize::from(number) * 137 % 360),
            Tile::Route(Some(step)) => {
                write_line(&mut points, step, line_width, out)?;
                continue;
            }
            Tile::Open | Tile::Route(None) => continue,
        };
        fill_cells(&mut points, colour, out)?;
    }
    Ok(())
}

/// Fills cells by rows or by columns, whichever takes less text.
fn fill_cells(points: &mut [Point], colour: &str, out: &mut dyn Write) -> Result<()> {
    let mut text_length = |direction| strokes(points, direction).map(|it| it.len()).sum::<usize>();
    let is_by_rows = text_length(Right) <= text_length(Down);
    let (direction, shift) = if is_by_rows { (Right, "0 .5") } else { (Down, ".5 0") };
    write!(out, r#"<path transform="translate({shift})" stroke="{colour}""#)?;
    write!(out, r#" shape-rendering="crispEdges""#)?;
    write_path(strokes(points, direction), out)
}

/// Joins the middle of each cell to the middle of the one that `step` leads to.
fn write_line(points: &mut [Point], step: Step, width: f32, out: &mut dyn Write) -> Result<()> {
    let shift = match step.direction() {
        Some(Up) => ".5 -.5",
        Some(Left) => "-.5 .5",
        _ => ".5 .5",
    };
    write!(out, r##"<path transform="translate({shift})" stroke="#f97316""##)?;
    write!(out, r#" stroke-width="{width}" stroke-linecap="round""#)?;
    let Delta { rows, cols, .. } = step.delta();
    let slanted = |Point { row, col }: &Point| format!("M{col} {row}l{cols} {rows}");
    match step.direction() {
        Some(Left | Right) => write_path(strokes(points, Right), out),
        Some(Up | Down) => write_path(strokes(points, Down), out),
        // A step to another layer has no length here, and shows as a dot.
        None => write_path(points.iter().map(slanted), out),
    }
}

/// The strokes go out one by one, since together they can be larger than the maze.
fn write_path(mut strokes: impl Iterator<Item = String>, out: &mut dyn Write) -> Result<()> {
    write!(out, " d=\"")?;
    strokes.try_for_each(|stroke| out.write_all(stroke.as_bytes()))?;
    Ok(writeln!(out, "\"/>")?)
}

/// One stroke for each run of adjacent points, going `Right` or `Down`. In an SVG path, `M2 0h3` is
/// a horizontal stroke of 3 from (2, 0), and `v` makes a vertical one.
fn strokes(points: &mut [Point], direction: Direction) -> impl Iterator<Item = String> {
    let letter = if direction == Right { 'h' } else { 'v' };
    let order = |&Point { row, col }: &Point| if letter == 'h' { (row, col) } else { (col, row) };
    points.sort_unstable_by_key(order);
    points
        .chunk_by(move |&one, &next| one.toward(direction) == next)
        .map(move |run| format!("M{} {}{letter}{}", run[0].col, run[0].row, run.len()))
}

/// XML has no way to write most control characters, so they are spelled out.
fn escaped(text: &str) -> String {
    let escape = |symbol| match symbol {
        '&' | '<' | '>' => format!("&#{};", u32::from(symbol)),
        '\0'..' ' | '\u{fffe}' | '\u{ffff}' => symbol.escape_debug().collect(),
        _ => symbol.into(),
    };
    text.chars().map(escape).collect()
}
