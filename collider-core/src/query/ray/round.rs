//! Where a line crosses a circle or a capsule.
//!
//! The chord reaches from the first to the last of those of the circles along the core. A circle whose centre lies `side`
//! off the line has a chord that reaches `√(r² − side²)` each way from the centre's place. The line enters the circle
//! whose centre is `r` from it along the core's normal, or else the nearest end's.

use super::{Chord, favours_positive};
use crate::Vec2;
use crate::query::Placed;
use crate::query::minmax::{greater, lesser};

/// The chord of a round `shape`, which has these [`ends`](Placed::round_ends).
#[inline(always)]
pub(super) fn chord(
    shape: &Placed<'_>,
    ends: [Vec2; 2],
    origin: Vec2,
    direction: Vec2,
) -> Option<Chord> {
    // The x of each end is its place and the y its side, both in units of the direction's length.
    let origin = origin - shape.pose.position;
    let seen = |end: Vec2| Vec2::new(direction.dot(end - origin), direction.cross(end - origin));
    let (a, b, step) = (seen(ends[0]), seen(ends[1]), direction.dot(direction));
    let square = shape.radius * shape.radius * step;
    // The side of the point of the core that is nearest to the line.
    let nearest = greater(lesser(a.y, b.y), lesser(greater(a.y, b.y), 0.0));
    // Exactly along a capsule's side, the line belongs to it as it would to a polygon.
    let is_along = || a.y == b.y && a.x != b.x && (nearest > 0.0) != favours_positive(direction);
    if !(nearest * nearest <= square && (nearest * nearest < square || is_along())) {
        return None;
    }
    let run = b - a;
    // The centre of the circle that reaches furthest back (−1) or ahead (1), and half its chord.
    let outermost = |way: f32| {
        let share = if run.y == 0.0 {
            f32::from(run.x * way > 0.0)
        } else {
            let side = libm::sqrtf(square / run.dot(run)) * run.x * 1f32.copysign(run.y) * way;
            lesser(greater((side - a.y) / run.y, 0.0), 1.0)
        };
        let center = a + run * share;
        (center, libm::sqrtf(greater(square - center.y * center.y, 0.0)))
    };
    let (center, half) = outermost(-1.0);
    let enter = center.x - half;
    // The exit only tells whether the origin is inside.
    let mut exit = f32::INFINITY;
    if enter <= 0.0 {
        let (center, half) = outermost(1.0);
        exit = center.x + half;
    }
    let tangent = direction.outward() * half + direction * center.y;
    let point = direction * (enter / step);
    let edge = [point, point + tangent];
    Some(Chord { enter, exit, step, edge, normal: tangent.outward(), is_one_way: false })
}
