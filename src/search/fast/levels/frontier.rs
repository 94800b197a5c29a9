//! One level of BFS on bitmaps, in which a step is a shift. Bit 0 is the leftmost cell, so `<<`
//! steps to the right.
//!
//! ```text
//!   frontier         0001000100
//!   stepped left     0010001000
//!   stepped right    0000100010
//!   unvisited        0110001011
//!   next frontier    0010001010     (left | right) & unvisited
//! ```

use super::vector::{self, Bytes, VECTOR_BYTES, Vector, WORD_BYTES};
use std::array;

/// The steps of a maze, listed by how many columns they go left or right. Each number is a step's
/// vertical part, as an offset in bytes. With rows of 5 bytes, the four straight steps have
/// `same_column: [-5, 5]` and `one_column: [0]`.
///
/// Every step's opposite must be in the set too. The lists' lengths are constants, so that the
/// compiler unrolls the loops over them.
#[derive(Clone, Copy)]
pub struct Shifts<const SAME: usize, const ONE: usize, const TWO: usize> {
    pub same_column: [isize; SAME],
    pub one_column: [isize; ONE],
    pub two_columns: [isize; TWO],
}

/// Writes the next frontier, takes it out of `unvisited`, and returns whether it has any cells.
/// All three slices cover the same cells, but `frontier` also has a margin at each end.
#[inline(always)]
pub fn advance<const SAME: usize, const ONE: usize, const TWO: usize>(
    shifts: Shifts<SAME, ONE, TWO>,
    frontier: &[u8],
    unvisited: &mut [u8],
    next: &mut [u8],
) -> bool {
    let count = next.len() / VECTOR_BYTES;
    let margin = (frontier.len() - next.len()) / 2;
    let frontier = Frontier { bytes: frontier, margin, count };
    let same_column = frontier.moved(shifts.same_column, 0);
    let one_column = frontier.with_words_beside(shifts.one_column);
    let two_columns = frontier.with_words_beside(shifts.two_columns);
    let unvisited = vector::first_mut(unvisited, count);
    let next = vector::first_mut(next, count);

    let mut all_found = vector::EMPTY;
    for index in 0..count {
        let beside = vector::or(one_column.sideways(index, 1), two_columns.sideways(index, 2));
        let neighbours = vector::or(union(same_column, index), beside);
        let before = vector::load(&unvisited[index]);
        let found = vector::and(before, neighbours);
        vector::store(vector::without(before, neighbours), &mut unvisited[index]);
        vector::store(found, &mut next[index]);
        all_found = vector::or(all_found, found);
        // Without this barrier, the compiler vectorises across iterations instead, which is slower.
        std::hint::black_box(());
    }
    vector::has_cells(all_found)
}

/// The frontier as seen from some offset.
/// A step up or down needs no work: it only reads such a view.
type View<'a> = &'a [Bytes];

#[derive(Clone, Copy)]
struct Frontier<'a> {
    bytes: &'a [u8],
    margin: usize,
    /// The number of vectors between the margins.
    count: usize,
}

impl<'a> Frontier<'a> {
    /// For each offset, a view of the frontier that starts `offset + extra` bytes later.
    #[inline(always)]
    fn moved<const N: usize>(self, offsets: [isize; N], extra: isize) -> [View<'a>; N] {
        let mut views: [View<'a>; N] = [&[]; N];
        for (view, offset) in views.iter_mut().zip(offsets) {
            let first_byte = self.margin.wrapping_add_signed(offset + extra);
            *view = vector::first(&self.bytes[first_byte..], self.count);
        }
        views
    }

    #[inline(always)]
    fn with_words_beside<const N: usize>(self, offsets: [isize; N]) -> SidewaysViews<'a, N> {
        let one_word = WORD_BYTES as isize;
        SidewaysViews {
            left: self.moved(offsets, -one_word),
            own: self.moved(offsets, 0),
            right: self.moved(offsets, one_word),
        }
    }
}

/// The views for steps that change column. The bits that a shift pushes out of one word go into the
/// word beside it, so each view comes with those one word to its left and to its right.
#[derive(Clone, Copy)]
struct SidewaysViews<'a, const N: usize> {
    left: [View<'a>; N],
    own: [View<'a>; N],
    right: [View<'a>; N],
}

impl<const N: usize> SidewaysViews<'_, N> {
    /// The cells of the vector `index` that lie `cols` to the left or right of a cell in these
    /// views.
    #[inline(always)]
    fn sideways(self, index: usize, cols: u32) -> Vector {
        let left = union(self.left, index);
        let own = union(self.own, index);
        let right = union(self.right, index);
        array::from_fn(|lane| {
            let rightward = (own[lane] << cols) | (left[lane] >> (64 - cols));
            let leftward = (own[lane] >> cols) | (right[lane] << (64 - cols));
            rightward | leftward
        })
    }
}

/// The cells of the vector `index` that are in any of the views.
#[inline(always)]
fn union<const N: usize>(views: [View<'_>; N], index: usize) -> Vector {
    let mut all = vector::EMPTY;
    for view in views {
        all = vector::or(all, vector::load(&view[index]));
    }
    all
}
