//! One-way edges: which touches of them count, and dropping through.
//!
//! A sweep lets a body pass an edge that it is sunk in, or that it meets from below. But it sees each edge alone, so the
//! end of the next one would catch a body that is halfway through a row of planks. A touch at an end therefore counts
//! only if that end is a corner of the whole surface.

use core::ops::ControlFlow;

use super::Touch;
use super::riding::Movement;
use super::walk::{ANGLE_SLOP, Walk};
use crate::query::Sweep;
use crate::query::scenery::for_each_near;
use crate::{Obstacle, Placed, Rect, Scenery, SweepHit, Vec2};

/// A body that drops is put this many skins into its edge. One that stands is less than one skin in.
const DROP_DEPTH: f32 = 2.0;

/// How many skins over its feet a body looks for the edge that it is dropping through. That finds one at `DROP_DEPTH` on
/// a slope of up to 70°.
const DROP_REACH: f32 = 6.0;

impl<'a, S: Scenery<'a> + ?Sized> Walk<'_, 'a, S> {
    /// Tries a sweep against those edges of a one-way shape whose touch counts.
    pub(super) fn against_edges(
        &self,
        sweep: &mut Sweep<'_, Obstacle<'a>>,
        shape: &Placed<'_>,
        obstacle: &Obstacle<'a>,
    ) {
        let (body, motion) = (sweep.own, sweep.motion());
        let Some(bounds) = body.bounds() else { return };
        self.for_each_edge(shape, bounds.swept(motion), |edge, ends| {
            if body.sweep(motion, edge).is_none_or(|hit| self.counts(&hit, ends)) {
                sweep.against(edge, *obstacle);
            }
        });
    }

    /// Whether a hit on an edge counts: it is on the edge's face, or on an end that no other edge hides.
    fn counts(&self, hit: &SweepHit, [start, end]: [Vec2; 2]) -> bool {
        let forward = (end - start).normalize();
        let lean = forward.dot(hit.normal);
        if lean.abs() <= ANGLE_SLOP + self.body.slop().length() / start.distance(end) {
            return true;
        }
        let (tip, onward) = if lean < 0.0 { (start, -forward) } else { (end, forward) };
        let spot = Rect::new(tip, tip);
        let (mut goes_on, mut is_hidden) = (false, false);
        for_each_near(self.scenery, self.with_skin(spot), |shape, obstacle| {
            if obstacle.one_way {
                self.for_each_edge(shape, spot, |_, ends| {
                    for far in ends.into_iter().filter(|_| self.passes_through(ends, tip)) {
                        goes_on |= (far - tip).dot(onward) > self.skin;
                        is_hidden |= (far - tip).dot(hit.normal) > self.skin;
                    }
                });
            }
        });
        // A ridge holds from any side. A free end can be stood on, but is no wall and does not turn a jump.
        if goes_on { !is_hidden } else { self.is_walkable(hit.normal) && !self.rising }
    }

    fn passes_through(&self, [start, end]: [Vec2; 2], point: Vec2) -> bool {
        let share = (point - start).dot(end - start) / (end - start).dot(end - start);
        (point - start).distance((end - start) * share.clamp(0.0, 1.0)) <= self.skin
    }

    /// Visits at least those edges of a one-way shape that are within a skin of `near`, with their ends in the world.
    fn for_each_edge(
        &self,
        shape: &Placed<'_>,
        near: Rect,
        mut visit: impl FnMut(&Placed<'_>, [Vec2; 2]),
    ) {
        let pose = shape.pose();
        let near = pose.axes.inverse().bound(self.with_skin(near).moved(-pose.position));
        let _ = shape.search(&near, |part| {
            let ends = [0, 1].map(|end| pose.to_world(part.vertices[end]));
            visit(&Placed::of_part(part.vertices, 0.0, pose), ends);
            ControlFlow::Continue(())
        });
    }

    /// Keeps a body that is passing down through an edge from landing on it. It gives what to add to `motion`.
    ///
    /// A lift or a slope can fall away faster than a body that has only begun to fall, which would come out on top again.
    /// So the body is held just under the edge until it outruns it. The mover keeps no state, and knows such a body in
    /// later steps by how little it is sunk.
    pub(super) fn pass_down(&mut self, motion: Vec2) -> Vec2 {
        let (up, skin, mut extra) = (self.up, self.skin, 0f32);
        for movement in self.movements_near(|obstacle| obstacle.one_way && !self.rising) {
            let Some((edge, depth)) = self.edge_at_feet(movement) else { continue };
            let sinking = -movement.to(edge.point).dot(edge.normal);
            if depth > skin && depth - sinking < skin && !self.stands_on(movement) {
                self.passing = Some(movement);
            }
            if (self.mover.drop_through || depth > skin) && depth < (DROP_DEPTH + 1.0) * skin {
                let after = depth - sinking - motion.dot(edge.normal);
                extra = extra.max((DROP_DEPTH * skin - after) / up.dot(edge.normal));
            }
        }
        up * -extra
    }

    /// Whether the body stood on something that made `movement`, such as a lower deck of the same lift.
    fn stands_on(&self, movement: Movement) -> bool {
        self.cast_with(movement, &movement.applied_to(&self.body), self.up * -self.skin).is_some()
    }

    /// The edge that the body stood on or was a little sunk in before that edge made `movement`, and how far it was sunk.
    fn edge_at_feet(&self, movement: Movement) -> Option<(Touch<'a>, f32)> {
        let shift = movement.at(self.bounds().center()).length();
        let lift = DROP_REACH * self.skin + shift * (1.0 + self.most_gradient());
        let raised = movement.applied_to(&self.body).moved(self.up * lift);
        let (edge, hit) =
            self.cast_among(&raised, self.up * -(lift + self.skin), |shape, obstacle| {
                obstacle.one_way && movement == Movement::of(shape, obstacle)
            })?;
        self.is_walkable(edge.normal)
            .then(|| (edge, (self.up * lift + hit.travel).dot(edge.normal)))
    }
}
