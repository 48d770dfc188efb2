//! Scripted play, with no window.

use collider_core::{Pose, Rect, Vec2};
use orchard::{FARM, Game, PEOPLE, base_at};

const RIGHT: Vec2 = Vec2::new(1.0, 0.0);
const DOWN: Vec2 = Vec2::new(0.0, 1.0);

#[track_caller]
fn hold_until(game: &mut Game, direction: Vec2, done: impl Fn(&Game) -> bool) {
    for _ in 0..2000 {
        game.tick(direction);
        if done(game) {
            return;
        }
    }
    panic!(
        "never got there: the hero is at {:?}, and the guard at {:?}",
        game.hero, game.guard.position
    );
}

/// Where the hero is after two seconds of walking.
fn walk(game: &mut Game, from: [f32; 2], direction: Vec2) -> Vec2 {
    game.hero = from.into();
    (0..120).for_each(|_| game.tick(direction));
    game.hero
}

fn with_the_gate_open() -> Game {
    let (mut game, (_, gate)) = (Game::default(), FARM.object("gate").unwrap());
    hold_until(&mut game, DOWN, |game| game.hero.y > 153.0);
    assert!(!game.is_open(gate));
    hold_until(&mut game, RIGHT, |game| game.crate_moved.x > 44.0);
    assert!(game.is_open(gate));
    game
}

#[test]
fn a_base_is_the_feet_and_does_not_move_when_it_flips() {
    let base = PEOPLE.hitbox("base").unwrap().frame(0);
    let flipped = base.at(Pose::IDENTITY.flipped_x(true));
    let feet = Some(Rect::from_corner([-5.0, -4.0], [10.0, 4.0]));
    assert_eq!((base_at(Vec2::ZERO).bounds(), flipped.bounds()), (feet, feet));
}

#[test]
fn a_tree_blocks_only_at_its_trunk() {
    let game = &mut Game::default();
    assert_eq!(walk(game, [80.0, 79.0], RIGHT).x, 80.0 + 23.0);
    assert!(walk(game, [80.0, 72.0], RIGHT).x > 200.0);
}

#[test]
fn the_crate_stops_at_a_wall() {
    let game = &mut Game::default();
    walk(game, [120.0, 140.0], DOWN);
    assert_eq!((game.hero.y, game.crate_moved), (192.0, Vec2::new(0.0, 48.0)));
}

#[test]
fn the_plate_opens_the_gate_and_no_other_door() {
    assert_eq!(walk(&mut Game::default(), [200.0, 106.0], RIGHT).x, 235.0);
    let game = &mut with_the_gate_open();
    assert_eq!(walk(game, [376.0, 200.0], DOWN).y, 208.0);
    // He misses the gateway by 2 px, and is nudged into it.
    game.hero = Vec2::new(220.0, 98.0);
    hold_until(game, RIGHT, |game| game.hero.x > 270.0);
    assert!((game.hero.y - 100.0).abs() < 0.01, "{:?}", game.hero);
}

#[test]
fn the_guard_finds_his_way_round_the_wall_and_back() {
    let game = &mut Game::default();
    let post = game.guard.position;
    hold_until(game, Vec2::ZERO, |game| game.guard.position.y > 160.0);
    hold_until(game, Vec2::ZERO, |game| game.guard.position.x < 330.0);
    hold_until(game, Vec2::ZERO, |game| game.guard.position.distance(post) < 2.0);
}

#[test]
fn the_guard_catches_a_hero_whom_he_sees_but_sees_through_no_wall() {
    let mut game = Game { hero: Vec2::new(360.0, 100.0), ..Game::default() };
    (0..30).for_each(|_| game.tick(Vec2::ZERO));
    assert_eq!(game.guard.sighting, None);
    // Right against the wall, where the guard's way does not reach.
    game.hero = Vec2::new(389.0, 90.0);
    game.tick(Vec2::ZERO);
    assert_eq!(game.guard.sighting, Some(game.hero));
    hold_until(&mut game, Vec2::ZERO, |game| game.catches == 1);
}

#[test]
fn the_guard_catches_a_hero_who_stands_anywhere_near_his_beat() {
    for hero in [[363.0, 150.0], [376.0, 164.0], [389.0, 120.0], [376.0, 208.0], [456.0, 170.0]] {
        let game = &mut Game { hero: hero.into(), ..Game::default() };
        hold_until(game, Vec2::ZERO, |game| game.catches == 1);
    }
}

#[test]
fn the_apples_can_be_won() {
    let game = &mut with_the_gate_open();
    hold_until(game, -DOWN, |game| game.hero.y < 107.0);
    hold_until(game, RIGHT, |game| game.hero.x > 230.0);
    hold_until(game, Vec2::ZERO, |game| game.guard.position.y > 160.0);
    hold_until(game, RIGHT, |game| game.hero.x > 265.0);
    hold_until(game, -DOWN, |game| game.hero.y < 42.0);
    hold_until(game, RIGHT, |game| game.won);
    assert_eq!(game.catches, 0);
}
