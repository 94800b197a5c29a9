//! The inputs are the numbers from 1 up, and the program prints the number that it is given.
//! The clock is wound by the source, so no test waits or depends on the machine.

use super::*;
use crate::judge::{Oracle, Run, Solution};
use crate::stress::source::{Source, Turn};
use crate::stress::{Summary, Tester, Trial, hunt_within};
use crate::support::error::Result;
use crate::testing::problem;
use std::cell::Cell;

struct Numbers<'a> {
    made: &'a Cell<usize>,
    wanted: usize,
    /// Larger numbers are left out, like the inputs of a generator that repeats itself.
    last_new: usize,
}

impl Source for Numbers<'_> {
    fn next_trial(&mut self) -> Result<Option<Trial>> {
        unreachable!("the runner takes turns")
    }

    fn next_turn(&mut self) -> Result<Turn> {
        let number = self.made.get() + 1;
        if number > self.wanted {
            return Ok(Turn::End);
        }
        self.made.set(number);
        if number > self.last_new {
            return Ok(Turn::LeftOut);
        }
        let expected = format!("{number}\n");
        let input = expected.clone().into_bytes();
        Ok(Turn::Input(Trial { input, expected, seed: Some(number as u64), ..Trial::default() }))
    }

    fn avoid_larger_than(&mut self, _: &Trial) {}

    fn preview(&self) -> Box<dyn Source + '_> {
        unreachable!("the runner does not look ahead")
    }
}

struct Echo {
    wrong_on: Option<usize>,
}

impl Solution for Echo {
    fn run(&self, input: &[u8], _: usize) -> Result<Run> {
        let number: usize = str::from_utf8(input).unwrap().trim().parse().unwrap();
        let answer = if self.wrong_on == Some(number) { 0 } else { number };
        Ok(Run::in_process(Duration::MAX, || Ok(format!("{answer}\n"))))
    }
}

#[derive(Default)]
struct Search {
    cases: Option<usize>,
    millis_per_input: u64,
    wrong_on: Option<usize>,
    last_new: Option<usize>,
}

impl Search {
    /// Also returns how many turns the source had.
    fn run(&self) -> (Summary, usize) {
        let made = &Cell::new(0);
        let clock = || Duration::from_millis(made.get() as u64 * self.millis_per_input);
        let budget = self.cases.map_or(Budget::Timed(&clock), Budget::Fixed);
        let last_new = self.last_new.unwrap_or(usize::MAX);
        let mut inputs = Numbers { made, wanted: budget.most(), last_new };
        let problem = &problem("sides = 1..12");
        let program = &Echo { wrong_on: self.wrong_on };
        let oracle = Oracle::new(problem, None, None);
        let tester = Tester { problem, program, oracle, show_progress: &drop };
        let (summary, _) = hunt_within(budget, &tester, &mut inputs).unwrap();
        (summary, made.get())
    }
}

#[test]
fn a_pass_gets_500_inputs_and_up_to_5000_within_ten_seconds() {
    for (millis_per_input, expected) in [(1000, 500), (20, 500), (10, 1000), (1, 5000)] {
        let (summary, _) = Search { millis_per_input, ..Search::default() }.run();
        assert_eq!(summary.tried, expected);
    }
}

#[test]
fn a_fixed_number_ignores_the_clock() {
    for (cases, millis_per_input) in [(7, 0), (600, 1000)] {
        let (summary, _) =
            Search { cases: Some(cases), millis_per_input, ..Search::default() }.run();
        assert_eq!((summary.tried, summary.cases_to_repeat), (cases, None));
    }
}

#[test]
fn the_clock_also_stops_a_generator_that_repeats_itself() {
    let search = Search { millis_per_input: 10, last_new: Some(3), ..Search::default() };
    let (summary, turns) = search.run();
    assert_eq!((summary.tried, turns), (3, 1000));
}

#[test]
fn after_an_early_failure_no_spare_time_is_used() {
    for millis_per_input in [0, 1000] {
        let search = Search { millis_per_input, wrong_on: Some(500), ..Search::default() };
        let (summary, turns) = search.run();
        assert_eq!((summary.found_on, turns, summary.cases_to_repeat), (500, 500, None));
    }
}

#[test]
fn a_late_failure_says_which_number_of_cases_repeats_it() {
    let fast = Search { wrong_on: Some(812), ..Search::default() };
    let (found, turns) = fast.run();
    assert_eq!((found.found_on, found.cases_to_repeat), (812, Some(turns)));
    assert!(turns < 820, "the search ends at the failure");

    let slow = Search { millis_per_input: 1000, ..fast };
    assert!(slow.run().0.counterexample.is_none());
    let (repeated, _) = Search { cases: found.cases_to_repeat, ..slow }.run();
    assert_eq!((repeated.found_on, repeated.tried), (812, found.tried));
}
