//! A shape with a pose, at a chosen detail.

use super::convex::{Convex, Vertices};
use super::lanes::{Lanes, order};
use super::search::PartTable;
use super::{Pose, rare};
use crate::{Capsule, Frame, Polygon, Rect, Region, Vec2};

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
/// [`Circle`](crate::Circle), a [`Capsule`], a [`Polygon`], a [`Terrain`](crate::Terrain) or an
/// [`Object`](crate::Object) makes one.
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
    baked: Baked<'a>,
    pub(super) body: Body<'a>,
    /// The vertices of [`Body::Held`]. Within that, they would share bytes with pointers, and be slow to write. A round
    /// shape keeps its [`ends`](Self::ends) in the last two.
    pub(super) held: [Vec2; 4],
    detail: Detail,
    pub(super) pose: Pose,
    /// That of a round body, in the world.
    pub(super) radius: f32,
    /// See [`Convex::backward`].
    pub(super) backward: bool,
    /// Around the body, in its own coordinates.
    pub(super) local_bounds: Rect,
    /// Around the body in the world, less the position.
    pub(super) extent: Rect,
}

/// What there is to choose from.
#[derive(Clone, Copy)]
pub(super) enum Baked<'a> {
    Frame(Frame<'a>),
    Region(PartTable<'a>, Rect),
    Terrain(PartTable<'a>, Rect),
    Box(Rect),
    Round(Capsule),
    Polygon(Polygon<'a>),
    /// A part of some other shape, as vertices and a radius.
    Part(&'a [Vec2], f32),
}

/// What was chosen.
#[derive(Clone, Copy)]
pub(super) enum Body<'a> {
    Empty,
    /// One part, of so many vertices.
    Held(usize),
    Borrowed(&'a [Vec2]),
    Many(PartTable<'a>),
}

impl Body<'_> {
    /// A branch that is marked as rare lets a query start before the checks of its shapes have ended.
    #[inline(always)]
    const fn only_if(self, is_sound: bool) -> Self {
        if is_sound {
            self
        } else {
            rare();
            Self::Empty
        }
    }
}

impl<'a> Frame<'a> {
    /// Places the frame for hit tests, at a [`Pose`] or a bare position.
    ///
    /// That is its parts if they were baked, else the first fitted shape that `shapes` lists, else its hull.
    #[inline(always)]
    pub fn at(self, pose: impl Into<Pose>) -> Placed<'a> {
        Placed::new(Baked::Frame(self), pose.into(), Detail::Parts)
    }
}

impl<'a> Region<'a> {
    /// Places the region's parts for hit tests, at the [`Pose`] or bare position of its frame.
    #[inline]
    pub fn at(self, pose: impl Into<Pose>) -> Placed<'a> {
        let table = self.part_table();
        Placed::new(Baked::Region(table, table.bounds()), pose.into(), Detail::Parts)
    }
}

impl Rect {
    /// Places the box for hit tests: a wall or a trigger that has no art. [`Pose::IDENTITY`] leaves it where it is.
    #[inline]
    pub fn at(self, pose: impl Into<Pose>) -> Placed<'static> {
        Placed::new(Baked::Box(self), pose.into(), Detail::Bounds)
    }
}

impl<'a> Placed<'a> {
    /// Places a terrain, whose parts lie within `bounds`. A part with two vertices is a one-way edge.
    #[inline]
    pub(crate) fn of_terrain(table: PartTable<'a>, bounds: Rect, pose: Pose) -> Self {
        Self::new(Baked::Terrain(table, bounds), pose, Detail::Parts)
    }

    /// Places one part alone. With two vertices and no radius it is a one-way edge.
    pub(crate) fn of_part(vertices: &'a [Vec2], radius: f32, pose: Pose) -> Self {
        Self::new(Baked::Part(vertices, radius), pose, Detail::Parts)
    }

    #[inline(always)]
    pub(super) fn new(baked: Baked<'a>, pose: Pose, wanted: Detail) -> Self {
        let bounds = match baked {
            Baked::Frame(frame) => frame.bounds().unwrap_or_default(),
            Baked::Region(_, bounds) | Baked::Terrain(_, bounds) => bounds,
            Baked::Box(rect) => rect,
            Baked::Round(capsule) => capsule.convex().bounds(),
            Baked::Polygon(polygon) => polygon.convex().bounds(),
            Baked::Part(vertices, radius) => Convex::new(vertices, radius).bounds(),
        };
        let one = |convex, detail| Self::of_convex(baked, convex, detail, pose);
        let many = |table| Self::of_table(baked, table, bounds, pose);
        match (wanted, baked) {
            (Detail::Shrunk(factor), _) => {
                let size = bounds.size().max(Vec2::ZERO) * factor.max(0.0);
                one(Convex::rect(Rect::from_center(bounds.center(), size)), wanted)
            }
            (Detail::Bounds, _) | (_, Baked::Box(_)) => one(Convex::rect(bounds), Detail::Bounds),
            (_, Baked::Round(capsule)) => one(capsule.convex(), Detail::Fitted),
            (_, Baked::Polygon(polygon)) => one(polygon.convex(), Detail::Hull),
            (_, Baked::Part(vertices, radius)) => one(Convex::new(vertices, radius), Detail::Parts),
            (_, Baked::Region(table, _) | Baked::Terrain(table, _)) => many(table),
            (_, Baked::Frame(frame)) => {
                if let (Detail::Parts, Some(table)) = (wanted, frame.part_table()) {
                    many(table)
                } else if let (Detail::Parts | Detail::Fitted, Some((vertices, radius))) =
                    (wanted, frame.fitted())
                {
                    one(Convex::new(vertices, radius), Detail::Fitted)
                } else {
                    one(Convex::polygon(frame.hull(), bounds, false), Detail::Hull)
                }
            }
        }
    }

    #[inline(always)]
    fn of_convex(baked: Baked<'a>, convex: Convex<'a>, detail: Detail, pose: Pose) -> Self {
        let Convex { vertices, mut radius, core_bounds, backward } = convex;
        let (mut local_bounds, mut extent) =
            (Lanes::from(core_bounds), Lanes::from(pose.axes.bound(core_bounds)));
        let mut is_an_edge = matches!(vertices, Vertices::Borrowed([_, _]));
        if radius > 0.0 {
            let outward = Lanes::new([-1.0, -1.0, 1.0, 1.0]) * Lanes::splat(radius);
            let scale = pose.axes.lesser_scale();
            (local_bounds, extent) =
                (local_bounds + outward, extent + outward * Lanes::splat(scale));
            (radius, is_an_edge) = (radius * scale, false);
            if radius == 0.0 {
                local_bounds = Lanes::ZERO;
            }
        }
        let has_area =
            local_bounds.less(local_bounds.shuffled::<{ order(2, 3, 2, 3) }>()).bits() == 0b11;
        let (local_bounds, extent) = (local_bounds.into(), extent.into());
        let is_sound = (has_area || is_an_edge) && pose.is_sound_around(extent);
        let (body, held) = match vertices {
            Vertices::Held([a, b, ..], count) if radius > 0.0 => {
                let [placed_a, placed_b] = pose.axes.apply_pair(Lanes::pair(a, b)).to_pair();
                (Body::Held(count), [a, b, placed_a, placed_b])
            }
            Vertices::Held(held, count) => (Body::Held(count), held),
            Vertices::Borrowed(vertices) => (Body::Borrowed(vertices), [Vec2::ZERO; 4]),
        };
        let body = body.only_if(is_sound);
        Self { baked, body, held, detail, pose, radius, backward, local_bounds, extent }
    }

    #[inline(always)]
    fn of_table(baked: Baked<'a>, table: PartTable<'a>, local_bounds: Rect, pose: Pose) -> Self {
        let extent = pose.axes.bound(local_bounds);
        let is_sound = pose.is_sound_around(extent);
        let body = Body::Many(table).only_if(is_sound);
        let (held, detail) = ([Vec2::ZERO; 4], Detail::Parts);
        Self { baked, body, held, detail, pose, radius: 0.0, backward: false, local_bounds, extent }
    }

    /// The same shape at another detail, or at the nearest that was baked. [`detail`](Self::detail) tells which.
    #[inline(always)]
    pub fn with_detail(self, detail: Detail) -> Self {
        Self::new(self.baked, self.pose, detail)
    }

    /// The same shape, moved.
    #[inline]
    pub fn moved(mut self, by: impl Into<[f32; 2]>) -> Self {
        self.shift(Vec2::of(by));
        self
    }

    #[inline(always)]
    pub(super) fn shift(&mut self, by: Vec2) {
        self.pose.position += by;
        if !self.pose.position.is_finite() {
            rare();
            self.body = Body::Empty;
        }
    }

    /// The detail that its tests use.
    #[inline]
    #[must_use]
    pub const fn detail(&self) -> Detail {
        self.detail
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
        self.part_count() == 0
    }

    /// A box around it in the world, for a broad phase, or `None` if it is empty. It takes constant time, and has room
    /// to spare when the shape is rotated.
    #[inline]
    #[must_use]
    pub fn bounds(&self) -> Option<Rect> {
        (!self.is_empty()).then(|| self.extent.moved(self.pose.position))
    }

    #[inline]
    pub(super) const fn part_count(&self) -> usize {
        match &self.body {
            Body::Empty => 0,
            Body::Held(_) | Body::Borrowed(_) => 1,
            Body::Many(table) => table.records.len(),
        }
    }

    #[inline]
    pub(super) const fn is_terrain(&self) -> bool {
        matches!(self.baked, Baked::Terrain(..))
    }

    /// Whether it is a circle or a capsule, and not empty.
    #[inline(always)]
    pub(super) fn is_round(&self) -> bool {
        self.radius > 0.0 && matches!(self.body, Body::Held(_))
    }

    /// The two ends of a round shape's core in the world, less the position.
    #[inline(always)]
    pub(super) const fn ends(&self) -> &[Vec2; 2] {
        &self.held.as_chunks().0[1]
    }

    /// Whether its vertices have negative area once they are placed.
    #[inline]
    pub(super) fn is_mirrored(&self) -> bool {
        (self.pose.axes.determinant() < 0.0) != self.backward
    }
}

impl core::fmt::Debug for Placed<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Placed")
            .field("pose", &self.pose)
            .field("detail", &self.detail)
            .field("bounds", &self.bounds())
            .finish_non_exhaustive()
    }
}
