//! The options' values that are one of a few choices.

/// A kind of collider.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// One convex polygon: [`Frame::hull`](crate::Frame::hull).
    Hull,
    /// A few convex polygons: [`Frame::parts`](crate::Frame::parts).
    Parts,
    /// Polygons with holes: [`Frame::outlines`](crate::Frame::outlines).
    Outline,
    /// A bit for each pixel: [`Frame::mask`](crate::Frame::mask).
    Mask,
    /// Parts and outlines for each patch of colour: [`Frame::regions`](crate::Frame::regions).
    Regions,
    /// One circle: [`Frame::circle`](crate::Frame::circle).
    Circle,
    /// One level or upright capsule: [`Frame::capsule`](crate::Frame::capsule).
    Capsule,
    /// One box along the axes: [`Frame::rect`](crate::Frame::rect).
    Box,
    /// Aseprite's slices: [`Frame::slices`](crate::Frame::slices).
    Slices,
}

/// What makes a pixel solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solid {
    /// Alpha at or above the threshold.
    Alpha,
    /// Any colour but white paper.
    Ink,
    /// Brightness over black at or above the threshold, as in a white-on-black mask.
    Light,
}

/// Which way a hull errs when it loses a vertex, and what a circle, capsule or box is fitted to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fit {
    /// Cuts corners off, so it stays inside the exact hull. A fitted shape is the best match by area.
    Inner,
    /// Extends edges until they meet, so it holds every solid pixel and may leave the frame. A fitted shape is
    /// the least that holds them all.
    Outer,
}

/// How the frames of a sprite become one steady shape. An empty frame has no vote, but gets the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Combine {
    /// Each frame keeps its own shapes.
    None,
    /// Whatever is solid in any frame.
    Union,
    /// Whatever is solid in every frame.
    Intersection,
    /// Whatever is solid in at least half of the frames.
    Majority,
}

/// How hard to search for fewer parts. Both keep every guarantee.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// Two rounds of search.
    Quick,
    /// A hundred rounds or more. They are counted, not timed, so every machine gets the same parts.
    Thorough,
}

/// How a drawing was lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lighting {
    /// Evenly, as in a scan or a painted file.
    Flat,
    /// Unevenly: shadow, glare and tint are taken out first.
    Photo,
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
    /// The bottom middle of the solid pixels that most frames share. A `standing` shape is centred on it.
    Feet,
    /// Fractions of the width and the height from the top left corner: `Point(0.5, 1.0)` is the bottom middle.
    Point(f64, f64),
}
