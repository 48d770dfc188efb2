//! One circle, capsule or box in place of a silhouette. Capsules and boxes are level or upright.
//!
//! [`enclosing`] gives the least shape that holds every solid pixel. Otherwise the shape is the best match by area:
//! with A the solid area, S the shape's and I what they share, it has the greatest intersection over union,
//! I / (A + S − I). That grows with I / (A + S), which is the *score* here. [`coverage`] measures I, [`rectangle`] finds
//! the best box, and [`round`] the best circle and capsule, with a start from [`square`].
//!
//! Only +, −, ×, ÷ and square roots are used, which every machine rounds alike.

mod coverage;
mod enclosing;
mod rectangle;
mod round;
mod square;

use alloc::vec::Vec;

use super::hull::{Corner, of_corners};
use super::{Fit, Options, Origin, Shape};
use crate::model::bitmap::Bitmap;
use crate::model::{FittedBuf, FittedKind, Placement};
use coverage::Coverage;

/// The left, top, right and bottom of a box. It also stands for the circle or capsule that just fills that box.
type Sides = [f64; 4];

/// Each fitted shape that the options list, in their order.
pub(super) fn kinds(options: &Options) -> Vec<FittedKind> {
    let mut kinds = Vec::new();
    for shape in &options.shapes {
        let kind = match shape {
            Shape::Circle => FittedKind::Circle,
            Shape::Capsule => FittedKind::Capsule,
            Shape::Box => FittedKind::Box,
            _ => continue,
        };
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    kinds
}

/// Fits those shapes to a bitmap, given its exact hull.
pub(super) fn fitted(
    bitmap: &Bitmap,
    hull: &[Corner],
    placement: Placement,
    options: &Options,
) -> Vec<FittedBuf> {
    let (kinds, standing) = (kinds(options), options.standing);
    if kinds.is_empty() || hull.is_empty() {
        return kinds.into_iter().map(FittedBuf::empty).collect();
    }
    // A body that is centred on its origin stays where it is when it turns round.
    let axis = (standing && options.origin == Origin::Feet).then_some(placement.origin[0]);
    let sides = if options.fit == Fit::Outer {
        least(&axis.map_or_else(|| hull.to_vec(), |axis| with_mirror_image(hull, axis)), standing)
    } else {
        let bridged = options.footprint.map(|_| bridged(bitmap));
        closest(&Coverage::new(bridged.as_ref().unwrap_or(bitmap), bounds(hull)), &kinds, standing)
    };
    let [circle, capsule, rectangle] =
        axis.map_or(sides, |axis| sides.map(|one| centred(one, axis)));
    let shape = |kind| match kind {
        FittedKind::Circle => filling(kind, circle),
        FittedKind::Capsule => filling(kind, capsule),
        FittedKind::Box => FittedBuf::rectangle(rectangle),
    };
    kinds.into_iter().map(shape).collect()
}

/// The least circle, capsule and box that hold a hull.
fn least(hull: &[Corner], standing: bool) -> [Sides; 3] {
    let bounds = bounds(hull);
    let [circle, capsule] = enclosing::circle_and_capsule(hull, bounds);
    let stand = |sides| if standing { raised(sides, bounds[3]) } else { sides };
    [stand(circle), stand(capsule), bounds]
}

/// The best circle, capsule and box. Each search starts from the one before, so only the last ones can be left out.
fn closest(coverage: &Coverage<'_>, kinds: &[FittedKind], standing: bool) -> [Sides; 3] {
    let rectangle = rectangle::best(coverage, standing);
    let (mut circle, mut capsule) = (rectangle, rectangle);
    if kinds != [FittedKind::Box] {
        circle = round::circle(coverage, rectangle, standing);
    }
    if kinds.contains(&FittedKind::Capsule) {
        capsule = round::capsule(coverage, rectangle, circle, standing);
    }
    let [x, y] = coverage.corner.map(|at| at as f64);
    [circle, capsule, rectangle].map(|own| [own[0] + x, own[1] + y, own[2] + x, own[3] + y])
}

/// Each row solid from end to end. Otherwise the best match for two feet that stand apart would be one of them.
fn bridged(bitmap: &Bitmap) -> Bitmap {
    let mut bridged = Bitmap::new(bitmap.width(), bitmap.height());
    (0..bitmap.height()).for_each(|y| bridged.fill(y, bitmap.extent(y).unwrap_or_default()));
    bridged
}

/// The hull of a hull and its mirror image in the line x = `axis`. Feet are at a whole or half pixel, so it is exact.
fn with_mirror_image(hull: &[Corner], axis: f64) -> Vec<Corner> {
    of_corners(hull.iter().flat_map(|&[x, y]| [[x, y], [(2.0 * axis) as i64 - x, y]]).collect())
}

fn centred([left, top, right, bottom]: Sides, axis: f64) -> Sides {
    let half_width = (right - left) / 2.0;
    [axis - half_width, top, axis + half_width, bottom]
}

fn bounds(hull: &[Corner]) -> Sides {
    let [mut left, mut top] = hull[0];
    let (mut right, mut bottom) = (left, top);
    for &[x, y] in hull {
        (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x), bottom.max(y));
    }
    [left as f64, top as f64, right as f64, bottom as f64]
}

/// A round shape whose bottom is lifted to the `floor`. An upright capsule gets shorter before its top rises.
fn raised([left, top, right, bottom]: Sides, floor: f64) -> Sides {
    let thickness = (right - left).min(bottom - top);
    [left, top.min(floor - thickness), right, floor]
}

/// The circle or capsule that fills a box.
fn filling(kind: FittedKind, [left, top, right, bottom]: Sides) -> FittedBuf {
    let radius = (right - left).min(bottom - top) / 2.0;
    let (x, y) = ((left + right) / 2.0, (top + bottom) / 2.0);
    let (ends, along) = if right - left > bottom - top {
        ([[left + radius, y], [right - radius, y]], right - left)
    } else {
        ([[x, top + radius], [x, bottom - radius]], bottom - top)
    };
    // Rounding must not give a circle's box a length.
    let has_length = kind == FittedKind::Capsule && along - 2.0 * radius > 1e-6;
    FittedBuf::round(kind, if has_length { ends } else { [[x, y]; 2] }, radius)
}
