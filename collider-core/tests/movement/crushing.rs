use collider_core::{Mover, Placed, Platform, Polygon, Pose, Rect, Scenery, Vec2};

use crate::{UP, assert_near, block, bodies, floor};

/// Drives `shape` at a body for some ticks, and gives where the body ends and on which tick it was first crushed.
#[track_caller]
fn press<'a>(
    mut body: Placed<'_>,
    (shape, speed): (Placed<'a>, [f32; 2]),
    ticks: u8,
    room: &impl Scenery<'a>,
) -> (Vec2, Option<u8>) {
    let mut first = None;
    for tick in 1..=ticks {
        let moved = shape.moved(Vec2::from(speed) * f32::from(tick));
        let step =
            Mover::new().step(body, [0.0, 0.25], &(room, Platform::new(moved).moved_by(speed)));
        body = body.moved(step.travel);
        assert!(step.crushed || first.is_none(), "it got out on tick {tick}: {step:?}");
        first = first.or(step.crushed.then_some(tick));
    }
    (body.pose().position(), first)
}

#[test]
fn a_body_between_a_piston_and_a_wall_is_crushed_where_it_is() {
    let room = [floor(), block([30.0, -99.0], [16.0, 99.0])];
    for (speed, ticks) in [(1.0, 16), (0.125, 99), (40.0, 1)] {
        for body in bodies([24.0, 0.0]) {
            let piston = block([2.0, -60.0], [16.0, 60.0]);
            let (end, crushed) = press(body, (piston, [speed, 0.0]), ticks, &room);
            assert_near(end, [24.0, 0.0], 1e-3);
            assert_eq!(crushed, Some(1), "{speed}");
        }
    }
}

#[test]
fn a_lift_under_a_roof_and_a_crusher_over_a_floor_throw_nothing() {
    for body in bodies([0.0, 0.0]) {
        let (lift, roof) = (block([-24.0, 0.0], [48.0, 8.0]), block([-99.0, -37.0], [200.0, 8.0]));
        let (end, crushed) = press(body, (lift, [0.0, -1.0]), 28, &roof);
        assert_near(end, [0.0, -5.0], 1e-3);
        assert_eq!(crushed, Some(6));

        let crusher = block([-8.0, -45.0], [16.0, 16.0]);
        for floor in [Platform::new(floor()), Platform::new(floor()).one_way(UP)] {
            let (end, crushed) = press(body, (crusher, [0.0, 1.0]), 29, &floor);
            assert_near(end, [0.0, 0.0], 1e-3);
            assert_eq!(crushed, Some(6));
        }
    }
}

#[test]
fn two_pistons_crush_what_is_between_them() {
    for mut body in bodies([0.0, 0.0]) {
        for tick in 1..=14_u8 {
            let gap = 15.5 - f32::from(tick);
            let pistons = [(-gap - 4.0, 1.0), (gap, -1.0)].map(|(x, speed)| {
                Platform::new(block([x, -60.0], [4.0, 60.0])).moved_by([speed, 0.0])
            });
            let step = Mover::new().step(body, [0.0, 0.25], &(floor(), pistons));
            body = body.moved(step.travel);
            assert_near(step.position, [0.0, 0.0], 0.6);
            assert_eq!(step.crushed, gap < 6.0, "{gap}");
        }
    }
}

#[test]
fn a_crusher_that_only_clips_a_body_lets_it_slip_out() {
    let [body, _] = bodies([0.0, 0.0]);
    let (end, crushed) = press(body, (block([5.0, -45.0], [32.0, 16.0]), [0.0, 1.0]), 20, &floor());
    assert_near(end, [-1.0, 0.0], 1e-3);
    assert_eq!(crushed, None);
}

#[test]
fn a_piston_pushes_a_body_up_a_step_and_a_ramp() {
    let ramp = [[10.0, 0.0], [110.0, -50.0], [110.0, 0.0]].map(Vec2::from);
    let ramp = Polygon::new(&ramp).unwrap().at(Pose::IDENTITY);
    for (rise, height) in [(block([10.0, -2.0], [99.0, 2.0]), 2.0), (ramp, 13.0)] {
        let piston = (block([-22.0, -60.0], [16.0, 60.0]), [1.0, 0.0]);
        let [boxed, round] =
            bodies([0.0, 0.0]).map(|body| press(body, piston, 30, &[floor(), rise]));
        assert_near(boxed.0, [30.0, -height], 1e-2);
        assert!((round.0.x - 30.0).abs() < 1e-2 && boxed.1.or(round.1).is_none());
    }
}

#[test]
fn a_body_that_stands_up_in_a_tunnel_stays_there() {
    for (gap, thickness) in [(16.0, 8.0), (23.0, 1.0), (10.0, 8.0), (8.0, 16.0), (16.0, 200.0)] {
        let tunnel = [floor(), block([-200.0, -gap - thickness], [400.0, thickness])];
        for body in bodies([0.0, 0.0]) {
            let step = Mover::new().step(body, [1.0, 0.25], &tunnel);
            assert!(step.crushed && step.position == Vec2::ZERO, "{gap}: {step:?}");
            assert_eq!(step.velocity_left([1.0, 0.25]), Vec2::ZERO);
        }
    }
}

#[test]
fn a_body_is_freed_at_a_tunnels_mouth_and_from_deep_in_one_thing() {
    let crate_ = Rect::from_corner([-30.0, -14.0], [60.0, 14.0]).at([0.0, 0.0]);
    let cases = [
        ([0.0, 0.0], block([3.0, -24.0], [99.0, 8.0]), [-3.0, 0.0]),
        ([0.0, 0.0], crate_, [0.0, -14.0]),
        ([0.0, 12.0], block([2.0, -4.0], [99.0, 4.0]), [-4.0, 0.0]),
        ([0.0, 90.0], block([-400.0, 32.0], [800.0, 400.0]), [0.0, 0.0]),
    ];
    for (start, other, end) in cases {
        let step = Mover::new().step(bodies(start)[0], [0.0, 0.0], &[floor(), other]);
        assert!(!step.crushed, "{start:?}");
        assert_near(step.position, end, 1e-3);
    }
}
