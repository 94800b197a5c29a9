//! Drawings as one self-contained SVG, one below the other, on a background of its own.
//!
//! A unit is a cell. Each run of equal tiles is one stroke, and each frame is a group that appears
//! at its time. A viewer that cannot animate shows all groups, which is the last picture.

use super::drawing::Drawing;
use super::picture::Tile;
use super::svg_paths::{fill_cells, join_cells};
use crate::grid::Point;
use crate::problem::Role;
use crate::support::error::Result;
use std::collections::BTreeMap;
use std::io::Write;

/// For all the mazes of one picture together.
pub const MAX_CELLS: usize = 2048 * 2048;
pub const MAX_MAZES: usize = 10_000;

// These lengths are in pixels.
/// A maze is scaled so that its longer side is about this long.
const MAZE_SIDE: usize = 640;
const LARGEST_CELL: usize = 32;
const MARGIN: usize = 12;
const CAPTION_HEIGHT: usize = 28;
const CAPTION_LETTER_WIDTH: usize = 9;
/// The room under a caption's baseline, for the tails of letters such as `p`.
const CAPTION_DESCENT: usize = 5;
/// Small cells would make the route and its ends too thin to see, so each has a least size.
const THINNEST_ROUTE: f32 = 2.0;
const SMALLEST_END_RADIUS: f32 = 4.0;

// These lengths are in cells.
const ROUTE_WIDTH: f32 = 0.3;
const END_RADIUS: f32 = 0.4;

/// Seconds for which the last frame stays before the animation starts again.
const HOLD_SECONDS: f64 = 2.0;

const PAGE_GREY: &str = "#e2e8f0";
const DARK_GREY: &str = "#334155";
const LIGHT_PINK: &str = "#f5d0fe";
const LIGHT_BLUE: &str = "#bfdbfe";
const BLUE: &str = "#3b82f6";
const ORANGE: &str = "#f97316";
const GREEN: &str = "#15803d";
const RED: &str = "#be123c";
/// In degrees. Steps of the golden angle keep the hues of any few regions far apart.
const GOLDEN_ANGLE: usize = 137;

const LETTER_STYLE: &str = r##"font-size=".6" text-anchor="middle" fill="#fff""##;

pub fn write(drawings: &[Drawing], out: &mut dyn Write) -> Result<()> {
    let width = drawings.iter().map(width_of).max().unwrap_or(0) + 2 * MARGIN;
    let height = drawings.iter().map(height_of).sum::<usize>() + MARGIN;
    write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}""#)?;
    writeln!(out, r#" viewBox="0 0 {width} {height}" fill="none" font-family="monospace">"#)?;
    writeln!(out, r#"<rect width="{width}" height="{height}" rx="8" fill="{PAGE_GREY}"/>"#)?;

    let mut top = MARGIN;
    for drawing in drawings {
        let bottom = top + height_of(drawing);
        write_maze(drawing, top, out)?;
        write_caption(&drawing.caption, bottom - MARGIN - CAPTION_DESCENT, out)?;
        top = bottom;
    }
    writeln!(out, "</svg>")?;
    Ok(())
}

/// The side of a cell, in pixels.
fn scale_of(drawing: &Drawing) -> usize {
    let size = drawing.first_picture.size;
    let longer_side = size.rows.max(size.cols);
    (MAZE_SIDE / longer_side).clamp(1, LARGEST_CELL)
}

fn width_of(drawing: &Drawing) -> usize {
    let maze_width = drawing.first_picture.size.cols * scale_of(drawing);
    let caption_width = drawing.caption.len() * CAPTION_LETTER_WIDTH;
    maze_width.max(caption_width)
}

/// With the caption, and the margin under it.
fn height_of(drawing: &Drawing) -> usize {
    drawing.first_picture.size.rows * scale_of(drawing) + CAPTION_HEIGHT + MARGIN
}

fn write_maze(drawing: &Drawing, top: usize, out: &mut dyn Write) -> Result<()> {
    let picture = &drawing.first_picture;
    let size = picture.size;
    let scale = scale_of(drawing);
    let route_width = ROUTE_WIDTH.max(THINNEST_ROUTE / scale as f32);
    let end_radius = END_RADIUS.max(SMALLEST_END_RADIUS / scale as f32);

    writeln!(out, r#"<g transform="translate({MARGIN} {top}) scale({scale})">"#)?;
    writeln!(out, r##"<rect width="{}" height="{}" fill="#fff"/>"##, size.cols, size.rows)?;
    let tiles = size.points().map(|point| (point, picture.tile(point)));
    write_tiles(tiles, route_width, out)?;
    write_frames(drawing, route_width, out)?;
    for &(point, role) in &picture.ends {
        write_end(point, role, end_radius, out)?;
    }
    write!(out, "</g>")?;
    Ok(())
}

fn write_frames(drawing: &Drawing, route_width: f32, out: &mut dyn Write) -> Result<()> {
    let delay = drawing.delay.as_secs_f64();
    let total_seconds = delay * drawing.frames.len() as f64 + HOLD_SECONDS;
    for (index, frame) in drawing.frames.iter().enumerate() {
        // SVG gives a time as a fraction of the whole animation, from 0 to 1.
        let appears_at = delay * (index + 1) as f64 / total_seconds;
        write!(out, r#"<g><animate attributeName="visibility" values="hidden;visible""#)?;
        write!(out, r#" keyTimes="0;{appears_at:.5}" calcMode="discrete""#)?;
        writeln!(out, r#" dur="{total_seconds:.3}s" repeatCount="indefinite"/>"#)?;
        write_tiles(frame.iter().copied(), route_width, out)?;
        writeln!(out, "</g>")?;
    }
    Ok(())
}

/// One path for each kind of tile, in the order of `Tile`, so that the route lies on top.
fn write_tiles(
    tiles: impl Iterator<Item = (Point, Tile)>,
    route_width: f32,
    out: &mut dyn Write,
) -> Result<()> {
    let mut points_by_tile: BTreeMap<Tile, Vec<Point>> = BTreeMap::new();
    for (point, tile) in tiles {
        // The white background already shows the open cells.
        if tile != Tile::Open {
            points_by_tile.entry(tile).or_default().push(point);
        }
    }
    for (tile, mut points) in points_by_tile {
        match tile {
            Tile::Wall => fill_cells(&mut points, DARK_GREY, out)?,
            Tile::Mark(_) => fill_cells(&mut points, LIGHT_PINK, out)?,
            Tile::Gap => fill_cells(&mut points, PAGE_GREY, out)?,
            Tile::Explored => fill_cells(&mut points, LIGHT_BLUE, out)?,
            Tile::Region(number) => fill_cells(&mut points, &region_colour(number), out)?,
            Tile::Active => fill_cells(&mut points, BLUE, out)?,
            Tile::Route(Some(step)) => join_cells(&mut points, step, ORANGE, route_width, out)?,
            Tile::Open | Tile::Route(None) => {}
        }
    }
    Ok(())
}

fn region_colour(number: u8) -> String {
    let hue = usize::from(number) * GOLDEN_ANGLE % 360;
    format!("hsl({hue},70%,72%)")
}

/// A disc in the middle of the cell, with `S` or `G` on it.
fn write_end(point: Point, role: Role, radius: f32, out: &mut dyn Write) -> Result<()> {
    let Point { row, col } = point;
    let colour = if role == Role::Start { GREEN } else { RED };
    let letter = if role == Role::Start { 'S' } else { 'G' };
    write!(out, r#"<circle cx="{col}.5" cy="{row}.5" r="{radius}" fill="{colour}"/>"#)?;
    writeln!(out, r#"<text x="{col}.5" y="{row}.7" {LETTER_STYLE}>{letter}</text>"#)?;
    Ok(())
}

fn write_caption(caption: &str, baseline: usize, out: &mut dyn Write) -> Result<()> {
    write!(out, r##"<text x="{MARGIN}" y="{baseline}" font-size="14" fill="#1e293b">"##)?;
    writeln!(out, "{}</text>", escaped(caption))?;
    Ok(())
}

/// Keeps a user's text from being read as XML.
fn escaped(text: &str) -> String {
    let mut xml = String::new();
    for symbol in text.chars() {
        match symbol {
            '&' | '<' | '>' => xml += &format!("&#{};", u32::from(symbol)),
            // XML has no way to write most control characters, so they are spelled out.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => xml.extend(symbol.escape_debug()),
            _ => xml.push(symbol),
        }
    }
    xml
}
