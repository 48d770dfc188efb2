//! Many moving bodies, in a tree that is built again each tick.

use alloc::vec::Vec;
use core::borrow::Borrow;
use core::iter::Copied;
use core::ops::ControlFlow;
use core::slice::Iter;

use super::tree::{self, TreeBuf};
use super::{Placed, Pose, Scenery, Search};

/// Thousands of moving bodies, sorted so that a query tests only those near it. Needs the `alloc` feature.
///
/// It is [`Scenery`], and a hit's [`index`](crate::Obstacle::index) is the body's place in what it was
/// [rebuilt](Self::rebuild) from. Keep it from tick to tick: it allocates only to grow.
///
/// ```
/// use collider_core::{BroadPhase, Circle, Scenery, Vec2};
///
/// const BALL: Circle = Circle::new(Vec2::ZERO, 5.0);
///
/// let mut balls = BroadPhase::new();
/// balls.rebuild([0.0, 50.0, 8.0].map(|x| BALL.at([x, 0.0])));
/// assert!(balls.pairs().eq([(0, 2)]));
/// assert!(balls.pairs_with([BALL.at([0.0, 99.0]), BALL.at([50.0, 9.0])]).eq([(1, 1)]));
///
/// let (ball, _) = balls.cast_ray([30.0, 0.0], [-1.0, 0.0], 99.0).unwrap();
/// assert_eq!(ball.index, 2);
/// ```
#[derive(Clone, Default)]
pub struct BroadPhase<'a> {
    bodies: Vec<Placed<'a>>,
    tree: TreeBuf,
    pairs: Vec<(usize, usize)>,
}

impl<'a> BroadPhase<'a> {
    /// One with no bodies.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Replaces its bodies. One that [is empty](Placed::is_empty) keeps its index, and hits nothing.
    pub fn rebuild(&mut self, bodies: impl IntoIterator<Item = impl Borrow<Placed<'a>>>) {
        self.bodies.clear();
        // One pass, since many bodies do not fit in the cache.
        self.tree.rebuild(bodies.into_iter().enumerate().filter_map(|(index, body)| {
            self.bodies.push(*body.borrow());
            Some((index, body.borrow().bounds()?))
        }));
    }

    /// The bodies, by index.
    pub fn bodies(&self) -> &[Placed<'a>] {
        &self.bodies
    }

    /// The indices of each two bodies that [overlap](Placed::overlaps), the lesser first, in rising order.
    pub fn pairs(&mut self) -> Copied<Iter<'_, (usize, usize)>> {
        self.pairs.clear();
        tree::pairs(&self.tree.nodes, |a, b| {
            let (a, b) = (a.min(b), a.max(b));
            if self.bodies[a].overlaps(&self.bodies[b]) {
                self.pairs.push((a, b));
            }
        });
        self.sorted_pairs()
    }

    /// The indices of each of its bodies and each of `others` that overlap, in rising order.
    ///
    /// The others may be a list, an iterator or another `BroadPhase`. They need no tree, so let them be the more numerous.
    pub fn pairs_with<'b>(
        &mut self,
        others: impl IntoIterator<Item = impl Borrow<Placed<'b>>>,
    ) -> Copied<Iter<'_, (usize, usize)>> {
        self.pairs.clear();
        for (index, other) in others.into_iter().enumerate() {
            let other = other.borrow();
            let Some(bounds) = other.bounds() else { continue };
            let _ = tree::search(&self.tree.nodes, &bounds, |own| {
                if self.bodies[own].overlaps(other) {
                    self.pairs.push((own, index));
                }
                ControlFlow::Continue(())
            });
        }
        self.sorted_pairs()
    }

    fn sorted_pairs(&mut self) -> Copied<Iter<'_, (usize, usize)>> {
        // One number sorts without a branch.
        self.pairs.sort_unstable_by_key(|&(a, b)| (a as u64) << 32 | b as u64);
        self.pairs.iter().copied()
    }
}

impl<'a, 'p: 'a> Scenery<'a> for BroadPhase<'p> {
    fn search(&self, search: &mut Search<'_, 'a>) {
        search.through_tree(&self.tree.nodes, Pose::IDENTITY, |search, index| {
            search.visit(index, &self.bodies[index]);
        });
    }

    /// The first body speaks for all, so that a mover's step does not read thousands.
    fn is_y_up(&self) -> Option<bool> {
        self.bodies.first()?.is_y_up()
    }

    fn has_y_up_art(&self) -> bool {
        self.bodies.first().is_some_and(Placed::has_y_up_art)
    }
}

impl<'s, 'a> IntoIterator for &'s BroadPhase<'a> {
    type Item = &'s Placed<'a>;
    type IntoIter = Iter<'s, Placed<'a>>;

    fn into_iter(self) -> Self::IntoIter {
        self.bodies.iter()
    }
}

impl core::fmt::Debug for BroadPhase<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("BroadPhase").field("bodies", &self.bodies.len()).finish_non_exhaustive()
    }
}
