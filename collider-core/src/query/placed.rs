//! A shape with a pose, at a chosen detail.

use super::Pose;
use super::local::{Core, LocalShape};
use super::search::PartTable;
use super::simd::{CmpLt, Lanes, f32x4, pair};
use crate::{Frame, Rect, Region, Terrain, Vec2};

/// Which parts stand for a [`Placed`] shape. The coarser ones cost less.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Detail {
    /// The box around the baked shapes. It turns with the pose.
    Bounds,
    /// That box with its width and height multiplied by a factor, about its middle: 0.8 forgives a near miss.
    Shrunk(f32),
    /// The convex hull. A [`Region`] has none, and uses its parts.
    Hull,
    /// The convex parts. A frame that was baked without them uses its fitted shape, or else its hull.
    Parts,
    /// The first of `circle`, `capsule` and `box` that the `shapes` option lists. A frame with none uses its hull.
    Fitted,
}

/// A shape at a [`Pose`], ready for hit tests. The `at` method of a [`Frame`], a [`Region`], a [`Rect`], a
/// [`Circle`](crate::Circle), a [`Capsule`](crate::Capsule), a [`Polygon`](crate::Polygon), a
/// [`Terrain`] or an [`Object`](crate::Object) makes one.
///
/// A frame starts at the finest [`Detail`] that was baked: its parts, else its first fitted shape, else its hull.
///
/// ```
/// use collider_core::{Pose, Rect};
///
/// let floor = Rect::from_corner([0.0, 100.0], [320.0, 1.0]).at(Pose::IDENTITY);
/// let parcel = Rect::from_center([0.0, 0.0], [16.0, 16.0]).at([50.0, 0.0]);
///
/// let hit = parcel.sweep([0.0, 1000.0], &floor).unwrap();
/// let landed = parcel.moved(hit.travel);
/// assert_eq!(landed.pose().position().y, 92.0);
/// assert!(!landed.overlaps(&floor));
/// assert!(landed.sweep([100.0, 0.0], &floor).is_none());
/// ```
///
/// # Rules
///
/// Every test keeps to these.
///
/// - **Touching is not a hit.** Shapes overlap when they share area. A sweep or a ray that slides along a surface,
///   leaves it, or ends on it hits nothing. An overlap within rounding error, about a millionth of the coordinates,
///   counts as touching.
/// - **A point on an edge** belongs to the side with the greater x, or on a level edge the greater y, as it does with
///   pixels. So does a ray that runs exactly along an edge. Neither can slip between two neighbours.
/// - **Starting inside** is a hit at once, with `inside` set, no travel and a zero normal.
/// - **An empty shape hits nothing.** That is an empty frame, a box or a circle with no area, and anything at zero scale
///   or at a pose that is not finite. A point, a direction or a motion that is not finite hits nothing either.
/// - **A normal** has length 1, and points out of the shape that was hit.
/// - **A round shape stays round.** An uneven stretch moves its vertices, and scales its radius by the lesser factor.
#[derive(Clone, Copy)]
#[must_use]
pub struct Placed<'a> {
    source: Source<'a>,
    pub(super) local: LocalShape<'a>,
    pub(super) pose: Pose,
    /// The local shape's radius, in the world.
    pub(super) radius: f32,
    /// Around the shape in the world, less the position.
    pub(super) extent: Rect,
}

/// What was placed. Another [`Detail`] starts from it again.
#[derive(Clone, Copy)]
enum Source<'a> {
    Frame(Frame<'a>),
    Terrain(Terrain<'a>),
    Shape { shape: LocalShape<'a>, y_up: Option<bool> },
}

impl<'a> Frame<'a> {
    /// Places the frame for hit tests, at a [`Pose`] or a bare position.
    ///
    /// That is its parts if they were baked, else the first fitted shape that `shapes` lists, else its hull.
    #[inline(always)]
    pub fn at(self, pose: impl Into<Pose>) -> Placed<'a> {
        Placed::new(Source::Frame(self), LocalShape::of_frame(self, Detail::Parts), pose.into())
    }
}

impl<'a> Region<'a> {
    /// Places the region's parts for hit tests, at the [`Pose`] or bare position of its frame.
    #[inline]
    pub fn at(self, pose: impl Into<Pose>) -> Placed<'a> {
        let table = self.part_table();
        LocalShape::table(table, table.bounds()).at(pose.into()).with_y_up(self.y_up())
    }
}

impl Rect {
    /// Places the box for hit tests: a wall or a trigger that has no art. [`Pose::IDENTITY`] leaves it where it is.
    #[inline]
    pub fn at(self, pose: impl Into<Pose>) -> Placed<'static> {
        LocalShape::rect(self, Detail::Bounds).at(pose.into())
    }
}

impl<'a> LocalShape<'a> {
    #[inline(always)]
    pub fn at(self, pose: Pose) -> Placed<'a> {
        Placed::new(Source::Shape { shape: self, y_up: None }, self, pose)
    }
}

impl<'a> Placed<'a> {
    /// Places a terrain, whose parts lie within `bounds`. A part with two vertices is a one-way edge.
    #[inline]
    pub(crate) fn of_terrain(table: PartTable<'a>, bounds: Rect, pose: Pose) -> Self {
        LocalShape { is_terrain: true, ..LocalShape::table(table, bounds) }.at(pose)
    }

    /// Places one part alone. With two vertices and no radius it is a one-way edge.
    pub(crate) fn of_part(vertices: &'a [Vec2], radius: f32, pose: Pose) -> Self {
        LocalShape::part(vertices, radius, Detail::Parts).at(pose)
    }

    #[inline(always)]
    fn new(source: Source<'a>, mut local: LocalShape<'a>, pose: Pose) -> Self {
        let (mut radius, mut extent) = (0.0, pose.axes.bound(local.core_bounds));
        if local.radius > 0.0 {
            radius = local.radius * pose.axes.lesser_scale();
            extent = extent.grown(Vec2::new(radius, radius));
            local = local.empty_unless(radius > 0.0);
        }
        let is_finite = pair(extent.size(), pose.position).abs().cmp_lt(f32x4::INFINITY).all();
        let is_sound = is_finite && pose.axes.determinant().is_normal();
        Self { source, local: local.empty_unless(is_sound), pose, radius, extent }
    }

    /// The same shape at another detail, or at the nearest that was baked. [`detail`](Self::detail) tells which.
    #[inline]
    pub fn with_detail(self, detail: Detail) -> Self {
        let (shape, bounds) = match self.source {
            Source::Frame(frame) => (LocalShape::of_frame(frame, detail), frame.bounds()),
            Source::Terrain(terrain) => (terrain.at(Pose::IDENTITY).local, terrain.bounds()),
            Source::Shape { shape, .. } => (shape, Some(shape.bounds())),
        };
        let bounds = bounds.unwrap_or_default();
        let local = match detail {
            Detail::Bounds => LocalShape::rect(bounds, detail),
            Detail::Shrunk(factor) => {
                let size = bounds.size().max(Vec2::ZERO) * factor.max(0.0);
                LocalShape::rect(Rect::from_center(bounds.center(), size), detail)
            }
            _ => shape,
        };
        Self::new(self.source, LocalShape { is_terrain: shape.is_terrain, ..local }, self.pose)
    }

    /// The same shape at the same detail, at another pose.
    pub(crate) fn with_pose(self, pose: Pose) -> Self {
        Self { pose, ..self }.with_detail(self.detail())
    }

    /// Notes that it is the whole of `terrain`.
    #[inline]
    pub(crate) const fn with_terrain(self, terrain: Terrain<'a>) -> Self {
        Self { source: Source::Terrain(terrain), ..self }
    }

    /// Notes the `y_up` that it was baked with. A frame or a terrain knows its own.
    #[inline]
    pub(crate) const fn with_y_up(mut self, is_y_up: bool) -> Self {
        if let Source::Shape { y_up, .. } = &mut self.source {
            *y_up = Some(is_y_up);
        }
        self
    }

    /// The terrain that was placed, if it is one.
    #[inline]
    pub(crate) const fn terrain(&self) -> Option<Terrain<'a>> {
        if let Source::Terrain(terrain) = self.source { Some(terrain) } else { None }
    }

    /// Whether it was baked with `y_up`, or `None` for a shape that the game wrote down itself.
    #[inline]
    pub(crate) const fn y_up(&self) -> Option<bool> {
        match self.source {
            Source::Frame(frame) => Some(frame.sprite.y_up()),
            Source::Terrain(terrain) => Some(terrain.level().y_up()),
            Source::Shape { y_up, .. } => y_up,
        }
    }

    /// The same shape, moved.
    #[inline]
    pub fn moved(mut self, by: impl Into<[f32; 2]>) -> Self {
        self.shift(Vec2::of(by));
        self
    }

    #[inline]
    pub(super) fn shift(&mut self, by: Vec2) {
        self.pose.position += by;
        if !self.pose.position.is_finite() {
            self.local.core = Core::Empty;
        }
    }

    /// The detail that its tests use.
    #[inline]
    #[must_use]
    pub const fn detail(&self) -> Detail {
        self.local.detail
    }

    /// Where it is.
    #[inline]
    pub const fn pose(&self) -> Pose {
        self.pose
    }

    /// Whether it has no area, and so hits nothing.
    #[inline]
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        matches!(self.local.core, Core::Empty)
    }

    /// A box around it in the world, for a broad phase, or `None` if it is empty. It takes constant time, and has room
    /// to spare when the shape is rotated.
    #[inline]
    #[must_use]
    pub fn bounds(&self) -> Option<Rect> {
        (!self.is_empty()).then(|| self.extent.moved(self.pose.position))
    }

    #[inline]
    pub(super) const fn is_terrain(&self) -> bool {
        self.local.is_terrain
    }

    /// If it is a circle or a capsule, the two ends of its core in the world, less the position.
    #[inline]
    pub(super) fn round_ends(&self) -> Option<[Vec2; 2]> {
        match &self.local.core {
            Core::One(ends) if self.radius > 0.0 => {
                let [a, b] = ends.first_and_last();
                Some(self.pose.axes.apply_both(a, b))
            }
            _ => None,
        }
    }

    /// Whether its vertices have negative area once they are placed.
    #[inline]
    pub(super) fn is_mirrored(&self) -> bool {
        self.pose.is_mirrored() != self.local.is_backward
    }
}

impl core::fmt::Debug for Placed<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Placed")
            .field("pose", &self.pose)
            .field("detail", &self.detail())
            .field("bounds", &self.bounds())
            .finish_non_exhaustive()
    }
}
