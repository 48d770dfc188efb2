//! The options' values that are words.

use alloc::string::{String, ToString};
use alloc::{vec, vec::Vec};

use super::about::About;
use super::value::{Kind, OptionValue, Value};

/// Declares enums in which each variant is typed as a word.
macro_rules! words {
    ($($(#[$meta:meta])* pub enum $name:ident { $($(#[$doc:meta])* $variant:ident = $word:literal,)* })*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$doc])* $variant,)*
        }

        #[doc(hidden)]
        impl OptionValue for $name {
            const WORDS: &'static [&'static str] = &[$($word),*];

            fn read(value: Value<'_>, _: &About) -> Result<Self, String> {
                Ok([$(Self::$variant),*][value.position(Self::WORDS)?])
            }

            fn items(&self) -> Vec<String> {
                vec![Self::WORDS[*self as usize].into()]
            }
        }
    )*};
}

words! {
    /// A kind of collider.
    pub enum Shape {
        /// One convex polygon: [`Frame::hull`](crate::Frame::hull).
        Hull = "hull",
        /// A few convex polygons: [`Frame::parts`](crate::Frame::parts).
        Parts = "parts",
        /// Polygons with holes: [`Frame::outlines`](crate::Frame::outlines).
        Outline = "outline",
        /// A bit for each pixel: [`Frame::mask`](crate::Frame::mask).
        Mask = "mask",
        /// Parts and outlines for each patch of colour: [`Frame::regions`](crate::Frame::regions).
        Regions = "regions",
        /// One circle: [`Frame::circle`](crate::Frame::circle).
        Circle = "circle",
        /// One level or upright capsule: [`Frame::capsule`](crate::Frame::capsule).
        Capsule = "capsule",
        /// One box along the axes: [`Frame::rect`](crate::Frame::rect).
        Box = "box",
        /// Aseprite's slices: [`Frame::slices`](crate::Frame::slices).
        Slices = "slices",
    }

    /// What makes a pixel solid.
    pub enum Solid {
        /// Alpha at or above the threshold.
        Alpha = "alpha",
        /// Any colour but white paper.
        Ink = "ink",
        /// Brightness over black at or above the threshold, as in a white-on-black mask.
        Light = "light",
    }

    /// Which way a hull errs when it loses a vertex, and what a circle, capsule or box is fitted to.
    pub enum Fit {
        /// Cuts corners off, so it stays inside the exact hull. A fitted shape is the best match by area.
        Inner = "inner",
        /// Extends edges until they meet, so it holds every solid pixel and may leave the frame. A fitted shape is
        /// the least that holds them all.
        Outer = "outer",
    }

    /// How the frames of a sprite become one steady shape. An empty frame has no vote, but gets the result.
    pub enum Combine {
        /// Each frame keeps its own shapes.
        None = "none",
        /// Whatever is solid in any frame.
        Union = "union",
        /// Whatever is solid in every frame.
        Intersection = "intersection",
        /// Whatever is solid in at least half of the frames.
        Majority = "majority",
    }

    /// How hard to search for fewer parts. Both keep every guarantee.
    pub enum Effort {
        /// Two rounds of search.
        Quick = "quick",
        /// A hundred rounds or more. They are counted, not timed, so every machine gets the same parts.
        Thorough = "thorough",
    }

    /// How a drawing was lit.
    pub enum Lighting {
        /// Evenly, as in a scan or a painted file.
        Flat = "flat",
        /// Unevenly: shadow, glare and tint are taken out first.
        Photo = "photo",
    }
}

/// The point of a frame that becomes (0, 0).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Origin {
    /// The middle of the picture.
    Center,
    /// The picture's top left corner.
    TopLeft,
    /// The pivot that the file gives the frame, or else the middle.
    Pivot,
    /// Fractions of the width and the height from the top left corner: `Point(0.5, 1.0)` is between the feet.
    Point(f64, f64),
}

const NAMED_ORIGINS: [Origin; 3] = [Origin::Center, Origin::TopLeft, Origin::Pivot];

#[doc(hidden)]
impl OptionValue for Origin {
    const KIND: Kind = Kind::Pair;
    const WORDS: &'static [&'static str] = &["center", "top_left", "pivot"];

    fn read(value: Value<'_>, about: &About) -> Result<Self, String> {
        if let Ok(&[x, y]) = value.each(about).as_deref() {
            return Ok(Self::Point(x, y));
        }
        value.position(Self::WORDS).map(|index| NAMED_ORIGINS[index]).map_err(|_| {
            value.must_be("center, top_left, pivot, or two fractions of the frame such as 0.5, 1")
        })
    }

    fn items(&self) -> Vec<String> {
        match NAMED_ORIGINS.iter().position(|named| named == self) {
            Some(index) => vec![Self::WORDS[index].into()],
            None => self.numbers().iter().map(f64::to_string).collect(),
        }
    }

    fn numbers(&self) -> Vec<f64> {
        if let Self::Point(x, y) = *self { vec![x, y] } else { Vec::new() }
    }
}
