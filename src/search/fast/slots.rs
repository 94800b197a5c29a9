//! Lists that are filled without a branch.
//!
//! Among scattered walls the processor cannot predict `if is_open { list.push(cell) }`, and each
//! wrong prediction costs as much as several cells. A branchless loop writes to the list's next
//! slot and only then decides whether to count it. So the slots must exist beforehand, and the loop
//! keeps the count itself.

/// Lengthens `slots` to at least `length`. It never shortens them, so they are filled only once.
#[inline(always)]
pub fn ensure<T: Clone + Default>(slots: &mut Vec<T>, length: usize) {
    if slots.len() < length {
        slots.resize(length, T::default());
    }
}

/// Adds `item` to the list in the first `count` slots, if it `is_wanted`. An unwanted item is
/// written too, but is not counted, so the next item overwrites it.
#[inline(always)]
pub fn push_if<T>(is_wanted: bool, item: T, slots: &mut [T], count: &mut usize) {
    slots[*count] = item;
    // This adds 1 for true and 0 for false. An `if` could become a branch.
    *count += usize::from(is_wanted);
}
