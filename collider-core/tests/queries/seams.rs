//! Where parts or tiles meet, a hit has the normal of their surface.

use std::f32::consts::FRAC_PI_4;

use collider_core::generate::Shape;
use collider_core::{Capsule, Circle, Placed, Polygon, Pose, Rect, Ring, Vec2};
use fastrand::Rng;

use crate::art::{Picture, between};

const SQUARE: Rect = Rect::new(Vec2::new(-4.0, -4.0), Vec2::new(4.0, 4.0));
const SPIKE: [Vec2; 3] = [Vec2::new(-1.0, -6.0), Vec2::new(1.0, -6.0), Vec2::new(0.0, 6.0)];

fn body(kind: usize, pose: Pose) -> Placed<'static> {
    match kind % 4 {
        0 => SQUARE.at(pose),
        1 => Polygon::new(&SPIKE).unwrap().at(pose),
        2 => Circle::new(Vec2::ZERO, 5.0).at(pose),
        _ => Capsule::new(Vec2::new(0.0, -3.0), Vec2::new(0.0, 3.0), 3.0).at(pose),
    }
}

/// A row of 16 px tiles whose tops run along the x axis of `floor`. Each has a position of its own, which rounds.
fn tiles(floor: Pose, columns: std::ops::Range<i32>) -> Vec<Placed<'static>> {
    let turn = floor.moved(-floor.position());
    let tile = |column| floor.moved(turn.to_world([16.0 * column as f32, 0.0]));
    columns.map(|column| Rect::from_corner([0.0, 0.0], [16.0, 16.0]).at(tile(column))).collect()
}

#[test]
fn a_diamond_lands_flat_on_a_seam() {
    let diamond = SQUARE.at(Pose::new([16.0, 0.0]).rotated(FRAC_PI_4));
    let (_, hit) = diamond.sweep_among([0.0, 30.0], tiles(Pose::new([0.0, 20.0]), 0..4)).unwrap();
    assert_eq!(hit.normal, Vec2::new(0.0, -1.0));
}

#[test]
fn any_corner_that_is_aimed_at_a_seam_lands_flat() {
    let mut rng = Rng::with_seed(1);
    for round in 0..4000 {
        let far = [0.0, 300.0, 1e4, 1e5][round / 4 % 4];
        let slope = if rng.bool() { 0.0 } else { between(&mut rng, -1.0, 1.0) };
        let (turn, floor) = (Pose::IDENTITY.rotated(slope), Pose::new([far, -far]).rotated(slope));
        let (mut ground, up) = (tiles(floor, -4..4), turn.to_world([0.0, -1.0]));
        rng.shuffle(&mut ground);

        let angle = if rng.u8(..4) == 0 { 0.0 } else { between(&mut rng, -4.0, 4.0) };
        let body = body(round, Pose::IDENTITY.rotated(angle));
        let (core, radius) = body.parts().next().unwrap();
        let tip = core.min_by(|a, b| a.dot(up).total_cmp(&b.dot(up))).unwrap() - up * radius;
        let aslant = turn.to_world([between(&mut rng, -40.0, 40.0), between(&mut rng, 3.0, 30.0)]);
        let approach = if rng.u8(..4) == 0 { Vec2::new(0.0, 20.0) } else { aslant };
        let body = body.moved(floor.position() - tip - approach);

        let (_, hit) = body.sweep_among(approach * 1.5, &ground).unwrap();
        assert!(hit.normal.dot(up) > 0.999_99, "round {round}: {hit:?}, not {up:?}");
        assert_eq!(body.moved(hit.travel).contact_among(&ground), None, "round {round}");
    }
}

#[test]
fn no_body_hangs_on_sloped_tiles_far_from_the_origin() {
    let mut rng = Rng::with_seed(2);
    for round in 0..96 {
        let (far, slope) = ([1e4, 1e5, -7e4][round % 3], between(&mut rng, -1.0, 1.0));
        let (turn, floor) = (Pose::IDENTITY.rotated(slope), Pose::new([far, far]).rotated(slope));
        let (along, down) = (turn.to_world([1.0, 0.0]), turn.to_world([0.0, 1.0]));
        let ground = tiles(floor, -2..20);
        let angle = [0.0, slope, between(&mut rng, -4.0, 4.0)][rng.usize(..3)];
        let body = body(round, Pose::new(floor.position() - down * 20.0).rotated(angle));
        let mut body = body.moved(body.sweep_among(down * 40.0, &ground).unwrap().1.travel);
        let (start, pull) = (body.pose().position(), [0.0, 0.01, 3.0][rng.usize(..3)]);
        for _ in 0..100 {
            let mut motion = along * 2.5 + down * pull;
            for _ in 0..4 {
                let Some((_, hit)) = body.sweep_among(motion, &ground) else {
                    body = body.moved(motion);
                    break;
                };
                assert!(hit.normal.dot(down) < -0.9999, "round {round}: {hit:?} on {down:?}");
                (body, motion) = (body.moved(hit.travel), motion * (1.0 - hit.fraction));
                motion -= hit.normal * motion.dot(hit.normal);
            }
        }
        let covered = (body.pose().position() - start).dot(along);
        assert!((covered - 250.0).abs() < 1.0, "round {round} covers {covered}");
    }
}

#[test]
fn a_shaft_that_a_box_just_fits_is_no_seam() {
    let walls = [-20.0, 4.0].map(|x| Rect::from_corner([x, 4.0], [16.0, 16.0]).at(Pose::IDENTITY));
    let (_, hit) = SQUARE.at([-1.0, -3.0]).sweep_among([2.0, 6.0], walls).unwrap();
    assert_eq!(hit.normal, Vec2::new(-1.0, 0.0));
    assert_eq!(SQUARE.at([0.0, -3.0]).sweep_among([0.0, 30.0], walls), None);
}

#[test]
fn a_ray_through_a_shared_vertex_gets_a_normal_of_the_outline() {
    let (mut rng, mut aimed) = (Rng::with_seed(3), 0);
    for petals in 3..9 {
        let picture = Picture::from_fn(64, 64, |x, y| {
            let (x, y) = (x as f32 - 31.5, y as f32 - 31.5);
            x.hypot(y) < 20.0 + 10.0 * (y.atan2(x) * petals as f32).sin()
        });
        let baked = picture.bake(&[Shape::Parts], |_| {});
        for angle in [0.0, 0.0, 1.0, -2.3] {
            let placed =
                baked.as_sprite().frame(0).at(Pose::IDENTITY.rotated(angle).flipped_x(rng.bool()));
            let outward = |(a, b): (Vec2, Vec2)| Vec2::new(b.y - a.y, a.x - b.x) / (b - a).length();
            let is_surface = |&(a, b): &(Vec2, Vec2)| {
                [0.05, 0.95]
                    .iter()
                    .any(|&at| !placed.contains(a + (b - a) * at + outward((a, b)) * 0.01))
            };
            let surface: Vec<_> =
                placed.polygons().flat_map(Ring::edges).filter(is_surface).collect();
            for vertex in placed.polygons().flatten() {
                let direction = Vec2::new(rng.i8(-3..4).into(), rng.i8(-3..4).into());
                let back = [0.0, 100.0, 100.0][rng.usize(..3)];
                let hit = placed.cast_ray(vertex - direction * back, direction, 999.0);
                let Some(hit) =
                    hit.filter(|hit| !hit.inside && (hit.point - vertex).length() < 0.01)
                else {
                    continue;
                };
                let is_here = |(a, b): (Vec2, Vec2)| outward((a, b)).dot(vertex - a).abs() < 0.01;
                let is_its =
                    |&edge: &(Vec2, Vec2)| is_here(edge) && outward(edge).dot(hit.normal) > 0.9999;
                assert!(surface.iter().any(is_its), "{hit:?} along {direction:?} at {angle}");
                aimed += 1;
            }
        }
    }
    assert!(aimed > 200, "{aimed}");
}

#[test]
fn a_contact_among_tiles_clears_them_all() {
    let ground = tiles(Pose::new([0.0, 20.0]), 0..4);
    for kind in 0..4 {
        let sunk = body(kind, Pose::new([17.0, 24.0]));
        let (tile, contact) = sunk.contact_among(&ground).unwrap();
        assert_eq!((contact.normal, contact.point.y), (Vec2::new(0.0, -1.0), 20.0));
        assert!(ground[tile].overlaps_circle(contact.point, 0.01));
        assert_eq!(sunk.moved(contact.normal * contact.depth).contact_among(&ground), None);
    }
}
