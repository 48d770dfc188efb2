//! A shape with a pose, at a chosen detail.

use core::ops::ControlFlow;

use super::{Pose, Ring};
use crate::shape::record::PartRecord;
use crate::{Frame, Rect, Region, Vec2};

/// Which polygons stand for a [`Placed`] shape. The coarser ones cost less.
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
    /// The convex parts. A frame that was baked without them uses its hull.
    Parts,
}

/// A [`Frame`], a [`Region`] or a [`Rect`] at a [`Pose`], ready for hit tests. Their `at` methods make one.
///
/// It starts at the finest [`Detail`] that was baked: the parts, or else the hull.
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
#[derive(Clone, Copy)]
#[must_use]
pub struct Placed<'a> {
    baked: Baked<'a>,
    body: Body<'a>,
    detail: Detail,
    pub(super) pose: Pose,
    /// Around the body, in its own coordinates.
    pub(super) local_bounds: Rect,
    /// Around the body in the world, less the position.
    pub(super) extent: Rect,
}

/// What there is to choose from.
#[derive(Clone, Copy)]
struct Baked<'a> {
    bounds: Rect,
    hull: Option<&'a [Vec2]>,
    parts: Option<PartTable<'a>>,
}

#[derive(Clone, Copy)]
struct PartTable<'a> {
    words: &'a [u32],
    records: &'a [PartRecord],
}

/// What was chosen.
#[derive(Clone, Copy)]
enum Body<'a> {
    Empty,
    Box([Vec2; 4]),
    Hull(&'a [Vec2]),
    Parts(PartTable<'a>),
}

/// One convex part of a shape, in the shape's own coordinates.
#[derive(Clone, Copy)]
pub(super) struct Part<'a> {
    pub index: usize,
    pub bounds: &'a Rect,
    pub vertices: &'a [Vec2],
}

impl<'a> Frame<'a> {
    /// Places the frame for hit tests, at a [`Pose`] or a bare position.
    #[inline(always)]
    pub fn at(self, pose: impl Into<Pose>) -> Placed<'a> {
        let parts = self.parts().map(|all| PartTable { words: all.words, records: all.records });
        let baked =
            Baked { bounds: self.bounds().unwrap_or_default(), hull: Some(self.hull()), parts };
        Placed::new(baked, pose.into(), Detail::Parts)
    }
}

impl<'a> Region<'a> {
    /// Places the region's parts for hit tests, at the [`Pose`] or bare position of its frame.
    #[inline]
    pub fn at(self, pose: impl Into<Pose>) -> Placed<'a> {
        let crate::Parts { words, records } = self.parts();
        let bounds = records.iter().map(|part| part.bounds).reduce(Rect::union).unwrap_or_default();
        let baked = Baked { bounds, hull: None, parts: Some(PartTable { words, records }) };
        Placed::new(baked, pose.into(), Detail::Parts)
    }
}

impl Rect {
    /// Places the box for hit tests: a wall or a trigger that has no art. [`Pose::IDENTITY`] leaves it where it is.
    #[inline]
    pub fn at(self, pose: impl Into<Pose>) -> Placed<'static> {
        Placed::new(Baked { bounds: self, hull: None, parts: None }, pose.into(), Detail::Bounds)
    }
}

impl<'a> Placed<'a> {
    #[inline(always)]
    fn new(baked: Baked<'a>, pose: Pose, wanted: Detail) -> Self {
        let bounds = match wanted {
            Detail::Shrunk(factor) => {
                Rect::from_center(baked.bounds.center(), baked.bounds.size() * factor.max(0.0))
            }
            _ => baked.bounds,
        };
        let (detail, body) = match (wanted, baked.hull, baked.parts) {
            (Detail::Shrunk(_), ..) => (wanted, Body::Box(bounds.corners())),
            (Detail::Bounds, ..) | (_, None, None) => (Detail::Bounds, Body::Box(bounds.corners())),
            (Detail::Hull, Some(hull), _) | (_, Some(hull), None) => {
                (Detail::Hull, Body::Hull(hull))
            }
            (_, _, Some(parts)) => (Detail::Parts, Body::Parts(parts)),
        };
        let extent = pose.axes.bound(bounds);
        let sound = baked.bounds.has_area() && bounds.has_area() && extent.size().is_finite();
        let body = if sound && pose.is_sound() { body } else { Body::Empty };
        Self { baked, body, detail, pose, local_bounds: bounds, extent }
    }

    /// The same shape at another detail, or at the nearest that was baked. [`detail`](Self::detail) tells which.
    #[inline(always)]
    pub fn with_detail(self, detail: Detail) -> Self {
        Self::new(self.baked, self.pose, detail)
    }

    /// The same shape, moved.
    #[inline]
    pub fn moved(self, by: impl Into<[f32; 2]>) -> Self {
        Self::new(self.baked, self.pose.moved(by), self.detail)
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

    /// The convex polygons that its tests use, in the world: the parts, the hull or the box. A hit's `part` counts them.
    pub fn polygons(&self) -> impl ExactSizeIterator<Item = Ring<'a>> + Clone + use<'a> {
        let Self { body, pose, .. } = *self;
        (0..self.part_count()).map(move |index| match body {
            Body::Empty => Ring::baked(&[], pose),
            Body::Box(corners) => Ring::corners(corners, pose),
            Body::Hull(hull) => Ring::baked(hull, pose),
            Body::Parts(parts) => {
                Ring::baked(parts.records[index].vertices.read(parts.words), pose)
            }
        })
    }

    #[inline]
    pub(super) const fn part_count(&self) -> usize {
        match self.body {
            Body::Empty => 0,
            Body::Box(_) | Body::Hull(_) => 1,
            Body::Parts(parts) => parts.records.len(),
        }
    }

    /// Visits each part whose bounds are `near`, until a visit breaks.
    #[inline]
    pub(super) fn search<'s>(
        &'s self,
        near: impl Fn(&Rect) -> bool,
        mut visit: impl FnMut(Part<'s>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let bounds = &self.local_bounds;
        if !near(bounds) {
            return ControlFlow::Continue(());
        }
        let vertices = match &self.body {
            Body::Empty => return ControlFlow::Continue(()),
            Body::Box(corners) => corners,
            Body::Hull(hull) => *hull,
            Body::Parts(parts) => return parts.search(near, visit),
        };
        visit(Part { index: 0, bounds, vertices })
    }
}

impl<'a> PartTable<'a> {
    /// Tests the bounds 64 at a time before visiting any, since a branch on each is mispredicted too often.
    #[inline]
    fn search(
        self,
        near: impl Fn(&Rect) -> bool,
        mut visit: impl FnMut(Part<'a>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for (batch, records) in self.records.chunks(64).enumerate() {
            let mut found = records
                .iter()
                .rev()
                .fold(0, |found, part| found << 1 | u64::from(near(&part.bounds)));
            while found != 0 {
                let bit = found.trailing_zeros() as usize;
                let PartRecord { bounds, vertices } = &records[bit];
                visit(Part {
                    index: batch * 64 + bit,
                    bounds,
                    vertices: vertices.read(self.words),
                })?;
                found &= found - 1;
            }
        }
        ControlFlow::Continue(())
    }
}

/// Ends a search once something is `found`.
#[inline]
pub(super) const fn stop_if(found: bool) -> ControlFlow<()> {
    if found { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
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
