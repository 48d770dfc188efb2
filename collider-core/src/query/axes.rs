//! Rotation, scale and flips as one matrix.

use crate::{Rect, Vec2};

/// Where a shape's own x and y axes point.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Axes {
    pub x: Vec2,
    pub y: Vec2,
}

impl Axes {
    pub const IDENTITY: Self = Self { x: Vec2::new(1.0, 0.0), y: Vec2::new(0.0, 1.0) };

    #[inline]
    pub fn apply(self, vector: Vec2) -> Vec2 {
        self.x * vector.x + self.y * vector.y
    }

    /// Undoes [`apply`](Self::apply).
    #[inline]
    pub fn undo(self, vector: Vec2) -> Vec2 {
        Vec2::new(vector.cross(self.y), self.x.cross(vector)) / self.determinant()
    }

    /// The axes of `other`, as a shape with these axes sees them.
    #[inline]
    pub fn view(self, other: Self) -> Self {
        Self { x: self.undo(other.x), y: self.undo(other.y) }
    }

    /// The vector whose dot product with any `v` is that of `direction` with `apply(v)`.
    #[inline]
    pub fn pull_back(self, direction: Vec2) -> Vec2 {
        Vec2::new(self.x.dot(direction), self.y.dot(direction))
    }

    /// The factor on areas, which is negative for a mirror image.
    #[inline]
    pub fn determinant(self) -> f32 {
        self.x.cross(self.y)
    }

    /// The factor on lengths along the axis that is stretched less.
    #[inline]
    pub fn lesser_scale(self) -> f32 {
        let (x, y) = (self.x.dot(self.x), self.y.dot(self.y));
        libm::sqrtf(if x < y { x } else { y })
    }

    /// The outward normal of an edge once it is placed. It is as long as the edge.
    #[inline]
    pub fn outward(self, edge: Vec2) -> Vec2 {
        self.apply(edge).outward() * 1f32.copysign(self.determinant())
    }

    /// The least box around `rect` once it is placed.
    #[inline]
    pub fn bound(self, rect: Rect) -> Rect {
        let along_x = Rect::new(self.x * rect.min.x, self.x * rect.max.x);
        let along_y = Rect::new(self.y * rect.min.y, self.y * rect.max.y);
        Rect { min: along_x.min + along_y.min, max: along_x.max + along_y.max }
    }
}
