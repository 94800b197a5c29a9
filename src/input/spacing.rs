//! How the cells of a line are grouped. On a line that holds a whole maze, this is the only
//! evidence of where the writer meant the rows to end.

use super::row::Row;

#[derive(Default)]
pub struct Spacing {
    /// Whether any two cells had no blank between them.
    cells_touch: bool,
    blank_inside_a_row: bool,
    /// Whether any two rows had no blank between them.
    rows_touch: bool,
    has_ellipsis: bool,
}

impl Spacing {
    pub fn note(&mut self, row: &Row<'_>, has_next_row: bool, is_blank: impl Fn(char) -> bool) {
        self.rows_touch |= has_next_row && !row.rest.starts_with(&is_blank);
        self.cells_touch |= row.text.split(&is_blank).any(|run| run.chars().count() > 1);
        self.blank_inside_a_row |= row.text.contains(&is_blank);
        self.has_ellipsis |= row.ellipses.is_some();
    }

    /// Whether the spacing contradicts the width in the header, or leaves the row ends in doubt.
    pub fn is_ambiguous(&self) -> bool {
        // In `.. .. ..`, read as two rows of 3, the blanks suggest rows of 2.
        let has_stray_blank = self.blank_inside_a_row && (self.cells_touch || self.rows_touch);
        // In `#…#..#`, nothing shows how many dots the first row has.
        let has_unknown_width = self.rows_touch && self.has_ellipsis;
        has_stray_blank || has_unknown_width
    }
}
