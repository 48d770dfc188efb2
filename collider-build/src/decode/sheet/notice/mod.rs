//! Finds the grid of a picture that has none stated.
//!
//! The pixels give each grid a chance: [`profile`] samples them, [`divisions`] lists the cells that could be, [`clues`]
//! measures those and [`odds`] weighs the measures. [`sighting`] then decides. The pixels alone only ever raise a doubt:
//! it takes the file's [`Name`] to change the cut.
//!
//! The clues are the gaps between similar drawings, and the seams and gutters between tiles.

mod clues;
mod divisions;
mod name;
mod odds;
mod profile;
mod sighting;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use name::Name;
pub use sighting::{Doubt, Sighting};

/// The cells along one side of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cells {
    pub size: usize,
    pub count: usize,
    pub margin: usize,
    pub spacing: usize,
}

/// Across, then down.
pub type Grid = [Cells; 2];

impl Cells {
    /// Cells that touch, and fill a length.
    fn filling(length: usize, size: usize) -> Self {
        Self { size, count: length / size, margin: 0, spacing: 0 }
    }

    pub fn start(self, index: usize) -> usize {
        self.margin + index * (self.size + self.spacing)
    }

    fn starts(self) -> impl Iterator<Item = usize> {
        (0..self.count).map(move |index| self.start(index))
    }

    /// One cell from the start of the first to the end of the last.
    fn merged(self) -> Self {
        Self { size: self.start(self.count) - self.spacing - self.margin, count: 1, ..self }
    }
}

fn frames([x, y]: Grid) -> usize {
    x.count * y.count
}
