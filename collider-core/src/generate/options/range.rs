//! Keeps an option's numbers within the range of its row.

use alloc::{format, string::String};
use core::ops::RangeInclusive;

use super::Origin;

/// The value of an option that has a range.
pub trait Bounded {
    /// Refuses the first number in it that is out of range. `name` is the option's.
    fn check(&self, name: &str, range: &RangeInclusive<f64>) -> Result<(), String>;
}

impl Bounded for f64 {
    fn check(&self, name: &str, range: &RangeInclusive<f64>) -> Result<(), String> {
        if range.contains(self) {
            return Ok(());
        }
        Err(format!("{name} must be from {} to {}, not {self}", range.start(), range.end()))
    }
}

impl Bounded for usize {
    fn check(&self, name: &str, range: &RangeInclusive<f64>) -> Result<(), String> {
        (*self as f64).check(name, range)
    }
}

impl Bounded for u32 {
    fn check(&self, name: &str, range: &RangeInclusive<f64>) -> Result<(), String> {
        f64::from(*self).check(name, range)
    }
}

impl<T: Bounded> Bounded for Option<T> {
    fn check(&self, name: &str, range: &RangeInclusive<f64>) -> Result<(), String> {
        self.as_ref().map_or(Ok(()), |value| value.check(name, range))
    }
}

impl Bounded for Origin {
    fn check(&self, name: &str, range: &RangeInclusive<f64>) -> Result<(), String> {
        let Self::Point(x, y) = self else { return Ok(()) };
        let hint = ". It counts in fractions of the frame, so the centre is 0.5, 0.5";
        x.check(name, range).and(y.check(name, range)).map_err(|why| why + hint)
    }
}
