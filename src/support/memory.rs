//! Allocation that may fail.
//!
//! `Vec::push` aborts the program when memory runs out. So every list that grows with the maze uses
//! these functions or `try_reserve`, which return an error that we can report.

use crate::support::error::Result;
use crate::support::system;

pub fn filled<T: Clone>(value: T, length: usize) -> Result<Vec<T>> {
    let mut items = with_capacity(length)?;
    items.resize(length, value);
    Ok(items)
}

pub fn copied<T: Copy>(source: &[T]) -> Result<Vec<T>> {
    let mut items = with_capacity(source.len())?;
    items.extend_from_slice(source);
    Ok(items)
}

fn with_capacity<T>(length: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(length)?;
    system::prefer_large_pages(items.spare_capacity_mut());
    Ok(items)
}

#[inline(always)]
pub fn push<T>(items: &mut Vec<T>, item: T) -> Result<()> {
    if items.len() == items.capacity() {
        items.try_reserve(1)?;
    }
    items.push(item);
    Ok(())
}

/// Pads `items` to at least `length`.
#[inline(always)]
pub fn grow<T: Clone + Default>(items: &mut Vec<T>, length: usize) -> Result<()> {
    if items.len() < length {
        items.try_reserve(length - items.len())?;
        items.resize(length, T::default());
    }
    Ok(())
}

pub fn collect<T>(mut source: impl Iterator<Item = T>) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(source.size_hint().0)?;
    source.try_for_each(|item| push(&mut items, item))?;
    Ok(items)
}

/// Fails unless another megabyte is free. Call it in a loop that piles up many small allocations,
/// which do not go through this module and would abort.
pub fn check_headroom() -> Result<()> {
    // `black_box` stops the compiler from removing an allocation that nothing uses.
    std::hint::black_box(with_capacity::<u8>(1 << 20)).map(drop)
}
