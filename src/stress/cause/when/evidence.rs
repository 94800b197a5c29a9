//! The inputs that were run for one property, and whether they prove that it matters.

/// One input on which the program was run.
pub struct Sample {
    pub has_property: bool,
    pub has_failed: bool,
    /// The cells of its largest case.
    pub cells: usize,
}

#[derive(Default)]
pub struct Evidence {
    pub samples: Vec<Sample>,
}

impl Evidence {
    pub fn with_property(&self) -> usize {
        self.samples.iter().filter(|sample| sample.has_property).count()
    }

    pub fn without_property(&self) -> usize {
        self.samples.len() - self.with_property()
    }

    pub fn failures(&self) -> impl Iterator<Item = &Sample> {
        self.samples.iter().filter(|sample| sample.has_failed)
    }

    /// The probability that every failure would have the property, if the property did not matter.
    ///
    /// If 1 input in 4 has it, 5 failures all have it once in 4^5 = 1024 times. Larger inputs fail
    /// more often, so each failure is compared only with the inputs that are at least as large. If
    /// no large input is square, large failures then say nothing against "not square".
    pub fn chance(&self) -> f64 {
        self.failures().map(|failure| self.share_with_property(failure.cells)).product()
    }

    fn share_with_property(&self, fewest_cells: usize) -> f64 {
        let as_large = self.samples.iter().filter(|sample| sample.cells >= fewest_cells);
        let with_property = as_large.clone().filter(|sample| sample.has_property);
        with_property.count() as f64 / as_large.count() as f64
    }
}
