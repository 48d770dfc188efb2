//! Shapes drawn by hand in a map editor.

use alloc::{vec, vec::Vec};
use core::f64::consts::{FRAC_PI_2, PI};

use super::Affine;

/// How far a flattened curve may lie inside the true one, in pixels.
const SAGITTA: f64 = 0.25;
/// The most edges in a quarter of a curve. That is enough for the largest that a level can hold.
const MAX_QUARTER_EDGES: f64 = 2048.0;

/// A hand-drawn shape, in its own coordinates. One that has a size hangs from (0, 0).
#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// The origin.
    Point,
    /// A width and a height.
    Rectangle([f64; 2]),
    /// The ellipse in a rectangle.
    Ellipse([f64; 2]),
    /// A rectangle whose shorter sides are half circles.
    Capsule([f64; 2]),
    /// A ring of either winding, which may cross itself.
    Polygon(Vec<[f64; 2]>),
    /// An open path.
    Polyline(Vec<[f64; 2]>),
}

impl Figure {
    /// Its vertices, placed, with curves flattened.
    pub(crate) fn points(&self, to: Affine) -> Vec<[f64; 2]> {
        let points = match *self {
            Self::Point => vec![[0.0; 2]],
            Self::Rectangle([width, height]) => {
                vec![[0.0; 2], [width, 0.0], [width, height], [0.0, height]]
            }
            Self::Ellipse(size) => rounded(size, size.map(|side| side / 2.0), to),
            Self::Capsule(size) => rounded(size, [size[0].min(size[1]) / 2.0; 2], to),
            Self::Polygon(ref points) | Self::Polyline(ref points) => points.clone(),
        };
        points.into_iter().map(|point| to.apply(point)).collect()
    }

    pub(super) fn is_curved(&self) -> bool {
        matches!(self, Self::Ellipse(_) | Self::Capsule(_))
    }

    pub(crate) fn is_closed(&self) -> bool {
        !matches!(self, Self::Point | Self::Polyline(_))
    }
}

/// A rectangle whose corners are quarters of an ellipse.
fn rounded([width, height]: [f64; 2], [rx, ry]: [f64; 2], to: Affine) -> Vec<[f64; 2]> {
    let [along_x, along_y] = to.stretch();
    let radius = (rx * along_x).abs().max((ry * along_y).abs());
    // A chord over an angle θ lies r θ² / 8 inside its arc.
    let edges = libm::ceil(PI * libm::sqrt(radius / (32.0 * SAGITTA))).clamp(2.0, MAX_QUARTER_EDGES)
        as usize;
    // Taking cosines from the same sines makes the four quarters exact mirror images.
    let sine = |step: usize| libm::sin(FRAC_PI_2 * step as f64 / edges as f64);
    let mut points = Vec::new();
    for (is_right, is_low) in [(false, false), (true, false), (true, true), (false, true)] {
        points.extend((0..=edges).map(|step| {
            let step = if is_right == is_low { step } else { edges - step };
            let (x, y) = (rx * (1.0 - sine(edges - step)), ry * (1.0 - sine(step)));
            [if is_right { width - x } else { x }, if is_low { height - y } else { y }]
        }));
    }
    points.dedup();
    if points.len() > 1 && points.first() == points.last() {
        points.pop();
    }
    points
}
