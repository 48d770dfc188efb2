//! The estimate, against every half-plane worked out exactly.

use fastrand::Rng;

use super::*;
use crate::query::pair::Pair;
use crate::{Placed, Pose};

/// A regular polygon, stretched to up to 10,000 pixels long. With one or two vertices it is round.
fn part(random: &mut Rng) -> (Vec<Vec2>, f32) {
    let (count, length) = (random.usize(1..=MAX_VERTICES), 10f32.powi(random.i32(1..=4)));
    let vertex = |index| {
        let (sin, cos) = (core::f32::consts::TAU * index as f32 / count as f32).sin_cos();
        Vec2::new(cos * length, sin * 10.0)
    };
    ((0..count).map(vertex).collect(), if count < 3 { 5.0 } else { 0.0 })
}

#[test]
fn no_edge_that_matters_is_ruled_out() {
    let (mut random, mut overlaps, mut touches, mut kept) = (Rng::with_seed(1), 0, 0, 0);
    for _ in 0..3000 {
        let (own, other) = (part(&mut random), part(&mut random));
        let far = [0.0, 1e5][random.usize(..2)];
        let mut angle = || [0.0, 7.0 * random.f32()][random.usize(..2)];
        let pose = Pose::new([far, far]).rotated(angle());
        let other_pose = Pose::new([far, far + 15.0]).rotated(angle());
        let heading = DVec2::from(Pose::IDENTITY.rotated(angle()).to_world([1.0, 0.0])).unit();
        let own = Placed::of_part(&own.0, own.1, pose.flipped_y(random.bool()));
        let other = Placed::of_part(&other.0, other.1, other_pose);
        // Half of them only touch, where rounding decides most.
        let way_out = own.contact(&other).filter(|_| random.bool());
        let own = own.moved(way_out.map_or(Vec2::ZERO, |way| way.normal * way.depth));

        let pair = Pair::new(&own, &other);
        let (a, b) = (own.only_part().unwrap(), other.only_part().unwrap());
        let parts = PartPair { shapes: &pair, own: &a, other: &b };
        let difference = Difference::new(&parts, pair.slop());
        let planes: Vec<_> =
            difference.edges().map(|index| (index, difference.half_plane(index))).collect();
        let has = |edges: Option<IndexSet>, index| edges.unwrap().contains(index);

        let shallowest = planes.iter().min_by(|a, b| a.1.depth.total_cmp(&b.1.depth));
        if let Some((index, _)) = shallowest.filter(|(_, plane)| plane.depth > 0.0) {
            assert!(has(difference.edges_out(None, 0.0), *index));
            let distance = |plane: &HalfPlane| plane.depth / plane.normal.dot(heading);
            let ahead = planes.iter().filter(|(_, plane)| plane.normal.dot(heading) > 1e-9);
            if let Some((exit, _)) = ahead.min_by(|a, b| distance(&a.1).total_cmp(&distance(&b.1)))
            {
                assert!(has(difference.edges_out(Some(heading.narrow()), 0.0), *exit));
            }
            overlaps += 1;
        }
        if planes.iter().all(|(_, plane)| plane.depth >= -plane.slop) {
            let edges = difference.edges_on_the_way(heading.narrow(), 3.0, 3.0);
            for (index, _) in planes.iter().filter(|(_, plane)| plane.depth <= plane.slop) {
                assert!(has(edges, *index));
                touches += 1;
            }
            kept += edges.unwrap().count();
        }
    }
    assert!(overlaps > 1000 && touches > 1000, "{overlaps} and {touches}");
    assert!(kept < 3 * touches, "{kept} edges were kept for {touches} that touch");
}
