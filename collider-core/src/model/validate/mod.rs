//! Says whether parts and outlines keep the guarantees, whoever made them. It shares no code with what makes them.
//!
//! [`mod@parts`] and [`mod@outlines`] check all that the shapes alone can show: that they are valid, have no slivers and are within
//! budget. Each is one sweep down the shapes in exact integers, with O(n log n) comparisons, so every bake runs them.
//! `faithful` compares the shapes with the pixels that they stand for, point by point, which only tests have time for.

#[cfg(test)]
pub(crate) mod faithful;
mod grid;
mod outlines;
mod parts;
#[cfg(test)]
pub(crate) mod plane;
#[cfg(test)]
mod tests;

use alloc::{format, string::String};
use core::fmt;

use super::{FrameBuf, ShapesBuf};
pub(crate) use outlines::outlines;
pub(crate) use parts::parts;

/// What parts must keep to, besides being convex and apart.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Promise {
    pub max_vertices: usize,
    pub max_parts: Option<usize>,
    /// In pixels.
    pub min_edge: f64,
}

impl ShapesBuf {
    pub(crate) fn validate(&self, promise: Promise) -> Result<(), Fault> {
        self.parts.as_ref().map_or(Ok(()), |all| parts(all, promise))?;
        self.outlines.as_deref().map_or(Ok(()), outlines)
    }
}

impl FrameBuf<'_> {
    pub(crate) fn validate(&self, promise: Promise) -> Result<(), Fault> {
        let Some(regions) = &self.regions else { return Ok(()) };
        regions.iter().try_for_each(|region| {
            parts(&region.parts, promise)?;
            outlines(&region.outlines)
        })
    }
}

/// What is wrong, and where.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fault {
    pub kind: FaultKind,
    /// In the shapes' own pixels.
    pub near: [f64; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FaultKind {
    /// The vertices share no grid of under 2³⁰ steps either way, whose step is a power of two.
    OffGrid,
    VertexCount,
    PartCount,
    NotConvex,
    Sliver,
    PartsOverlap,
    /// A vertex repeats the one before, or is in line with its neighbours.
    NoTurn,
    EdgesCross,
    EdgesOverlap,
    RingTouchesItself,
    /// An outline's rings touch one another in a cycle.
    InsideSplit,
    Winding,
    /// A hole is outside its outline, or something is covered twice.
    Nesting,
}

impl Fault {
    /// Where it is, as a message gives it.
    pub(crate) fn place(&self) -> String {
        let [x, y] = self.near.map(|at| libm::round(at * 100.0) / 100.0);
        format!("{x}, {y}")
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = match self.kind {
            FaultKind::OffGrid => "a vertex is off the grid",
            FaultKind::VertexCount => "a shape has too few or too many vertices",
            FaultKind::PartCount => "there are more parts than `max_parts`",
            FaultKind::Sliver => "a part is thinner than `min_edge` allows",
            FaultKind::NotConvex => "a part is not strictly convex",
            FaultKind::PartsOverlap => "two parts overlap",
            FaultKind::NoTurn => "a vertex makes no turn",
            FaultKind::EdgesCross => "two edges cross",
            FaultKind::EdgesOverlap => "two edges run along each other",
            FaultKind::RingTouchesItself => "a ring touches itself",
            FaultKind::InsideSplit => "holes cut an outline in two",
            FaultKind::Winding => "a ring runs the wrong way round",
            FaultKind::Nesting => "a ring is on the wrong side of another",
        };
        write!(f, "{what} near {}", self.place())
    }
}
