//! The part of the bitmap that a wave may use, and how a visit is recorded in it.

use super::masks::WordMask;
use crate::grid::Grid;
use std::ops::Range;

pub struct Area<'a> {
    pub words: &'a mut [u64],
    /// The index of `words[0]` in the whole bitmap.
    pub first_word: usize,
    /// The words that the wave may visit; it looks one row beyond them.
    pub bounds: Range<u32>,
    /// Empty, unless a route is wanted. Then a visit sets the cell's bit here.
    pub visited: &'a mut [u64],
    /// Whether a visit leaves the cell's bit set in `words`. See `route.rs`.
    pub keeps_open: bool,
}

impl Area<'_> {
    pub fn new(words: &mut [u64], first_word: usize, bounds: Range<u32>) -> Area<'_> {
        Area { words, first_word, bounds, visited: &mut [], keeps_open: false }
    }

    pub fn whole(grid: &mut Grid) -> Area<'_> {
        Area::new(grid.words_mut(), 0, 0..u32::MAX)
    }

    /// The same area as a local value, whose fields the compiler can keep in registers.
    #[inline(always)]
    pub fn reborrow(&mut self) -> Area<'_> {
        Area {
            words: self.words,
            first_word: self.first_word,
            bounds: self.bounds.clone(),
            visited: self.visited,
            keeps_open: self.keeps_open,
        }
    }

    #[inline(always)]
    pub fn contains_all(&self, masks: &[WordMask]) -> bool {
        // With no early return, the compiler can test several masks at once.
        let mut all_inside = true;
        for mask in masks {
            all_inside &= self.bounds.contains(&mask.word);
        }
        all_inside
    }

    /// The open cells that are not visited yet, in the word with this index in the whole bitmap.
    #[inline(always)]
    pub fn unvisited(&self, word: usize) -> u64 {
        self.words[word - self.first_word] & !self.visited.get(word).unwrap_or(&0)
    }

    #[inline(always)]
    pub fn unvisited_part(&self, mask: WordMask) -> WordMask {
        mask.with_bits(mask.bits & self.unvisited(mask.index()))
    }

    #[inline(always)]
    pub fn visit(&mut self, mask: WordMask) {
        let cleared = if self.keeps_open { 0 } else { u64::MAX };
        self.words[mask.index() - self.first_word] &= !(mask.bits & cleared);
        if let Some(visited) = self.visited.get_mut(mask.index()) {
            debug_assert!(*visited & mask.bits == 0, "a cell is visited once");
            *visited |= mask.bits;
        }
    }
}
