use collider_core::generate::Options;
use collider_core::{Circle, Mover, Placed, Platform, Pose, Rect, Scenery, Vec2};

use crate::{UP, assert_near, block, bodies, drawn, floor, repeat, sheet};

fn plank(corner: [f32; 2], size: [f32; 2]) -> Platform<'static> {
    Platform::new(block(corner, size)).one_way(UP)
}

/// Lets a body fall from rest for some ticks, the first with `drop_through`, and tells whether it ever stood.
fn lands_again<'a, S: Scenery<'a>>(
    mut body: Placed<'_>,
    [run, gravity]: [f32; 2],
    scenery_at: impl Fn(f32) -> S,
) -> bool {
    (1..=60_u8).map(f32::from).any(|tick| {
        let mover = Mover::new().drop_through(tick == 1.0);
        let step = mover.step(body, [run, gravity * tick], &scenery_at(tick));
        body = body.moved(step.travel);
        step.ground.is_some()
    })
}

#[test]
fn a_capsule_walks_over_the_seam_between_moving_planks() {
    let planks = [plank([-39.5, 0.0], [80.0, 8.0]), plank([40.5, 0.0], [360.0, 8.0])];
    let planks = planks.map(|plank| plank.moved_by([0.5, 0.0]));
    let step = Mover::new().step(bodies([41.0, 0.0])[1], [2.0, 0.25], &planks);
    assert_near(step.position, [43.5, 0.0], 1e-3);
    assert!(step.ground.is_some());
}

#[test]
fn a_body_that_is_partway_through_a_row_of_planks_catches_on_no_seam() {
    let sheet = sheet(&Options::default());
    let map = drawn(&sheet, 0, &["======"]);
    let planks = [0.0, 16.0, 32.0, 48.0].map(|x| plank([x, 0.0], [16.0, 4.0]));
    for (x, depth) in [(26.032, 4.8), (28.0, 0.8), (30.0, 0.2), (36.0, 0.8)] {
        for motion in [[3.0, -0.1], [3.0, 0.0], [3.0, 0.25], [-3.0, 0.25], [3.0, -1.55]] {
            for body in bodies([x, depth]) {
                assert_near(Mover::new().step(body, motion, &planks).travel, motion, 1e-4);
                assert_near(Mover::new().step(body, motion, &map).travel, motion, 1e-4);
            }
        }
    }
}

#[test]
fn the_end_of_a_plank_is_no_wall_but_can_be_stood_on() {
    for top in 1..12_u8 {
        let scenery = (floor(), plank([20.0, -f32::from(top)], [60.0, 1.0]));
        let mut ball = Circle::new(Vec2::new(0.0, -6.0), 6.0).at([0.0, 0.0]);
        let steps = repeat(Mover::new(), &mut ball, [2.0, 0.25], 20, &scenery);
        assert!((steps[19].position.x - 40.0).abs() < 1e-3, "{top}");
    }
    for mut body in bodies([17.0, -9.0]) {
        let steps =
            repeat(Mover::new(), &mut body, [0.0, 1.0], 20, &plank([20.0, 0.0], [60.0, 1.0]));
        assert!(steps[19].ground.is_some() && steps[19].position.x == 17.0);
    }
}

#[test]
fn the_raised_end_of_a_tilted_plank_is_no_wall() {
    for turn in [0.01, 0.2, 0.6] {
        let plank = Rect::from_corner([0.0, 0.0], [60.0, 16.0]);
        let plank = Platform::new(plank.at(Pose::new([20.0, -10.0]).rotated(turn))).one_way(UP);
        assert!(plank.cast_ray([0.0, -2.0], [1.0, 0.0], 25.0).is_none());
        assert!(plank.cast_ray([40.0, -50.0], [0.0, 1.0], 99.0).is_some());
        for mut body in bodies([0.0, 0.0]) {
            let steps = repeat(Mover::new(), &mut body, [2.0, 0.25], 10, &(floor(), plank));
            assert_near(steps[9].position, [20.0, 0.0], 1e-3);
        }
    }
}

#[test]
fn one_tick_drops_any_body_through_at_any_rate() {
    let tall = Rect::from_corner([-6.0, -200.0], [12.0, 200.0]).at([0.0, 0.0]);
    for body in bodies([0.0, 0.0]).into_iter().chain([tall]) {
        for rate in [1.0, 2.0, 4.0] {
            for sinking in [-1.0, 0.0, 0.3, 2.0].map(|speed| speed / rate) {
                let lift = |tick: f32| {
                    plank([-99.0, sinking * tick], [200.0, 8.0]).moved_by([0.0, sinking])
                };
                assert!(!lands_again(body, [0.0, 0.25 / rate / rate], lift), "{sinking} at {rate}");
            }
        }
    }
}

#[test]
fn one_tick_drops_a_body_that_walks_through_a_slope_with_seams() {
    let slope = Pose::IDENTITY.rotated(0.6);
    let planks: [_; 24] = std::array::from_fn(|index| {
        let piece = Rect::from_corner([16.0 * index as f32 - 192.0, 0.0], [16.0, 4.0]);
        Platform::new(piece.at(slope)).one_way(slope.to_world(UP))
    });
    for run in [2.0, 0.0, -2.0] {
        for mut body in bodies([0.0, -20.0]) {
            assert!(repeat(Mover::new(), &mut body, [0.0, 30.0], 1, &planks)[0].ground.is_some());
            assert!(!lands_again(body, [run, 0.25], |_| planks), "{run}");
        }
    }
}

#[test]
fn a_body_keeps_its_plank_while_another_sinks_past_its_feet() {
    for mut body in bodies([0.0, 0.0]) {
        for tick in 1..60_u8 {
            let top = 0.05 * f32::from(tick) - 1.0;
            let lift = plank([-20.0, top], [40.0, 4.0]).moved_by([0.0, 0.05]);
            let step =
                Mover::new().step(body, [0.0, 0.25], &[lift, plank([-20.0, 0.0], [40.0, 4.0])]);
            body = body.moved(step.travel);
            assert_near(step.position, [0.0, 0.0], 1e-3);
        }
    }
}

#[test]
fn a_rider_keeps_its_deck_under_another_that_is_just_over_its_feet() {
    for motion in [[2.0, 0.0], [0.0, 2.0], [0.0, -2.0]] {
        let decks = [0.0, -1.0]
            .map(|top| plank([motion[0] - 20.0, motion[1] + top], [40.0, 4.0]).moved_by(motion));
        for body in bodies([0.0, 0.0]) {
            assert_near(Mover::new().step(body, [0.0, 0.25], &decks).position, motion, 1e-3);
        }
    }
}
