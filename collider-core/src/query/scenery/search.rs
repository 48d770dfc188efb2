//! A query on its way through scenery.

use super::{Obstacle, Scenery};
use crate::query::pair::EXTENT_SLOP;
use crate::query::tree::{self, NodeRecord};
use crate::{Placed, Pose, Rect, Vec2};

/// A search looks this many times as far as its reach, which has been rounded.
const FURTHER: f32 = 1.0 + 4.0 * EXTENT_SLOP;

/// Tests one shape, and returns the [`reach`](Path::reach) beyond which nothing matters any more.
type Test<'s, 'a> = &'s mut dyn FnMut(&Placed<'_>, &mut Obstacle<'a>) -> f32;

/// A query that asks [`Scenery`] for what lies in its way. See [`Scenery::search`].
pub struct Search<'s, 'a> {
    path: Path,
    /// Around what is left of the path.
    pub(super) bounds: Rect,
    /// How much further a game's store is asked to look, since it knows a platform only by where that is now.
    pub(super) margin: f32,
    /// The places of the member being searched, in the outermost list and the outermost tuple.
    index: Option<usize>,
    group: Option<usize>,
    test: Test<'s, 'a>,
}

impl<'s, 'a> Search<'s, 'a> {
    /// A box of the world that holds all that can still matter. It is infinite for an endless ray, and shrinks as hits
    /// are found.
    #[inline]
    #[must_use]
    pub fn bounds(&self) -> Rect {
        self.bounds.grown(Vec2::new(self.margin, self.margin))
    }

    /// Tests one member of a store. A hit on it has this [`index`](Obstacle::index).
    #[inline]
    pub fn visit(&mut self, index: usize, member: &(impl Scenery<'a> + ?Sized)) {
        if member.may_meet(&self.bounds) && self.path.reach >= 0.0 {
            let outer = self.index;
            self.index = outer.or(Some(index));
            member.search(self);
            self.index = outer;
        }
    }

    #[inline]
    pub(super) fn visit_group(&mut self, group: usize, member: &impl Scenery<'a>) {
        let outer = self.group;
        self.group = outer.or(Some(group));
        member.search(self);
        self.group = outer;
    }

    /// Tests those shapes of `scenery` that `keep` accepts.
    #[inline]
    pub(super) fn visit_only(
        &mut self,
        scenery: &(impl Scenery<'a> + ?Sized),
        keep: impl Fn(&Obstacle<'a>) -> bool,
    ) {
        let Self { path, bounds, margin, .. } = *self;
        let test = &mut |shape: &Placed<'_>, obstacle: &mut Obstacle<'a>| {
            if keep(obstacle) {
                self.meet(shape, obstacle);
            }
            self.path.reach
        };
        scenery.search(&mut Search { path, bounds, margin, index: None, group: None, test });
    }

    /// Calls `visit` with each leaf that lies near the path, of a tree that stands at `pose`.
    #[inline]
    pub(crate) fn through_tree(
        &mut self,
        nodes: &[NodeRecord],
        pose: Pose,
        mut visit: impl FnMut(&mut Self, usize),
    ) {
        let Path { start, direction, reach } = self.path;
        let inverse = pose.axes.inverse();
        let start = inverse.bound(start.grown(rounding(start)).moved(-pose.position));
        // The test of a box rounds by a share of how far the path goes: to its end, or an endless one through the tree.
        let crossed = match inverse.bound(self.bounds.moved(-pose.position)) {
            bounds if bounds.size().is_finite() => bounds,
            _ => nodes[0].bounds().unwrap_or_default(),
        };
        let start = start.grown(rounding(crossed));
        let path = tree::Path::new(start, inverse.apply(direction));
        tree::search_along(nodes, &path, reach * FURTHER, |leaf| {
            visit(self, leaf);
            self.path.reach * FURTHER
        });
    }

    #[inline]
    pub(crate) fn new(path: Path, test: Test<'s, 'a>) -> Self {
        Self { path, bounds: path.bounds(), margin: 0.0, index: None, group: None, test }
    }

    /// What is left of the path.
    #[inline]
    pub(crate) const fn path(&self) -> Path {
        self.path
    }

    /// Tests one shape. All scenery comes down to this.
    #[inline]
    pub(crate) fn meet(&mut self, shape: &Placed<'_>, obstacle: &mut Obstacle<'a>) {
        obstacle.index = self.index.unwrap_or(obstacle.index);
        obstacle.group = self.group.unwrap_or(obstacle.group);
        let reach = (self.test)(shape, obstacle);
        if reach < self.path.reach {
            self.path.reach = reach;
            self.bounds = self.path.bounds();
        }
    }
}

impl core::fmt::Debug for Search<'_, '_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Search").field("bounds", &self.bounds).finish_non_exhaustive()
    }
}

/// All that the box `start` passes over as it moves by `direction * reach`.
#[derive(Clone, Copy)]
pub(crate) struct Path {
    pub start: Rect,
    pub direction: Vec2,
    pub reach: f32,
}

impl Path {
    /// The reach of a test that has no reason to shorten the path.
    pub const GO_ON: f32 = f32::INFINITY;
    /// The reach of a test that needs no more shapes.
    pub const DONE: f32 = -1.0;

    #[inline]
    pub const fn resting(start: Rect) -> Self {
        Self { start, direction: Vec2::ZERO, reach: 0.0 }
    }

    /// Whether it can hit anything. A game's store is never given a box with NaN in it.
    #[inline]
    pub fn is_sound(&self) -> bool {
        self.start.size().is_finite() && self.direction.is_finite() && self.reach >= 0.0
    }

    /// The box around it, with room for rounding.
    #[inline]
    fn bounds(&self) -> Rect {
        // An endless ray must not multiply infinity by 0.
        let along = |rate: f32| if rate == 0.0 { 0.0 } else { rate * self.reach * FURTHER };
        let motion = Vec2::new(along(self.direction.x), along(self.direction.y));
        self.start.grown(rounding(self.start)).swept(motion)
    }
}

/// More than a test can be wrong about where a shape within `bounds` ends. A shape that is only touched must still be
/// tested, since it tells a surface from a seam.
#[inline]
fn rounding(bounds: Rect) -> Vec2 {
    let reach = bounds.reach();
    let most = (reach.x + reach.y) * 4.0 * EXTENT_SLOP;
    Vec2::new(most, most)
}
