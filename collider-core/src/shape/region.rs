//! Areas of one colour in a drawing.

use super::record::RegionRecord;
use super::{Outlines, Parts, Sprite, iterate_records};
use crate::query::PartTable;

/// The colour of a [`Region`]. White is empty space, so it has no variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Color {
    /// Dark grey or black.
    Black,
    /// Mostly red, which takes in orange and brown.
    Red,
    /// Mostly green.
    Green,
    /// Mostly blue.
    Blue,
}

impl Color {
    /// By discriminant.
    pub(crate) const ALL: [Self; 4] = [Self::Black, Self::Red, Self::Green, Self::Blue];

    /// The name in lower case, as in the command's JSON.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Black => "black",
            Self::Red => "red",
            Self::Green => "green",
            Self::Blue => "blue",
        }
    }
}

/// An iterator over the regions of a drawing.
#[derive(Clone)]
pub struct Regions<'a> {
    pub(crate) words: &'a [u32],
    pub(crate) records: &'a [RegionRecord],
}

impl<'a> Regions<'a> {
    fn view(&self, record: &'a RegionRecord) -> Region<'a> {
        Region { words: self.words, record }
    }
}

iterate_records!(Regions, Region<'a>);

/// Side-connected pixels of one colour. Neighbouring regions may overlap within the tolerance.
#[derive(Clone, Copy)]
pub struct Region<'a> {
    words: &'a [u32],
    record: &'a RegionRecord,
}

impl<'a> Region<'a> {
    /// The colour of its pixels.
    #[must_use]
    pub const fn color(self) -> Color {
        Color::ALL[self.record.color as usize]
    }

    /// How many pixels have that colour, before `dilate` and `fill_holes`.
    #[must_use]
    pub const fn pixels(self) -> u32 {
        self.record.pixels
    }

    /// The region as convex polygons that do not overlap.
    #[must_use]
    pub const fn parts(self) -> Parts<'a> {
        Parts { words: self.words, records: self.record.parts.read(self.words) }
    }

    pub(crate) const fn y_up(self) -> bool {
        Sprite::new(self.words, "").y_up()
    }

    pub(crate) const fn part_table(self) -> PartTable<'a> {
        let Parts { words, records } = self.parts();
        PartTable { words, records, tree: self.record.tree.read(words) }
    }

    /// The region as polygons with holes.
    #[must_use]
    pub const fn outlines(self) -> Outlines<'a> {
        Outlines { words: self.words, records: self.record.outlines.read(self.words) }
    }
}

impl core::fmt::Debug for Region<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Region")
            .field("color", &self.color())
            .field("pixels", &self.pixels())
            .finish_non_exhaustive()
    }
}
