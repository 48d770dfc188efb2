//! Plays the game without a window.

use collider_core::{Detail, Vec2};
use rocks::Input;
use rocks::body::Body;
use rocks::space::Space;

const IDLE: Input = Input { sideways: 0.0, up: false, fire: false };
const FIRE: Input = Input { fire: true, ..IDLE };

fn ship_and(rocks: impl IntoIterator<Item = Body>) -> Space {
    Space::new([Body::ship([400.0, 400.0])].into_iter().chain(rocks).collect())
}

#[test]
fn a_rock_knocks_the_ship_away_and_never_sinks_into_it() {
    let mut rock = Body::rock(0, [250.0, 400.0]);
    (rock.velocity, rock.spin) = (Vec2::new(150.0, 0.0), 1.0);
    let mut space = ship_and([rock]);
    for _ in 0..60 {
        space.step(IDLE);
        assert!(space.bodies[0].contact(&space.bodies[1]).is_none());
    }
    assert!(space.bodies[0].velocity.x > 50.0 && space.bodies[1].velocity.x < 150.0);
}

#[test]
fn a_pebble_beside_the_nose_touches_the_hull_but_no_part() {
    let mut pebble = Body::rock(1, [414.0, 390.0]);
    pebble.scale = 0.06;
    for (detail, pushed) in [(Detail::Parts, false), (Detail::Hull, true)] {
        let mut space = ship_and([pebble.clone()]);
        space.bodies[0].detail = detail;
        space.step(IDLE);
        assert_eq!(space.bodies[1].position != pebble.position, pushed);
    }
}

#[test]
fn the_ship_collides_by_the_frame_that_it_shows() {
    let mut space = ship_and([]);
    let mut wing_tip_is_there = Vec::new();
    for _ in 0..28 {
        space.step(IDLE);
        wing_tip_is_there.push(space.bodies[0].shapes().any(|ship| ship.contains([427.5, 404.0])));
    }
    assert!(wing_tip_is_there.contains(&true) && wing_tip_is_there.contains(&false));
}

#[test]
fn shots_chip_through_the_near_rock_before_they_reach_the_one_behind() {
    let mut hidden = Body::rock(0, [400.0, 180.0]);
    hidden.scale = 0.3;
    let mut space = ship_and([hidden, Body::rock(2, [400.0, 270.0])]);
    space.step(IDLE);
    let whole = space.bodies[2].area();
    (0..36).for_each(|_| space.step(FIRE));
    let lost = space.bodies[2].chipped.len() as f32;
    assert!(space.bodies[1].chipped.is_empty() && lost > 100.0);
    assert!((whole - space.bodies[2].area() - lost).abs() < whole / 20.0);

    (0..200).for_each(|_| space.step(FIRE));
    assert!(!space.bodies[1].chipped.is_empty() && space.shots.len() > 300);
    (0..120).for_each(|_| space.step(IDLE));
    assert!(space.shots.is_empty());
}
