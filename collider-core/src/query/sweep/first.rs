//! The first impact of a moving shape among any number of others.

use arrayvec::ArrayVec;

use super::SweepHit;
use super::corner::Corner;
use super::meeting::{Impact, Meeting, Order, Touch};
use super::motion::Motion;
use crate::Vec2;
use crate::query::Placed;
use crate::query::difference::Difference;
use crate::query::dvec2::DVec2;
use crate::query::minmax::{greater, lesser};
use crate::query::pair::{POSITION_SLOP, Pair, PartPair};
use crate::query::search::Part;

/// How many touches are kept, to tell a seam from a surface. It is more parts than commonly share a vertex: with
/// fewer a seam's normal can come through, and each takes 112 bytes of stack.
const MOST_TOUCHES: usize = 8;

/// Normals whose dot product is above this, within 2.5°, belong to one surface.
const SAME_SURFACE: f64 = 0.999;

/// A normal must face a one-way edge's front by this much, as a cosine, so that rounding lets no side count.
const FACING: f64 = 1e-3;

/// A sweep that is tried against one shape after another, in any order. A tag tells which was hit.
pub(crate) struct Sweep<'a, T> {
    pub own: &'a Placed<'a>,
    motion: Motion,
    first: Option<First<T>>,
    touches: ArrayVec<Touch, MOST_TOUCHES>,
    /// A flat side that it slides along all the way: its tag, its normal, and where they touch at the end.
    slide: Option<(T, DVec2, DVec2)>,
}

struct First<T> {
    tag: T,
    parts: [usize; 2],
    impact: Impact,
    /// Where the parts touch, from the own position.
    point: DVec2,
    /// The slop at that place.
    slop: Vec2,
}

impl<'a, T: Copy> Sweep<'a, T> {
    #[inline]
    pub(crate) fn new(own: &'a Placed<'a>, motion: Vec2) -> Self {
        Self {
            own,
            motion: Motion::new(motion),
            first: None,
            touches: ArrayVec::new(),
            slide: None,
        }
    }

    #[inline]
    pub(crate) fn motion(&self) -> Vec2 {
        self.motion.whole.narrow()
    }

    /// The share of the motion past which nothing can change the answer.
    #[inline]
    pub(crate) fn horizon(&self) -> f32 {
        match self.first.as_ref().map(|first| first.impact.order) {
            None => 1.0,
            Some(Order::SinksAt(time)) => lesser(time, 1.0) as f32,
            Some(_) => 0.0,
        }
    }

    pub(crate) fn against(&mut self, other: &Placed<'_>, tag: T) {
        let whole = self.motion();
        if !whole.is_finite() {
            return;
        }
        let pair = Pair::new(self.own, other);
        // Only an earlier part of this same shape wins a tie, in whatever order its tree gives them.
        let mut is_ahead = false;
        let slop = pair.slop();
        let motion = self.motion.with_slop(slop.min(pair.slop_after(whole)));
        pair.search_along(whole, self.horizon(), |parts| {
            let difference = Difference::new(parts, slop);
            if let Some(impact) = self.meet(parts, &difference, &motion, tag)
                && self.first.as_ref().is_none_or(|first| {
                    let wins_a_tie = is_ahead && parts.indices() < first.parts;
                    impact.order < first.impact.order
                        || (impact.order == first.impact.order && wins_a_tie)
                })
            {
                let travel = motion.whole * impact.fraction;
                let point = difference.touch(&impact.plane, travel);
                let slop = pair.slop_after(travel.narrow());
                self.first = Some(First { tag, parts: parts.indices(), impact, point, slop });
                is_ahead = true;
            }
            self.horizon()
        });
    }

    /// Notes how two parts touch, and gives their impact if they have one.
    #[inline]
    fn meet(
        &mut self,
        parts: &PartPair<'_>,
        difference: &Difference<'_>,
        motion: &Motion,
        tag: T,
    ) -> Option<Impact> {
        let stops = |normal| parts.stops(normal);
        match difference.meeting(motion, self.horizon().into(), stops)? {
            Meeting::Touch(touch) => {
                self.keep(touch);
                None
            }
            Meeting::Slide(touch, plane) => {
                self.keep(touch);
                self.slide = Some((tag, plane.normal, difference.touch(&plane, motion.whole)));
                None
            }
            Meeting::Impact(touch, impact) => {
                self.keep(touch);
                Some(impact)
            }
            Meeting::Inside(plane) => stops(DVec2::ZERO).then(|| {
                let corner = Corner::flat(plane, motion.heading);
                Impact { order: Order::StartsInside, fraction: 0.0, plane, corner }
            }),
        }
    }

    /// Keeps a touch. When there is no room, the one that ended longest before the horizon, or starts after it, goes.
    #[inline]
    fn keep(&mut self, touch: Touch) {
        if !self.touches.is_full() {
            return self.touches.push(touch);
        }
        let horizon = f64::from(self.horizon());
        let use_of = |Touch { during, .. }: &Touch| {
            if during.from <= horizon { during.to } else { f64::NEG_INFINITY }
        };
        if let Some(least) = self.touches.iter_mut().min_by(|a, b| use_of(a).total_cmp(&use_of(b)))
        {
            *least = touch;
        }
    }

    #[inline]
    pub(crate) fn finish(&self) -> Option<(T, SweepHit)> {
        let &First { tag, parts: [own_part, part], ref impact, point, slop } =
            self.first.as_ref()?;
        let inside = impact.order == Order::StartsInside;
        let (normal, travel) =
            if inside { (Vec2::ZERO, Vec2::ZERO) } else { self.landing(impact, slop) };
        let point = (point + self.own.pose.position.into()).narrow();
        let fraction = impact.fraction as f32;
        Some((tag, SweepHit { fraction, travel, point, normal, part, own_part, inside }))
    }

    /// A flat side that it has slid along to the end of its motion: the tag, the normal, and a point where they touch.
    #[inline]
    pub(crate) fn slide(&self) -> Option<(T, Vec2, Vec2)> {
        let (tag, normal, point) = self.slide?;
        Some((tag, normal.narrow(), (point + self.own.pose.position.into()).narrow()))
    }

    /// The normals of the flat sides that it touched before it moved.
    #[inline]
    pub(crate) fn sides_at_start(&self) -> impl Iterator<Item = Vec2> {
        let touches = self.touches.iter();
        let at_start = touches.filter(|touch| touch.during.from == 0.0 && touch.corner.is_flat());
        at_start.map(|touch| touch.corner.half_planes()[0].normal.narrow())
    }

    /// The surface's normal, and the move that ends on it.
    #[inline]
    fn landing(&self, impact: &Impact, slop: Vec2) -> (Vec2, Vec2) {
        let motion = self.motion.with_slop(slop);
        let travel = motion.whole * impact.fraction;
        let touches = self.touches.iter();
        let is_at_once =
            |touch: &&Touch| (touch.during.from..=touch.during.to).contains(&impact.fraction);
        let mut corner = impact.corner;
        if !corner.is_flat() {
            let ahead = touches
                .clone()
                .filter(is_at_once)
                .filter_map(|touch| touch.corner.after(travel))
                .filter(|corner| corner.opposes(&motion) && !corner.faces(&impact.corner));
            corner = ahead.fold(corner, Corner::union);
        }
        let surface = corner.surface(impact.plane, &motion);

        // Rounding may have sunk it a little, so it is set back on the highest of the surface's parts.
        let (normal, mut sunk) = (surface.normal, greater(surface.depth_after(travel), 0.0));
        for touch in touches.filter(is_at_once) {
            for plane in touch.corner.half_planes() {
                let depth = plane.depth_after(travel);
                if plane.normal.dot(normal) > SAME_SURFACE && depth <= plane.slop {
                    sunk = greater(depth, sunk);
                }
            }
        }
        let mut travel = travel + normal * sunk;

        // A long move rounds more coarsely than the place where it ends.
        let start = self.own.pose.position;
        let rounded = DVec2::from(start + travel.narrow()) - start.into();
        if surface.depth_after(rounded) > motion.sink(normal) {
            travel = travel + normal * (normal.abs().dot(travel.abs()) * f64::from(POSITION_SLOP));
        }
        (normal.narrow(), travel.narrow())
    }
}

impl PartPair<'_> {
    /// Whether a touch with this normal counts. Only a one-way edge lets any pass.
    #[inline]
    fn stops(&self, normal: DVec2) -> bool {
        self.shapes.other.stops(self.other, normal) && self.shapes.own.stops(self.own, -normal)
    }
}

impl Placed<'_> {
    /// A one-way edge stops what comes from its front and from above. So a box that walks into the end of a sloped one
    /// passes it.
    #[inline]
    fn stops(&self, part: &Part<'_>, normal: DVec2) -> bool {
        !self.is_edge(part) || {
            let edge = part.vertices[1] - part.vertices[0];
            let faces =
                |edge| DVec2::from(self.pose.axes.outward(edge)).unit().dot(normal) > FACING;
            faces(edge) && (edge.x == 0.0 || faces(Vec2::new(edge.x, 0.0)))
        }
    }
}
