//! Pictures as text, for a terminal or a pipe.
//!
//! A terminal's cells are twice as tall as they are wide, so there a maze cell takes two columns.
//! An animation never redraws the picture: it moves the cursor up to each cell that has changed.

use super::painter::Frame;
use super::picture::{Picture, REGION_NAMES, Tile};
use crate::grid::Point;
use crate::problem::Role;
use std::io::{self, Write};

// These are indexes into the terminal's 256 colours, which look the same in every theme.
const BLACK: u8 = 16;
const DARK_GREY: u8 = 239;
const LIGHT_GREY: u8 = 252;
const PASTELS: [u8; 7] = [153, 222, 157, 218, 183, 229, 123];

/// What the search has done to a cell, and whether it is a start or a goal.
type Cell = (Tile, Option<Role>);

#[derive(Clone, Copy, PartialEq)]
pub enum Glyphs {
    Ascii,
    Cjk,
}

#[derive(Clone, Copy)]
pub struct Pen {
    pub glyphs: Glyphs,
    pub colour: bool,
    /// Two columns a cell, which looks square. Colour and CJK glyphs are always that wide.
    pub wide: bool,
}

impl Pen {
    pub fn draw(self, picture: &Picture, out: &mut dyn Write) -> io::Result<()> {
        (0..picture.size.rows).try_for_each(|row| self.draw_row(picture, row, out))
    }

    /// With row numbers at the left, and column numbers, written downward, on top.
    pub fn draw_with_rulers(self, picture: &Picture, out: &mut dyn Write) -> io::Result<()> {
        let Point { row: last_row, col: last_col } = picture.size.bottom_right();
        let margin = last_row.to_string().len();
        for power in (0..=last_col.max(1).ilog10()).rev() {
            let unit = 10_usize.pow(power);
            let digit = |col| {
                if col < unit && power > 0 { "  ".into() } else { format!("{} ", col / unit % 10) }
            };
            let digits: String = (0..=last_col).map(digit).collect();
            writeln!(out, "{:margin$} {}", "", digits.trim_end())?;
        }
        for row in 0..=last_row {
            write!(out, "{row:margin$} ")?;
            Pen { wide: true, ..self }.draw_row(picture, row, out)?;
        }
        Ok(())
    }

    /// Repaints cells of the picture just above the cursor. The cursor and the colours end as they
    /// began, so the terminal is left in order wherever Ctrl-C stops the animation.
    pub fn repaint(self, picture: &mut Picture, frame: &Frame) -> io::Result<Vec<u8>> {
        let mut out = Vec::new();
        for &(point, tile) in frame {
            picture.paint(point, tile);
            let (up, column) = (picture.size.rows - point.row, 2 * point.col + 1);
            // In ANSI escape codes, A moves the cursor up, G to a column, and B down.
            write!(out, "\x1b[{up}A\x1b[{column}G")?;
            self.draw_cell((tile, picture.role(point)), &mut None, &mut out)?;
            write!(out, "{}\x1b[{up}B\r", self.reset())?;
        }
        Ok(out)
    }

    fn draw_row(self, picture: &Picture, row: usize, out: &mut dyn Write) -> io::Result<()> {
        if picture.tile(Point { row, col: 0 }) == Tile::Gap {
            return writeln!(out);
        }
        let mut colour = None;
        for point in (0..picture.size.cols).map(|col| Point { row, col }) {
            self.draw_cell((picture.tile(point), picture.role(point)), &mut colour, out)?;
        }
        writeln!(out, "{}", self.reset())
    }

    /// `colour` is the background that was set last, which need not be set again.
    fn draw_cell(self, cell: Cell, colour: &mut Option<u8>, out: &mut dyn Write) -> io::Result<()> {
        let (tile, role) = cell;
        let background = background(tile, role);
        if self.colour && *colour != Some(background) {
            *colour = Some(background);
            let foreground = if tile == Tile::Wall { LIGHT_GREY } else { BLACK };
            // This ANSI escape code sets the colours of the text (38) and the background (48).
            write!(out, "\x1b[38;5;{foreground};48;5;{background}m")?;
        }
        let has_name = matches!(cell, (Tile::Region(_) | Tile::Mark(_), None));
        match self.glyphs {
            Glyphs::Cjk if !has_name => out.write_all(chinese_glyph(tile, role).as_bytes()),
            _ if self.colour => out.write_all(&[glyph_on_colour(tile, role), b' ']),
            Glyphs::Ascii if !self.wide => out.write_all(&[ascii_glyph(tile, role)]),
            _ => out.write_all(&[ascii_glyph(tile, role), b' ']),
        }
    }

    fn reset(self) -> &'static str {
        if self.colour { "\x1b[0m" } else { "" }
    }
}

fn ascii_glyph(tile: Tile, role: Option<Role>) -> u8 {
    match (tile, role) {
        (Tile::Wall, Some(Role::Start)) => b's',
        (Tile::Wall, Some(Role::Goal)) => b'g',
        (_, Some(Role::Start)) => b'S',
        (_, Some(Role::Goal)) => b'G',
        (Tile::Region(number), None) => REGION_NAMES[usize::from(number)],
        (Tile::Open | Tile::Gap, None) => b'.',
        (Tile::Wall, None) => b'#',
        (Tile::Mark(symbol), None) => symbol,
        (Tile::Explored, None) => b'o',
        (Tile::Active, None) => b'@',
        (Tile::Route(_), None) => b'*',
    }
}

/// The colour already shows most tiles, so they need no character.
fn glyph_on_colour(tile: Tile, role: Option<Role>) -> u8 {
    match (tile, role) {
        (_, Some(_)) | (Tile::Region(_) | Tile::Mark(_), _) => ascii_glyph(tile, role),
        (Tile::Route(Some(step)), None) => {
            step.direction().map_or(b'*', |direction| b"^v<>"[direction as usize])
        }
        _ => b' ',
    }
}

/// 人 means person, 墙 wall, 起 start and 终 end.
fn chinese_glyph(tile: Tile, role: Option<Role>) -> &'static str {
    match (tile, role) {
        (Tile::Route(_), _) => "人",
        (Tile::Wall, _) => "墙",
        (_, Some(Role::Start)) => "起",
        (_, Some(Role::Goal)) => "终",
        (Tile::Open | Tile::Gap | Tile::Region(_) | Tile::Mark(_), None) => "  ",
        (Tile::Explored, None) => "．",
        (Tile::Active, None) => "＠",
    }
}

fn background(tile: Tile, role: Option<Role>) -> u8 {
    match (tile, role) {
        (Tile::Wall, _) => DARK_GREY,
        (_, Some(Role::Start)) => 78,          // green
        (_, Some(Role::Goal)) => 204,          // pink
        (Tile::Open | Tile::Gap, None) => 255, // white
        (Tile::Region(number), None) => PASTELS[usize::from(number) % PASTELS.len()],
        (Tile::Mark(_), None) => 225,  // pink
        (Tile::Explored, None) => 153, // light blue
        (Tile::Active, None) => 33,    // blue
        (Tile::Route(_), None) => 214, // orange
    }
}
