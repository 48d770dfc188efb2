//! Plays both scenes without a window.

use collider_core::{Detail, Side, Vec2};
use rocks::Input;
use rocks::meadow::{Meadow, TILE};
use rocks::space::{Body, Kind, Space};

const IDLE: Input = Input { sideways: 0.0, up: false, fire: false };
const FIRE: Input = Input { fire: true, ..IDLE };
const RIGHT: Input = Input { sideways: 1.0, ..IDLE };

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

#[test]
fn the_ball_rolls_over_the_gaps_and_back_at_one_height() {
    let mut meadow = Meadow::default();
    (0..30).for_each(|_| meadow.step(IDLE));
    let (mut frames, mut least_x, mut most_x) = ([false; 8], f32::MAX, f32::MIN);
    for _ in 0..900 {
        meadow.step(IDLE);
        let ball = meadow.ball;
        assert_eq!(ball.position.y, 8.0 * TILE);
        frames[ball.frame().index()] = true;
        (least_x, most_x) = (least_x.min(ball.position.x), most_x.max(ball.position.x));
    }
    assert!(frames == [true; 8] && least_x < 3.0 * TILE && most_x > 20.0 * TILE);
}

#[test]
fn the_sprout_drops_through_the_first_gap() {
    let mut meadow = Meadow::default();
    (0..110).for_each(|_| meadow.step(RIGHT));
    assert_eq!(meadow.sprout.position.y, 16.0 * TILE);
    assert!(meadow.sprout.position.x < 15.0 * TILE && meadow.sprout.tiles().touches(Side::Below));
}

#[test]
fn no_way_of_playing_puts_a_character_in_a_tile() {
    let mut meadow = Meadow::default();
    for tick in 0..5000_usize {
        let sideways = [1.0, 1.0, -1.0, 0.0, 1.0, -1.0, 1.0][tick / 37 % 7];
        meadow.step(Input { sideways, up: tick % 53 < 9, ..IDLE });
        assert!(!meadow.sprout.tiles().overlaps() && !meadow.ball.tiles().overlaps());
    }
}
