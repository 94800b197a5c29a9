//! Pictures as text, for a terminal or a pipe.
//!
//! A terminal's cells are twice as tall as they are wide, so there a maze cell takes two columns.
//! An animation never redraws the picture: it moves the cursor up to each cell that has changed.

use super::glyphs::Cell;
use super::painter::Frame;
use super::picture::{Picture, Tile};
use crate::grid::Point;
use std::io::{self, Write};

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
        for row in 0..picture.size.rows {
            self.draw_row(picture, row, out)?;
        }
        Ok(())
    }

    /// With row numbers at the left, and column numbers, written downward, on top.
    pub fn draw_with_rulers(self, picture: &Picture, out: &mut dyn Write) -> io::Result<()> {
        let last = picture.size.bottom_right();
        let margin = last.row.to_string().len();
        let col_digits = last.col.to_string().len() as u32;
        for power in (0..col_digits).rev() {
            let ruler = ruler_line(picture.size.cols, 10_usize.pow(power));
            writeln!(out, "{:margin$} {}", "", ruler.trim_end())?;
        }
        let wide_pen = Pen { wide: true, ..self };
        for row in 0..picture.size.rows {
            write!(out, "{row:margin$} ")?;
            wide_pen.draw_row(picture, row, out)?;
        }
        Ok(())
    }

    /// Repaints cells of the picture just above the cursor. The cursor and the colours end as they
    /// began, so the terminal is left in order wherever Ctrl-C stops the animation.
    pub fn repaint(self, picture: &mut Picture, frame: &Frame) -> io::Result<Vec<u8>> {
        let mut out = Vec::new();
        for &(point, tile) in frame {
            picture.paint(point, tile);
            let cell = cell_at(point, picture);
            let lines_up = picture.size.rows - point.row;
            // A terminal counts its columns from 1.
            let column = 2 * point.col + 1;
            // In ANSI escape codes, A moves the cursor up, G to a column, and B down.
            write!(out, "\x1b[{lines_up}A\x1b[{column}G")?;
            self.set_colours(cell, &mut out)?;
            self.write_glyph(cell, &mut out)?;
            self.reset_colours(&mut out)?;
            write!(out, "\x1b[{lines_up}B\r")?;
        }
        Ok(out)
    }

    fn draw_row(self, picture: &Picture, row: usize, out: &mut dyn Write) -> io::Result<()> {
        if picture.tile(Point { row, col: 0 }) == Tile::Gap {
            return writeln!(out);
        }
        let mut last_background = None;
        for col in 0..picture.size.cols {
            let cell = cell_at(Point { row, col }, picture);
            // Colours last until they are changed, so a run of equal cells sets them once.
            if last_background != Some(cell.background()) {
                self.set_colours(cell, out)?;
                last_background = Some(cell.background());
            }
            self.write_glyph(cell, out)?;
        }
        self.reset_colours(out)?;
        writeln!(out)
    }

    fn write_glyph(self, cell: Cell, out: &mut dyn Write) -> io::Result<()> {
        if self.glyphs == Glyphs::Cjk && !cell.has_name() {
            out.write_all(cell.chinese_glyph().as_bytes())
        } else if self.colour {
            out.write_all(&[cell.glyph_on_colour(), b' '])
        } else if self.wide || self.glyphs == Glyphs::Cjk {
            out.write_all(&[cell.ascii_glyph(), b' '])
        } else {
            out.write_all(&[cell.ascii_glyph()])
        }
    }

    fn set_colours(self, cell: Cell, out: &mut dyn Write) -> io::Result<()> {
        if self.colour {
            // This ANSI escape code sets the colours of the text (38) and the background (48).
            write!(out, "\x1b[38;5;{};48;5;{}m", cell.foreground(), cell.background())?;
        }
        Ok(())
    }

    fn reset_colours(self, out: &mut dyn Write) -> io::Result<()> {
        if self.colour {
            write!(out, "\x1b[0m")?;
        }
        Ok(())
    }
}

fn cell_at(point: Point, picture: &Picture) -> Cell {
    Cell { tile: picture.tile(point), role: picture.role(point) }
}

/// One digit of each column's number: the tens if `place` is 10. A leading zero is left blank.
fn ruler_line(cols: usize, place: usize) -> String {
    let mut line = String::new();
    for col in 0..cols {
        let is_leading_zero = place > 1 && col < place;
        if is_leading_zero {
            line += "  ";
        } else {
            line += &format!("{} ", col / place % 10);
        }
    }
    line
}
