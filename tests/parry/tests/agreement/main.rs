//! collider and parry give the same answers.
//!
//! They differ on shapes that just touch, and parry's searches stop at a tolerance. So where an answer of parry's
//! changes with a nudge of [`NEAR`], either answer passes.

mod exact;
mod twins;

use collider_core::{Contact, Rect, Vec2};
use parry2d::math::{Pose as Isometry, Vector};
use parry2d::query::{self, Ray, ShapeCastOptions};
use parry2d::shape::{Ball, ConvexPolygon, Cuboid, Shape};
use twins::{Twins, cases};

/// In pixels, on shapes some 50 pixels across.
const NEAR: f32 = 0.02;

/// Whether `found` is what `theirs` says, with no nudge or with one in some direction.
fn agrees(found: bool, theirs: impl Fn(Vector) -> bool) -> bool {
    let nudges = [Vector::ZERO, Vector::X, Vector::Y, -Vector::X, -Vector::Y];
    nudges.into_iter().any(|nudge| theirs(nudge * NEAR) == found)
}

fn nudged(isometry: Isometry, by: Vector) -> Isometry {
    Isometry { translation: isometry.translation + by, ..isometry }
}

fn intersects(twins: &Twins<'_>, nudge: Vector, isometry: Isometry, shape: &dyn Shape) -> bool {
    let own = nudged(twins.isometry, nudge);
    query::intersection_test(&own, &*twins.theirs, &isometry, shape).unwrap().intersecting
}

/// How far `point` is from one of the parts.
fn distance(twins: &Twins<'_>, part: usize, point: Vec2) -> f32 {
    twins.parts[part].distance_to_point(&twins.isometry, point.to(), true)
}

#[test]
fn overlaps() {
    cases(1, 5000, |make| {
        let (a, b) = (make.any(), make.any());
        let found = a.ours.overlaps(&b.ours);
        assert!(
            agrees(found, |nudge| intersects(&a, nudge, b.isometry, &*b.theirs)),
            "{:?} {:?}",
            a.ours,
            b.ours
        );
        found
    });
}

#[test]
fn circles() {
    cases(2, 5000, |make| {
        let (a, center, radius) = (make.any(), make.vector(30.0), make.between(0.1, 20.0));
        let found = a.ours.overlaps_circle(center, radius);
        assert!(agrees(found, |nudge| intersects(
            &a,
            nudge,
            Isometry::new(center, 0.0),
            &Ball::new(radius)
        )));
        found
    });
}

#[test]
fn boxes() {
    cases(3, 5000, |make| {
        let (a, center, half) = (make.any(), make.vector(30.0), make.vector(20.0).abs() + 0.1);
        let found = a.ours.overlaps_rect(Rect::from_center(center, half * 2.0));
        assert!(agrees(found, |nudge| intersects(
            &a,
            nudge,
            Isometry::new(center, 0.0),
            &Cuboid::new(half)
        )));
        found
    });
}

#[test]
fn points() {
    cases(4, 5000, |make| {
        let a = make.any();
        let point = a.isometry.translation + make.vector(20.0);
        let found = a.ours.part_at(point);
        assert!(agrees(found.is_some(), |nudge| a
            .theirs
            .contains_point(&a.isometry, point + nudge)));
        assert!(found.is_none_or(|part| distance(&a, part, point.to_array().into()) < NEAR));
        found.is_some()
    });
}

#[test]
fn contacts_of_convex_shapes() {
    cases(5, 3000, |make| {
        let (a, b) = (make.convex(), make.convex());
        // Now and then parry's depth is too small to part the shapes, by its own measure.
        let expected = -exact::gap(&a, Vector::ZERO, &b).min(0.0);
        let found = a.ours.contact(&b.ours);
        let depth = found.map_or(0.0, |found| found.depth);
        assert!((depth - expected).abs() < NEAR, "{depth}, {expected}");
        // Two normals may be equally good, so ours is judged by where it leads.
        let gap = |found: &Contact| exact::gap(&a, (found.normal * (depth + 1.0)).to(), &b);
        found.inspect(|found| assert!((gap(found) - 1.0).abs() < NEAR)).is_some()
    });
}

#[test]
fn contacts_of_any_shapes() {
    cases(6, 2000, |make| {
        let (a, b) = (make.any(), make.any());
        let Some(found) = a.ours.contact(&b.ours) else { return false };
        let overlaps = |nudge: Vector| {
            intersects(
                &a,
                nudge + (found.normal * found.depth).to::<Vector>(),
                b.isometry,
                &*b.theirs,
            )
        };
        assert!(
            (!overlaps((found.normal * NEAR).to()) || agrees(false, overlaps))
                && agrees(true, overlaps),
            "{found:?} does not leave them touching"
        );
        let on_own = found.point - found.normal * found.depth;
        assert!(
            distance(&b, found.part, found.point) < NEAR
                && distance(&a, found.own_part, on_own) < NEAR
        );
        true
    });
}

#[test]
fn rays_and_segments() {
    cases(7, 5000, |make| {
        let (a, origin, target) = (make.any(), make.vector(70.0), make.vector(30.0));
        let (direction, length) = (target - origin).normalize_and_length();
        let cast = |nudge| {
            a.theirs.cast_ray_and_get_normal(
                &a.isometry,
                &Ray::new(origin + nudge, direction),
                length,
                true,
            )
        };
        let found = a.ours.cast_ray(origin, direction * 3.0, length);
        for found in [found, a.ours.cast_segment(origin, target)] {
            assert!(agrees(found.is_some(), |nudge| cast(nudge).is_some()));
            let (Some(found), Some(theirs)) = (found, cast(Vector::ZERO)) else { continue };
            assert!((found.distance - theirs.time_of_impact).abs() < NEAR, "{found:?} {theirs:?}");
            assert!(
                found.point.to::<Vector>().distance(origin + direction * found.distance) < NEAR
            );
            assert!(distance(&a, found.part, found.point) < NEAR);
            assert_eq!(found.inside, theirs.time_of_impact == 0.0);
            let same_normal = |nudge| {
                cast(nudge).is_some_and(|theirs| theirs.normal.distance(found.normal.to()) < 0.01)
            };
            assert!(found.inside || agrees(true, same_normal), "{found:?} {theirs:?}");
        }
        found.is_some()
    });
}

#[test]
fn sweeps() {
    cases(8, 3000, |make| {
        let (a, b, motion) = (make.any(), make.any(), make.vector(150.0));
        let (start, whole) =
            (-motion * make.between(0.2, 1.2), ShapeCastOptions::with_max_time_of_impact(1.0));
        let cast = |nudge| {
            let from = nudged(a.isometry, start + nudge);
            query::cast_shapes(
                &from,
                motion,
                &*a.theirs,
                &b.isometry,
                Vector::ZERO,
                &*b.theirs,
                whole,
            )
            .unwrap()
        };
        let found = a.ours.moved(start).sweep(motion, &b.ours);
        assert!(agrees(found.is_some(), |nudge| cast(nudge).is_some()));
        let (Some(found), Some(theirs)) = (found, cast(Vector::ZERO)) else { return false };
        assert_eq!(found.inside, theirs.time_of_impact == 0.0);
        if !found.inside {
            let late_by = |time| (found.fraction - time) * motion.dot(found.normal.to());
            // parry's cast is rough near a corner and on a curve, so a slow sweep judges ours.
            let is_round = a.radius + b.radius > 0.0;
            assert!(
                is_round || late_by(theirs.time_of_impact).abs() < NEAR,
                "{found:?} {theirs:?}"
            );
            let is_ours = |met: &exact::Meeting| {
                late_by(met.time).abs() < NEAR
                    && met.normal.distance(found.normal.to()) < if is_round { 0.02 } else { 1e-3 }
            };
            assert!(
                exact::first_meetings(&a, start, motion, &b, NEAR).iter().any(is_ours),
                "{found:?} {theirs:?}"
            );
            let on_own = found.point - found.travel - start.to_array().into();
            assert!(
                distance(&b, found.part, found.point) < NEAR
                    && distance(&a, found.own_part, on_own) < NEAR
            );
        }
        true
    });
}

#[test]
fn masses_and_bounds() {
    cases(9, 1000, |make| {
        let a = make.any();
        // parry's inertia of a capsule takes its ends for half spheres, so a fine polygon stands in.
        let fine = a.theirs.as_capsule().and_then(|capsule| {
            ConvexPolygon::from_convex_polyline_unmodified(capsule.to_polyline(400))
        });
        let theirs = fine.map_or(a.theirs.mass_properties(1.0), |fine| fine.mass_properties(1.0));
        let found = a.ours.mass().unwrap();
        assert!((found.area / theirs.mass() - 1.0).abs() < 1e-3);
        assert!((found.inertia / theirs.principal_inertia() - 1.0).abs() < 1e-3);
        assert!((a.isometry * theirs.local_com).distance(found.centroid.to()) < NEAR);

        let (bounds, (center, radius)) =
            (a.ours.bounds().unwrap(), a.ours.bounding_circle().unwrap());
        let points = a.cores.iter().flatten();
        let furthest = points.clone().map(|point| point.distance(center.to())).fold(0.0, f32::max);
        assert!((furthest + a.radius - radius).abs() < NEAR);
        let mut extremes = points.flat_map(|&point| [point - a.radius, point + a.radius]);
        assert!(
            extremes
                .all(|point| point.clamp(bounds.min.to(), bounds.max.to()).distance(point) < NEAR)
        );
        a.parts.len() > 1
    });
}
