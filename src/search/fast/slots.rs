//! A branchless loop writes to a list's next slot and only then decides whether to count it. So the
//! slots must exist beforehand, and the loop keeps the count itself.

/// Lengthens `slots` to at least `length`. It never shortens them, so they are filled only once.
#[inline(always)]
pub fn ensure<T: Clone + Default>(slots: &mut Vec<T>, length: usize) {
    if slots.len() < length {
        slots.resize(length, T::default());
    }
}
