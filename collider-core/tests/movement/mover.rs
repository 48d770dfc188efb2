use collider_core::generate::Options;
use collider_core::{Mover, Placed, Pose, Rect, Scenery, Vec2};

use crate::{assert_near, block, bodies, drawn, floor, repeat, sheet};

/// A long slab whose top passes through (0, 0), and rises to the right.
fn slope(degrees: f32) -> Placed<'static> {
    Rect::from_corner([-500.0, 0.0], [1000.0, 50.0])
        .at(Pose::IDENTITY.rotated(-degrees.to_radians()))
}

fn walk<'a>(
    body: &mut Placed<'_>,
    motion: [f32; 2],
    times: usize,
    scenery: &(impl Scenery<'a> + ?Sized),
) -> Vec<collider_core::Step<'a>> {
    repeat(Mover::default(), body, motion, times, scenery)
}

#[test]
fn it_tells_its_ground_wall_and_ceiling() {
    let room = [
        block([0.0, 100.0], [200.0, 9.0]),
        block([80.0, 0.0], [9.0, 100.0]),
        block([0.0, 0.0], [80.0, 9.0]),
    ];
    for body in bodies([20.0, 90.0]) {
        let step = Mover::default().step(body, [500.0, 500.0], &room);
        assert_near(step.position, [74.0, 100.0], 1e-3);
        let (ground, wall) = (step.ground.unwrap(), step.walls().next().unwrap());
        assert_eq!((ground.obstacle.index, ground.normal), (0, Vec2::new(0.0, -1.0)));
        assert_eq!((wall.obstacle.index, wall.normal), (1, Vec2::new(-1.0, 0.0)));
        assert!(step.ceiling.is_none() && step.walls().count() == 1);

        let step = Mover::default().step(body, [10.0, -500.0], &room);
        assert_near(step.position, [30.0, 33.0], 1e-3);
        assert!(step.ground.is_none() && step.ceiling.unwrap().obstacle.index == 2);
    }
}

#[test]
fn it_stands_still_up_to_the_steepest_slope_and_slides_off_beyond() {
    for (degrees, steepest, stands) in [
        (30.0, 50.0, true),
        (45.0, 45.0, true),
        (45.0, 40.0, false),
        (55.0, 50.0, false),
        (70.0, 75.0, true),
    ] {
        let mover = Mover::default().max_slope(f32::to_radians(steepest));
        for mut body in bodies([0.0, -30.0]) {
            let steps = repeat(mover, &mut body, [0.0, 2.0], 100, &slope(degrees));
            let last = steps[99];
            assert_eq!(
                (last.ground.is_some(), last.position.x.abs() < 1e-3),
                (stands, stands),
                "{degrees}°"
            );
            assert_eq!(last.travel == Vec2::ZERO, stands, "{degrees}°");
        }
    }
}

#[test]
fn pushing_against_a_steep_slope_gains_no_height() {
    let scenery = [slope(55.0), block([-200.0, 0.0], [400.0, 9.0])];
    for mut body in bodies([-30.0, 0.0]) {
        let steps = walk(&mut body, [3.0, 0.3], 60, &scenery);
        assert!(steps.iter().all(|step| step.position.y.abs() < 1e-3 && step.ground.is_some()));
        assert_eq!(steps[59].walls().count(), 1);
    }
}

#[test]
fn it_keeps_its_speed_and_the_ground_over_a_hill_near_and_far() {
    let sheet = sheet(&Options::default());
    let rows =
        ["..............", "..............", "...../#`......", "..../###`.....", "##############"];
    for (left, speed) in [(0, 0.25), (0, 3.0), (0, 11.0), (625, 3.0), (6250, 0.25), (6250, 3.0)] {
        let map = drawn(&sheet, left, &rows);
        for mut body in bodies([left as f32 * 16.0 + 20.0, 64.0]) {
            for speed in [speed, -speed] {
                let steps =
                    walk(&mut body, [speed, 0.25], (176.0 / f32::abs(speed)) as usize, &map);
                for step in &steps {
                    assert!(
                        step.ground.is_some() && (step.travel.x - speed).abs() < 0.05,
                        "{step:?}"
                    );
                }
                assert!(steps.iter().any(|step| (step.position.y - 32.0).abs() < 0.05));
            }
        }
    }
}

#[test]
fn running_up_a_ramp_into_a_wall_is_no_jump() {
    let scenery = [slope(40.0), block([30.0, -200.0], [9.0, 400.0])];
    for mut body in bodies([0.0, -10.0]) {
        let steps = walk(&mut body, [4.0, 1.0], 40, &scenery);
        assert!(steps[20..].iter().all(|step| step.travel == Vec2::ZERO && step.ground.is_some()));
    }
}

#[test]
fn it_climbs_a_step_at_any_speed_but_nothing_higher() {
    for (height, speed) in [2.0, 4.5, 6.0, 6.5, 9.0]
        .into_iter()
        .flat_map(|height| [0.1, 1.0, 9.0].map(|speed| (height, speed)))
    {
        let stair = [block([-200.0, 0.0], [400.0, 9.0]), block([20.0, -height], [200.0, height])];
        for mut body in bodies([0.0, 0.0]) {
            let times = (45.0 / speed) as usize;
            let up = walk(&mut body, [speed, 0.3], times, &stair);
            let end = if height <= 6.0 { [45.0, -height] } else { [14.0, 0.0] };
            assert_near(body.pose().position(), end, 0.1);
            let down = walk(&mut body, [-speed, 0.3], times, &stair);
            assert!(
                up.iter().chain(&down).all(|step| step.ground.is_some()),
                "{height} at {speed}"
            );
            assert!(body.pose().position().y.abs() < 1e-3);
        }
    }
}

#[test]
fn it_creeps_over_a_low_bump_with_steep_sides() {
    let corners = [[20.0, 0.0], [22.0, -4.0], [24.0, 0.0]].map(Vec2::from);
    let bump = collider_core::Polygon::new(&corners).unwrap().at(Pose::IDENTITY);
    for mut body in bodies([0.0, 0.0]) {
        walk(&mut body, [0.25, 0.3], 200, &[block([-200.0, 0.0], [400.0, 9.0]), bump]);
        assert_near(body.pose().position(), [50.0, 0.0], 0.1);
    }
}

#[test]
fn it_falls_off_a_ledge_and_is_not_pulled_down() {
    let cliff = [block([-50.0, 0.0], [50.0, 20.0]), block([-50.0, 14.0], [200.0, 9.0])];
    let [body, _] = bodies([4.0, 0.0]);
    let step = Mover::default().step(body, [12.0, 0.3], &cliff);
    assert!(step.ground.is_none() && step.position.y < 1.0);
}

#[test]
fn it_comes_to_rest_in_a_valley() {
    for (angle, far) in [(0.5, 0.0), (1.1, 0.0), (1.4, 0.0), (0.5, 1e5), (1.1, 1e5)] {
        let side = Rect::from_corner([-200.0, 0.0], [400.0, 20.0]);
        let valley = [angle, -angle].map(|angle| side.at(Pose::new([far, far]).rotated(angle)));
        for mut body in bodies([far + 3.0, far - 100.0]) {
            let steps = walk(&mut body, [0.0, 3.0], 100, &valley);
            assert!(
                steps[80..].iter().all(|step| step.travel == Vec2::ZERO && step.ground.is_some()),
                "{angle} at {far}"
            );
            assert!(valley.overlapping(&body).is_none());
        }
    }
}

#[test]
fn it_is_freed_from_inside_neighbouring_tiles() {
    let sheet = sheet(&Options::default());
    let map = drawn(&sheet, 0, &["........", "........", "########", "########"]);
    for body in bodies([64.0, 43.0]) {
        let step = Mover::default().step(body, [2.0, 0.0], &map);
        assert_near(step.position, [66.0, 32.0], 1e-3);
        assert!(step.ground.is_some() && !step.crushed);
    }
}

#[test]
fn no_speed_passes_a_thin_wall() {
    let sheet = sheet(&Options::default());
    let map = drawn(&sheet, 0, &["....|...", "....|...", "....|...", "########"]);
    for speed in [50.0, 1e4, 1e7] {
        for body in bodies([30.0, 48.0]) {
            assert_near(
                Mover::default().step(body, [speed, 1.0], &map).position,
                [66.0, 48.0],
                0.01,
            );
        }
    }
}

#[test]
fn it_jumps_up_through_a_plank_lands_on_it_and_drops_through() {
    let sheet = sheet(&Options::default());
    let map = drawn(&sheet, 0, &["......", "......", ".====.", "......", "......", "######"]);
    for mut body in bodies([48.0, 80.0]) {
        assert!(walk(&mut body, [0.0, -5.0], 12, &map).iter().all(|step| step.ceiling.is_none()));
        let landed = walk(&mut body, [1.0, 5.0], 10, &map)[9];
        assert_near(landed.position, [58.0, 32.0], 1e-3);
        assert!(landed.ground.unwrap().obstacle.one_way);

        repeat(Mover::default().drop_through(true), &mut body, [0.0, 0.25], 1, &map);
        assert_near(walk(&mut body, [0.0, 5.0], 12, &map)[11].position, [58.0, 80.0], 1e-3);
    }
}

#[test]
fn up_can_be_any_way() {
    for turns in 1..4 {
        let pose = Pose::IDENTITY.rotated(turns as f32 * core::f32::consts::FRAC_PI_2);
        let stair =
            [[-200.0, 0.0], [20.0, -4.0]].map(|at| Rect::from_corner(at, [400.0, 9.0]).at(pose));
        let mut body = Rect::from_corner([-6.0, -24.0], [12.0, 24.0]).at(pose);
        let mover = Mover::default().up(pose.to_world([0.0, -5.0]));
        let steps = repeat(mover, &mut body, pose.to_world([2.0, 1.0]).into(), 20, &stair);
        assert_near(pose.to_local(steps[19].position), [40.0, -4.0], 1e-3);
        assert!(steps.iter().all(|step| step.ground.is_some()));
    }
}

#[test]
fn with_no_gravity_every_surface_is_a_wall() {
    let corner = [block([0.0, 50.0], [200.0, 9.0]), block([100.0, 0.0], [9.0, 50.0])];
    for body in bodies([20.0, 40.0]) {
        let step = Mover::default().up([0.0, 0.0]).step(body, [200.0, 100.0], &corner);
        assert_near(step.position, [94.0, 50.0], 1e-3);
        assert!(step.ground.is_none() && step.walls().map(|wall| wall.obstacle.index).eq([0, 1]));
    }
}

#[test]
fn a_filter_lets_it_through_and_a_bad_motion_is_none() {
    let (floor, door) = (block([-99.0, 0.0], [200.0, 9.0]), block([20.0, -50.0], [4.0, 50.0]));
    let ([body, _], both) = (bodies([0.0, 0.0]), (&floor, &door));
    assert_eq!(Mover::default().step(body, [50.0, 1.0], &both).position.x, 14.0);
    let open = both.only(|obstacle| obstacle.group != 1);
    assert_eq!(Mover::default().step(body, [50.0, 1.0], &open).position, Vec2::new(50.0, 0.0));
    assert_eq!(Mover::default().step(body, [f32::NAN, 1.0], &both).position, Vec2::ZERO);
}

#[test]
fn its_ground_is_what_it_ends_on() {
    let floor = [block([0.0, 100.0], [64.0, 9.0]), block([64.0, 100.0], [64.0, 9.0])];
    for body in bodies([20.0, 100.0]) {
        for (across, index) in [(10.0, Some(0)), (70.0, Some(1)), (130.0, None)] {
            let step = Mover::default().step(body, [across, 0.25], &floor);
            assert_eq!(step.ground.map(|ground| ground.obstacle.index), index);
            if let Some(ground) = step.ground {
                assert_near(ground.point, [20.0 + across, 100.0], 6.0);
            }
        }
    }
}

#[test]
fn up_is_as_the_scenery_was_baked_or_else_the_body() {
    let mut options = Options::default();
    let down = sheet(&options);
    options.y_up = true;
    let up = sheet(&options);
    let [typed, baked_down, baked_up] = [
        Rect::from_center([0.0, 0.0], [16.0, 16.0]).at([24.0, 30.0]),
        down.as_sprite().frame(0).at([24.0, 30.0]),
        up.as_sprite().frame(0).at(Pose::new([24.0, 30.0]).flipped_y(true)),
    ];
    let (map, slab) = (drawn(&up, 0, &["###"]), block([0.0, 0.0], [48.0, 16.0]));
    let fall = [0.0, -20.0];
    assert!(Mover::new().step(typed, fall, &(slab, &map)).ground.is_some());
    assert!(Mover::new().step(baked_down, fall, &map).ground.is_some());
    assert!(Mover::new().step(baked_up, fall, &slab).ground.is_some());
    assert!(Mover::new().step(typed, fall, &slab).ceiling.is_some());
    assert!(Mover::new().up(crate::UP).step(baked_up, fall, &map).ceiling.is_some());

    // Frames in the scenery count last.
    let far = baked_up.moved([500.0, 0.0]);
    let mut phase = collider_core::BroadPhase::new();
    phase.rebuild([far, slab]);
    assert!(Mover::new().step(typed, fall, &phase).ground.is_some());
    assert!(Mover::new().step(typed, fall, &vec![slab, far].only(|_| true)).ground.is_some());
    let lift = collider_core::Platform::new(far);
    assert!(Mover::new().step(typed, fall, &(slab, lift)).ground.is_some());
    assert!(Mover::new().step(baked_down, fall, &[slab, far]).ceiling.is_some());
    assert!(Mover::new().step(typed, fall, &(far, drawn(&down, 0, &["###"]))).ceiling.is_some());
}

#[test]
fn the_velocity_that_is_left_takes_a_body_off_a_sloping_ceiling() {
    for turn in [0.1, 0.3, 0.7] {
        let ceiling = Rect::from_corner([-500.0, -9.0], [1000.0, 9.0]);
        let ceiling = ceiling.at(Pose::new([0.0, -36.0]).rotated(turn));
        for mut body in bodies([0.0, 0.0]) {
            let (mut velocity, mut touches) = (Vec2::new(0.0, -5.0), 0);
            for _ in 0..60 {
                velocity = Vec2::new(3.0, velocity.y + 0.25);
                let step = Mover::new().step(body, velocity, &ceiling);
                let left = step.velocity_left(velocity);
                assert!(left.length() <= velocity.length());
                (body, velocity) = (body.moved(step.travel), left);
                touches += usize::from(step.ceiling.is_some());
            }
            assert!((1..6).contains(&touches), "{touches} at {turn}");
        }
    }
}

#[test]
fn the_ground_and_walls_stop_only_the_speed_into_them() {
    let room = [floor(), block([20.0, -99.0], [9.0, 99.0]), block([-99.0, -99.0], [200.0, 9.0])];
    let left = |mover: Mover, start, velocity| {
        mover.step(bodies(start)[0], velocity, &room).velocity_left(velocity)
    };
    assert_eq!(left(Mover::new(), [0.0, 0.0], [3.0, 2.0]), Vec2::new(3.0, 0.0));
    assert_eq!(left(Mover::new(), [13.0, -20.0], [3.0, 2.0]), Vec2::new(0.0, 2.0));
    assert_eq!(left(Mover::new(), [0.0, -65.0], [3.0, -2.0]), Vec2::new(3.0, 0.0));
    assert_eq!(left(Mover::new(), [0.0, -20.0], [3.0, -2.0]), Vec2::new(3.0, -2.0));
    assert_eq!(left(Mover::with_up([0.0, 0.0]), [13.0, 0.0], [3.0, 2.0]), Vec2::ZERO);
}

#[test]
fn a_capsule_on_a_corner_does_not_creep() {
    for (overhang, gravity) in (1..24_u8).flat_map(|at| [0.25, 0.015].map(|pull| (at, pull))) {
        for far in [0.0, 1e3, 5e4] {
            let cliff = Rect::from_corner([-99.0, 0.0], [99.0, 50.0]).at([far, far]);
            let [_, mut body] = bodies([far + f32::from(overhang) / 4.0, far - 1.0]);
            repeat(Mover::new(), &mut body, [0.0, 9.0], 1, &cliff);
            let steps = repeat(Mover::new(), &mut body, [0.0, gravity], 100, &cliff);
            let rests =
                |step: &collider_core::Step<'_>| step.ground.is_some() && step.travel == Vec2::ZERO;
            assert!(steps[2..].iter().all(rests), "{overhang} at {far}: {:?}", &steps[..6]);
        }
    }
}

#[test]
fn it_keeps_the_ground_down_a_step_far_from_the_origin() {
    for (far, speed) in
        [5e4, 1e5].into_iter().flat_map(|far| [0.3, 1.0, 2.7].map(|speed| (far, speed)))
    {
        for (height, [x, y]) in [1.0, 4.0, 6.0]
            .into_iter()
            .flat_map(|height| [[far, 0.0], [far, far]].map(|at| (height, at)))
        {
            let stair = [block([x - 99.0, y], [99.0, 20.0]), block([x, y + height], [99.0, 20.0])];
            for mut body in bodies([x - 8.0, y]) {
                let steps = walk(&mut body, [speed, 0.25], (24.0 / speed) as usize, &stair);
                let lost = steps.iter().find(|step| step.ground.is_none());
                assert!(lost.is_none(), "{height} at {speed}: {lost:?}");
            }
        }
    }
}
