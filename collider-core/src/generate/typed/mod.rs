//! Shapes that are given as coordinates, in place of pixels.
//!
//! Each becomes rings on a fine lattice, so that it is checked and cut in exact integers as traced borders are.

mod raster;
mod rings;

use alloc::vec::Vec;

use super::concave::{cut::cut, limits::Limits, outline::outlines};
use super::lattice::border::{interiors, points};
use super::lattice::{Rings, in_pixels, sweep::edges, union::Union};
use super::{Error, Fit, Options, Shape, fitted, hull};
use crate::model::{FittedBuf, FittedKind, OutlineBuf, PartBuf, Placement, ShapesBuf};

/// The lattice's steps in a pixel. `f32` holds them exactly in a frame of up to 4,096 px.
const STEPS: f64 = 4096.0;

/// A shape that takes the place of a frame's solid pixels.
///
/// Its numbers are pixels of the source, before `scale`, from the frame's top left and with y down.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Typed {
    /// The vertices of each polygon, which may be concave and wound either way. With none, the frame is empty.
    Polygons(Vec<Vec<[f64; 2]>>),
    /// The x and y of the centre, and the radius.
    Circle([f64; 3]),
    /// The x and y of the middle of each round end, and the radius.
    Capsule([f64; 5]),
    /// The x and y of the top left corner, the width and the height.
    Box([f64; 4]),
}

/// Refuses a shape that has no area, is out of reach or crosses itself.
pub fn check(typed: &Typed) -> Result<(), Error> {
    rings::of(typed, [1.0; 2], false).map(drop)
}

/// The shapes of a frame of this `size`, which is `stretch` times the source's.
pub(super) fn shapes(
    typed: &Typed,
    size: [usize; 2],
    stretch: [f64; 2],
    placement: Placement,
    options: &Options,
) -> Result<ShapesBuf, Error> {
    let rings = rings::of(typed, stretch, options.fit == Fit::Outer)?;
    let corners = rings.iter().flatten().map(|point| [point.x.into(), point.y.into()]);
    let in_steps = Options { epsilon: options.epsilon * STEPS * STEPS, ..options.clone() };
    let hull = hull::simplified(hull::of_corners(corners.collect()), &in_steps);
    let hull = hull.iter().map(|vertex| vertex.map(|steps| steps / STEPS)).collect();
    let mut shapes = ShapesBuf::of_hull(hull, placement);

    let own = own_shape(typed, stretch);
    let mut others = fitted::kinds(options);
    others.retain(|&kind| own.as_ref().is_none_or(|own| own.kind != kind));
    let needs_pixels = options.wants(Shape::Mask) || !others.is_empty();
    let [has_parts, has_outlines] =
        [Shape::Parts, Shape::Outline].map(|shape| own.is_none() || options.wants(shape));
    if needs_pixels || has_parts || has_outlines {
        let (parts, outlines) = merged(&rings, options)?;
        if needs_pixels {
            let bitmap = raster::covered(&parts, size);
            shapes.fitted = fitted::fitted(&bitmap, &hull::of_bitmap(&bitmap), placement, options);
            shapes.fitted.retain(|shape| others.contains(&shape.kind));
            shapes.mask = options.wants(Shape::Mask).then_some(bitmap);
        }
        (shapes.parts, shapes.outlines) =
            (has_parts.then_some(parts), has_outlines.then_some(outlines));
    }
    shapes.fitted_is_exact = own.is_some();
    shapes.fitted.splice(..0, own);
    Ok(shapes)
}

/// The exact union of polygons that may overlap.
fn merged(rings: &Rings, options: &Options) -> Result<(Vec<PartBuf>, Vec<OutlineBuf>), Error> {
    let mut union = Union::default();
    rings.iter().for_each(|ring| union.add_ring(ring, |point| point));
    let (rings, steps) = (union.rings()?, STEPS as i32);
    let limits = Limits::new(usize::MAX, options.max_part_vertices, options.min_edge);
    let limits = limits.with_margin().in_steps(steps);
    let parts = interiors(&edges(&rings), points).into_iter().flat_map(|one| cut(&one, &limits));
    let parts = parts.map(|part| PartBuf::polygon(in_pixels(&part, steps))).collect();
    Ok((parts, outlines(&rings, steps)))
}

/// What a frame has by being typed as this shape, besides its hull.
pub fn implied_shapes(typed: &Typed) -> &'static [Shape] {
    match typed {
        Typed::Polygons(_) => &[Shape::Parts, Shape::Outline],
        Typed::Circle(_) => &[Shape::Circle],
        Typed::Capsule(_) => &[Shape::Capsule],
        Typed::Box(_) => &[Shape::Box],
    }
}

fn own_shape(typed: &Typed, [across, down]: [f64; 2]) -> Option<FittedBuf> {
    let round = |kind, [ax, ay, bx, by, radius]: [f64; 5]| {
        let ends = [[ax * across, ay * down], [bx * across, by * down]];
        FittedBuf::round(kind, ends, radius * across.min(down))
    };
    match *typed {
        Typed::Polygons(_) => None,
        Typed::Circle([x, y, radius]) => Some(round(FittedKind::Circle, [x, y, x, y, radius])),
        Typed::Capsule(numbers) => Some(round(FittedKind::Capsule, numbers)),
        Typed::Box([x, y, width, height]) => Some(FittedBuf::rectangle([
            x * across,
            y * down,
            (x + width) * across,
            (y + height) * down,
        ])),
    }
}
