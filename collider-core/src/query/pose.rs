//! Where a shape is.

use super::Ring;
use super::axes::Axes;
use super::local::Vertices;
use crate::Vec2;

/// A position, a rotation, a scale and flips, all about the frame's origin.
///
/// Whatever the order of the calls, a shape is first scaled and flipped, then rotated, then moved, as a renderer
/// draws a sprite. A bare position converts to a pose, so `frame.at([x, y])` works.
///
/// ```
/// use collider_core::{Pose, Vec2};
///
/// let pose = Pose::new([100.0, 50.0]).rotated(90f32.to_radians()).scaled(2.0).flipped_x(true);
/// assert_eq!(pose.to_world([3.0, 0.0]), Vec2::new(100.0, 44.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[must_use]
pub struct Pose {
    pub(super) position: Vec2,
    pub(super) axes: Axes,
}

impl Pose {
    /// Leaves a shape as it was baked.
    pub const IDENTITY: Self = Self { position: Vec2::ZERO, axes: Axes::IDENTITY };

    /// Puts the frame's origin at `position`: an array, a tuple, or any engine's vector.
    #[inline]
    pub fn new(position: impl Into<[f32; 2]>) -> Self {
        Self { position: Vec2::of(position), ..Self::IDENTITY }
    }

    /// Adds to the position.
    #[inline]
    pub fn moved(self, by: impl Into<[f32; 2]>) -> Self {
        Self { position: self.position + Vec2::of(by), ..self }
    }

    /// Adds a turn from x toward y: clockwise on screen with y down, and anticlockwise under `y_up`.
    #[inline]
    pub fn rotated(self, radians: f32) -> Self {
        // No `f32` is exactly a quarter turn, but the nearest should keep edges level.
        let level = |value: f32| if value.abs() < 2.0 * f32::EPSILON { 0.0 } else { value };
        let (sin, cos) = libm::sincosf(radians);
        let (sin, cos) = (level(sin), level(cos));
        let turn = Axes { x: Vec2::new(cos, sin), y: Vec2::new(-sin, cos) };
        Self { axes: turn.after(self.axes), ..self }
    }

    /// Multiplies the size.
    #[inline]
    pub fn scaled(self, factor: f32) -> Self {
        self.stretched([factor, factor])
    }

    /// Multiplies the frame's width and height, each by its own factor. A negative one flips.
    #[inline]
    pub fn stretched(self, factors: impl Into<[f32; 2]>) -> Self {
        let [x, y] = factors.into();
        Self { axes: Axes { x: self.axes.x * x, y: self.axes.y * y }, ..self }
    }

    /// Swaps the frame's left and right if `flip` is true.
    #[inline]
    pub fn flipped_x(self, flip: bool) -> Self {
        self.stretched([if flip { -1.0 } else { 1.0 }, 1.0])
    }

    /// Swaps the frame's top and bottom if `flip` is true.
    #[inline]
    pub fn flipped_y(self, flip: bool) -> Self {
        self.stretched([1.0, if flip { -1.0 } else { 1.0 }])
    }

    /// Where the frame's origin is.
    #[inline]
    #[must_use]
    pub const fn position(self) -> Vec2 {
        self.position
    }

    /// Where a point of the frame, such as a gun's muzzle, lies in the world.
    #[inline]
    #[must_use]
    pub fn to_world(self, point: impl Into<[f32; 2]>) -> Vec2 {
        self.axes.apply(Vec2::of(point)) + self.position
    }

    /// Where a point of the world lies in the frame. It is not finite at zero scale.
    #[inline]
    #[must_use]
    pub fn to_local(self, point: impl Into<[f32; 2]>) -> Vec2 {
        self.axes.undo(Vec2::of(point) - self.position)
    }

    /// A hull, a part or an outline's ring in the world. Its area keeps its sign under a flip, as physics engines need.
    ///
    /// ```
    /// use collider_core::{Pose, Vec2};
    ///
    /// let hull = [[0.0, 0.0], [4.0, 0.0], [0.0, 3.0]].map(Vec2::from);
    /// let mirrored = Pose::IDENTITY.flipped_x(true).ring(&hull);
    /// assert!(mirrored.eq([[0.0, 3.0], [-4.0, 0.0], [0.0, 0.0]].map(Vec2::from)));
    /// ```
    #[inline]
    pub fn ring(self, vertices: &[Vec2]) -> Ring<'_> {
        Ring::new(Vertices::Borrowed(vertices), self, self.is_mirrored())
    }

    /// Whether it is finite and leaves a shape some area.
    #[inline]
    pub(crate) fn is_sound(self) -> bool {
        self.position.is_finite() & self.axes.determinant().is_normal()
    }

    /// Whether it reverses a ring's winding.
    #[inline]
    pub(crate) fn is_mirrored(self) -> bool {
        self.axes.determinant() < 0.0
    }
}

impl Default for Pose {
    fn default() -> Self {
        Self::IDENTITY
    }
}

impl<P: Into<[f32; 2]>> From<P> for Pose {
    #[inline]
    fn from(position: P) -> Self {
        Self::new(position)
    }
}
