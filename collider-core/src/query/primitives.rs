//! Shapes that a game writes down itself.

use super::local::{LocalShape, Vertices};
use super::{Detail, Placed, Pose};
use crate::{Rect, Vec2};

/// The most vertices that a part has.
pub(super) const MAX_VERTICES: usize = 16;

/// The points within `radius` of `center`.
///
/// ```
/// use collider_core::{Circle, Pose, Rect, Vec2};
///
/// const BALL: Circle = Circle::new(Vec2::ZERO, 4.0);
///
/// let floor = Rect::from_corner([-50.0, 20.0], [100.0, 8.0]).at(Pose::IDENTITY);
/// let hit = BALL.at([0.0, 0.0]).sweep([0.0, 64.0], &floor).unwrap();
/// assert_eq!((hit.travel.y, hit.point.y), (16.0, 20.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Circle {
    /// The middle.
    pub center: Vec2,
    /// The circle is empty unless this is more than 0.
    pub radius: f32,
}

impl Circle {
    /// A circle from its middle and its radius.
    #[inline]
    #[must_use]
    pub const fn new(center: Vec2, radius: f32) -> Self {
        Self { center, radius }
    }

    /// Places the circle for hit tests. It stays round under an uneven stretch: its radius takes the lesser factor.
    #[inline(always)]
    pub fn at(self, pose: impl Into<Pose>) -> Placed<'static> {
        Capsule::new(self.center, self.center, self.radius).at(pose)
    }
}

/// The points within `radius` of the segment from `a` to `b`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Capsule {
    /// The middle of one round end.
    pub a: Vec2,
    /// The middle of the other.
    pub b: Vec2,
    /// The capsule is empty unless this is more than 0.
    pub radius: f32,
}

impl Capsule {
    /// A capsule from the middles of its ends and its radius.
    #[inline]
    #[must_use]
    pub const fn new(a: Vec2, b: Vec2, radius: f32) -> Self {
        Self { a, b, radius }
    }

    /// Places the capsule for hit tests. Its ends stay round under an uneven stretch: `a` and `b` move with it, and the
    /// radius takes the lesser factor.
    #[inline(always)]
    pub fn at(self, pose: impl Into<Pose>) -> Placed<'static> {
        let Self { a, b, radius } = self;
        let ends = Vertices::Held([a, b, b, b], 1 + u8::from(a != b));
        LocalShape::round(ends, Rect::new(a, b), radius, Detail::Fitted).at(pose.into())
    }
}

/// A convex polygon that borrows its vertices.
///
/// ```
/// use collider_core::{Polygon, Vec2};
///
/// const CORNERS: [Vec2; 3] = [Vec2::new(0.0, 0.0), Vec2::new(40.0, -9.0), Vec2::new(40.0, 9.0)];
/// const SIGHT: Polygon = Polygon::new(&CORNERS).unwrap();
///
/// assert!(SIGHT.at([100.0, 0.0]).contains([130.0, 5.0]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Polygon<'a> {
    vertices: &'a [Vec2],
    bounds: Rect,
    backward: bool,
}

impl<'a> Polygon<'a> {
    /// A polygon from 3 to 16 finite vertices that go once around it, in either direction.
    ///
    /// It is `None` unless each vertex is a corner that points outward. So no vertex may repeat, or lie on the line
    /// between its neighbours. For a concave shape, use several polygons, or type it into `colliders.toml`.
    #[must_use]
    pub const fn new(vertices: &'a [Vec2]) -> Option<Self> {
        let count = vertices.len();
        if count < 3 || count > MAX_VERTICES {
            return None;
        }
        let winding = turn(vertices[0], vertices[1], vertices[2]).signum();
        let (mut bounds, mut start) = (Rect::new(vertices[0], vertices[0]), 0);
        while start < count {
            // Testing every other vertex, and not only the next, also refuses a star.
            let (a, b, mut ahead) = (vertices[start], vertices[(start + 1) % count], 2);
            while ahead < count {
                let is_within = turn(a, b, vertices[(start + ahead) % count]) * winding > 0.0;
                if !(is_within && a.is_finite()) {
                    return None;
                }
                ahead += 1;
            }
            (bounds, start) = (bounds.union(Rect::new(a, a)), start + 1);
        }
        Some(Self { vertices, bounds, backward: winding < 0.0 })
    }

    /// The vertices, as they were given.
    #[inline]
    #[must_use]
    pub const fn vertices(self) -> &'a [Vec2] {
        self.vertices
    }

    /// Places the polygon for hit tests.
    #[inline]
    pub fn at(self, pose: impl Into<Pose>) -> Placed<'a> {
        let shape = LocalShape::polygon(self.vertices, self.bounds, Detail::Hull);
        LocalShape { is_backward: self.backward, ..shape }.at(pose.into())
    }
}

/// Twice the signed area of `abc`.
const fn turn(a: Vec2, b: Vec2, c: Vec2) -> f64 {
    let (x, y) = (a.x as f64, a.y as f64);
    (b.x as f64 - x) * (c.y as f64 - y) - (b.y as f64 - y) * (c.x as f64 - x)
}
