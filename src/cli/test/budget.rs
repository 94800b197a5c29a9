//! Decides which right outputs the checked build gets. It is too slow for many large inputs.

/// An input of up to this many bytes, such as a maze of 200 by 200, is always checked.
const SMALL_INPUT: usize = 100_000;
/// Larger ones are checked until they add up to this: three mazes of 1000 by 1000.
const LARGE_INPUTS_IN_ALL: usize = 3_000_000;

#[derive(Default)]
pub struct CheckedBudget {
    bytes_spent: usize,
    /// How many inputs were not admitted.
    pub left_out: usize,
}

impl CheckedBudget {
    /// Whether the checked build is to run on this input. A large one is charged to the budget.
    pub fn admit(&mut self, input: &[u8]) -> bool {
        if input.len() <= SMALL_INPUT {
            return true;
        }
        if self.bytes_spent >= LARGE_INPUTS_IN_ALL {
            self.left_out += 1;
            return false;
        }
        self.bytes_spent += input.len();
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_input_is_checked_even_when_the_large_ones_have_spent_it_all() {
        let mut budget = CheckedBudget::default();
        assert!(budget.admit(&vec![b'.'; 2 * LARGE_INPUTS_IN_ALL]));
        assert!(!budget.admit(&vec![b'.'; SMALL_INPUT + 1]));
        assert!(budget.admit(&vec![b'.'; SMALL_INPUT]));
        assert_eq!(budget.left_out, 1);
    }
}
