//! Finds the parts of two shapes that are near each other.

use core::ops::ControlFlow;

use super::Placed;
use super::difference::Difference;
use crate::Vec2;

/// Rounding in a position: eight times what one addition can lose.
const POSITION_SLOP: f32 = 4.0 * f32::EPSILON;
/// Rounding in a vertex, which passes through several products.
const EXTENT_SLOP: f32 = 16.0 * f32::EPSILON;

/// Two shapes, measured from the first one's position so that being far from the world's origin costs no precision.
#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    pub own: &'a Placed<'a>,
    pub other: &'a Placed<'a>,
    /// The other's position.
    pub offset: Vec2,
}

impl<'a> Pair<'a> {
    #[inline]
    pub fn new(own: &'a Placed<'a>, other: &'a Placed<'a>) -> Self {
        Self { own, other, offset: other.pose.position - own.pose.position }
    }

    /// The overlap that still counts as touching. Each axis has its own, so that a long floor is no softer than a short one.
    #[inline]
    pub fn slop(&self) -> Vec2 {
        let position = self.own.pose.position.abs().min(self.other.pose.position.abs());
        position * POSITION_SLOP + self.own.slop_of_extent() + self.other.slop_of_extent()
    }

    /// Visits the pairs of parts whose bounds meet while the first shape makes `motion`, until a visit breaks.
    #[inline]
    pub fn search(
        &self,
        motion: Vec2,
        mut visit: impl FnMut(Difference<'a>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Self { own, other, offset } = *self;
        if !own.extent.swept(motion).meets(&other.extent.moved(offset)) {
            return ControlFlow::Continue(());
        }
        let (own_axes, other_axes) = (own.pose.axes, other.pose.axes);
        let slop = self.slop();
        let mut visit =
            |own, other| visit(Difference { own, other, own_axes, other_axes, offset, slop });
        if own.part_count() == 1 && other.part_count() == 1 {
            return own.search(|_| true, |a| other.search(|_| true, |b| visit(a, b)));
        }

        let other_in_own = own_axes.view(other_axes).bound(other.local_bounds);
        let other_in_own = other_in_own.moved(own_axes.undo(offset)).swept(own_axes.undo(-motion));
        let seen_by_other = other_axes.view(own_axes);
        let (shift, motion) = (other_axes.undo(-offset), other_axes.undo(motion));
        own.search(
            |bounds| bounds.meets(&other_in_own),
            |a| {
                let reach = seen_by_other.bound(*a.bounds).moved(shift).swept(motion);
                other.search(|bounds| bounds.meets(&reach), |b| visit(a, b))
            },
        )
    }
}

impl Placed<'_> {
    #[inline]
    fn slop_of_extent(&self) -> Vec2 {
        self.extent.max.max(-self.extent.min) * EXTENT_SLOP
    }

    /// The overlap that counts as touching, with a shape that is known exactly.
    pub(super) fn slop(&self) -> Vec2 {
        self.pose.position.abs() * POSITION_SLOP + self.slop_of_extent()
    }
}
