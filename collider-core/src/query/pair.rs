//! Finds the parts of two shapes that are near each other, and says how much overlap between them is only rounding.

use core::ops::ControlFlow;

use super::Placed;
use super::axes::Axes;
use super::dvec2::DVec2;
use super::search::Part;
use super::simd::{Lanes, pair, unpair};
use super::tree::Path;
use crate::{Rect, Vec2};

/// Rounding in a position: eight times what one addition can lose.
pub(super) const POSITION_SLOP: f32 = 4.0 * f32::EPSILON;
/// Rounding in a vertex, which passes through several products.
pub(super) const EXTENT_SLOP: f32 = 16.0 * f32::EPSILON;

/// For the slop, a terrain counts as at most this many times the size of the shape that meets it. That covers rounding
/// in a long slide, and is a thousandth of a pixel for a body 16 pixels wide.
const MOST_TERRAIN: f32 = 64.0;

/// Two shapes, measured from the first one's position so that being far from the world's origin costs no precision.
pub(super) struct Pair<'a> {
    pub own: &'a Placed<'a>,
    pub other: &'a Placed<'a>,
    /// The other's position.
    pub offset: Vec2,
    /// A move that the own shape is taken to have made. The offset counts it.
    shift: DVec2,
}

/// A part of each shape of a pair.
#[derive(Clone, Copy)]
pub(super) struct PartPair<'a> {
    pub shapes: &'a Pair<'a>,
    pub own: &'a Part<'a>,
    pub other: &'a Part<'a>,
}

impl PartPair<'_> {
    #[inline]
    pub fn indices(&self) -> [usize; 2] {
        [self.own.index, self.other.index]
    }
}

impl<'a> Pair<'a> {
    #[inline]
    pub fn new(own: &'a Placed<'a>, other: &'a Placed<'a>) -> Self {
        Self { own, other, offset: other.pose.position - own.pose.position, shift: DVec2::ZERO }
    }

    /// The pair after the own shape has moved by `shift`.
    #[inline]
    pub fn shifted(own: &'a Placed<'a>, shift: DVec2, other: &'a Placed<'a>) -> Self {
        let pair = Self { own, other, offset: Vec2::ZERO, shift };
        Self { offset: pair.exact_offset().narrow(), ..pair }
    }

    #[inline]
    pub fn exact_offset(&self) -> DVec2 {
        DVec2::from(self.other.pose.position) - self.own.pose.position.into() - self.shift
    }

    #[inline]
    pub fn has_terrain(&self) -> bool {
        self.own.is_terrain() | self.other.is_terrain()
    }

    /// The overlap that still counts as touching. Each axis has its own, so that a long floor is no softer than a short one.
    #[inline]
    pub fn slop(&self) -> Vec2 {
        self.slop_after(self.shift.narrow())
    }

    /// The slop once the own shape has made `motion`.
    ///
    /// A terrain may be far larger than anything that happens in it. So there the slop follows the place of the shape
    /// that meets it.
    #[inline(always)]
    pub fn slop_after(&self, motion: Vec2) -> Vec2 {
        let Self { own, other, .. } = self;
        // In lanes, since the compiler makes branches of `Vec2::min`.
        let lanes = |vector: Vec2| pair(vector, vector);
        let (own_reach, other_reach) = (lanes(own.extent.reach()), lanes(other.extent.reach()));
        let (own_place, other_place) = (lanes(own.pose.position), lanes(other.pose.position).abs());
        let (place, both) = if self.has_terrain() {
            let body = if other.is_terrain() { own_reach } else { other_reach };
            let both = (own_reach + other_reach).lesser(body * MOST_TERRAIN);
            ((own_place + lanes(motion)).abs().greater(other_place), both)
        } else {
            (own_place.abs().lesser(other_place), own_reach + other_reach)
        };
        unpair(place * POSITION_SLOP + both * EXTENT_SLOP)[0]
    }

    /// Whether the boxes around the shapes meet.
    #[inline]
    pub fn is_near(&self) -> bool {
        self.own.extent.meets(&self.other.extent.moved(self.offset))
    }

    /// Tests the only pair of parts, if each shape has one. One-way edges overlap nothing, and give the default.
    #[inline]
    pub fn with_only_parts<R: Default>(
        &'a self,
        test: impl FnOnce(&PartPair<'_>) -> R,
    ) -> Option<R> {
        let (own, other) = (&self.own.only_part()?, &self.other.only_part()?);
        let is_idle = !self.is_near() || self.own.is_edge(own) || self.other.is_edge(other);
        Some(if is_idle { R::default() } else { test(&PartPair { shapes: self, own, other }) })
    }

    /// Visits the pairs of parts whose bounds meet, until a visit breaks. One-way edges overlap nothing, and are left out.
    #[inline]
    pub fn search(
        &'a self,
        mut visit: impl FnMut(&PartPair<'_>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Self { own, other, offset, .. } = *self;
        if !self.is_near() {
            return ControlFlow::Continue(());
        }
        let (in_own, in_other) = (View::new(own, other, offset), View::new(other, own, -offset));
        own.search(&in_own.bound(other.local.bounds()), |a| {
            other.search(&in_other.bound(a.bounds), |b| {
                // A turned box has room to spare, so one that meets along the other's axes may not along the own.
                if own.is_edge(&a) | other.is_edge(&b) | !in_own.bound(b.bounds).meets(&a.bounds) {
                    return ControlFlow::Continue(());
                }
                visit(&PartPair { shapes: self, own: &a, other: &b })
            })
        })
    }

    /// Visits the pairs of parts whose bounds come within the slop of each other while the own shape makes the share
    /// `limit` of `motion`. A visit returns the new limit.
    #[inline]
    pub fn search_along(
        &'a self,
        motion: Vec2,
        mut limit: f32,
        mut visit: impl FnMut(&PartPair<'_>) -> f32,
    ) {
        let Self { own, other, offset, .. } = *self;
        let margin = self.slop() * 2.0 + (offset.abs() + own.extent.reach()) * EXTENT_SLOP;
        if !own.extent.swept(motion * limit).grown(margin).meets(&other.extent.moved(offset)) {
            return;
        }
        let mut visit =
            |own: &Part<'_>, other: &Part<'_>| visit(&PartPair { shapes: self, own, other });
        if let (Some(a), Some(b)) = (own.only_part(), other.only_part()) {
            visit(&a, &b);
            return;
        }
        let in_other = View::new(other, own, -offset).moving(motion, margin);
        let mut with_each_other = |a: Part<'_>, mut limit| {
            other.search_along(&in_other(a.bounds), limit, |b| {
                limit = visit(&a, &b);
                limit
            });
            limit
        };
        if let Some(a) = own.only_part() {
            with_each_other(a, limit);
        } else {
            let in_own = View::new(own, other, offset).moving(-motion, margin);
            own.search_along(&in_own(other.local.bounds()), limit, |a| {
                limit = with_each_other(a, limit);
                limit
            });
        }
    }
}

impl Placed<'_> {
    /// The overlap that counts as touching, with a shape that is known exactly.
    #[inline]
    pub(super) fn slop(&self) -> Vec2 {
        self.pose.position.abs() * POSITION_SLOP + self.extent.reach() * EXTENT_SLOP
    }
}

/// How one shape of a pair sees the other, in its own coordinates.
struct View {
    /// From the world's axes to the viewer's.
    inverse: Axes,
    axes: Axes,
    position: Vec2,
}

impl View {
    #[inline]
    fn new(viewer: &Placed<'_>, seen: &Placed<'_>, offset: Vec2) -> Self {
        let inverse = viewer.pose.axes.inverse();
        let position = inverse.apply(offset);
        Self { inverse, axes: inverse.after(seen.pose.axes), position }
    }

    /// The least box around one of the other's boxes.
    #[inline]
    fn bound(&self, bounds: Rect) -> Rect {
        self.axes.bound(bounds).moved(self.position)
    }

    /// Gives the path of each of the other's boxes as it makes `motion`, widened by `margin`. Both are in the world.
    #[inline]
    fn moving(self, motion: Vec2, margin: Vec2) -> impl Fn(Rect) -> Path {
        let margin = self.inverse.bound(Rect { min: -margin, max: margin }).max;
        let motion = self.inverse.apply(motion);
        move |bounds| Path::new(self.bound(bounds).grown(margin), motion)
    }
}
