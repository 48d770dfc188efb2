//! Notices a picture that is probably cut into the wrong frames. It only ever advises: the cut stays as it is.
//!
//! [`gaps`] finds sheets of drawings and [`seams`] finds tile sets, both from a [`sample`] of the pixels. What they see
//! is cached with the shapes, by content. What the file's [`name`] says is added afterwards.

mod gaps;
mod name;
mod sample;
mod seams;
#[cfg(test)]
mod tests;

use collider_core::generate::Image;
use sample::View;
use serde::{Deserialize, Serialize};

use crate::decode::sheet::layout::Layout;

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

    /// From the start of the first cell to the end of the last.
    fn span(self) -> usize {
        self.start(self.count) - self.spacing - self.margin
    }
}

/// What was seen in a picture whose frame size no option states.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sighting {
    /// One frame, or a strip of squares.
    pub read_as: Grid,
    /// The grid that the art shows.
    seen: Option<Grid>,
    /// Whether a cut of the strip parts two solid pixels, or drops one in a gap.
    cuts_solid: bool,
    /// Whether a margin or spacing is stated, which any other grid would overrule.
    is_half_stated: bool,
}

impl Sighting {
    pub fn new(image: Image<'_>, layout: &Layout, read_as: Grid) -> Self {
        let views = [0, 1].map(|axis| View { image, axis, threshold: layout.threshold.max(1) });
        let mut cuts =
            (1..read_as[0].count).map(|index| read_as[0].start(index) - read_as[0].spacing);
        let is_half_stated = layout.states_grid();
        let cuts_solid = cuts.any(|cut| views[0].joined(cut) > 0);
        // Where squares part cleanly, that they repeat in twos or threes is no reason to doubt them.
        let groups_squares =
            |[x, y]: &Grid| !cuts_solid && y.count == 1 && x.size % read_as[0].size == 0;
        let seen = if is_half_stated { None } else { grid_in(views) };
        let seen = seen.map(|grid| if groups_squares(&grid) { read_as } else { grid });
        Self { read_as, seen, cuts_solid, is_half_stated }
    }

    /// A likelier grid for the picture at this path, and why.
    pub fn doubt(&self, path: &str) -> Option<(Grid, String)> {
        let whole = self.read_as.map(|cells| Cells { size: cells.span(), count: 1, ..cells });
        let size = whole.map(|cells| cells.size);
        let named = name::grid(path, size, self.seen).filter(|_| !self.is_half_stated);
        let (grid, evidence) = match (named, self.seen) {
            (Some(grid), _) => (grid, format!("is named for {}", describe(grid))),
            (None, Some(grid)) => (grid, format!("looks like {}", describe(grid))),
            (None, None) if self.cuts_solid => (whole, "has solid pixels across a cut".into()),
            (None, None) => return None,
        };
        let frames = |grid: Grid| grid.map(|cells| (cells.count, cells.size));
        let reading = match self.read_as[0].count {
            1 => "one picture".into(),
            count => format!("a strip of {count} squares"),
        };
        (frames(grid) != frames(self.read_as))
            .then(|| (grid, format!("{evidence}, but is read as {reading}")))
    }
}

fn grid_in(views: [View<'_>; 2]) -> Option<Grid> {
    let by_gaps = gaps::find(views);
    // A tile set's few gaps are between groups of tiles, and give halves or long bands. Its seams say more.
    let are_frames =
        |[x, y]: &Grid| x.count * y.count > 2 && x.size.max(y.size) <= 3 * x.size.min(y.size);
    by_gaps.filter(are_frames).or_else(|| seams::find(views)).or(by_gaps)
}

fn describe([x, y]: Grid) -> String {
    match x.count * y.count {
        1 => "its whole size".into(),
        count => format!("{count} frames of {}x{} px", x.size, y.size),
    }
}

/// In no particular order.
fn divisors(number: usize) -> Vec<usize> {
    let (mut found, mut small) = (Vec::new(), 1);
    while small * small <= number {
        if number.is_multiple_of(small) {
            found.push(small);
            found.extend((small * small < number).then_some(number / small));
        }
        small += 1;
    }
    found
}
