use collider_core::{Mover, Placed, Platform, Pose, Rect, Vec2};

use crate::{UP, assert_near, block, bodies};

fn plank(top_middle: Vec2) -> Placed<'static> {
    Rect::from_corner([-24.0, 0.0], [48.0, 6.0]).at(top_middle)
}

#[test]
fn a_rider_keeps_its_place_on_a_platform_that_swings_faster_than_it_falls() {
    for (far, one_way) in [(0.0, false), (0.0, true), (1e5, false), (1e5, true)] {
        let place = |tick: u16| {
            let (sin, cos) = (f32::from(tick) / 10.0).sin_cos();
            Vec2::new(far + 90.0 * sin, far + 90.0 * cos)
        };
        for mut body in bodies((place(0) + Vec2::new(5.0, 0.0)).into()) {
            for tick in 1..300 {
                let platform =
                    Platform::new(plank(place(tick))).moved_by(place(tick) - place(tick - 1));
                let platform = if one_way { platform.one_way([0.0, -1.0]) } else { platform };
                let step = Mover::default().step(body, [0.0, 0.25], &platform);
                body = body.moved(step.travel);
                assert!(step.ground.is_some() && !step.crushed, "{tick}: {step:?}");
                assert_near(step.position - place(tick), [5.0, 0.0], 0.1);
            }
        }
    }
}

#[test]
fn a_rising_one_way_platform_picks_a_body_up() {
    let floor = block([-99.0, 0.0], [200.0, 9.0]);
    let lift =
        Platform::new(plank(Vec2::new(0.0, -7.0))).moved_by([0.0, -10.0]).one_way([0.0, -1.0]);
    for body in bodies([0.0, 0.0]) {
        let step = Mover::default().step(body, [0.0, 0.25], &(&floor, &lift));
        assert_near(step.position, [0.0, -7.0], 1e-3);
        assert_eq!(step.ground.unwrap().obstacle.motion, Vec2::new(0.0, -10.0));
    }
}

#[test]
fn a_wall_scrapes_a_rider_off() {
    let wall = block([20.0, -50.0], [2.0, 49.0]);
    let platform = Platform::new(plank(Vec2::new(18.0, 0.0))).moved_by([18.0, 0.0]);
    for body in bodies([0.0, 0.0]) {
        assert_near(
            Mover::default().step(body, [0.0, 0.25], &(&wall, &platform)).position,
            [14.0, 0.0],
            1e-3,
        );
    }
}

#[test]
fn a_piston_pushes_a_body_to_a_thin_wall_and_crushes_it_there() {
    let room = [block([-200.0, 0.0], [400.0, 9.0]), block([40.0, -200.0], [1.0, 200.0])];
    for mut body in bodies([0.0, 0.0]) {
        for tick in 1..=9_u8 {
            let face = -10.0 + 5.0 * f32::from(tick);
            let piston =
                Platform::new(block([face - 99.0, -200.0], [99.0, 200.0])).moved_by([5.0, 0.0]);
            let step = Mover::default().step(body, [0.0, 0.25], &(&room, &piston));
            body = body.moved(step.travel);
            assert_near(step.position, [(face + 6.0).min(34.0), 0.0], 1e-3);
            assert_eq!(step.crushed, face > 28.0);
        }
    }
}

#[test]
fn a_turning_plank_carries_its_rider_round() {
    let seesaw = Rect::from_corner([-64.0, 0.0], [128.0, 8.0]);
    let pose = |tick: u16| Pose::IDENTITY.rotated(0.5 * (f32::from(tick) / 50.0).sin());
    for (out, one_way) in [(40.0, false), (40.0, true), (0.0, false), (0.0, true), (-50.0, true)] {
        for mut body in bodies([out, 0.0]) {
            for tick in 1..=314 {
                let plank = Platform::new(seesaw.at(pose(tick))).moved_from(pose(tick - 1));
                let plank = if one_way { plank.one_way(UP) } else { plank };
                let step = Mover::new().step(body, [0.0, 0.25], &plank);
                body = body.moved(step.travel);
                assert!(step.ground.is_some() && !step.crushed, "{out}, {tick}: {step:?}");
            }
            assert_near(body.pose().position(), [out, 0.0], 0.5);
        }
    }
}

#[test]
fn a_platform_that_flips_does_not_swing_its_rider_round() {
    let (before, now) = (Pose::IDENTITY, Pose::new([1.0, 0.0]).flipped_x(true));
    let platform = Platform::new(Rect::from_corner([-24.0, 0.0], [48.0, 6.0]).at(now));
    for body in bodies([10.0, 0.0]) {
        let step = Mover::new().step(body, [0.0, 0.25], &platform.moved_from(before));
        assert_near(step.position, [11.0, 0.0], 1e-3);
    }
}
