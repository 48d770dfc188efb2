//! What to make, and how.

use alloc::{format, vec, vec::Vec};
use core::ops::RangeInclusive;

use super::Error;
use crate::shape::HULL_CAPACITY;

/// The greatest `tolerance` and `dilate`, in pixels.
const MAX_LENGTH: f64 = 1024.0;

/// How pixels become shapes. The names and defaults are those of the macro, the build script and the command.
///
/// Lengths are in pixels, after `scale`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// The shapes to make. The hull is always made, and adding a shape never changes another.
    pub shapes: Vec<Shape>,
    /// What makes a pixel solid. Default: alpha.
    pub solid: Solid,
    /// The least alpha that is solid. At 0 every pixel is. Default: 128.
    pub threshold: u8,
    /// The point of each frame that becomes (0, 0). Default: its centre.
    pub origin: Origin,
    /// Whether y grows upward. Default: false.
    pub y_up: bool,
    /// How many pixels make one unit of the output. Default: 1.
    pub pixels_per_unit: f64,
    /// The most vertices that a hull keeps, from 3 to 16. Default: 16.
    pub max_vertices: usize,
    /// A hull also loses each vertex whose removal costs at most this many px². Default: 0.
    pub epsilon: f64,
    /// Whether a hull shrinks or grows when it loses a vertex. Default: inner.
    pub fit: Fit,
    /// How far parts and outlines may stray from the solid pixels, either way. Default: 1.
    pub tolerance: f64,
    /// The most vertices that a part has, from 3 to 16. Default: 8, which is Box2D's limit.
    pub max_part_vertices: usize,
    /// Raises the tolerance of a frame or region until it has at most this many parts. Default: none.
    pub max_parts: Option<usize>,
    /// A part's vertices are at least this far apart, and over half as far from their neighbours' chord. Box2D needs
    /// 0.02 × pixels per metre. Default: 0.64.
    pub min_edge: f64,
    /// Resizes each frame before anything else. Default: 1.
    pub scale: f64,
    /// Grows the solid pixels by this much, or shrinks them if negative. It moves no origin. Default: 0.
    pub dilate: f64,
    /// Drops islands of fewer pixels, after `dilate`. Default: 0.
    pub min_area: usize,
    /// Makes enclosed holes solid, after `min_area`. Default: false.
    pub fill_holes: bool,
    /// Gives every frame the same shapes, made from all frames lined up by their origins. Default: none.
    pub combine: Combine,
    /// Drops regions of fewer pixels. Default: 50.
    pub min_region_area: usize,
    /// How colours are told apart for ink and regions. Default: flat.
    pub lighting: Lighting,
}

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
}

/// What makes a pixel solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solid {
    /// Alpha at or above the threshold.
    Alpha,
    /// Any colour but white paper.
    Ink,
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

/// Which way a hull errs when it loses a vertex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fit {
    /// Cuts corners off, so it stays inside the exact hull.
    Inner,
    /// Extends edges until they meet, so it holds every solid pixel and may leave the frame.
    Outer,
}

/// How the frames of a sprite become one steady shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Combine {
    /// Each frame keeps its own shapes.
    None,
    /// Whatever is solid in any frame.
    Union,
    /// Whatever is solid in every frame.
    Intersection,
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

impl Default for Options {
    fn default() -> Self {
        Self {
            shapes: vec![Shape::Hull],
            solid: Solid::Alpha,
            threshold: 128,
            origin: Origin::Center,
            y_up: false,
            pixels_per_unit: 1.0,
            max_vertices: HULL_CAPACITY,
            epsilon: 0.0,
            fit: Fit::Inner,
            tolerance: 1.0,
            max_part_vertices: 8,
            max_parts: None,
            min_edge: 0.64,
            scale: 1.0,
            dilate: 0.0,
            min_area: 0,
            fill_holes: false,
            combine: Combine::None,
            min_region_area: 50,
            lighting: Lighting::Flat,
        }
    }
}

impl Options {
    pub(crate) fn wants(&self, shape: Shape) -> bool {
        self.shapes.contains(&shape)
    }
}

/// Refuses the first option that is out of range.
pub fn check(options: &Options) -> Result<(), Error> {
    let vertices = 3.0..=HULL_CAPACITY as f64;
    if let Origin::Point(x, y) = options.origin {
        within("origin", x, -16.0..=16.0).and(within("origin", y, -16.0..=16.0)).map_err(
            |error| {
                Error::new(format!(
                    "{error}. It counts in fractions of the frame, so the centre is 0.5, 0.5"
                ))
            },
        )?;
    }
    within("pixels_per_unit", options.pixels_per_unit, 1e-6..=1e6)?;
    within("max_vertices", options.max_vertices as f64, vertices.clone())?;
    within("epsilon", options.epsilon, 0.0..=1e9)?;
    within("tolerance", options.tolerance, 0.0..=MAX_LENGTH)?;
    within("max_part_vertices", options.max_part_vertices as f64, vertices)?;
    within("max_parts", options.max_parts.unwrap_or(1) as f64, 1.0..=u32::MAX.into())?;
    // Half, so that the tolerance which a refusal suggests is itself in range.
    within("min_edge", options.min_edge, 0.0..=MAX_LENGTH / 2.0)?;
    within("scale", options.scale, 1e-4..=64.0)?;
    within("dilate", options.dilate, -MAX_LENGTH..=MAX_LENGTH)
}

fn within(name: &str, value: f64, range: RangeInclusive<f64>) -> Result<(), Error> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(Error::new(format!(
        "{name} must be from {} to {}, not {value}",
        range.start(),
        range.end()
    )))
}
