//! One level of BFS on bitmaps, in which a step is a shift. Bit 0 is the leftmost cell, so `<<` steps
//! to the right.
//!
//! ```text
//!   frontier         0001000100
//!   stepped left     0010001000
//!   stepped right    0000100010
//!   unvisited        0110001011
//!   next frontier    0010001010     (left | right) & unvisited
//! ```

use std::array;

/// The compiler turns each operation on such an array into one vector instruction.
type Vector = [u64; 4];
pub const VECTOR_BYTES: usize = size_of::<Vector>();
type Bytes = [u8; VECTOR_BYTES];

/// The steps of a maze, in three lists: the steps that stay in their column, those that go 1 column
/// left or right, and those that go 2. Each number is a step's vertical part, as an offset in bytes.
/// With rows of 5 bytes, the four straight steps are `Shifts([-5, 5], [0], [])`.
///
/// Every step's opposite must be in the set too. The lists' lengths are constants, so that the
/// compiler unrolls the loops over them.
#[derive(Clone, Copy)]
pub struct Shifts<const SAME: usize, const ONE: usize, const TWO: usize>(
    pub [isize; SAME],
    pub [isize; ONE],
    pub [isize; TWO],
);

/// Writes the next frontier, takes it out of `unvisited`, and returns whether it has any cells.
/// All three slices cover the same cells, but `frontier` also has a margin at each end.
#[inline(always)]
pub fn advance<const SAME: usize, const ONE: usize, const TWO: usize>(
    Shifts(same_column, one_column, two_columns): Shifts<SAME, ONE, TWO>,
    frontier: &[u8],
    unvisited: &mut [u8],
    next: &mut [u8],
) -> bool {
    let count = next.len() / VECTOR_BYTES;
    let frontier = Frontier { bytes: frontier, margin: (frontier.len() - next.len()) / 2, count };
    let same_column = frontier.moved(same_column, 0);
    let one_column = frontier.with_words_beside(one_column);
    let two_columns = frontier.with_words_beside(two_columns);
    let unvisited = &mut unvisited.as_chunks_mut().0[..count];
    let next = &mut next.as_chunks_mut().0[..count];

    let mut all_found: Vector = [0; 4];
    for index in 0..count {
        let beside = or(sideways(one_column, index, 1), sideways(two_columns, index, 2));
        let near = or(union(same_column, index), beside);
        let before = load(&unvisited[index]);
        let found: Vector = array::from_fn(|lane| before[lane] & near[lane]);
        store(array::from_fn(|lane| before[lane] & !near[lane]), &mut unvisited[index]);
        store(found, &mut next[index]);
        all_found = or(all_found, found);
        // Without this barrier, the compiler vectorises across iterations instead, which is slower.
        std::hint::black_box(());
    }
    all_found.iter().fold(0, |all, word| all | word) != 0
}

#[derive(Clone, Copy)]
struct Frontier<'a> {
    bytes: &'a [u8],
    margin: usize,
    /// The number of vectors between the margins.
    count: usize,
}

impl<'a> Frontier<'a> {
    /// For each offset, a slice of the frontier that starts `offset + extra` bytes later.
    #[inline(always)]
    fn moved<const N: usize>(self, offsets: [isize; N], extra: isize) -> [&'a [Bytes]; N] {
        let mut views: [&[Bytes]; N] = [&[]; N];
        for (view, offset) in views.iter_mut().zip(offsets) {
            let first = self.margin.wrapping_add_signed(offset + extra);
            *view = &self.bytes[first..].as_chunks().0[..self.count];
        }
        views
    }

    #[inline(always)]
    fn with_words_beside<const N: usize>(self, offsets: [isize; N]) -> [[&'a [Bytes]; N]; 3] {
        [self.moved(offsets, -8), self.moved(offsets, 0), self.moved(offsets, 8)]
    }
}

/// The cells that lie `cols` to the left or to the right of one in these bitmaps. The bits that a
/// shift pushes out of one word go into the word beside it.
#[inline(always)]
fn sideways<const N: usize>(
    [left, own, right]: [[&[Bytes]; N]; 3],
    index: usize,
    cols: u32,
) -> Vector {
    let (left, own, right) = (union(left, index), union(own, index), union(right, index));
    array::from_fn(|lane| {
        let rightward = (own[lane] << cols) | (left[lane] >> (64 - cols));
        let leftward = (own[lane] >> cols) | (right[lane] << (64 - cols));
        rightward | leftward
    })
}

#[inline(always)]
fn union<const N: usize>(bitmaps: [&[Bytes]; N], index: usize) -> Vector {
    let mut all = [0; 4];
    for bitmap in bitmaps {
        all = or(all, load(&bitmap[index]));
    }
    all
}

#[inline(always)]
fn or(one: Vector, other: Vector) -> Vector {
    array::from_fn(|lane| one[lane] | other[lane])
}

#[inline(always)]
fn load(bytes: &Bytes) -> Vector {
    array::from_fn(|lane| u64::from_le_bytes(bytes.as_chunks().0[lane]))
}

#[inline(always)]
fn store(vector: Vector, bytes: &mut Bytes) {
    for (bytes, word) in bytes.as_chunks_mut().0.iter_mut().zip(vector) {
        *bytes = word.to_le_bytes();
    }
}
