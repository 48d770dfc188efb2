//! Which normal a sweep reports where corner meets corner.
//!
//! There the motion meets a vertex of the Minkowski difference, and either of the two half-planes at it would do. But
//! one may be a seam, hidden inside the part next door. Seen from where the shape comes from, each part that it touches
//! fills a wedge between a left and a right half-plane. The surface is the boundary of the wedges' union: of all the left
//! half-planes, and of all the right ones, the one that leaves the least room.

use super::motion::Motion;
use crate::query::difference::HalfPlane;
use crate::query::dvec2::DVec2;

/// Half-planes are one and the same when their normals are within this many radians.
const PARALLEL: f64 = 1e-6;

/// Normals whose dot product is below this, within a thousandth of a radian, face each other.
const OPPOSITE: f64 = -0.999_999_5;

/// How many slops a shape may be past a half-plane that still counts. A sharp tip goes many times deeper into the crack
/// that rounding leaves between two tiles than the crack is wide.
const MOST_SLOPS_PAST: f64 = 64.0;

/// The outermost half-planes at the place where two parts touch. On a flat side they are the same.
#[derive(Clone, Copy)]
pub(super) struct Corner {
    left: Flank,
    right: Flank,
}

#[derive(Clone, Copy)]
struct Flank {
    plane: HalfPlane,
    /// Grows with the angle from the reversed motion to the normal: 0 head on, ±1 side on, and ±2 from behind.
    lean: f64,
}

impl Corner {
    /// The flat side that a shape meets as it moves along the unit vector `heading`.
    #[inline]
    pub fn flat(plane: HalfPlane, heading: DVec2) -> Self {
        let sine = plane.normal.cross(heading);
        let lean = if plane.normal.dot(heading) < 0.0 { sine } else { 2f64.copysign(sine) - sine };
        Self { left: Flank { plane, lean }, right: Flank { plane, lean } }
    }

    /// What lies within both: two sides of one part.
    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        Self {
            left: if other.left.lean > self.left.lean { other.left } else { self.left },
            right: if other.right.lean < self.right.lean { other.right } else { self.right },
        }
    }

    /// What lies within either: two parts that are touched at once.
    pub fn union(self, other: Self) -> Self {
        Self {
            left: if other.left.lean < self.left.lean { other.left } else { self.left },
            right: if other.right.lean > self.right.lean { other.right } else { self.right },
        }
    }

    /// Those of its half-planes that the shape has not left behind after `travel`.
    #[inline]
    pub fn after(self, travel: DVec2) -> Option<Self> {
        let is_touched =
            |flank: Flank| flank.plane.depth_after(travel) <= flank.plane.slop * MOST_SLOPS_PAST;
        match (is_touched(self.left), is_touched(self.right)) {
            (true, true) => Some(self),
            (true, false) => Some(Self { right: self.left, ..self }),
            (false, true) => Some(Self { left: self.right, ..self }),
            (false, false) => None,
        }
    }

    #[inline]
    pub fn half_planes(&self) -> [&HalfPlane; 2] {
        [&self.left.plane, &self.right.plane]
    }

    #[inline]
    pub fn is_flat(&self) -> bool {
        self.left.plane.normal.cross(self.right.plane.normal).abs() < PARALLEL
    }

    /// Whether the shape runs into it, and not just along it.
    pub fn opposes(&self, motion: &Motion) -> bool {
        self.half_planes().iter().any(|plane| motion.runs_into(plane))
    }

    /// Whether the two face each other across a passage that the shape just fits. Neither then hides the other.
    pub fn faces(&self, other: &Self) -> bool {
        let faces =
            |a: &HalfPlane| other.half_planes().iter().any(|b| a.normal.dot(b.normal) < OPPOSITE);
        self.half_planes().into_iter().any(faces)
    }

    /// The half-plane to report: the shape's `own`, which it met on one part, unless the other parts hide that.
    ///
    /// In a hollow corner it is the side that is more head on.
    #[inline]
    pub fn surface(&self, own: HalfPlane, motion: &Motion) -> HalfPlane {
        let Self { left, right } = *self;
        if (right.lean..=left.lean).contains(&Self::flat(own, motion.heading).left.lean) {
            own
        } else if left.lean > right.lean {
            motion.later(left.plane, right.plane)
        } else if left.lean.abs() <= right.lean.abs() {
            left.plane
        } else {
            right.plane
        }
    }
}
