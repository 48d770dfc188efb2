//! Connected components, by union-find over the runs of each row.

use alloc::vec::Vec;
use core::ops::Range;

use crate::model::bitmap::Bitmap;

/// A stretch of one row whose pixels are all of one class.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    y: u32,
    start: u32,
    end: u32,
    class: u8,
}

impl Run {
    pub(crate) fn new(y: usize, columns: Range<usize>, class: u8) -> Self {
        Self { y: y as u32, start: columns.start as u32, end: columns.end as u32, class }
    }

    pub(crate) fn y(self) -> usize {
        self.y as usize
    }

    pub(crate) fn columns(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// Where two pixels must meet to be connected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Touch {
    Side,
    SideOrCorner,
}

/// The connected groups of pixels of one class, in reading order of their first pixels.
#[derive(Debug)]
pub struct Components {
    /// Each component's runs together, in reading order.
    runs: Vec<Run>,
    /// Where each component's runs start, and then where the last one's end.
    starts: Vec<usize>,
}

impl Components {
    /// The side-connected components of a picture with a byte for each pixel, `width` to a row.
    /// Class 0 is empty space.
    #[must_use]
    pub fn of_classes(classes: &[u8], width: usize) -> Self {
        Self::of_runs(&class_runs(classes, width), Touch::Side)
    }

    /// `runs` are in reading order, and two of one class in one row do not touch.
    pub(crate) fn of_runs(runs: &[Run], touch: Touch) -> Self {
        // A parent comes before its child, so one pass turns parents into component numbers.
        let mut labels = link(runs, touch);
        let mut starts = Vec::new();
        for index in 0..runs.len() {
            if labels[index] == index {
                labels[index] = starts.len();
                starts.push(0);
            } else {
                labels[index] = labels[labels[index]];
            }
            starts[labels[index]] += 1;
        }

        // A counting sort: each count becomes an end, and falls to the start as runs are placed.
        starts.push(0);
        for label in 1..starts.len() {
            starts[label] += starts[label - 1];
        }
        let mut grouped = runs.to_vec();
        for (run, &label) in runs.iter().zip(&labels).rev() {
            starts[label] -= 1;
            grouped[starts[label]] = *run;
        }
        Self { runs: grouped, starts }
    }

    /// Every component, however small.
    pub fn iter(&self) -> impl Iterator<Item = Component<'_>> {
        (0..self.count()).map(|index| self.get(index))
    }

    pub(crate) fn count(&self) -> usize {
        self.starts.len() - 1
    }

    pub(crate) fn get(&self, index: usize) -> Component<'_> {
        Component { runs: &self.runs[self.starts[index]..self.starts[index + 1]] }
    }
}

/// One connected group of pixels.
#[derive(Clone, Copy, Debug)]
pub struct Component<'a> {
    runs: &'a [Run],
}

impl<'a> Component<'a> {
    /// The class of its pixels.
    #[must_use]
    pub fn class(self) -> u8 {
        self.runs[0].class
    }

    /// How many pixels it has.
    #[must_use]
    pub fn pixels(self) -> usize {
        self.runs.iter().map(|run| (run.end - run.start) as usize).sum()
    }

    /// The columns of its box.
    #[must_use]
    pub fn columns(self) -> Range<usize> {
        let widen = |all: Range<usize>, run: &Run| {
            all.start.min(run.start as usize)..all.end.max(run.end as usize)
        };
        self.runs.iter().fold(self.runs[0].columns(), widen)
    }

    /// The rows of its box.
    #[must_use]
    pub fn rows(self) -> Range<usize> {
        self.runs[0].y()..self.runs[self.runs.len() - 1].y() + 1
    }

    /// Its pixels in reading order, as rows and stretches of columns.
    pub fn runs(self) -> impl Iterator<Item = (usize, Range<usize>)> + 'a {
        self.runs.iter().map(|run| (run.y(), run.columns()))
    }

    /// Whether the pixel at (`x`, `y`) of the picture is one of its own.
    #[must_use]
    pub fn contains(self, x: usize, y: usize) -> bool {
        let next = self.runs.partition_point(|run| (run.y(), run.end as usize) <= (y, x));
        self.runs.get(next).is_some_and(|run| run.y() == y && run.columns().contains(&x))
    }

    /// Its pixels, cropped to its box.
    pub(crate) fn bitmap(self) -> Bitmap {
        let (columns, rows) = (self.columns(), self.rows());
        let mut bitmap = Bitmap::new(columns.len(), rows.len());
        for (y, run) in self.runs() {
            bitmap.fill(y - rows.start, run.start - columns.start..run.end - columns.start);
        }
        bitmap
    }
}

/// The runs of every class but 0, in reading order.
pub(crate) fn class_runs(classes: &[u8], width: usize) -> Vec<Run> {
    let mut runs = Vec::new();
    for (y, row) in classes.chunks_exact(width.max(1)).enumerate() {
        let mut x = 0;
        while x < width {
            let (start, class) = (x, row[x]);
            while x < width && row[x] == class {
                x += 1;
            }
            if class != 0 {
                runs.push(Run::new(y, start..x, class));
            }
        }
    }
    runs
}

/// Each run's parent, in a forest whose roots are the first runs of the components.
fn link(runs: &[Run], touch: Touch) -> Vec<usize> {
    let reach = u32::from(touch == Touch::SideOrCorner);
    let mut parents: Vec<usize> = (0..runs.len()).collect();
    let mut first_above = 0;
    for (index, run) in runs.iter().enumerate() {
        let is_behind = |other: &Run| {
            other.y + 1 < run.y || (other.y + 1 == run.y && other.end + reach <= run.start)
        };
        while is_behind(&runs[first_above]) {
            first_above += 1;
        }
        let mut above = first_above;
        while runs[above].y < run.y && runs[above].start < run.end + reach {
            if runs[above].class == run.class {
                let (a, b) = (root(&mut parents, above), root(&mut parents, index));
                parents[a.max(b)] = a.min(b);
            }
            above += 1;
        }
    }
    parents
}

/// Follows `parents` to the end, and shortens the way for next time.
pub(crate) fn root(parents: &mut [usize], mut index: usize) -> usize {
    while parents[index] != index {
        parents[index] = parents[parents[index]];
        index = parents[index];
    }
    index
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::generate::samples::{flood, seeded};

    proptest! {
        #![proptest_config(seeded(128))]

        #[test]
        fn components_are_those_of_a_flood_fill(
            classes in prop::collection::vec(0..3_u8, 72),
            width in prop::sample::select(&[1, 2, 8, 9, 36, 72][..]),
            corners: bool,
        ) {
            let height = classes.len() / width;
            let class = |x: usize, y: usize| classes[y * width + x];
            let touch = if corners { Touch::SideOrCorner } else { Touch::Side };
            let found = Components::of_runs(&class_runs(&classes, width), touch);
            let expected = flood(width, height, corners, class);

            prop_assert_eq!(found.count(), expected.len());
            for (component, pixels) in found.iter().zip(expected) {
                prop_assert_eq!(component.class(), class(pixels[0].0, pixels[0].1));
                prop_assert_eq!(component.pixels(), pixels.len());
                prop_assert_eq!(
                    Bitmap::from_fn(width, height, |x, y| component.contains(x, y)),
                    Bitmap::from_fn(width, height, |x, y| pixels.contains(&(x, y)))
                );
            }
        }
    }

    #[test]
    fn a_picture_with_no_pixels_has_no_components() {
        assert_eq!(Components::of_classes(&[], 0).count(), 0);
    }
}
