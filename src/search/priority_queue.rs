//! A priority queue for Dijkstra's algorithm, in which no cost is ever below the last one popped.
//!
//! A binary heap would do. But on a grid thousands of items have the same cost, so it is quicker
//! to keep a list for each cost. Most moves cost 1, so the two cheapest lists are kept at hand.

use std::collections::{BTreeMap, VecDeque};
use std::mem::swap;

pub struct CheapestFirst<T> {
    cost: u64,
    at_cost: VecDeque<T>,
    at_one_more: VecDeque<T>,
    costlier: BTreeMap<u64, Vec<T>>,
}

impl<T> CheapestFirst<T> {
    pub fn new() -> Self {
        CheapestFirst {
            cost: 0,
            at_cost: VecDeque::new(),
            at_one_more: VecDeque::new(),
            costlier: BTreeMap::new(),
        }
    }

    #[inline(always)]
    pub fn push(&mut self, cost: u64, item: T) {
        match cost - self.cost {
            0 => self.at_cost.push_back(item),
            1 => self.at_one_more.push_back(item),
            _ => self.costlier.entry(cost).or_default().push(item),
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        if self.at_cost.is_empty() {
            let has_one_more = !self.at_one_more.is_empty();
            self.cost = if has_one_more { self.cost + 1 } else { *self.costlier.keys().next()? };
            swap(&mut self.at_cost, &mut self.at_one_more);
            self.at_cost.extend(self.costlier.remove(&self.cost).unwrap_or_default());
        }
        self.at_cost.pop_front()
    }
}
