//! Scripted play, with no window.

use platformer::{Game, Input};

const WAIT: Input = Input { run: 0.0, jump: false, drop: false, attack: false };
const RIGHT: Input = Input { run: 1.0, ..WAIT };
const LEFT: Input = Input { run: -1.0, ..WAIT };

#[track_caller]
fn hold_until(game: &mut Game, input: Input, done: impl Fn(&Game) -> bool) {
    for _ in 0..1000 {
        game.tick(input);
        if done(game) {
            return;
        }
    }
    panic!("never got there: {:?}", game.knight);
}

fn jump(game: &mut Game, input: Input) {
    game.tick(Input { jump: true, ..input });
    hold_until(game, input, |game| game.knight.grounded);
}

#[test]
fn the_knight_keeps_to_the_hill_until_a_crate_stops_it() {
    let (mut game, mut top) = (Game::default(), f32::MAX);
    for _ in 0..200 {
        game.tick(RIGHT);
        assert!(game.knight.grounded, "{:?}", game.knight);
        top = top.min(game.knight.position.y);
    }
    assert!((top - 208.0).abs() < 0.01, "{top}");
    assert!((game.knight.body().bounds().unwrap().max.x - 272.0).abs() < 0.01);
}

#[test]
fn the_sword_breaks_a_crate_and_spikes_send_the_knight_back() {
    let mut game = Game::default();
    hold_until(&mut game, Input { attack: true, ..RIGHT }, |game| game.deaths == 1);
    assert_eq!((game.crates.len(), game.knight.position.x), (1, 48.0));
}

#[test]
fn a_plank_is_jumped_through_stood_on_and_dropped_through() {
    let mut game = Game::default();
    game.knight.position.x = 464.0;
    jump(&mut game, WAIT);
    assert_eq!(game.knight.position.y.round(), 192.0);
    game.tick(Input { drop: true, ..WAIT });
    hold_until(&mut game, WAIT, |game| game.knight.grounded);
    assert_eq!(game.knight.position.y.round(), 240.0);
}

#[test]
fn the_level_can_be_won_by_the_lift() {
    let mut game = Game::default();
    hold_until(&mut game, Input { attack: true, ..RIGHT }, |game| game.knight.position.x > 330.0);
    jump(&mut game, RIGHT);
    hold_until(&mut game, RIGHT, |game| game.knight.position.x > 440.0);
    jump(&mut game, WAIT);
    jump(&mut game, WAIT);
    jump(&mut game, LEFT);
    hold_until(&mut game, LEFT, |game| game.knight.position.x < 342.0);
    hold_until(&mut game, WAIT, |game| game.lift.position().x > 319.9);
    hold_until(&mut game, LEFT, |game| game.knight.position.x < game.lift.position().x + 8.0);
    hold_until(&mut game, WAIT, |game| game.knight.position.x < 153.0);
    hold_until(&mut game, Input { attack: true, ..LEFT }, |game| game.won);
    assert_eq!((game.deaths, game.crates.len()), (0, 0));
}
