//! Owned, plain shapes: what every algorithm makes, and all that is ever packed.
//!
//! ```text
//! generate → model → validate → pack
//! ```
//!
//! The model is in pixels, with y down. A ring is its vertices, without the first repeated; its area is positive, or
//! negative in a hole. Only packing applies a [`Placement`]. Each type has the name of its view in `shape`, plus `Buf`.

pub(crate) mod bitmap;
mod pack;
mod placement;
pub(crate) mod validate;
mod writer;

use alloc::{vec, vec::Vec};

use crate::Color;
pub(crate) use crate::shape::FittedKind;
use bitmap::Bitmap;
pub use pack::SpriteBuf;
pub(crate) use pack::SpritePacker;
pub(crate) use placement::Placement;
pub(crate) use writer::Writer;

/// A convex part.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PartBuf {
    pub vertices: Vec<[f64; 2]>,
}

impl PartBuf {
    pub(crate) fn polygon(vertices: Vec<[f64; 2]>) -> Self {
        Self { vertices }
    }
}

/// One polygon with its holes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OutlineBuf {
    pub outer: Vec<[f64; 2]>,
    pub holes: Vec<Vec<[f64; 2]>>,
}

/// A circle, capsule or box: the points within `radius` of the polygon, segment or point that its vertices make.
pub(crate) struct FittedBuf {
    pub kind: FittedKind,
    /// None in an empty frame.
    pub vertices: Vec<[f64; 2]>,
    pub radius: f64,
}

impl FittedBuf {
    pub(crate) fn empty(kind: FittedKind) -> Self {
        Self { kind, vertices: Vec::new(), radius: 0.0 }
    }

    pub(crate) fn round(kind: FittedKind, [a, b]: [[f64; 2]; 2], radius: f64) -> Self {
        Self { kind, vertices: if a == b { vec![a] } else { vec![a, b] }, radius }
    }

    pub(crate) fn rectangle([left, top, right, bottom]: [f64; 4]) -> Self {
        let vertices = vec![[left, top], [right, top], [right, bottom], [left, bottom]];
        Self { kind: FittedKind::Box, vertices, radius: 0.0 }
    }
}

/// A named box on one frame.
#[derive(Clone, Copy, Debug)]
pub struct SliceBuf<'a> {
    /// What the artist called it.
    pub name: &'a str,
    /// Its top left and its bottom right.
    pub corners: [[f64; 2]; 2],
    /// The point that the artist marked, if any.
    pub pivot: Option<[f64; 2]>,
}

impl SliceBuf<'_> {
    pub(crate) fn stretched(self, [across, down]: [f64; 2]) -> Self {
        let moved = |[x, y]: [f64; 2]| [x * across, y * down];
        Self { corners: self.corners.map(moved), pivot: self.pivot.map(moved), ..self }
    }
}

/// The shapes of one silhouette. What is `None` was not asked for.
pub(crate) struct ShapesBuf {
    pub placement: Placement,
    pub hull: Vec<[f64; 2]>,
    pub parts: Option<Vec<PartBuf>>,
    /// How far the parts may stray from the silhouette.
    pub tolerance: f64,
    pub outlines: Option<Vec<OutlineBuf>>,
    pub mask: Option<Bitmap>,
    pub fitted: Vec<FittedBuf>,
    /// Whether the first of `fitted` is the shape itself, and the others only come near it.
    pub fitted_is_exact: bool,
}

impl ShapesBuf {
    pub(crate) fn of_hull(hull: Vec<[f64; 2]>, placement: Placement) -> Self {
        Self {
            placement,
            hull,
            parts: None,
            tolerance: 0.0,
            outlines: None,
            mask: None,
            fitted: Vec::new(),
            fitted_is_exact: false,
        }
    }
}

/// An area of one colour.
pub(crate) struct RegionBuf {
    pub placement: Placement,
    pub color: Color,
    pub pixels: u32,
    pub parts: Vec<PartBuf>,
    pub outlines: Vec<OutlineBuf>,
}

/// All of a frame but its [`ShapesBuf`], which combined frames share.
pub(crate) struct FrameBuf<'a> {
    pub placement: Placement,
    /// The picture's width and height.
    pub size: [usize; 2],
    pub cell: Option<crate::Rect>,
    pub name: Option<&'a str>,
    pub milliseconds: Option<u32>,
    pub regions: Option<Vec<RegionBuf>>,
    pub slices: Option<Vec<SliceBuf<'a>>>,
}
