//! Baked hulls, parts and regions.

use std::hint::black_box;

use collider_core::generate::{Fit, Origin, Shape, SpriteBuf};
use collider_core::{Capsule, Detail, Placed, Pose, Rect, Ring, Vec2};
use fastrand::Rng;

use crate::art::{Picture, between};

fn exact(picture: &Picture, shapes: &[Shape]) -> SpriteBuf {
    picture.bake(shapes, |options| (options.tolerance, options.min_region_area) = (0.0, 1))
}

fn cup() -> Picture {
    Picture::drawn(&["##....##", "##....##", "##....##", "########"])
}

/// A flower with a random number of petals.
fn flower(rng: &mut Rng) -> SpriteBuf {
    let (petals, phase) = (rng.u8(2..6) as f32, rng.f32() * 6.0);
    let picture = Picture::from_fn(32, 32, |x, y| {
        let (x, y) = (x as f32 - 15.5, y as f32 - 15.5);
        x.hypot(y) < 10.0 + 5.0 * (y.atan2(x) * petals + phase).sin()
    });
    picture.bake(&[Shape::Parts], |options| options.origin = Origin::Center)
}

fn some_pose(rng: &mut Rng, around: Vec2, reach: f32) -> Pose {
    let position = around + [(); 2].map(|()| between(rng, -reach, reach)).into();
    let scale = [(); 2].map(|()| between(rng, 0.5, 2.0));
    Pose::new(position)
        .rotated(between(rng, -4.0, 4.0))
        .stretched(scale)
        .flipped_x(rng.bool())
        .flipped_y(rng.bool())
}

fn area(ring: Ring<'_>) -> f32 {
    ring.edges().map(|(a, b)| a.cross(b) / 2.0).sum()
}

#[test]
fn each_detail_has_its_own_polygons() {
    let baked =
        exact(&Picture::drawn(&["##......", "##......", "##......", "########"]), &[Shape::Parts]);
    let placed = baked.as_sprite().frame(0).at([0.0, 0.0]);
    let points = [[0.5, 0.5], [3.0, 2.0], [7.0, 0.5]];
    let holds = |detail| points.map(|point| placed.with_detail(detail).contains(point));
    assert_eq!(placed.detail(), Detail::Parts);
    assert_eq!(holds(Detail::Parts), [true, false, false]);
    assert_eq!(holds(Detail::Hull), [true, true, false]);
    assert_eq!(holds(Detail::Bounds), [true, true, true]);
    assert_eq!(holds(Detail::Shrunk(0.5)), [false, true, false]);
    assert_eq!(
        placed.with_detail(Detail::Shrunk(0.0)).with_detail(Detail::Parts).mass().unwrap().area,
        14.0
    );
}

#[test]
fn a_detail_that_was_not_baked_gives_way_to_the_nearest() {
    let baked = exact(&cup(), &[Shape::Regions]);
    let frame = baked.as_sprite().frame(0);
    assert_eq!(frame.at([0.0, 0.0]).with_detail(Detail::Parts).detail(), Detail::Hull);
    assert_eq!(frame.picture().at([0.0, 0.0]).with_detail(Detail::Hull).detail(), Detail::Bounds);

    let region = frame.regions().unwrap().next().unwrap().at([10.0, 0.0]).with_detail(Detail::Hull);
    assert_eq!(region.detail(), Detail::Parts);
    assert_eq!(region.bounds(), Some(Rect::from_corner([10.0, 0.0], [8.0, 4.0])));
    assert_eq!(region.cast_ray([14.0, -1.0], [0.0, 1.0], 9.0).unwrap().distance, 4.0);
}

#[test]
fn a_frame_is_its_parts_or_else_its_first_fitted_shape_or_else_its_hull() {
    let vertices = |shapes: &[Shape], detail: Option<Detail>| {
        let baked = Picture::from_fn(8, 20, |x, y| x < 6 || y > 16).bake(shapes, |_| {});
        let placed = baked.as_sprite().frame(0).at([0.0, 0.0]);
        let placed = detail.map_or(placed, |detail| placed.with_detail(detail));
        (placed.detail(), placed.parts().next().unwrap().0.len())
    };
    assert_eq!(vertices(&[Shape::Capsule, Shape::Circle], None), (Detail::Fitted, 2));
    assert_eq!(vertices(&[Shape::Circle, Shape::Box], None), (Detail::Fitted, 1));
    assert_eq!(vertices(&[Shape::Box], Some(Detail::Parts)), (Detail::Fitted, 4));
    assert_eq!(vertices(&[Shape::Circle, Shape::Parts], None).0, Detail::Parts);
    assert_eq!(vertices(&[Shape::Circle, Shape::Parts], Some(Detail::Fitted)), (Detail::Fitted, 1));
    assert_eq!(vertices(&[Shape::Circle], Some(Detail::Hull)).0, Detail::Hull);
    assert_eq!(vertices(&[Shape::Parts], Some(Detail::Fitted)).0, Detail::Hull);
}

#[test]
fn an_empty_frame_hits_nothing_at_any_detail() {
    let baked = exact(&Picture::drawn(&["..", ".."]), &[Shape::Parts]);
    for detail in [Detail::Bounds, Detail::Shrunk(0.5), Detail::Hull, Detail::Parts] {
        let empty = baked.as_sprite().frame(0).at([0.0, 0.0]).with_detail(detail);
        assert!(empty.is_empty() && !empty.overlaps_circle([0.0, 0.0], 9.0));
    }
}

#[test]
fn a_small_inner_hull_hides_no_part() {
    let baked = cup().bake(&[Shape::Parts], |options| {
        (options.max_vertices, options.fit, options.tolerance) = (3, Fit::Inner, 0.0);
    });
    let parts = baked.as_sprite().frame(0).at([0.0, 0.0]);
    let corners = [[0.2, 0.2], [7.8, 0.2], [0.2, 3.8], [7.8, 3.8]];
    assert!(!corners.iter().all(|&corner| parts.with_detail(Detail::Hull).contains(corner)));
    for corner in corners {
        assert!(parts.contains(corner) && parts.overlaps_circle(corner, 0.1));
        assert!(parts.overlaps_rect(Rect::from_center(corner, [0.1, 0.1])));
    }
}

#[test]
fn rings_keep_the_sign_of_their_area_under_flips() {
    let baked = exact(&Picture::drawn(&["####", "#..#", "####"]), &[Shape::Parts, Shape::Outline]);
    let frame = baked.as_sprite().frame(0);
    for scale in [[2.0, 1.0], [-2.0, 1.0], [2.0, -1.0], [-2.0, -1.0]] {
        let pose = Pose::new([5.0, 7.0]).stretched(scale);
        let rings = frame.outlines().unwrap().flat_map(|outline| outline.rings());
        assert_eq!(rings.map(|ring| area(pose.ring(ring))).collect::<Vec<_>>(), [24.0, -4.0]);
        assert_eq!(frame.at(pose).polygons().map(area).sum::<f32>(), 20.0);
        assert_eq!(
            frame.at(pose).with_detail(Detail::Bounds).polygons().map(area).sum::<f32>(),
            24.0
        );
    }
}

#[test]
fn nothing_slips_into_the_seam_between_two_parts() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..10 {
        let baked = flower(&mut rng);
        let placed = baked.as_sprite().frame(0).at(some_pose(&mut rng, Vec2::ZERO, 100.0));
        let edges: Vec<_> = placed.polygons().flat_map(Ring::edges).collect();
        let seams: Vec<_> = edges.iter().filter(|&&(a, b)| edges.contains(&(b, a))).collect();
        assert!(!seams.is_empty());
        for &(a, b) in seams {
            let point = a + (b - a) * between(&mut rng, 0.1, 0.9);
            assert!(placed.contains(point));
            assert!(placed.cast_segment(a + (a - b), point).is_some());
            assert!(
                placed.cast_ray(point, [rng.f32() - 0.5, rng.f32() - 0.5], 9.0).unwrap().inside
            );
        }
    }
}

#[test]
fn contacts_and_sweeps_leave_shapes_touching() {
    let (mut rng, mut contacts, mut impacts) = (Rng::with_seed(7), 0, 0);
    let flowers = [(); 4].map(|()| flower(&mut rng));
    for round in 0..600 {
        let detail = [Detail::Hull, Detail::Hull, Detail::Parts][round % 3];
        let far = Vec2::new(1.0, -1.0) * [0.0, 500.0, 20_000.0][rng.usize(..3)];
        let [own, other] = [(); 2].map(|()| {
            flowers[rng.usize(..4)]
                .as_sprite()
                .frame(0)
                .at(some_pose(&mut rng, far, 35.0))
                .with_detail(detail)
        });
        let contact = own.contact(&other);
        assert_eq!([own.overlaps(&other), other.overlaps(&own)], [contact.is_some(); 2]);
        let (travel, normal, own) = if let Some(contact) = contact {
            contacts += 1;
            (contact.normal * contact.depth, contact.normal, own)
        } else {
            let away = own.pose().position() - other.pose().position();
            let own = own.moved(away * [0.0, 300.0][rng.usize(..2)]);
            let Some(hit) = own.sweep(other.pose().position() - own.pose().position(), &other)
            else {
                continue;
            };
            impacts += 1;
            assert!(
                other.overlaps_circle(hit.point, 0.1)
                    && own.moved(hit.travel).overlaps_circle(hit.point, 0.1)
            );
            (hit.travel, hit.normal, own)
        };
        assert!(!own.moved(travel).overlaps(&other), "round {round}");
        assert!(own.moved(travel - normal * 0.1).overlaps(&other), "round {round}");
    }
    assert!(contacts > 100 && impacts > 100, "{contacts} contacts, {impacts} impacts");
}

#[test]
fn a_box_sunk_at_a_seam_comes_out_upward() {
    let baked =
        exact(&Picture::from_fn(40, 20, |x, y| y >= 10 || (x / 4) % 4 == 0), &[Shape::Parts]);
    let ground = baked.as_sprite().frame(0).at([0.0, 0.0]);
    let contact =
        Rect::from_corner([4.5, 8.0], [3.0, 4.0]).at([0.0, 0.0]).contact(&ground).unwrap();
    assert_eq!((contact.normal, contact.depth), (Vec2::new(0.0, -1.0), 2.0));
}

/// Moves as a platformer does: to the hit, then along the surface with what is left.
fn slide<'a>(mut body: Placed<'a>, mut motion: Vec2, ground: &[Placed<'_>]) -> Placed<'a> {
    for _ in 0..4 {
        let Some((_, hit)) = body.sweep_among(motion, ground) else { return body.moved(motion) };
        assert!(!hit.inside, "{body:?}");
        body = body.moved(hit.travel);
        motion *= 1.0 - hit.fraction;
        motion -= hit.normal * motion.dot(hit.normal);
    }
    body
}

#[test]
fn a_shape_slides_along_a_tiled_slope_without_sinking_or_snagging() {
    let mut rng = Rng::with_seed(8);
    let baked = flower(&mut rng);
    for round in 0..48 {
        let far = Vec2::new(1.0, 1.0) * [0.0, 300.0, 10_000.0][round % 3];
        let slope =
            Pose::new(far).rotated(if round < 12 { 0.0 } else { between(&mut rng, -1.0, 1.0) });
        let along = slope.moved(-far).to_world([1.0, 0.0]);
        let down = Vec2::new(-along.y, along.x);
        let ground: Vec<_> = (-2..20)
            .map(|tile| Rect::from_corner([tile as f32 * 16.0, 0.0], [16.0, 16.0]).at(slope))
            .collect();
        let body = baked
            .as_sprite()
            .frame(0)
            .at(slope)
            .with_detail([Detail::Bounds, Detail::Hull][round % 2]);
        let mut body = slide(body.moved(down * -30.0), down * 50.0, &ground);
        let (start, pull) = (body.pose().position(), [0.0, 3.0][round / 2 % 2]);
        for _ in 0..200 {
            body = slide(body, along + down * pull, &ground);
        }
        let error = body.pose().position() - start - along * 200.0;
        assert!(error.length() < 0.3, "round {round} strays by {error:?}");
    }
}

#[test]
fn no_number_makes_a_test_panic_or_hang() {
    let mut rng = Rng::with_seed(9);
    let baked = exact(&cup(), &[Shape::Parts, Shape::Mask]);
    let (frame, mask) = (baked.as_sprite().frame(0), crate::art::mask(&baked));
    let sizes = [0.0, 1e-42, 1e-19, 1e-6, 1e9, 1e19, f32::MAX, f32::INFINITY, f32::NAN];
    let mut number = || {
        let size = if rng.u8(..4) == 0 { sizes[rng.usize(..sizes.len())] } else { rng.f32() * 4.0 };
        if rng.bool() { size } else { -size }
    };
    for _ in 0..3000 {
        let [a, b, c, d, e] = [(); 5].map(|()| [number(), number()]);
        let own = frame.at(Pose::new(a).stretched(b).rotated(number()));
        let other = frame.at(Pose::new(c).stretched(d));
        let round = Capsule::new(a.into(), b.into(), number().abs()).at(Pose::new(c).stretched(d));
        for shape in [own, round] {
            black_box((
                round.overlaps(&shape),
                round.sweep(e, &shape),
                shape.contact_among([round, other]),
            ));
        }
        black_box((
            round.cast_ray(a, e, number()),
            round.contains(e),
            round.polygons().flatten().last(),
        ));
        let rect = Rect::from_corner(c, d);
        black_box((own.overlaps(&other), own.contact(&other), own.sweep(e, &other), own.mass()));
        black_box((own.overlaps_rect(rect), own.overlaps_circle(c, number()), own.contains(c)));
        black_box((own.cast_ray(c, e, number()), own.cast_segment(c, e), own.bounding_circle()));

        let own = mask.at(a).flipped_x(true);
        black_box((
            own.overlap(&mask.at(c)),
            own.overlaps(&mask.at(c)),
            own.overlap_rect(rect),
            own.contains(c),
        ));
        let tiles =
            own.on_tiles(b.map(f32::abs), |column, row| column % 16 == 12 || row % 16 == 12);
        black_box(tiles.hits().count());
    }
}
