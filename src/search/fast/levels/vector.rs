//! 256 cells at once, in safe Rust: the compiler turns each operation on an array of four words
//! into one vector instruction. A word of the array is called a lane.

use std::array;

pub type Vector = [u64; 4];
pub const EMPTY: Vector = [0; 4];
pub const WORD_BYTES: usize = size_of::<u64>();
pub const VECTOR_BYTES: usize = size_of::<Vector>();
/// A vector as it lies in a bitmap, where it may begin at any byte.
pub type Bytes = [u8; VECTOR_BYTES];

/// The first `count` vectors of a bitmap.
#[inline(always)]
pub fn first(bitmap: &[u8], count: usize) -> &[Bytes] {
    let (vectors, _rest) = bitmap.as_chunks();
    &vectors[..count]
}

#[inline(always)]
pub fn first_mut(bitmap: &mut [u8], count: usize) -> &mut [Bytes] {
    let (vectors, _rest) = bitmap.as_chunks_mut();
    &mut vectors[..count]
}

#[inline(always)]
pub fn load(bytes: &Bytes) -> Vector {
    let (words, _rest) = bytes.as_chunks();
    array::from_fn(|lane| u64::from_le_bytes(words[lane]))
}

#[inline(always)]
pub fn store(vector: Vector, bytes: &mut Bytes) {
    let (words, _rest) = bytes.as_chunks_mut();
    for (word, lane) in words.iter_mut().zip(vector) {
        *word = lane.to_le_bytes();
    }
}

#[inline(always)]
pub fn or(one: Vector, other: Vector) -> Vector {
    array::from_fn(|lane| one[lane] | other[lane])
}

#[inline(always)]
pub fn and(one: Vector, other: Vector) -> Vector {
    array::from_fn(|lane| one[lane] & other[lane])
}

#[inline(always)]
pub fn without(cells: Vector, removed: Vector) -> Vector {
    array::from_fn(|lane| cells[lane] & !removed[lane])
}

#[inline(always)]
pub fn has_cells(vector: Vector) -> bool {
    (vector[0] | vector[1] | vector[2] | vector[3]) != 0
}
