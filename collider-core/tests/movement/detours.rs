use std::f32::consts::FRAC_PI_4;

use collider_core::{Mover, Placed, Polygon, Pose, Rect, Vec2};

use crate::{assert_near, block, bodies, floor, repeat};

const FROM_ABOVE: Mover = Mover::with_up([0.0, 0.0]);

#[test]
fn a_sill_does_not_stop_a_body_in_a_doorway_that_it_fits() {
    for (sill, opening) in [(1.0, 29.0), (1.0, 24.0), (4.0, 25.0), (6.0, 24.0), (4.0, 23.5)] {
        let lintel = block([20.0, -sill - opening - 28.0], [180.0, 28.0]);
        let doorway = [floor(), block([20.0, -sill], [180.0, sill]), lintel];
        for mut body in bodies([13.0, 0.0]) {
            let end = repeat(Mover::new(), &mut body, [2.0, 0.25], 20, &doorway)[19].position;
            assert_eq!(end.x > 30.0, opening >= 24.0, "{sill} and {opening}: {end:?}");
        }
    }
    let doorway = [floor(), block([20.0, -1.0], [180.0, 1.0]), block([20.0, -58.0], [180.0, 28.0])];
    let step = Mover::new().step(bodies([13.0, 0.0])[0], [2.0, 0.25], &doorway);
    assert_near(step.position, [15.0, -1.0], 1e-3);
}

#[test]
fn no_shape_or_pose_climbs_higher_than_its_step() {
    let square = Rect::from_center([0.0, 0.0], [16.0, 16.0]);
    let octagon = [0, 1, 2, 3, 4, 5, 6, 7].map(|at| Vec2::from_angle(at as f32 * FRAC_PI_4) * 12.0);
    let octagon = Polygon::new(&octagon).unwrap();
    let above = |turn| Pose::new([-10.0, -30.0]).rotated(turn);
    let cases: [(Placed<'_>, Mover, f32); 4] = [
        (square.at(above(FRAC_PI_4)), Mover::new(), 5.65),
        (square.at(above(0.5)), Mover::new().step_height(2.0), 2.0),
        (octagon.at(above(FRAC_PI_4)), Mover::new(), 6.0),
        (bodies([-10.0, -30.0])[1], Mover::new().step_height(1.0), 1.0),
    ];
    for (body, mover, step) in cases {
        for (height, climbs) in [(step - 0.1, true), (step + 0.5, false)] {
            let (stair, mut body) = ([floor(), block([20.0, -height], [99.0, height])], body);
            repeat(mover, &mut body, [0.0, 50.0], 1, &stair);
            let end = repeat(mover, &mut body, [1.0, 0.25], 60, &stair)[59].position;
            assert_eq!(end.x > 25.0, climbs, "{height} for {body:?}");
        }
    }
}

#[test]
fn a_nudge_slips_a_body_into_a_doorway_that_it_just_misses() {
    for width in [12.0, 16.0] {
        let wall = [block([-99.0, -40.0], [99.0, 8.0]), block([width, -40.0], [99.0, 8.0])];
        for (x, nudge, end) in [
            (5.5, 0.0, [5.5, -8.0]),
            (5.5, 3.0, [6.0, -68.0]),
            (3.0, 3.0, [6.0, -68.0]),
            (2.5, 3.0, [2.5, -8.0]),
            (width - 4.0, 3.0, [width - 6.0, -68.0]),
        ] {
            for mover in [FROM_ABOVE, Mover::new()] {
                let [mut body, _] = bodies([x, -8.0]);
                let steps = repeat(mover.nudge(nudge), &mut body, [0.0, -3.0], 20, &wall);
                assert_near(steps[19].position, end, 1e-3);
                let met = steps.iter().any(|step| step.ceiling.or(step.walls().next()).is_some());
                assert_eq!(met, end[1] == -8.0);
            }
        }
    }
}

#[test]
fn from_above_a_nudge_is_no_faster_than_the_walk() {
    let wall = [block([-99.0, -40.0], [99.0, 8.0]), block([12.0, -40.0], [99.0, 8.0])];
    for speed in [0.1, 0.3, 1.5] {
        let ([mut body, _], ticks) = (bodies([2.1, -8.0]), (12.0_f32 / speed).round() as usize);
        let steps = repeat(FROM_ABOVE.nudge(4.0), &mut body, [0.0, -speed], ticks, &wall);
        assert!(steps.iter().all(|step| step.travel.x.abs() <= speed + 0.1), "{speed}");
        // Of the 12 px that it walks, 3.9 go aside.
        assert_near(steps[ticks - 1].position, [6.0, -16.1], speed + 0.1);
    }
}

#[test]
fn a_nudge_keeps_a_capsules_jump_whole() {
    let step = Mover::new().nudge(4.0).step(
        bodies([3.0, 0.0])[1],
        [0.0, -20.0],
        &block([-99.0, -40.0], [99.0, 8.0]),
    );
    assert_near(step.position, [6.0, -20.0], 1e-3);
    assert!(step.ceiling.is_none());
}

#[test]
fn a_nudge_changes_nothing_at_a_slanted_wall_or_a_gap_that_is_too_narrow() {
    let slab = Rect::from_corner([-200.0, -9.0], [400.0, 9.0]);
    let slanted = [0.1, 0.46, 0.85].map(|turn| [slab.at(Pose::new([0.0, -40.0]).rotated(turn)); 2]);
    let narrow = [block([-99.0, -40.0], [94.0, 8.0]), block([6.0, -40.0], [99.0, 8.0])];
    for walls in slanted.iter().chain([&narrow]) {
        for (mover, body) in [FROM_ABOVE, Mover::new()].into_iter().zip([bodies([0.0, 0.0])[0]; 2])
        {
            let [plain, nudged] = [mover, mover.nudge(4.0)]
                .map(|mover| repeat(mover, &mut { body }, [0.0, -2.0], 20, walls)[19].position);
            assert_eq!(plain, nudged);
        }
    }
}

#[test]
fn with_no_gravity_a_body_slides_along_a_row_of_diamonds_at_an_even_speed() {
    let diamond = [[0.0, -8.0], [16.0, 0.0], [0.0, 8.0], [-16.0, 0.0]].map(Vec2::from);
    for far in [0.0, 1e4] {
        let place = |index| [far + 16.0 * index as f32, far + 8.0 * index as f32];
        let wall: [_; 20] =
            std::array::from_fn(|index| Polygon::new(&diamond).unwrap().at(place(index)));
        for nudge in [0.0, 4.0] {
            for mut body in bodies([far + 20.0, far - 20.0]) {
                let steps = repeat(FROM_ABOVE.nudge(nudge), &mut body, [0.0, 2.0], 200, &wall);
                steps[20..].iter().for_each(|step| assert_near(step.travel, [0.8, 0.4], 0.02));
                assert_near(steps[199].velocity_left([0.0, 2.0]), [0.8, 0.4], 1e-3);
            }
        }
    }
}
