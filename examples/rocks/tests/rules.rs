//! Plays the game without a window.

use collider_core::{Detail, Vec2};
use rocks::Input;
use rocks::space::{Body, Kind, Space};

const IDLE: Input = Input { sideways: 0.0, up: false, fire: false };
const FIRE: Input = Input { fire: true, ..IDLE };

fn ship_and(rocks: &[Body]) -> Space {
    Space::new([&[Body::new(Kind::Ship, [400.0, 400.0])], rocks].concat())
}

#[test]
fn a_rock_knocks_the_ship_away_and_never_sinks_into_it() {
    let rock = Body {
        velocity: Vec2::new(150.0, 0.0),
        spin: 1.0,
        ..Body::new(Kind::Rock(0), [250.0, 400.0])
    };
    let mut space = ship_and(&[rock]);
    for _ in 0..60 {
        space.step(IDLE);
        assert!(!space.shape(&space.bodies[0]).overlaps(&space.shape(&space.bodies[1])));
    }
    assert!(space.bodies[0].velocity.x > 50.0 && space.bodies[1].velocity.x < 150.0);
}

#[test]
fn a_pebble_beside_the_nose_touches_the_hull_but_no_part() {
    let pebble = Body { scale: 0.06, ..Body::new(Kind::Rock(1), [414.0, 390.0]) };
    for (detail, pushed) in [(Detail::Parts, false), (Detail::Hull, true)] {
        let mut space = ship_and(&[pebble]);
        space.detail = detail;
        space.step(IDLE);
        assert_eq!(space.bodies[1].position != pebble.position, pushed);
    }
}

#[test]
fn the_ship_collides_by_the_frame_that_it_shows() {
    let mut space = ship_and(&[]);
    let mut wing_tip_is_there = Vec::new();
    for _ in 0..28 {
        space.step(IDLE);
        wing_tip_is_there.push(space.shape(&space.bodies[0]).contains([427.5, 404.0]));
    }
    assert!(wing_tip_is_there.contains(&true) && wing_tip_is_there.contains(&false));
}

#[test]
fn the_beam_flashes_the_part_that_it_hits_on_the_nearest_rock() {
    let mut space = ship_and(&[
        Body::new(Kind::Rock(0), [400.0, 100.0]),
        Body::new(Kind::Rock(2), [400.0, 250.0]),
    ]);
    space.step(FIRE);
    let (near, end) = (space.bodies[2], space.beam.unwrap().1);
    assert!(space.bodies[1].flash.is_none() && near.velocity.y < 0.0);
    assert_eq!(space.shape(&near).part_at([end.x, end.y - 0.01]), Some(near.flash.unwrap().0));

    (0..30).for_each(|_| space.step(IDLE));
    assert!(space.beam.is_none() && space.bodies[2].flash.is_none());
}
