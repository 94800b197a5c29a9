//! Films as one self-contained SVG, one below the other, on a background of its own.
//!
//! A unit is a cell. Each run of equal tiles is one stroke, and each frame is a group that appears
//! at its time. A viewer that cannot animate shows all groups, which is the last picture.

use super::film::Film;
use super::picture::{Role, Tile};
use crate::grid::{Direction, Point, Step};
use std::collections::BTreeMap;
use std::io::{self, Write};

/// For all the mazes of one picture together.
pub const MAX_CELLS: usize = 2048 * 2048;
/// The mazes are scaled to about this many pixels, with cells of 1 to 32.
const PIXELS: usize = 640;
const MARGIN: usize = 12;
const CAPTION_HEIGHT: usize = 28;
const CAPTION_LETTER_WIDTH: usize = 9;
/// Seconds for which the last frame stays before the film starts again.
const HOLD: f64 = 2.0;

pub fn write(films: &[Film], out: &mut dyn Write) -> io::Result<()> {
    let scale =
        |film: &Film| (PIXELS / film.opening.size.rows.max(film.opening.size.cols)).clamp(1, 32);
    let width_of = |film: &Film| {
        (film.opening.size.cols * scale(film)).max(film.caption.len() * CAPTION_LETTER_WIDTH)
    };
    let height_of = |film: &Film| film.opening.size.rows * scale(film) + CAPTION_HEIGHT + MARGIN;
    let width = films.iter().map(width_of).max().unwrap_or(0) + 2 * MARGIN;
    let height = films.iter().map(height_of).sum::<usize>() + MARGIN;
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" fill="none" font-family="monospace">
<rect width="{width}" height="{height}" rx="8" fill="#e2e8f0"/>"##
    )?;
    let mut top = MARGIN;
    for film in films {
        writeln!(out, r#"<g transform="translate({MARGIN} {top}) scale({})">"#, scale(film))?;
        write_film(film, scale(film), out)?;
        top += height_of(film);
        let (baseline, caption) = (top - MARGIN - 5, escaped(&film.caption));
        writeln!(
            out,
            r##"</g><text x="{MARGIN}" y="{baseline}" font-size="14" fill="#1e293b">{caption}</text>"##
        )?;
    }
    writeln!(out, "</svg>")
}

fn write_film(film: &Film, scale: usize, out: &mut dyn Write) -> io::Result<()> {
    let picture = &film.opening;
    let (rows, cols) = (picture.size.rows, picture.size.cols);
    writeln!(out, r##"<rect width="{cols}" height="{rows}" fill="#fff"/>"##)?;
    // Small cells would make the route and its ends too thin to see.
    let (line_width, radius) = ((2.0 / scale as f32).max(0.3), (4.0 / scale as f32).max(0.4));
    let tiles = || picture.size.points().map(|point| (point, picture.tile(point)));
    write_tiles(tiles(), line_width, out)?;

    let seconds = film.delay.as_secs_f64() * film.frames.len() as f64 + HOLD;
    for (index, frame) in film.frames.iter().enumerate() {
        let shown = film.delay.as_secs_f64() * (index + 1) as f64 / seconds;
        writeln!(
            out,
            r#"<g><animate attributeName="visibility" values="hidden;visible" keyTimes="0;{shown:.5}" calcMode="discrete" dur="{seconds:.3}s" repeatCount="indefinite"/>"#
        )?;
        write_tiles(frame.clone().into_iter(), line_width, out)?;
        writeln!(out, "</g>")?;
    }

    for &(Point { row, col }, role) in picture.ends() {
        let (colour, letter) =
            if role == Role::Start { ("#15803d", 'S') } else { ("#be123c", 'G') };
        writeln!(
            out,
            r##"<circle cx="{col}.5" cy="{row}.5" r="{radius}" fill="{colour}"/><text x="{col}.5" y="{row}.7" font-size=".6" text-anchor="middle" fill="#fff">{letter}</text>"##
        )?;
    }
    Ok(())
}

fn write_tiles(
    tiles: impl Iterator<Item = (Point, Tile)>,
    line_width: f32,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut layers: BTreeMap<Tile, Vec<Point>> = BTreeMap::new();
    for (point, tile) in tiles.filter(|&(_, tile)| tile != Tile::Open) {
        layers.entry(tile).or_default().push(point);
    }
    for (tile, points) in layers {
        match tile {
            Tile::Wall => write_area(&points, "#334155", out)?,
            Tile::Explored => write_area(&points, "#bfdbfe", out)?,
            Tile::Active => write_area(&points, "#3b82f6", out)?,
            Tile::Gap => write_area(&points, "#e2e8f0", out)?,
            // The golden angle keeps the hues of any few numbers far apart.
            Tile::Region(number) => write_area(
                &points,
                &format!("hsl({},70%,72%)", usize::from(number) * 137 % 360),
                out,
            )?,
            Tile::Route(Some(step)) => write_line(&points, step, line_width, out)?,
            Tile::Open | Tile::Route(None) => {}
        }
    }
    Ok(())
}

/// Fills cells by rows or by columns, whichever takes less text.
fn write_area(points: &[Point], colour: &str, out: &mut dyn Write) -> io::Result<()> {
    let (across, down) = (runs(points, 'h'), runs(points, 'v'));
    let (path, shift) = if across.len() <= down.len() { (across, "0 .5") } else { (down, ".5 0") };
    writeln!(
        out,
        r#"<path transform="translate({shift})" stroke="{colour}" shape-rendering="crispEdges" d="{path}"/>"#
    )
}

/// Joins the middle of each cell to the middle of the one that `step` leads to.
fn write_line(points: &[Point], step: Step, width: f32, out: &mut dyn Write) -> io::Result<()> {
    let (path, shift) = match step.direction() {
        // A step to another layer has no length here, and shows as a dot.
        None => {
            let [_, rows, cols] = step.change();
            (
                points
                    .iter()
                    .map(|Point { row, col }| format!("M{col} {row}l{cols} {rows}"))
                    .collect(),
                ".5 .5",
            )
        }

        Some(Direction::Up) => (runs(points, 'v'), ".5 -.5"),
        Some(Direction::Down) => (runs(points, 'v'), ".5 .5"),
        Some(Direction::Left) => (runs(points, 'h'), "-.5 .5"),
        Some(Direction::Right) => (runs(points, 'h'), ".5 .5"),
    };
    writeln!(
        out,
        r##"<path transform="translate({shift})" stroke="#f97316" stroke-width="{width}" stroke-linecap="round" d="{path}"/>"##
    )
}

/// Path data with one `h` or `v` stroke for each run of adjacent points.
fn runs(points: &[Point], stroke: char) -> String {
    let turned = |point: Point| {
        if stroke == 'h' { point } else { Point { row: point.col, col: point.row } }
    };
    let mut sorted: Vec<Point> = points.iter().copied().map(turned).collect();
    sorted.sort_unstable();
    sorted
        .chunk_by(|&left, &right| left.toward(Direction::Right) == right)
        .map(|run| {
            let Point { row, col } = turned(run[0]);
            format!("M{col} {row}{stroke}{}", run.len())
        })
        .collect()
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
