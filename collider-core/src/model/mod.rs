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

use alloc::vec::Vec;

use crate::Color;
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

/// The shapes of one silhouette. What is `None` was not asked for.
pub(crate) struct ShapesBuf {
    pub placement: Placement,
    pub hull: Vec<[f64; 2]>,
    pub parts: Option<Vec<PartBuf>>,
    /// How far the parts may stray from the silhouette.
    pub tolerance: f64,
    pub outlines: Option<Vec<OutlineBuf>>,
    pub mask: Option<Bitmap>,
}

impl ShapesBuf {
    pub(crate) fn of_hull(hull: Vec<[f64; 2]>, placement: Placement) -> Self {
        Self { placement, hull, parts: None, tolerance: 0.0, outlines: None, mask: None }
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
    pub name: Option<&'a str>,
    pub milliseconds: Option<u32>,
    pub regions: Option<Vec<RegionBuf>>,
}
