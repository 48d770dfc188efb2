//! Queries on many shapes at once, against testing each shape in turn.

mod broad_phase;
mod destructible;
mod stores;

use collider_core::{Capsule, Circle, Placed, Pose, Rect, Scenery, Vec2};
use fastrand::Rng;

fn vector(rng: &mut Rng, reach: f32) -> Vec2 {
    Vec2::new(rng.f32() - 0.5, rng.f32() - 0.5) * 2.0 * reach
}

/// A box, a circle or a capsule of 2 to 40 px, within `spread` of `middle`. Some are on whole pixels, so that they touch.
fn body(rng: &mut Rng, middle: Vec2, spread: f32) -> Placed<'static> {
    let (place, size) = (middle + vector(rng, spread), 1.0 + 19.0 * rng.f32().powi(3));
    let pose = Pose::new(place).rotated(rng.f32() * 7.0);
    match rng.u8(..4) {
        0 => Rect::from_corner([0.0; 2], [8.0; 2])
            .at([place.x, place.y].map(|at| (at / 8.0).round() * 8.0)),
        1 => Rect::from_center([0.0; 2], [2.0 * size, size]).at(pose),
        2 => Circle::new(Vec2::ZERO, size).at(pose),
        _ => Capsule::new(Vec2::ZERO, Vec2::new(size, 0.0), size / 2.0).at(pose),
    }
}

/// Checks that each query on `scenery` gives what the tests of `members` do. It returns how many of them hit.
fn assert_same_as_each<'a>(
    scenery: &impl Scenery<'a>,
    members: &[Placed<'_>],
    probe: &Placed<'_>,
    motion: Vec2,
) -> usize {
    let overlapped: Vec<_> =
        (0..members.len()).filter(|&at| probe.overlaps(&members[at])).collect();
    let mut listed = Vec::new();
    scenery.for_each_overlapping(probe, |obstacle| listed.push(obstacle.index));
    listed.sort_unstable();
    assert_eq!(listed, overlapped);
    let first = scenery.overlapping(probe);
    assert_eq!(first.map(|first| first.index), overlapped.first().copied());
    let contact = scenery.contact_with(probe).map(|(_, contact)| contact);
    assert_eq!(contact.is_some(), probe.contact_among(members).is_some());
    if let Some(contact) = contact {
        let freed = probe.moved(contact.normal * contact.depth);
        assert!(!members.iter().any(|member| freed.overlaps(member)));
    }

    let sweep = scenery.cast_shape(probe, motion);
    let expected = probe.sweep_among(motion, members);
    assert_eq!(sweep.map(|(_, hit)| hit.fraction), expected.map(|(_, hit)| hit.fraction));
    if let Some((obstacle, hit)) = sweep {
        assert_eq!(probe.sweep(motion, &members[obstacle.index]).unwrap().fraction, hit.fraction);
    }

    let origin = probe.pose().position();
    for reach in [motion.length(), f32::INFINITY] {
        let each = members.iter().filter_map(|member| member.cast_ray(origin, motion, reach));
        let nearest = each.map(|hit| hit.distance).reduce(f32::min);
        let found = scenery.cast_ray(origin, motion, reach).map(|(_, hit)| hit.distance);
        assert_eq!(found.is_some(), nearest.is_some());
        // Where two shapes meet, either may be the one hit.
        assert!(
            found.zip(nearest).is_none_or(|(a, b)| (a - b).abs() <= origin.length() * 1e-5 + 1e-3)
        );
    }
    usize::from(first.is_some()) + usize::from(sweep.is_some())
}

/// Probes `scenery` in seeded places around `middle`. Some moves are along an axis, so that they slide.
fn probe_around<'a>(scenery: &impl Scenery<'a>, members: &[Placed<'_>], middle: Vec2, spread: f32) {
    let mut rng = Rng::with_seed(members.len() as u64);
    let hits = (0..120).map(|round| {
        let (probe, Vec2 { x, y }) = (body(&mut rng, middle, spread), vector(&mut rng, spread));
        let motion = [[x, y], [x, 0.0], [0.0, y]][round % 3];
        assert_same_as_each(scenery, members, &probe, motion.into())
    });
    assert!(hits.sum::<usize>() > 0 || members.is_empty());
}
