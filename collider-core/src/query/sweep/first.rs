//! The first impact of a moving shape among any number of others.

use super::SweepHit;
use super::clip::{Impact, Meeting, STARTS_INSIDE, Touch};
use super::corner::Corner;
use super::motion::Motion;
use crate::Vec2;
use crate::query::Placed;
use crate::query::difference::Difference;
use crate::query::dvec2::DVec2;
use crate::query::minmax::{greater, lesser};
use crate::query::pair::{POSITION_SLOP, Pair, PartPair};
use crate::query::search::Part;

/// How many touches are kept, to tell a seam from a surface. It is more parts than commonly share a vertex.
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
    touches: [Option<Touch>; MOST_TOUCHES],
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
    #[inline(always)]
    pub(crate) fn new(own: &'a Placed<'a>, motion: Vec2) -> Self {
        Self {
            own,
            motion: Motion::new(motion),
            first: None,
            // Unlike `[None; _]`, this writes only the tags.
            touches: core::array::from_fn(|_| None),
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
        self.first
            .as_ref()
            .map_or(1.0, |first| lesser(greater(first.impact.order, 0.0), 1.0) as f32)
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
            let stops = |normal| parts.stops(normal);
            let difference = Difference::new(parts, slop);
            let inside;
            let meeting = difference.meeting(&motion, self.horizon().into(), stops);
            let impact = match &meeting {
                Some(Meeting::Touch(touch)) => {
                    self.keep(touch);
                    None
                }
                Some(Meeting::Slide(touch, plane)) => {
                    self.keep(touch);
                    self.slide = Some((tag, plane.normal, difference.touch(plane, motion.whole)));
                    None
                }
                Some(Meeting::Impact(touch, impact)) => {
                    self.keep(touch);
                    Some(impact)
                }
                &Some(Meeting::Inside(plane)) if stops(DVec2::ZERO) => {
                    let corner = Corner::flat(plane, motion.heading);
                    inside = Impact { order: STARTS_INSIDE, fraction: 0.0, plane, corner };
                    Some(&inside)
                }
                _ => None,
            };
            if let Some(impact) = impact
                && self.first.as_ref().is_none_or(|first| {
                    let wins_a_tie = is_ahead && parts.indices() < first.parts;
                    impact.order < first.impact.order
                        || (impact.order == first.impact.order && wins_a_tie)
                })
            {
                let travel = motion.whole * impact.fraction;
                let point = difference.touch(&impact.plane, travel);
                let slop = pair.slop_after(travel.narrow());
                self.first =
                    Some(First { tag, parts: parts.indices(), impact: *impact, point, slop });
                is_ahead = true;
            }
            self.horizon()
        });
    }

    /// Keeps a touch. When there is no room, the one that ended longest before the horizon, or starts after it, goes.
    #[inline]
    fn keep(&mut self, touch: &Touch) {
        if let Some(free) = self.touches.iter_mut().find(|kept| kept.is_none()) {
            *free = Some(*touch);
            return;
        }
        let horizon = f64::from(self.horizon());
        let use_of = |kept: &Option<Touch>| match kept {
            Some(kept) if kept.during.from <= horizon => kept.during.to,
            _ => f64::NEG_INFINITY,
        };
        let least = (0..MOST_TOUCHES)
            .min_by(|&a, &b| use_of(&self.touches[a]).total_cmp(&use_of(&self.touches[b])));
        self.touches[least.unwrap_or_default()] = Some(*touch);
    }

    #[inline]
    pub(crate) fn finish(&self) -> Option<(T, SweepHit)> {
        let &First { tag, parts: [own_part, part], ref impact, point, slop } =
            self.first.as_ref()?;
        let inside = impact.order == STARTS_INSIDE;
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
        let touches = self.touches.iter().map_while(Option::as_ref);
        let at_start = touches.filter(|touch| touch.during.from == 0.0 && touch.corner.is_flat());
        at_start.map(|touch| touch.corner.half_planes()[0].normal.narrow())
    }

    /// The surface's normal, and the move that ends on it.
    #[inline]
    fn landing(&self, impact: &Impact, slop: Vec2) -> (Vec2, Vec2) {
        let motion = self.motion.with_slop(slop);
        let travel = motion.whole * impact.fraction;
        let touches = self.touches.iter().map_while(Option::as_ref);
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
