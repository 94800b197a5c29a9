//! The character and the colours that show a cell in a text picture.

use super::picture::{REGION_NAMES, Tile};
use crate::grid::{Direction, Step};
use crate::problem::Role;

// These are indexes into the terminal's 256 colours, which look the same in every theme.
const BLACK: u8 = 16;
const DARK_GREY: u8 = 239;
const LIGHT_GREY: u8 = 252;
const WHITE: u8 = 255;
const GREEN: u8 = 78;
const PINK: u8 = 204;
const LIGHT_PINK: u8 = 225;
const BLUE: u8 = 33;
const LIGHT_BLUE: u8 = 153;
const ORANGE: u8 = 214;
const PASTELS: [u8; 7] = [153, 222, 157, 218, 183, 229, 123];

/// What the search has done to a cell, and whether it is a start or a goal.
#[derive(Clone, Copy)]
pub struct Cell {
    pub tile: Tile,
    pub role: Option<Role>,
}

impl Cell {
    /// Whether it shows the name of its region or its mark, which is ASCII in every style.
    pub fn has_name(self) -> bool {
        self.role.is_none() && matches!(self.tile, Tile::Region(_) | Tile::Mark(_))
    }

    pub fn ascii_glyph(self) -> u8 {
        match (self.tile, self.role) {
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
    pub fn glyph_on_colour(self) -> u8 {
        if self.role.is_some() || self.has_name() {
            return self.ascii_glyph();
        }
        match self.tile {
            Tile::Route(Some(step)) => arrow(step),
            _ => b' ',
        }
    }

    /// 人 means person, 墙 wall, 起 start and 终 end.
    pub fn chinese_glyph(self) -> &'static str {
        match (self.tile, self.role) {
            (Tile::Route(_), _) => "人",
            (Tile::Wall, _) => "墙",
            (_, Some(Role::Start)) => "起",
            (_, Some(Role::Goal)) => "终",
            (Tile::Open | Tile::Gap | Tile::Region(_) | Tile::Mark(_), None) => "  ",
            (Tile::Explored, None) => "．",
            (Tile::Active, None) => "＠",
        }
    }

    pub fn foreground(self) -> u8 {
        if self.tile == Tile::Wall { LIGHT_GREY } else { BLACK }
    }

    pub fn background(self) -> u8 {
        match (self.tile, self.role) {
            (Tile::Wall, _) => DARK_GREY,
            (_, Some(Role::Start)) => GREEN,
            (_, Some(Role::Goal)) => PINK,
            (Tile::Open | Tile::Gap, None) => WHITE,
            (Tile::Region(number), None) => PASTELS[usize::from(number) % PASTELS.len()],
            (Tile::Mark(_), None) => LIGHT_PINK,
            (Tile::Explored, None) => LIGHT_BLUE,
            (Tile::Active, None) => BLUE,
            (Tile::Route(_), None) => ORANGE,
        }
    }
}

/// Only the four straight steps have arrows.
fn arrow(step: Step) -> u8 {
    match step.direction() {
        Some(Direction::Up) => b'^',
        Some(Direction::Down) => b'v',
        Some(Direction::Left) => b'<',
        Some(Direction::Right) => b'>',
        None => b'*',
    }
}
